"""Where secret cards are held."""

from functools import partial

from familytable.ui.shell_api import Shell
from familytable.ui.widgets.controls import Choice

_WAYS = {"laptop": "This laptop", "phones": "Phones", "deck": "A real deck"}


class HandsChoice(Choice[str]):
    def __init__(self, shell: Shell, real_deck: bool) -> None:
        ways = {way: words for way, words in _WAYS.items() if real_deck or way != "deck"}
        chosen = "deck" if real_deck and shell.settings.real_deck else "laptop"
        super().__init__("Play with", ways, chosen)
        self._shell, self._phones = shell, shell.phones
        for way, button in self.buttons.items():
            button.action = partial(self._choose, way)

    def follow_phones(self) -> None:
        """They can be turned on and off in their own dialog too."""
        if self.value != "deck":
            self.value = "phones" if self._phones.on else "laptop"

    def _choose(self, way: str) -> None:
        if "deck" in self.buttons:
            self._shell.remember(real_deck=way == "deck")
        if way == "phones":
            self._phones.show()
        else:
            self._phones.turn_off()
