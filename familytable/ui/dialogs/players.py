"""Comings and goings: sit out, join, leave, change seats, buy coins, let the computer play."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from familytable.controller import commands as c
from familytable.engine.events import Seat
from familytable.night import entries as e
from familytable.night.setup import computer_name
from familytable.night.stakes import money
from familytable.ui.dialogs.table_dialog import Desk, TableDialog
from familytable.ui.drawing import theme
from familytable.ui.widgets.avatar import Avatar
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Picker, Stepper
from familytable.ui.widgets.dialog import Dialog, confirm
from familytable.ui.widgets.forms import PLAYED_BY, asked
from familytable.ui.widgets.guard import Guard
from familytable.ui.widgets.labels import Line, label
from familytable.ui.widgets.name_field import NameField
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words import talk
from familytable.words.bidi import isolate

_IN_A_GAME = (
    "The same people play all of a game. Whoever tires can hand over to the computer."
    " To change seats sooner, give the game up, under More."
)


class PlayersDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        join = ButtonSpec("Someone joins", lambda: desk.shell.open(JoinDialog(desk)))
        super().__init__(desk.shell, "Players", others=[join], width=940)

    def wake(self) -> None:
        self._tonight = self._desk.tonight()
        self.night = night = self._tonight.night
        note = "Between hands you can sit out, join, leave, change seats or buy coins."
        rows = [label(f"A hand is being played. {note}", "quiet")] if self._tonight.in_hand else []
        if night.points and not rows:
            rows = [label(_IN_A_GAME, "quiet")]
        self.body.fill(column(*rows, *map(self._player, night.seated), gap=4))
        self.others[0].setEnabled(
            not self._tonight.in_hand and len(night.seated) < night.game.seats[-1]
        )

    def _player(self, seat: Seat) -> QWidget:
        night, person = self.night, self.night.people[seat]
        away = seat in night.away
        sit = e.SitIn(seat) if away else e.SitOut(seat)
        actions: dict[str, Callable[[], object]] = {
            "Sit back down" if away else "Sit out": partial(self._enter, sit),
            "More coins": lambda: self.shell.open(BuyDialog(self._desk, seat)),
            "Leave": partial(self._leave, seat),
            "↑": partial(self._move_up, seat),
        }
        if not night.for_coins:
            del actions["More coins"]
        buttons = [Button(*action) for action in actions.items()]
        for button, words in zip(buttons, actions, strict=True):
            button.setAccessibleName(f"{person.name}: {words}")
            button.setEnabled(not self._tonight.in_hand)
        buttons[0].setProperty("look", "wide")
        buttons[-1].named(f"{person.name}: move up one seat").setProperty("look", "sign")
        levels = {
            level: words
            for level, words in PLAYED_BY.items()
            if level or not night.accounts[seat].computer
        }
        who = f"{person.name}: who plays this seat"
        picker = Picker(who, levels, night.computers.get(seat), letters=14)
        picker.activated.connect(lambda: self._stand_in(seat, picker.value))
        facts = talk.points_standing(night, seat)
        holds = ", ".join(facts + [night.stakes.held(self._tonight.coins[seat])] * night.for_coins)
        if away:
            holds = f"{holds}, sitting out"
        lines = column(Line(person.name, 19, serif=True), Line(holds, 15, theme.MUTED), gap=0)
        face = Avatar(person.picture, person.color)
        inside = row(face, lines, picker, *buttons, gap=6, margin=4)
        inside.setStretch(1, 1)
        return frame(inside, "row")

    def _enter(self, entry: e.Act) -> None:
        Guard.raise_()
        with self.trying():
            self._desk.send(c.Enter((entry,)))
        self.wake()
        self.setFocus()

    def _stand_in(self, seat: Seat, level: e.Level | None) -> None:
        if level != self.night.computers.get(seat):
            self._enter(e.StandIn(seat, level))

    def _move_up(self, seat: Seat) -> None:
        seats = self.night.seated
        place = seats.index(seat)
        seats[place - 1], seats[place] = seat, seats[place - 1]
        self._enter(e.Reseat(tuple(seats)))

    def _leave(self, seat: Seat) -> None:
        night, stakes = self.night, self.night.stakes
        name, net = isolate(night.names[seat]), stakes.up_or_down(night.accounts[seat].net)
        held = stakes.held(night.coins[seat])
        cashed = f"{name} cashes out: {held}, {net} on the night."
        if stakes.terms == "treat":
            cashed = f"{name} takes home {held}."
        confirm(
            self.shell,
            "Leave for good?",
            cashed if night.for_coins else f"{name} leaves the table.",
            "Leave and cash out" if night.for_coins else "Leave",
            lambda: self._desk.send(c.Enter((e.Leave(seat),))),
        )


class BuyDialog(TableDialog):
    def __init__(self, desk: Desk, seat: Seat) -> None:
        night, self._seat = desk.tonight().night, seat
        stakes, stack = night.stakes, night.coins[seat]
        self.count = Stepper("Coins to buy", 1, e.MOST_COINS, max(0, -stack) + 20, 10, stakes.cents)
        worth = label()

        def price() -> None:
            cost = money(self.count.typed * stakes.cents) if self.count.typed else ""
            if stakes.host:
                cost = f"{isolate(stakes.host)}'s treat: {cost}"
            worth.setText(cost if stakes.cents else "")

        self.count.changed.connect(price)
        price()
        name, amount = isolate(night.names[seat]), stakes.amount(abs(stack))
        has = f"{name} owes {amount}." if stack < 0 else f"{name} has {amount}."
        words = label(f"{has} More coins do not count as winnings.")
        body = column(words, row(self.count, worth, gap=16), gap=12)
        super().__init__(desk, "More coins", body, "Add the coins")

    def change(self) -> c.Change:
        return c.Enter((e.Buy(self._seat, self.count.value),))


class JoinDialog(TableDialog):
    def __init__(self, desk: Desk) -> None:
        night = self._night = desk.tonight().night
        self.name = NameField("Name", "", desk.known_names())
        usual = night.game.info.stack if night.opening.box else night.opening.stacks[0]
        self.count = Stepper("Starting coins", 0, e.MOST_COINS, usual, 10, night.stakes.cents)
        self.level = Picker("A person, or a computer player", PLAYED_BY, letters=14)
        if not night.stakes.allows_computers:
            self.level.hide()
        body = column(asked("Who is it?", row(self.name, self.level)))
        if night.for_coins:
            body.addLayout(asked("Coins", self.count))
        super().__init__(desk, "Someone joins", body, "Pull up a chair")
        self.setFocusProxy(self.name)

    def change(self) -> c.Change:
        level = self.level.value
        unnamed = level and not self.name.text().strip()
        name = computer_name(self._night.names) if unnamed else self.name.text()
        return c.Join(name, self.count.value, level)
