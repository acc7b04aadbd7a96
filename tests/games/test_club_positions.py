"""Positions, made by a model, in which any club player would know what to do. So does `sharp`.

Hands are from the dealer's left, and a hand of Hearts that is short is filled from the deck. The
seat that is asked after the choices must make one of the right moves, and give a reason.
"""

import random

import pytest

from familytable.bots import advise, choose
from tests.games.positions import position


def check(game, view, right, reason):
    move = choose(game, "sharp", view, random.Random())
    assert str(move).removeprefix("play ") in right.split(", ")
    assert reason in advise(game, view, str)


# The hands and the card turned up; the choices; the right moves; some of the reason; the score.
EUCHRE = {
    "order up with three trumps and an Ace": (
        "JH AH KH AS 9C|9-QS 9D|10-KC 10D|Q-AD KS AC|9H",
        "",
        "trump H, alone H",
        "right bower",
    ),
    "pass with nothing": (
        "9C 10C 9S 10S 9D|JH AH J-KS|J-AC 10D|J-AD AS|9H",
        "",
        "pass",
        "no trumps",
    ),
    "do not order the right bower to the other side": (
        "9H 10H 9S 10C QD|QH AH J-KS|J-AC 10D|9D KD AD AS 9C|JH",
        "",
        "pass",
        "dealer would get",
    ),
    "take up the right bower with two more": (
        "9-QS 9D|9-QC 10D|KS AS KC AC QD|AH 10H KD AD JD|JH",
        "pass, pass, pass",
        "alone H",
        "all five",
    ),
    "go alone with both bowers, the Ace and an Ace": (
        "JS JC AS AH 9S|9-QH 9D|9C 10C Q-AC|10-AD|10S",
        "",
        "alone S",
        "both bowers",
    ),
    "do not go alone at nine": (
        "JS JC 9S QH 10D|9-JH KH 9D|9C 10C Q-AC|J-AD AH|10S",
        "",
        "trump S",
        "Order it up",
        (9, 5, 9, 5),
    ),
    "name the long suit when stuck": (
        "9-QS 9D|KS AS 9H 10H 10D|J-AD QH|9C 10C KC AC KH|AH",
        "pass," * 7,
        "trump C, alone C",
        "clubs",
    ),
    "name next with both its bowers": (
        "JD JH QD AC 9S|10-KS 9D|9-KC|10D KD 10H QH AS|9H",
        "pass," * 4,
        "trump D, alone D",
        "diamonds",
    ),
    "discard so as to be void": (
        "9-QS 9D|10-KC 10D|KS AS Q-AD|JH QH AC 9C JD|9H",
        "pass, pass, pass, trump H",
        "discard 9C",
        "Nine of Clubs",
    ),
    "discard the singleton and not the Ace": (
        "9-QS 9D|10-KC 10D|KS AS J-KD|JH QH KH AD 9C|9H",
        "pass, pass, pass, trump H",
        "discard 9C",
        "trump them",
    ),
    "do not trump your partner's Ace": (
        "AS JH AH 9C 9D|9S 10S KC AC 10D|QH 9H QD KD 10C|J-KS QC JC|10H",
        "trump H, discard JC, AS 9S",
        "10C, QD",
        "partner",
    ),
    "do not trump your partner's trick in the last seat": (
        "9S 10S 9C 10C 9D|AS JH AH QC 10D|J-KS KC AC|QH 9H QD KD JC|10H",
        "pass, trump H, discard JC, 9S AS JS",
        "QD, KD",
        "partner has this trick",
    ),
    "trump their Ace, and cheaply in the last seat": (
        "AS 10S 9C 10C 9D|9S JD AH QC 10D|J-KS KC AC|JH KH QD KD JC|9H",
        "pass, pass, pass, trump H, discard JC, AS 9S JS",
        "9H",
        "trump it",
    ),
    "win with the lower card in the last seat": (
        "9S 9H 9C 10C 9D|10S JD AH QC 10D|JS QS KC AC QD|AS KS JH KH JC|10H",
        "pass, pass, pass, trump H, discard JC, 9S 10S QS",
        "KS, AS",
        "takes the trick",
    ),
    "do not overtake your partner": (
        "9S 9H 9C 10C 9D|KS JD AH QC 10D|JS QS KC AC QD|AS 10S JH KH JC|10H",
        "pass, pass, pass, trump H, discard JC, 9S KS JS",
        "10S",
        "partner has this trick",
    ),
    "follow low under their Ace": (
        "AS 9H 9C 10C 9D|KS 9S AH QC 10D|JS QS KC AC QD|JD 10S JH KH JC|10H",
        "pass, pass, pass, trump H, discard JC, AS",
        "9S",
        "cannot win",
    ),
    "take their King with the Ace": (
        "KS 9H 9C 10C 9D|AS 9S AH QC 10D|JS QS KC AC QD|JD 10S JH KH JC|10H",
        "pass, pass, pass, trump H, discard JC, KS",
        "AS",
        "nothing left",
    ),
    "draw trumps with both bowers": (
        "JH JD KH AS KS|9-QS 9D|9-KC|10D Q-AD AC|9H",
        "trump H, discard AC",
        "JH, JD",
        "draws the others",
    ),
    "alone, draw trumps before the Ace": (
        "JH JD AH AS 9C|9-QS 9D|10-AC|10D Q-AD KS|9H",
        "alone H, discard KS",
        "JH, JD, AH",
        "highest trump",
    ),
    "alone, trump in and keep the Ace": (
        "JD KD QD AS AC|10D 9S 10S QC KC|9C 10C KS 9D QH|AD JH 10H JC QS|KH",
        "pass, pass, pass, pass, alone D, AS 9S QS JD 10D AD QD 10S JH 10H",
        "KD",
        "trump it",
    ),
    "lead a bower to your partner's trumps": (
        "JH 9S 10S 9C 10D|J-KS 10C 9D|JD AH KH AS AC|Q-AD JC QC|9H",
        "pass, pass, trump H, discard JC",
        "JH",
        "highest trump",
    ),
    "on defense lead an Ace, and not a trump": (
        "AC 10H 9S 10S QD|J-KS 10C 9D|10D KD AD 9C JC|JH JD AH AS QC|9H",
        "pass, pass, pass, trump H, discard QC",
        "AC",
        "highest left",
    ),
    "do not lead from under an Ace": (
        "KC QD QH AD 9D|JD AH KD AS 10C|QC 10D QS KS JS|AC JC JH 9C 10S|9S",
        "pass, pass, trump S, discard JH, AD JD 10D 9S",
        "AC",
        "highest left",
    ),
    "overtrump": (
        "AS 9S 9C 10C 9D|10S JS QC KC 10D|QH JC AC QD KD|JH KH 9H AD QS|10H",
        "pass, pass, pass, trump H, discard QS, AS 10S QH",
        "KH",
        "trump it",
    ),
    "do not waste a trump under theirs": (
        "AS 9S 9C 10C 9D|10S JS QC KC 10D|JH JC AC QD KD|AH KH 9H QS JD|10H",
        "pass, pass, pass, trump H, discard QS, AS 10S JH",
        "9H, 10H",
        "cannot win",
    ),
    "throw the Nine and keep the Ace against a lone hand": (
        "JH JD AH KH QC|AC 9S 10S 9D 10D|J-AS 9C|Q-AD 10C JC|9H",
        "alone H, discard 10C, JH 9S 9H JD 9D JC AH 10S QD KH",
        "10D",
        "miss least",
    ),
    "with three, do not trump the other defender's Ace": (
        "AS 9C 10C 9D 10D|9S JH JD AH AC|QH QD KD JC 10S|9H",
        "pass, trump H, discard 10S, AS 9S",
        "JC, QD",
        "has this trick",
    ),
}

