"""The window for books that cannot be opened: what is wrong, and the way out."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from familytable.engine.refusal import Refusal
from familytable.store.backup import repair
from familytable.store.database import Damaged, Newer, data_folder
from familytable.ui.drawing import theme
from familytable.ui.shell.window import Window
from familytable.ui.widgets.containers import column, frame, label, row
from familytable.ui.widgets.dialog import sentence
from familytable.ui.widgets.screen import Cloth, Offer, Screen
from familytable.words.formats import dated


class Notice(Screen):
    def __init__(self, window: Window, title: str, lines: list[str], *offers: Offer) -> None:
        super().__init__(window)
        words = column(label(title, "title"), *map(label, lines), gap=14, margin=24)
        panel = frame(words, "panel")
        panel.setFixedWidth(theme.px(720))
        self.arrange([], Cloth(row(None, column(None, panel, None), None)))
        self.heading.setText("Family Table")
        self.offer(offers[0], offers[1:])
        self.setAccessibleDescription(" ".join([f"{title}.", *lines]))

    def wake(self) -> None:
        self.shell.announce(self.accessibleDescription())


class Recovery:
    """Leads from a refusal to `again`, which opens the books afresh, or to closing the window."""

    def __init__(self, window: Window, again: Callable[[], object]) -> None:
        self._window, self._again = window, again
        self._quit = Offer("Quit", window.close)

    def tell(self, trouble: Refusal) -> None:
        what = sentence(trouble)
        if isinstance(trouble, Newer):
            self._show("These books are newer", [what, "Nothing has been changed."], self._quit)
        elif isinstance(trouble, Damaged):
            self._working(partial(self._offer_mending, what))
        else:
            remedy = "Nothing is lost. Make some room, or let the folder be written to."
            retry = Offer("Try again", self._again)
            self._show("Family Table cannot save", [what, remedy], retry, self._quit)

    def _offer_mending(self, what: str) -> None:
        rest = "There is no good automatic backup. If you have one, bring it in from the books."
        if good := repair.good_backup(data_folder()):
            made = datetime.fromtimestamp(good.stat().st_mtime)
            rest = f"The rest will come from the backup of {dated(str(made))}, at {made:%H:%M}."
        plan = "Mending keeps every night that can still be read, and sets the damaged file aside."
        mend = Offer("Mend the books", partial(self._working, partial(self._mend, good)))
        self._show("The books are damaged", [what, plan, rest], mend, self._quit)

    def _mend(self, good: Path | None) -> None:
        said = repair.mend(data_folder(), good)
        self._show("The books are mended", said, Offer("Carry on", self._again))

    def _working(self, work: Callable[[], None]) -> None:
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            work()
        except Refusal as refusal:
            lines = [sentence(refusal), "The books are damaged, and are just as they were."]
            retry = Offer("Try again", self._again)
            self._show("The books cannot be mended yet", lines, retry, self._quit)
        finally:
            QApplication.restoreOverrideCursor()

    def _show(self, title: str, lines: list[str], *offers: Offer) -> None:
        self._window.go(Notice(self._window, title, lines, *offers))
