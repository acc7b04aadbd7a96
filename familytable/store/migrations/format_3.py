"""Format 3: people, payments, deletions, undoings and boards become facts, and rows are sealed.

Every id comes from what was stored, so two copies of one set of books still agree afterward. What
cannot be read stays damaged, to be found and mended like any other damage.
"""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from familytable.checksums import digest, seal
from familytable.night.coins import CENTS
from familytable.night.people import newcomers_color, same_name, spelling
from familytable.night.pictures import ANIMALS, animal_for
from familytable.store.migrations.released import Run

_TABLES = (
    """nights (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, started TEXT NOT NULL, touched TEXT NOT NULL,
        opening TEXT NOT NULL, seats TEXT NOT NULL, host TEXT NOT NULL, accounts TEXT NOT NULL,
        ending TEXT NOT NULL, entries INTEGER NOT NULL, hands INTEGER NOT NULL,
        finished INTEGER NOT NULL, unfinished_hand TEXT, seal INTEGER NOT NULL
    )""",
    """entries (
        night TEXT NOT NULL REFERENCES nights, number INTEGER NOT NULL, entry TEXT NOT NULL,
        seal INTEGER NOT NULL, PRIMARY KEY (night, number)
    )""",
    """facts (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL,
        subject TEXT NOT NULL, replaces TEXT NOT NULL, value TEXT NOT NULL
    )""",
    "last_import (night TEXT PRIMARY KEY, change TEXT NOT NULL)",
)
_GONE = "old_entries seats old_nights payments pictures identities spellings people".split()
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_MOST_TIMES = 20  # Of a longer run of doing and undoing, only the end matters.


def migrate(run: Run) -> None:
    run("ALTER TABLE facts RENAME TO notes")
    for table in ("nights", "entries"):
        run(f"ALTER TABLE {table} RENAME TO old_{table}")
    for table in _TABLES:
        run(f"CREATE TABLE {table}")
    run("CREATE INDEX subjects ON facts (kind, subject)")
    people = _People(run)
    _move_nights(run, people)
    _move_payments(run, people)
    for board, times, text in run("SELECT id, times, board FROM boards"):
        _toggle(run, "board", board, [_loads(text), None], times + 1)
    for table in (*_GONE, "reversals", "changes", "boards"):
        run(f"DROP TABLE {table}")
    run(  # Only Tripoley had a real deck.
        "UPDATE OR REPLACE settings SET key = 'real_decks', value = ?"
        " WHERE key = 'real_deck' AND value = 'true'",
        json.dumps(["tripoley"]),
    )
    run("CREATE INDEX waiting ON nights (finished, touched)")


def _state(run: Run, kind: str, subject: str, *values: object) -> None:
    """Each value replaces the one before."""
    last = ""
    for value in values:
        said = kind, subject, last, json.dumps(value, ensure_ascii=False, default=_unreadable)
        last = digest(*said)
        run("INSERT OR IGNORE INTO facts VALUES (NULL, ?, ?, ?, ?, ?)", last, *said)


def _toggle(run: Run, kind: str, subject: str, two: list[Any], times: int) -> None:
    _state(run, kind, subject, *(two[n % 2] for n in range(min(times, _MOST_TIMES + times % 2))))


def _unreadable(_: object) -> list[object]:
    return []


def _loads(text: str) -> Any:
    with suppress(*_UNREADABLE):
        return json.loads(text)
    return []


