"""What *More* offers at the table."""

from collections.abc import Callable
from functools import partial

from familytable.games import PRESENTERS
from familytable.ui.dialogs.children import ChildrenDialog
from familytable.ui.dialogs.decisions import (
    GiveUpDialog,
    HouseRulesDialog,
    MisdealDialog,
    RulingDialog,
)
from familytable.ui.dialogs.menu import Item, Menu
from familytable.ui.dialogs.real_deck import RealDeckDialog
from familytable.ui.dialogs.table_dialog import Desk
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.screen import ButtonSpec


class MoreDialog(Menu):
    def __init__(self, desk: Desk) -> None:
        shell, tonight = desk.shell, desk.tonight()
        night, between = tonight.night, "Only between hands." if tonight.in_hand else ""
        names = [night.names[seat] for seat in night.seated if seat not in night.computers]

        def opens(dialog: Callable[[Desk], Dialog]) -> Callable[[], None]:
            return lambda: shell.open(dialog(desk))

        children = opens(lambda _: ChildrenDialog(shell, names))
        wanted: dict[Item, object] = {
            **dict.fromkeys(to_read(desk), True),
            Item("A ruling", opens(RulingDialog), "Move coins, and say why."): night.for_coins,
            Item("Misdeal", opens(MisdealDialog), "Deal this hand again."): tonight.in_hand,
            Item("Give up", opens(GiveUpDialog), "End this game unwon.", between): night.points,
            Item(
                "House rules", opens(HouseRulesDialog), "Change one.", between
            ): night.game.meaningful(night.rules),
            Item("Phones", shell.phones.show, "Hold your cards on them."): True,
            Item("A real deck", opens(RealDeckDialog), "Deal your own cards.", between): (
                night.game.info.has_real_deck and night.game.info.dealt
            ),
            Item("Children", children, "Who is too small to read."): (
                PRESENTERS[night.game.key].for_children
            ),
            Item("Settings", shell.nav.settings, "Speed, text and sound."): True,
        }
        super().__init__(shell, [*filter(wanted.get, wanted)], [ButtonSpec("Home", shell.nav.home)])


def to_read(desk: Desk) -> list[Item]:
    shell, tonight = desk.shell, desk.tonight()
    rules = partial(shell.nav.rules, tonight.night.game, tonight.night.rules)
    return [
        Item("Rules", rules, "How this game goes."),
        Item(
            "Table talk", lambda: shell.open(TalkDialog(shell, tonight)), "All that has happened."
        ),
    ]
