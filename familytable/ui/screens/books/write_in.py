"""Writing a night that was played with no laptop into the books, or correcting one."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from PySide6.QtWidgets import QLayout

from familytable.catalog import CATALOG
from familytable.engine.refusal import Refusal
from familytable.games import GAMES
from familytable.night import setup, written
from familytable.night.coins import CENTS
from familytable.night.night import Night
from familytable.night.people import read_name
from familytable.night.stakes import COIN_TITLES, PLURALS, TERMS_TITLES, Stakes
from familytable.store import corrections, night_index, nights, people
from familytable.store.database import Database
from familytable.ui.screens.books.purses import Purses
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import centered, column, frame, row
from familytable.ui.widgets.controls import Choice, Field, Picker
from familytable.ui.widgets.day_field import DayField
from familytable.ui.widgets.dialog import trying
from familytable.ui.widgets.forms import asked
from familytable.ui.widgets.screen import Cloth, Offer, Screen
from familytable.ui.widgets.scrolling import Scroll
from familytable.words import books


class WriteIn(Screen):
    def __init__(
        self,
        shell: Shell,
        db: Database,
        saved: Callable[[str], object],
        back: Callable[[], object],
        night: Night | None = None,
    ) -> None:
        """With a `night`, corrects it. Otherwise it starts as the last table did."""
        super().__init__(shell)
        self._db, self._saved = db, saved
        self._id = night.opening.id if night else ""
        latest = night_index.latest(db)
        like = night or (nights.load(db, latest)[0] if latest else None)
        game = GAMES[like.game.key if like else next(iter(GAMES))]
        stakes = setup.usual_stakes(game, like)
        yesterday = date.today() - timedelta(1)
        day = date.fromisoformat(night.opening.started[:10]) if night else yesterday
        self.game = Choice("Game", {key: info.title for key, info in CATALOG.items()}, game.key)
        self.day = DayField("Played on", day)
        self.coin = Picker("Coins", COIN_TITLES, stakes.coin)
        self.terms = Picker("Stakes", TERMS_TITLES, stakes.terms)
        self.host = Field("Whose treat it was", stakes.host, "Such as Grandma")
        paid = not (night and night.on_the_tab)
        self.paid = Choice("The money", {True: "Was settled", False: "Goes on the tab"}, paid)
        self._whose = frame(asked("Whose treat?", self.host))
        self._settled = frame(asked("The money", self.paid))
        self.purses = Purses(people.names(db), CENTS[stakes.coin])
        if night:
            self.purses.fill(written.purses_of(night))
        else:
            chairs = setup.seating_as_at(like)
            self.purses.seat([c.name if like and not c.computer else "" for c in chairs])
        self.arrange([], Cloth(centered(self._panels(), 1140, 520)))
        self.heading.setText("Correcting a night" if night else "A night with no laptop")
        self.said.setText("What did each bring, and take home?")
        self.offer(
            Offer("Save the correction" if night else "Write it in", self._save),
            [Offer("Never mind", back)],
        )
        self.purses.changed.connect(self._sum_up)
        for picker in (self.coin, self.terms):
            picker.currentIndexChanged.connect(self._stakes_chosen)
        self._stakes_chosen()

    def _panels(self) -> QLayout:
        questions = column(
            asked("The game", self.game),
            asked("Played on", self.day),
            asked("Played for", row(self.coin, self.terms, gap=4)),
            *(self._whose, self._settled, None),
        )
        panels = row(
            frame(column(Scroll(questions), margin=10), "panel"),
            frame(column(self.purses, margin=10), "panel"),
            gap=10,
        )
        panels.setStretch(0, 36)
        panels.setStretch(1, 64)
        return panels

    def _stakes_chosen(self) -> None:
        self._whose.setVisible(self.terms.value == "treat")
        self._settled.setVisible(self.terms.value == "keeps")
        self.purses.play_for(Stakes(self.coin.value, self.terms.value))

    def _sum_up(self) -> None:
        stakes = self.purses.stakes
        how = f"Type a number of {PLURALS[stakes.coin]}"
        self.coming.setText(f"{how}, or money such as $2.50." if CENTS[stakes.coin] else f"{how}.")
        with suppress(Refusal):
            if purses := self.purses.read():
                self.coming.setText(books.difference(written.left_over(purses), stakes))

    def _save(self) -> None:
        with trying(self.shell, "One thing first"):
            terms, host = self.terms.value, self.host.text()
            if terms == "treat" and not host.strip():
                raise Refusal("type the name of whoever was treating")
            stakes = Stakes(self.coin.value, terms, read_name(host) if terms == "treat" else "")
            paid = self.paid.value or terms != "keeps"
            night = written.write_in(
                self.game.value, self.day.value, stakes, self.purses.read(), paid, self._id
            )
            corrections.write_in(self._db, night)
            self._saved(night.opening.id)
