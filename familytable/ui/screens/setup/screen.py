"""Setting up a night. It starts as the last table did, so Enter alone is enough."""

from functools import partial
from itertools import compress

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from familytable.games import GAMES
from familytable.games.presenters import PRESENTERS
from familytable.night import setup
from familytable.night.night import Night
from familytable.night.stakes import money
from familytable.store import night_index, nights, people
from familytable.store.database import Database
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.drawing import theme
from familytable.ui.screens.setup.coins import CoinsPanel
from familytable.ui.screens.setup.hands import HandsChoice
from familytable.ui.screens.setup.rules import RulesPanel
from familytable.ui.screens.setup.seats import SeatsPanel
from familytable.ui.screens.setup.voice import VoicePanel
from familytable.ui.shell_api import Shell
from familytable.ui.widgets import tab_order
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import centered, column, frame, row
from familytable.ui.widgets.dialog import trying
from familytable.ui.widgets.forms import beside
from familytable.ui.widgets.guard import GO_KEYS
from familytable.ui.widgets.name_field import NameField
from familytable.ui.widgets.screen import Cloth, Offer, Screen
from familytable.ui.widgets.scrolling import Scroll

_BOXES = 5  # The most that are offered of real money, and again of those for fun.
_STACKS = 2  # The most nights for keeps whose stacks are offered.


class SetUp(Screen):
    def __init__(
        self, shell: Shell, db: Database, key: str | None, chairs: list[setup.Chair] | None = None
    ) -> None:
        super().__init__(shell)
        self._db = db
        last = self._latest(key)
        if key is None:
            key = last.game.key if last else next(iter(GAMES))
        game = last.game if last else GAMES[key]
        self.rules = RulesPanel(shell, db, game, last.rules if last else game.defaults)
        chairs = chairs or setup.seating_as_at(last or self._latest(None))
        self.players = SeatsPanel(shell, game, chairs, list(people.everyone(db).values()))
        boxes = [nights.load(db, box)[0] for box in night_index.unopened_boxes(db, key, _BOXES)]
        kept = [nights.load(db, box)[0] for box in night_index.stacks_for_keeps(db, key, _STACKS)]
        self.coins = CoinsPanel(game, last, boxes, kept)
        self.hands = HandsChoice(shell)
        self._voice = VoicePanel(shell, self._people)
        self.players.edited.connect(self._voice.follow_settings)
        self._lay_out()
        self.heading.setText(f"A new night of {game.title}")
        self.said.setText(f"Who is playing {game.title}?")
        self.coming.setText(_advice(boxes, self.coins.box))
        self.coins.noted.connect(self._note)
        shell.phones.at_set_up(self)
        self._seat_phones()
        self.players.edited.connect(self._seat_phones)
        self.players.changed.connect(self._share_width)
        self.players.computer_added.connect(self.coins.allow_computers)
        self._share_width()
        if any(chair.computer for chair in chairs):
            self.coins.allow_computers()
        instead = [
            Offer(f"{other.title} instead", partial(self._switch, other.key))
            for other in GAMES.values()
            if other.key != key
        ]
        self.offer(Offer("Sit down and play", self.start), instead)

    def start(self) -> None:
        coins, rules, chairs = self.coins, self.rules, self.players.seating()
        named = list(compress(self.players.people(), (chair.name.strip() for chair in chairs)))
        with trying(self.shell, "One thing first"):
            stakes, stack = coins.stakes(), coins.stack.value
            night = setup.new_night(
                rules.game, chairs, stakes, stack, rules.value, coins.box, coins.with_stacks
            )
            with self._db.transaction():
                Scorekeeper.start(self._db, night)
                people.keep_pictures(self._db, filter(None, named))
            self.shell.phones.seat(named)
            self.shell.nav.play(night.opening.id)

    def wake(self) -> None:
        self._voice.follow_settings()
        self.hands.follow_phones()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Names can be typed straight off, with Enter after each."""
        focus = self.focusWidget()
        if event.text().isalpha() and focus is self.next and self.players.go_to_unnamed(None):
            QApplication.sendEvent(self.focusWidget(), event)
        elif not (
            event.key() in GO_KEYS
            and isinstance(focus, NameField)
            and self.players.go_to_unnamed(focus)
        ):
            super().keyPressEvent(event)

    def tab_order(self) -> list[QWidget]:
        return tab_order.order(self.next, *self.players.typing_order, *super().tab_order())

    def show_rules(self) -> None:
        self.shell.nav.rules(self.rules.game, self.rules.value)

    def _lay_out(self) -> None:
        hands = frame(beside("Play with", self.hands))
        hands.setContentsMargins(0, theme.px(5), 0, 0)
        terms = column(
            Scroll(column(self.coins, hands, self._voice, None, self.rules, gap=4)), margin=10
        )
        if not PRESENTERS[self.rules.game.key].secret:
            hands.hide()
        if not PRESENTERS[self.rules.game.key].pushed:
            self._voice.hide()
        self._panels = row(self.players, frame(terms, "panel"), gap=10)
        links = [
            Button("Phones", self.shell.phones.show, "link"),
            Button("Rules", self.show_rules, "link"),
            Button("Home", self.shell.nav.home, "link"),
        ]
        self.arrange(links, Cloth(centered(self._panels, 1140, 470)))

    def _seat_phones(self) -> None:
        self.shell.phones.seat(self.players.people())

    def _people(self) -> list[str]:
        chairs = self.players.seating()
        return [chair.name.strip() for chair in chairs if chair.name.strip() and not chair.computer]

    def _share_width(self) -> None:
        self._panels.setStretch(0, 48 if self.players.crowded else 38)
        self._panels.setStretch(1, 52 if self.players.crowded else 62)

    def _note(self, words: str) -> None:
        self.coming.setText(words)
        self.shell.announce(words)

    def _latest(self, game: str | None) -> Night | None:
        night = night_index.latest(self._db, game)
        return nights.load(self._db, night)[0] if night else None

    def _switch(self, key: str) -> None:
        self.shell.go(SetUp(self.shell, self._db, key, self.players.seating()))


def _advice(boxes: list[Night], offered: Night | None) -> str:
    others = (box for box in boxes if box is not offered)
    if cents := sum(setup.coins_in(box) * box.stakes.cents for box in others):
        return f"There is {money(cents)} in the game box: see the list beside “Coins”."
    if offered:
        return f"The game box is open, with {offered.stakes.amount(setup.coins_in(offered))} in it."
    return "Type their names as they sit, clockwise. Press a picture to change it."
