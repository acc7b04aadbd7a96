"""The table talk of a night: its hands, and what happened between them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from familytable.engine.events import Coins, Place, Seat
from familytable.kit.phrases import Phrase
from familytable.night import entries as e
from familytable.night.account import Account
from familytable.night.ledger import BetweenHands, Ledger, gains
from familytable.night.live_hand import RULING, ruling_reason
from familytable.night.night import Night
from familytable.words.bidi import isolate
from familytable.words.formats import counted
from familytable.words.speaker import Speaker
from familytable.words.speaker import listed as listed

OPEN_HANDS = "This hand is dealt face up, for teaching."
REAL_DECK = "This hand is played with a real deck."
ADVISED = "Advice is on for this hand."
_BUYS = Phrase("{who} buys {coins}.", you="You buy {coins}.")
_GETS_BACK = Phrase("{who} gets back {coins}", you="You get back {coins}")
_GIVES_BACK = Phrase("{who} gives back {coins}", you="You give back {coins}")


def place_name(night: Ledger, place: Place) -> str:
    return Speaker(night).name(place)


def between_hands(
    night: Night, happenings: Iterable[BetweenHands], you: Seat | None = None
) -> list[str]:
    """What happened between hands."""
    lines = []
    for paid, group in groupby(happenings, key=lambda aside: isinstance(aside, Coins)):
        found = list(group)
        if paid:
            lines += Speaker(night, you).sentences(
                [coins for coins in found if isinstance(coins, Coins)]
            )
        lines += [_act(night, act, you) for act in found if not isinstance(act, Coins)]
    return lines


def latest(night: Night, you: Seat | None = None) -> str:
    """The last thing to happen between hands, short enough for one line."""
    if night.between_hands and isinstance(night.between_hands[-1], e.Misdeal):
        return "Misdeal. Every coin of that hand has gone back." if night.for_coins else "Misdeal."
    return "".join(between_hands(night, night.between_hands, you)[-1:]) or "The table is ready."


def _act(night: Night, act: e.Act, you: Seat | None) -> str:
    names, stakes = list(map(isolate, night.names)), night.stakes
    match act:
        case e.SitOut(seat):
            return f"{names[seat]} sits out."
        case e.SitIn(seat):
            return f"{names[seat]} sits back down."
        case e.Join(seat) if not night.for_coins:
            return f"{names[seat]} joins."
        case e.Leave(seat) if not night.for_coins:
            return f"{names[seat]} leaves the table."
        case e.Join(seat, coins):
            return f"{names[seat]} joins with {stakes.amount(coins)}."
        case e.Leave(seat):
            return f"{names[seat]} leaves the table and cashes out."
        case e.Reseat(seats):
            return f"The seats change: {listed(names[seat] for seat in seats)}."
        case e.Buy(seat, coins) if stakes.host:
            return f"{names[seat]} gets {stakes.amount(coins)}, {isolate(stakes.host)}'s treat."
        case e.Buy(seat, coins):
            return Speaker(night, you).say(_BUYS, seat, coins=stakes.amount(coins))
        case e.ChangeRule(key, value):
            key, value = night.game.read_rule(key, value)
            rule = night.game.rules[key]
            return f"New house rule. {rule.title}: {rule.words(value).lower()}."
        case e.StandIn(seat, level):
            return (
                f"The computer plays for {names[seat]} ({level})."
                if level
                else f"{names[seat]} is back."
            )
        case e.Ruling(source, target, coins, reason):
            [said] = Speaker(night).sentences([Coins(source, target, coins, RULING + reason)])
            return said
        case e.LastHands(prizes):
            return _last_hands(night, prizes)
        case e.GiveUp():
            return "The game is given up, and nobody wins it."
        case e.Misdeal(reason=reason, payments=payments):
            return f"Misdeal ({isolate(reason)}). {_going_back(night, payments, you)}"
        case e.Finish(paid=paid):
            return "The night is over." if paid else "The night is over, and goes on the tab."


def _going_back(night: Night, payments: Sequence[e.Payment], you: Seat | None) -> str:
    say, coins = Speaker(night, you).say, night.stakes.coins
    back = [
        say(_GETS_BACK if count < 0 else _GIVES_BACK, place, coins=coins(abs(count)))
        for place, count in gains(payments).items()
        if isinstance(place, int) and count
    ]
    return f"{listed(back) or 'No stack changes'}.{rulings_undone(night, payments)}"


def rulings_undone(night: Night, payments: Iterable[e.Payment]) -> str:
    """A sentence for each ruling that a misdeal takes back with the rest of its hand."""
    ruled = (Coins(*payment) for payment in payments if ruling_reason(payment[3]))
    sentence = " That undoes a ruling: {coins} from {source} to {target} ({reason})."
    return "".join(Speaker(night).payment(sentence, coins) for coins in ruled)


def _last_hands(night: Night, prizes: Sequence[Sequence[str]]) -> str:
    if not prizes:
        return "The last hands are called off."
    said = "One more hand" if len(prizes) == 1 else f"{len(prizes)} more hands"
    if not any(prizes):
        return f"{said}."
    each = [listed(place_name(night, tray) for tray in prize) or "no prize" for prize in prizes]
    return f"{said}, for {', then '.join(each)}."


def hand_talk(night: Night, number: int, you: Seat | None = None) -> list[str]:
    """All that was said for one hand, counted from 0. The one after the last is the present."""
    speaker = Speaker(night, you)
    if number == len(night.finished_hands):
        lines = between_hands(night, night.between_hands, you)
        if hand := night.hand:
            lines += [REAL_DECK] if night.scoring else []
            lines += help_given(hand.open_hands, hand.advised) + speaker.sentences(hand.events)
        return lines
    past = night.finished_hands[number]
    lines = between_hands(night, past.before, you)
    lines += help_given(past.played.open_hands, past.played.advised)
    lines += [] if past.played.scored is None else [REAL_DECK]
    if hand := night.replayed(past.deal, past.played):
        return lines + speaker.sentences(hand.events)
    lines.append("This version would play the hand differently. Its payments stand:")
    sentence = "{coins} from {source} to {target} ({reason})."
    return lines + [speaker.payment(sentence, Coins(*paid)) for paid in past.played.payments]


def points_standing(night: Ledger, seat: Seat) -> list[str]:
    """In a game for points: the total in the unfinished game, and the games won."""
    facts = [counted(night.points[seat], "point")] if seat in night.points else []
    won = f"{counted(night.accounts[seat].games_won, 'game')} won"
    return [*facts, won] if night.game.scoring and (night.games or not facts) else facts


def help_given(open_hands: bool, advised: bool) -> list[str]:
    return [line for line, given in ((OPEN_HANDS, open_hands), (ADVISED, advised)) if given]


def story(night: Night, setbacks: bool = True) -> list[tuple[str, str]]:
    """The night's high points, each with a heading, shared among as many people as can be."""
    amount, told, named = night.stakes.amount, [], set[Seat]()

    def award(
        headings: tuple[str, str], size: Callable[[Account], int], words: Callable[[Account], str]
    ) -> None:
        """Whoever has one makes way for the next best, who gets the more modest heading."""
        sizes = {seat: size(each) for seat, each in enumerate(night.accounts) if size(each)}
        if sizes:
            seat = max(sizes, key=lambda seat: (seat not in named, sizes[seat]))
            named.add(seat)
            best, heading = night.accounts[seat], headings[sizes[seat] < max(sizes.values())]
            heading = heading.format(pile=night.game.pile_called(best.biggest_tray.word))
            told.append((heading, f"{isolate(night.names[seat])} {words(best)}."))

    def took(account: Account) -> str:
        tray = account.biggest_tray
        return f"took {amount(tray.size)} from {place_name(night, tray.word)}"

    for honor in night.game.honors:  # One of the game's own, which costs nobody another.
        sizes = [account.honors.get(honor.title, 0) for account in night.accounts]
        if most := max(sizes):
            seats = [seat for seat, size in enumerate(sizes) if size == most]
            who = listed(isolate(night.names[seat]) for seat in seats) + " each" * bool(seats[1:])
            told.append((honor.title, f"{who} {honor.told.format((honor.size or amount)(most))}."))
            break
    award(
        ("Best hand", "A good hand"),
        lambda account: account.best_hand,
        lambda account: f"won {amount(account.best_hand)} in one hand",
    )
    award(("Biggest {pile}", "A good haul"), lambda account: account.biggest_tray.size, took)
    if setbacks and night.stakes.terms != "treat":  # On a treat nobody was ever down.
        award(
            ("Comeback", "A comeback"),
            lambda account: account.comeback,
            lambda account: (
                f"was {night.stakes.coins(-account.lowest)} down,"
                f" and won {account.comeback:,} from there"
            ),
        )
    return told
