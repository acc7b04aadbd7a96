"""Two laptops are a union of facts. What they disagree about, or both entered, is asked."""

from datetime import date

import pytest

from familytable.books import boxes
from familytable.cli import main
from familytable.games import GAMES
from familytable.night import entries as e
from familytable.night import setup
from familytable.store import nights
from familytable.store.books import payments
from familytable.store.books.reading import read_books
from tests.laptops import (
    NICKELS,
    PENNIES,
    backup_of,
    dads_night,
    due,
    everything,
    exchange,
    finished,
    imported,
    keep,
    moms_night,
    nets,
    pages,
    pay,
    play_on,
    player,
    pockets,
    rename,
    send,
    step,
    tick,
    write,
)
from tests.tables import MIXED

JULY_5 = date(1998, 7, 5)


@pytest.fixture(params=["at once", "ours first", "theirs first"])
def swap(db, other, request):
    """Exchanges backups until both have everything. Returns the questions of the first round."""

    def swap(*words):
        if request.param == "at once":
            reports = exchange(db, other, *words)
        else:
            one, two = (db, other) if request.param == "ours first" else (other, db)
            reports = [send(one, two, *words), send(two, one, *words)]
        assert (due(db), pockets(db)) == (due(other), pockets(other))
        again = exchange(db, other)
        assert not any(report.unanswered or report.gains or report.tab for report in again)
        return [question.words for question in reports[0].unanswered]

    return swap


def settled_here_and_ticked_there(db, other):
    keep(db, moms_night(id="a", stakes=NICKELS))
    send(db, other)
    step(db, finished)
    step(other, lambda night: finished(play_on(night, 2), paid=False))
    tick(other)


@pytest.mark.parametrize(
    ("answer", "hands"), [((), [3]), (("1 hand",), [1]), (("two nights",), [3, 1])]
)
def test_two_endings_of_one_night_leave_nobody_owing(db, other, swap, answer, hands):
    settled_here_and_ticked_there(db, other)
    swap(*answer)
    assert due(db) == [] and [page.hands for page in pages(db)] == hands
    assert sorted(page.hands for page in pages(db) + read_books(db).deleted) == [1, 3]


@pytest.mark.parametrize("ticked", [False, True])
def test_the_same_play_settled_here_and_put_on_the_tab_there_is_square(db, other, swap, ticked):
    keep(db, finished(moms_night(id="a", stakes=NICKELS)))
    keep(other, finished(moms_night(id="a", stakes=NICKELS, started="2025-01-01"), paid=False))
    if ticked:
        tick(other)
    swap()
    assert due(db) == [] and pages(db)[0].started == pages(other)[0].started


@pytest.mark.parametrize("part", [0, 10])
def test_a_settled_record_pays_what_is_left_of_its_night(db, part):
    imported(db, finished(moms_night(id="a", stakes=NICKELS), paid=False))
    if part:
        pay(db, "Dad", "Mom", part)
    imported(db, finished(moms_night(id="a", stakes=NICKELS)))
    assert due(db) == []


def test_until_the_family_decides_nothing_that_depends_on_the_other_telling_comes_in(db, other):
    settled_here_and_ticked_there(db, other)
    before = everything(db)
    send(other, db, "Decide later")
    assert everything(db) == before


def test_one_payment_ticked_on_both_counts_once(db, other, swap):
    write(db, Mom=500, Dad=-500)
    send(db, other)
    tick(db), tick(other)
    write(other, "b", JULY_5, Sis=100, Dad=-100)
    assert swap() == ["Both laptops have it that Dad paid Mom $5.00. Is it one payment?"]
    assert due(db) == [("Dad", "Sis", 100)]


def test_the_same_payment_hides_no_later_debt_of_the_same_size(db, other, swap):
    write(db, Mom=500, Dad=-500)
    send(db, other)
    tick(db), tick(other)
    write(other, "b", JULY_5, Mom=500, Dad=-500)
    swap()
    assert due(db) == [("Dad", "Mom", 500)]


