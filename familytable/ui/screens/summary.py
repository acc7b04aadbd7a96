"""The end of a night: what everyone takes home, who pays whom, and the night's story."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from familytable.engine.events import BOX, Place
from familytable.night import settle
from familytable.night.night import Night
from familytable.night.stakes import money
from familytable.ui.dialogs.standings import figures
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.scene.pieces import Area
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import Scroll, column, frame, label, panel, row
from familytable.ui.widgets.screen import Cloth, Offer, Screen
from familytable.words import talk
from familytable.words.formats import counted


class Summary(Screen):
    def __init__(self, shell: Shell, night: Night) -> None:
        super().__init__(shell)
        told = column(Winners(night), Scroll(story(night)), gap=4)
        told.setStretch(0, 1)
        told.setStretch(1, 0)
        panels = row(
            column(None, panel("How it ended", accounts(night)), None, gap=0),
            told,
            gap=14,
            margin=22,
        )
        panels.setStretch(0, 5)
        panels.setStretch(1, 4)
        link = Button("Table talk", lambda: shell.open(TalkDialog(self.shell, night)), "link")
        self.arrange([link], Cloth(panels))
        hands = counted(len(night.finished_hands), "hand")
        self.heading.setText(f"{night.game.title}  ·  {hands}  ·  {night.stakes}")
        top = talk.listed(night.names[seat] for seat in settle.ahead(night))
        self.said.setText(f"The night goes to {top}!" if top else "Nobody came out ahead.")
        self.coming.setText("It is all in the family's books.")
        books = Offer("See it in the books", lambda: shell.nav.past_night(night.opening.id))
        self.offer(Offer("Good night", shell.nav.home), [books])


class Winners(QWidget):
    """Whoever the night goes to, behind their winnings."""

    def __init__(self, night: Night) -> None:
        super().__init__()
        self._night = night
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(130))

    def paintEvent(self, event: QPaintEvent) -> None:
        night, seats = self._night, settle.ahead(self._night)
        room = Area(0, 0, self.width(), self.height()).fitted(self.width(), theme.px(300))
        top, words = room.stack(room.height * 0.78)
        face = top.height * 0.72
        step = min(face * 0.8, (room.width - face) / max(1, len(seats)))
        with QPainter(self) as painter:
            paint.smooth(painter)
            for place, seat in enumerate(seats):
                x, person = (
                    room.center.x() + (place - (len(seats) - 1) / 2) * step,
                    night.people[seat],
                )
                rect = paint.around(QPointF(x, top.y + face * 0.56), face)
                paint.shadow(painter, rect, face / 2, 8)
                paint.pill(painter, paint.grown(rect, face * 0.04), theme.GOLD)
                paint.avatar(painter, rect, paint.initials(person.name, night.names), person.color)
            for side in (-1, 1):
                foot = QPointF(room.center.x() + side * face * 0.42, top.bottom - face * 0.24)
                bed, ratio = paint.around(foot, face, face * 0.44), self.devicePixelRatio()
                sprites.draw_heap(painter, bed, night.stakes.coin, 19 + side, face // 4.4, ratio)
            up = night.stakes.up_or_down(night.accounts[seats[0]].net) if seats else ""
            who = talk.listed(night.names[seat] for seat in seats)
            title = f"{who}, {up}" if seats else "Good night!"
            paint.text(painter, words.rect, title, words.height * 0.6, serif=True, least=0.5)


def story(night: Night) -> QLayout:
    return column(
        *(
            frame(column(label(heading, "house"), label(words, "strong"), gap=0, margin=10), "row")
            for heading, words in talk.story(night)
        ),
        gap=6,
    )


def accounts(night: Night) -> QLayout:
    stakes = night.stakes

    def amount(count: int) -> str:
        size = money(abs(count) * stakes.cents) if stakes.cents else stakes.coins(abs(count))
        return f"owes {size}" if count < 0 else size

    def payment(payer: Place, payee: Place, count: int) -> QWidget:
        who = "The game box" if payer == BOX else talk.place_name(night, payer)
        words = label(f"{who} pays {talk.place_name(night, payee)}")
        line = row(words, label(amount(count), "strong", wrap=False))
        line.setContentsMargins(*map(theme.px, (12, 4, 12, 4)))
        line.setStretch(0, 1)
        return frame(line, "row")

    headings = {
        "fun": ["Started with", "Leaves in the box", "Tonight"],
        "keeps": ["Brought", "Takes home", "Tonight"],
        "treat": ["Was given", "Takes home", "Tonight"],
    }[stakes.terms]
    ranked = sorted(enumerate(night.accounts), key=lambda each: -each[1].net)
    rows = [
        (seat, [amount(a.brought), amount(a.takes_home), stakes.up_or_down(a.net)])
        for seat, a in ranked
    ]
    lines: list[QWidget] = []
    if left := sum(settle.left_in_box(night).values()):
        lines.append(label(f"Left in the game box for next time: {stakes.amount(left)}."))
    if stakes.terms == "treat":
        given = sum(account.brought for account in night.accounts)
        lines.append(label(f"{stakes.host}'s treat came to {stakes.amount(given)}."))
    if stakes.terms == "keeps" and (payments := settle.who_pays_whom(night)):
        lines += [
            label(f"Who pays whom: {counted(len(payments), 'payment')}", "section"),
            *(payment(*each) for each in payments),
        ]
    return column(figures(night, headings, rows), *lines, gap=4)
