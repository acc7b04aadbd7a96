"""The parts of the window that belong to one game. Shared code reaches them only through this.

A game that `has_layout` has `layout_for` in its folder's `layout`. One that `has_boards` has a
`Boards` as its folder's `boards.chooser`.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from PySide6.QtGui import QIcon

    from familytable.controller.views import TableView
    from familytable.engine.game import Game, Variant
    from familytable.engine.table import Rules
    from familytable.store.database import Database
    from familytable.ui.drawing.sprites import Faces
    from familytable.ui.scene.layout import Layout
    from familytable.ui.shell_api import Shell


class Boards(Protocol):
    def played_as(self, db: "Database", game: "Game", rules: "Rules") -> "Variant": ...
    def icon(self, game: "Game", faces: "Faces") -> "QIcon": ...
    def choose(
        self, shell: "Shell", db: "Database", now: "Variant", take: "Callable[[Variant], object]"
    ) -> None: ...


def own_layout(view: "TableView") -> "type[Layout]":
    module = import_module(f"{__name__}.{view.layout}.layout")
    return cast("type[Layout]", module.layout_for(view))


def boards_of(game: "Game") -> Boards:
    return cast(Boards, import_module(f"{__name__}.{game.key}.boards.chooser"))
