"""The chart of bankrolls: what it reads, and how its lines are drawn."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from familytable.night import entries as e
from familytable.night.people import COLORS
from familytable.ui.drawing import theme
from familytable.ui.widgets import plot
from tests.laptops import NICKELS, dads_night, keep, moms_night
from tests.tables import DAD, MOM
from tests.ui.books import choose, open_books, rows, view

Key = Qt.Key


def tab_to(family, name):
    for _ in range(30):
        if QApplication.focusWidget().accessibleName() == name:
            return
        family.press(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name!r}")


@pytest.fixture
def years(family):
    """The books, open on three years of one kind of night."""
    for night, year in ((moms_night, 2022), (dads_night, 2023), (moms_night, 2024)):
        keep(family.db, night(stakes=NICKELS, started=f"{year}-07-01T19:00:00"))
    open_books(family)
    return family


def test_the_filters_change_the_chart_which_shows_one_kind_of_night(summers):
    assert view(summers).reading() == "Up or down: Mom +$1.20, Dad −$0.55, Sis −$0.65."
    choose(summers, "Dates", "2023")
    assert view(summers).reading() == "Taken home: Dad $1.21, Mom $0.82, Sis $0.79."
    choose(summers, "Fun or keeps", "For fun")
    assert "Nothing on this page" in summers.words()
    choose(summers, "Dates", "All dates")
    assert view(summers).reading() == "Coins up or down: Mom +24, Dad −11, Sis −13."


def test_pointing_at_a_line_reads_its_night_and_a_click_opens_it(years):
    chart = view(years)
    point = chart.plot.at(2, 50).toPoint()
    years.qtbot.mouseMove(chart, point)
    assert chart.reading() == "After 1 July 2023: Dad +$0.50, Mom +$0.30, Sis −$1.70."
    assert chart.lines[chart.lit].name == "Dad"
    years.qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=point)
    assert "1 July 2023" in years.words()


def test_the_keyboard_goes_from_the_chart_to_a_hand_and_back(years):
    tab_to(years, "Bankrolls, night by night")
    for key in (Key.Key_Home, Key.Key_Right, Key.Key_Down):
        years.press(key)
    chart = view(years)
    assert chart.reading() == "After 1 July 2022: Mom +$1.20, Dad −$0.55, Sis −$0.65."
    assert chart.lines[chart.lit].name == "Mom"
    years.press(Key.Key_Return)
    tab_to(years, "Bankrolls, hand by hand")
    assert view(years).reading() == "After hand 1: Mom +$1.20, Dad −$0.55, Sis −$0.65."
    years.press(Key.Key_Return)
    assert "hand 1 of 1" in years.words()
    years.press(Key.Key_Space)
    assert years.next_step == "Play on"
    years.press(Key.Key_Escape)
    assert rows(years) == ["Hand 1, Dealer: Mom, Winner: Mom, Gained most: Mom, By: +$1.20"]
    years.press(Key.Key_Escape)
    tab_to(years, "Show: Bankrolls")
    years.press(Key.Key_Right)
    assert rows(years)[0] == "Mom, For keeps: +$1.50, Nights: 3, Hands: 3, Hands won: 2"
    for name in ("Game", "Dates", "Fun or keeps", "The family table", "People", "Back up", "Home"):
        tab_to(years, name)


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
