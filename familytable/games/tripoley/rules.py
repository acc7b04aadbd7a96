"""Tripoley as a `Game`, set out on any board."""

from functools import lru_cache, partial

from familytable.engine.game import Game
from familytable.engine.honors import Honor
from familytable.engine.table import WrittenBoard
from familytable.games.tripoley import INFO
from familytable.games.tripoley.board import Way, read_board
from familytable.games.tripoley.codes import Why
from familytable.games.tripoley.house_rules import house_rules, meaningful
from familytable.games.tripoley.play import ZONES, play
from familytable.games.tripoley.tray_words import called
from familytable.games.tripoley.variants import VARIANTS

HONORS = (
    Honor(
        "Best trade",
        "gained {} by a swap or a purchase",
        None,
        lambda hand: hand.feats.get(Why.TRADE, 0),
    ),
    Honor("Highest price", "paid {} for the extra hand", None, lambda hand: hand.paid(Why.SALE)),
)


@lru_cache(maxsize=32)
def _set_out(written: WrittenBoard) -> Game:
    board = read_board(written)
    tidied = tuple(board.written.items())
    return Game(
        key="tripoley",
        info=INFO,
        zones=ZONES,
        piles={name: called(name) for name in board.trays},
        rules=house_rules(board),
        play=play,
        feats=(Why.TRADE,),
        honors=HONORS,
        has_prizes=True,
        prizes=tuple(t.name for t in board.trays.values() if t.way not in (Way.OUT, Way.POKER)),
        retractable=(Why.BET,),
        board=() if tidied == VARIANTS["family"].board else tidied,
        variants=VARIANTS,
        set_out=_set_out,
        in_play=partial(meaningful, board),
    )


GAME = _set_out(VARIANTS["family"].board)
