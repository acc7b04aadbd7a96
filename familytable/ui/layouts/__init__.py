"""Where each game puts things on the felt. No rule is decided here."""

from familytable.controller.views import TableView
from familytable.ui.layouts.grandmas import GrandmasLayout
from familytable.ui.layouts.real_deck import RealDeckLayout
from familytable.ui.layouts.tripoley import TripoleyLayout
from familytable.ui.scene.layout import Layout

LAYOUTS: dict[str, type[Layout]] = {"grandmas": GrandmasLayout, "tripoley": TripoleyLayout}


def layout_for(view: TableView) -> type[Layout]:
    return RealDeckLayout if view.real_deck else LAYOUTS[view.game]
