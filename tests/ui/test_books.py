"""The books, through the window."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QTableView

from familytable.engine.cards import COVERED
from familytable.night import entries as e
from familytable.night.people import COLORS
from familytable.night.stakes import Stakes
from familytable.record.writing import export
from familytable.store import history, nights, people
from familytable.ui.dialogs.working import WorkingDialog
from familytable.ui.drawing import theme
from familytable.ui.screens.books.screen import BooksScreen
from familytable.ui.widgets import plot
from tests.tables import DAD, MOM, NAMES, ONE_SUIT_EACH, QUIET, new_night, play
from tests.test_books import NICKELS, dads_night, keep, moms_night, nets, three_summers
from tests.test_books_copies import play_on
from tests.test_books_people import pass_the_names_on
from tools.driver import settle

Key = Qt.Key


def open_books(family):
    family.window.go(BooksScreen(family.window, family.db))
    settle()


def view(family):
    return family.window.page.tab_panel.view


def rows(family):
    [listing] = family.controls(QTableView)
    model, lines = listing.model(), []
    for row in range(model.rowCount()):
        first, *rest = (model.index(row, n).data() for n in range(model.columnCount()))
        headings = (model.headerData(n + 1, Qt.Orientation.Horizontal) for n in range(len(rest)))
        figures = (f"{head}: {cell}" for head, cell in zip(headings, rest, strict=True) if cell)
        lines.append(", ".join([first, *figures]))
    return lines


def pick(family, row):
    [listing] = family.controls(QTableView)
    middle = listing.visualRect(listing.model().index(row, 0)).center()
    family.qtbot.mouseClick(listing.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    settle()


def work(family, *names):
    """Click each, and wait for whatever it sets going."""
    for name in names:
        family.click(name)
        family.qtbot.waitUntil(lambda: not isinstance(family.front, WorkingDialog), timeout=60_000)


def choose(family, name, words):
    family.find(name, QComboBox).setCurrentText(words)
    settle()


def tab_to(family, name):
    for _ in range(30):
        if QApplication.focusWidget().accessibleName() == name:
            return
        family.press(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name!r}")


@pytest.fixture
def summers(family):
    three_summers(family.db)
    open_books(family)
    return family


@pytest.fixture
def file(tmp_path, monkeypatch):
    """What every file dialog answers."""
    path = tmp_path / "chosen.file"
    for dialog in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
    return path


def test_empty_books_say_how_they_fill(family):
    open_books(family)
    assert "Play a hand" in family.words()
    assert {"Import a night", "Bring in a backup", "Home"} <= set(family.offered())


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


def test_computers_stay_out_of_the_table_and_the_records_until_asked_for(family):
    night = moms_night(["Owl", "Dad", "Sis"], computers={0: "plain"})
    night.join("Latecomer", 10)
    keep(family.db, night, dads_night())
    open_books(family)
    family.click("Show: Family table")
    assert [row.split(",")[0] for row in rows(family)] == ["Dad", "Mom", "Sis"]
    family.click("Show: Records")
    assert "Best night: Dad, 21 chips" in family.offered()
    family.click("Show computers")
    assert "Best night: Owl, 24 chips" in family.offered()


@pytest.mark.parametrize("game", ["tripoley", "grandmas"])
def test_a_hand_is_watched_face_up_to_its_recorded_end_and_nothing_is_saved(family, game):
    night = play_on(new_night(game, 4, id="a"), 2)
    night.enter(e.Leave(DAD))
    keep(family.db, night)
    open_books(family)
    family.window.page.open_night("a")
    saves = family.db.run("SELECT total_changes()")
    family.click("Show: Hands")
    pick(family, 1)
    family.click("Pause")
    screen = family.window.page
    held = [screen.felt.cards[seat] for seat in range(4)]
    assert all(held)
    assert COVERED not in [sprite.spot.card for sprites in held for sprite in sprites]
    dealt = screen.view.seats
    family.click("Step on", "Step back")
    assert screen.view.seats == dealt
    family.click("Play on", "To the end")
    stacks = [seat.stack for seat in screen.view.seats]
    assert stacks == [100 + net for net in night.finished_hands[1].nets]
    assert not family.clock.isActive()
    assert family.db.run("SELECT total_changes()") == saves


def test_a_watched_hand_goes_on_by_itself(family):
    play(night := new_night("grandmas", id="a"), QUIET)
    keep(family.db, night)
    family.set(reduced_motion=True, speed="brisk")
    open_books(family)
    family.window.page.open_night("a")
    family.click("Show: Hands")
    pick(family, 0)
    family.qtbot.waitUntil(lambda: "best poker hand" in family.words(), timeout=20_000)
    assert family.next_step == "Pause"


def test_deleting_asks_first_and_can_be_undone_now_or_later(summers):
    summers.click("Show: Nights")
    pick(summers, 0)
    summers.click("Delete")
    summers.press(Key.Key_Return)
    assert len(history.read(summers.db)) == 3
    summers.click("Delete", "Delete the night")
    assert (len(rows(summers)), nets(summers.db)["Mom"]) == (2, 6)
    summers.click("Undo")
    assert len(rows(summers)) == 3

    pick(summers, 2)
    summers.click("Delete", "Delete the night")
    summers.reopen()
    open_books(summers)
    summers.click("Show: Nights", "Deleted nights")
    assert rows(summers)[0].startswith("1 July 2022")
    pick(summers, 0)
    assert nets(summers.db)["Mom"] == 30


def test_renaming_coloring_and_hiding(summers):
    summers.click("Show: Family table", "People")
    pick(summers, 1)
    summers.type("Name", "dad")
    summers.click("Save")
    assert "The books already have Dad" in summers.words()
    summers.type("Name", "<b>Zoë</b>")
    summers.click("Color: Teal", "Save")
    assert rows(summers) == ["<b>Zoë</b>", "Dad", "Sis"]
    pick(summers, 2)
    summers.click("In the books: Hidden", "Save", "Done")
    assert [row.split(",")[0] for row in rows(summers)] == ["<b>Zoë</b>", "Dad"]
    assert COLORS[view(summers).rows[0].color] == "Teal"
    summers.click("Show everyone")
    assert len(rows(summers)) == 3


def test_merging(summers):
    keep(summers.db, moms_night(["Mum", "Dad", "Sis"]))
    summers.click("People")
    pick(summers, 2)
    summers.click("Merge…", "Merge")
    assert "Pick who Mum is" in summers.words()
    choose(summers, "The same person as", "Dad")
    summers.click("Merge")
    assert "Mum and Dad both had a seat" in summers.words()
    summers.click("Never mind")
    summers.type("Name", "mom")
    summers.click("Merge…", "Merge", "Done")
    assert people.names(summers.db) == ["Dad", "Mom", "Sis"]
    assert "Mom is up 154 coins." in summers.words()


def test_export_and_import(family, file):
    open_books(family)
    file.write_text("{")
    work(family, "Import a night")
    assert "Nothing was imported\nLine 1, column 2" in family.words()
    export(night := moms_night(stakes=NICKELS), file)
    work(family, "Done", "Import a night", "Add to the books")
    assert "Added the night of Tripoley on 31 July 2024: 1 hand." in family.words()
    family.click("Done", "Show: Nights")
    pick(family, 0)
    file.unlink()
    work(family, "Export", "Done", "Back to the books", "Import a night")
    assert "already in the books" in family.words()
    assert nights.load(family.db, night.opening.id)[0].entries == night.entries


def test_a_backup_goes_to_another_laptop(summers, file, tmp_path, monkeypatch):
    work(summers, "Back up")
    assert str(file) in summers.words()
    monkeypatch.setenv("FAMILYTABLE_DATA_DIR", str(tmp_path / "another"))
    summers.reopen()
    open_books(summers)
    work(summers, "Bring in a backup", "Add to the books")
    assert "Added 3 nights." in summers.words()
    summers.click("Done")
    assert "Mom is up 130 coins." in summers.words()


def test_an_import_asks_who_is_who_shows_the_money_and_is_undone_after_a_restart(summers, file):
    pass_the_names_on(summers.db)
    before = nets(summers.db)
    export(moms_night(stakes=NICKELS), file)
    work(summers, "Import a night", "Go on")
    assert "Pick who Mom is" in summers.words()
    choose(summers, "Who Mom is", "Grandma")
    choose(summers, "Who Sis is", "Mom")
    work(summers, "Go on")
    assert "Grandma: +$1.20\nDad: −$0.55\nMom: −$0.65" in summers.words()
    assert nets(summers.db) == before
    work(summers, "Add to the books")
    assert nets(summers.db) == {"Grandma": 54, "Dad": -12, "Mom": -60}
    summers.reopen()
    open_books(summers)
    summers.click("More", "Undo an import or a merge")
    pick(summers, 0)
    work(summers, "Undo it")
    assert nets(summers.db) == before


def test_the_window_stays_alive_during_long_work_which_can_be_canceled(summers, file, monkeypatch):
    def endless(db, progress):
        while True:
            progress(1, 4)

    monkeypatch.setattr(nights, "read_all", endless)
    summers.click("Back up")
    summers.qtbot.waitUntil(lambda: summers.front.bar.text() == "25%")
    work(summers, "Cancel")
    assert (summers.window.dialogs, file.exists()) == ([], False)


def test_a_merge_is_suggested_and_can_be_undone(family):
    keep(family.db, moms_night(["İpek", "Dad", "Sis"]), dads_night(["ipek", "Dad", "Sis"]))
    open_books(family)
    family.click("People")
    assert "Same as İpek?" in rows(family)[1]
    pick(family, 1)
    family.click("Merge…", "Merge")
    assert nets(family.db)["İpek"] == 6
    family.click("Undo a merge…")
    pick(family, 0)
    work(family, "Undo it")
    assert (nets(family.db)["İpek"], nets(family.db)["ipek"]) == (24, -18)


def test_choosing_a_second_place_copies_a_backup_there(summers, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(stick))
    work(summers, "More", "A second place for backups", "Choose a folder…")
    assert "The latest copy is from" in summers.words()
    assert len(list(stick.glob("*/*.familytable"))) == 1


def test_practice_alone_leaves_the_books_in_dollars(family):
    alone = moms_night(["Sis", "Owl", "Fox"], computers={1: "plain", 2: "plain"})
    keep(family.db, moms_night(stakes=NICKELS), alone)
    open_books(family)
    assert view(family).reading() == "Up or down: Mom +$1.20, Dad −$0.55, Sis −$0.65."
    family.click("Show: Nights")
    assert len(rows(family)) == 2


def test_the_figure_for_a_swap_is_said_to_be_what_could_have_been_won(family):
    play(night := new_night("tripoley"), ONE_SUIT_EACH, "swap")
    keep(family.db, night)
    open_books(family)
    family.click("Show: Family table")
    assert "how much more the new cards could have won" in family.words()


def test_a_backup_named_with_no_ending_gets_one_unless_that_would_replace_a_file(
    summers, tmp_path, monkeypatch
):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "ours"), ""))
    work(summers, "Back up", "Done")
    assert [path.name for path in tmp_path.glob("ours*")] == ["ours.familytable"]
    work(summers, "Back up")
    assert {path.name for path in tmp_path.glob("ours*")} == {"ours", "ours.familytable"}


def test_damaged_books_say_so(summers):
    summers.db.run("UPDATE entries SET entry = '{'")
    summers.click("Show: Nights")
    pick(summers, 0)
    assert "That night cannot be opened" in summers.words()
    summers.db.run("UPDATE seats SET account = '{'")
    open_books(summers)
    assert "The books cannot be read" in summers.words()


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_a_crowd_with_long_names_and_larger_text_fits_and_the_books_rest(family, size):
    names = [f"{name} {'W' * 40}"[:40] for name in NAMES]
    keep(family.db, play_on(new_night("grandmas", names, id="a", stakes=NICKELS), 3))
    family.window.resize(*size)
    family.set(larger_text=True)
    open_books(family)

    def check():
        controls = family.controls(QAbstractButton) + family.controls(QComboBox)
        rects = [QRect(each.mapTo(family.window, QPoint()), each.size()) for each in controls]
        for control, rect in zip(controls, rects, strict=True):
            assert control.accessibleName()
            assert family.window.rect().contains(rect)
            assert min(rect.width(), rect.height()) >= theme.TARGET
            assert sum(rect.intersects(other) for other in rects) == 1
        assert not family.window.grab().isNull()
        timers = family.window.findChildren(QTimer)
        assert not any(timer.isActive() for timer in timers)

    for tab in ("Family table", "Records", "Nights", "Bankrolls"):
        family.click(f"Show: {tab}")
        check()
    family.click("People")
    pick(family, 0)
    check()
    family.window.page.open_night("a")
    for tab in ("Bankrolls", "Hands", "How it stands"):
        family.click(f"Show: {tab}")
        check()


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
