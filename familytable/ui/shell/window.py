"""The one window: a screen, and any dialogs that are open over it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from familytable.engine.refusal import Refusal
from familytable.settings import PRINT_SIZES, Settings, print_size
from familytable.store import settings
from familytable.store.database import Database
from familytable.ui.drawing import theme
from familytable.ui.screens.home import Home
from familytable.ui.shell import dates, memory
from familytable.ui.shell.router import Router
from familytable.ui.shell_api import Layer, Phones
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.guard import Guard, watch_input
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.scrolling import reveal
from familytable.words import formats

if TYPE_CHECKING:
    from familytable.ui.drawing.sprites import Faces
    from familytable.ui.shell.announcer import Announcer
    from familytable.ui.sound import Sound

PAINTED = 50  # Milliseconds after it is shown, for what its first frame need not wait for.
_FRAME = QSize(16, 40)  # Room for borders and a title bar, which are unknown until it is shown.


class Window(QWidget):
    def __init__(self, db: Database) -> None:
        super().__init__()
        self.db, self._chosen = db, settings.load(db)
        formats.write_moment = dates.write_moment
        self.dialogs: list[Layer] = []
        self._greeted: Layer | None = None
        self.setWindowTitle("Family Table")
        self.setMinimumSize(QSize(1024, 600).boundedTo(self._room()))
        self.resize(1366, 768)
        self.restoreGeometry(QByteArray.fromBase64(self.settings.window.encode()))
        self.restyle()
        self.nav = Router(self, db)
        self.page: Layer = Home(self, db)
        self._show(self.page)  # Unguarded, as there was nothing before it to click twice.
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_the_focus)
        key = QKeySequence.StandardKey
        self._shortcut(key.FullScreen, "F11", self.toggle_full_screen)
        self._shortcut(key.Quit, "Ctrl+Q", self.close)
        self._shortcut(key.Undo, "Ctrl+Z", self._in_front(lambda: self.page.undo()))
        self._shortcut(key.HelpContents, "F1", self._in_front(lambda: self.page.show_rules()))
        self._shortcut(key.ZoomIn, "Ctrl+=", lambda: self._step_the_print(1))
        self._shortcut(key.ZoomOut, "Ctrl+-", lambda: self._step_the_print(-1))
        self._shortcut(key.Preferences, "Ctrl+,", self._in_front(self.nav.settings))
        self._shortcut(key.UnknownKey, "Ctrl+J", self._in_front(lambda: self.phones.show()))

    @property
    def settings(self) -> Settings:
        """A screen reader says the calls itself, and the voice would talk over it."""
        silenced = self._chosen.voice and self.has_screen_reader
        return self._chosen._replace(voice=False) if silenced else self._chosen

    @cached_property
    def phones(self) -> Phones:
        from familytable.ui.phones.switch import PhoneSwitch

        return PhoneSwitch(self, self, self.db)

    @cached_property
    def sound(self) -> "Sound":
        from familytable.ui.sound import Sound

        return Sound(lambda: self.settings, self)

    @cached_property
    def announcer(self) -> "Announcer":
        from familytable.ui.shell.announcer import Announcer

        return Announcer(self, self)

    @property
    def faces(self) -> "Faces":
        from familytable.ui.drawing.sprites import Faces

        return Faces(self.settings.faces, self.settings.four_color)

    def go(self, page: Layer) -> None:
        old, self.page = self.page, page
        old.rest()
        for gone in (*self.dialogs, old):
            gone.hide()
            gone.deleteLater()
        self.dialogs.clear()
        old.destroyed.connect(lambda: QTimer.singleShot(0, memory.release))
        self._bring_forward(page)
        page.wake()
        self._greet(page)
        self.phones.follow_the_books()  # Any change to them leads to a new screen.

    @property
    def _front(self) -> Layer:
        return self.dialogs[-1] if self.dialogs else self.page

    @property
    def has_screen_reader(self) -> bool:
        from PySide6.QtGui import QAccessible

        if self._chosen.screen_reader != "auto" or not QAccessible.isActive():
            return self._chosen.screen_reader == "on"
        from familytable.ui.shell import screen_reader

        return screen_reader.is_running()

    def listener_needs(self) -> float:
        return self.announcer.needs if self.has_screen_reader else 0

    @property
    def has_dialog(self) -> bool:
        return bool(self.dialogs)

    def open(self, dialog: Layer) -> None:
        below = self._front
        self.dialogs.append(dialog)
        self.page.rest()
        below.setEnabled(False)  # Keeps the keyboard inside the dialog.
        below.setVisible(below is self.page)
        dialog.wake()
        self._bring_forward(dialog)
        self._greet(dialog)

    def close_dialog(self, dialog: Layer) -> None:
        if dialog not in self.dialogs:
            return
        self.dialogs.remove(dialog)
        dialog.hide()
        dialog.deleteLater()
        front = self._front
        self._bring_forward(front)
        front.wake()

    def tell(self, title: str, words: str) -> None:
        self.open(Dialog(self, title, column(label(words))))

    def show_changed_settings(self) -> None:
        self.restyle()
        self.page.wake()

    def remember(self, **changes: Any) -> None:
        """A setting that cannot be saved still holds tonight, and is not worth a stop."""
        old, self._chosen = self._chosen, self._chosen._replace(**changes)
        with suppress(Refusal):
            settings.save(self.db, old, self._chosen)

    def announce(self, words: str) -> None:
        if words and self.has_screen_reader:
            self.announcer.announce(words)

    def _greet(self, layer: Layer) -> None:
        if self.has_screen_reader and self.isVisible() and layer is not self._greeted:
            self._greeted = layer
            self.announce(layer.greeting())

    def can_read_aloud(self) -> bool:
        return self.has_screen_reader or (self.settings.voice and self.sound.has_voice)

    def read_aloud(self, words: str) -> None:
        """On request only: through the screen reader if there is one, or else the voice."""
        if self.has_screen_reader:
            self.announcer.announce(words, at_once=True)
        else:
            self.sound.say(words)

    def restyle(self) -> None:
        # In eighths, so that dragging the window's edge does not restyle at every pixel.
        zoom = int(theme.zoom_for(self.width(), self.height()) * 8) / 8
        large, now = self.settings.large_print / 100, theme.Scale
        text = 1.2 if self.settings.larger_text and large == 1 else 1.0
        scale = (max(0.5, zoom) * large, text, large)
        if scale != (now.zoom, now.text, now.print) or not self.styleSheet():
            now.zoom, now.text, now.print = scale
            self.setStyleSheet(theme.style_sheet())
            for layer in self.findChildren(Layer):
                layer.fit_the_print()

    def _follow_the_focus(self, _: QWidget | None, focus: QWidget | None) -> None:
        if focus and QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            reveal(focus)

    def _step_the_print(self, way: int) -> None:
        sizes = list(PRINT_SIZES)
        size = min(max(sizes.index(print_size(self.settings)) + way, 0), len(sizes) - 1)
        self.remember(**PRINT_SIZES[sizes[size]])
        self.show_changed_settings()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def show_to_fit(self) -> None:
        """Maximized, where the window and its frame would hang over the screen's edge."""
        fitting = self.size().boundedTo(self._room())
        if fitting != self.size() and not (self.isMaximized() or self.isFullScreen()):
            self.resize(fitting)
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def _room(self) -> QSize:
        return self.screen().availableSize() - _FRAME

    def _bring_forward(self, layer: Layer) -> None:
        Guard.raise_()
        self._show(layer)

    def _show(self, layer: Layer) -> None:
        if layer.parent() is None:
            layer.setParent(self)
        layer.setEnabled(True)
        layer.fit_the_print()
        layer.setGeometry(self.rect())
        layer.show()
        layer.setFocus()

    def _in_front(self, action: Callable[[], None]) -> Callable[[], None]:
        """For a key that belongs to the screen, and so waits while a dialog is open."""
        return lambda: None if self.dialogs or Guard.up() else action()

    def _shortcut(
        self, standard: QKeySequence.StandardKey, usual: str, action: Callable[[], object]
    ) -> None:
        shortcut = QShortcut(self)
        # Some platforms bind nothing to a standard key, and a key listed twice is ambiguous.
        keys = [*QKeySequence.keyBindings(standard), QKeySequence(usual)]
        shortcut.setKeys(list({key.toString(): key for key in keys}.values()))
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(action)

    def focusNextPrevChild(self, forward: bool) -> bool:
        order = self._front.tab_order()
        order = order if forward else order[::-1]
        after = order.index(now) + 1 if (now := self.focusWidget()) in order else 0
        if order:  # There is nothing while a screen is on its way out.
            order[after % len(order)].setFocus(Qt.FocusReason.TabFocusReason)
        return bool(order)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Not a shortcut, which Qt keeps from Orca, so that it would go on with what it was saying.
        if event.key() != Qt.Key.Key_F5:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.read_aloud(self._front.read_out())

    def showEvent(self, event: QShowEvent) -> None:
        watch_input(self)
        QTimer.singleShot(PAINTED, self, lambda: self._greet(self._front))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()
        for layer in (self.page, *self.dialogs):
            layer.setGeometry(self.rect())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.page.cover()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.page.rest()
        self.remember(window=bytes(self.saveGeometry().toBase64().data()).decode())
        super().closeEvent(event)
