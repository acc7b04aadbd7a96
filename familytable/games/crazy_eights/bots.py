"""Computer players for Crazy Eights.

`steady` saves its Eights, and stays in its longest suit. `sharp` also counts the suits, and notices
which the others have had to draw on. `plain` is for small children, and does just the opposite.
"""

from familytable.engine.cards import SUITS, Card
from familytable.engine.events import Call, Cards, Seat
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.crazy_eights.rules import EIGHT, PILE, worth
from familytable.kit.bots import Bots, InWords

Reasons = dict[str, float]  # Each with its weight, which was fitted in play against `steady`.


def _suit(move: Move) -> str:
    return move.suit or move.cards[0].suit


def _left(view: View, request: Request, move: Move) -> list[Card]:
    """What the seat would still hold, but for its Eights."""
    held = view.cards[request.seat]
    return [card for card in held if card.rank != EIGHT and card not in move.cards]


def _lacking(view: View) -> dict[Seat, set[str]]:
    """The suits that each is likely to have none of."""
    lacks: dict[Seat, set[str]] = {seat: set() for seat in view.deal.seats}
    suit, forced = "", False
    for event in view.events:
        match event:
            case Cards(target=PILE.name, cards=[card]):
                suit, forced = card.suit, False
            case Call(why="names"):
                suit = event.word
            case Call(why="draw-two"):
                forced = True
            case Call(why="draws" | "draws-one" | "pass", seat=int(seat)):
                kept = set() if event.why == "draws" else lacks[seat]
                lacks[seat], forced = kept | (set() if forced else {suit}), False
    return lacks


def _weighed(view: View, request: Request) -> dict[Move, Reasons]:
    seat, lacks, cards = request.seat, _lacking(view), view.cards
    turns = sum(event.why == "reverse" for event in view.events)
    after = view.deal.after(seat, -1 if turns % 2 else 1)

    def reasons(move: Move) -> Reasons:
        left, suit, [card] = _left(view, request, move), _suit(move), move.cards
        suits, wild = [each.suit for each in left], card.rank == EIGHT
        stuck = [each for each in lacks if each != seat and suit in lacks[each]]
        gone = sum(each.suit == suit for each in cards[PILE.name])
        return {
            "it leaves you the most ways to follow": 1.25 * len(set(suits))
            + 0.8 * suits.count(suit)
            + 0.5 * any(each.rank == card.rank for each in left),
            "the next player had to draw on that suit": (0.8 + 2.6 / len(cards[after]))
            * (after in stuck),
            "few of that suit are left for the others": 0.23 * gone
            + sum(0.75 / len(cards[each]) for each in stuck),
            "it would cost you the most to be caught with": 0.05 * worth([card]) * (not wild),
            "an Eight is best saved for when nothing else fits": -6.6 * wild,
        }

    return {move: reasons(move) for move in request.moves}


def plain(view: View, request: Request) -> Move:
    weighed = _weighed(view, request)
    return min(weighed, key=lambda move: sum(weighed[move].values()))


def steady(view: View, request: Request) -> Move:
    def merit(move: Move) -> tuple[bool, int, int]:
        length = sum(card.suit == _suit(move) for card in _left(view, request, move))
        return not move.suit, length, worth(move.cards)

    return max(request.moves, key=merit)


def sharp(view: View, request: Request) -> Move:
    weighed = _weighed(view, request)
    return max(weighed, key=lambda move: sum(weighed[move].values()))


def advise(view: View, request: Request, coins: InWords) -> str:
    move, weighed = sharp(view, request), _weighed(view, request)
    best = weighed.pop(move)
    why = max(best, key=lambda why: sum(best[why] - other[why] for other in weighed.values()))
    named = f", and name {SUITS[move.suit].lower()}" if move.suit else ""
    return f"Play the {move.cards[0].name}{named}: {why}."


BOTS = Bots({"plain": plain, "steady": steady, "sharp": sharp}, advise)
