"""Playing tricks by rule of thumb: what `steady` does, and how imagined deals are played out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from familytable.kit.search.pack import Hands, Pack


class Position(NamedTuple):
    """All that is public. A seat is counted from the dealer's left."""

    turn: int
    out: int  # The cards that may yet be played.
    taken: tuple[int, ...]  # By each seat, in tricks.
    voids: tuple[int, ...]  # The suits that each has failed to follow.
    trick: int = 0
    suit: int = 0  # That was led.
    best: int = 0
    winner: int = 0


class Thumb(ABC):
    """A seat chooses from its own hand and what is public, even in an imagined deal."""

    def __init__(self, pack: Pack, seats: int, playing: Sequence[int]) -> None:
        self.pack, self.seats, self.playing = pack, seats, playing
        self.after = [next((s for s in playing if s > seat), playing[0]) for seat in range(seats)]
        self.out, self.taken, self.voids = 0, [0], [0]

    @abstractmethod
    def lead(self, seat: int, hand: int) -> int: ...

    @abstractmethod
    def follow(self, seat: int, legal: int, suit: int, best: int, winner: int, trick: int) -> int:
        """With two or more cards of the suit led."""

    @abstractmethod
    def throw(self, seat: int, hand: int, suit: int, best: int, winner: int, trick: int) -> int:
        """With none."""

    def opening(self, leader: int, buried: int = 0) -> Position:
        return Position(leader, self.pack.all & ~buried, (0,) * self.seats, (0,) * self.seats)

    def played(self, at: Position, card: int) -> Position:
        seat, out, taken, voids, trick, suit, best, winner = at
        suit = suit or self.pack.suit(card)
        if not card & suit:
            voids = (*voids[:seat], voids[seat] | suit, *voids[seat + 1 :])
        if self.beats(at, card):
            best, winner = card, seat
        out, trick = out & ~card, trick | card
        if trick.bit_count() < len(self.playing):
            return Position(self.after[seat], out, taken, voids, trick, suit, best, winner)
        taken = (*taken[:winner], taken[winner] | trick, *taken[winner + 1 :])
        return Position(winner, out, taken, voids)

    def beats(self, at: Position, card: int) -> bool:
        return not at.trick or (card > at.best and bool(card & (at.suit | self.pack.trumps)))

    def choice(self, at: Position, hand: int) -> int:
        seat, self.out, taken, voids, trick, suit, best, winner = at
        self.taken, self.voids = [*taken], [*voids]
        if not trick:
            return self.lead(seat, hand)
        if not (legal := hand & suit):
            return self.throw(seat, hand, suit, best, winner, trick)
        return self.follow(seat, legal, suit, best, winner, trick) if legal & legal - 1 else legal

    def play_out(self, at: Position, dealt: Hands) -> list[int]:
        """The cards that each seat ends with. It is `choice` and `played`, unrolled for speed."""
        seat, self.out, _, _, trick, suit, best, winner = at
        self.taken, self.voids = taken, voids = [*at.taken], [*at.voids]
        hands = [hand & at.out for hand in dealt]
        after, trumps, suit_at = self.after, self.pack.trumps, self.pack.suit_at
        lead, follow, throw = self.lead, self.follow, self.throw
        followers = range(len(self.playing) - 1)
        to_come = followers[trick.bit_count() - 1 :]
        while hand := hands[seat]:
            if not trick:
                trick = best = lead(seat, hand) if hand & hand - 1 else hand
                hands[seat] ^= best
                self.out ^= best
                suit, to_come = suit_at[best.bit_length()], followers
                winner, seat = seat, after[seat]
            for _ in to_come:
                hand = hands[seat]
                if card := hand & suit:
                    if card & card - 1:
                        card = follow(seat, card, suit, best, winner, trick)
                    if card > best:
                        best, winner = card, seat
                else:
                    card = throw(seat, hand, suit, best, winner, trick) if hand & hand - 1 else hand
                    voids[seat] |= suit
                    if card & trumps and card > best:
                        best, winner = card, seat
                hands[seat] = hand ^ card
                self.out ^= card
                trick |= card
                seat = after[seat]
            taken[winner] |= trick
            seat, trick = winner, 0
        return taken
