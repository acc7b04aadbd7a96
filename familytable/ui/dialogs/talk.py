"""The table talk, a hand to a page."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QColor, QFont, QSyntaxHighlighter, QTextCharFormat, QTextCursor

from familytable.controller.tonight import Tonight
from familytable.night.night import Night
from familytable.night.stakes import PLURALS
from familytable.ui.drawing import theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import TextBox
from familytable.ui.widgets.screen import ButtonSpec


class Amounts(QSyntaxHighlighter):
    """Picks out the coins, so that a payment is easily found."""

    _AMOUNT = QRegularExpression(rf"\d[\d,]* ({'|'.join([*PLURALS.values(), *PLURALS])})")

    def highlightBlock(self, text: str) -> None:
        gold = QTextCharFormat()
        gold.setForeground(QColor(theme.GOLD))
        gold.setFontWeight(QFont.Weight.Bold)
        found = self._AMOUNT.globalMatch(text)
        while found.hasNext():
            amount = found.next()
            self.setFormat(amount.capturedStart(), amount.capturedLength(), gold)


class TalkDialog(Dialog):
    def __init__(self, shell: Shell, night: Night | Tonight, number: int | None = None) -> None:
        self.page = TextBox("Table talk")
        self._amounts = Amounts(self.page.document())
        turns = [
            ButtonSpec("‹ Earlier", lambda: self._turn(-1)),
            ButtonSpec("Later ›", lambda: self._turn(1)),
        ]
        super().__init__(shell, "Table talk", self.page, others=turns, width=720)
        self.fill_height()
        for button in self.others:
            button.guarded = False
        self._tonight = tonight = night if isinstance(night, Tonight) else Tonight.of(night)
        hands = len(tonight.night.finished_hands)
        self._last = hands if tonight.hand_talk(hands) else max(0, hands - 1)
        self._number = self._last if number is None else number
        self._turn(0)
        if number is None:
            self.page.moveCursor(QTextCursor.MoveOperation.End)

    def _turn(self, way: int) -> None:
        night, tonight = self._tonight.night, self._tonight
        self._number = number = self._number + way
        dealt = number < len(night.finished_hands) or tonight.in_hand
        self.title.setText(f"Table talk: hand {number + 1}" if dealt else "Table talk")
        self.page.setPlainText("\n".join(tonight.hand_talk(number)) or "Nothing yet.")
        self.others[0].setEnabled(number > 0)
        self.others[1].setEnabled(number < self._last)
