"""A walk through every screen of the real window. Each stop is named when it is on show."""

import random
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from typing import Any

from familytable.books import boxes, tab
from familytable.books.report import Question as Doubt
from familytable.books.report import Stage
from familytable.controller.commands import (
    AfterThisHand,
    AskToLook,
    Cover,
    DealHand,
    Destination,
    Enter,
    FinishNight,
    Open,
    Play,
    Watch,
)
from familytable.controller.views import Phase, TableView, Target
from familytable.engine.hand import Hand
from familytable.engine.requests import Move, Request
from familytable.engine.table import Rules, WrittenBoard
from familytable.engine.zones import Shape
from familytable.games import GAMES
from familytable.games.tripoley.real_deck.about import About
from familytable.games.tripoley.rules import GAME
from familytable.kit.display import Middle
from familytable.kit.pad import Ask, Ended, PickTray, Question, Report, TellNumber, Type, Won
from familytable.night import entries as e
from familytable.night.people import Person
from familytable.night.setup import staying
from familytable.night.stakes import Stakes
from familytable.night.written import Purse, write_in
from familytable.phones.protocol import Take
from familytable.store import nights
from familytable.store.books import corrections, payments
from familytable.store.books.reading import read_books
from familytable.ui.dialogs import finish, last_hands, more, players
from familytable.ui.dialogs.children import ChildrenDialog
from familytable.ui.dialogs.pictures import FramingDialog, PictureDialog
from familytable.ui.dialogs.real_deck import RealDeckDialog
from familytable.ui.dialogs.settings import MoreSettings, SettingsDialog
from familytable.ui.dialogs.standings import StandingsDialog
from familytable.ui.dialogs.table_dialog import Desk
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.games.tripoley.boards.chooser import BoardChooser
from familytable.ui.games.tripoley.boards.editor import BoardEditor
from familytable.ui.phones.dialogs import PhonesDialog
from familytable.ui.phones.switch import PhoneSwitch
from familytable.ui.screens.books import asking, game_boxes, payment, questions, screen, statement
from familytable.ui.screens.books.write_in import WriteIn
from familytable.ui.screens.setup.screen import SetUp
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.screens.watch import WatchScreen
from familytable.ui.shell.window import Window
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.forms import ask_house_rules
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words.books import telling
from tools.driver import Driver, settle

Stops = Iterator[str]


def grandmas(window: Window, names: Sequence[str], hands_before: int = 0) -> Stops:
    driver = Driver(window, "grandmas", names, 50, 3, stakes=Stakes("penny"))
    yield "grandmas-ready"
    driver.play_hands(hands_before)
    driver.deal()
    driver.play_until(lambda request: request.kind == "puts-in")
    yield "grandmas-poker"
    driver.play_until(lambda _: len(driver.cards("puts-in")) > 1 and driver.said("put-in"))
    yield "grandmas"
    driver.play_until(lambda _: len(driver.cards("count")) > 8)
    yield "grandmas-count"
    driver.play_until()
    yield "grandmas-over"
    child = min(2, len(names) - 1)
    window.remember(children=(names[child],), voice=True)
    window.open(children := ChildrenDialog(window, names))
    yield "children"
    children.dismiss()
    yield "child-deals"
    driver.deal()
    yield "child-antes"
    stops: dict[str, Callable[[Target], object]] = {
        "child-finds": lambda target: not target.command,
        "child-pushes": lambda target: target.coins > 2 and target.place == child,
        "child-takes": lambda target: target.coins and target.place == "kitty",
    }
    for stop, there in stops.items():
        while not ((target := driver.table.view.target) and there(target)):
            if driver.table.view.phase == Phase.BETWEEN_HANDS:
                driver.deal()
            elif driver.table.view.phase == Phase.RUNNING:
                driver.clock.ring()
                driver.still()
            else:
                driver.send(driver.table.view.offers[0].command)
        yield stop
    window.remember(children=(), voice=False)
    driver = Driver(window, "grandmas", names, 20, 3, stakes=Stakes("penny", "treat", "Grandma"))
    driver.play_hands(2)
    driver.send(FinishNight("split"))
    window.nav.summary(driver.night.opening.id)
    yield "treat"


