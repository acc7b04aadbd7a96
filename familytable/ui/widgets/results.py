"""How a night came out: everyone's figures, who pays whom, and its story."""

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from familytable.engine.events import BOX, Place
from familytable.night import settle
from familytable.night.night import Night
from familytable.night.stakes import Stakes, money
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.avatar import Avatar
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.heaps import heaps
from familytable.ui.widgets.labels import Line, label
from familytable.words import talk
from familytable.words.bidi import isolate
from familytable.words.formats import counted

Payment = tuple[Place, Place, int]
_HEADINGS = {
    "fun": ["Started with", "Leaves in the box", "Up or down"],
    "keeps": ["Brought", "Takes home", "Up or down"],
}


def story(night: Night) -> QLayout:
    cards = (
        frame(column(label(heading, "house"), label(words, "strong"), gap=0, margin=10), "row")
        for heading, words in talk.story(night)
    )
    return column(*cards, gap=6)


def accounts(night: Night) -> QLayout:
    ended = heaps(night) if night.stakes.terms == "treat" else figures(night)
    return column(ended, *map(label, notes(night)), gap=4)


def payments_under_title(night: Night) -> QLayout:
    whole = column(gap=4)
    if owed := payments(night):
        whole.addWidget(label(payments_title(night, owed), "section"))
        whole.addLayout(payment_list(night, owed, padding=5))
    return whole


def figures(night: Night, face: int = 38) -> QGridLayout:
    """A line for each player, as tall as a `face`."""
    stakes, grid = night.stakes, QGridLayout()
    grid.setHorizontalSpacing(theme.px(14))
    grid.setVerticalSpacing(theme.px(face // 9))
    grid.setColumnStretch(1, 1)
    for place, heading in enumerate(_HEADINGS[stakes.terms], start=2):
        grid.addWidget(label(heading, "quiet", wrap=False), 0, place, paint.RIGHT)
    ranked = sorted(zip(night.people, night.accounts, strict=True), key=lambda each: -each[1].net)
    for line, (person, account) in enumerate(ranked, start=1):
        look = {1: "up", 0: "", -1: "problem"}[(account.net > 0) - (account.net < 0)]
        grid.addWidget(Avatar(person.picture, person.color, face), line, 0)
        grid.addWidget(Line(person.name, 20, serif=True), line, 1)
        cells = [
            label(_amount(stakes, account.brought), wrap=False),
            label(_amount(stakes, account.takes_home), wrap=False),
            label(stakes.up_or_down(account.net), look, wrap=False),
        ]
        for place, cell in enumerate(cells, start=2):
            cell.setAccessibleName(f"{_HEADINGS[stakes.terms][place - 2]}: {cell.text()}")
            grid.addWidget(cell, line, place, paint.RIGHT)
        grid.setRowStretch(line, 1)
    return grid


def notes(night: Night) -> list[str]:
    stakes, lines = night.stakes, []
    if left := sum(settle.left_in_box(night).values()):
        lines.append(f"Left in the game box for next time: {stakes.amount(left)}.")
    if stakes.terms == "treat":
        given = sum(account.brought for account in night.accounts)
        lines.append(f"{isolate(stakes.host)}'s treat came to {stakes.amount(given)}.")
    return lines


def payments(night: Night) -> list[Payment]:
    return settle.who_pays_whom(night) if night.stakes.terms == "keeps" else []


def payments_title(night: Night, owed: list[Payment]) -> str:
    if night.on_the_tab:
        return "Put on the tab"
    return f"Who pays whom: {counted(len(owed), 'payment')}"


def payment_list(night: Night, owed: list[Payment], padding: int = 0) -> QLayout:
    return column(*(_payment(night, *each, padding) for each in owed), gap=2)


def _payment(night: Night, payer: Place, payee: Place, count: int, padding: int) -> QWidget:
    who, whom = (isolate(talk.place_name(night, each)) for each in (payer, payee))
    words = f"The game box pays {whom}" if payer == BOX else f"{who} pays {whom}"
    if night.on_the_tab:  # Nobody is to pay these: the tab nets them with the other nights'.
        words = f"From {who} to {whom}"
    line = row(label(words), label(_amount(night.stakes, count), "amount", wrap=False))
    line.setContentsMargins(*map(theme.px, (12, padding, 12, padding)))
    line.setStretch(0, 1)
    return frame(line, "row")


def _amount(stakes: Stakes, count: int) -> str:
    size = money(abs(count) * stakes.cents) if stakes.cents else stakes.coins(abs(count))
    return f"owes {size}" if count < 0 else size
