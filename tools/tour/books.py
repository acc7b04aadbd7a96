"""The tab, the pockets and the dialogs of the books."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from familytable.books import boxes, tab
from familytable.books.report import Question as Doubt
from familytable.books.report import Stage
from familytable.night.stakes import Stakes
from familytable.night.written import Purse, write_in
from familytable.store import nights
from familytable.store.books import corrections, payments
from familytable.store.books.reading import read_books
from familytable.ui.screens.books import asking, game_boxes, payment, questions, screen, statement
from familytable.ui.screens.books.write_in import WriteIn
from familytable.ui.shell.window import Window
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words.books import telling
from tools.driver import settle
from tools.tour.stops import Stops, in_dialog


def the_tab(window: Window, names: Sequence[str]) -> Stops:
    """A night with no laptop goes on the tab, and into a keepsake."""
    purses = [Purse(name, 200, 130 + 19 * seat) for seat, name in enumerate(names)]
    night = write_in("tripoley", date(1998, 7, 4), Stakes("nickel", "keeps"), purses, paid=False)
    corrections.write_in(window.db, night)
    db = window.db
    payments.tick(db, tab.due(read_books(db))[:1])
    books, back = read_books(db), ButtonSpec("Back to the books", print)
    first, box = tab.due(books)[0], boxes.read(books)[night.stakes]
    stops: dict[str, Callable[[], object]] = {
        "write-in": lambda: window.go(WriteIn(window, window.db, print, print, night)),
        "written": lambda: window.nav.past_night(night.opening.id),
        "home-tab": window.nav.home,
        "books-tab": window.nav.books,
        "pockets": lambda: window.go(
            screen.BooksScreen(window, db, screen.Bookmark(screen.Tab.POCKETS))
        ),
        "statement": lambda: window.go(
            statement.StatementScreen(window, books, first.payer, print, back)
        ),
        "tab": window.nav.tab,
    }
    for name, go in stops.items():
        go()
        settle()
        yield name
    window.nav.keepsake(night)
    yield from in_dialog(window, "keepsake")
    delete = partial(nights.set_deleted, db, night.opening.id, True)
    asking.ask_first(
        window, db, asking.Change("Delete this night?", "", "Delete it", delete), print
    )
    yield from in_dialog(window, "tab-change")
    told = {str(ours): telling(ours, night, night.names, False) for ours in (True, False)}
    doubt = Doubt("", Stage.NIGHTS, "Which stands?", told, "True")
    dialogs: dict[str, Callable[[], Dialog]] = {
        "payment": lambda: payment.PaymentDialog(window, db, books, first, print),
        "game-box": lambda: game_boxes.BoxesDialog(window, db, print),
        "sharing": lambda: game_boxes.ShareDialog(window, db, books, box, print),
        "question": lambda: questions.QuestionsDialog(window, [doubt], print),
    }
    for name, dialog in dialogs.items():
        window.open(dialog())
        yield from in_dialog(window, name)
