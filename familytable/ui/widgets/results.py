"""How a night came out: everyone's figures, who pays whom, and its story."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from familytable.books.ledger import Player
from familytable.night import settle
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.night.stakes import Stakes, money
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.avatar import Avatar
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.heaps import heaps
from familytable.ui.widgets.labels import Line, label
from familytable.words import talk
from familytable.words.bidi import isolate
from familytable.words.tab import GAME_BOX, Named

Say = Callable[[str, str], str]
Cells = dict[str, tuple[str, str]]  # Each under its heading, with its look.
_HEADINGS = {
    "fun": ["Started with", "Leaves in the box", "Up or down"],
    "keeps": ["Brought", "Takes home", "Up or down"],
}


def story(night: Night) -> QLayout:
    return told_on_cards(talk.story(night))


def told_on_cards(told: list[tuple[str, str]]) -> QLayout:
    cards = (
        frame(column(label(heading, "house"), label(words, "strong"), gap=0, margin=10), "row")
        for heading, words in told
    )
    return column(*cards, gap=6)


def accounts(night: Night) -> QLayout:
    ended = heaps(night) if night.stakes.terms == "treat" else figures(night)
    return column(ended, *map(label, notes(night)), gap=4)


def payments_under(title: str, owed: list[Named], say: Say) -> QLayout:
    whole = column(gap=4)
    if owed:
        whole.addWidget(label(title, "section"))
        whole.addLayout(payment_list(owed, say, padding=5))
    return whole


def figures(night: Night, face: int = 38) -> QGridLayout:
    seats = sorted(
        range(len(night.people)),
        key=lambda seat: (*settle.by_points(night, seat), -night.accounts[seat].net),
    )
    return table([(night.people[seat], _figures_of(night, seat)) for seat in seats], face)


def table(lines: Sequence[tuple[Person | Player, Cells]], face: int) -> QGridLayout:
    """A line for each player, as tall as a `face`."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.px(14))
    grid.setVerticalSpacing(theme.px(face // 9))
    grid.setColumnStretch(1, 1)
    for place, heading in enumerate(lines[0][1], start=2):
        grid.addWidget(label(heading, "quiet", wrap=False), 0, place, paint.RIGHT)
    for line, (person, cells) in enumerate(lines, start=1):
        grid.addWidget(Avatar(person.picture, person.color, face), line, 0)
        grid.addWidget(Line(person.name, 20, serif=True), line, 1)
        for place, (heading, figure) in enumerate(cells.items(), start=2):
            cell = label(*figure, wrap=False)
            cell.setAccessibleName(f"{heading}: {cell.text()}")
            grid.addWidget(cell, line, place, paint.RIGHT)
        grid.setRowStretch(line, 1)
    return grid


def _figures_of(night: Night, seat: int) -> Cells:
    stakes, account = night.stakes, night.accounts[seat]
    brought, takes, net = _HEADINGS[stakes.terms]
    change = {net: (stakes.up_or_down(account.net), look(account.net))} if night.for_coins else {}
    if night.game.scoring:
        won = str(account.games_won), "up" if account.games_won else ""
        return {"Games won": won, "Points in all": (f"{account.points:,}", ""), **change}
    return {
        brought: (_amount(stakes, account.brought), ""),
        takes: (_amount(stakes, account.takes_home), ""),
        **change,
    }


def look(gain: int) -> str:
    return "up" if gain > 0 else "problem" if gain else ""


def notes(night: Night) -> list[str]:
    stakes, lines = night.stakes, []
    if left := sum(settle.left_in_box(night).values()):
        lines.append(f"Left in the game box for next time: {stakes.amount(left)}.")
    changed = zip(night.names, (account.corrected for account in night.accounts), strict=True)
    if by := [f"{isolate(name)} {stakes.up_or_down(coins)}" for name, coins in changed if coins]:
        lines.append(f"Corrected afterward: {', '.join(by)}.")
    if stakes.terms == "treat":
        given = sum(account.brought for account in night.accounts)
        lines.append(f"{isolate(stakes.host)}'s treat came to {stakes.amount(given)}.")
    return lines


def pays(payer: str, payee: str) -> str:
    return f"{payer} pays {payee}"


def paid(payer: str, payee: str) -> str:
    return f"{payer} paid {payee}"


def on_the_tab(payer: str, payee: str) -> str:
    """Nobody is to pay these: the tab nets them with the other nights'."""
    return f"From {payer.replace(GAME_BOX, GAME_BOX.lower())} to {payee}"


def payment_list(owed: list[Named], say: Say, padding: int = 0) -> QLayout:
    return column(*(_payment(each, say, padding) for each in owed), gap=2)


def _payment(named: Named, say: Say, padding: int) -> QWidget:
    payer, payee, cents = named
    words = say(isolate(payer or GAME_BOX), isolate(payee or GAME_BOX.lower()))
    line = row(label(words), label(money(cents), "amount", wrap=False))
    line.setContentsMargins(*map(theme.px, (12, padding, 12, padding)))
    line.setStretch(0, 1)
    return frame(line, "row")


def _amount(stakes: Stakes, count: int) -> str:
    size = money(abs(count) * stakes.cents) if stakes.cents else stakes.coins(abs(count))
    return f"owes {size}" if count < 0 else size
