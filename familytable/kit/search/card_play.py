"""Which card to play to a trick."""

from collections.abc import Iterator, Sequence

from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.kit.search.decision import Decision
from familytable.kit.search.knowledge import Belief, Knowledge
from familytable.kit.search.pack import Hands, each, highest, lowest
from familytable.kit.search.thumb import Thumb
from familytable.kit.tricks import PLAY


class CardPlay(Decision):
    special = 0  # Cards that are not worth the same as their neighbors.

    def __init__(self, view: View, request: Request, thumb: Thumb, left_out: int = 0) -> None:
        super().__init__(view, request)
        self.thumb, self.pack = thumb, thumb.pack
        self.known = Knowledge(view, request.seat, self.pack, left_out)
        *self.earlier, self.now = self.known.positions(thumb)
        self.me, self.hand = self.known.me, self.known.hand
        self.legal = self.pack.of(card for move in request.moves for card in move.cards)
        self.others = self.now.out & ~self.hand  # As far as this seat knows.

    def belief(self) -> Belief | None:
        """What the bidding and the play suggest, beyond what they prove."""
        return None

    def by_thumb(self) -> Move:
        return self._move(self.thumb.choice(self.now, self.hand))

    def moves(self) -> Sequence[Move]:
        """One of each run of cards that no other card comes between."""
        usual = self.pack.of(self.by_thumb().cards)
        between = self.others | self.now.best | self.special
        runs, last = list[int](), 0
        for card in each(self.legal):
            if last & self.pack.suit(card) and not between & (2 * card - last):
                runs[-1] |= card
            else:
                runs.append(card)
            last = card
        end = lowest if self.now.trick else highest  # It is usual to lead the top of a run.
        return [self._move(run & usual or end(run)) for run in runs]

    def deals(self) -> Iterator[Hands]:
        return self.known.deals(self.now.voids, self.belief())

    def _move(self, card: int) -> Move:
        return Move(PLAY, cards=(self.pack.card(card),))
