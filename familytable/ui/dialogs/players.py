"""Comings and goings: sit out, join, leave, change seats, buy coins, let the computer play."""

from functools import partial

from PySide6.QtWidgets import QWidget

from familytable.controller import commands as c
from familytable.engine.events import Seat
from familytable.night import entries as e
from familytable.night.afterward import Wish
from familytable.night.setup import computer_name
from familytable.night.stakes import money
from familytable.ui.dialogs.standings import StandingsDialog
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

_IN_A_HAND = "Anyone can sit out or leave after this hand. The rest waits until it is over."
_IN_A_GAME = (
    "The same people play all of a game, so anyone who sits out or leaves does so after it."
    " Whoever tires sooner can hand over to the computer."
)
_WISHES = {e.SitOut: "Sits out", e.SitIn: "Back in", e.Leave: "Leaves"}


class PlayersDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        self._desk, shell = desk, desk.shell
        others = [
            ButtonSpec("Someone joins", lambda: shell.open(JoinDialog(desk))),
            ButtonSpec("Standings", self._show_standings),
        ]
        super().__init__(shell, "Players", others=others, width=940)

    def wake(self) -> None:
        self._tonight = self._desk.tonight()
        self.night = night = self._tonight.night
        note = _IN_A_GAME if night.points else _IN_A_HAND
        rows = [label(note, "quiet")] if self._must_wait else []
        self.body.fill(column(*rows, *map(self._player, night.seated), gap=4))
        self.others[0].setEnabled(
            not self._tonight.in_hand and len(night.seated) < night.game.seats[-1]
        )

    @property
    def _must_wait(self) -> bool:
        return self._tonight.in_hand or bool(self.night.points)

    def _show_standings(self) -> None:
        self.shell.open(StandingsDialog(self.shell, self._tonight))
        self.dismiss()

    def _buttons(self, seat: Seat, wish: Wish | None) -> list[Button]:
        name, away = self.night.names[seat], seat in self.night.away
        sit = Button(look="wide")
        if wish:
            sit.offer("Never mind", partial(self._wish, seat))
        else:
            act = e.SitIn(seat) if away else e.SitOut(seat)
            do = partial(self._wish, seat, act) if self._must_wait else partial(self._enter, act)
            sit.offer("Sit back down" if away else "Sit out", do)
        buy = Button("More coins", lambda: self.shell.open(BuyDialog(self._desk, seat)))
        leave = Button("Leave", partial(self._leave, seat))
        up = Button("↑", partial(self._move_up, seat), "sign").named(f"{name}: move up one seat")
        for button in (sit, buy, leave):
            button.setAccessibleName(f"{name}: {button.accessibleName()}")
        buy.setEnabled(not self._tonight.in_hand)
        leave.setEnabled(not wish)
        up.setEnabled(not self._must_wait)
        return [sit, *[buy] * self.night.for_coins, leave, up]

    def _standing(self, seat: Seat, wish: Wish | None) -> str:
        night, tonight = self.night, self._tonight
        if wish:
            after = "this game" if night.game.scoring else "this hand"
            return f"{_WISHES[type(wish)]} " + (f"after {after}" if self._must_wait else "now")
        facts = talk.points_standing(night, seat)
        if night.for_coins:
            facts.append(night.stakes.held(tonight.coins[seat]))
        if seat in night.away:
            facts.append("sitting out")
        elif night.for_coins and tonight.ranked:
            facts.append(night.stakes.up_or_down(tonight.standings[seat]))
        return ", ".join(facts)

    def _player(self, seat: Seat) -> QWidget:
        night, person = self.night, self.night.people[seat]
        wish = next((each for each in self._tonight.wishes if each.player == seat), None)
        levels = {
            level: words
            for level, words in PLAYED_BY.items()
            if level or not night.accounts[seat].computer
        }
        who = f"{person.name}: who plays this seat"
        picker = Picker(who, levels, night.computers.get(seat), letters=14)
        picker.activated.connect(lambda: self._stand_in(seat, picker.value))
        holds = Line(self._standing(seat, wish), 15, theme.GOLD if wish else theme.MUTED)
        lines = column(Line(person.name, 19, serif=True), holds, gap=0)
        face = Avatar(person.picture, person.color)
        inside = row(
            face, lines, picker, *self._buttons(seat, wish), gap=6, margin=4, shares=[0, 1]
        )
        return frame(inside, "row")

    def _enter(self, entry: e.Act) -> None:
        self._send(c.Enter((entry,)))

    def _wish(self, seat: Seat, *wish: Wish) -> None:
        others = (each for each in self._tonight.wishes if each.player != seat)
        self._send(c.AfterThisHand((*others, *wish), self._tonight.last))

    def _send(self, change: c.Change) -> None:
        Guard.raise_()
        with self.trying():
            self._desk.send(change)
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
        if self._must_wait:
            self._wish(seat, e.Leave(seat))
            return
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
        carried = night.opening.box or night.opening.evening
        usual = night.game.info.stack if carried else night.opening.stacks[0]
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
