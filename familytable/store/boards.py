"""The boards that the family has saved, each with its house rules.

A board's id comes from all that is in it, so it is the same on every laptop, and a change removes
one board and adds another.
"""

import hashlib

import msgspec
from msgspec import Struct

from familytable.engine.game import board_key
from familytable.engine.refusal import Refusal, quoted
from familytable.engine.table import Rules, WrittenBoard
from familytable.games import CATALOG, GAMES
from familytable.night.people import look, tidy
from familytable.store import facts
from familytable.store.database import Database

LONGEST_NAME = 30
[_KEY] = (key for key, info in CATALOG.items() if info.has_boards)  # A saved board names no game.


class SavedBoard(Struct, frozen=True):
    name: str
    trays: WrittenBoard
    rules: tuple[tuple[str, int | str], ...] = ()  # Those that are not at their defaults.

    @property
    def id(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:32]


def checked(name: str, trays: WrittenBoard, rules: Rules) -> SavedBoard:
    """As it is stored. What cannot work is refused with its reason."""
    game = GAMES[_KEY].on(trays)
    read = sorted(game.read_rule(*rule) for rule in rules.items())
    return SavedBoard(
        tidy(name, "board's name", LONGEST_NAME),
        game.board or next(iter(game.variants.values())).board,
        tuple((key, value) for key, value in read if value != game.defaults[key]),
    )


def saved(db: Database) -> list[SavedBoard]:
    """By name. Two laptops can each have made a board of one name, and then both are kept."""
    with db.reading("a saved board"):
        found = msgspec.convert(facts.standing(db, "board"), dict[str, SavedBoard])
        for board_id, board in found.items():
            checked(board.name, board.trays, dict(board.rules))
            if board.id != board_id:
                raise ValueError("a saved board is not as it was written")
    return sorted(found.values(), key=lambda board: (look(board.name), board.id))


def name_of(db: Database, trays: WrittenBoard) -> str:
    """The family's name for a night's board, for as long as they keep a board with its trays."""
    boards = saved(db) if trays else ()
    return next((each.name for each in boards if board_key(each.trays) == board_key(trays)), "")


def save(db: Database, board: SavedBoard, instead_of: SavedBoard | None = None) -> None:
    with db.transaction():
        names = [each.name for each in saved(db) if each not in (board, instead_of)]
        names += [variant.title for variant in GAMES[_KEY].variants.values()]
        renamed = not instead_of or instead_of.name != board.name
        if renamed and look(board.name) in map(look, names):
            raise Refusal(f"there is a board called {quoted(board.name)} already")
        if instead_of and instead_of != board:
            remove(db, instead_of)
        facts.state(db, "board", board.id, msgspec.to_builtins(board))


def remove(db: Database, board: SavedBoard) -> None:
    facts.state(db, "board", board.id, None)