def test_two_like_payments_both_count_if_the_family_says_so(db, other, swap):
    write(db, Mom=500, Dad=-500)
    send(db, other)
    pay(db, "Dad", "Mom", 200), pay(other, "Dad", "Mom", 200)
    swap("Two payments")
    assert due(db) == [("Dad", "Mom", 100)]


def test_two_parts_of_one_debt_both_count_unasked(db, other, swap):
    write(db, Mom=500, Dad=-500)
    send(db, other)
    pay(db, "Dad", "Mom", 200), pay(other, "Dad", "Mom", 300)
    write(db, "b", JULY_5, Mom=-500, Dad=500)
    assert (swap(), due(db)) == ([], [("Mom", "Dad", 500)])


def test_one_debt_that_each_netted_its_own_way_is_paid_once(db, other, swap):
    write(db, Mom=500, Dad=-500)
    send(db, other)
    write(other, "b", JULY_5, Sis=200, Mom=-200)
    tick(db), tick(other)
    assert len(swap()) == 1 and due(db) == []


@pytest.mark.parametrize("day", [date(1998, 7, 4), JULY_5])
def test_like_nights_each_ticked_on_its_own_laptop_leave_all_square(db, other, swap, day):
    write(db, "shared", date(1998, 1, 1), Mom=7, Dad=-7)
    tick(db), send(db, other)
    write(db, Mom=200, Dad=-200), write(other, "b", day, Mom=200, Dad=-200)
    tick(db), tick(other)
    swap()
    assert due(db) == [] and len(pages(db)) == 2 + (day == JULY_5)


@pytest.mark.parametrize("how", ["settled", "deleted"])
def test_a_night_ticked_here_and_taken_off_the_tab_there_is_square(db, other, swap, how):
    write(db, Mom=50, Dad=-30, Sis=-20)
    send(db, other)
    tick(db)
    if how == "settled":
        payments.settle(other, "written-a")
    else:
        nights.set_deleted(other, "written-a", True)
    assert len(swap()) == 1
    assert due(db) == [] and len(read_books(db).transfers) == 2


def test_a_payment_stands_though_its_night_was_corrected_elsewhere(db, other, swap):
    write(db, Mom=500, Dad=-500)
    send(db, other)
    tick(db), write(other, Mom=100, Dad=-100)
    assert send(other, db, preview=True).tab.named == [[], [("Mom", "Dad", 400)]]
    assert (swap(), due(db)) == ([], [("Mom", "Dad", 400)])


@pytest.mark.parametrize("day", [date(1998, 7, 4), JULY_5])
def test_a_correction_outlasts_going_off_the_tab_and_back(db, other, swap, day):
    write(db, Mom=250, Dad=-250)
    send(db, other)
    write(db, day=day, Mom=500, Dad=-500)
    payments.settle(other, "written-a"), payments.set_settled(other, "written-a", {})
    assert (swap(), due(db)) == ([], [("Dad", "Mom", 500)])


@pytest.mark.parametrize(
    "unseen",
    [finished, play_on, lambda night: night.deal(MIXED), lambda night: night.enter(e.Buy(0, 5))],
)
def test_a_deletion_beats_only_what_its_laptop_had_seen(db, other, swap, unseen):
    keep(db, moms_night(id="a"), moms_night(id="b"))
    send(db, other)
    step(other, unseen)
    nights.set_deleted(db, "a", True), nights.set_deleted(db, "b", True)
    swap()
    assert [page.id for page in pages(db)] == [page.id for page in pages(other)] == ["a"]


def test_a_deletion_does_not_beat_a_correction_that_it_had_not_seen(db, other, swap):
    write(db, Mom=30, Dad=-30)
    send(db, other)
    nights.set_deleted(db, "written-a", True), write(other, day=JULY_5, Mom=30, Dad=-30)
    swap()
    assert [page.started[:10] for page in pages(db)] == [str(JULY_5)]


