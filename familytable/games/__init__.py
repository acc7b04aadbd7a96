"""The registry of games. Each is a folder here, and shared code reaches it only through this.

In a folder, `__init__` has the game's INFO, `rules` its GAME, `presenter` its PRESENTER, `bots`
its BOTS, and `real_deck` its REAL_DECK. Only the first is loaded until the game is chosen.
"""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar, cast

from familytable.engine.info import GameInfo
from familytable.engine.refusal import Refusal, quoted

if TYPE_CHECKING:
    from familytable.engine.game import Game
    from familytable.engine.table import WrittenBoard
    from familytable.kit.bots import Bots
    from familytable.kit.pad import RealDeck
    from familytable.kit.presenter import Presenter

_FOLDERS = (
    "grandmas",
    "tripoley",
    "old_maid",
    "go_fish",
    "crazy_eights",
    "hearts",
    "euchre",
    "bid_euchre",
    "fan_tan",
    "blackjack",
    "poker",
    "pad",
)
CATALOG: dict[str, GameInfo] = {
    folder.replace("_", "-"): import_module(f"{__name__}.{folder}").INFO for folder in _FOLDERS
}
DEALT = [key for key, info in CATALOG.items() if info.dealt]
USUAL_ALONE = next(key for key, info in CATALOG.items() if info.alone)
T = TypeVar("T")


class _Parts(Mapping[str, T]):
    """One part of every game, loaded when it is first asked for."""

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name
        self._loaded: dict[str, T] = {}

    def __getitem__(self, key: str) -> T:
        if key not in CATALOG:
            raise KeyError(key)
        if key not in self._loaded:
            module = import_module(f"{__name__}.{key.replace('-', '_')}.{self._module}")
            self._loaded[key] = cast(T, getattr(module, self._name))
        return self._loaded[key]

    def __iter__(self) -> Iterator[str]:
        return iter(CATALOG)

    def __len__(self) -> int:
        return len(CATALOG)


GAMES: "Mapping[str, Game]" = _Parts("rules", "GAME")
PRESENTERS: "Mapping[str, type[Presenter]]" = _Parts("presenter", "PRESENTER")
BOTS: "Mapping[str, Bots]" = _Parts("bots", "BOTS")  # Of a game that can be played `alone`.
REAL_DECKS: "Mapping[str, type[RealDeck]]" = _Parts("real_deck", "REAL_DECK")  # If it has one.


def read_game(key: str, board: "WrittenBoard" = ()) -> "Game":
    if (game := GAMES.get(key.strip().lower())) is None:
        raise Refusal(f"there is no game {quoted(key)}; the games are {', '.join(GAMES)}")
    return game.on(board) if board else game
