"""Why a card is the one to play, and what a hand holds, as a player would put it."""

from familytable.engine.cards import ACE, SUITS, Card
from familytable.kit.euchre.rules import is_bower, suit_of
from familytable.kit.euchre.thumb import BowersThumb
from familytable.kit.phrases import NUMBER_WORDS
from familytable.kit.search.pack import lowest
from familytable.kit.search.thumb import Position


def of_hand(cards: list[Card], trumps: str) -> str:
    """Such as "three trumps, with the right bower, and an Ace"."""
    count = sum(suit_of(card, trumps) == trumps for card in cards)
    bowers = [card.suit == trumps for card in cards if is_bower(card, trumps)]
    aces = sum(card.rank == ACE and card.suit != trumps for card in cards)
    of_aces = "an Ace" if aces == 1 else f"{NUMBER_WORDS[aces]} Aces"
    if trumps not in SUITS:
        return of_aces
    held = f"{NUMBER_WORDS[count]} trump{'s' * (count != 1)}"
    if bowers:
        which = "both bowers" if bowers[1:] else f"the {'right' if bowers[0] else 'left'} bower"
        held = f"{held} with {which}" if count > len(bowers) else which
    return f"{held}, and {of_aces} on the side" if aces else held


def of_card(thumb: BowersThumb, at: Position, hand: int, card: int) -> str:
    if not at.trick:
        return _of_lead(thumb, at, hand, card)
    suit, others = thumb.pack.suit(card), at.out & ~hand
    legal, behind = hand & at.suit or hand, thumb.behind[at.turn][at.trick.bit_count()]
    friendly = thumb.making[at.winner] == thumb.making[at.turn]
    if thumb.beats(at, card):
        if friendly and behind:
            return "your partner's card could still be beaten"
        if friendly:
            return "the trick is safe either way, and it is better for you to have the lead"
        if suit != at.suit:
            if behind and lowest(hand & suit & -at.best) < card:
                return "a lower trump could be overtrumped"
            return "you cannot follow suit, so trump it"
        if not behind:
            return "it takes the trick"
        if card > others & suit:
            return "nothing left in the suit can beat it"
        return "it may take the trick, or force out a higher card"
    if friendly:
        winning = "your partner has this trick" if not behind else "your partner is winning"
        return f"{winning}, so keep your better cards"
    if legal & (at.suit | thumb.pack.trumps) & -at.best:
        if any(thumb.making[s] == thumb.making[at.turn] for s in _to_play(thumb, at)):
            return "your partner may take this trick, so keep your winner for another"
        return "your better card is worth more on a later trick"
    if suit != at.suit and hand & suit == card and hand & thumb.pack.trumps & ~card:
        return "you cannot win this trick, and you can then trump that suit"
    return "you cannot win this trick, and it is the card that you will miss least"


def _to_play(thumb: BowersThumb, at: Position) -> list[int]:
    seats = [at.turn]
    while len(seats) + at.trick.bit_count() < len(thumb.playing):
        seats.append(thumb.after[seats[-1]])
    return seats[1:]


def _of_lead(thumb: BowersThumb, at: Position, hand: int, card: int) -> str:
    seat, suit, trumps = at.turn, thumb.pack.suit(card), thumb.pack.trumps
    theirs = at.out & ~hand & suit
    if suit == trumps:
        if not theirs:
            return "nobody else has a trump, and they may throw the wrong card on it"
        if card > theirs:
            return "it is the highest trump left, and it draws the others"
        if thumb.making[seat] and seat != thumb.maker:
            return "your partner made trumps, and will want them drawn"
        return "it forces out higher trumps, and makes your other cards good"
    if card > theirs:
        return "it is the highest left in its suit"
    friends = [s for s in thumb.playing if s != seat and thumb.making[s] == thumb.making[seat]]
    if trumps and any(at.voids[s] & suit and not at.voids[s] & trumps for s in friends):
        return "your partner has none of that suit, and may trump it"
    if hand & suit == card and hand & trumps:
        return "it is your last of that suit, so you can trump the next"
    if hand & suit > card or not friends:
        return "it drives out a higher card, and keeps your best for later"
    return "it gives up little, and your partner may take the trick"