# A club player might doubt these. Each is best by about half a point or more, in 1,500 deals.
BOLD_EUCHRE = {
    "turn down a Jack, with both bowers of the other color": (
        "10C JS QC 9H AD|10S 9S QH QD KD|9C KH KC KS AH|JD 9D JH QS AC|JC",
        "pass," * 3,
        "pass",
        "Pass",
    ),
    "name next with three low trumps": (
        "QS 10S 9S QC QD|9-QH 9D|KH AH 10D JD KD|JS KS AS AD 9C|10C",
        "pass," * 4,
        "trump S",
        "three trumps",
    ),
    "name next with two trumps and two Aces": (
        "QS 10S AC AH KD|9-QH 9D|KH 9S 10D JD QD|JS KS AS AD 9C|10C",
        "pass," * 4,
        "trump S",
        "two Aces",
    ),
}
EUCHRE |= BOLD_EUCHRE

BID_EUCHRE = {
    "bid with five top trumps": (
        "JH JD Q-AH AS|9-KS 9H|9-AC|9D 10D Q-AD 10H",
        "",
        "bid 3, bid 4, bid 5, bid 6",
        "both bowers",
    ),
    "do not overbid with Nines and Tens": (
        "JH JD Q-AH AS|9S 10S 9C 10C 9D 9H|J-AC JS QS|10D Q-AD 10H KS",
        "bid 4",
        "pass",
        "risk",
    ),
    "name the suit with the bowers": (
        "JS JC AS 10S 9H 9D|10-AH 10D|9C 10C Q-AC 9S|J-AD QS KS",
        "bid 3, pass, pass, pass",
        "trump S",
        "both bowers",
    ),
    "name no trumps with four Aces": (
        "AS AH AD AC KS KH|9-QS 9H 10H|9-KC JH|9-KD QH",
        "bid 4, pass, pass, pass",
        "trump none",
        "four Aces",
    ),
    "with no trumps, run the Aces": (
        "AS AH AD KS 9C 9H|9-QS 10H JH|10-AC QH|9-KD KH",
        "bid 3, pass, pass, pass, trump none",
        "AS, KS, AH, AD",
        "highest left",
    ),
}

