"""What the table can decide together: a house rule, a ruling, a misdeal."""

from familytable.controller import commands as c
from familytable.engine.events import BOX, Place
from familytable.night import entries as e
from familytable.ui.dialogs.table_dialog import Desk, TableDialog
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.controls import Field, Picker, Stepper
from familytable.ui.widgets.forms import asked
from familytable.ui.widgets.house_rules import RULES_WIDTH, HouseRules
from familytable.ui.widgets.labels import label
from familytable.words import talk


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