def tripoley(window: Window, names: Sequence[str], hands_before: int = 0, **more: Any) -> Stops:
    more = {"stakes": Stakes("nickel", "keeps"), **more}
    driver = Driver(window, "tripoley", names, 200, 11, **more)
    yield "tripoley-ready"
    driver.play_hands(hands_before)
    driver.deal()
    yield "curtain"
    driver.play_until(lambda request: request.kind == "bid")
    if driver.table.view.curtain:
        driver.look()
        yield "look"
    if len(names) > 2:  # The first two bid against each other, and the rest pass.
        for bid in (2, 3, *[0] * (len(names) - 3)):
            if driver.table.view.phase == Phase.HANDING_OVER:
                driver.look()
            driver.answer(Move("bid", bid) if bid else Move("pass"))
        driver.still()
        yield "bidding"
    driver.play_until(
        lambda request: not request.forced and len(driver.cards("played")) > 44 / len(names) - 3
    )
    if (hand := driver.night.hand) and hand.request:
        yield "tripoley"
        if driver.table.send(AskToLook(hand.request.seat, glance=True)):
            settle()
            yield "glance"
            driver.send(Cover())
    driver.play_until()
    yield "tripoley-over"


def alone(window: Window, names: Sequence[str], hands_before: int = 0) -> Stops:
    computers = dict.fromkeys(range(1, len(names)), "plain")
    driver = Driver(window, "tripoley", names, 200, 11, computers=computers)
    yield "alone-ready"
    driver.play_hands(hands_before)
    driver.deal()
    driver.play_until(lambda request: request.seat == 0)
    yield "alone-dealt"
    driver.play_until(lambda request: request.seat == 0 and len(driver.cards("played")) > 5)
    yield "alone"
    driver.play_until()
    yield "alone-over"


def any_game(window: Window, key: str, names: Sequence[str], **more: Any) -> Stops:
    """A hand of any game that is drawn from its zones. It stops at each new kind of moment."""
    driver = Driver(window, key, names, 50, 4, stakes=Stakes("penny"), **more)
    window.remember(reduced_motion=True)  # So that each beat can be seen as it ends.
    yield f"{key}-ready"
    driver.deal()
    hand, chance, seen = driver.night.hand, random.Random(1), set[str]()
    assert hand
    while (view := driver.table.view).phase != Phase.BETWEEN_HANDS:
        if (moment := _moment(view, hand)) and moment not in seen:
            seen.add(moment)
            settle()
            yield f"{key}-{moment}"
            view = driver.table.view
        if view.deadline and not view.hand:
            driver.clock.ring()
        else:
            plays = [offer for offer in view.offers if isinstance(offer.command, Play)]
            rarest = plays[-1] if len(plays) == 4 else chance.choice(plays or view.offers[:1])
            assert driver.table.send(rarest.command)
    settle()
    yield f"{key}-over"
    window.remember(reduced_motion=False)


def _moment(view: TableView, hand: Hand) -> str:
    if view.beat:
        occasion = isinstance(view.center, Middle) and view.fanned and view.center.banner[0]
        return f"occasion-{view.beat.events[0].why}" if occasion and view.beat.events else ""
    if not hand.request:
        return ""
    played = sum(bool(view.piles.get(str(z.place))) for z in view.zones if z.shape == Shape.TRICK)
    marks = {
        "curtain": view.curtain and not view.hand,
        "look": view.hand,
        "picked": view.choice and view.choice.lifted,
        "tiles": view.tiles and ("several" if view.tiles[1:] else "one"),
        "late": len(hand.steps) > 30 and not played,
        "following": view.choice and view.choice.dimmed and played > 1 and len(hand.steps) > 16,
    }
    return "-".join([hand.request.kind, *(name for name, holds in marks.items() if holds)])


def cousins(
    window: Window, names: Sequence[str], board: WrittenBoard, rules: Rules, **more: Any
) -> Stops:
    """A hand on another board, with the poker if it has one."""
    driver = Driver(window, "tripoley", names, 200, 11, board=board, rules=dict(rules), **more)
    yield "board-ready"
    driver.deal()
    hand = driver.night.hand
    stops = {"keep": "board-look", "bid": "board-bid", "bet": "betting", "continue": "showdown"}
    stops["lead"] = "board-lead"

    def is_a_stop(request: Request) -> bool:
        return request.kind in stops and (request.kind != "lead" or not request.forced)

    while driver.play_until(is_a_stop):
        assert hand and hand.request
        stop = stops.pop(hand.request.kind)
        if driver.table.view.phase == Phase.HANDING_OVER:
            driver.look()
        if stop == "betting":
            driver.answer(Move("bet", 2))
            driver.still()
        yield stop
        while hand.request.kind == "bet":
            driver.answer(Move("fold" if hand.request.seat == 2 else "call"))
    yield "board-over"


