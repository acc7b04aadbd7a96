"""Correcting a score that was written on the pad."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtWidgets import QWidget

from familytable.controller import commands as c
from familytable.engine.events import Seat
from familytable.engine.refusal import Refusal
from familytable.night import corrections
from familytable.night.night import Night
from familytable.night.real_deck import score_of
from familytable.ui.dialogs.table_dialog import Desk, TableDialog
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Picker, PointsStepper
from familytable.ui.widgets.forms import beside
from familytable.ui.widgets.labels import Line, label
from familytable.words import talk
from familytable.words.bidi import isolate

TITLE, CORRECT_IT = "Correct a score", "Correct it"


class ScoreForm(QWidget):
    """Any hand that the night has on the pad. It says what else a correction would change."""

    def __init__(self, night: Night, hand: int | None = None) -> None:
        super().__init__()
        self._night = night
        hands = dict(_on_the_pad(night))
        self.hand = Picker("Which hand", hands, hand if hand in hands else max(hands))
        self.hand.currentIndexChanged.connect(self._fill)
        self.steppers: dict[tuple[Seat, ...], PointsStepper] = {}
        self._rows, self._follows = QWidget(), label(look="house")
        self._column = column(beside("Which hand", self.hand), self._rows, self._follows)
        self.setLayout(self._column)
        self._fill()

    @property
    def points(self) -> dict[Seat, int]:
        return {seat: stepper.value for side, stepper in self.steppers.items() for seat in side}

    def _fill(self) -> None:
        night, past = self._night, self._night.finished_hands[self.hand.value]
        scoring, points = night.game.under(past.deal.rules).scoring, dict(past.played.points)
        assert scoring
        self.steppers, rows = {}, column(gap=4)
        for side in scoring.sides(past.deal.in_turn(min(past.deal.seats))):
            names = talk.listed(night.names[seat] for seat in side)
            self.steppers[side] = stepper = PointsStepper(names, points.get(side[0], 0))
            stepper.changed.connect(self._foresee)
            rows.addLayout(row(Line(names, 20), stepper))
        old, self._rows = self._rows, frame(rows)
        self._column.replaceWidget(old, self._rows)
        old.hide()
        old.deleteLater()
        self._foresee()

    def _foresee(self) -> None:
        night, follows = self._night, ""
        with suppress(Refusal):  # That is said if the family goes on with it.
            entries = corrections.rescored(night, self.hand.value, self.points)
            follows = " ".join(_changes(night, Night(night.opening, night.people, entries)))
        self._follows.setText(follows)


class ScoreDialog(TableDialog):
    def __init__(self, desk: Desk, hand: int) -> None:
        self.form = ScoreForm(desk.tonight().night, hand)
        super().__init__(desk, TITLE, column(self.form), CORRECT_IT)

    def change(self) -> c.Change:
        return c.CorrectScore(self.form.hand.value, tuple(self.form.points.items()))


def _on_the_pad(night: Night) -> Iterator[tuple[int, str]]:
    game = 0
    for number, past in enumerate(night.finished_hands):
        game += not past.deal.number
        if score_of(past.played):
            dealer = isolate(night.names[past.deal.dealer])
            yield number, f"Game {game}, hand {past.deal.number + 1}, dealt by {dealer}"


def _changes(was: Night, now: Night) -> Iterator[str]:
    for name, before, after in zip(was.names, was.accounts, now.accounts, strict=True):
        games, coins = after.games_won - before.games_won, after.net - before.net
        if games:
            yield f"{isolate(name)} {'wins a game' if games > 0 else 'has not won after all'}."
        if coins:
            way = "gets" if coins > 0 else "pays"
            yield f"{isolate(name)} {way} {was.stakes.coins(abs(coins))}."
