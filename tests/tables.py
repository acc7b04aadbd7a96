"""Stacked decks, and nights to deal them in.

Hands are listed in dealing order: from the dealer's left, so the dealer's comes last.
"""

from copy import deepcopy
from itertools import zip_longest
from uuid import uuid4

from familytable.engine.cards import ACE, PACK, Card, read_cards, write_cards
from familytable.engine.requests import Move, read_move
from familytable.games import GAMES
from familytable.kit.pad import Scored
from familytable.night import entries as e
from familytable.night.entries import Opening
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.words.talk import between_hands, hand_talk

NAMES = "Mom Dad Sis Brother Grandma Grandpa Ann Ben Cy Di Ed Flo".split()
MOM, DAD, SIS, BROTHER = range(4)


def new_night(game, players=3, coins=100, rules=None, **opening):
    """`players` is a number or a list of names; `coins` is one stack, or one for each."""
    names = NAMES[:players] if isinstance(players, int) else players
    stacks = (coins,) * len(names) if isinstance(coins, int) else tuple(coins)
    opening = {"id": uuid4().hex, "started": "2024-07-31T19:00:00", **opening}
    return Night(
        Opening(game=game, stacks=stacks, rules=rules or {}, **opening), list(map(Person, names))
    )


def variant_night(variant, players=3, coins=100, rules=None, **opening):
    chosen = GAMES["tripoley"].variants[variant]
    return board_night(chosen.board, players, coins, {**chosen.rules, **(rules or {})}, **opening)


def board_night(board, players=3, coins=100, rules=None, **opening):
    board = GAMES["tripoley"].on(tuple(dict(board).items())).board
    return new_night("tripoley", players, coins, rules, board=board, **opening)


def any_board(chance):
    """One to twelve trays, with names that are awkward on purpose."""
    names = "extra,buried,played,deck,{who},{0,100%,<b>x,Mom,dealer,ante,קופה,a.b,the tray".split(
        ","
    )
    ways = [way for way in ("out", "dealer out", "poker") if chance.random() < 0.7]
    few = chance.sample(PACK, 8)  # So that a card often counts toward several trays.
    for _ in range(12):
        low, suit = chance.randrange(2, 12), chance.choice(PACK).suit
        ranks = [Card(low + step, suit).letter for step in range(chance.randint(2, 4))]
        named = write_cards(chance.sample(few, chance.choice([1, 1, 2, 3])))
        ways.append(" ".join(ranks) if chance.random() < 0.25 else named)
    ways = ways[: chance.randint(1, 12)]
    chance.shuffle(ways)
    return dict(zip(chance.sample(names, len(ways)), ways, strict=True))


def any_rules(key, chance):
    return {name: chance.choice([*rule.values]) for name, rule in GAMES[key].rules.items()}


def cards(text):
    """Such as "2C 9-QH", which is 2C 9H 10H JH QH."""
    found = []
    for word in text.split():
        low, _, high = word.rpartition("-")
        [last] = read_cards(high)
        [first] = read_cards(low + last.suit) if low else [last]
        found += [Card(rank, last.suit) for rank in range(first.rank, last.rank + 1)]
    return found


def tripoley_deck(*hands):
    """One hand for each player, then the extra hand. Short hands are filled from the pack."""
    held = [cards(hand) for hand in hands]
    spare = _without(PACK, held)
    for turn, hand in enumerate(held):
        size = len(PACK[turn :: len(held)])
        assert len(hand) <= size, f"hand {turn + 1} has room for {size} cards"
        hand += [spare.pop(0) for _ in range(size - len(hand))]
    return _dealt(held)


def hearts_deck(*hands):
    return stacked("hearts", *hands)


