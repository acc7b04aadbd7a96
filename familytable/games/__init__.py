"""Each game's rules, house rules and words."""

from familytable.engine.game import Game
from familytable.engine.refusal import Refusal, quoted
from familytable.engine.table import WrittenBoard
from familytable.games.grandmas.rules import GAME as GRANDMAS
from familytable.games.tripoley.game import GAME as TRIPOLEY

GAMES = {game.key: game for game in (GRANDMAS, TRIPOLEY)}


def read_game(key: str, board: WrittenBoard = ()) -> Game:
    if (game := GAMES.get(key.strip().lower())) is None:
        raise Refusal(f"there is no game {quoted(key)}; the games are {', '.join(GAMES)}")
    return game.on(board) if board else game
