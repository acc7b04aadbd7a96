"""Keeping score from a phone."""

from familytable.controller.commands import DealHand, Undo
from familytable.kit.pad import TellNumber, Type
from tests.controller.table import Table
from tests.phones.moments import MISFITS, PAINTED
from tests.phones.tapping import SIZES, join, tap
from tests.tables import DAD, MOM, SIS, new_night


def test_any_phone_keeps_score_and_a_tap_that_is_sent_twice_counts_once(db):
    table = Table(db, new_night("pad", 3, title="Nerds"))
    assert table.send(DealHand(), SIS)
    step = table.view.step
    assert [table.controller.submit(DAD, step, Type("1")) for _ in range(2)] == [True, False]
    assert table.offered(MOM) == ["Write 1", "Undo"]
    assert not table.send(TellNumber(99), MOM)
    for words in ("Write 1", "Write 0", "Write 0"):
        table.click(words, MOM)
    assert table.saved().points == {MOM: 1, DAD: 0, SIS: 0}
    table.catch_up()
    assert table.send(Undo(), DAD) and table.seat(SIS).coming == "What did you score?"


def fits(page):
    for size in [*SIZES, (390, 844)]:
        page.resize(*size)
        page.run(PAINTED)
        assert page.run(MISFITS) == [], size


def test_hearts_is_scored_and_refused_on_the_page(db, serve, page):
    house = serve(table := Table(db, new_night("hearts", 4), real_decks=("hearts",)))
    join(house, page, DAD)
    tap(house, page, "Score the hand", lambda: table.view.pad)
    for seat, count in enumerate(("13", "5", "4", "6")):
        tap(house, page, count, lambda seat=seat: table.view.pad.cells[seat].words)
    house.until(lambda: "That makes 28" in page.text)
    fits(page)
    tap(house, page, "Write 4", lambda: not table.view.pad)
    assert list(table.saved().points.values()) == [13, 5, 4, 4]


def test_quick_digits_all_arrive(db, serve, page):
    house = serve(table := Table(db, new_night("pad", 6, title="Nerds")))
    join(house, page, DAD)
    tap(house, page, "Score the hand", lambda: table.view.pad)
    house.until(lambda: "Erase" in page.buttons())
    keys = page.buttons(".keys button")
    page.run("[...arguments].forEach((key) => key.click())", keys["1"], keys["1"], keys["0"])
    house.until(lambda: "Write 110" in page.buttons())
    fits(page)
