"""The score pad in the real window."""

from itertools import product

import pytest
from PySide6.QtCore import Qt

from familytable.controller.commands import FinishNight
from familytable.games import GAMES
from familytable.kit.pad import TellNumber
from familytable.kit.questions import Interview
from familytable.night.entries import Finish
from familytable.night.stakes import Stakes
from familytable.store import nights
from familytable.store.books.reading import read_books
from familytable.ui.screens.books.night import NightScreen
from tests import laptops
from tests.tables import DAD, MOM, NAMES, SIS, new_night, rummy
from tools import tour
from tools.driver import FAMILY, settle
from tools.inspection import misfits

KEY = Qt.Key
TOOK, JACK = "How many points did {} take? {}", "Who took the Jack of Diamonds? {}"


def sit(family, night):
    family.set(real_decks=(night.game.key,))
    family.sit_down(night)


def hearts_taps(taken, jack=None):
    took = (TOOK.format(*each) for each in zip(NAMES, taken, strict=False))
    return ["Score the hand", *took, *([] if jack is None else [JACK.format(NAMES[jack])])]


def hands_of_hearts():
    """Every way in which four can share the hearts and the Queen."""
    for three in product(range(27), repeat=3):
        if (last := 26 - sum(three)) >= 0 and max(*three, last) >= 13:
            yield (*three, last)


def due(taken, jack):
    points = [26 - each for each in taken] if 26 in taken else taken
    return {seat: each - 10 * (seat == jack) for seat, each in enumerate(points)}


def typed(family, text):
    for letter in text:
        family.press({"\n": KEY.Key_Return, "\b": KEY.Key_Backspace}.get(letter, letter))
    family.catch_up()


@pytest.mark.parametrize(
    ("taken", "jack"), [((13, 5, 8, 0), None), ((0, 0, 26, 0), None), ((25, 0, 0, 1), SIS)]
)
def test_a_hand_of_hearts_takes_ten_taps_or_fewer(family, taken, jack):
    sit(family, new_night("hearts", 4, rules={} if jack is None else {"jack": "on"}))
    assert family.view.coming == "Mom deals. Passing left."
    family.click(*(taps := hearts_taps(taken, jack)))
    assert len(taps) <= 6 and family.night.points == due(taken, jack)
    family.catch_up()
    assert family.view.coming == "Dad deals. Passing right."


def test_those_taps_are_on_offer_for_any_hand_of_hearts(family):
    """The keys are the same whatever has been answered, so one look at each will do."""
    sit(family, new_night("hearts", 4))
    family.click("Score the hand")
    for name in NAMES[:4]:
        assert {TOOK.format(name, count) for count in range(27)} <= {*family.offered()}
        family.click(TOOK.format(name, 1))
    tally = new_night("hearts", 4).deal_real_deck().score
    for taken in hands_of_hearts():
        asked = Interview(tally.questions, None)
        for count in taken:
            asked = asked.after(TellNumber(count))
        assert dict(asked.result.points) == due(taken, None)


def test_27_points_are_refused_and_nothing_is_lost_even_by_quitting(family):
    sit(family, new_night("hearts", 4))
    family.click(*hearts_taps((13, 5, 4, 5)))
    family.reopen()
    family.click("Carry on")
    assert "That makes 27, and a hand has 26 points." in family.words()
    assert [cell.words for cell in family.view.pad.cells] == ["13", "5", "4", "5"]
    family.click("Dad, 0 points", "Write 4")
    assert list(family.night.points.values()) == [13, 4, 4, 5]
    family.catch_up()
    family.click("Undo")
    assert [cell.words for cell in family.view.pad.cells] == ["13", "", "4", "5"]


def test_by_keyboard_alone_and_by_ear(family, monkeypatch):
    heard = []
    monkeypatch.setattr(family.window, "announce", heard.append)
    monkeypatch.setattr(family.window, "read_aloud", heard.append)
    family.set(screen_reader="on")
    sit(family, new_night("pad", 4, rules={"partners": "on", "target": 100}, title="Spades"))
    typed(family, "\n129\b0\n")
    assert "What did Dad and Brother score?" in heard[-1]
    typed(family, "-60\n")
    assert family.night.games[0].points == {0: 120, 1: -60, 2: 120, 3: -60}
    assert "Mom and Sis win the game!" in " ".join(heard)
    family.press(KEY.Key_F3)
    assert "Hand 1: Mom and Sis 120, Dad and Brother" in heard[-1]


def test_a_line_of_the_pad_is_tapped_and_corrected(family):
    sit(family, rummy((60, 0), (45, 70), stake=5))
    family._click_felt(family.table.felt.plan.notes()[1][0].center)
    family.type("Mom", "six")
    family.click("Correct it")
    assert '"six" is not a number of points.' in family.words()
    family.type("Mom", "0")
    family.type("Dad", "60")
    assert "Dad wins a game. Dad gets 10 chips." in family.words()
    family.click("Correct it")
    assert (family.night.games[0].winners, family.night.coins[DAD]) == ([DAD], 105)
    assert [line.cells for line in family.view.sheet.lines] == [(0, 60), (45, 70)]


