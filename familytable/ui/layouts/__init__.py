"""Where a view's zones go on the felt. No rule is decided here, and no game is known."""

from familytable.controller.views import TableView
from familytable.ui.games import own_layout
from familytable.ui.layouts.ring import RingLayout
from familytable.ui.layouts.rows import RowsLayout
from familytable.ui.layouts.sheet import SheetLayout
from familytable.ui.scene.layout import Layout


def layout_for(view: TableView) -> type[Layout]:
    if view.sheet:
        return SheetLayout
    if view.layout:
        return own_layout(view)
    return RingLayout if view.fanned else RowsLayout