def choosing_a_board(window: Window) -> Stops:
    like = GAME.variants["rummoli"]
    window.open(BoardChooser(window, window.db, like, print))
    yield from _dialog(window, "boards")
    window.open(BoardEditor(window, like, "", print))
    yield from _dialog(window, "board-editor")
    ask_house_rules(window, GAME.on(like.board), GAME.rules_of(like), print)
    yield from _dialog(window, "board-rules")


def score_pad(window: Window, names: Sequence[str]) -> Stops:
    def tell(*numbers: int) -> None:
        for number in numbers:
            pad = driver.table.view.pad
            for digit in str(number) if pad and not pad.allows(TellNumber(number)) else "":
                driver.table.send(Type(digit))
            assert driver.table.send(TellNumber(number))
        driver.still()

    window.nav.set_up("pad")
    settle()
    yield "pad-set-up"
    window.remember(real_decks=("hearts",))
    driver = Driver(window, "hearts", [*names, "Ann", "Cy"][:4], 0, 0)
    for hand in ((13, 5, 4, 4), (0, 26, 0, 0), (2, 3, 20, 1)):
        driver.deal()
        tell(*hand)
    yield "pad-between-hands"
    driver.deal()
    tell(17, 5)
    yield "pad"
    tell(4, 1)
    yield "pad-refused"
    driver.table.send(Open(Destination.SCORE, 1))
    yield from _dialog(window, "pad-correction")
    window.remember(real_decks=())
    keeps, rules = Stakes("nickel", "keeps"), {"partners": "on", "target": 500, "stake": 5}
    driver = Driver(window, "pad", names, 50, 0, title="Spades", rules=rules, stakes=keeps)
    for number in (120, 390):
        driver.deal()
        yield f"pad-digits-{number}"
        while driver.table.view.pad:
            tell(number := number - 5)
    yield "pad-won"
    driver = Driver(window, "pad", names, 50, 0, title="Tonk", rules={"for": "coins"}, stakes=keeps)
    for _ in range(2):
        tell(0, 1, 12)
    yield "pad-bank"


def real_deck(window: Window, names: Sequence[str], **more: Any) -> Stops:
    window.remember(real_decks=("tripoley",))
    driver = Driver(window, "tripoley", names, 200, 0, stakes=Stakes("nickel", "keeps"), **more)
    yield "real-deck-ready"
    driver.send(DealHand())
    yield "real-deck"
    driver.send(Ask(Question(About.PRICE, seats=(1,))))
    yield "real-deck-price"
    driver.send(TellNumber(3))
    for tray in ("queen", "ten", "jack", "8-9-10"):
        driver.send(PickTray(tray))
        if tray != "8-9-10":
            driver.send(Report(Won(tray, (1,))))
    yield "real-deck-winner"
    driver.send(Ask(Question(About.SHARERS, "8-9-10")))
    driver.send(Ask(Question(About.SHARERS, "8-9-10", (0,))))
    yield "real-deck-shared"
    driver.send(Report(Won("8-9-10", (0,))))
    driver.send(Report(Ended(0)))
    yield "real-deck-cards-left"
    for number in range(len(names) - 1):
        driver.send(TellNumber(1 + number % 5))
    yield "real-deck-over"
    window.open(RealDeckDialog(driver.table.desk))
    yield from _dialog(window, "real-deck-or-not")
    window.remember(real_decks=())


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
        "house-rules": more.HouseRulesDialog,
        "ruling": more.RulingDialog,
        "misdeal": more.MisdealDialog,
        "last-hands": last_hands.LastHandsDialog,
        "finish": finish.FinishDialog,
        "settings": lambda _: SettingsDialog(window),
        "more-settings": lambda _: MoreSettings(window),
    }
    for name, dialog in dialogs.items():
        window.open(dialog(desk))
        yield from _dialog(window, name)
    table.show_rules()
    yield from _dialog(window, "rules")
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
    yield from an_evening(window, names)


