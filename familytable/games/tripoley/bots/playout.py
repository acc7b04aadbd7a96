"""An imagined hand, played to its end in a seat's head. A test holds it to the real rules."""

from familytable.engine.cards import SUITS
from familytable.engine.events import Cards, Coins, Seat
from familytable.engine.table import Deal, View
from familytable.games.tripoley.board import board_of
from familytable.games.tripoley.bots.bits import BIT, SUIT, bits, poker_hand
from familytable.games.tripoley.codes import Why
from familytable.games.tripoley.leading import paying_cards
from familytable.games.tripoley.payments import by_holding
from familytable.games.tripoley.play import ANY_SUIT, LEADABLE, opener, wanted_after
from familytable.games.tripoley.poker_round import poker_of

_RANK = {bit: card.rank for card, bit in BIT.items()}


class Runs:
    """The runs under tonight's rules, with every lead made by rule of thumb."""

    def __init__(self, deal: Deal) -> None:
        self._paying = bits(paying_cards(deal)) if deal.rules["lead"] == "choose-suit" else 0
        after = {suit: suits_of(wanted_after(suit, deal.rules)) for suit in SUITS}
        self._after = {bit << 1: after[card.suit] for card, bit in BIT.items()}

    def lead(self, hand: int, suits: list[int]) -> int:
        """The lowest card, but in a suit that pays if it can be; 0 with none of these suits."""
        card, best = 0, 99
        for suit in suits:
            if held := hand & suit:
                lowest = held & -held
                if (rank := _RANK[lowest] - (20 if held & self._paying else 0)) < best:
                    card, best = lowest, rank
        return card

    def play_out(self, hands: list[int], card: int, fined: list[int]) -> int | None:
        """Play on from this card, emptying `hands`. Returns whose turn went out, if anyone's.

        Each turn that cannot lead is added to `fined`.
        """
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
            suits, last = self._after[card], turn
            while not (card := self.lead(hands[turn], suits)):
                fined.append(turn)
                if (turn := (turn + 1) % count) == last:
                    return None


def suits_of(wanted: str) -> list[int]:
    return [SUIT[suit] for suit in LEADABLE[wanted]]


class Prospects:
    """What one seat still stands to win or lose in this hand, bets aside."""

    def __init__(self, view: View, seat: Seat) -> None:
        deal, coins, board = view.deal, view.coins, board_of(view.deal)
        self.turn = deal.seats.index(seat)
        self._deal, self._board, self._runs = deal, board, Runs(deal)
        self._by_holding = {t.name for t in board.card_trays if by_holding(t, deal.rules)}
        self._played = bits(
            event.cards[0]
            for event in view.events
            if isinstance(event, Cards) and event.why == Why.PLAY and event.source == seat
        )
        # The odd coins of a split are not to be won again.
        paid = {
            e.source for e in view.events if isinstance(e, Coins) and e.why in (Why.HELD, Why.POKER)
        }
        self._trays = [
            (tray.name, coins[tray.name], [bits(cards) for cards in tray.sets])
            for tray in board.card_trays
            if tray.name not in paid
        ]
        self._poker = "" if board.poker in paid else poker_of(deal)
        self._poker_coins = coins[board.poker] if board.poker else 0
        going_out = (board.out, board.dealer_out if seat == deal.dealer else None)
        self._going_out = {tray: coins[tray] for tray in going_out if tray}
        self._prize = {tray: coins[tray] for tray in deal.prize}
        self._fine = int(deal.rules["fine"]) if board.out else 0

    def worth(self, hand: int) -> int:
        """The coins in the trays that these cards can win."""
        return sum(coins for _, coins, sets in self._trays if _has(hand, sets))

    def outcome(self, dealt: list[int], card: int = 0) -> tuple[int, bool]:
        """The seat's winnings, and whether it goes out, from this card or from before the poker."""
        hands, fined = dealt.copy(), list[int]()
        best = _best_at_poker(dealt) if self._poker in ("showdown", "betting") else []
        winner = self._runs.play_out(hands, card or self._opening(dealt, best), fined)
        if self._poker == "leftovers":
            best = _best_at_poker(hands)
        share, odd = divmod(self._poker_coins, len(best)) if best else (0, self._poker_coins)
        coins = share * (self.turn in best) - self._fine * fined.count(self.turn)
        won = self._taken(dealt[self.turn] | self._played, hands[self.turn])
        if winner != self.turn:
            owed = hands[self.turn].bit_count() if self._board.out or winner is not None else 0
            return coins + sum(won.values()) - owed, False
        if self._prize:  # A tray won in the ordinary way is no longer there to be a prize.
            gone = {tray for pair in zip(dealt, hands, strict=True) for tray in self._taken(*pair)}
            for tray in self._prize.keys() - gone:
                won[tray] = odd if tray == self._board.poker else self._prize[tray]
        coins += self._fine * len(fined) + sum(hands).bit_count()
        return coins + sum((won | self._going_out).values()), True

    def _opening(self, hands: list[int], best: list[int]) -> int:
        seats = self._deal.seats
        if (first := opener(self._deal, [seats[turn] for turn in best])) is None:
            live = sum(hands)
            return live & -live
        return self._runs.lead(hands[seats.index(first)], suits_of(ANY_SUIT))

    def _taken(self, hand: int, left: int) -> dict[str, int]:
        """The trays that a hand has won, if these of its cards are still unplayed."""
        return {
            tray: coins
            for tray, coins, sets in self._trays
            if _has(hand if tray in self._by_holding else hand ^ left, sets)
        }


def _best_at_poker(hands: list[int]) -> list[int]:
    shown = [poker_hand(hand) for hand in hands]
    best = max(shown)
    return [turn for turn, hand in enumerate(shown) if hand == best]


def _has(hand: int, sets: list[int]) -> bool:
    for cards in sets:  # noqa: SIM110 (any() takes three times as long, in the innermost loop)
        if hand & cards == cards:
            return True
    return False
