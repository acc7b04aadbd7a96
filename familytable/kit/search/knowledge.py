"""What a seat knows of the cards, and deals that fit it. It is worked out from a view alone."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import comb, prod

from familytable.engine.cards import COVERED
from familytable.engine.events import Cards, Place, Seat
from familytable.engine.table import View
from familytable.kit.search.pack import Hands, Pack, each
from familytable.kit.search.thumb import Position, Thumb
from familytable.kit.tricks import PLAY

Belief = Callable[[int, int], float]  # How likely a seat was to act as it has, with this hand.
_BATCH, _DRAWS = 16, 3  # Deals are kept a batch at a time, each from so many that are drawn.


class Knowledge:
    def __init__(self, view: View, seat: Seat, pack: Pack, left_out: int = 0) -> None:
        seats = view.deal.seats
        self.pack, self.me, self.hand = pack, seats.index(seat), pack.of(view.cards[seat])
        self.counts = [len(view.cards[each]) for each in seats]
        self.plays: list[tuple[int, int]] = []  # Who has played what.
        went: dict[int, Place] = {}
        for event in view.events:
            if isinstance(event, Cards) and COVERED not in event.cards:
                went |= {pack.bit[card]: event.target for card in event.cards}
                if event.why == PLAY:
                    self.plays.append((seats.index(event.source), pack.of(event.cards)))
        # Its own hand, and any card that it has passed or has seen taken up.
        self.held = [sum(card for card, place in went.items() if place == each) for each in seats]
        self.played = [sum(c for who, c in self.plays if who == each) for each in range(len(seats))]
        self.unseen = pack.all - sum(went) - left_out
        self.buried = left_out + sum(went) - sum(self.held) - sum(self.played)

    def positions(self, thumb: Thumb) -> list[Position]:
        """The one before each card that has been played, and then the present one."""
        found = [thumb.opening(self.plays[0][0] if self.plays else self.me, self.buried)]
        for _, card in self.plays:
            found.append(thumb.played(found[-1], card))
        return found

    def deals(self, voids: Sequence[int] = (), belief: Belief | None = None) -> Iterator[Hands]:
        """Without end, each as often as it is likely. The same knowledge gives the same deals."""
        chance = random.Random(f"{self.held} {self.plays} {self.buried}")
        draws = self._draws(voids or [0] * len(self.counts), chance)
        others = [seat for seat, count in enumerate(self.counts) if count and seat != self.me]
        believed = cache(belief) if belief else lambda seat, hand: 1.0
        while True:
            drawn = [next(draws) for _ in range(_BATCH * (_DRAWS if belief else 1))]
            weights = [
                ways * prod([believed(s, hands[s]) for s in others]) for hands, ways in drawn
            ]
            # At even steps through the weights, which adds less luck than drawing lots would.
            step, due = sum(weights) / _BATCH, chance.random()
            for (hands, _), weight in zip(drawn, weights, strict=True):
                due -= weight / step
                while due < 0:
                    due += 1
                    yield hands

    def _draws(self, voids: Sequence[int], chance: random.Random) -> Iterator[tuple[Hands, int]]:
        """Each with how many ways it could have gone, which makes up for the order of dealing."""
        unseen, lot = each(self.unseen), chance.random
        needs = [
            count - held.bit_count() for count, held in zip(self.counts, self.held, strict=True)
        ]
        takers = [seat for seat, need in enumerate(needs) if need]
        takers.sort(key=lambda seat: (self.unseen & ~voids[seat]).bit_count() - needs[seat])
        plan, later = [], -1 if sum(needs) < len(unseen) else 0  # Any card may lie undealt.
        for seat in reversed(takers):
            plan.append((seat, needs[seat], ~voids[seat], later))
            later |= ~voids[seat]
        while True:
            hands, rest, ways = [*self.held], self.unseen, 1
            for seat, need, allowed, later in reversed(plan):
                must = rest & ~later  # Nobody after this seat can hold them.
                free, more = rest & later & allowed, need - must.bit_count()
                if must & ~allowed or not 0 <= more <= free.bit_count():
                    break
                cards = [card for card in unseen if card & free] if more else []
                ways *= comb(left := len(cards), more)
                for count in range(left, left - more, -1):
                    must |= cards.pop(int(lot() * count))
                hands[seat] |= must
                rest ^= must
            else:
                yield tuple(hands), ways