def an_evening(window: Window, names: Sequence[str]) -> Stops:
    """A last hand is called in mid-hand, and a second game is played for the same coins."""
    driver = Driver(window, "grandmas", names, 50, 3, stakes=Stakes("penny", "keeps"))
    driver.deal()
    driver.send(AfterThisHand((e.Leave(len(names) - 1),) * (len(names) > 2), last=True))
    for name, dialog in (("finish", finish.InMidHand), ("players", players.PlayersDialog)):
        window.open(dialog(driver.table.desk))
        yield from _dialog(window, f"mid-hand-{name}")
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


def for_points(window: Window, key: str, names: Sequence[str]) -> Stops:
    """The screens that a game for points changes, from its set-up to the end of its night."""
    window.nav.set_up(key)
    settle()
    yield "points-set-up"
    quick = {"target": min(map(int, GAMES[key].rules["target"].values))}
    driver = Driver(
        window,
        key,
        names,
        50,
        4,
        computers=dict.fromkeys(range(1, len(names)), "plain"),
        rules=quick,
    )
    desk = driver.table.desk
    driver.play_hands(1)
    dialogs: dict[str, Callable[[Desk], Dialog]] = {
        "standings": lambda _: StandingsDialog(window, desk.tonight()),
        "players": players.PlayersDialog,
        "more": more.MoreDialog,
        "give-up": more.GiveUpDialog,
        "house-rules": more.HouseRulesDialog,
        "finish": finish.FinishDialog,
    }
    for name, dialog in dialogs.items():
        window.open(dialog(desk))
        yield from _dialog(window, f"points-{name}")
    driver.table.show_rules()
    yield from _dialog(window, "points-rules")
    while not driver.night.games:
        driver.play_hands(1)
    yield "points-game-won"
    driver.send(FinishNight("box"))
    window.nav.summary(driver.night.opening.id)
    settle()
    yield "points-summary"


def the_tab(window: Window, names: Sequence[str]) -> Stops:
    """A night with no laptop goes on the tab, and into a keepsake."""
    purses = [Purse(name, 200, 130 + 19 * seat) for seat, name in enumerate(names)]
    night = write_in("tripoley", date(1998, 7, 4), Stakes("nickel", "keeps"), purses, paid=False)
    corrections.write_in(window.db, night)
    db = window.db
    payments.tick(db, tab.due(read_books(db))[:1])
    books, back = read_books(db), ButtonSpec("Back to the books", print)
    first, box = tab.due(books)[0], boxes.read(books)[night.stakes]
    stops: dict[str, Callable[[], object]] = {
        "write-in": lambda: window.go(WriteIn(window, window.db, print, print, night)),
        "written": lambda: window.nav.past_night(night.opening.id),
        "home-tab": window.nav.home,
        "books-tab": window.nav.books,
        "pockets": lambda: window.go(
            screen.BooksScreen(window, db, screen.Bookmark(screen.Tab.POCKETS))
        ),
        "statement": lambda: window.go(
            statement.StatementScreen(window, books, first.payer, print, back)
        ),
        "tab": window.nav.tab,
    }
    for name, go in stops.items():
        go()
        settle()
        yield name
    window.nav.keepsake(night)
    yield from _dialog(window, "keepsake")
    delete = partial(nights.set_deleted, db, night.opening.id, True)
    asking.ask_first(
        window, db, asking.Change("Delete this night?", "", "Delete it", delete), print
    )
    yield from _dialog(window, "tab-change")
    told = {str(ours): telling(ours, night, night.names, False) for ours in (True, False)}
    doubt = Doubt("", Stage.NIGHTS, "Which stands?", told, "True")
    dialogs: dict[str, Callable[[], Dialog]] = {
        "payment": lambda: payment.PaymentDialog(window, db, books, first, print),
        "game-box": lambda: game_boxes.BoxesDialog(window, db, print),
        "sharing": lambda: game_boxes.ShareDialog(window, db, books, box, print),
        "question": lambda: questions.QuestionsDialog(window, [doubt], print),
    }
    for name, dialog in dialogs.items():
        window.open(dialog())
        yield from _dialog(window, name)


def _pictures(window: Window, seated: Sequence[Person]) -> Stops:
    window.open(PictureDialog(window, seated[0], seated[1:], print))
    yield from _dialog(window, "pictures")
    window.open(FramingDialog(window, window.grab().toImage(), print))
    yield from _dialog(window, "photo")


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
    yield from _dialog(window, "phones-help")
    yield from _dialog(window, "phones-request")
    window.phones.turn_off()


def _dialog(window: Window, name: str) -> Stops:
    settle()
    yield name
    window.dialogs[-1].dismiss()