@pytest.mark.parametrize(("answer", "cents"), [((), 30), (("Two nights",), 60)])
def test_a_night_written_in_on_both_is_asked_about(db, other, swap, answer, cents):
    write(db, Mom=30, Dad=-30), write(other, "b", Mom=30, Dad=-30)
    assert len(swap(*answer)) == (not answer)
    assert due(db) == [("Dad", "Mom", cents)]


def test_a_night_settled_here_and_written_in_and_ticked_there_is_square(db, other, swap):
    write(db, paid=True, Mom=30, Dad=-30), write(other, "b", Mom=30, Dad=-30)
    tick(other)
    swap()
    assert (due(db), pockets(db)) == ([], {"Mom": 30, "Dad": -30})


@pytest.mark.parametrize(("answer", "owed"), [((), 0), (("put back",), 90)])
def test_a_box_opened_on_both_has_its_coins_once(db, other, swap, answer, owed):
    keep(db, finished(dads_night(stakes=NICKELS)))
    send(db, other)
    for books in (db, other):
        chairs = [setup.Chair(name) for name in ("Mom", "Dad", "Sis")]
        box = boxes.read(read_books(books))[NICKELS]
        keep(books, finished(setup.new_night(GAMES["tripoley"], chairs, NICKELS, 9, {}, box)))
    assert len(swap(*answer)) == (not answer)
    assert boxes.read(read_books(db))[NICKELS].coins == 18 + owed // 5 == pockets(db)[None] // 5
    assert read_books(db).owed()[None] == owed


def test_a_box_shared_out_on_both_is_shared_once(db, other, swap):
    write(db, paid=True, Mom=-30, Dad=-20)
    send(db, other)
    for books in (db, other):
        payments.share_out(books, PENNIES, [player(books, "Mom"), player(books, "Dad")])
    assert len(swap()) == 1 and pockets(db) == {"Mom": -5, "Dad": 5}


def test_no_clock_winds_a_hand_back(db, other, monkeypatch):
    def at(time):
        monkeypatch.setattr(nights, "now", lambda: f"2026-07-14T{time}:00")

    at("20:00"), keep(db, moms_night(id="a")), step(db, lambda night: night.deal(MIXED))
    send(db, other)
    at("16:00"), step(other, lambda night: night.answer(night.hand.request.moves[0]))
    ahead = nights.load(other, "a")[1]
    exchange(db, other)
    assert nights.load(db, "a")[1] == nights.load(other, "a")[1] == ahead


def test_with_our_telling_deleted_the_family_picks(db, other, swap):
    keep(db, moms_night(id="a")), keep(other, dads_night(id="a"))
    nights.set_deleted(db, "a", True)
    assert len(swap()) == 1 and nets(db)["Dad"] == 21


def test_a_new_name_travels_and_two_are_asked_about(db, other, swap):
    write(db, Mom=30, Dad=-30)
    send(db, other)
    rename(db, "Dad", "Pa"), rename(db, "Mom", "Ma"), rename(other, "Mom", "Ann")
    swap("Ann")
    assert due(db) == [("Pa", "Ann", 30)]


def test_the_command_takes_the_suggested_answer_and_says_so(db, other, capsys):
    write(db, Mom=30, Dad=-30), write(other, "b", Mom=30, Dad=-30)
    file, before = str(backup_of(other)), everything(db)
    assert main(["import", file, "--dry-run"]) == 0 and everything(db) == before
    assert main(["import", file]) == 0
    said = capsys.readouterr().out
    assert "Is it one night? The answer taken: One night" in said and "suggested answers" in said
    assert due(db) == [("Dad", "Mom", 30)]


def test_the_command_can_be_told_who_is_who_in_a_backup(db, other):
    write(db, Mom=30, Dad=-30), write(other, "b", JULY_5, Olga=5, Dad=-5)
    assert main(["import", str(backup_of(other)), "--who", "olga=Mom", "--who", "Dad="]) == 0
    assert pockets(db) == {"Mom": 35, "Dad": -30, "Dad (2)": -5}
