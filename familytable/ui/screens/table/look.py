"""A private look: raise the curtain, uncover one hand, and cover it again."""

from typing import TYPE_CHECKING

from familytable.engine.cards import by_suit
from familytable.engine.events import Request, Seat
from familytable.players import advise
from familytable.ui.drawing import paint
from familytable.ui.scene.curtain import Curtain
from familytable.ui.widgets.screen import Offer
from familytable.words import talk

if TYPE_CHECKING:
    from familytable.ui.screens.table.screen import TableScreen


class Look:
    def __init__(self, table: "TableScreen") -> None:
        self._table = table
        self.seat: Seat | None = None
        self.curtain = Curtain(table.felt)
        self.curtain.slept.connect(self.end)
        self.curtain.picked.connect(lambda card: table.tapped(self.seat, card))

    @property
    def uncovered(self) -> bool:
        return bool(self.curtain.cards)

    def begin(self, seat: Seat) -> None:
        table, night = self._table, self._table.night
        if not (table.stage.secret and night.hand and seat in night.hand.deal.seats):
            return
        if seat in night.computers:
            return
        table.animator.hurry()
        self.seat, person = seat, night.people[seat]
        self.curtain.draw_for(person, paint.initials(person.name, night.names))
        if seat in table.viewers:  # Their cards are face up anyway.
            self._uncover()
        table.prompt()

    def put_away(self) -> None:
        if self.uncovered:
            self._table.shell.sound.hush()
        self.seat = None
        self.curtain.put_away()

    def end(self) -> None:
        if self.seat is not None:
            self.put_away()
            self._table.prompt()

    def offers(self, request: Request) -> list[Offer]:
        """The next step, and then the other buttons."""
        table = self._table
        if not self.uncovered:
            return [Offer("Show my cards", self.show), Offer("Not now", self.end)]
        aloud = [Offer("Read aloud", self._read_aloud)] * table.shell.can_read_aloud()
        if request.seat == self.seat and (prompt := table.stage.prompt(request)).look:
            return [*table.answers(prompt), Offer("Cover", self.end), *aloud]
        return [Offer("Cover my cards", self.end), *aloud]

    def show(self) -> None:
        self._uncover()
        self._table.prompt()

    def _uncover(self) -> None:
        table, night, seat = self._table, self._table.night, self.seat
        assert night.hand and seat is not None
        view = night.hand.view([seat])
        moves = view.request.moves if view.request and view.request.kind == "lead" else ()
        asked = view.request and view.request.seat == seat and table.shell.settings.advice
        self.curtain.uncover(
            view.cards[seat],
            table.stage.marks(view, seat),
            [move.card for move in moves if move.card],
            advise(night.game, view, night.stakes.coins) if asked else "",
        )

    def _read_aloud(self) -> None:
        cards = talk.listed(card.name for card in by_suit(self.curtain.cards))
        self._table.shell.read_aloud(f"{cards}. {self.curtain.advice}")
