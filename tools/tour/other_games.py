"""A hand of any game that is drawn from its zones, and a night for points."""

import random
from collections.abc import Callable, Sequence
from typing import Any

from familytable.controller.commands import (
    FinishNight,
    Play,
)
from familytable.controller.views import Phase, TableView
from familytable.engine.hand import Hand
from familytable.engine.zones import Shape
from familytable.games import GAMES
from familytable.kit.display import Middle
from familytable.night.stakes import Stakes
from familytable.ui.dialogs import decisions, finish, more, players
from familytable.ui.dialogs.standings import StandingsDialog
from familytable.ui.dialogs.table_dialog import Desk
from familytable.ui.shell.window import Window
from familytable.ui.widgets.dialog import Dialog
from tools.driver import Driver, settle
from tools.tour.stops import Stops, in_dialog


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
        "give-up": decisions.GiveUpDialog,
        "house-rules": decisions.HouseRulesDialog,
        "finish": finish.FinishDialog,
    }
    for name, dialog in dialogs.items():
        window.open(dialog(desk))
        yield from in_dialog(window, f"points-{name}")
    driver.table.show_rules()
    yield from in_dialog(window, "points-rules")
    while not driver.night.games:
        driver.play_hands(1)
    yield "points-game-won"
    driver.send(FinishNight("box"))
    window.nav.summary(driver.night.opening.id)
    settle()
    yield "points-summary"
