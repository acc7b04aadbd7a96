"""Changing between a real deck and the laptop's own."""

from familytable.controller import commands as c
from familytable.ui.dialogs.table_dialog import Desk, TableDialog
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.labels import label

_ABOUT = (
    "With a real deck you shuffle, deal and hold your own cards. You tap what happened, and the"
    " laptop keeps the score. You can change back between any two hands."
)


class RealDeckDialog(TableDialog):
    def __init__(self, desk: Desk) -> None:
        self._real = desk.tonight().night.game.key not in desk.shell.settings.real_decks
        words = "Use a real deck" if self._real else "Let the laptop deal"
        super().__init__(desk, "A real deck", column(label(_ABOUT)), words)

    def change(self) -> c.Change:
        return c.UseRealDeck(self._real)
