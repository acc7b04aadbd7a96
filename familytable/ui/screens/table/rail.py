"""What sits on the rail round the felt: the links, the mute button and a first hand's tips."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from familytable.night.entries import Leave
from familytable.night.setup import staying
from familytable.ui.dialogs.finish import finish_dialog
from familytable.ui.dialogs.menu import Item, Menu
from familytable.ui.dialogs.more import MoreDialog, to_read
from familytable.ui.dialogs.players import PlayersDialog
from familytable.ui.dialogs.standings import StandingsDialog
from familytable.ui.dialogs.table_dialog import Desk
from familytable.ui.drawing import paint, theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import frame, row
from familytable.ui.widgets.labels import Line
from familytable.ui.widgets.screen import TIP

Action = Callable[[], object]
Actions = dict[str, Action]


def links(desk: Desk) -> list[QWidget]:
    shell = desk.shell
    actions: Actions = {
        "Players": lambda: shell.open(PlayersDialog(desk)),
        "More": lambda: shell.open(MoreDialog(desk)),
        "Finish": lambda: shell.open(finish_dialog(desk)),
    }
    return _links(shell, actions)


def links_alone(desk: Desk, own: Actions, start_afresh: Action) -> list[QWidget]:
    def more() -> None:
        items = [
            *to_read(desk),
            *(Item(words, action, "Play it another way.") for words, action in own.items()),
            Item("Settings", shell.nav.settings, "Speed, text and sound."),
            Item("Start afresh", start_afresh, "Another game, or other computers."),
        ]
        shell.open(Menu(shell, items, []))

    shell = desk.shell
    actions: Actions = {
        "Standings": lambda: shell.open(StandingsDialog(shell, desk.tonight())),
        "More": more,
        "Home": shell.nav.home,
    }
    return _links(shell, actions)


def something_else(desk: Desk) -> Button:
    def pick() -> None:
        tonight = desk.tonight()
        leaving = [wish.player for wish in tonight.wishes if isinstance(wish, Leave)]
        desk.shell.nav.more_games(staying(tonight.night, leaving))

    return Button("Play something else", pick, "link")


def _links(shell: Shell, actions: Actions) -> list[QWidget]:
    return [*(Button(words, action, "link") for words, action in actions.items()), Mute(shell)]


class Mute(Button):
    def __init__(self, shell: Shell) -> None:
        super().__init__(action=self._toggle, look="link")
        self._shell, self.guarded = shell, False
        self._name()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:  # The settings may have been open.
            self._name()
        super().changeEvent(event)

    def _toggle(self) -> None:
        self._shell.remember(sound=not self._shell.settings.sound)
        self._shell.sound.hush()
        self._name()
        self.update()

    def _name(self) -> None:
        self.named("Turn the sound off" if self._shell.settings.sound else "Turn the sound on")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            paint.smooth(painter).translate(QRectF(self.rect()).center())
            painter.scale(theme.Scale.zoom, theme.Scale.zoom)
            painter.setPen(QPen(QColor(theme.CREAM), 1.8))
            painter.setBrush(QColor(theme.CREAM))
            cone = [(-10, -3), (-6, -3), (-1, -8), (-1, 8), (-6, 3), (-10, 3)]
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in cone]))
            if self._shell.settings.sound:
                for reach in (10, 19):
                    painter.drawArc(paint.around(QPointF(1, 0), reach), -50 * 16, 100 * 16)
            else:
                painter.drawLine(4, -4, 12, 4)
                painter.drawLine(4, 4, 12, -4)


class Tips(QWidget):
    """Explains a family's first hand of a game as it goes. `skip` belongs in the top bar."""

    def __init__(self, skip: Callable[[], object]) -> None:
        super().__init__()
        self._line = Line(size=18, color=theme.INK)
        self.skip = Button("Skip the tips", skip, "link")
        card = row(self._line)
        card.setContentsMargins(12, 0, 10, 0)
        layout = row(frame(card, "tip"))
        layout.setContentsMargins(theme.px(12), 2, theme.px(12), 0)
        self.setLayout(layout)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(TIP))

    minimumSizeHint = sizeHint

    def hasHeightForWidth(self) -> bool:
        return theme.large_print()

    def say(self, tip: str, wanted: bool) -> None:
        """The last tip stays while there is no new one, so that the table keeps its size."""
        self.setVisible(wanted)
        if tip:
            self._line.setText(tip)
