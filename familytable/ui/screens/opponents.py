"""Whom one person plays against: how many computers, and how good."""

from collections.abc import Callable
from functools import partial

from familytable.books import to_beat
from familytable.engine.info import Level
from familytable.games import BOTS, CATALOG
from familytable.night import setup
from familytable.store import alone
from familytable.store.alone import Opponents
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.avatar import Avatar
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Choice, Picker
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog
from familytable.ui.widgets.forms import LEVELS, beside
from familytable.ui.widgets.labels import label
from familytable.words.talk import listed

AFRESH = "Everyone starts again, and the hands so far are forgotten. Your record stays."


class OpponentsDialog(Dialog):
    def __init__(
        self, shell: Shell, keeper: Scorekeeper, start_afresh: Callable[[Opponents], object]
    ) -> None:
        self._keeper, self._start_afresh = keeper, start_afresh
        game, self._now = keeper.night.game, Opponents.at(keeper.night)
        titles = {key: info.title for key, info in CATALOG.items() if info.dealt}
        self._game = Picker("Game", titles, game.key)
        numbers = {seats - 1: str(seats - 1) for seats in game.seats}
        self._number = Choice("Computers", numbers, self._now.computers)
        own = {"plain", self._now.level, *(BOTS[game.key].levels if game.has_choices else ())}
        levels = {level: words for level, words in LEVELS.items() if level in own}
        self._level = Choice[Level]("Level", levels, self._now.level)
        most = self._now._replace(computers=max(numbers))
        self._rivals = setup.as_seated(most.chairs, [])[1:]
        self._faces = [Avatar(each.picture, each.color, 52) for each in self._rivals]
        self._about = label()
        self._against = frame(
            column(
                *(
                    beside(name, row(choice, None))
                    for name, choice in (("Computers", self._number), ("Level", self._level))
                    if len(choice.buttons) > 1
                ),
                row(*self._faces, None, gap=4),
            )
        )
        body = column(beside("Game", self._game), self._against, self._about)
        super().__init__(shell, "Play alone", body, None, [NEVER_MIND], 820)
        self._game.currentIndexChanged.connect(self._follow)
        for choice in (self._number, self._level):
            choice.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        night, against = self._keeper.night, Opponents(self._number.value, self._level.value)
        self._against.setVisible(same := self._game.value == night.game.key)
        if not same:
            self._about.setText(f"Your table of {night.game.title} will wait for you.")
            self._offer("Play", lambda: self.shell.nav.play_alone(self._game.value))
            return
        for number, face in enumerate(self._faces):
            face.setVisible(number < against.computers)
        others, us = [each.name for each in self._rivals[: against.computers]], "You"
        if night.game.scoring and night.game.scoring.partners and len(others) == 3:
            us = listed([us, others.pop(1)])
        record = to_beat.standing(night, alone.record(self._keeper, against))
        about = f"{us} against {listed(others)}. {record or 'You have no record to beat yet.'}"
        played = bool(night.finished_hands or night.hand)
        self._about.setText(f"{about}\n{AFRESH}" if played else about)
        start = partial(self._start_afresh, against)
        self._offer("Start afresh" if played else "Play", start, played and against == self._now)

    def _offer(self, words: str, action: Callable[[], object], wary: bool = False) -> None:
        """If `wary`, Enter says no."""

        def act() -> None:
            with self.trying():
                action()

        yes, no = (self.others[0], self.first) if wary else (self.first, self.others[0])
        yes.offer(words, act)
        no.offer("Never mind", self.dismiss)
