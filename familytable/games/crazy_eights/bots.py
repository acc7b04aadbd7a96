"""Computer players for Crazy Eights.

`plain` is for small children, and wastes its Eights. `steady` saves them, and stays in its longest
suit. `sharp` also notices which suits the others have had to draw on, and who is nearly out.
"""

from collections import Counter

from familytable.engine.cards import SUITS, Card
from familytable.engine.events import Call, Cards, Seat
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.crazy_eights.rules import EIGHT, PILE, worth
from familytable.kit.bots import Bots, InWords, whims


def _suit(move: Move) -> str:
    return move.suit or move.cards[0].suit


def _left(view: View, request: Request, move: Move) -> list[Card]:
    """What the seat would still hold, but for its Eights."""
    held = view.cards[request.seat]
    return [card for card in held if card.rank != EIGHT and card not in move.cards]


def _length(view: View, request: Request, move: Move) -> int:
    return sum(card.suit == _suit(move) for card in _left(view, request, move))


def plain(view: View, request: Request) -> Move:
    moves = whims(view, request).sample(request.moves, len(request.moves))
    return min(moves, key=lambda move: (not move.suit, _length(view, request, move)))


def steady(view: View, request: Request) -> Move:
    return max(
        request.moves,
        key=lambda move: (not move.suit, _length(view, request, move), worth(move.cards)),
    )


def sharp(view: View, request: Request) -> Move:
    return _best(view, request)[0]


def _lacking(view: View) -> dict[Seat, set[str]]:
    """The suits that each is likely to have none of."""
    lacks: dict[Seat, set[str]] = {seat: set() for seat in view.deal.seats}
    suit = ""
    for event in view.events:
        match event:
            case Cards(target=PILE.name, cards=[card]):
                suit = card.suit
            case Call(why="names"):
                suit = event.word
            case Call(why="draws", seat=int(seat)):
                lacks[seat] = {suit}
            case Call(why="draws-one" | "pass", seat=int(seat)):
                lacks[seat].add(suit)
    return lacks


def _best(view: View, request: Request) -> tuple[Move, str]:
    seat, lacks = request.seat, _lacking(view)
    turns = sum(event.why == "reverse" for event in view.events)
    after = view.deal.after(seat, -1 if turns % 2 else 1)
    urgency = 1 / len(view.cards[after])
    seen = Counter(c.suit for c in (*view.cards[PILE.name], *view.cards[seat]) if c.rank != EIGHT)

    def reasons(move: Move) -> dict[str, float]:
        left, suit = _left(view, request, move), _suit(move)
        spread = len({card.suit for card in left}) + 0.25 * len({card.rank for card in left})
        return {
            "it leaves you the most ways to follow": W[0] * spread
            + W[1] * _length(view, request, move),
            "the next player had to draw on that suit": (suit in lacks[after])
            * (W[2] + W[3] * urgency),
            "few of that suit are left for the others": W[4] * (seen[suit] - 6),
            "it would cost you the most to be caught with": W[5] * min(10, worth(move.cards)),
            "": -W[6] * bool(move.suit),
        }

    move = max(request.moves, key=lambda move: sum(reasons(move).values()))
    others = [reasons(each) for each in request.moves if each != move]
    best = reasons(move)
    why = max(best, key=lambda why: best[why] - sum(each[why] for each in others) / len(others))
    return move, why or "an Eight is best saved for when nothing else fits"


W = [1.0, 0.5, 0.5, 2.0, 0.1, 0.01, 6.0]


def advise(view: View, request: Request, coins: InWords) -> str:
    move, why = _best(view, request)
    named = f", and name {SUITS[move.suit].lower()}" if move.suit else ""
    return f"Play the {move.cards[0].name}{named}: {why}."


BOTS = Bots({"plain": plain, "steady": steady, "sharp": sharp}, advise)
