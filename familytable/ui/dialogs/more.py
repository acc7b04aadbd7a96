"""What the table can decide together: a house rule, a ruling, a misdeal."""

from collections.abc import Callable
from functools import partial

from familytable.controller import commands as c
from familytable.engine.events import BOX, Place
from familytable.games import PRESENTERS
from familytable.night import entries as e
from familytable.ui.dialogs.children import ChildrenDialog
from familytable.ui.dialogs.menu import Item, Menu
from familytable.ui.dialogs.real_deck import RealDeckDialog
from familytable.ui.dialogs.table_dialog import Desk, TableDialog
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.controls import Field, Picker, Stepper
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.forms import RULES_WIDTH, HouseRules, asked
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words import talk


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


class HouseRulesDialog(TableDialog):
    def __init__(self, desk: Desk) -> None:
        self._night = desk.tonight().night
        self.rules = HouseRules(self._night.game, self._night.rules)
        super().__init__(
            desk, "House rules", column(self.rules), "Play by these", width=RULES_WIDTH
        )

    def change(self) -> c.Change:
        changed = self.rules.changed_from(self._night.rules)
        return c.Enter(tuple(e.ChangeRule(key, value) for key, value in changed.items()))


class GiveUpDialog(TableDialog):
    def __init__(self, desk: Desk) -> None:
        words = label("Nobody wins it. The next hand begins a new game, and the seats may change.")
        super().__init__(desk, "Give up this game?", column(words), "Give it up")

    def change(self) -> c.Change:
        return c.Enter((e.GiveUp(),))


class RulingDialog(TableDialog):
    def __init__(self, desk: Desk) -> None:
        tonight = desk.tonight()
        night, coins = tonight.night, tonight.coins
        order: list[Place] = [*night.seated, *night.game.piles, BOX]
        places = {place: f"{talk.place_name(night, place)} ({coins[place]:,})" for place in order}
        self.source = Picker("From", places)
        self.target = Picker("To", places, order[1])
        self.count = Stepper("Coins to move", 1, e.MOST_COINS, 1, cents=night.stakes.cents)
        self.reason = Field("The reason", "", "Such as: Dad forgot his ante")
        body = column(
            row(asked("From", self.source), asked("To", self.target), gap=12),
            asked("How many coins", self.count),
            asked("Why? It goes in the table talk.", self.reason),
        )
        super().__init__(desk, "A ruling", body, "Move the coins")

    def change(self) -> c.Change:
        ends = (self.source.value, self.target.value)
        return c.Enter((e.Ruling(*ends, self.count.value, self.reason.text()),))


class MisdealDialog(TableDialog):
    def __init__(self, desk: Desk) -> None:
        self.reason = Field("The reason", "", "What went wrong? You need not say.")
        back = "Every coin of this hand goes back, and it is dealt again."
        if not desk.tonight().night.for_coins:
            back = "This hand does not count, and it is dealt again."
        words = label(back + desk.tonight().rulings)
        body = column(words, asked("Why? It goes in the table talk.", self.reason))
        super().__init__(desk, "Misdeal", body, "Call a misdeal")

    def change(self) -> c.Change:
        return c.CallMisdeal(self.reason.text())
