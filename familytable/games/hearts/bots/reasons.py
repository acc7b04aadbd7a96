"""Why a card or a pass is the one to make, as a player would put it."""

from familytable.engine.cards import SUITS
from familytable.games.hearts.bots.thumb import (
    CATCHERS,
    GUARDS,
    HEARTS,
    PACK,
    POINTS,
    QUEEN,
    SPADES,
)
from familytable.kit.search.pack import highest, lowest
from familytable.kit.search.thumb import Position

FOR_THE_MOON = "your hand is strong enough to try for the moon"


def of_pass(hand: int, gift: int) -> str:
    kept, aims = hand ^ gift, []
    if gift & (QUEEN | CATCHERS):
        aims.append("you have too few low spades to hide behind")
    if gift & HEARTS:
        aims.append("high hearts win costly tricks")
    for suit in PACK.suits:
        if gift & suit and not kept & suit and suit < HEARTS:
            aims.append(f"with no {_name(suit)} you can throw what you like on them")
    if kept & QUEEN and (kept & GUARDS).bit_count() > 2:
        aims.append("the Queen is well enough guarded to keep")
    return ", and ".join(aims[:2]) or "they are the most likely to win tricks that you do not want"


def of_card(at: Position, hand: int, card: int, prize: int, shooter: bool) -> str:
    """`shooter` is whether somebody else is close to the moon."""
    suit, others = PACK.suit(card), at.out & ~hand
    wins, last = card > at.best and suit == at.suit, at.trick.bit_count() == len(at.taken) - 1
    if shooter and (at.trick | card) & POINTS and (wins or at.taken[at.winner] & POINTS == 0):
        return "one player has all the points so far, and this may stop the moon"
    stopper = highest(hand & HEARTS)
    if shooter and stopper and card != stopper and at.trick and not hand & at.suit & ~HEARTS:
        return "one player has all the points so far, so keep what could stop the moon"
    if not at.trick:
        return _of_lead(at, hand, card)
    if suit != at.suit:
        return _of_throw(hand, others, card)
    if wins and (at.trick | card) & prize:
        return "it may win you the Jack of Diamonds, and 10 points off"
    if not wins:
        if card == QUEEN:
            return "a higher spade has been played, so somebody else must take her"
        if card == highest(hand & suit & at.best - 1):
            return "it is your highest that cannot win"
        return "it cannot win, and your other cards are worth keeping"
    if last and not at.trick & POINTS:
        return "this trick is free, so take it with a card that could cost you later"
    if last and lowest(hand & suit) > at.best:
        return "you must take this trick, so be rid of a card that could cost you later"
    if last:
        return "it is better to take these points now than more later"
    if suit == SPADES and others & QUEEN and card < QUEEN:
        return "it stays under the Queen"
    if card == lowest(hand & suit):
        return "you cannot duck, but somebody may yet play higher"
    return "the trick is likely to be cheap, so shed a high card while you can"


def _of_lead(at: Position, hand: int, card: int) -> str:
    suit, others = PACK.suit(card), at.out & ~hand
    if card & GUARDS and others & QUEEN:
        return "it cannot catch the Queen, and it may smoke her out"
    if others & suit and card < lowest(others & suit):
        return "nobody can play under it, so you will lose the lead"
    if hand & suit == card < others & suit and hand.bit_count() > 3:
        return f"it is the last of your {_name(suit)}, so you can throw a bad card on the next"
    if card > lowest(hand & suit) and (others & suit).bit_count() > 5:
        return f"everybody should still have {_name(suit)}, so shed a high one while it is safe"
    return "of your leads, it is the least likely to cost you"


def _of_throw(hand: int, others: int, card: int) -> str:
    if card == QUEEN:
        return "you cannot follow suit, so this is the moment to be rid of her"
    if card & CATCHERS and others & QUEEN:
        return "kept, it could catch the Queen of Spades"
    if hand & PACK.suit(card) == card:
        return f"it is the last of your {_name(PACK.suit(card))}, so they can no longer hurt you"
    return "you cannot follow suit, so throw what is most likely to cost you later"


def _name(suit: int) -> str:
    return SUITS[PACK.card(suit).suit].lower()
