"""The screens and dialogs around the table, from home to settling up."""

from collections.abc import Callable, Sequence

from familytable.controller.commands import (
    AfterThisHand,
    Enter,
    FinishNight,
    Watch,
)
from familytable.games.tripoley.rules import GAME
from familytable.night import entries as e
from familytable.night.people import Person
from familytable.night.setup import staying
from familytable.night.stakes import Stakes
from familytable.phones.protocol import Take
from familytable.ui.dialogs import decisions, finish, last_hands, more, players
from familytable.ui.dialogs.pictures import FramingDialog, PictureDialog
from familytable.ui.dialogs.settings import MoreSettings, SettingsDialog
from familytable.ui.dialogs.standings import StandingsDialog
from familytable.ui.dialogs.table_dialog import Desk
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.games.tripoley.boards.chooser import BoardChooser
from familytable.ui.games.tripoley.boards.editor import BoardEditor
from familytable.ui.phones.dialogs import PhonesDialog
from familytable.ui.phones.switch import PhoneSwitch
from familytable.ui.screens.setup.screen import SetUp
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.screens.watch import WatchScreen
from familytable.ui.shell.window import Window
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.house_rules import ask_house_rules
from tools.driver import Driver, settle
from tools.tour.books import the_tab
from tools.tour.stops import Stops, in_dialog


def around_the_table(window: Window, names: Sequence[str], hands_before: int = 1) -> Stops:
    """Home, the set-up, every dialog and the end of a night."""
    window.nav.home()
    settle()
    yield "home-first"
    window.nav.more_games()
    settle()
    yield "home-more"
    driver = Driver(window, "tripoley", names, 200, 5, stakes=Stakes("nickel", "keeps"))
    table, night = driver.table, driver.night
    driver.play_hands(hands_before)
    driver.send(Enter((e.SitOut(1),)))
    desk = table.desk
    dialogs: dict[str, Callable[[Desk], Dialog]] = {
        "talk": lambda _: TalkDialog(window, night, 0),
        "standings": lambda _: StandingsDialog(window, desk.tonight()),
        "players": players.PlayersDialog,
        "buy": lambda _: players.BuyDialog(desk, 0),
        "join": players.JoinDialog,
        "more": more.MoreDialog,
        "house-rules": decisions.HouseRulesDialog,
        "ruling": decisions.RulingDialog,
        "misdeal": decisions.MisdealDialog,
        "last-hands": last_hands.LastHandsDialog,
        "finish": finish.FinishDialog,
        "settings": lambda _: SettingsDialog(window),
        "more-settings": lambda _: MoreSettings(window),
    }
    for name, dialog in dialogs.items():
        window.open(dialog(desk))
        yield from in_dialog(window, name)
    table.show_rules()
    yield from in_dialog(window, "rules")
    window.nav.home()
    settle()
    yield "home-waiting"
    window.nav.play(night.opening.id)
    yield from _phones(window)
    assert isinstance(window.page, TableScreen)
    window.page.send(FinishNight("box"))
    window.nav.summary(night.opening.id)
    settle()
    yield "summary"
    window.nav.past_night(night.opening.id)
    settle()
    yield "books"
    window.nav.watch(night, 0, print)
    assert isinstance(window.page, WatchScreen)
    window.page.send(Watch(14))
    window.page.rest()
    settle()
    yield "watching"
    window.nav.books()
    settle()
    yield "books-years"
    window.nav.home()
    settle()
    yield "home-again"
    window.nav.set_up("tripoley")
    settle()
    yield "set-up"
    assert isinstance(window.page, SetUp)
    window.page.coins.unfold()
    settle()
    yield "set-up-coins"
    yield from choosing_a_board(window)
    yield from _pictures(window, night.people)
    yield from the_tab(window, names)
    yield from an_evening(window, names, hands_before // 4)


def an_evening(window: Window, names: Sequence[str], hands_before: int) -> Stops:
    """A last hand is called in mid-hand, and a second game is played for the same coins."""
    driver = Driver(window, "grandmas", names, 50, 3, stakes=Stakes("penny", "keeps"))
    driver.play_hands(hands_before)
    driver.deal()
    driver.send(AfterThisHand((e.Leave(len(names) - 1),) * (len(names) > 2), last=True))
    for name, dialog in (("finish", finish.InMidHand), ("players", players.PlayersDialog)):
        window.open(dialog(driver.table.desk))
        yield from in_dialog(window, f"mid-hand-{name}")
    driver.play_until()
    yield "last-hand"
    window.nav.more_games(company := staying(driver.night))
    settle()
    yield "something-else"
    window.nav.set_up("tripoley", company)
    settle()
    yield "next-set-up"
    assert isinstance(window.page, SetUp)
    window.page.start()
    table = window.page
    assert isinstance(table, TableScreen)
    table.send(Enter((e.Ruling(0, 1, 7, "a wager"),)))
    table.send(FinishNight("split"))
    window.nav.summary(table.desk.tonight().night.opening.id)
    settle()
    yield "evening"


def choosing_a_board(window: Window) -> Stops:
    like = GAME.variants["rummoli"]
    window.open(BoardChooser(window, window.db, like, print))
    yield from in_dialog(window, "boards")
    window.open(BoardEditor(window, like, "", print))
    yield from in_dialog(window, "board-editor")
    ask_house_rules(window, GAME.on(like.board), GAME.rules_of(like), print)
    yield from in_dialog(window, "board-rules")


def _pictures(window: Window, seated: Sequence[Person]) -> Stops:
    window.open(PictureDialog(window, seated[0], seated[1:], print))
    yield from in_dialog(window, "pictures")
    window.open(FramingDialog(window, window.grab().toImage(), print))
    yield from in_dialog(window, "photo")


def _phones(window: Window) -> Stops:
    """One seat is on a phone, and another phone asks for it."""
    window.remember(firewall_explained=True)
    window.phones.show()
    assert isinstance(window.phones, PhoneSwitch) and window.phones.session
    party, dialog = window.phones.session.party, window.dialogs[-1]
    seat, name = party.places[0].seat, party.places[0].name
    party.answer("", Take(seat, name, "a"))
    if asker := party.askers.get(seat):
        party.decide(seat, asker, True)
    party.answer("", Take(seat, name, "b"))
    settle()
    yield "phones"
    assert isinstance(dialog, PhonesDialog)
    dialog.show_help()
    yield from in_dialog(window, "phones-help")
    yield from in_dialog(window, "phones-request")
    window.phones.turn_off()
