"""Where secret cards are held."""

from functools import partial

from familytable.settings import remember_lay_out, remember_real_deck
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.controls import Choice

_WAYS = {
    "laptop": "Laptop",
    "face up": "Face up",
    "deck": "Real deck",
    "phones": "Phones",  # Last, or the arrow keys would turn them on in passing.
}
_FACE_UP = "Once the play starts, every hand lies face up, and the laptop stays in the middle."


class HandsChoice(Choice[str]):
    def __init__(self, shell: Shell, game: str, real_deck: bool, face_up: bool) -> None:
        self._game = game
        offered = {"deck": real_deck, "face up": face_up}
        ways = {way: words for way, words in _WAYS.items() if offered.get(way, True)}
        super().__init__("Play with", ways, "laptop")
        if face_up:
            self.buttons["face up"].setToolTip(_FACE_UP)
        self._shell, self._phones = shell, shell.phones
        self.value = (
            "deck" if real_deck and game in shell.settings.real_decks else self._on_the_laptop
        )
        for way, button in self.buttons.items():
            button.action = partial(self._choose, way)

    def follow_phones(self) -> None:
        """They can be turned on and off in their own dialog too."""
        if self.value != "deck":
            self.value = "phones" if self._phones.on else self._on_the_laptop

    @property
    def _on_the_laptop(self) -> str:
        wanted = self._game in self._shell.settings.lay_out
        return "face up" if wanted and "face up" in self.buttons else "laptop"

    def _choose(self, way: str) -> None:
        if "deck" in self.buttons:
            remember_real_deck(self._shell, self._game, way == "deck")
        if "face up" in self.buttons:
            remember_lay_out(self._shell, self._game, way == "face up")
        if way == "phones":
            self._phones.show()
        else:
            self._phones.turn_off()
