"""How the table looks, sounds and plays. Each choice holds at once and is remembered."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout

from familytable.engine.refusal import Refusal
from familytable.games.grandmas.voice import SAMPLE
from familytable.ui.drawing import theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.forms import asked

_QUESTIONS: dict[str, tuple[str, dict[Any, str]]] = {
    "speed": ("Speed", {"leisurely": "Leisurely", "steady": "Steady", "brisk": "Brisk"}),
    "reduced_motion": ("Cards and coins", {False: "Travel", True: "Reduced motion"}),
    "larger_text": ("Text", {False: "Usual", True: "Larger"}),
    "faces": ("Card faces", {"auto": "Automatic", "regular": "Classic", "jumbo": "Jumbo"}),
    "four_color": ("Suits", {False: "Two colors", True: "Four colors"}),
    "sound": ("Sounds", {True: "On", False: "Off"}),
    "voice": ("The dealer's calls", {False: "Written", True: "Spoken too"}),
    "voice_volume": ("The voice", {"soft": "Soft", "medium": "Medium", "loud": "Loud"}),
    "open_hands": ("Tripoley hands", {False: "Secret", True: "Open, for teaching"}),
    "stop_at_leads": ("A lead with no choice", {False: "Plays itself", True: "Stops the table"}),
    "advice": ("Advice in a private look", {False: "No", True: "Yes, please"}),
}
_DOWN = (len(_QUESTIONS) + 1) // 2


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(theme.px(24))
        grid.setVerticalSpacing(theme.px(10))
        self.choices = {}
        for number, (key, (question, options)) in enumerate(_QUESTIONS.items()):
            self.choices[key] = choice = Choice(question, options, getattr(shell.settings, key))
            choice.changed.connect(partial(self._choose, key))
            grid.addLayout(asked(question, choice), number % _DOWN, number // _DOWN)
            grid.setColumnStretch(number // _DOWN, 1)
        super().__init__(shell, "Settings", grid, width=800)

    def _choose(self, key: str) -> None:
        shell, value = self.shell, self.choices[key].value
        shell.remember(**{key: value})
        shell.show_changed_settings()
        with self.trying():
            if key in ("voice", "voice_volume"):
                shell.sound.speak(SAMPLE)
            if key == "voice" and value and not shell.sound.has_voice:
                raise Refusal("this computer has no voice, so only Grandma's Game will be spoken")