class _People:
    """One who was merged away gets their own id back, with a fact that joins it to the other."""

    def __init__(self, run: Run) -> None:
        self._run, self._colors = run, list[str]()
        self._main: dict[int, str] = {}
        self._spelled: dict[str, tuple[int, str]] = {}  # Whose each spelling is, and which id.
        self._exactly: dict[tuple[Any, ...], str] = {}  # A seat, or a side of a payment.
        self._typed = defaultdict[int, list[str]](list)
        for key, name in run(
            "SELECT person, name FROM seats JOIN old_nights n ON id = night ORDER BY n.rowid, seat"
        ):
            self._typed[key].append(str(name))
        self._links = defaultdict[str, list[object]](list)
        self._merges = list(self._read_merges())
        for person in run(
            "SELECT id, name, colour, hidden, picture, chosen FROM people"
            " LEFT JOIN pictures ON person = id ORDER BY id"
        ):
            self._meet(*person)
        for pair, values in self._links.items():
            _state(run, "same", pair, *values)

    def _read_merges(self) -> Iterator[dict[str, Any]]:
        for undone, text in self._run(
            """SELECT undone, change FROM changes WHERE substr(change, 1, 15) = '{"kind":"merge"'
            AND length(change) < 2000000 ORDER BY rowid"""
        ):
            with suppress(*_UNREADABLE):
                made = json.loads(text)
                link = [min(made[side]["ids"]) for side in ("gone", "into")]
                if undone:
                    self._links[" ".join(sorted(link))] += [link, None]
                else:
                    yield made

    def _meet(
        self, key: int, name: str, color: str, hidden: int, picture: str, chosen: str
    ) -> None:
        run = self._run
        own = {str(each) for (each,) in run("SELECT id FROM identities WHERE person = ?", key)}
        own = own or {digest(key, str(name))}
        for made in self._merges:
            gone, into = (own.intersection(made[side]["ids"]) for side in ("gone", "into"))
            if gone and (into := into - gone):
                own -= gone
                self._meet_merged(key, made, gone, min(into))
        self._main[key] = main = min(own)
        spellings = [str(s) for (s,) in run("SELECT spelling FROM spellings WHERE person = ?", key)]
        mine = spelling(str(name))
        typed = {spelling(each): each for each in reversed(self._typed[key])}
        animal = ANIMALS[(key - 1) % len(ANIMALS)]
        first = next(
            (n for n in self._typed[key] if spelling(n) not in {*spellings} - {mine}), name
        )
        self._introduce(own, [first, color, animal if chosen else picture or animal])
        self._spelled[mine] = key, main
        for each in own:
            changed = {"name": name != first and name, "picture": chosen and picture}
            for kind, value in (changed | {"hidden": bool(hidden)}).items():
                _state(run, kind, each, *[value] * bool(value))
        for spelled in spellings:
            if spelled not in self._spelled:  # Merged by format 1, which kept no more than this.
                self._spelled[spelled] = key, (alias := digest(main, spelled))
                self._introduce({alias}, [typed.get(spelled, spelled), color, animal], main)

    def _meet_merged(self, key: int, made: dict[str, Any], ids: set[str], into: str) -> None:
        gone, head = made["gone"], min(ids)
        self._introduce(ids, [gone["name"], gone["color"], gone["picture"]], into)
        self._spelled.setdefault(spelling(gone["name"]), (key, head))
        for place in [*made["seats"], *made.get("paid", [])]:
            self._exactly.setdefault((key, *place), head)
        for place in made["not_theirs"]:
            self._exactly.setdefault((key, *place), into)

    def _introduce(self, ids: set[str], met: list[Any], into: str = "") -> None:
        self._colors.append(met[1])
        for each in sorted(ids):
            _state(self._run, "met", each, met)
            if other := into if each == min(ids) else min(ids):
                self._links[" ".join(sorted((each, other)))].append([each, other])

    def id_of(self, key: int | None, name: str, *place: Any) -> str | None:
        if key is None:
            return None
        owner, by_name = self._spelled.get(spelling(str(name)), (None, ""))
        usual = by_name if owner == key else self._main.get(key) or digest(str(key))
        return self._exactly.get((key, *place), usual)

    def host(self, name: str) -> str:
        """One who had no seat was only a name, and becomes a person."""
        for _, found in same_name(name, ((who, each) for each, who in self._spelled.items())):
            return found
        self._spelled[spelling(name)] = 0, (new := digest(spelling(name)))
        taken = ANIMALS[: len(self._colors)]
        self._introduce({new}, [name, newcomers_color(self._colors), animal_for(name, taken)])
        return new


