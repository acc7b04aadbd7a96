"""A screen with the felt on it. LiveHand a hand and watching one again both start from this."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from familytable.engine.events import Event, Place
from familytable.engine.hand import Hand
from familytable.engine.table import seen
from familytable.ui.scene.animator import Animator
from familytable.ui.scene.felt import Felt
from familytable.ui.scene.hotspots import Hotspots
from familytable.ui.scene.stage import Stage
from familytable.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window

_IN_A_LINE = 64  # Letters.


class FeltScreen(Screen):
    def __init__(self, window: "Window", stage: Stage) -> None:
        super().__init__(window)
        self.felt = Felt(stage, window.faces)
        self.animator = Animator(window, self.felt)
        self.hotspots = Hotspots(self.felt, self.pressed)
        self.viewers: Collection[Place] = ()
        self.clock = QTimer(self, singleShot=True)  # Runs only while the table moves by itself.

    @property
    def stage(self) -> Stage:
        return self.felt.stage

    def say(self, said: str, coming: str) -> None:
        """Several payments at once are too long for one line, so they take the free one too."""
        if not coming and (cut := said.rfind(". ", 0, _IN_A_LINE) + 1) and len(said) > _IN_A_LINE:
            said, coming = said[:cut], said[cut + 1 :]
        self.said.setText(said)
        self.coming.setText(coming)

    def redraw(self) -> None:
        """While things are moving, only the pieces, and a few in each frame."""
        self.felt.redraw_pieces(gradually=True) if self.animator.busy else self.felt.refresh()
        self.hotspots.update()

    def pressed(self, place: Place) -> None:
        """A seat or a tray was clicked."""

    def seen(self, hand: Hand, start: int = 0) -> list[Event]:
        """The only way by which a hand reaches the scene."""
        return [seen(event, self.viewers) for event in hand.events[start:]]

    def rest(self) -> None:
        self.clock.stop()
        self.animator.hurry()