HEARTS = {
    "throw the Queen at the first chance": (
        "2C AC 2-7D 2-6S|3C QS 7S 8-JD 2-7H|4-8C 8-JS 8-JH|9-KC Q-AD KS AS Q-AH",
        "2C 3C 8C KC 9C AC",
        "QS",
        "rid of her",
    ),
    "drop the Queen under the Ace": (
        "2-5C 2-6D 2S 3S 2H 3H|6-8C AS 7-10D 4-8H|9-JC QS 4-6S JD QD 9-QH|Q-AC 7-JS KS KD AD KH AH",
        "2C 8C JC AC 7S 2S AS",
        "QS",
        "higher spade",
    ),
    "stay under the Queen with the King in hand": (
        "2-5C 2-6D KS 3S 2H 3H|6-8C AS 7-10D 4-8H|9-JC QS 4-6S JD QD 9-QH|Q-AC 7-JS 2S KD AD KH AH",
        "2C 8C JC AC 7S",
        "3S",
        "cannot win",
    ),
    "do not take your own Queen": (
        "2-5C 2-6D 2S 3S 2H 3H|6-8C 4S 7-10D 4-8H|"
        "9-JC QS 5S 6S JD QD 9-KH|Q-AC 7-JS KS AS KD AD AH",
        "2C 8C JC AC 7S 3S 4S",
        "5S, 6S",
        "cannot win",
    ),
    "shed the Ace of Spades in the last seat": (
        "2-5C 2-6D QS 3S 2H 3H|6-8C 4S 7-10D 4-8H|9-JC AS 5S 2S JD QD 9-KH|Q-AC 6-JS KS KD AD AH",
        "2C 8C JC AC 7S 3S 4S",
        "AS",
        "free",
    ),
    "duck the Queen": (
        "2-5C 2-6D QS 2-4H|6-8C KS 4S 7-10D 5-8H|9-JC 2S 3S 5S JD QD 9-KH|Q-AC 6-JS AS KD AD AH",
        "2C 8C JC AC 7S QS",
        "4S",
        "cannot win",
    ),
    "shed a high club on the first trick": (
        "2C 5-7C|8-10C|JC QC KC|3C 4C AC 2-5S 2D 3D 8D 2-4H",
        "2C 10C QC",
        "AC",
        "free",
    ),
    "throw the bare Ace of Spades on the first trick": (
        "2-6C 2-5D 2-5S|AS 6-JD 2-7H|7-10C 6-JS 8-10H|J-AC QS KS Q-AD J-AH",
        "2C",
        "AS",
        "catch the Queen",
    ),
    "do not lead a high spade into the Queen": (
        "2-5C 2-6D QS 3S 2H 3H|6-8C 4-6S 7-9D 4-7H|"
        "9-JC 7-JS 2S 10D JD 8H 9H|AC QC KC KS AS Q-AD 10-AH",
        "2C 8C JC AC",
        "QC, KC, QD, KD, AD",
        "Lead",
    ),
    "smoke out the Queen": (
        "2-5C 2-6D QS 3S 2H 3H|6-8C KS AS 7-9D 4-8H|9-KC 2S 4S 5S 10-QD KH AH|AC 6-JS KD AD 9-QH",
        "2C 8C KC AC",
        "6S, 7S, 8S, 9S, 10S, JS, KD, AD",
        "Lead",
    ),
    "do not lead spades with a thin Queen": (
        "2-5C 2-4D 3-6S 2H 3H|6-8C KS AS 7-10D 4-7H|"
        "9-QC 7-JS JD QD 8H AH|AC KC QS 2S 5D 6D KD AD 9-KH",
        "2C 8C QC AC",
        "KC, 5D, 6D, KD, AD",
        "Lead",
    ),
    "duck a trick with the Queen on it": (
        "2C 3C 2-6D 2-5S 2H 3H|4C QS 6-8S 7-10D 4-7H|"
        "5C 6C KC JC 9-JS JD QD 8-JH|7-10C QC AC KS AS KD AD Q-AH",
        "2C 4C JC AC 7C 3C QS",
        "5C, 6C",
        "cannot win",
    ),
    "duck with the highest that will do": (
        "2C 3C 2-5D 2-5S 2-4H|4C 6-9S 7-10D 5-8H|"
        "5C 9C KC JC 10-QS JD QD 6D 9-JH|6-8C 10C QC AC KS AS KD AD Q-AH",
        "2C 4C JC AC 10C 3C 8H",
        "9C",
        "highest that cannot win",
    ),
    "take a heart to stop the moon": (
        "2C 2-5D 2-5S 2-4H KH|3-5C 6-9D 6-8S 5-7H|"
        "6-8C 10-QD 9-JS QS 8-10H|9-AC KD AD KS AS JH QH AH",
        "2C 3C 6C AC AD 2D 6D 10D KC 5S 4C 7C QC 4S 5C 8C JC 3S 8S QS "
        "10C 2S 7H 10H 9C 5D 6H 9H AH 2H 5H 8H QH",
        "KH",
        "stop the moon",
    ),
    "keep the card that stops the moon": (
        "2C 2-5D 2-5S 2-4H AH|3-5C 6-9D 6-8S 5-7H|6-8C 10-QD 9-JS QS 8-10H|9-AC KD AD KS AS J-KH",
        "2C 3C 6C AC AD 2D 6D 10D KC 5S 4C 7C QC 4S 5C 8C JC 3S 7H QS 10C 2H 6H 10H 9C",
        "2S, 3D, 4D, 5D, 3H, 4H",
        "moon",
    ),
    "shoot the moon with nothing but winners": (
        "2C 2-5D 2-5S 2-5H|3-5C 6-9D 6-9S 6H 7H|6-8C 10-KD 10S JS KS AS 8H QS|9-AC AD 9-AH",
        "2C 3C 6C AC KC 5H 4C 7C",
        "9C, 10C, JC, QC, AD, 9H, 10H, JH, QH, KH, AH",
        "moon",
    ),
    "do not take the Queen for a moon that two hearts can stop": (
        "QS 2S 9H 8H 4H 8D 4D 2D KC JC 6-8C|AS KS 9S 4S KH JH AD QD 10D 3D 10C 9C 3C|"
        "7S 6S 10H 5-7H 3H KD JD 9D 7D AC QC|",
        "2C 6C 3C AC 7S JS 2S 9S 6D 8D AD KD 10C QC 5C KC QS",
        "4S",
        "cannot win",
    ),
    "win the Jack of Diamonds": (
        "2-5C 2-4D 2-5S 2H 3H|6-8C 5-7D 6-8S 4-7H|9-JC JD 8D 9-JS 8-QH|Q-AC 9D 10D Q-AD Q-AS KH AH",
        "2C 8C JC AC 9D 4D 7D",
        "JD",
        "10 points off",
        (),
        "on",
    ),
}


