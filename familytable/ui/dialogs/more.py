"""What the table can decide together: last hands, a house rule, a ruling, a misdeal."""

from collections.abc import Callable
from functools import partial

from familytable.controller import commands as c
from familytable.engine.events import BOX, Place
from familytable.games import PRESENTERS
from familytable.night import entries as e
from familytable.ui.dialogs.children import ChildrenDialog
from familytable.ui.dialogs.last_hands import LastHandsDialog
from familytable.ui.dialogs.real_deck import RealDeckDialog
from familytable.ui.dialogs.table_dialog import Desk, TableDialog
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.controls import Field, Picker, Stepper
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.forms import RULES_WIDTH, HouseRules, asked
from familytable.ui.widgets.labels import label
from familytable.words import talk


class MoreDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        playing, shell = desk.tonight().in_hand, desk.shell
        between = "Only between hands." if playing else ""
        coins = desk.tonight().night.for_coins
        during = "" if playing else "Only during a hand."

        def opens(dialog: Callable[[Desk], Dialog]) -> Callable[[], None]:
            return lambda: shell.open(dialog(desk))

        things = [
            ("Last hands", opens(LastHandsDialog), "“Two more, then bed.”", between),
            ("House rules", opens(HouseRulesDialog), "Change one from the next hand on.", between),
            ("A ruling", opens(RulingDialog), "Put something right: move coins, and say why.", ""),
            (
                "Misdeal",
                opens(MisdealDialog),
                "Give this hand's coins back, and deal again."
                if coins
                else "Deal this hand again.",
                during,
            ),
            ("Phones", shell.phones.show, "Hold your cards on your phone (Ctrl+J).", ""),
            ("Settings", shell.nav.settings, "Speed, text, cards, open hands.", ""),
        ]
        night = desk.tonight().night
        if not coins:
            things = [thing for thing in things if thing[0] != "A ruling"]
        if night.points:
            things.insert(1, ("Give up", opens(GiveUpDialog), "End this game unwon.", between))
        if PRESENTERS[night.game.key].for_children:
            names = [night.names[seat] for seat in night.seated if seat not in night.computers]
            children = opens(lambda _: ChildrenDialog(shell, names))
            things.insert(-1, ("Children", children, "Who pushes coins in one by one.", ""))
        if night.game.info.has_real_deck and night.game.info.dealt:
            deck = ("A real deck", opens(RealDeckDialog), "Deal your own cards.", between)
            things.insert(-2, deck)
        rows = []
        for words, action, about, hindrance in things:
            button = Button(words, partial(self._go_on, action), "wide")
            button.setEnabled(not hindrance)
            rows.append(row(button, label(f"{about} {hindrance}"), gap=16))
            rows[-1].setStretch(1, 1)
        super().__init__(shell, "At the table", column(*rows), width=660)

    def _go_on(self, action: Callable[[], None]) -> None:
        action()
        self.dismiss()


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
