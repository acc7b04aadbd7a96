"""The night that one person plays against computers, in a database of its own."""

import shutil
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from familytable.engine.game import Game
from familytable.engine.table import Rules
from familytable.games import GAMES, USUAL_ALONE
from familytable.night import setup
from familytable.night.setup import Chair
from familytable.store import night_index
from familytable.store.database import FILE, Damaged, Database
from familytable.store.scorekeeper import Scorekeeper

FOLDER = "alone"
_YOU, _SEATS = "You", 4


def folder_of(data_folder: Path, key: str) -> Path:
    """Each game has its own. That of the first has no suffix, as it was once the only one."""
    return data_folder / (FOLDER if key == USUAL_ALONE else f"{FOLDER}-{key}")


def carry_on(data_folder: Path, key: str = USUAL_ALONE) -> Scorekeeper:
    """The caller closes its `db`. Nothing here is worth a repair, so damage starts it afresh."""
    with suppress(Damaged):
        return _open(folder_of(data_folder, key), GAMES[key], {})
    return start_afresh(data_folder, GAMES[key], {})


def start_afresh(data_folder: Path, game: Game, rules: Rules) -> Scorekeeper:
    folder = folder_of(data_folder, game.key)
    shutil.rmtree(folder, ignore_errors=True)  # Opening it says what is wrong.
    return _open(folder, game, rules)


def _open(folder: Path, game: Game, rules: Rules) -> Scorekeeper:
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(Database(folder / FILE)))
        db.check_pages()
        waiting = night_index.waiting(db, 1)
        keeper = Scorekeeper.resume(db, waiting[0].id) if waiting else _start(db, game, rules)
        on_failure.pop_all()
    return keeper


def _start(db: Database, game: Game, rules: Rules) -> Scorekeeper:
    chairs = [Chair(_YOU)]
    for _ in range(min(_SEATS, game.seats[-1]) - 1):
        chairs.append(setup.newcomer(chairs, game.info.alone))
    stakes, stack = setup.usual_stakes(game, None), setup.usual_stack(game, None)
    return Scorekeeper.start(db, setup.new_night(game, chairs, stakes, stack, rules, None))