def stacked(game, *hands, each=0, stock=""):
    """One hand for each player, of `each` cards or of the whole deck, and then the stock's top."""
    held, whole = [cards(hand) for hand in hands], GAMES[game].deck(len(hands))
    spare = _without(whole, [*held, cards(stock)])
    for turn, hand in enumerate(held):
        hand += [spare.pop(0) for _ in range((each or len(whole[turn :: len(held)])) - len(hand))]
    return (*_dealt(held), *cards(stock), *spare)


def euchre_deck(*hands, up=""):
    """For either Euchre: whole hands, and any card that is turned up."""
    held = [cards(hand) for hand in hands]
    return (*_dealt(held), *cards(up), *_without(GAMES["euchre"].deck(4), [*held, cards(up)]))


def blackjack_deck(*hands, draws=""):
    """Two cards for each hand, the dealer's last, and then those that are drawn."""
    held = [cards(hand) for hand in hands]
    return (*_dealt(held), *cards(draws), *_without(PACK * 2, [*held, cards(draws)]))


def grandmas_deck(*rows, puts_in="", takes_out="", count=""):
    """Five cards for each row, then the calls. A call left out, or written ".", moves no coin."""
    held = [cards(row) for row in rows]
    assert all(len(row) == 5 for row in held)
    calls = [
        cards(word.strip("."))
        for text, size in ((puts_in, 5), (takes_out, 5), (count, 13))
        for word in (text.split() + ["."] * size)[:size]
    ]
    spare = _without(PACK * 2, held + calls)
    in_rows = {card.rank for row in held[:-1] for card in row}
    for turn, call in enumerate(calls):
        loud = in_rows if turn < 10 else {ACE if turn == 10 else turn - 9}
        if not call:
            call.append(next(card for card in spare if card.rank not in loud))
            spare.remove(call[0])
    return (*_dealt(held), *(card for [card] in calls), *spare)


def _without(deck, hands):
    spare = list(deck)
    for card in (card for hand in hands for card in hand):
        assert card in spare, f"one {card} too many"
        spare.remove(card)
    return spare


def _dealt(hands):
    return tuple(card for lap in zip_longest(*hands) for card in lap if card)


def play(night, deck, choices=""):
    """Deal, make choices such as "keep, bid 2, pass", and stop at the next real choice."""
    hand = night.deal(deck)
    go_on(night, choices)
    return hand


def go_on(night, choices=""):
    """Make these choices, and every forced move before and after them."""
    waiting = [read_move(choice) for choice in choices.split(",") if choice]
    while night.hand and (waiting or night.hand.request.forced):
        request = night.hand.request
        night.answer(request.first if request.forced else waiting.pop(0))
    assert not waiting, "the hand ended first"


def play_out(night, deck):
    """A whole hand, in which everyone makes the first move on offer."""
    hand = night.deal(deck)
    while hand.request:
        night.answer(hand.request.first)
    return hand


def any_move(request, chance):
    """A legal move, picked by a `random.Random`."""
    if request.barred:
        return request.first
    if (pick := request.pick) and not (request.moves and chance.random() < 0.2):
        cards = chance.sample(pick.among, chance.choice(pick.counts))
        return Move(request.kind, cards=tuple(sorted(cards)))
    amounts = [*request.amounts[:3], *request.amounts[-1:]]
    if amounts and (chance.random() < 0.4 or not request.moves):
        return Move(request.kind, chance.choice(amounts))
    return chance.choice(request.moves)


def paid(hand, why):
    """The hand's payments for one reason, as (from, to, coins)."""
    return [payment[:3] for payment in hand.payments() if payment[3] == why]


def stacks(night):
    return [night.coins_now[seat] for seat in night.seated]


def said(night):
    """All the table talk of the night."""
    return [
        line for number in range(len(night.finished_hands) + 1) for line in hand_talk(night, number)
    ]


