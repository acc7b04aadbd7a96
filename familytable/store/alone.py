"""The night that one person plays against computers, in a database of its own."""

import shutil
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple, Self

from familytable.books import to_beat
from familytable.engine.game import Game
from familytable.engine.info import Level
from familytable.engine.table import Rules
from familytable.games import GAMES, USUAL_ALONE
from familytable.night import setup
from familytable.night.night import Night
from familytable.night.setup import Chair
from familytable.store import night_index, night_rows, tellings
from familytable.store.database import FILE, Damaged, Database
from familytable.store.scorekeeper import Scorekeeper

FOLDER = "alone"
_YOU, _SEATS = "You", 4


class Opponents(NamedTuple):
    computers: int
    level: Level

    @classmethod
    def usual(cls, game: Game) -> Self:
        return cls(min(_SEATS, game.seats[-1]) - 1, game.info.alone or "plain")

    @classmethod
    def at(cls, night: Night) -> Self:
        return cls(len(night.computers), next(iter(night.computers.values())))

    @property
    def chairs(self) -> list[Chair]:
        chairs = [Chair(_YOU)]
        for _ in range(self.computers):
            chairs.append(setup.newcomer(chairs, self.level))
        return chairs


def folder_of(data_folder: Path, key: str) -> Path:
    """Each game has its own. That of the first has no suffix, as it was once the only one."""
    return data_folder / (FOLDER if key == USUAL_ALONE else f"{FOLDER}-{key}")


def carry_on(data_folder: Path, key: str = USUAL_ALONE) -> Scorekeeper:
    """The caller closes its `db`. Nothing here is worth a repair, so damage starts it anew."""
    folder = folder_of(data_folder, key)
    with suppress(Damaged):
        return _open(folder, GAMES[key])
    shutil.rmtree(folder, ignore_errors=True)  # Opening it says what is wrong.
    return _open(folder, GAMES[key])


def start_afresh(keeper: Scorekeeper, game: Game, rules: Rules, against: Opponents) -> None:
    """Only the record is kept. The keeper is of no more use: `carry_on` opens the new table."""
    db, were = keeper.db, Opponents.at(keeper.night)
    with db.transaction():
        if (best := record(keeper, were)) is not None:
            db.note(_note(were), str(best))
        for night_id in night_rows.ids(db):
            tellings.erase(db, night_id)
        _start(db, game, rules, against)


def record(keeper: Scorekeeper, against: Opponents) -> int | None:
    """The best against these opponents, at this table or at any before it."""
    tonight = to_beat.scores(keeper.night) if against == Opponents.at(keeper.night) else []
    return max([*earlier(keeper.db, against), *tonight], default=None)


def earlier(db: Database, against: Opponents) -> list[int]:
    """The record from before the last fresh start, if there is one."""
    with suppress(ValueError):
        return [int(db.noted(_note(against)))]
    return []


def _note(against: Opponents) -> str:
    return f"record against {against.computers} {against.level}"


def _open(folder: Path, game: Game) -> Scorekeeper:
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(Database(folder / FILE)))
        db.check_pages()
        if waiting := night_index.waiting(db, 1):
            keeper = Scorekeeper.resume(db, waiting[0].id)
        else:
            keeper = _start(db, game, {}, Opponents.usual(game))
        on_failure.pop_all()
    return keeper


def _start(db: Database, game: Game, rules: Rules, against: Opponents) -> Scorekeeper:
    stakes, stack = setup.usual_stakes(game, None), setup.usual_stack(game, None)
    return Scorekeeper.start(db, setup.new_night(game, against.chairs, stakes, stack, rules, None))
