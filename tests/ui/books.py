"""Uses the books' screens as people do."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QTableView

from familytable.ui.dialogs.working import WorkingDialog
from familytable.ui.screens.books.screen import BooksScreen
from tools.driver import settle


def open_books(family):
    family.window.go(BooksScreen(family.window, family.db))
    settle()


def view(family):
    return family.window.page.tab_panel.view


def rows(family):
    [listing] = family.controls(QTableView)
    model, lines = listing.model(), []
    for row in range(model.rowCount()):
        first, *rest = (model.index(row, n).data() for n in range(model.columnCount()))
        headings = (model.headerData(n + 1, Qt.Orientation.Horizontal) for n in range(len(rest)))
        figures = (f"{head}: {cell}" for head, cell in zip(headings, rest, strict=True) if cell)
        lines.append(", ".join([first, *figures]))
    return lines


def pick(family, row):
    [listing] = family.controls(QTableView)
    middle = listing.visualRect(listing.model().index(row, 0)).center()
    family.qtbot.mouseClick(listing.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    settle()


def work(family, *names):
    """Click each, and wait for whatever it sets going."""
    for name in names:
        family.click(name)
        family.qtbot.waitUntil(lambda: not isinstance(family.front, WorkingDialog), timeout=60_000)


def choose(family, name, words):
    family.find(name, QComboBox).setCurrentText(words)
    settle()
