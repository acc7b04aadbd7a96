"""A view in sentences, for someone who cannot see it. A private look is told only if `trusted`."""

from collections.abc import Iterable, Iterator, Sequence

from familytable.controller import commands as c
from familytable.controller.tonight import Tonight
from familytable.controller.views import Offer, Phase, SeatView, TableView
from familytable.engine.cards import COVERED, SUITS, Card
from familytable.engine.events import Place, Seat
from familytable.games import GAMES
from familytable.kit.display import Five, Middle
from familytable.kit.pad import Pad
from familytable.words import aloud, talk
from familytable.words.bidi import isolate, joined
from familytable.words.formats import counted

THE_TABLE = "Table"
KEYS = "F2 reads your cards, F3 the middle of the table, F4 the standings, and F5 the rest."
LOOKING = "Your cards are on the screen. F2 reads them aloud."
COVERED_AGAIN = "The cards are covered."
WHOSE = "Whose cards? Tab to your name, and press F2 again."
NO_CARDS, REAL_CARDS = "There are no cards to read.", "You are playing with a real deck."
BARE = "There is nothing in the middle of the table."
A_SECRET = "A secret choice. F2 reads it with your cards"
_TO_TAB = (
    "Tab goes through the cards, or type a card's number or first letter. Enter takes it."
    " Enter alone picks for you."
)
_TO_TYPE = "To name an amount, type it and press Enter twice."
_TOO_MANY = 9  # Cards, to be named at every turn when any of them will do.
_ANSWERS = (c.Play, c.LeadSuit, c.Consider, c.Amend, c.PlayFor)


def seat(view: TableView, shown: SeatView) -> str:
    holds = shown.holds if shown.stack < 0 else view.stakes.amount(shown.stack)
    facts = _said(shown.name, shown.score, shown.holds and holds, *(t.words for t in shown.tags))
    cards = face_up(view, shown.seat)
    return joined([*facts, aloud.cards(cards)] if cards else facts)


def place(view: TableView, at: Place) -> str:
    """All that is known of a seat or a tray."""
    told = [f"{tray.name}. {tray.about}" for tray in view.trays if tray.key == at]
    for shown in (each for each in view.seats if each.seat == at):
        covered = counted(shown.cards.count(COVERED), "card")
        told.append(seat(view, shown))
        told += [covered] * (COVERED in shown.cards and covered not in told[-1])
    return aloud.sentences(told)


def face_up(view: TableView, whose: Seat | None) -> list[Card]:
    cards = (card for shown in view.seats if shown.seat == whose for card in shown.cards)
    return [card for card in cards if card != COVERED]


def dealt(cards: Sequence[Card]) -> str:
    return f"Your cards. {aloud.cards(cards)}"


def gained(cards: Sequence[Card]) -> str:
    return f"You get {aloud.listed(cards, 'and')}"


def lost(cards: Sequence[Card]) -> str:
    return f"You lose {aloud.listed(cards, 'and')}"


def own_hand(view: TableView) -> str:
    """All that a private look shows."""
    hand = view.hand
    assert hand
    told = [hand.title, aloud.cards(hand.cards), *_worth(hand.marks, hand.poker), hand.advice]
    return aloud.sentences(told)


def face_up_hand(view: TableView, shown: SeatView, own: bool) -> str:
    cards = face_up(view, shown.seat)
    told = [dealt(cards)] if own else [f"{isolate(shown.name)}'s cards", aloud.cards(cards)]
    if shown.seat == view.you:
        told += _worth(view.marks, view.poker)
    return aloud.sentences(told)


def trays(view: TableView) -> list[str]:
    return [f"{tray.name}{', a prize' * tray.prize}" for tray in view.trays]


def sides(view: TableView) -> str:
    """Partners are seen to sit opposite."""
    scoring = None if view.sheet else GAMES[view.game].scoring  # There they share a column.
    names = ["you" if s.seat == view.you else isolate(s.name) for s in view.seats if not s.away]
    if not (scoring and scoring.partners and len(names) == 4):
        return ""
    return "The sides are {0} and {2}, against {1} and {3}".format(*names)


def ruling_suit(view: TableView) -> str:
    middle = view.center
    if not isinstance(middle, Middle):
        return ""
    suit = SUITS.get(middle.suit, "")
    return middle.suit_as if suit in middle.suit_as else f"{suit}: {middle.suit_as}"


def result(view: TableView, own: Seat | None) -> Iterator[str]:
    """How the hand has ended: for the listener, or for each person if she is not known."""
    if view.phase != Phase.BETWEEN_HANDS or not view.dealt:
        return
    names = {shown.seat: isolate(shown.name) for shown in view.seats}
    scores = view.ending.scores if view.ending else ()
    yield from (
        f"You have {s.hand} this hand, and {s.total} in all" for s in scores if s.seat == own
    )
    if others := [f"{names[s.seat]} {s.total}" for s in scores if s.seat in names.keys() - {own}]:
        yield f"Totals: {', '.join(others)}"
    for shown in view.seats if view.for_coins else ():
        meant = not (shown.computer or shown.away) if own is None else shown.seat == own
        if meant and (shown.gain or not scores):
            who = "You are" if shown.seat == own else f"{names[shown.seat]} is"
            way, coins = "up" if shown.gain > 0 else "down", view.stakes.coins(abs(shown.gain))
            yield f"{who} {f'{way} {coins}' if shown.gain else 'even'} on this hand"


