"""Who wins what, one against another, and the keepsake of several games on the system's paper."""

import re

import pytest
from PySide6.QtGui import QPageSize

from familytable.store.books.reading import read_books
from familytable.ui.keepsake import contents, gathering, paper, saving
from tests.laptops import NICKELS, finished, keep, moms_night
from tests.tables import hearts, new_night, scored
from tests.ui.books import choose, open_books, pick, rows
from tools.inspection import misfits

Paper = QPageSize.PageSizeId


def an_evening(db):
    """Mom wins $1.20, and Dad shoots two moons."""
    tripoley = finished(moms_night(id="a", stakes=NICKELS))
    moons = finished(hearts((26, 0, 26, 26), (26, 0, 26, 26), id="b", evening="a"))
    keep(db, tripoley, moons, moms_night(id="c", started="2024-08-02T19:00:00"))
    return moons


def test_who_wins_what_leads_to_each_games_table_and_to_one_against_another(family):
    an_evening(family.db)
    open_books(family)
    family.click("Who wins what")
    assert rows(family) == [
        "Tripoley for keeps, Nights: 1, In front: Mom, With: +$1.20",
        "Tripoley for fun, Nights: 1, In front: Mom, With: +24 coins",
        "Hearts for points, Nights: 1, In front: Dad, With: 1 won",
    ]
    pick(family, 2)
    assert rows(family)[0].startswith("Dad, Games won: 1") and "Moons shot: 2" in rows(family)[0]
    family.click("Show: Records")
    assert "Moons shot: Dad, Twice" in family.offered()
    choose(family, "Game", "Every game")
    family.click("Show: Family table")
    pick(family, 0)
    assert "Of 2 sittings together, Mom did better in 1 and Dad in 0." in family.words()
    assert misfits(family.window) == []
    choose(family, "Who", "Dad")
    assert rows(family) == [
        "Tripoley, Nights: 2, Dad ahead: 0, Mom ahead: 2",
        "Hearts, Nights: 1, Dad ahead: 1, Mom ahead: 0",
    ]


def test_the_keepsake_of_an_evening_tells_its_games_and_keeps_points_from_money(family):
    family.window.nav.keepsake(an_evening(family.db))
    made = family.front.contents
    assert {title: (each[0].name, each[0].figure) for title, each in made.rankings.items()} == {
        "Won for keeps": ("Mom", "up $1.20"),
        "Games won": ("Dad", "won 1 game"),
    }
    assert [(each.title, each.face.name) for each in made.games] == [
        ("Tripoley", "Mom"),
        ("Hearts", "Dad"),
    ]
    assert made.moments[0][:2] == ("Moons shot", "Twice")
    assert sorted(each.words for each in made.payments) == [
        "Dad pays Mom $0.55",
        "Sis pays Mom $0.65",
    ]
    family.click("A keepsake of: This game")
    assert family.front.contents.title == "A night of Hearts"


def test_the_keepsake_of_a_week_has_every_kind_until_one_is_picked(family):
    an_evening(family.db)
    open_books(family)
    family.click("Keepsake")
    assert list(family.front.contents.rankings) == ["Won for keeps", "Coins for fun", "Games won"]
    family.click("Never mind")
    choose(family, "Fun or keeps", "For fun")
    family.click("Keepsake")
    assert list(family.front.contents.rankings) == ["Coins for fun"]


def test_each_game_that_the_family_names_is_a_game_of_its_own(family):
    def pad(title, *hands, **rules):
        return finished(scored(new_night("pad", 3, rules=rules, title=title), *hands))

    keep(
        family.db,
        pad("Rummy", (60, 0, 0), (45, 0, 0), target=100),
        pad("Rummy", (0, 0, 70), target=100),
    )
    keep(family.db, pad("<b>Golf</b>", (9, 2, 5), (3, 1, 0), best="low", target=100))
    open_books(family)
    family.click("Show: Nights", "Write in a night")
    choose(family, "Game", "Another game")
    family.type("The game's name", "Cribbage")
    for number, took in enumerate(("3", "5", "7"), start=1):
        family.type(f"Person {number}: brought", "5")
        family.type(f"Person {number}: took home", took)
    family.click("Write it in", "Correct", "Save the correction", "Back to the books")
    family.click("Who wins what")
    assert sorted(rows(family)) == [
        "<b>Golf</b> for points, Nights: 1, In front: Dad, With: 1.5 a hand",
        "Cribbage for fun, Nights: 1, In front: Sis, With: +2 coins",
        "Rummy for points, Nights: 2, In front: Mom, With: 1 won",
    ]
    family.click("Done", "Keepsake")
    assert {each.title: each.face.name for each in family.front.contents.games} == {
        "Rummy": "Mom",
        "<b>Golf</b>": "Dad",
        "Cribbage": "Sis",
    }
    family.click("Never mind", "Show: Records")
    choose(family, "Game", "Rummy")
    assert "Most in a hand: Sis, 70 points" in family.offered()
    choose(family, "Game", "<b>Golf</b>")
    family.click("Show: Family table")
    assert [row.split(",")[0] for row in rows(family)] == ["Dad", "Sis", "Mom"]
    assert "Dad is ahead, with 1.5 a hand." in family.words()


@pytest.fixture
def system(monkeypatch, tmp_path):
    """A Linux that has said nothing of its paper."""
    for name in ("PAPERSIZE", "LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr(paper, "SYSTEM_FILE", tmp_path / "etc")
    monkeypatch.setattr(paper, "sys", type("sys", (), {"platform": "linux"}))
    return monkeypatch


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"LANG": "en_GB.UTF-8"}, Paper.A4),
        ({"LANG": "es_MX", "etc": "a4"}, Paper.Letter),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE"}, Paper.A4),
        ({"LANG": "de_DE", "PAPERSIZE": "Letter"}, Paper.Letter),
        ({"LANG": "en_US", "papersize": "a4"}, Paper.A4),
        ({"LANG": "C.UTF-8", "PAPERSIZE": "napkin", "etc": "# letter\nA4\n"}, Paper.A4),
    ],
)
def test_the_paper_is_the_systems(system, tmp_path, settings, expected):
    for name, value in settings.items():
        system.setenv(name, value) if name.isupper() else (tmp_path / name).write_text(value)
    assert paper.system_paper() == expected


@pytest.mark.parametrize(("name", "points"), [("letter", (612, 792)), ("a4", (595, 842))])
def test_a_pdf_takes_as_many_pages_as_it_needs(family, system, name, points):
    def pages(made):
        boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", saving.pdf(made))
        return [(int(wide), int(tall)) for wide, tall in boxes]

    system.setenv("PAPERSIZE", name)
    night, books = an_evening(family.db), read_books(family.db)
    assert pages(contents.of_night(night, books)) == [points]
    week = gathering.of_nights(books, books, None, False)
    crowd = week._replace(rankings={"Coins for fun": week.rankings["Coins for fun"] * 20})
    assert len(long := pages(crowd)) >= 3 and set(long) == {points}
