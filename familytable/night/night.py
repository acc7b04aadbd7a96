"""A night as it is played: its ledger, the hand on the table, and what can be taken back."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from familytable.engine.cards import Card, write_cards
from familytable.engine.events import Move, Place, Seat
from familytable.engine.refusal import Refusal
from familytable.engine.table import Deal
from familytable.night import entries as e
from familytable.night.ledger import Ledger
from familytable.night.live_hand import LiveHand, rerun
from familytable.night.people import Person, read_name, same_name


class Night(Ledger):
    hand: LiveHand | None = None  # Unfinished. Its coins reach the ledger when it ends.

    @property
    def coins_now(self) -> dict[Place, int]:
        """With the unfinished hand's payments."""
        return dict(self.hand.table.coins if self.hand else self.coins)

    def enter(self, entry: e.Entry) -> None:
        if self.hand and isinstance(entry, e.Ruling):
            self.hand.rule(replace(entry, step=len(self.hand.steps)))
        elif self.hand and not isinstance(entry, e.StandIn):
            raise Refusal("that must wait until this hand is over")
        else:
            self._enter(entry)

    def join(self, name: str, coins: int, computer: e.Level | None = None) -> None:
        """Seat a newcomer, or somebody who had left."""
        person = Person(read_name(name))
        seat = self.seat_of(name)
        self.enter(e.Join(len(self.people) if seat is None else seat, coins, computer))
        if seat is None:
            self.people.append(person)

    def seat_of(self, name: str) -> Seat | None:
        return next(iter(same_name(name, enumerate(self.names))), None)

    def deal(self, deck: Sequence[Card]) -> LiveHand:
        if self.hand:
            raise Refusal("a hand is being played")
        self.hand = LiveHand(self.game, self.next_deal(), write_cards(deck))
        return self.hand

    def answer(self, move: Move) -> None:
        if not self.hand:
            raise Refusal("no hand is being played")
        self.hand.answer(move)
        if not self.hand.request:
            self._enter(self.hand.written(e.now()))
            self.hand = None

    def misdeal(self, reason: e.Cause | str) -> None:
        """Every coin of the hand goes back, and the same dealer deals again."""
        if not self.hand:
            raise Refusal("no hand is being played")
        self._enter(e.Misdeal.because(reason, self.hand.payments()))
        self.hand = None

    def resume(self, played: e.Played) -> None:
        """Take up an unfinished hand. One that no longer plays the same is a misdeal."""
        self.hand = self.replayed(self.next_deal(), played)
        if not (self.hand and self.hand.request):
            self.hand = None
            self._enter(e.Misdeal.because(e.Cause.RULES_CHANGED, played.payments))

    def restore(self, entries: Iterable[e.Entry], unfinished: e.Played | None) -> None:
        """Go back to an earlier state of this night."""
        self.hand = None
        self._fold(list(entries))
        del self.people[len(self.accounts) :]
        if unfinished:
            self.resume(unfinished)

    def replayed(self, deal: Deal, played: e.Played) -> LiveHand | None:
        """The hand again, if its cards and choices still lead to its payments."""
        try:
            hand = rerun(self.game, deal, played, self.names)
        except Refusal:
            return None
        return hand if hand.payments() == played.payments else None

    @property
    def can_undo(self) -> bool:
        if self.hand:
            return self._before_last_slip(self.hand) is not None
        return bool(self.entries) and not isinstance(self.entries[-1], e.Final)

    def undo(self) -> None:
        """Take back the last thing that a person did, if it has shown nobody anything new."""
        if not self.can_undo:
            raise Refusal("there is nothing to take back")
        if self.hand and (earlier := self._before_last_slip(self.hand)):
            self.hand = rerun(self.game, self.hand.deal, earlier, self.names)
        else:
            self.restore(self.entries[:-1], None)

    def _before_last_slip(self, hand: LiveHand) -> e.Played | None:
        played = hand.written()
        if hand.rulings and hand.rulings[-1].step == len(hand.steps):
            return replace(played, rulings=played.rulings[:-1])
        chosen = [(number, step) for number, step in enumerate(hand.steps) if not step.forced]
        # The computer's answers since then go back too, or it would only repeat them.
        while chosen and chosen[-1][1].seat in self.computers:
            chosen.pop()
        if not chosen or hand.showed_something(chosen[-1][1]):
            return None
        return replace(played, choices=played.choices[: len(chosen) - 1], steps=chosen[-1][0])
