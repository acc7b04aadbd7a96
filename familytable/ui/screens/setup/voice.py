"""The recorded voice, and the children who cannot read."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from familytable.kit.voice import SAMPLE
from familytable.ui.dialogs.children import TITLE, ChildrenDialog, children_among
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import row
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.forms import beside


class VoicePanel(QWidget):
    def __init__(self, shell: Shell, names: Callable[[], list[str]]) -> None:
        super().__init__()
        self._shell, self._names = shell, names
        self._voice = Choice("The calls", {False: "Written", True: "Spoken too"}, False)
        self._voice.buttons[False].action = lambda: shell.remember(voice=False)
        self._voice.buttons[True].action = self._speak
        self._children = Button()
        self.setLayout(beside("The calls", row(self._voice, self._children)))
        self.follow_settings()

    def follow_settings(self) -> None:
        shell = self._shell
        self._voice.value = shell.settings.voice and shell.settings.sound
        count = len(children_among(shell, self._names()))
        self._children.offer(
            f"{TITLE}: {count}" if count else TITLE,
            lambda: shell.open(ChildrenDialog(shell, self._names())),
        )

    def _speak(self) -> None:
        if not (self._shell.settings.voice and self._shell.settings.sound):
            self._shell.remember(voice=True, sound=True)
            self._shell.sound.speak(SAMPLE)
