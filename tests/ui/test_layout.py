"""Nothing overlaps, is cut off or is too small, at any size, with any seats and any names."""

import pytest
from PySide6.QtWidgets import QApplication

from familytable.games import CATALOG, GAMES
from familytable.ui.scene.scores import Purse
from familytable.ui.widgets.button import Button
from tests.tables import TWELVE_TRAYS
from tools import tour
from tools.driver import FAMILY, Driver, settle
from tools.inspection import misfits

pytestmark = pytest.mark.usefixtures("no_ink")

SIZES = [(1024, 600), (1366, 768), (1920, 1080)]
# Down the sizes, and up again with larger text, which restyles the window least often.
SCALES = [(size, False) for size in reversed(SIZES)] + [(size, True) for size in SIZES]
LONG = [f"{name} Wilhelmina Montgomery-Wolfeschlegelstein"[:40] for name in FAMILY]
TABLES = [(key, seats) for key in ("grandmas", "tripoley") for seats in GAMES[key].seats]
ZONED = [key for key, info in CATALOG.items() if info.dealt and not info.has_layout]


def resize(family, size, larger_text):
    family.window.remember(larger_text=larger_text)  # First, so that it is restyled only once.
    family.window.resize(*size)
    family.window.show_changed_settings()
    settle()
    assert family.window.size().toTuple() == size


@pytest.mark.sample(game="grandmas", seats=12)
@pytest.mark.sample(game="tripoley", seats=9)
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_table_fits_at_every_size(family, game, seats):
    family.set(explained=list(GAMES))
    stops = 0
    for stop in getattr(tour, game)(family.window, LONG[:seats]):
        stops += 1
        for size, larger_text in SCALES:
            resize(family, size, larger_text)
            assert misfits(family.window) == [], (stop, size, larger_text)
    assert stops >= 4


@pytest.mark.sample(key="hearts", seats=-1, way="passing")
@pytest.mark.sample(key="hearts", seats=1, way="alone")
@pytest.mark.sample(key="blackjack", seats=-1, way="passing")
@pytest.mark.sample(key="crazy-eights", seats=-1, way="passing")
@pytest.mark.parametrize("way", ["passing", "alone", "open"])
@pytest.mark.parametrize("seats", [0, 1, -1])
@pytest.mark.parametrize("key", ZONED)
def test_any_game_fits_its_zones(family, key, seats, way):
    game, stops = GAMES[key], 0
    names = LONG[: game.seats[min(seats, len(game.seats) - 1)]]
    family.set(advice=True, open_hands=way == "open")
    computers = dict.fromkeys(range(1, len(names)), "plain") if way == "alone" else {}
    rules = {name: [*rule.values][-1] for name, rule in game.rules.items() if name != "passing"}
    for stop in tour.any_game(family.window, key, names, computers=computers, rules=rules):
        stops += 1
        for size, larger_text in ((SIZES[0], True), (SIZES[2], False)):
            resize(family, size, larger_text)
            assert misfits(family.window) == [], (stop, size)
    assert stops >= 4


@pytest.mark.sample(seats=6)
@pytest.mark.parametrize("seats", [2, 6])
def test_the_small_game_in_the_manual_is_drawn_with_no_more_code(family, small_game, seats):
    resize(family, SIZES[0], larger_text=False)
    stops = []
    for stop in tour.any_game(family.window, small_game, FAMILY[:seats]):
        stops.append(stop)
        assert misfits(family.window) == [], stop
    assert {"five-tricks-gather", "five-tricks-over"} < {*stops}


@pytest.mark.sample(key="tripoley", seats=0)
@pytest.mark.sample(key="fan-tan", seats=-1)
@pytest.mark.parametrize("seats", [0, -1])
@pytest.mark.parametrize("key", [key for key in CATALOG if GAMES[key].secret])
def test_with_everybody_on_phones_the_board_fits(family, key, seats):
    names = LONG[: GAMES[key].seats[seats]]
    driver = Driver(family.window, key, names, 50, seed=2)
    driver.controller.set_phones(range(len(names)), quietly=True)
    driver.deal()
    for steps in (1, 14):
        while (hand := driver.night.hand) and len(hand.steps) < steps:
            driver.clock.ring() if driver.table.view.deadline else driver.answer(hand.request.first)
        driver.still()
        for size, larger_text in ((SIZES[0], True), (SIZES[2], False)):
            resize(family, size, larger_text)
            assert misfits(family.window) == [], (steps, size)


