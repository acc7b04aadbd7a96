"""How the table looks, sounds and plays. Each choice holds at once and is remembered."""

from collections.abc import Sequence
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
from familytable.ui.widgets.screen import ButtonSpec

Questions = dict[str, tuple[str, dict[Any, str]]]
_USUAL: Questions = {
    "speed": ("Speed", {"leisurely": "Leisurely", "steady": "Steady", "brisk": "Brisk"}),
    "print": ("Text", {size: size for size in PRINT_SIZES}),
    "sound": ("Sounds", {True: "On", False: "Off"}),
    "voice": ("The dealer's calls", {False: "Written", True: "Spoken too"}),
}
_RARE: Questions = {
    "reduced_motion": ("Cards and coins", {False: "Travel", True: "Reduced motion"}),
    "faces": ("Card faces", {"auto": "Automatic", "regular": "Classic", "jumbo": "Jumbo"}),
    "four_color": ("Suits", {False: "Two colors", True: "Four colors"}),
    "screen_reader": ("A screen reader", {"auto": "Automatic", "on": "In use", "off": "None"}),
    "voice_volume": ("The voice", {"soft": "Soft", "medium": "Medium", "loud": "Loud"}),
    "open_hands": ("Hands that are held", {False: "Secret", True: "Open, for teaching"}),
    "stop_at_leads": ("A lead with no choice", {False: "Plays itself", True: "Stops the table"}),
    "advice": ("Advice on a choice", {False: "No", True: "Yes, please"}),
}


class _Settings(Dialog):
    def __init__(
        self, shell: Shell, title: str, questions: Questions, others: Sequence[ButtonSpec] = ()
    ) -> None:
        self.choices, asks, down = {}, [], len(questions) // 2
        for key, (question, options) in questions.items():
            value = print_size(shell.settings) if key == "print" else getattr(shell.settings, key)
            self.choices[key] = choice = Choice(question, options, value)
            choice.changed.connect(partial(self._choose, key))
            asks.append(asked(question, choice))
        halves = row(
            *(column(*half, None, gap=10) for half in (asks[:down], asks[down:])),
            gap=24,
            shares=[1, 1],
        )
        super().__init__(shell, title, halves, others=others, width=800)

    def _choose(self, key: str) -> None:
        shell, value = self.shell, self.choices[key].value
        shell.remember(**(PRINT_SIZES[value] if key == "print" else {key: value}))
        shell.show_changed_settings()
        with self.trying():
            if key in ("voice", "voice_volume"):
                shell.sound.speak(SAMPLE)
            if key == "voice" and value and shell.has_screen_reader:
                raise Refusal("the voice is silent while a screen reader says the calls")
            if key == "voice" and value and not shell.sound.has_voice:
                raise Refusal(
                    "this computer has no voice, so only the recorded calls will be spoken"
                )


class SettingsDialog(_Settings):
    def __init__(self, shell: Shell) -> None:
        others = [ButtonSpec("More settings", self._more), ButtonSpec("About", shell.nav.about)]
        super().__init__(shell, "Settings", _USUAL, others)

    def fit_the_print(self) -> None:
        super().fit_the_print()
        self.choices["print"].value = print_size(self.shell.settings)  # A key may have changed it.

    def _more(self) -> None:
        self.shell.open(MoreSettings(self.shell))
        self.dismiss()


class MoreSettings(_Settings):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "More settings", _RARE)
