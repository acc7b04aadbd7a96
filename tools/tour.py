"""A walk through every screen of the real window. Each stop is named when it is on show."""

from collections.abc import Callable, Iterator, Sequence

from familytable.engine.events import Move
from familytable.night import entries as e
from familytable.night.stakes import Stakes
from familytable.ui.dialogs import finish, last_hands, more, players
from familytable.ui.dialogs.settings import SettingsDialog
from familytable.ui.dialogs.standings import StandingsDialog
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.screens.books.night import NightScreen
from familytable.ui.screens.books.screen import BooksScreen
from familytable.ui.screens.summary import Summary
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.screens.watch import watch
from familytable.ui.shell.window import Window
from familytable.ui.widgets.dialog import Dialog
from tools.driver import Driver, settle

Stops = Iterator[str]


def grandmas(window: Window, names: Sequence[str], hands_before: int = 0) -> Stops:
    sitting = Driver(window, "grandmas", names, 50, 3, stakes=Stakes("penny"))
    yield "grandmas-ready"
    sitting.play_hands(hands_before)
    sitting.deal()
    sitting.play_until(lambda request: request.kind == "puts-in")
    yield "grandmas-poker"
    sitting.play_until(lambda _: len(sitting.cards("puts-in")) > 1 and sitting.said("put-in"))
    yield "grandmas"
    sitting.play_until(lambda _: len(sitting.cards("count")) > 8)
    yield "grandmas-count"
    sitting.play_until()
    yield "grandmas-over"


def tripoley(window: Window, names: Sequence[str], hands_before: int = 0) -> Stops:
    sitting = Driver(window, "tripoley", names, 200, 11, stakes=Stakes("nickel", "keeps"))
    table = sitting.table
    yield "tripoley-ready"
    sitting.play_hands(hands_before)
    sitting.deal()
    yield "tripoley-dealt"
    sitting.play_until(lambda request: request.kind == "bid")
    if len(names) > 2:
        sitting.answer(Move("bid", 2))
    if len(names) > 3:
        sitting.answer(Move("pass"))
    yield "bidding"
    sitting.play_until(
        lambda request: not request.forced and len(sitting.cards("played")) > 44 / len(names) - 3
    )
    if (hand := sitting.night.hand) and hand.request:
        yield "tripoley"
        table.look.begin(hand.request.seat)
        settle()
        yield "curtain"
        table.look.show()
        settle()
        yield "look"
        table.look.end()
    sitting.play_until()
    yield "tripoley-over"


def around_the_table(window: Window, names: Sequence[str], hands_before: int = 1) -> Stops:
    """Home, the set-up, every dialog and the end of a night."""
    window.go_home()
    settle()
    yield "home-first"
    sitting = Driver(window, "tripoley", names, 200, 5, stakes=Stakes("nickel", "keeps"))
    table, night = sitting.table, sitting.night
    sitting.play_hands(hands_before)
    table.change(lambda night: night.enter(e.SitOut(1)))
    sitting.still()
    dialogs: dict[str, Callable[[TableScreen], Dialog]] = {
        "talk": lambda _: TalkDialog(window, night, 0),
        "standings": lambda _: StandingsDialog(window, night),
        "players": players.PlayersDialog,
        "buy": lambda _: players.BuyDialog(table, 0),
        "join": players.JoinDialog,
        "more": more.MoreDialog,
        "house-rules": more.HouseRulesDialog,
        "ruling": more.RulingDialog,
        "misdeal": more.MisdealDialog,
        "last-hands": last_hands.LastHandsDialog,
        "finish": finish.FinishDialog,
        "settings": lambda _: SettingsDialog(window),
    }
    for name, dialog in dialogs.items():
        table.open(dialog)
        yield from _sheet(window, name)
    table.show_rules()
    yield from _sheet(window, "rules")
    window.go_home()
    settle()
    yield "home"
    with table.keeper.step():
        night.enter(e.Finish("box"))
    window.go(Summary(window, night))
    settle()
    yield "summary"
    window.go(NightScreen(window, night, print))
    settle()
    yield "books"
    watch(window, night, 0, print)
    for _ in range(14):
        window.page.clock.timeout.emit()  # type: ignore[attr-defined]
    window.page.rest()
    settle()
    yield "watching"
    window.go(BooksScreen(window))
    settle()
    yield "books-years"
    window.nav.set_up("tripoley")
    settle()
    yield "set-up"


def _sheet(window: Window, name: str) -> Stops:
    settle()
    yield name
    window.dialogs[-1].dismiss()
