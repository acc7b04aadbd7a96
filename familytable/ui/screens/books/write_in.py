"""Writing a night that was played with no laptop into the books, or correcting one."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from difflib import get_close_matches
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout

from familytable.books.report import Question, Stage
from familytable.engine.refusal import Refusal
from familytable.games import CATALOG, GAMES
from familytable.night import setup, written
from familytable.night.night import Night
from familytable.night.people import Person, outline, read_name, read_title
from familytable.night.stakes import COIN_TITLES, PLURALS, TERMS_TITLES, Stakes
from familytable.night.written import Purse
from familytable.store import merges, night_index, nights, people
from familytable.store.books import corrections
from familytable.store.books.reading import read_books
from familytable.store.database import Database
from familytable.ui.screens.books.asking import Change, ask_first
from familytable.ui.screens.books.purses import Purses
from familytable.ui.screens.books.questions import QuestionsDialog
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import centered, column, frame, row
from familytable.ui.widgets.controls import Choice, Field, Picker
from familytable.ui.widgets.day_field import DayField
from familytable.ui.widgets.dialog import trying
from familytable.ui.widgets.forms import asked
from familytable.ui.widgets.screen import ButtonSpec, Cloth, Screen
from familytable.ui.widgets.scrolling import Scroll
from familytable.words import books
from familytable.words.bidi import isolate

_SAME, _OTHER = "same", "other"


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
        self._was = night
        self._played = night is not None and not written.was_written(night)
        latest = night_index.latest(db)
        like = night or (nights.load(db, latest)[0] if latest else None)
        game = GAMES[like.game.key if like else next(iter(GAMES))]
        stakes = setup.usual_stakes(game, like)
        yesterday = date.today() - timedelta(1)
        day = date.fromisoformat(night.opening.started[:10]) if night else yesterday
        self.game = Picker("Game", {key: info.title for key, info in CATALOG.items()}, game.key)
        self.title = Field("The game's name", like.opening.title if like else "", "Such as Rummy")
        self._named = frame(column(self.title))
        self.day = DayField("Played on", day)
        self.coin = Picker("Coins", COIN_TITLES, stakes.coin)
        self.terms = Picker("Stakes", TERMS_TITLES, stakes.terms)
        self.host = Field("Whose treat it was", stakes.host, "Such as Grandma")
        paid = (
            not night
            or not (page := read_books(db).page(night.opening.id)).won
            or bool(page.settled)
        )
        self.paid = Choice("The money", {True: "Was settled", False: "Goes on the tab"}, paid)
        self._whose = frame(asked("Whose treat?", self.host))
        self._settled = frame(asked("The money", self.paid))
        self.purses = Purses(people.names(db), stakes, self._played)
        if night:
            self.purses.fill(written.purses_of(night))
        else:
            chairs = setup.seating_as_at(like)
            self.purses.seat([c.name if like and not c.computer else "" for c in chairs])
        self.arrange([], Cloth(centered(self._panels(), 1140, 520)))
        self.heading.setText("Correcting a night" if night else "A night with no laptop")
        did = "really take home" if self._played else "bring, and take home"
        self.said.setText(f"What did each {did}?")
        self.offer(
            ButtonSpec("Save the correction" if night else "Write it in", self._save),
            [ButtonSpec("Never mind", back)],
        )
        self.purses.changed.connect(self._sum_up)
        for picker in (self.game, self.coin, self.terms):
            picker.currentIndexChanged.connect(self._stakes_chosen)
        self._stakes_chosen()

    def _panels(self) -> QLayout:
        questions = column(
            asked("The game", self.game),
            self._named,
            asked("Played on", self.day),
            asked("Played for", row(self.coin, self.terms, gap=4)),
            *(self._whose, self._settled, None),
        )
        about = frame(column(Scroll(questions), margin=10), "panel")
        panels = row(
            about,
            frame(column(self.purses, margin=10), "panel"),
            gap=10,
        )
        if self._played:
            about.hide()
        panels.setStretch(0, 36)
        panels.setStretch(1, 64)
        return panels

    def _stakes_chosen(self) -> None:
        self._named.setVisible(not CATALOG[self.game.value].dealt)
        self._whose.setVisible(self.terms.value == "treat")
        self._settled.setVisible(self.terms.value == "keeps")
        self.purses.play_for(Stakes(self.coin.value, self.terms.value))

    def _sum_up(self) -> None:
        stakes = self.purses.stakes
        self.coming.setText(
            "Type dollars, such as 7.50."
            if stakes.cents
            else f"Type a number of {PLURALS[stakes.coin]}."
        )
        with suppress(Refusal):
            if purses := list(self.purses.read().values()):
                self.coming.setText(books.difference(written.left_over(purses), stakes))

    def _save(self) -> None:
        with trying(self.shell, "One thing first"):
            lines = self.purses.read()
            make, night_id = self._correction(lines) if self._played else self._written(lines)
            if not (retyped := self._retyped(lines)):
                self._ask(make, night_id)
                return

            def answered(chosen: dict[str, str]) -> None:
                same = [retyped[key] for key, answer in chosen.items() if answer == _SAME]
                self._ask(partial(self._with_people, same, make), night_id)

            questions = [self._same_person(key, *each) for key, each in retyped.items()]
            self.shell.open(QuestionsDialog(self.shell, questions, answered))

    def _ask(self, make: Callable[[], None], night_id: str) -> None:
        title = "Save the correction" if self._was else "Write it in"
        change = Change(f"{title}?", "This changes who owes whom.", title, make, not self._was)
        ask_first(
            self.shell, self._db, change, partial(self._saved, night_id), only_for_the_tab=True
        )

    def _correction(self, lines: dict[int, Purse]) -> tuple[Callable[[], None], str]:
        assert self._was
        names, _, took_home = zip(*lines.values(), strict=True)
        night_id = self._was.opening.id
        return partial(corrections.correct, self._db, night_id, names, took_home), night_id

    def _written(self, lines: dict[int, Purse]) -> tuple[Callable[[], None], str]:
        terms, host = self.terms.value, self.host.text()
        if terms == "treat" and not host.strip():
            raise Refusal("type the name of whoever was treating")
        stakes = Stakes(self.coin.value, terms, read_name(host) if terms == "treat" else "")
        paid, night_id = (
            self.paid.value or terms != "keeps",
            self._was.opening.id if self._was else "",
        )
        game, purses = self.game.value, list(lines.values())
        title = "" if CATALOG[game].dealt else read_title(self.title.text())
        night = written.write_in(game, self.day.value, stakes, purses, paid, night_id, title)
        return partial(corrections.write_in, self._db, night, list(lines)), night.opening.id

    def _retyped(self, lines: dict[int, Purse]) -> dict[str, tuple[Person, str]]:
        """Each whose name was typed over, and who may be the person now named."""
        known, found = people.directory(self._db), {}
        for seat, person in enumerate(self._was.people if self._was else []):
            if person.ids and seat in lines:
                key = known.find(name := read_name(lines[seat].name))
                if key != person.ids[0] and not (
                    key and people.sat_together(self._db, person, known[key])
                ):
                    found[str(seat)] = person, name
        return found

    def _with_people(self, same: list[tuple[Person, str]], make: Callable[[], None]) -> None:
        with self._db.transaction():
            for person, name in same:
                if key := people.find(self._db, name):
                    merges.merge(self._db, person.ids[0], key)
                else:
                    people.change(self._db, person.ids[0], replace(person, name=name))
            make()

    def _same_person(self, key: str, person: Person, name: str) -> Question:
        """A yes is suggested for what looks like a slip, or for a name that has no other night."""
        was, now = isolate(person.name), isolate(name)
        answers = {
            _SAME: f"Yes: {was} is {now}, in every night and payment",
            _OTHER: f"No: at this night the seat was {now}'s, who is somebody else",
        }
        books = read_books(self._db)
        played = sum(books.players[person.ids[0]] in page.accounts for page in books.pages)
        slip = played < 2 or get_close_matches(outline(name), [outline(person.name)])
        asked = f"Is {was} the same person as {now}?"
        return Question(key, Stage.PEOPLE, asked, answers, _SAME if slip else _OTHER)
