"""The chart of bankrolls: what it reads, and how its lines are drawn."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from familytable.night import entries as e
from familytable.night.people import COLORS
from familytable.night.stakes import Stakes
from familytable.ui.drawing import theme
from familytable.ui.widgets import plot
from tests.tables import DAD, MOM
from tests.test_books import NICKELS, dads_night, keep, moms_night
from tests.ui.books import choose, open_books, rows, view

Key = Qt.Key


def tab_to(family, name):
    for _ in range(30):
        if QApplication.focusWidget().accessibleName() == name:
            return
        family.press(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name!r}")


def test_the_filters_change_the_chart_and_real_money_shows_as_money(summers):
    assert view(summers).reading() == "Coins up or down: Mom +130, Dad +99, Sis +53."
    assert "Mom is up 130 coins." in summers.words()
    choose(summers, "Fun or keeps", "For keeps")
    assert view(summers).reading() == "Up or down: Mom +$1.20, Dad −$0.55, Sis −$0.65."
    choose(summers, "Dates", "2023")
    assert "Nothing on this page" in summers.words()
    choose(summers, "Fun or keeps", "Any stakes")
    assert view(summers).reading() == "Up or down: Dad +$1.21, Mom +$0.82, Sis +$0.79."


def test_nights_that_were_all_for_money_are_compared_in_money(family):
    keep(family.db, moms_night(stakes=Stakes("penny", "treat", "Gran")), dads_night(stakes=NICKELS))
    open_books(family)
    assert view(family).reading() == "Up or down: Dad +$1.94, Mom +$0.34, Sis −$0.18."


def test_pointing_at_a_line_reads_its_night_and_a_click_opens_it(summers):
    chart = view(summers)
    point = chart.plot.at(2, 110).toPoint()
    summers.qtbot.mouseMove(chart, point)
    assert chart.reading() == "After 1 July 2023: Dad +110, Mom +106, Sis +66."
    assert chart.lines[chart.lit].name == "Dad"
    summers.qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=point)
    assert "1 July 2023" in summers.words()


def test_the_keyboard_goes_from_the_chart_to_a_hand_and_back(summers):
    tab_to(summers, "Bankrolls, night by night")
    for key in (Key.Key_Home, Key.Key_Right, Key.Key_Down):
        summers.press(key)
    chart = view(summers)
    assert chart.reading() == "After 1 July 2022: Mom +24, Dad −11, Sis −13."
    assert chart.lines[chart.lit].name == "Mom"
    summers.press(Key.Key_Return)
    tab_to(summers, "Bankrolls, hand by hand")
    assert view(summers).reading() == "After hand 1: Mom +$1.20, Dad −$0.55, Sis −$0.65."
    summers.press(Key.Key_Return)
    assert "hand 1 of 1" in summers.words()
    summers.press(Key.Key_Space)
    assert summers.next_step == "Play on"
    summers.press(Key.Key_Escape)
    assert rows(summers) == ["Hand 1, Dealer: Mom, Winner: Mom, Gained most: Mom, By: +$1.20"]
    summers.press(Key.Key_Escape)
    tab_to(summers, "Show: Bankrolls")
    summers.press(Key.Key_Right)
    assert rows(summers)[0] == "Mom, Coins: +130, Money: +$2.02, Nights: 3, Hands: 3, Wins: 2"
    for name in ("Game", "Dates", "Fun or keeps", "The family table", "People", "Back up", "Home"):
        tab_to(summers, name)


def test_a_nights_chart_ends_where_its_books_do(family):
    night = moms_night(id="a")
    night.join("Ann", 10)
    night.enter(e.Buy(DAD, 50))
    night.enter(e.Ruling(MOM, 3, 4, "Welcome"))
    keep(family.db, night)
    open_books(family)
    family.window.page.open_night("a")
    lines = {line.name: line.values for line in view(family).lines}
    assert lines == {
        "Mom": [0, 24, 20],
        "Dad": [0, -11, -11],
        "Sis": [0, -13, -13],
        "Ann": [0, 0, 4],
    }
    family.click("Table talk")
    assert "Mom is out and wins the hand!" in family.front.page.toPlainText()


def test_lines_of_one_color_still_have_different_signs():
    colors = ["#2b6cc4", "#2b6cc4", "#123456", *list(COLORS)[:9]]
    signs = plot.signs([plot.Series("", color, [0]) for color in colors])
    assert sorted(signs) == list(range(12))


@pytest.mark.parametrize("color", [*COLORS, "#000000", "#0000ff"])
def test_every_line_stands_out_from_the_panel(color):
    def light(of):
        parts = [((part + 0.055) / 1.055) ** 2.4 for part in of.getRgbF()[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    assert light(plot.bright(color)) / light(QColor(theme.WELL)) >= 4.5


def test_a_long_line_keeps_its_peaks_when_it_is_thinned():
    values = [0] * 1001
    values[333], values[777] = 9, -9
    steps = plot.thinned(values)
    assert {0, 333, 777, 1000} <= set(steps)
    assert len(steps) <= 250
