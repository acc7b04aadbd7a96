"""All that the recorded voice says in Grandma's Game. Each line is one clip."""

from collections.abc import Sequence

from familytable.engine.cards import RANKS, Card
from familytable.games.grandmas.rules import Ask, Why
from familytable.kit.poker import Kind, judge, several
from familytable.kit.voice import A_PAIR

# A number is joined on to each of these.
CALLS: dict[tuple[str, int], str] = {
    (why, rank): f"{name} {verb}"
    for why, verb in ((Why.PUTS_IN, "puts in"), (Why.TAKES_OUT, "takes out"))
    for rank, name in RANKS.items()
}
COUNT_MATCHED = "It's a match! Everybody puts in"

ANTE, DEAL = "Everybody puts in one coin.", "Five cards for everybody."
NO_MATCH, TOP_UP = "Nobody has one.", "The dealer adds some more."
DEALER_RESTS = "The dealer's cards rest."
POKER_WON = "The best hand takes the kitty."
COLLECTS, NOTHING_TO_COLLECT = "The dealer takes the kitty.", "The kitty is empty."

_KINDS = {
    Kind.TWO_PAIR: "Two pair!",
    Kind.THREE: "Three of a kind!",
    Kind.STRAIGHT: "It's a straight!",
    Kind.FLUSH: "It's a flush!",
    Kind.FULL_HOUSE: "A full house!",
    Kind.FOUR: "Four of a kind!",
    Kind.STRAIGHT_FLUSH: "A straight flush!",
    Kind.FIVE: "Five of a kind!",
}
_HIGH = {rank: f"{name} is the high card." for rank, name in RANKS.items() if rank >= 7}
_SETS = {rank: f"Those are {several(name)}" for rank, name in RANKS.items()}
_OTHERS = {rank: f"and {several(name)}." for rank, name in RANKS.items()}

# What a child is to do.
TO_BEGIN: dict[str, str] = {
    Ask.POKER: "Who has the best hand? Tap the deck.",
    Ask.PUTS_IN: "Now we put in. Tap the deck.",
    Ask.TAKES_OUT: "Now we take out. Tap the deck.",
    Ask.COUNT: "Now we count. Tap the deck.",
    Ask.COLLECT: "Now tap the kitty.",
}
TO_GO_ON = "Tap the deck."


def poker_hand(cards: Sequence[Card]) -> list[str]:
    kind, ranks = judge(cards)
    match kind:
        case Kind.HIGH_CARD:
            return [_HIGH[ranks[0]]]
        case Kind.PAIR:
            return [A_PAIR[ranks[0]]]
        case Kind.TWO_PAIR | Kind.FULL_HOUSE:
            return [_KINDS[kind], _SETS[ranks[0]], _OTHERS[ranks[3]]]
        case Kind.THREE | Kind.FOUR | Kind.FIVE:
            return [_KINDS[kind], _SETS[ranks[0]]]
    return [_KINDS[kind]]


LINES = [
    *(ANTE, DEAL, NO_MATCH, TOP_UP, POKER_WON, COUNT_MATCHED, COLLECTS, NOTHING_TO_COLLECT),
    DEALER_RESTS,
    TO_GO_ON,
    *(
        line
        for lines in (CALLS, _KINDS, _HIGH, _SETS, _OTHERS, TO_BEGIN)
        for line in lines.values()
    ),
]
