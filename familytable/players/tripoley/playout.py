"""An imagined hand, played to its end in a seat's head. A test holds it to the real rules."""

from familytable.engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from familytable.engine.events import Cards, Coins, Seat
from familytable.engine.table import View
from familytable.games.tripoley.codes import Why
from familytable.games.tripoley.rules import COMBINATIONS, HEART_TRAYS, KITTY, POT
from familytable.players.tripoley.bits import BIT, COLOR, SUIT, bits
from familytable.players.tripoley.sale import WINNING

_RED, _PAYING = COLOR["red"], bits(HEART_TRAYS)
_REDS, _BLACKS = (SUIT[DIAMONDS], SUIT[HEARTS]), (SUIT[CLUBS], SUIT[SPADES])
_RANK = {bit: card.rank for card, bit in BIT.items()}
_WINNING = {tray: [bits(cards) for cards in sets] for tray, sets in WINNING.items()}


def lead(hand: int, suits: tuple[int, int], free: bool) -> int:
    """The card that an imagined player leads, by rule of thumb; 0 with none of the color."""
    one, other = hand & suits[0], hand & suits[1]
    first, second = one & -one, other & -other
    if not (first and second):
        return first or second
    if free and other & _PAYING:
        return second
    return first if _RANK[first] <= _RANK[second] else second


def play_out(hands: list[int], card: int, free: bool) -> int | None:
    """Play on from this card, emptying `hands`. Returns whose turn went out, if anyone's."""
    live, turn, count = sum(hands), 0, len(hands)
    while True:
        while live & card:
            while not hands[turn] & card:
                turn = (turn + 1) % count
            live ^= card
            hands[turn] ^= card
            if not hands[turn]:
                return turn
            card <<= 1
        suits = _BLACKS if card >> 1 & _RED else _REDS
        if not live & (suits[0] | suits[1]):
            return None
        while not (card := lead(hands[turn], suits, free)):
            turn = (turn + 1) % count


class Prospects:
    """What one seat still stands to win or lose in this hand."""

    def __init__(self, view: View, seat: Seat) -> None:
        deal, coins = view.deal, view.coins
        self.turn = deal.seats.index(seat)
        self._free = deal.rules["lead"] == "choose-suit"
        self._by_holding = COMBINATIONS if deal.rules["combinations"] == "held" else {}
        self._played = bits(
            event.cards[0]
            for event in view.events
            if isinstance(event, Cards) and event.why == Why.PLAY and event.source == seat
        )
        # The odd coins of a split are not to be won again.
        paid = {e.source for e in view.events if isinstance(e, Coins) and e.why == Why.HELD}
        self._trays = [
            (tray, coins[tray], sets) for tray, sets in _WINNING.items() if tray not in paid
        ]
        self._going_out = {POT: coins[POT]} | ({KITTY: coins[KITTY]} if seat == deal.dealer else {})
        self._prize = {tray: coins[tray] for tray in deal.prize}

    def worth(self, hand: int) -> int:
        """The coins in the trays that these cards can win."""
        return sum(coins for _, coins, sets in self._trays if _has(hand, sets))

    def outcome(self, dealt: list[int], card: int = 0) -> tuple[int, bool]:
        """The seat's winnings, and whether it goes out, from this card or from the opening."""
        hands, live = dealt.copy(), sum(dealt)
        winner = play_out(hands, card or live & -live, self._free)
        won = self._taken(dealt[self.turn] | self._played, hands[self.turn])
        if winner != self.turn:
            return sum(won.values()) - hands[self.turn].bit_count(), False
        if self._prize:  # A tray won in the ordinary way is no longer there to be a prize.
            gone = {tray for pair in zip(dealt, hands, strict=True) for tray in self._taken(*pair)}
            won |= {tray: coins for tray, coins in self._prize.items() if tray not in gone}
        return sum((won | self._going_out).values()) + sum(hands).bit_count(), True

    def _taken(self, hand: int, left: int) -> dict[str, int]:
        """The trays that a hand has won, if these of its cards are still unplayed."""
        return {
            tray: coins
            for tray, coins, sets in self._trays
            if _has(hand if tray in self._by_holding else hand ^ left, sets)
        }


def _has(hand: int, sets: list[int]) -> bool:
    for cards in sets:  # noqa: SIM110 (any() takes three times as long, in the innermost loop)
        if hand & cards == cards:
            return True
    return False
