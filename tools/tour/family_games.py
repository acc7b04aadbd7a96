"""Hands of Grandma's Game, and of Tripoley on any board."""

from collections.abc import Callable, Sequence
from typing import Any

from familytable.controller.commands import (
    AskToLook,
    Cover,
    FinishNight,
)
from familytable.controller.views import Phase, Target
from familytable.engine.requests import Move, Request
from familytable.engine.table import Rules, WrittenBoard
from familytable.night.stakes import Stakes
from familytable.ui.dialogs.children import ChildrenDialog
from familytable.ui.shell.window import Window
from tools.driver import Driver, settle
from tools.tour.stops import Stops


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