def books(night, talk=True):
    """A copy of all that a night must keep when it is saved or exported, but the hand in play."""
    kept = """people accounts coins rules order away gone computers last_hands unwon finished
        games points"""
    found = {key: deepcopy(getattr(night, key)) for key in kept.split()}
    found["entries"] = list(night.entries)
    if talk:
        finished = [hand_talk(night, number) for number in range(len(night.finished_hands))]
        found["talk"] = [*finished, between_hands(night, night.between_hands)]
    return found


# Three at Tripoley, Mom dealing. After NO_SALE Dad runs his clubs and is out: from 100 coins
# each, Mom has 82, Dad 121 and Sis 79, and 3 stay in the kitty and in each heart's tray.
ONE_SUIT_EACH = tripoley_deck("2-AC", "2-AD", "2-AH", "2-AS")
NO_SALE = "keep, pass, pass"

# Three at Tripoley, Mom dealing. After MOM_GOES_OUT Mom has 124, Dad 89 and Sis 87.
MIXED = tripoley_deck(
    "2C 4C 9-AC 5D 6D 3H 2S 3S",
    "3C 6-8C 2-4D 10H JH 4-7S",
    "7-9D 2H Q-AH 8-KS",
    "5C 10-AD 4-9H AS",
)
MOM_GOES_OUT = "keep, pass, pass, lead 5D, lead 9C, lead 10H"

# Two at Tripoley. After NO_RED_LEFT the dealer holds 1 card, the other player 17.
BLOCKED = tripoley_deck("2C 4-KC 2-8S", "AC 2-JD 9-AS", "3C Q-AD 2-AH")
NO_RED_LEFT = "keep, pass, lead 9S"

# Three at Tripoley, each with a straight flush: Sis's is the best, then Dad's, then Mom's. If the
# lowest club opens, Dad plays his clubs and Sis goes out, leaving him 1 card and Mom 13.
RANKED = tripoley_deck("2-KC 2S", "2-AD", "2-QH 3S 4S", "")

# Three at Grandma's Game. The first row wins the poker, and no call moves a coin.
ROWS = ("5C 5D 9H JS KC", "2C 5H 7D 9S QC", "3C 4D 7H 8S JD")
QUIET = grandmas_deck(*ROWS)
KINGS = ("5C 5D 9S JD 2H", "5H QS 8D 3C 4D", "KC KD 7S 6H AS")  # Mom, who deals, wins it.

# Four at Hearts. With no passing, the dealer's left has every club, and shoots the moon.
MOON = hearts_deck("2-AC", "2-AD", "2-AH", "2-AS")

TWELVE_TRAYS = {
    "poker": "poker",
    "pot": "out",
    "Grandpa's Big Casino": "10D",
    "three wise men": "KC KD KS",
    "kitty": "dealer out",
    "Old Maid": "QS",
    "jack": "JH",
    "marriage": "QH KH",
    "J-Q-K-A": "J Q K A",
    "ace": "AS",
    "2-3": "2 3",
    "pinochle": "QS JD",
}


def score(night, *hands):
    for points in hands:
        night.deal_real_deck()
        night.mark(Scored(tuple(enumerate(points))))
    return night


def rummy(*hands, stake=0, **opening):
    rules = {"target": 100} | ({"stake": stake} if stake else {})
    return score(new_night("pad", 2, rules=rules, title="Rummy", **opening), *hands)


def scored(night, *hands):
    for points in hands:
        night.enter(e.Played("", night.dealers()[0], (), points=tuple(enumerate(points))))
    return night


def hearts(*hands, **more):
    return scored(new_night("hearts", 4, rules={"target": 50, "jack": "on"}, **more), *hands)


# Three at Tripoley, for claims: Dad holds the Nine of Hearts, and Sis the Ten.
HELD = tripoley_deck("2C 9H 2-QS", "10H 4-AC KS", "2-AD", "3C 2-8H J-AH AS")

# Three at Grandma's Game, with a coin to move in each round of calls.
BUSY = grandmas_deck(*ROWS, puts_in="5S", takes_out="QH QD", count=". . 3H")
