"""How the table looks, sounds and plays. Each choice holds at once and is remembered."""

from functools import partial
from typing import Any

from familytable.engine.refusal import Refusal
from familytable.kit.voice import SAMPLE
from familytable.settings import PRINT_SIZES, print_size
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.forms import asked

_QUESTIONS: dict[str, tuple[str, dict[Any, str]]] = {
    "speed": ("Speed", {"leisurely": "Leisurely", "steady": "Steady", "brisk": "Brisk"}),
    "reduced_motion": ("Cards and coins", {False: "Travel", True: "Reduced motion"}),
    "print": ("Text", {size: size for size in PRINT_SIZES}),
    "faces": ("Card faces", {"auto": "Automatic", "regular": "Classic", "jumbo": "Jumbo"}),
    "four_color": ("Suits", {False: "Two colors", True: "Four colors"}),
    "screen_reader": ("A screen reader", {"auto": "Automatic", "on": "In use", "off": "None"}),
    "sound": ("Sounds", {True: "On", False: "Off"}),
    "voice": ("The dealer's calls", {False: "Written", True: "Spoken too"}),
    "voice_volume": ("The voice", {"soft": "Soft", "medium": "Medium", "loud": "Loud"}),
    "open_hands": ("Hands that are held", {False: "Secret", True: "Open, for teaching"}),
    "stop_at_leads": ("A lead with no choice", {False: "Plays itself", True: "Stops the table"}),
    "advice": ("Advice on a choice", {False: "No", True: "Yes, please"}),
}
_DOWN = (len(_QUESTIONS) + 1) // 2


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        self.choices, asks = {}, []
        for key, (question, options) in _QUESTIONS.items():
            value = print_size(shell.settings) if key == "print" else getattr(shell.settings, key)
            self.choices[key] = choice = Choice(question, options, value)
            choice.changed.connect(partial(self._choose, key))
            asks.append(asked(question, choice))
        halves = row(
            *(column(*half, None, gap=10) for half in (asks[:_DOWN], asks[_DOWN:])), gap=24
        )
        for half in range(2):
            halves.setStretch(half, 1)
        super().__init__(shell, "Settings", halves, width=800)

    def fit_the_print(self) -> None:
        super().fit_the_print()
        self.choices["print"].value = print_size(self.shell.settings)  # A key may have changed it.

    def _choose(self, key: str) -> None:
        shell, value = self.shell, self.choices[key].value
        shell.remember(**(PRINT_SIZES[value] if key == "print" else {key: value}))
        shell.show_changed_settings()
        with self.trying():
            if key in ("voice", "voice_volume"):
                shell.sound.speak(SAMPLE)
            if key == "voice" and value and not shell.sound.has_voice:
                raise Refusal(
                    "this computer has no voice, so only the recorded calls will be spoken"
                )