@pytest.mark.parametrize(
    ("key", "name"), [("euchre", n) for n in EUCHRE] + [("bid-euchre", n) for n in BID_EUCHRE]
)
def test_euchre(key, name):
    hands, choices, right, reason, *score = (EUCHRE | BID_EUCHRE)[name]
    check(*position(key, hands, choices, *score), right, reason)


@pytest.mark.parametrize("name", HEARTS)
def test_hearts(name):
    hands, choices, right, reason, *more = HEARTS[name]
    points, jack = more or ((), "off")
    check(*position("hearts", hands, choices, points, passing="off", jack=jack), right, reason)


@pytest.mark.parametrize(
    ("hand", "goes", "stays"),
    [
        ("QS 2S 2-5C 2-5D 2-4H", "QS", ""),
        ("AS KS 3S 2-5C 2-4D 2-4H", "AS KS", "3S"),
        ("2-5S 2C 3C 9C KD AD 2H 3H KH AH", "", "2S 3S 4S 5S 2H 3H"),
    ],
)
def test_the_pass(hand, goes, stays):
    game, view = position("hearts", f"{hand}|||", "")
    passed = {*map(str, choose(game, "sharp", view, random.Random()).cards)}
    assert {*goes.split()} <= passed and not passed & {*stays.split()}
