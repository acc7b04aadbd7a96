"""The end of a night: what everyone takes home, who pays whom, and the night's story."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from familytable.kit.voice import TAKE_HOME
from familytable.night import settle
from familytable.night.night import Night
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.drawing import paint, portraits, sprites, theme
from familytable.ui.scene.pieces import Area
from familytable.ui.shell_api import Shell
from familytable.ui.widgets import results
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import centered, column, frame, row
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.heaps import heaps
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.large_print import limit_height, take_any_room
from familytable.ui.widgets.scaling import keep_scaled
from familytable.ui.widgets.screen import ButtonSpec, Cloth, Screen
from familytable.ui.widgets.scrolling import Scroll, panel
from familytable.words import talk
from familytable.words.bidi import isolate
from familytable.words.formats import counted

_LINES_IN_A_PANEL = 8  # Of players and payments together, in the smallest window.
_ROOM_FOR_FACES = 290
_ROOM_FOR_THREE_COLUMNS = 1300


class Summary(Screen):
    def __init__(self, shell: Shell, night: Night) -> None:
        super().__init__(shell)
        self._night, self._owed = night, results.payments(night)
        self._apart = bool(self._owed) and len(night.names) + len(self._owed) > _LINES_IN_A_PANEL
        told = column(Winners(night), Scroll(results.story(night)), gap=4)
        told.setStretch(0, 1)
        told.setStretch(1, 0)
        self._told = frame(told)
        self._story_link = Button("The night's story", self._tell_story, "link")
        talk_link = Button("Table talk", lambda: shell.open(TalkDialog(self.shell, night)), "link")
        keepsake = Button("Keepsake", lambda: shell.nav.keepsake(night), "link")
        self._treat = night.stakes.terms == "treat"
        middle = heaps(night) if self._treat else self._panels()
        self.arrange(
            [self._story_link, talk_link, keepsake],
            Cloth(centered(middle, 1400 if self._apart else 1140, 580)),
        )
        hands = counted(len(night.finished_hands), "hand")
        stakes = [isolate(str(night.stakes))] if night.for_coins else []
        self.heading.setText("  ·  ".join([night.game.known_as, hands, *stakes]))
        top = _winners(night)
        nobody = "No game was finished." if night.game.scoring else "Nobody came out ahead."
        self.said.setText(f"The night goes to {top}!" if top else nobody)
        self.coming.setText(next(iter(results.notes(night)), "It is all in the family's books."))
        if self._treat:
            self.said.setText("Look what everyone takes home!")
            self.coming.setText(" ".join(results.notes(night)))
            shell.sound.speak([TAKE_HOME])
        books = ButtonSpec("See it in the books", lambda: shell.nav.past_night(night.opening.id))
        tab = [ButtonSpec("See the tab", shell.nav.tab)] if night.on_the_tab else []
        self.offer(ButtonSpec("Good night", shell.nav.home), [*tab, books])

    def _panels(self) -> QLayout:
        night, owed, panels = self._night, self._owed, row(gap=12)
        lines = len(night.names) if self._apart else len(night.names) + len(owed)
        face = min(38, _ROOM_FOR_FACES // lines)
        ended = column(results.figures(night, face), *map(label, results.notes(night)[1:]), gap=2)
        ended.setStretch(0, len(night.names) + 1)
        panels.addLayout(_in_the_middle(panel("How it ended", ended), lines), 50)
        title, say = f"Who pays whom: {counted(len(owed), 'payment')}", results.pays
        if night.on_the_tab:
            title, say = "Put on the tab", results.on_the_tab
        paid = results.payment_list(owed, say)
        if self._apart:
            panels.addLayout(_in_the_middle(panel(title, paid), lines), 37)
        elif owed:
            ended.addWidget(label(title, "section"))
            ended.addLayout(paid, len(owed))
        panels.addWidget(self._told, 40)
        return panels

    def _tell_story(self) -> None:
        self.shell.open(Dialog(self.shell, "The night's story", results.story(self._night)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The money comes first. Where it takes two panels, the story may have to wait."""
        wide = self.width() >= theme.px(_ROOM_FOR_THREE_COLUMNS * theme.Scale.text)
        room = (wide or not self._apart) and not self._treat
        self._told.setVisible(room)
        self._story_link.setVisible(not room and bool(talk.story(self._night)))


def _in_the_middle(sheet: QWidget, lines: int) -> QLayout:
    """It grows to give its lines some air, and no further."""
    keep_scaled(sheet, limit_height, 150 + 48 * lines)
    middle = column(None, sheet, None, gap=0)
    middle.setStretch(1, 1000)
    return middle


def _winners(night: Night) -> str:
    return talk.listed(isolate(night.names[seat]) for seat in settle.ahead(night))


class Winners(QWidget):
    """Whoever the night goes to, behind their winnings."""

    def __init__(self, night: Night) -> None:
        super().__init__()
        self._night = night
        take_any_room(self, 300, 170, down=QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(130))

    def paintEvent(self, event: QPaintEvent) -> None:
        night, seats = self._night, settle.ahead(self._night)
        room = Area(0, 0, self.width(), self.height()).fitted(self.width(), theme.px(300))
        top, words = room.stack(room.height * 0.78)
        face = top.height * 0.72
        step = min(face * 0.8, (room.width - face) / max(1, len(seats)))
        with QPainter(self) as painter:
            paint.smooth(painter)
            for place, seat in enumerate(seats):
                x, person = (
                    room.center.x() + (place - (len(seats) - 1) / 2) * step,
                    night.people[seat],
                )
                rect = paint.around(QPointF(x, top.y + face * 0.56), face)
                paint.shadow(painter, rect, face / 2, 8)
                paint.pill(painter, paint.grown(rect, face * 0.04), theme.GOLD)
                portraits.draw(painter, rect, person.picture, person.color)
            for side in (-1, 1) if night.for_coins else ():
                foot = QPointF(room.center.x() + side * face * 0.42, top.bottom - face * 0.24)
                bed, ratio = paint.around(foot, face, face * 0.44), self.devicePixelRatio()
                sprites.draw_heap(painter, bed, night.stakes.coin, 19 + side, face // 4.4, ratio)
            up = night.stakes.up_or_down(night.accounts[seats[0]].net) if seats else ""
            if seats and (games := night.accounts[seats[0]].games_won):
                up = f"{counted(games, 'game')} won"
            title = f"{_winners(night)}, {up}" if seats else "Good night!"
            paint.text(painter, words.rect, title, words.height * 0.6, serif=True, least=0.5)