def _move_nights(run: Run, people: _People) -> None:
    for night, game, started, touched, opening, *counts, deleted, hand in run(
        "SELECT id, game, started, touched, opening, entries, hands, finished, deleted,"
        " unfinished_hand FROM old_nights ORDER BY rowid"
    ):
        seats = run("SELECT * FROM seats WHERE night = ? ORDER BY seat", night)
        sitters = [(people.id_of(key, name, night, n), str(name)) for _, n, key, name, _ in seats]
        accounts = f"[{','.join(str(seat[-1]) for seat in seats)}]"
        texts = run("SELECT number, entry FROM old_entries WHERE night = ? ORDER BY number", night)
        undone = dict(run("SELECT mark, times FROM reversals WHERE night = ?", night))
        host, ending, nets = "", "", {}
        with suppress(*_UNREADABLE):
            began = json.loads(opening)
            stakes, found = began.get("stakes", {}), _ending(began, texts)
            host = stakes.get("host", "") and people.host(stakes["host"])
            if stakes.get("terms") == "keeps" and counts[2]:
                won = (CENTS[stakes["coin"]] * each.get("net", 0) for each in json.loads(accounts))
                nets = dict(zip((person for person, _ in sitters), won, strict=True))
            _move_undoings(run, night, undone, deleted, nets, "paid" in found)
            ending = _json(found)
        row = night, game, started, touched, opening, _json(sitters), host, accounts, ending
        run(
            f"INSERT INTO nights VALUES (?{', ?' * 13})",
            *row,
            *counts,
            hand,
            seal(*row, *counts, hand),
        )
        for number, text in texts:
            run("INSERT INTO entries VALUES (?, ?, ?, ?)", night, number, text, seal(text))


def _ending(opening: dict[str, Any], texts: list[tuple[int, str]]) -> dict[str, Any]:
    """Whether the night was settled, and what it left in each tray."""
    left, seated, paid = Counter(opening.get("piles", {})), len(opening["stacks"]), False
    for entry in (json.loads(text) for _, text in texts):
        seated += {"join": 1, "leave": -1}.get(do := entry["do"], 0)
        moves = [(entry["from"], entry["to"], entry["coins"])] if do == "ruling" else []
        for source, target, coins, *_ in entry["payments"] if do == "hand" else moves:
            left.update({source: -coins})
            left.update({target: coins})
        paid = do == "finish" and entry.get("paid", True)
        if do == "finish" and entry.get("trays") == "split":
            usual = [["pot" if opening["game"] == "tripoley" else "kitty"]]
            pooled = sum(left.pop(t) for t in list(left) if isinstance(t, str) and t != "box")
            left[opening.get("board", usual)[0][0]] = pooled % seated if seated else pooled
    trays = {tray: coins for tray, coins in left.items() if isinstance(tray, str) and coins}
    return {key: value for key, value in (("paid", paid), ("left", trays)) if value}


def _move_undoings(
    run: Run, night: str, undone: dict[str, int], deleted: int, nets: dict[Any, int], paid: bool
) -> None:
    """Each was a count, which was odd for as long as something stayed undone."""
    times = undone.pop("deleted", 0)
    _toggle(run, "deleted", night, [True, None], times + (times % 2 != bool(deleted)))
    corrected = undone.pop("corrected", 0)
    if nets:
        ways = [{}, {person: cents for person, cents in nets.items() if cents}]
        _toggle(run, "settled", night, ways[:: 1 if corrected % 2 != paid else -1], corrected)
    if corrected and night.startswith("written-"):
        undone["corrected"] = 2 * corrected
    for mark, count in undone.items():
        _state(run, "undone", night, [mark, (count + 1) // 2])


def _move_payments(run: Run, people: _People) -> None:
    for key, payer, payee, cents, payer_name, payee_name, made, basis, times in run(
        "SELECT * FROM payments ORDER BY made, rowid"
    ):
        payment = {
            "payer": people.id_of(payer, payer_name, key, "payer"),
            "payee": people.id_of(payee, payee_name, key, "payee"),
            "cents": cents,
            "made": made,
            "basis": basis,
        }
        # Its old id was a guess, which two different payments could share.
        subject = digest(str(key), str(made), str(basis))
        _state(run, "payment", subject, payment, *[None] * (times % 2))
        gone = hashlib.sha256(f"payment\n{key}".encode()).hexdigest()[:16]
        run("INSERT OR IGNORE INTO excused VALUES (?, 0)", gone)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
