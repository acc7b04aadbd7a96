"""A past hand, played again with every card face up."""

from collections.abc import Callable
from functools import partial

from familytable.controller.commands import Destination, Open
from familytable.controller.views import Connection
from familytable.ui.screens.table.base import FeltScreen
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button


class WatchScreen(FeltScreen):
    def __init__(
        self,
        shell: Shell,
        table: Connection,
        number: int,
        hands: int,
        pages: dict[Destination, Callable[[int], object]],
    ) -> None:
        """Each of `pages` is given the number of a hand."""
        super().__init__(shell, table)
        self.number, self._pages = number, pages
        links = [
            Button("Table talk", partial(pages[Destination.TALK], number), "link"),
            Button("‹ Hand before", partial(pages[Destination.HAND], number - 1), "link"),
            Button("Hand after ›", partial(pages[Destination.HAND], number + 1), "link"),
            Button("Back to the night", self.back, "link"),
        ]
        links[1].setEnabled(number > 0)
        links[2].setEnabled(number + 1 < hands)
        self.arrange(links, self.felt)
        table.subscribe(self.draw)

    def open_page(self, command: Open) -> None:
        self._pages[command.to](command.number)

    def back(self) -> None:
        self._pages[Destination.NIGHT](self.number)
