"""Where the window is, for the shares that a run prints."""

from collections.abc import Iterator

from familytable.controller.views import Phase
from familytable.night.night import Night
from familytable.ui.screens.books.tab import TabScreen
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell.window import Window
from familytable.ui.widgets.guard import Guard
from tools.monkey import phones, rounds


def places(window: Window, night: Night | None) -> Iterator[str]:
    page, party = window.page, phones.party_of(window)
    found = {
        "with sound on": window.settings.sound,
        "with the guard against double clicks on": Guard.seconds,
        "in a dialog": window.dialogs,
        "on the tab": isinstance(page, TabScreen),
        "in the books": ".books." in type(page).__module__ and not isinstance(page, TabScreen),
    }
    if night and isinstance(page, TableScreen) and not window.dialogs:
        found |= {
            "at a table": True,
            "in mid-animation": page.view.beat,
            "in a private look": page.view.phase == Phase.LOOKING,
            "with a real deck": page.view.real_deck,
            "on the score pad": page.view.sheet,
            "with phones seated": party and party.seats,
            "on another board": night.opening.board,
            "at one of the other games": night.game.key in rounds.MORE_GAMES,
        }
    return (place for place, there in found.items() if there)
