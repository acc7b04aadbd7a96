"""What there is to show when the table breaks up: of one game, or of an evening of several."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout

from familytable.books.evening import Evening, standing
from familytable.books.ledger import Kind, Page, Player
from familytable.night import settle
from familytable.night.night import Night
from familytable.night.stakes import money
from familytable.ui.widgets import results
from familytable.ui.widgets.heaps import heaps, heaps_of
from familytable.ui.widgets.winners import Winners
from familytable.words import talk
from familytable.words.bidi import isolate
from familytable.words.books import any_hands
from familytable.words.formats import counted

_HEADINGS: dict[Kind, str] = {
    "keeps": "For keeps",
    "treat": "Takes home",
    "points": "Games won",
    "fun": "Coins for fun",
}
_TAKE_HOME = "Look what everyone takes home!"


class Ending(NamedTuple):
    heading: str
    verdict: str
    notes: list[str]
    people: int
    figures: Callable[[int], QLayout]  # Given the height of a face.
    story: list[tuple[str, str]]
    winners: Callable[[], Winners]
    heaps: Callable[[], QLayout] | None  # On a treat, they take the place of all the figures.


def of_a_night(night: Night) -> Ending:
    seats, treat = settle.ahead(night), night.stakes.terms == "treat"
    top = talk.listed(isolate(night.names[seat]) for seat in seats)
    hands = any_hands(len(night.finished_hands))
    stakes = [isolate(str(night.stakes))] if night.for_coins else []
    nobody = "No game was finished." if night.game.scoring else "Nobody came out ahead."
    title = "Good night!"
    if seats:
        best = night.accounts[seats[0]]
        games = f"{counted(best.games_won, 'game')} won"
        title = f"{top}, {games if best.games_won else night.stakes.up_or_down(best.net)}"
    elif (scoring := night.game.scoring) and len({*night.points.values()}) > 1:
        seats = scoring.best(night.points)
        leaders = talk.listed(isolate(night.names[seat]) for seat in seats)
        title, nobody = f"{leaders}, in the lead", f"The game stopped with {leaders} in the lead."
    coin = night.stakes.coin if night.for_coins else None
    return Ending(
        "  ·  ".join([night.game.known_as, *hands, *stakes]),
        _TAKE_HOME if treat else f"The night goes to {top}!" if top else nobody,
        results.notes(night),
        len(night.names),
        partial(results.figures, night),
        talk.story(night),
        partial(Winners, [night.people[seat] for seat in seats], title, coin),
        partial(heaps, night) if treat else None,
    )


def of_an_evening(evening: Evening) -> Ending:
    ahead, figures = evening.ahead, evening.figures
    top = talk.listed(isolate(player.name) for player in ahead)
    title = f"{top}, {evening.standing(ahead[0])}" if ahead else "Good night!"
    coin = next((p.stakes.coin for p in evening.pages if p.stakes.terms == evening.kind), None)
    with_coins = {page.stakes for page in evening.pages if page.kinds != ("points",)}
    treat = next((s for s in with_coins if s.terms == "treat" and len(with_coins) == 1), None)
    taken = [(p, figures[p].taken // treat.cents) for p in evening.players] if treat else []
    played = [page for page in evening.pages if _was_played(page)] or evening.pages
    verdict = f"The evening goes to {top}!" if top else "That was the evening."
    notes = [
        f"{isolate(host.name)}'s treat came to {money(each.given)}."
        for host, each in figures.items()
        if host and each.given
    ]
    if any(due.payee is None for due in evening.payments):
        notes.append("What was left in the trays goes in the game box, for next time.")
    return Ending(
        f"The evening  ·  {counted(len(played), 'game')}",
        _TAKE_HOME if treat else verdict,
        notes,
        len(evening.players),
        partial(results.table, [(p, _figures(evening, p)) for p in evening.ranked]),
        [(_called(page), _won(page)) for page in played],
        partial(Winners, ahead, title, coin),
        partial(heaps_of, treat, taken) if treat else None,
    )


def _was_played(page: Page) -> bool:
    return bool(page.hands) or any(account.net for account in page.accounts.values())


def _figures(evening: Evening, player: Player) -> results.Cells:
    figures, cells = evening.figures[player], {}
    for kind in evening.kinds:
        words = str(figures.games) if kind == "points" else standing(figures, kind)
        cells[_HEADINGS[kind]] = words, results.look(figures.of(kind))
    return cells


def _called(page: Page) -> str:
    return "  ·  ".join([page.known_as, *any_hands(page.hands)])


def _won(page: Page) -> str:
    kind = page.kinds[0]
    gains = {p: a.games_won if kind == "points" else a.net for p, a in page.accounts.items()}
    best = max(gains.values())
    top = talk.listed(isolate(player.name) for player in gains if gains[player] == best)
    if kind == "points":
        return f"{top} won {counted(best, 'game')}." if best else "No game was finished."
    return f"{top} won {page.stakes.amount(best)}." if best > 0 else "Nobody came out ahead."
