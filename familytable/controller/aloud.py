"""A view in sentences, for someone who cannot see it. Only `own_hand` tells a secret."""

from collections.abc import Iterable, Iterator

from familytable.controller.tonight import Tonight
from familytable.controller.views import SeatView, TableView
from familytable.engine.cards import COVERED, Card
from familytable.kit.pad import Pad
from familytable.kit.presenter import Five
from familytable.words import aloud, talk
from familytable.words.bidi import isolate, joined
from familytable.words.formats import counted

KEYS = "F2 reads your cards, F3 the trays, F4 the standings, and F5 the table."
LOOKING = "Your cards are on the screen. F2 reads them aloud."
COVERED_AGAIN = "The cards are covered."
WHOSE = "Whose cards? Tab to your name, and press F2 again."
NO_CARDS, REAL_CARDS = "There are no cards to read.", "You are playing with a real deck."
NO_TRAYS = "This game has no trays."
A_SECRET = "A secret choice. F2 reads it with your cards"
_TO_TAB = "Tab goes through the cards, and Enter takes one."
_TO_TYPE = "To name an amount, type it and press Enter twice."


def seat(view: TableView, shown: SeatView) -> str:
    holds = shown.holds if shown.stack < 0 else view.stakes.amount(shown.stack)
    facts = _said(shown.name, shown.score, shown.holds and holds, *(t.words for t in shown.tags))
    return joined([*facts, aloud.cards(face_up)] if (face_up := _face_up(shown)) else facts)


def has_cards_to_read(shown: SeatView) -> bool:
    return bool(_face_up(shown))


def own_hand(view: TableView) -> str:
    """All that a private look shows."""
    hand = view.hand
    assert hand
    told = [hand.title, aloud.cards(hand.cards), *_worth(hand.marks, hand.poker), hand.advice]
    return aloud.sentences([*told, *_playable(view)])


def face_up_hands(view: TableView, seats: Iterable[SeatView]) -> str:
    told = []
    for shown in seats:
        told += [f"{isolate(shown.name)}'s cards", aloud.cards(_face_up(shown))]
        if shown.seat == view.you:
            told += [*_worth(view.marks, view.poker), *_playable(view)]
    return aloud.sentences(told)


def trays(view: TableView) -> str:
    told = (f"{tray.name}{', a prize' * tray.prize}" for tray in view.trays)
    return aloud.sentences(told) or NO_TRAYS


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


def question(view: TableView) -> list[str]:
    """What the table is waiting for, and how to answer from the keyboard."""
    told = [view.coming]
    if view.hand:
        told.insert(0, LOOKING)
    elif curtain := view.curtain:
        told[:0] = [curtain.title, curtain.words]
    if view.choice and not view.hand:
        told.append(view.choice.note)
    if view.advice:
        told.append(view.advice)
    if view.pad:
        told = [*_asked(view.pad), *told]
    if view.amount and view.amount.open:
        told.append(_TO_TYPE)
    return told


def choices(view: TableView) -> str:
    first, *others = (offer.words for offer in view.offers)
    return aloud.sentences([f"Enter: {first}", f"By Tab: {', '.join(others)}" if others else ""])


def _said(*facts: str) -> list[str]:
    return list(filter(None, facts))


def _asked(pad: Pad) -> Iterator[str]:
    for row in pad.rows:
        numbered = [key for key in row.keys if key.key]
        if numbered or not row.keys:
            yield row.title
        yield ", ".join(
            f"{key.key} {isolate(key.words)}{' (chosen)' * bool(key.chosen)}" for key in numbered
        )


def _face_up(shown: SeatView) -> list[Card]:
    return [card for card in shown.cards if card != COVERED]


def _worth(marks: Iterable[tuple[Card, str]], poker: Five | None) -> Iterator[str]:
    yield from (f"{card.name}: {words}" for card, words in marks)
    if poker:
        yield f"For the poker: {poker.name}"


def _playable(view: TableView) -> Iterator[str]:
    if view.taps:
        yield f"You can play: {aloud.cards([tap.card for tap in view.taps])}"
    if view.choice:
        yield from (view.choice.why_not, view.choice.note, _TO_TAB)
