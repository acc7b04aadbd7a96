"""`familytable replay`, and the record as people write it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from familytable import __version__
from familytable.cli import main
from familytable.commands import progress_bar
from familytable.engine.cards import write_cards
from familytable.record import parsing
from tests.tables import MIXED, NAMES, ONE_SUIT_EACH, QUIET

DECK = write_cards(ONE_SUIT_EACH)
CHOICES = [["Mom", "keep"], ["Dad", "pass"], ["Sis", "pass"]]
STACKS = {"Mom": 82, "Dad": 121, "Sis": 79}


def record(**keys):
    head = {"format": 1, "game": "tripoley", "players": NAMES[:3], "coins": 100}
    return {**head, "hands": [{"deck": DECK, "choices": CHOICES}], **keys}


def hand(**keys):
    return record(hands=[{"deck": DECK, "choices": CHOICES, **keys}])


def second_choice(*choice):
    return hand(choices=[CHOICES[0], choice])


@pytest.fixture
def replay(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "night.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return main(["replay", str(path), *options]), *capsys.readouterr()

    return run


@pytest.fixture
def result(replay):
    def run(content):
        code, out, err = replay(content, "--json")
        assert (code, err) == (0, "")
        return json.loads(out)

    return run


@pytest.fixture
def refusal(replay):
    def run(content):
        code, out, err = replay(content)
        assert (code, out) == (2, "")
        [line] = err.splitlines()
        assert line.isprintable()
        return line

    return run


def test_the_night_is_told_in_words(replay):
    code, out, err = replay(record())
    lines = [line.strip() for line in out.splitlines()]
    expected = [
        "Tripoley: Mom, Dad and Sis",
        "Hand 1",
        "Dad, Sis and Mom each put 1 chip in every tray.",
        "Mom shows the Queen and King of Hearts and takes 3 chips.",
        "Dad is out and wins the hand!",
        "Sis and Mom each pay Dad 13 chips for cards left.",
        "Dad: 121 chips, +21 on the night",
        "In the kitty: 3 chips",
    ]
    assert (code, err, [line for line in lines if line in expected]) == (0, "", expected)


def test_the_result_as_json(result):
    found = result(record())
    assert (found["stacks"], found["hands"]) == (STACKS, [{"dealer": "Mom", "winners": ["Dad"]}])
    assert found["piles"] == dict.fromkeys("kitty ten jack queen king ace".split(), 3) | {
        "pot": 0,
        "queen-king": 0,
        "8-9-10": 0,
    }


def test_winners_are_in_the_order_of_the_players(result):
    deck = list(QUIET)  # Mom, dealt last, gets the twins of Dad's cards.
    for place in range(2, 15, 3):
        twin = deck.index(deck[place - 2], 15)
        deck[place], deck[twin] = deck[twin], deck[place]
    found = result(record(game="grandmas", hands=[{"deck": write_cards(deck)}]))
    assert found["hands"] == [{"dealer": "Mom", "winners": ["Mom", "Dad"]}]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--version"], f"familytable {__version__}\n"),
        (["--help"], "replay"),
        (["replay", "--help"], "--json"),
    ],
)
def test_help_and_version(arguments, said, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 0
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay"], "FILE"),
        (["replya", "x"], "replya"),
        (["replay", "x", "--jsn"], "--jsn"),
        (["replay", "no-such-night.json"], 'cannot read "no-such-night.json"'),
        (["replay", str(Path(__file__).parents[1])], 'cannot read "tests"'),
    ],
)
def test_a_bad_command_line_is_refused_in_one_line(arguments, cause, capsys):
    assert main(arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_it_needs_no_qt_and_no_particular_locale_and_saves_nothing(tmp_path, data_dir):
    path = tmp_path / "night.json"
    path.write_text(json.dumps(record()).replace("Sis", "小明"), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "familytable", "replay", path],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert "小明: 79 chips" in done.stdout
    assert "familytable.record.reading" in done.stderr
    assert "PySide6" not in done.stderr
    assert not data_dir.exists()


def test_a_refusal_names_the_hand_the_choice_and_the_cause(refusal):
    first = {"deck": DECK, "choices": [["Mom", "swap"]]}
    second = {"deck": DECK, "choices": [["Dad", "swap"]]}
    third = {"deck": DECK, "choices": [["Sis", "keep"], ["Mom", "bid 1"], ["Dad", "bid 1"]]}
    line = refusal(record(hands=[first, second, third]))
    assert line == "hand 3, choice 3: Dad cannot bid 1, the lowest bid is 2"


SIT_OUT, SIT_IN = ({"do": do, "player": "Sis"} for do in ("sit-out", "sit-in"))
LEADS = [*CHOICES, ["Dad", "lead 6D"]]
REFUSED = {
    "hand 1, choice 3: the choices run out; Sis must pass or bid 1": hand(choices=CHOICES[:2]),
    'hand 1, choice 4: Dad\'s "pass" is left over': hand(choices=[*CHOICES, ["Dad", "pass"]]),
    "hand 1, choice 2: Sis cannot pass, Dad must": second_choice("Sis", "pass"),
    "hand 1, choice 2: Dad cannot swap, they must pass or bid": second_choice("Dad", "swap"),
    "hand 1, choice 2: Dad cannot bid 92, their stack is only 91": second_choice("Dad", "bid 92"),
    'hand 1, choice 2: "bid -1" is not a choice': second_choice("Dad", "bid -1"),
    'hand 1, choice 2: "bid 1.5" is not a choice': second_choice("Dad", "bid 1.5"),
    'hand 1, choice 2: "Pop" is not one of the players': second_choice("Pop", "pass"),
    "hand 1, choice 2: expected a [list] of length 2": second_choice("pass"),
    "hand 1, choice 4: Dad cannot lead 6D": hand(deck=write_cards(MIXED), choices=LEADS),
    "hand 1: the deck has 51 cards, not 52, and lacks 2C": hand(deck=DECK[3:]),
    "hand 1: the deck lacks 2C and has an extra 3C": hand(deck="3" + DECK[1:]),
    'hand 1: "1C" is not a card': hand(deck="1" + DECK[1:]),
    "hand 1: the deck has 52 cards, not 104": record(game="grandmas"),
    'hand 1: unknown key "prise"': hand(prise=["ace"]),
    'hand 1: missing key "deck"': record(hands=[{}]),
    'hand 1: Tripoley has no tray "nine"': hand(prize=["nine"]),
    "hand 1: Grandma's Game has no prize trays": hand(prize=["kitty"]) | {"game": "grandmas"},
    'hand 1, away: "Pop" is not one of the players': hand(away=["Pop"]),
    "hand 1: a hand needs two players": hand(away=["Dad", "Sis"]),
    "hand 1, away: Sis has just sat out": hand(before=[SIT_OUT]),
    "hand 1, away: Sis has just sat back down": hand(before=[SIT_IN], away=["Sis"]),
    "hand 1: the winners listed are not": hand(winners=["Sis"]),
    "hand 1: the payments take more from the pot": hand(
        payments=[[{"pile": "pot"}, "Dad", 1, "pot"]]
    ),
    "hand 1: the hand has no step 99": hand(
        rulings=[{"from": "Mom", "to": "Dad", "coins": 1, "reason": "why not", "step": 99}]
    ),
    'after 1, do: unknown value "nap"': record(after=[{"do": "nap"}]),
    "after 2: the night has finished": record(after=[{"do": "finish"}, SIT_OUT]),
    'unknown key "rule"': record(rule={}),
    'missing key "game"': {"format": 1},
    "the record is in format 2": record(format=2, novelty=1),
    'there is no game "rummy"': record(game="rummy"),
    'rules: Tripoley has no house rule "stakes"': record(rules={"stakes": "doubling"}),
    'rules: the house rule ante cannot be "6"': record(rules={"ante": 6}),
    "rules: a house rule is written twice": record(rules={"ante": 1, "Ante": 2}),
    'stacks: "MOM" is written twice': record(stacks={"Mom": 1, "MOM": 2}),
    'piles: "Pot" is written twice': record(piles={"pot": 1, "Pot": 2}),
    "Tripoley is for 2 to 9 players, not 1": record(players=["Mom"]),
    "Tripoley is for 2 to 9 players, not 10": record(players=NAMES[:10]),
    "Grandma's Game is for 2 to 12 players, not 13": record(game="grandmas", players=[*NAMES, "G"]),
    "players: two players are called MOM": record(players=["Mom", " MOM"]),
    "players: a name cannot be empty": record(players=["Mom", " "]),
    'players: the name "D?ad" has a character': record(players=["Mom", "D\x1bad"]),
    f'players: the name "{"a" * 41}" is longer than 40': record(players=["Mom", "a" * 41]),
    "coins: expected a whole number of 1000000 or less": record(coins=1_000_001),
    "coins: expected a whole number of 0 or more": record(coins=-1),
    "coins: expected a whole number, got a number with a decimal point": record(coins=2.5),
    "coins: expected a whole number, got true or false": record(coins=True),
    'started: "last July" is not a date': record(started="last July"),
    "chips have no value": record(stakes={"terms": "keeps"}),
    "the file is zipped; if it is a backup": b"PK\3\4\x14\0\xff",
    "the file is not a game record": {"shopping": ["milk"]},
    "the file is empty": b" \r\n",
    "line 2, column 1: this is not valid JSON": b'{"format": 1,\n',
    'the key "coins" is written twice': b'{"coins": 1, "coins": 2}',
    "the file is not UTF-8 or UTF-16 text": '{"players": ["Zoë"]}'.encode("cp1252"),
    "the file has far too many brackets": b"[" * 100_000,
    "expected {keys and values}, got a [list]": [],
}


@pytest.mark.parametrize("start", REFUSED)
def test_refusals(start, refusal):
    assert refusal(REFUSED[start])[: len(start)] == start


def test_what_is_not_json_is_shown(refusal):
    assert refusal(b'{\n  "coins": 100,\n}').endswith('near: { "coins": 100, }')
    assert "near: { // our night" in refusal(b'{\n  // our night\n  "coins": 100}')


def test_the_limits_themselves_are_allowed(result):
    found = result(record(players=["é" * 40, "Dad"], coins=1_000_000, hands=[]))
    assert found["stacks"] == {"é" * 40: 1_000_000, "Dad": 1_000_000}


def test_a_file_may_be_50_mb_and_no_more(result, refusal):
    largest = json.dumps(record()).encode().ljust(50 * 2**20)
    assert result(largest)["stacks"] == STACKS
    assert "larger than 50 MB" in refusal(largest + b" ")


def test_letter_case_and_white_space_do_not_matter(result):
    loose = record(
        game=" TRIPOLEY ",
        players=["Mom ", " Dad", "Sis", "Aunt  Zoë"],
        rules={"sale": " Dealer-Decides", "ante": " 1 "},
        hands=[
            {
                "deck": "\n" + DECK.lower().replace(" ", " \t\xa0"),
                "away": ["AUNT   ZOE\N{COMBINING DIAERESIS}"],
                "prize": [" ACE "],
                "choices": [
                    ["mom ", " KEEP"],
                    ["MOM", "Ask   2 "],
                    [" dad", "Pass"],
                    ["sis", "pass"],
                ],
            }
        ],
    )
    assert result(loose)["stacks"] == STACKS | {"Dad": 124, "Aunt Zoë": 100}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_saved_by_notepad_reads_the_same(encoding, result):
    text = json.dumps(record(), indent=2).replace("\n", "\r\n").replace("Sis", "Zoë")
    assert result(f"\ufeff{text}\r\n".encode(encoding))["stacks"]["Zoë"] == 79


def test_a_prize_adds_to_the_one_called_for_the_last_hands(result):
    found = result(hand(before=[{"do": "last-hands", "prizes": [["ace"]]}], prize=["ten"]))
    assert found["stacks"]["Dad"] == 121 + 3 + 3


def test_recorded_money_is_kept_and_the_reader_is_told(replay, result):
    changed = hand(winners=["Sis"], payments=[["Mom", "Sis", 7, "cards-left"]])
    assert result(changed)["stacks"] == {"Mom": 93, "Dad": 100, "Sis": 107}
    assert "hand 1: this version would play it differently" in replay(changed)[1]


def test_the_example_in_the_manual_replays(result):
    manual = (Path(__file__).parents[2] / "docs" / "game-record.md").read_text("utf-8")
    example = manual.split("```json")[1].split("```")[0]
    assert result(example.encode())["stacks"] == {"Mom": 86, "Dad": 121, "Sis": 75}


@pytest.mark.parametrize("in_parts", [False, True])
@pytest.mark.parametrize(
    ("last", "after", "cause"),
    [
        ({"dock": DECK}, [], 'hand 30: unknown key "dock"'),
        ({"deck": DECK[:-3]}, [], "hand 30: the deck"),
        ({"deck": DECK, "choices": [["Mum", "keep"]]}, [], 'hand 30, choice 1: "Mum" is not'),
        ({"deck": DECK}, [{"do": "dance"}], 'after 1, do: unknown value "dance"'),
    ],
)
def test_a_slip_at_the_end_is_refused_before_any_hand_is_played(
    replay, monkeypatch, in_parts, last, after, cause
):
    monkeypatch.setattr(parsing, "_MOST_IN_A_PART", 1000 if in_parts else 10**6)
    illegal_if_played = {"deck": DECK, "choices": [["Dad", "bid 999"]]}
    code, _, err = replay(record(hands=[*[illegal_if_played] * 29, last], after=after))
    assert (code, err[: len(cause)]) == (2, cause)


@pytest.mark.parametrize("command", ["replay", "import"])
@pytest.mark.parametrize("terminal", [False, True])
def test_only_a_terminal_is_shown_progress(tmp_path, capsys, monkeypatch, command, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(progress_bar, "_AFTER", 0)
    (path := tmp_path / "night.json").write_text(json.dumps(record()))
    assert main([command, str(path)]) == 0
    assert ("Reading" in capsys.readouterr().err) == terminal
