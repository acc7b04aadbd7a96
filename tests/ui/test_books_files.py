"""Records and backups, out of the books and into them, through the window."""

from PySide6.QtWidgets import QFileDialog

from familytable.record.writing import export
from familytable.store import nights
from tests.laptops import NICKELS, moms_night, nets, pass_the_names_on
from tests.ui.books import choose, open_books, pick, work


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
    assert "Mom is up $1.20 for keeps." in summers.words()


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
    summers.click("More", "Undo the last import", "Undo it")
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


def test_choosing_a_second_place_copies_a_backup_there(summers, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(stick))
    work(summers, "More", "A second place for backups", "Choose a folder…")
    assert "The latest copy is from" in summers.words()
    assert len(list(stick.glob("*/*.familytable"))) == 1


def test_a_backup_named_with_no_ending_gets_one_unless_that_would_replace_a_file(
    summers, tmp_path, monkeypatch
):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "ours"), ""))
    work(summers, "Back up", "Done")
    assert [path.name for path in tmp_path.glob("ours*")] == ["ours.familytable"]
    work(summers, "Back up")
    assert {path.name for path in tmp_path.glob("ours*")} == {"ours", "ours.familytable"}
