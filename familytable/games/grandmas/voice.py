"""All that the recorded voice says in Grandma's Game. Each line is one clip."""

from collections.abc import Sequence

from familytable.engine.cards import QUEEN, RANKS, Card
from familytable.games.grandmas.rules import Ask, Why
from familytable.games.poker import Kind, judge, several

NUMBERS = {
    number: f"{word.title()}."
    for number, word in enumerate(
        """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen twenty""".split(),
        start=1,
    )
}
# A number is joined on to each of these.
CALLS: dict[tuple[str, int], str] = {
    (why, rank): f"{name} {verb}"
    for why, verb in ((Why.PUTS_IN, "puts in"), (Why.TAKES_OUT, "takes out"))
    for rank, name in RANKS.items()
}
COUNT_MATCHED = "It's a match! Everybody puts in"
SAMPLE = (CALLS[Why.PUTS_IN, QUEEN], NUMBERS[2])

ANTE, DEAL = "Everybody puts in one coin.", "Five cards for everybody."
NO_MATCH, TOP_UP = "Nobody has one.", "The dealer adds some more."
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
_PAIRS = {rank: f"A pair of {several(name)}!" for rank, name in RANKS.items()}
_SETS = {rank: f"Those are {several(name)}" for rank, name in RANKS.items()}
_OTHERS = {rank: f"and {several(name)}." for rank, name in RANKS.items()}

# What a child is to do.
TO_DEAL = "Tap the deck to deal."
TO_BEGIN: dict[str, str] = {
    Ask.POKER: "Who has the best hand? Tap the deck.",
    Ask.PUTS_IN: "Now we put in. Tap the deck.",
    Ask.TAKES_OUT: "Now we take out. Tap the deck.",
    Ask.COUNT: "Now we count. Tap the deck.",
    Ask.COLLECT: "Now tap the kitty.",
}
TO_GO_ON = "Tap the deck."
TO_FIND = {rank: f"Can you find your {name}?" for rank, name in RANKS.items()}
FOUND = "You found it!"
TO_PUSH, TO_TAKE = "Tap your coins to push them in.", "Tap the kitty to take your coins."
TAKE_HOME = "Look what you get to take home!"


def poker_hand(cards: Sequence[Card]) -> list[str]:
    kind, ranks = judge(cards)
    match kind:
        case Kind.HIGH_CARD:
            return [_HIGH[ranks[0]]]
        case Kind.PAIR:
            return [_PAIRS[ranks[0]]]
        case Kind.TWO_PAIR | Kind.FULL_HOUSE:
            return [_KINDS[kind], _SETS[ranks[0]], _OTHERS[ranks[3]]]
        case Kind.THREE | Kind.FOUR | Kind.FIVE:
            return [_KINDS[kind], _SETS[ranks[0]]]
    return [_KINDS[kind]]


LINES = [
    *(ANTE, DEAL, NO_MATCH, TOP_UP, POKER_WON, COUNT_MATCHED, COLLECTS, NOTHING_TO_COLLECT),
    *(TO_DEAL, TO_GO_ON, FOUND, TO_PUSH, TO_TAKE, TAKE_HOME),
    *(
        line
        for lines in (NUMBERS, CALLS, _KINDS, _HIGH, _PAIRS, _SETS, _OTHERS, TO_BEGIN, TO_FIND)
        for line in lines.values()
    ),
]
