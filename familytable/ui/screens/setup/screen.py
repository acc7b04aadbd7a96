"""Setting up a night. It starts as the last table did, so Enter alone is enough."""

import uuid
from functools import partial

from PySide6.QtWidgets import QWidget

from familytable.engine.refusal import Refusal
from familytable.games import GAMES
from familytable.night import settle
from familytable.night.entries import Opening, now
from familytable.night.night import Night
from familytable.night.people import Person, read_names
from familytable.night.stakes import money
from familytable.store import night_index, nights
from familytable.store.database import Database
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.screens.setup.coins import CoinsPanel
from familytable.ui.screens.setup.seats import Seating, SeatsPanel
from familytable.ui.shell_api import Shell
from familytable.ui.widgets import tab_order
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, label, panel, row
from familytable.ui.widgets.dialog import sentence
from familytable.ui.widgets.forms import HouseRules
from familytable.ui.widgets.screen import Cloth, Offer, Screen

_BOXES = 5  # The most that are offered of real money, and again of those for fun.


class SetUp(Screen):
    def __init__(
        self, shell: Shell, db: Database, key: str | None, typed: list[Seating] | None = None
    ) -> None:
        super().__init__(shell)
        self._db = db
        last = self._saved(night_index.latest(db, key))
        self.game = game = GAMES[key] if key else last.game if last else next(iter(GAMES.values()))
        table = last or self._saved(night_index.latest(db))
        self.players = SeatsPanel(game, typed or _seating(table), db)
        boxes = [
            nights.load(db, box)[0] for box in night_index.unopened_boxes(db, game.key, _BOXES)
        ]
        self.coins = CoinsPanel(game, last, boxes)
        self.players.computer_added.connect(self._for_fun)
        self.coins.box_opened.connect(self._seat_as_before)
        self.rules = HouseRules(game, last.rules if last else game.defaults)
        terms = column(self.coins, label("House rules", "section"), self.rules)
        panels = row(self.players, panel("Coins", terms), gap=12, margin=22)
        panels.setStretch(0, 7)
        panels.setStretch(1, 11)
        links = [Button("Rules", self.show_rules, "link"), Button("Home", shell.nav.home, "link")]
        self.arrange(links, Cloth(panels))
        self.heading.setText(f"A new night of {game.title}")
        self.said.setText(f"Who is playing {game.title}?")
        self.coming.setText("Type their names as they sit, clockwise.")
        if cents := sum(sum(settle.left_in_box(box).values()) * box.stakes.cents for box in boxes):
            self.coming.setText(f"There is {money(cents)} in the game box: see “Start from”.")
        instead = [
            Offer(f"{other.title} instead", partial(self._switch, other.key))
            for other in GAMES.values()
            if other is not game
        ]
        self.offer(Offer("Sit down and play", self.start), instead)

    def start(self) -> None:
        try:
            keeper = Scorekeeper.start(self._db, self._night())
        except Refusal as refusal:
            self.shell.tell("One thing first", sentence(refusal))
        else:
            self.shell.nav.play(keeper.night.opening.id)

    def tab_order(self) -> list[QWidget]:
        return tab_order.order(self.next, *self.players.typing_order, *super().tab_order())

    def show_rules(self) -> None:
        rules = self.game.defaults | self.rules.changed_from(self.game.defaults)
        self.shell.nav.rules(self.game.key, rules)

    def _night(self) -> Night:
        seating = [(name, level) for name, level in self.players.seating() if name.strip()]
        names = read_names([name for name, _ in seating])
        box = self.coins.box
        stack = self.coins.stack.value
        opening = Opening(
            id=uuid.uuid4().hex,
            game=self.game.key,
            started=now(),
            stacks=tuple(settle.stack_in_box(box, name, stack) if box else stack for name in names),
            rules=self.rules.changed_from(self.game.defaults),
            stakes=self.coins.stakes(),
            piles=settle.left_in_box(box) if box else {},
            box=box.opening.id if box else "",
            computers={seat: level for seat, (_, level) in enumerate(seating) if level},
        )
        return Night(opening, [Person(name) for name in names])

    def _saved(self, night: str | None) -> Night | None:
        return nights.load(self._db, night)[0] if night else None

    def _switch(self, key: str) -> None:
        self.shell.go(SetUp(self.shell, self._db, key, self.players.seating()))

    def _seat_as_before(self) -> None:
        self.players.seat(_seating(self.coins.box))

    def _for_fun(self) -> None:
        if self.coins.terms.value != "fun" and not self.coins.box:
            self.coins.terms.value = "fun"
            self.coming.setText("Computer players only play for fun, so tonight is for fun.")


def _seating(night: Night | None) -> list[Seating]:
    placeholders: list[Seating] = [(f"Player {number}", None) for number in range(1, 5)]
    if night is None:
        return placeholders
    # Those who left early are likely to be back.
    before: list[Seating] = [
        (night.names[seat], night.computers.get(seat) if night.accounts[seat].computer else None)
        for seat in night.order
        if not night.people[seat].hidden
    ]
    spare = [each for each in placeholders if each not in before]
    return (before + spare[: max(0, night.game.seats[0] - len(before))])[: night.game.seats[-1]]