def test_a_board_for_the_sofa_gives_the_hands_room_to_the_play_and_the_money(family):
    def sizes(key):
        driver = Driver(family.window, key, FAMILY[:4], 50, seed=2)
        driver.deal()
        for phones in ((0, 1, 2), (0, 1, 2, 3)):
            driver.controller.set_phones(phones, quietly=True)
            driver.still()
            felt = driver.table.felt
            purses = [piece.count for piece in felt.pieces.items if isinstance(piece, Purse)]
            yield felt.plan.deck.width, purses

    (near, none), (afar, _) = sizes("hearts")
    assert afar > 1.25 * near and not none
    assert [purses for _, purses in sizes("tripoley")] == [[], [41] * 4]


def test_the_screens_of_a_game_for_points_fit(family):
    resize(family, SIZES[0], larger_text=True)
    stops = []
    for stop in tour.for_points(family.window, "hearts", LONG[:5]):
        stops.append(stop)
        assert misfits(family.window) == [], stop
    assert "points-summary" in stops


@pytest.mark.sample(seats=7)
@pytest.mark.parametrize("seats", [2, 4, 7, 9])
def test_open_hands_and_tips_fit_on_the_smallest_screen(family, seats):
    family.set(open_hands=True, advice=True)
    resize(family, SIZES[0], larger_text=True)
    for game, names in (("tripoley", LONG[:seats]), ("grandmas", LONG[: seats + 3])):
        for stop in getattr(tour, game)(family.window, names):
            settle()
            assert misfits(family.window) == [], stop


@pytest.mark.sample(seats=4)
@pytest.mark.parametrize("seats", range(2, 10))
def test_one_person_among_computers_fits(family, seats):
    for stop in tour.alone(family.window, LONG[:seats]):
        for size in SIZES:
            resize(family, size, larger_text=True)
            assert misfits(family.window) == [], (stop, size)


@pytest.mark.sample(trays=12, way="passing", seats=9)
@pytest.mark.sample(trays=4, seats=2)
@pytest.mark.parametrize("seats", [2, 5, 9])
@pytest.mark.parametrize(
    ("trays", "way"), [(1, "passing"), (4, "alone"), (9, "open"), (12, "passing"), (12, "alone")]
)
def test_any_board_and_its_poker_fit(family, trays, seats, way):
    family.set(advice=True, open_hands=way == "open")
    computers = dict.fromkeys(range(1, seats), "plain") if way == "alone" else {}
    rules = {"poker": "leftovers" if trays == 4 else "betting", "opener": "left", "change": "none"}
    board, stops = tuple(TWELVE_TRAYS.items())[:trays], []
    for stop in tour.cousins(family.window, LONG[:seats], board, rules, computers=computers):
        stops.append(stop)
        for size, larger_text in ((SIZES[0], True), (SIZES[2], False)):
            resize(family, size, larger_text)
            assert misfits(family.window) == [], (stop, size)
    assert {"showdown", "board-lead"} <= {*stops}


@pytest.mark.sample(seats=9)
@pytest.mark.parametrize("seats", [2, 5, 9])
def test_a_real_deck_and_its_pad_fit(family, seats):
    for stop in tour.real_deck(family.window, LONG[:seats]):
        for size, larger_text in ((SIZES[0], True), (SIZES[2], False)):
            resize(family, size, larger_text)
            assert misfits(family.window) == [], (stop, size)


@pytest.mark.sample(size=SIZES[0], larger_text=True)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("larger_text", [False, True])
def test_every_other_screen_and_sheet_fits(family, size, larger_text):
    resize(family, size, larger_text)
    for stop in tour.around_the_table(family.window, LONG[:9]):
        assert misfits(family.window) == [], stop


def test_the_inspection_finds_what_is_out_of_place(family):
    table = Driver(family.window, "tripoley", FAMILY[:4], 200, seed=1).table
    stray = Button("Far too many words")
    stray.setParent(table)
    stray.setStyleSheet("min-height: 0; min-width: 0")
    stray.setGeometry(table.width() - 30, table.height() - 40, 60, 30)
    stray.show()
    room = table.felt.plan.rooms[0]
    table.felt.plan.rooms[1] = room._replace(plate=room.plate.inset(5))
    table.felt.redraw_pieces()
    QApplication.processEvents()
    found = "\n".join(misfits(family.window))
    for fault in ("is only 60 x 30", "no room for its words", "is cut off", "overlaps Plate"):
        assert fault in found
    assert "'Deal' overlaps 'Far too many words'" in found
