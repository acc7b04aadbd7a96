"""Variants and boards in a game record, and in the books."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from familytable.commands.replay import result
from familytable.engine.refusal import Refusal
from familytable.games import GAMES
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from familytable.store.books.reading import read_books
from familytable.store.scorekeeper import Scorekeeper
from familytable.store.sync.importing import import_record
from familytable.words.talk import hand_talk
from tests.tables import NO_SALE, RANKED, books, go_on, play, stacks, variant_night

TRIPOLEY = GAMES["tripoley"]


def example(name, **keys):
    text = (Path(__file__).parents[1] / "records" / f"tripoley-{name}.json").read_text("utf-8")
    return json.loads(text) | keys


def read(record):
    return read_record(json.dumps(record).encode())


def test_an_export_spells_out_the_board_and_the_rules():
    night = read(example("own-board")).night
    exported = json.loads(write_record(night))
    assert "variant" not in exported
    assert exported["board"] == example("own-board")["board"]
    assert exported["rules"] == {
        "combinations": "played",
        "opener": "poker-winner",
        "lead": "lowest-of-colour",
        "fine": 1,
        "poker": "betting",
    }
    assert books(read(exported).night) == books(night)


def test_rules_can_take_a_variant_back_to_the_default():
    night = read(example("rummoli", rules={"Fine": "0", "opener": "lowest-club"}, hands=[])).night
    assert night.opening.rules == {"combinations": "played", "lead": "lowest-of-colour"}


@pytest.mark.parametrize("variant", ["Michigan Rummy", " MICHIGAN-RUMMY ", "michiganrummy"])
def test_a_variant_is_read_as_people_type_it(variant):
    typed, clean = read(example("michigan-rummy", variant=variant)), read(example("michigan-rummy"))
    assert (result(typed), typed.night.opening.id) == (result(clean), clean.night.opening.id)


def test_a_board_typed_another_way_is_the_same_night():
    board = {" POT": "Out", "Poker": "poker ", "old  maid": "qs", "6-7-8": "8-7, 6"}
    typed, clean = read(example("own-board", board=board)), read(example("own-board"))
    assert list(result(typed)["piles"]) == ["POT", "Poker", "old maid", "6-7-8"]
    assert typed.night.opening.id == clean.night.opening.id
    assert result(typed)["stacks"] == result(clean)["stacks"]


def test_a_longer_copy_is_imported_however_its_trays_are_typed_but_not_on_another_board(db):
    board = example("own-board")["board"]
    import_record(db, read(example("own-board", id="n", hands=[])))
    shouted = {name.upper(): way for name, way in board.items()}
    import_record(db, read(example("own-board", id="n", board=shouted)))
    night = Scorekeeper.resume(db, "n").night
    assert (stacks(night), night.coins["Old Maid"]) == ([131, 83, 83], 3)
    with pytest.raises(Refusal, match="disagrees with the one in the books about the board"):
        import_record(db, read(example("own-board", id="n", board=board | {"Old Maid": "KS"})))


@pytest.mark.parametrize("payments", [True, False])
def test_an_export_whose_keys_were_sorted_is_the_same_night(db, payments):
    reading = read(example("rummoli"))
    import_record(db, reading)
    again = read_record(
        json.dumps(json.loads(write_record(reading.night, payments)), sort_keys=True).encode()
    )
    assert (again.night.coins, again.night.game.known_as) == (reading.night.coins, "Rummoli")
    assert not import_record(db, again).notes
    assert [page.hands for page in read_books(db).pages] == [1]


def test_nights_on_two_boards_are_two_nights():
    other = example("own-board")["board"] | {"Old Maid": "KS"}
    ids = {read(example("own-board", **keys)).night.opening.id for keys in ({}, {"board": other})}
    assert len(ids) == 2


def test_a_tray_is_found_whatever_its_letter_case_or_spaces():
    record = example("own-board", piles={"OLDMAID": 10})
    record["hands"][0]["prize"] = ["old  maid"]
    found = result(read(record))
    assert (found["stacks"]["Mom"], found["piles"]["Old Maid"]) == (131 + 13, 0)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"variant": "poch"}, 'variant: Tripoley has no variant "poch"; it has family, boxed, '),
        ({"variant": ""}, 'variant: Tripoley has no variant ""'),
        ({"game": "grandmas"}, "variant: Grandma's Game has no variant"),
        ({"game": "grandmas", "variant": None}, "board: Grandma's Game has no board"),
        ({"board": {}}, "board: a board needs at least one tray"),
        ({"board": {"box": "out"}}, 'board: a tray cannot be called "box"'),
        ({"board": {"a": "QX"}}, 'board, the tray "a": "QX" is not a way to win a tray'),
        ({"board": {"Old Maid": 8}}, "board.*expected text"),
        ({"board": ["QH"]}, "board: expected {keys and values}"),
        ({"rules": {"limit": 3}}, "rules: the house rule limit cannot be .3.; it can be 1, 2, 5"),
        ({"piles": {"ten": 3}}, 'no tray "ten"; it has pot, poker, Old Maid, 6-7-8'),
        ({"rules": {}}, 'hand 1, choice 4: Mom.s "bet 1" is left over'),
    ],
)
def test_what_is_wrong_is_named(keys, reason):
    with pytest.raises(Refusal, match=reason):
        read(example("own-board", **keys))


def test_a_barred_players_only_move_is_not_listed():
    record = example("michigan-rummy")
    record["hands"][0]["choices"].insert(0, ["Mom", "keep"])
    with pytest.raises(Refusal, match="choice 1: Mom cannot keep, Sis must pass or bid"):
        read(record)


JUNK = st.none() | st.booleans() | st.integers() | st.text(max_size=5) | st.lists(st.integers())
WAYS = st.sampled_from(["out", "dealer out", "poker", "QH", "2C 3C", "2 3", "J Q K A"])
VALUES = {key: st.sampled_from(list(rule.values)) for key, rule in TRIPOLEY.rules.items()}
BETS = st.sampled_from(["check", "fold", "call", "bet 1", "bet 6", "bet", "call 1", "bet QH"])


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    keys=st.fixed_dictionaries(
        {},
        optional={
            "variant": st.sampled_from(list(TRIPOLEY.variants)) | JUNK,
            "board": st.dictionaries(st.text(max_size=6), WAYS | JUNK, max_size=4) | JUNK,
            "rules": st.fixed_dictionaries({}, optional=VALUES | {"limit": JUNK}),
        },
    ),
    bets=st.none() | st.lists(BETS, max_size=3),
)
def test_any_values_give_a_night_that_exports_whole_or_one_line_of_refusal(keys, bets):
    record = example("own-board", **keys)
    if bets is None:
        record["hands"] = []
    else:
        record["hands"][0]["choices"][3 : 3 + len(bets)] = zip(record["players"], bets)  # noqa: B905
    try:
        night = read(record).night
    except Refusal as refusal:
        assert str(refusal).isprintable()
    else:
        again = read_record(write_record(night)).night
        assert (again.opening, again.coins) == (night.opening, night.coins)
        assert hand_talk(again, 0) == hand_talk(night, 0)


def test_a_night_is_saved_with_its_own_board_in_the_middle_of_the_betting(db):
    keeper = Scorekeeper.start(db, variant_night("boxed"))
    with keeper.step() as night:
        play(night, RANKED, f"{NO_SALE}, bet 2, call")
    with Scorekeeper.resume(db, keeper.night.opening.id).step() as night:
        go_on(night, "bet 7, fold, call")
    assert stacks(night) == [128, 72, 91]
    [page] = read_books(db).pages
    assert (page.opening.game, page.known_as) == ("tripoley", "Three in One")
    trays = [(each.biggest_tray.size, each.biggest_tray.word) for each in page.accounts.values()]
    assert trays[1:] == [(1, "8-9-10"), (19, "pot")]