def test_a_finished_night_is_corrected_once_the_tab_has_been_seen(family):
    night = rummy((100, 0), stake=5, id="a", stakes=Stakes("penny", "keeps"))
    night.enter(Finish(paid=False))
    laptops.keep(family.db, night)
    family.window.go(NightScreen(family.window, family.db, nights.load(family.db, "a")[0], id))
    family.click("Correct a score")
    family.type("Dad", "101")
    family.click("Correct it")
    assert "The tab after" in family.words() and laptops.due(family.db) == [("Dad", "Mom", 5)]
    family.click("Correct it")
    assert laptops.due(family.db) == [("Mom", "Dad", 5)] and not family.window.dialogs


def test_the_bank_moves_coins_between_people_and_a_pot(family):
    sit(family, new_night("pad", rules={"for": "coins"}, title="Thirty-one"))
    for _ in range(2):
        family.click("Who pays? Everybody", "Who gets it? Pot", "Pay 1")
    family.click("Undo")
    assert [family.night.coins[place] for place in (MOM, DAD, SIS, "pot")] == [99, 99, 99, 3]
    typed(family, "p24\n")
    assert "It can be from 1 to 3, not 4." in family.words()
    typed(family, "\n22")
    assert "Nobody can pay themselves." in family.words()
    typed(family, "312\n")
    assert [column.total for column in family.view.sheet.columns] == [99, 90, 111, 0]
    assert (family.night.coins[SIS], family.night.points) == (111, {})
    family.table.send(FinishNight("box"))
    night_id = read_books(family.window.db).pages[0].id
    for show in (family.window.nav.summary, family.window.nav.past_night):
        show(night_id)
        assert "Thirty-one" in family.words() and "0 hands" not in family.words()


def test_another_game_is_named_and_remembered(family):
    family.window.nav.set_up("pad")
    picker = family.find("Game")
    starters = ["Rummy", "Cribbage", "Kings in the Corner", "Nerds", "Spades", "A new game…"]
    assert [picker.itemText(row) for row in range(picker.count())] == starters
    family.choose("Game", "A new")
    family.click("Sit down and play")
    assert "The game needs a name." in family.words()
    family.press(KEY.Key_Escape)
    family.type("The game's name", "<b>Golf</b>")
    family.type("A game ends at", "72")
    family.click("The winner has: Fewest points", "Sit down and play")
    assert family.view.sheet.goal == "Game to 72: lowest wins"
    assert family.view.heading.startswith("<b>Golf</b>")
    family.reopen()
    assert "<b>Golf</b>" in " ".join([family.words(), *family.offered()])
    family.window.nav.set_up("pad")
    assert family.find("Game").currentText() == "<b>Golf</b>"
    assert family.find("A game ends at").text() == "72"
    family.choose("Game", "Spades")
    family.find("Partners").setCurrentIndex(0)
    family.click("Sit down and play")
    names, [ours, _] = family.night.names, family.view.sheet.columns
    assert family.night.opening.title == "Spades"
    assert [names[seat] for seat in ours.places] == ["Player 1", "Player 2"]


@pytest.mark.sample(size=(1024, 600), seats=9, percent=100)
@pytest.mark.sample(size=(1024, 600), seats=4, percent=200)
@pytest.mark.usefixtures("no_ink")
@pytest.mark.parametrize("percent", [100, 200])
@pytest.mark.parametrize("seats", [2, 4, 9])
@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_the_pad_fits(family, size, seats, percent):
    family.window.resize(*size)
    family.set(large_print=percent, explained=list(GAMES))
    for stop in tour.score_pad(family.window, FAMILY[:seats]):
        settle()
        assert misfits(family.window) == [], stop


def test_a_finished_night_is_watched_again_and_its_table_set_again(family):
    night = rummy((60, 0), (45, 70), id="a")
    night.enter(Finish())
    laptops.keep(family.db, night)
    family.window.nav.watch(nights.load(family.db, "a")[0], 1, id)
    family.click("To the end")
    assert [column.total for column in family.view.sheet.columns] == [105, 70]
    family.window.nav.home()
    family.click("Same table again")
    assert (family.night.opening.title, family.night.rules["target"]) == ("Rummy", 100)


def test_a_hand_of_hearts_from_the_pad_can_be_watched_again(family):
    sit(family, new_night("hearts", 4))
    family.click(*hearts_taps((13, 5, 8, 0)))
    family.window.nav.watch(family.night, 0, lambda _: None)
    settle()
    assert "played with a real deck" in family.view.coming
