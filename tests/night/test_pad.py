"""The score pad's sums, its records, and putting a score right."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path

import pytest

from familytable.cli import main
from familytable.engine import cards
from familytable.engine.refusal import Refusal
from familytable.games import CATALOG
from familytable.kit.pad import Question, Scored, TellNumber
from familytable.kit.questions import Interview
from familytable.night import corrections
from familytable.night import entries as e
from familytable.night.night import Night
from familytable.night.stakes import Stakes
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from familytable.store import nights, settings
from familytable.store.books import corrections as in_the_books
from familytable.store.database import FILE, Database
from familytable.store.scorekeeper import Scorekeeper
from tests import laptops
from tests.tables import BROTHER, DAD, MOM, NAMES, SIS, any_rules, new_night, rummy, score

RECORDS = Path(__file__).parents[1] / "records"
FOR_POINTS = [key for key, info in CATALOG.items() if info.for_points and info.dealt]


def corrected(night, hand, points):
    entries = corrections.rescored(night, hand, dict(enumerate(points)))
    return Night(night.opening, night.people, entries)


def every_score(asked):
    """That any taps lead to."""
    if asked.result:
        yield tuple(points for _, points in asked.result.points)
    elif not asked.problem:
        for answer in (*asked.query.names, *asked.query.choices, *asked.query.numbers):
            yield from every_score(asked.after(TellNumber(answer)))


def can_be(tally, points):
    try:
        tally.check(Scored(tuple(enumerate(points))))
    except Refusal:
        return False
    return True


@pytest.mark.parametrize(
    ("game", "players", "rules", "span", "scores"),
    [
        ("old-maid", 4, {}, range(-1, 3), 4),
        ("go-fish", 2, {}, range(-1, 15), 14),
        ("go-fish", 2, {"book": 2}, range(-1, 28), 27),
        ("euchre", 3, {}, range(-1, 6), 9),
        ("euchre", 4, {"dealer": "free"}, range(-1, 6), 7),
        ("bid-euchre", 4, {}, range(-7, 8), 7 + 2 * (3 + 4 + 5 + 6)),
    ],
)
def test_the_taps_reach_just_the_scores_that_can_be(game, players, rules, span, scores):
    tally = new_night(game, players, rules=rules).deal_real_deck().score
    tapped = set(every_score(Interview(tally.questions, Question())))
    tried = (each * (players // len(each)) for each in product(span, repeat=len(tally.sides)))
    assert tapped == set(filter(partial(can_be, tally), tried)) and len(tapped) == scores


@pytest.mark.parametrize("game", FOR_POINTS)
def test_whatever_a_dealt_hand_scores_can_be_written_on_the_pad(game):
    chance = random.Random(game)
    for players in [*CATALOG[game].seats] * 2:
        rules = any_rules(game, chance)
        dealt, on_paper = (new_night(game, players, rules=rules) for _ in range(2))
        hand = dealt.deal(cards.shuffled(dealt.deck, chance))
        while request := hand.request:
            dealt.answer(chance.choice([*filter(request.allows, request.moves)] or [request.first]))
        score(on_paper, [hand.table.points[seat] for seat in range(players)])
        assert (on_paper.points, on_paper.games, on_paper.coins) == (
            *(dealt.points, dealt.games, dealt.coins),
        )
        assert on_paper.entries[-1].winners == dealt.entries[-1].winners


def replay(tmp_path, capsys, game, *hands, players=4, **more):
    written = [
        each
        if isinstance(each, dict)
        else {"scored": {"points": dict(zip(NAMES, each, strict=False))}}
        for each in hands
    ]
    record = {"format": 1, "game": game, "players": NAMES[:players], "hands": written, **more}
    (file := tmp_path / "record.json").write_text(json.dumps(record), encoding="utf-8")
    status, printed = main(["replay", str(file), "--json"]), capsys.readouterr()
    return json.loads(printed.out) if status == 0 else (status, *printed.err.splitlines())


SPADES = {"title": "Spades", "rules": {"partners": "on"}}


@pytest.mark.parametrize(
    ("game", "hand", "more", "cause"),
    [
        ("hearts", (13, 5, 4, 5), {}, "that makes 27, and a hand has 26 points"),
        ("hearts", (7, 7, 6, 6), {}, "somebody took the Queen of Spades"),
        ("hearts", (26, 0, 0, 0), {}, "has shot the moon"),
        ("hearts", (27, -1, 0, 0), {}, "fewer than 0"),
        ("hearts", (13, 13, 0), {}, "the points are missing for Brother"),
        ("hearts", (13, 13, 0, 0, 0), {}, '"Grandma" is not one of the players'),
        ("hearts", (13, 13, 0, 0), {"rules": {"jack": "on"}}, "Jack of Diamonds a hand has 16"),
        ("hearts", (-11, 27, 0, 0), {"rules": {"jack": "on"}}, "cannot fall so"),
        ("hearts", {"scored": {}}, {}, 'missing key "points"'),
        ("hearts", {"scored": {"left": {"Mom": 1}}}, {}, 'no "left"'),
        ("hearts", {"scored": {"points": {"Mom": 1, "mom": 1}}}, {}, "written twice"),
        ("old-maid", (1, 1, 1, 1), {}, "whoever is left with the Old Maid scores 0"),
        ("go-fish", (3, 3, 3, 3), {}, "that makes 12, and a hand has 13 books"),
        ("crazy-eights", (20, 5, 0, 0), {}, "only the one who goes out scores"),
        ("crazy-eights", (508, 0, 0, 0), {}, "count 3 to 507, not 508"),
        ("euchre", (1, 0, 0, 0), {}, "Mom and Sis are partners"),
        ("euchre", (3, 0, 3, 0), {}, "one side scores 1, 2 or 4"),
        ("euchre", (0, 0, 0, 0), {}, "the dealer must name trumps"),
        ("bid-euchre", (-3, 3, -3, 3), {}, "to set a bid of 3, the others take 4 to 6"),
        ("pad", (50, 1, 60, 1), SPADES, "Mom and Sis are partners"),
        ("pad", (10**7, 0, 10**7, 0), SPADES, "a hand scores from -1,000,000"),
        ("pad", {"deck": "2C"}, SPADES, "the laptop cannot deal it"),
        ("pad", (1, 2, 3, 4), {"title": "Tonk", "coins": 9, "rules": {"for": "coins"}}, "no hands"),
        ("poker", (1, 2, 3, 4), {"coins": 9}, "cannot be scored from a real deck"),
        ("tripoley", (1, 2, 3, 4), {"coins": 9}, 'no "points"'),
    ],
)
def test_a_wrong_hand_is_refused_in_one_line(tmp_path, capsys, game, hand, more, cause):
    status, line = replay(tmp_path, capsys, game, hand, **more)
    assert status == 2 and "hand 1" in line and cause in line


@pytest.mark.parametrize(
    ("game", "more", "cause"),
    [
        ("pad", {}, 'missing key "title"'),
        ("pad", {"title": " "}, "cannot be empty"),
        ("pad", {"title": "x" * 41}, "longer than 40"),
        ("pad", {"title": "Gin", "rules": {"target": -5}}, "it can be 0 to 1,000,000"),
        ("pad", {"title": "Gin", "computers": {"Dad": "plain"}}, "cannot hold real cards"),
        ("hearts", {"title": "Gin"}, "Hearts has a name of its own"),
    ],
)
def test_a_wrong_table_is_refused(tmp_path, capsys, game, more, cause):
    status, line = replay(tmp_path, capsys, game, **more)
    assert status == 2 and cause in line


def test_recorded_money_is_no_excuse_for_other_points(tmp_path, capsys):
    points = dict(zip(NAMES, (13, 13, 0, 0), strict=False))
    hand = {"scored": {"points": points}, "payments": [], "points": points | {"Sis": 9}}
    assert "not the ones that were scored" in replay(tmp_path, capsys, "hearts", hand)[1]


def test_a_game_with_no_end_goes_on_and_low_can_win(tmp_path, capsys):
    hands, golf = [(5, -2), (900, 30)], {"players": 2, "title": "Golf"}
    endless = replay(tmp_path, capsys, "pad", *hands, **golf)
    assert (endless["games"], endless["points"]) == ([], {"Mom": 905, "Dad": 28})
    low = replay(tmp_path, capsys, "pad", *hands, **golf, rules={"best": "LOW", "target": " 77"})
    assert low["games"] == [{"winners": ["Dad"], "points": {"Mom": 905, "Dad": 28}}]


@pytest.mark.parametrize("payments", [True, False])
def test_a_record_keeps_the_name_and_the_feats(payments):
    euchre = new_night("euchre", 4)
    euchre.deal_real_deck()
    euchre.mark(Scored(((MOM, 0), (DAD, 4), (SIS, 0), (BROTHER, 4)), by=BROTHER))
    moon = score(new_night("hearts", 3, rules={"jack": "on"}), (16, 0, 26))
    for night in (euchre, moon, rummy((60, 0), (45, 3), stake=5), new_night("pad")):
        again = read_record(write_record(night, payments)).night
        assert (again.opening, again.entries) == (night.opening, night.entries)
    assert [night.entries[0].feats[0].seat for night in (euchre, moon)] == [BROTHER, DAD]


def test_two_nights_that_begin_alike_are_told_apart_by_name_and_day():
    def known_as(**more):
        record = json.loads((RECORDS / "pad.json").read_bytes()) | more
        return read_record(json.dumps(record).encode()).night.opening.id

    assert known_as(title="SPADES") == known_as() != known_as(title="Whist")
    assert known_as(started="2024-07-01") != known_as(started="2024-07-02")


def test_a_correction_moves_the_win_and_its_stake():
    night = rummy((60, 0), (45, 70), (7, 0), stake=5)
    assert (night.coins[MOM], night.games[0].winners) == (105, [MOM])
    night = corrected(night, 0, (0, 60))
    assert (night.coins[MOM], night.coins[DAD], night.games[0].winners) == (95, 105, [DAD])
    assert night.points == {MOM: 7, DAD: 0}
    assert read_record(write_record(night)).notes == []


def test_a_game_that_never_ended_goes_on_unless_the_next_has_begun():
    night = corrected(rummy((60, 0), (45, 0), stake=5), 0, (6, 0))
    assert (night.games, night.points, night.coins[MOM]) == ([], {MOM: 51, DAD: 0}, 100)
    played_on = rummy((60, 0), (45, 0), (0, 100), stake=5)
    night = corrected(played_on, 0, (6, 0))
    assert ([game.winners for game in night.games], night.coins[MOM]) == ([[DAD]], 95)
    assert corrected(night, 0, (60, 0)).entries == played_on.entries


def test_a_correction_is_checked_and_a_dealt_hand_is_not_the_pads():
    night = score(new_night("go-fish", 2), (6, 7))
    hand = night.deal(cards.shuffled(night.deck))
    while hand.request:
        night.answer(random.choice(hand.request.moves))
    with pytest.raises(Refusal, match="that makes 14"):
        corrected(night, 0, (7, 7))
    with pytest.raises(Refusal, match="the laptop dealt that hand"):
        corrected(night, 1, (6, 7))
    assert corrected(night, 0, (7, 6)).entries[1] == night.entries[1]


@pytest.mark.parametrize("by_record", [False, True])
def test_a_correction_survives_an_exchange(db, other, by_record):
    keeper = Scorekeeper.start(db, rummy((60, 0), (5, 9), id="a"))
    old = laptops.exported(db, "a")
    laptops.send(db, other)
    keeper.retell(corrections.rescored(keeper.night, 0, {MOM: 6, DAD: 0}))
    with keeper.step() as night:
        score(night, (1, 1))
    if by_record:
        laptops.imported(db, *old)
        laptops.imported(other, *laptops.exported(db, "a"))
    else:
        laptops.exchange(other, db)
    assert [nights.load(each, "a")[0].points for each in (db, other)] == [{MOM: 12, DAD: 10}] * 2


def test_a_settled_night_that_is_corrected_owes_just_the_difference(db):
    night = rummy((100, 0), stake=5, id="a", stakes=Stakes("penny", "keeps"))
    night.enter(e.Finish())
    laptops.keep(db, night)
    in_the_books.rescore(db, "a", 0, {MOM: 0, DAD: 100})
    assert laptops.due(db) == [("Mom", "Dad", 10)]


def test_a_released_real_deck_was_tripoleys(tmp_path):
    file = shutil.copy(RECORDS.with_name("fixtures") / "format-2" / FILE, tmp_path)
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("INSERT OR REPLACE INTO settings VALUES ('real_deck', 'true')")
    with closing(Database(Path(file))) as db:
        assert settings.load(db).real_decks == ("tripoley",)


def test_a_game_with_no_end_goes_to_whoever_leads_when_the_night_finishes():
    night = score(new_night("pad", 2, rules={"best": "low"}, title="Golf"), (9, 4), (1, 3))
    assert not (night.games or night.short_of_the_target)
    [game] = laptops.finished(night).games
    assert (game.winners, game.points) == ([DAD], {MOM: 10, DAD: 7})
    assert [account.games_won for account in night.accounts] == [0, 1]
    assert corrected(night, 0, (2, 4)).games[0].winners == [MOM]
    assert not laptops.finished(rummy((9, 4))).games
