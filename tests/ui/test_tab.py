"""The tab, nights with no laptop, ranges of days and the keepsake, through the window."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from familytable.night import entries as e
from familytable.night.stakes import Stakes
from familytable.store import nights
from familytable.store.books.reading import read_books
from familytable.ui.keepsake import contents, gathering, saving
from tests.laptops import (
    NICKELS,
    due,
    keep,
    moms_night,
    nets,
    play_on,
    pockets,
    tick,
    write,
)
from tests.tables import new_night
from tests.ui.books import choose, open_books, pick, rows
from tools.driver import FAMILY

Key = Qt.Key


def test_a_night_goes_on_the_tab_and_is_ticked_off(family):
    assert "See the tab" not in family.offered()
    family.sit_down(moms_night(stakes=NICKELS))
    family.click("Finish", "Finish now", "Put it on the tab")
    assert "Put on the tab" in family.words() and "pays" not in family.words()
    family.click("Good night", "See the tab", "Tick as paid: Sis pays Mom $0.65")
    assert due(family.db) == [("Dad", "Mom", 55)]
    family.click("Not paid after all: Sis paid Mom $0.65", "Settle Mom's part")
    family.press(Key.Key_Return)  # Enter never pays.
    assert len(due(family.db)) == 2
    family.click("Settle Mom's part", "It is paid")
    assert "Everyone is square." in family.words()
    family.click("Home")
    assert "See the tab" not in family.offered()
    family.click("The books", "More", "The tab, and what has been paid", "Paid so far")
    pick(family, 0)
    family.click("Take it back")
    assert len(due(family.db)) == 1


@pytest.mark.parametrize("paid_in", [False, True])
def test_coins_from_a_box_that_is_still_owed_them_go_on_the_tab(family, paid_in):
    earlier = write(family.db, Mom=-30, Dad=-20)
    if paid_in:
        tick(family.db)
    night = new_night("tripoley", stakes=NICKELS, piles={"pot": 10}, box=earlier.opening.id)
    night.enter(e.Ruling("pot", 0, 10, "luck"))
    family.sit_down(night)
    family.click("Finish", "Finish now")
    assert ("The game box is still owed $0.50" in family.words()) != paid_in
    assert ("Settle now" in family.offered()) != paid_in


def test_the_keyboard_keeps_its_place_on_the_tab(family):
    write(family.db, Mom=50, Dad=-30, Sis=-20)
    family.window.nav.tab()
    family.find("Tick as paid: Sis pays Mom $0.20").setFocus()
    family.press(Key.Key_Space)
    assert QApplication.focusWidget().accessibleName().startswith("Not paid after all: Sis")


def test_a_night_is_settled_unless_the_family_says_otherwise(family):
    family.sit_down(moms_night(id="a", stakes=NICKELS))
    family.click("Finish", "Finish now")
    assert due(family.db) == []
    family.click("See it in the books", "Show: How it ended")
    family.click("Put it on the tab…", "Put it on the tab")
    assert len(due(family.db)) == 2


def test_a_night_from_1998_is_written_in_corrected_and_removed(family):
    family.click("The books", "Write in a night")
    for name, words in (
        ("Game", "Tripoley"),
        ("Played on: month", "February"),
        ("Coins", "Nickels"),
        ("Stakes", "For keeps"),
    ):
        choose(family, name, words)
    typed = {"Played on: day": "30", "Played on: year": "1998"}
    for number, line in enumerate(("Mom $10 $12.50", "Dad 10 seven"), start=1):
        parts = (f"Person {number}: {part}" for part in ("name", "brought", "took home"))
        typed |= zip(parts, line.split(), strict=True)
    for name, text in typed.items():
        family.type(name, text)
    family.click("The money: Goes on the tab", "Write it in")
    assert 'For what Dad took home, "seven" is not an amount' in family.words()
    family.click("Done")
    family.type("Person 2: took home", "7.00")
    assert "10 nickels ($0.50) went home with nobody" in family.words()
    family.click("Write it in")
    assert 'February 1998 has no day "30"' in family.words()
    family.click("Done")
    family.type("Played on: day", "14")
    family.click("Write it in", "Write it in")
    assert due(family.db) == [("Dad", "Mom", 250), ("Dad", None, 50)]
    assert read_books(family.db).pages[0].started.startswith("1998-02-14")
    family.click("Correct")
    family.type("Person 2: took home", "$7.50")
    family.click("Save the correction", "Save the correction")
    assert "The sums agree." in family.words() and pockets(family.db) == {"Mom": 250, "Dad": -250}
    family.click("Delete", "Delete the night")
    assert due(family.db) == [] and nets(family.db) == {}


def test_a_night_for_keeps_carries_on_with_the_last_stacks(family):
    (night := moms_night(id="a", stakes=NICKELS)).enter(e.Finish(paid=False))
    keep(family.db, night)
    family.window.nav.set_up("tripoley")
    family.click("Change the coins")
    family.choose("Start from", "The game")
    family.click("Sit down and play")
    opening = family.night.opening
    assert (opening.stacks, opening.box, opening.stakes) == ((124, 89, 87), "a", NICKELS)
    assert pockets(family.db) == {"Mom": 120, "Dad": -55, "Sis": -65}


def test_the_books_show_this_week_or_any_two_days(family):
    for day in (date(1998, 7, 4), date(1998, 7, 9), date(1998, 8, 1), date.today()):
        write(family.db, str(day), day, Mom=1, Dad=-1)
    open_books(family)
    family.click("Show: Nights")
    choose(family, "Dates", "This week")
    assert len(rows(family)) == 1
    family.choose("Dates", "Any two")
    for end, day in (("From", "10"), ("To", "9")):
        choose(family, f"{end}: month", "July")
        family.type(f"{end}: day", day)
        family.type(f"{end}: year", "1998")
    family.click("Show these days")
    assert "The first day comes after the last." in family.words()
    family.type("From: day", "4")
    family.click("Show these days")
    pick(family, 0)
    family.click("Back to the books")
    assert len(rows(family)) == 2


@pytest.mark.parametrize(("button", "suffix"), [("Save a picture", "png"), ("Save a PDF", "pdf")])
def test_a_range_is_saved_as_a_keepsake(family, monkeypatch, tmp_path, button, suffix):
    write(family.db, Mom=30, Dad=-30)
    write(family.db, "b", Mom=-15, Dad=10)
    chosen = [tmp_path / "nowhere" / "lake", tmp_path / "St. Ives"]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(chosen.pop(0)), ""))
    family.click("The books", "Keepsake")
    family.type("Its title", "The lake")
    made = family.front.contents
    assert made.title == "The lake" and made.notes[1:] == [
        "These nights left $0.05 in the game box."
    ]
    assert [each.words for each in made.payments] == [
        "Dad pays Mom $0.15",
        "Dad puts $0.05 in the game box",
    ]
    assert [(each.name, each.figure) for each in made.rankings["Won for keeps"]] == [
        ("Mom", "up $0.15"),
        ("Dad", "down $0.20"),
    ]
    family.click(button)
    assert "Cannot write" in family.words()
    family.click(button)
    assert "It is in" in family.words()
    saved = (tmp_path / f"St. Ives.{suffix}").read_bytes()
    if suffix == "png":
        assert QImage.fromData(saved).width() == 1800
    else:
        assert saved.startswith(b"%PDF")


def test_the_keepsake_of_a_paid_night_has_none_of_a_later_tab(family):
    summer = write(family.db, Mom=30, Dad=-40)
    tick(family.db)
    winter = write(family.db, "b", date(1998, 12, 25), Sis=5, Dad=-5)
    paid, owing = (contents.of_night(night, read_books(family.db)) for night in (summer, winter))
    assert not paid.payments
    assert paid.notes[0] == "What went on the tab has been cleared, though other things are on it."
    assert [each.words for each in owing.payments] == ["Dad pays Sis $0.05"]
    assert "the tab for 1 night" in owing.notes[0]


def test_a_keepsake_says_of_no_money_that_it_was_paid(family):
    over, waiting = (play_on(new_night("grandmas", 2, id=key, stakes=NICKELS), 1) for key in "ab")
    over.finish("box", paid=True)
    for night in (over, waiting):
        keep(family.db, night)
    books = read_books(family.db)
    made = contents.of_night(over, books)
    assert made.payments and "paid" not in repr(made)
    assert made.notes[0] == "None of this is on the tab."
    assert "still to be settled" in contents.of_night(waiting, books).notes[0]
    assert "still to be settled" in gathering.of_nights(books, books, None, False).notes[1]


def test_the_box_of_a_written_night_is_not_opened_unasked(family):
    write(family.db, stakes=NICKELS, Mom=30, Dad=-40)
    family.window.nav.set_up("tripoley")
    family.click("Sit down and play")
    assert family.night.stakes == NICKELS and not family.night.opening.piles


def test_nobody_is_down_in_the_keepsake_of_a_treat(family):
    treat = Stakes("penny", "treat", "Grandma")
    for key in "ab":
        keep(family.db, play_on(new_night("grandmas", FAMILY, 50, id=key, stakes=treat), 4))
    night, books = nights.load(family.db, "a")[0], read_books(family.db)
    assert min(account.net for account in night.accounts) < 0
    one = contents.of_night(night, books)
    assert (
        one.rankings["What each takes home"][-1].figure
        == f"$0.{min(a.takes_home for a in night.accounts):02}"
    )
    for made in (
        one,
        gathering.of_nights(books, books, None, False),
    ):
        assert "down" not in repr(made) and [*map(len, made.rankings.values())] == [12]
        assert min(min(line.values) for line in made.graph.lines) >= 0


def test_a_keepsake_is_the_same_whatever_the_window(family):
    keep(family.db, night := moms_night(stakes=NICKELS))
    made = contents.of_night(night, read_books(family.db))
    usual = saving.picture(made, 400)
    family.window.resize(1920, 1080)
    family.set(larger_text=True)
    assert saving.picture(made, 400) == usual
