"""The boards that the family has saved, each with its house rules.

A board's id comes from all that is in it, so it is the same on every laptop, and a change removes
one board and adds another. A row's `times` is counted as in reversals.py: odd means removed.
"""

import hashlib
from collections.abc import Mapping

import msgspec
from msgspec import Struct

from familytable.engine.refusal import Refusal, quoted
from familytable.engine.table import Rules, WrittenBoard
from familytable.games.tripoley.game import GAME
from familytable.night.people import look, tidy
from familytable.store.changes import BoardChange
from familytable.store.database import Database

LONGEST_NAME = 30


class SavedBoard(Struct, frozen=True):
    name: str
    trays: WrittenBoard
    rules: tuple[tuple[str, int | str], ...] = ()  # Those that are not at their defaults.

    @property
    def id(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:32]


def checked(name: str, trays: WrittenBoard, rules: Rules) -> SavedBoard:
    """As it is stored. What cannot work is refused with its reason."""
    game = GAME.on(trays)
    read = sorted(game.read_rule(*rule) for rule in rules.items())
    return SavedBoard(
        tidy(name, "board's name", LONGEST_NAME),
        game.board or GAME.variants["family"].board,
        tuple((key, value) for key, value in read if value != game.defaults[key]),
    )


def saved(db: Database) -> list[SavedBoard]:
    """By name. Two laptops can each have made a board of one name, and then both are kept."""
    standing = (board for board, times in _every(db).items() if not times % 2)
    return sorted(standing, key=lambda board: (look(board.name), board.id))


def save(db: Database, board: SavedBoard, instead_of: SavedBoard | None = None) -> None:
    with db.transaction():
        names = [each.name for each in saved(db) if each not in (board, instead_of)]
        names += [variant.title for variant in GAME.variants.values()]
        renamed = not instead_of or instead_of.name != board.name
        if renamed and look(board.name) in map(look, names):
            raise Refusal(f"there is a board called {quoted(board.name)} already")
        if instead_of and instead_of != board:
            remove(db, instead_of)
        times = _every(db).get(board, 0)
        _put(db, board, times + times % 2)


def remove(db: Database, board: SavedBoard) -> None:
    with db.transaction():
        db.run("UPDATE boards SET times = times | 1 WHERE id = ?", board.id)


def take_from(db: Database, other: Database) -> list[BoardChange]:
    """Of two counts for one board, the higher is the later."""
    ours, made = _every(db), []
    for board, times in _every(other).items():
        if times > ours.get(board, -1):
            _put(db, board, times)
            made.append(BoardChange(board.id, ours.get(board), times))
    return made


def take_back(db: Database, change: BoardChange) -> None:
    """To how it was before an import, unless it has been removed or saved here since."""
    untouched = (change.id, change.after)
    if change.before is None:
        db.run("DELETE FROM boards WHERE id = ? AND times = ?", *untouched)
    else:
        db.run("UPDATE boards SET times = ? WHERE id = ? AND times = ?", change.before, *untouched)


def _every(db: Database) -> Mapping[SavedBoard, int]:
    found = {}
    with db.reading("a saved board"):
        rows = db.run("SELECT id, times, board FROM boards")
        for board_id, times, text in msgspec.convert(rows, list[tuple[str, int, str]]):
            board = msgspec.json.decode(text, type=SavedBoard)
            if board.id != board_id or not 0 <= times < 10**9:
                raise ValueError("a saved board is not as it was written")
            checked(board.name, board.trays, dict(board.rules))
            found[board] = times
    return found


def _put(db: Database, board: SavedBoard, times: int) -> None:
    text = msgspec.json.encode(board).decode()
    db.run("INSERT OR REPLACE INTO boards VALUES (?, ?, ?)", board.id, times, text)
