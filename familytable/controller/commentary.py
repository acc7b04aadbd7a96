"""What a listener is told of each view without asking: all that is new, and only once."""

from collections.abc import Iterable, Iterator

from familytable.controller import aloud
from familytable.controller.views import Phase, TableView
from familytable.engine.cards import RANKS, Card
from familytable.engine.events import Cards, Seat
from familytable.words.aloud import for_keys

_MOVING = (Phase.SHOWING, Phase.RUNNING)


class Commentary:
    """It is given the room's view, and says nothing of a private look that is not `trusted`."""

    def __init__(self) -> None:
        self.chosen: Seat | None = None  # The seat that the listener has said is hers.
        self._beat = 0
        self._calls: list[str] = []  # The latest.
        self._held: list[Card] = []
        self._five = ""
        self._turn = 0
        self._asked: list[str] = []
        self._hints: set[str] = set()

    def own(self, view: TableView) -> Seat | None:
        """The listener's seat, if that is known."""
        people = [seat.seat for seat in view.seats if not (seat.computer or seat.away)]
        if len(people) == 1:
            return people[0]
        return self.chosen if self.chosen in people else view.you

    def news(
        self, view: TableView, caption: str = "", trusted: bool = False, at_rest: bool = True
    ) -> list[str]:
        """`at_rest`, the focus is on no control, and so Enter takes the next step."""
        told = [] if self._hints else [view.heading, *self._once([aloud.KEYS])]
        told += [*self._happened(view, caption), *self._cards(view)]
        if not view.beat:
            told += self._once([aloud.sides(view), for_keys(view.tip)])
            told += [] if view.phase in _MOVING else self._question(view, trusted, at_rest)
        return told

    def _happened(self, view: TableView, caption: str) -> list[str]:
        """The bar repeats calls, and holds those that a hurry skipped."""
        if not (beat := view.beat):
            told = [said for said in view.said if not any(said in call for call in self._calls)]
        elif beat.number != self._beat:
            self._beat, told = beat.number, [*beat.earlier, beat.words, caption]
        else:
            return []
        self._calls = [*self._calls[-12:], *filter(None, told)]
        return told

    def _cards(self, view: TableView) -> Iterator[str]:
        """Those that have come into her hand, or been taken from it, and that no call has named."""
        own = self.own(view)
        was, now = self._held, aloud.face_up(view, own)
        self._held, call = now, view.beat.words if view.beat else ""
        if new := [card for card in now if card not in was and card.name not in call]:
            yield aloud.dealt(now) if len(new) == len(now) else aloud.gained(new)
        moves = (e for e in (view.beat.events if view.beat else ()) if isinstance(e, Cards))
        taken = (e.cards for e in moves if e.source == own and isinstance(e.target, int))
        gone = [card for cards in taken for card in cards if card in was and card not in now]
        if gone and RANKS[gone[0].rank] not in call:
            yield aloud.lost(gone)

    def _poker(self, view: TableView) -> Iterator[str]:
        if self._five != (five := aloud.five(view.poker)):
            self._five = five
            yield five

    def _question(self, view: TableView, trusted: bool, at_rest: bool) -> list[str]:
        asked = [*aloud.result(view, self.own(view)), *aloud.question(view, trusted)]
        for call in self._calls:
            asked = [part.replace(call, "") for part in asked]
        answers = aloud.answers(view, trusted)
        was, self._asked = self._asked, [*asked, answers]
        same_turn, self._turn = view.turn == self._turn, view.turn
        if same_turn:
            asked = [part for part in asked if part not in was]
        elif self._asked == was and not view.choice:  # As ever: it is enough that it is time.
            asked = [] if answers else asked
        if not (same_turn and answers in was):
            asked.append(answers if at_rest else aloud.answers(view, trusted, by_enter=False))
        return [*self._poker(view), *asked, *self._once(aloud.hints(view, trusted))]

    def _once(self, hints: Iterable[str]) -> list[str]:
        new = [hint for hint in hints if hint not in self._hints]
        self._hints.update(new)
        return new
