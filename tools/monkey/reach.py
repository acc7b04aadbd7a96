"""Where the monkey has been, and what it has got done there."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from familytable.controller import commands as c
from familytable.controller.views import Phase, Viewer
from familytable.games import CATALOG
from familytable.night.entries import Played, Ruling
from familytable.night.night import Night
from familytable.store.books import corrections, evenings, payments
from familytable.store.database import Database
from familytable.ui.screens.alone import AloneScreen
from familytable.ui.screens.books import score
from familytable.ui.screens.books.tab import TabScreen
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell.window import Window
from familytable.ui.widgets.guard import Guard
from tools.monkey import phones

ALONE, BOOKS = "actions alone against computers", "actions in the books"
PLACES = [
    *(SOUND := "actions with sound on", GUARDED := "actions with double clicks guarded against"),
    PAINTED := "actions with the window painted",
    *(DIALOG := "actions in a dialog", TAB := "actions on the tab"),
    *(MOVING := "actions in mid-animation", LOOK := "actions in a private look"),
    *(PHONES := "actions with phones seated", PAD := "actions on the score pad"),
]
PHONE_MOVE = "moves made from a phone"
REAL_HAND = "hands of Tripoley scored from a real deck"
PAD_HAND = "hands of the app's games scored on the pad"
OWN_HAND = "hands of another game scored on the pad"
BANKED = "payments at the pad's bank"
SCORE_CORRECTED = "scores corrected at the table"
NIGHT_BEGUN = "nights begun at set-up"
PAID, FORGIVEN = "payments entered", "debts forgiven"
TAKEN_BACK = "payments taken back"
SHARED, WRITTEN_IN = "game boxes shared out", "nights written in"
NIGHT_CORRECTED, PAST_SCORE_CORRECTED = "nights corrected", "scores corrected in the books"
_WRITES = [
    (evenings, "start", NIGHT_BEGUN),
    (payments, "pay", PAID),
    (payments, "tick", "ticks on the tab"),
    (payments, "forgive", FORGIVEN),
    (payments, "take_back", TAKEN_BACK),
    (payments, "share_out", SHARED),
    (corrections, "write_in", WRITTEN_IN),
    (corrections, "correct", NIGHT_CORRECTED),
    (score, "rescore", PAST_SCORE_CORRECTED),
]


def hand_of(game: str) -> str:
    return f"hands of {CATALOG[game].title} played out"


def places(window: Window) -> Iterator[str]:
    page, party = window.page, phones.party_of(window)
    found = {
        SOUND: window.settings.sound,
        GUARDED: Guard.seconds,
        PAINTED: window.updatesEnabled(),
        DIALOG: window.dialogs,
        TAB: isinstance(page, TabScreen),
        BOOKS: ".books." in type(page).__module__ and not isinstance(page, TabScreen),
    }
    if isinstance(page, TableScreen) and not window.dialogs:
        found |= {
            f"actions at a table of {CATALOG[page.view.game].title}": True,
            MOVING: page.view.beat,
            LOOK: page.view.phase == Phase.LOOKING,
            PHONES: party and party.seats,
            PAD: page.view.sheet,
            ALONE: isinstance(page, AloneScreen),
        }
    return (place for place, there in found.items() if there)


def saved(before: Night, after: Night) -> Iterator[str]:
    """What one table has added to the disk."""
    game = after.game
    for entry in after.entries[len(before.entries) :]:
        if isinstance(entry, Ruling) and not (game.info.dealt or game.scoring):
            yield BANKED
        elif isinstance(entry, Played) and entry.scored is None:
            yield hand_of(game.key)
        elif isinstance(entry, Played):
            yield OWN_HAND if not game.info.dealt else PAD_HAND if game.scoring else REAL_HAND


def obeyed(sender: Viewer, command: c.Command) -> Iterator[str]:
    if isinstance(command, c.CorrectScore):
        yield SCORE_CORRECTED
    if isinstance(command, c.Play) and isinstance(sender, int):
        yield PHONE_MOVE


def watch_the_books(stack: ExitStack, reached: Callable[[str], object]) -> None:
    """Only a change that is kept counts: each is rehearsed first, to show what it would do."""

    def counted(write: Callable[..., object], what: str) -> Callable[..., object]:
        def call(db: Database, *details: Any) -> object:
            before, result = rows_written(db), write(db, *details)
            if rows_written(db) > before and not rehearsing:
                reached(what)
            return result

        return call

    @contextmanager
    def rehearsal(db: Database, real: Any = Database.rehearsal) -> Iterator[None]:
        rehearsing.append(db)
        try:
            with real(db):
                yield
        finally:
            rehearsing.pop()

    rehearsing: list[Database] = []
    stack.enter_context(patch.object(Database, "rehearsal", rehearsal))
    for module, name, what in _WRITES:
        stack.enter_context(patch.object(module, name, counted(getattr(module, name), what)))


def rows_written(db: Database) -> int:
    return int(db.run("SELECT total_changes()")[0][0])
