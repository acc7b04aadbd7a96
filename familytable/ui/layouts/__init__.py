"""Where each game puts things on the felt. No rule is decided here."""

from familytable.ui.layouts.grandmas import GrandmasLayout
from familytable.ui.layouts.tripoley import TripoleyLayout
from familytable.ui.scene.layout import Layout

LAYOUTS: dict[str, type[Layout]] = {"grandmas": GrandmasLayout, "tripoley": TripoleyLayout}
