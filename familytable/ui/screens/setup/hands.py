"""Where secret cards are held."""

from familytable.ui.shell_api import Shell
from familytable.ui.widgets.controls import Choice


class HandsChoice(Choice[str]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(
            "Hold cards by", {"laptop": "Passing the laptop", "phones": "Phones"}, "laptop"
        )
        self._phones = shell.phones
        self.buttons["laptop"].action = self._phones.turn_off
        self.buttons["phones"].action = self._phones.show

    def follow_phones(self) -> None:
        """They can be turned on and off in their own dialog too."""
        self.value = "phones" if self._phones.on else "laptop"
