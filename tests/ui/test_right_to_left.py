"""Where words land is asked of Qt's own text layout."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel

from familytable.cli import main
from familytable.night.entries import Finish
from familytable.record.reading import read_record
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.controls import Picker
from familytable.ui.widgets.labels import TextBox, label
from familytable.words.bidi import isolate, joined

DANA, YOSSI = "דנה", "יוסי"  # noqa: RUF001


def reads_in_order(text, *parts):
    """The paragraph takes its direction from its text, as a label's does."""
    layout, option = QTextLayout(text), QTextOption()
    option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(2000)
    layout.endLayout()
    lefts = [line.cursorToX(text.index(part) + 1)[0] for part in parts]
    return lefts == sorted(lefts)


def test_the_loser_is_seen_to_pay_the_winner(family):
    night = read_record(Path(__file__).with_name("right-to-left.json").read_bytes()).night
    night.enter(Finish("box"))
    Scorekeeper.start(family.db, night)
    family.window.nav.summary(night.opening.id)
    [payment] = [
        each.text()
        for each in family.controls(QLabel)
        if DANA in each.text() and "pays" in each.text()
    ]
    assert reads_in_order(payment, DANA, "pays", YOSSI)
    assert not reads_in_order(f"{DANA} pays {YOSSI}", DANA, "pays", YOSSI)


@pytest.mark.parametrize(
    "name",
    [DANA, "سارة", "Al\u202e", "Al\u202b", "Al\u2067", f"\u2069{DANA}", "Al\u200f"],
    ids=ascii,
)
def test_no_name_reorders_what_follows_it(dressed, name):
    sentence = f"Then {joined([name, YOSSI])} 25 coins."
    assert reads_in_order(sentence, "Then", name.strip("\u2069")[:2], YOSSI, "25", "coins")
    assert isolate(sentence) == sentence


@pytest.mark.parametrize("name", ["Mom", "Zoë", "奶奶", "D\u2019Arcy"])
def test_other_names_stay_as_they_are(name):
    assert isolate(name) == name


def test_every_widget_lays_its_paragraphs_out_from_the_left(dressed):
    words = f"{DANA} pays Mom"
    shown = [
        label(words).text(),
        Button(words).text(),
        Picker("", {0: words}).currentText(),
        TextBox("", f"Hand 1\n{words}").toPlainText().splitlines()[1],
    ]
    assert [reads_in_order(text, DANA, "pays") for text in shown] == [True] * 4


def test_replay_prints_each_line_in_order(dressed, capsys):
    assert main(["replay", str(Path(__file__).with_name("right-to-left.json"))]) == 0
    *_, standing = capsys.readouterr().out.splitlines()
    assert reads_in_order(standing, YOSSI, "240", "+40", "on the night")
