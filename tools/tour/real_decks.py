"""The score pad, and Tripoley with the family's own cards."""

from collections.abc import Sequence
from typing import Any

from familytable.controller.commands import (
    DealHand,
    Destination,
    Open,
)
from familytable.games.tripoley.real_deck.about import About
from familytable.kit.pad import Ask, Ended, PickTray, Question, Report, TellNumber, Type, Won
from familytable.night.stakes import Stakes
from familytable.ui.dialogs.real_deck import RealDeckDialog
from familytable.ui.shell.window import Window
from tools.driver import Driver, settle
from tools.tour.stops import Stops, in_dialog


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
    yield from in_dialog(window, "pad-correction")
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
    yield from in_dialog(window, "real-deck-or-not")
    window.remember(real_decks=())