def standings(tonight: Tonight) -> str:
    night, stakes, told = tonight.night, tonight.night.stakes, []
    for number, net in tonight.standings.items():
        holds = "cashed out" if number in night.gone else stakes.held(tonight.coins[number])
        facts = talk.points_standing(night, number)
        facts += [holds, *[stakes.up_or_down(net)] * tonight.ranked] if night.for_coins else []
        if wins := night.accounts[number].wins:
            facts.append(f"{counted(wins, 'hand')} won")
        told.append(f"{isolate(night.names[number])}: {', '.join(facts)}")
    return aloud.sentences(told)


def seats(view: TableView) -> str:
    """Everyone's coins and tags, but not their cards."""
    return aloud.sentences(
        joined(_said(each.name, each.score, each.holds, *(tag.words for tag in each.tags)))
        for each in view.seats
    )


def question(view: TableView, trusted: bool = False) -> list[str]:
    """What the table is waiting for."""
    told = [view.coming, view.advice]
    if view.pad:
        told[:0] = _asked(view.pad)
    if view.hand and not trusted:
        told.append(LOOKING)
    elif view.curtain and not view.hand:
        told.insert(0, view.curtain.title)
    else:
        told += _playable(view)
    return _said(*map(aloud.for_keys, told))


def hints(view: TableView, trusted: bool) -> Iterator[str]:
    """What needs saying only the first time."""
    if view.curtain and not view.hand:
        yield view.curtain.words
    elif trusted or not view.hand:
        if view.choice and len(view.taps) > 1:
            yield _TO_TAB
        if view.amount and view.amount.open:
            yield _TO_TYPE


def offer(offered: Offer) -> str:
    """Its words, with the suit whose sign goes with them."""
    words, suit = offered.words, SUITS.get(offered.suit, "")
    return aloud.plain(words if suit.lower() in words.lower() else f"{words} of {suit}")


def answers(view: TableView, trusted: bool, by_enter: bool = True) -> str:
    """The ways to answer the question, less what is always on offer, such as Undo."""
    if not view.offers or (view.hand and not trusted):
        return ""
    first, *others = view.offers
    others = [*_pictured(view), *(each for each in others if isinstance(each.command, _ANSWERS))]
    if isinstance(first.command, c.Stir | c.Suggest | c.Hurry):
        return _keys("", others)
    return _keys(offer(first), others) if by_enter else _keys("", [first, *others])


def choices(view: TableView, trusted: bool, focus: str) -> str:
    """All that is on offer. Enter presses the control that has the `focus`, if one has."""
    offers = (
        [*view.offers[:1], *_pictured(view), *view.offers[1:]] if trusted or not view.hand else []
    )
    if focus or not offers:
        return _keys(focus, [each for each in offers if offer(each) != focus])
    return _keys(offer(offers[0]), offers[1:])


def _pictured(view: TableView) -> list[Offer]:
    """The tiles, but not the backs of cards, which are all alike and so are left to Enter."""
    return [tile for tile in view.tiles if tile.suit or tile.seat is not None]


def _keys(enter: str, others: Sequence[Offer]) -> str:
    by_tab = ", ".join(map(offer, others))
    return aloud.sentences([enter and f"Enter: {enter}", by_tab and f"By Tab: {by_tab}"])


def _said(*facts: str) -> list[str]:
    return list(filter(None, facts))


def _asked(pad: Pad) -> Iterator[str]:
    yield pad.problem
    for row in pad.rows:
        numbered = [key for key in row.keys if key.key]
        if numbered or not row.keys:
            yield row.title
        yield ", ".join(
            f"{key.key} {isolate(key.words)}{' (chosen)' * bool(key.chosen)}" for key in numbered
        )


def five(poker: Five | None) -> str:
    return f"Your poker hand: {poker.name}" if poker else ""


def _worth(marks: Iterable[tuple[Card, str]], poker: Five | None) -> Iterator[str]:
    yield from (f"{card.name}: {words}" for card, words in marks)
    yield five(poker)


def _playable(view: TableView) -> Iterator[str]:
    """A pick is told by its count, and a card that is raised by the button that plays it."""
    if not (choice := view.choice):
        return
    if choice.most or not view.taps:
        yield choice.note
    elif len(view.taps) > 1 and not choice.lifted:
        cards = [tap.card for tap in view.taps]
        named = choice.dimmed or (len(cards) < _TOO_MANY and not view.hand)
        yield f"Choose {aloud.listed(cards, 'or')}" if named else "Any card will do"
