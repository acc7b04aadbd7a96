"""One night, with its trays' names typed another way."""

import json

from familytable.engine.game import board_key
from familytable.engine.table import WrittenBoard
from familytable.record.reading import Reading, read_record
from familytable.record.writing import write_record


def respelled(reading: Reading, board: WrittenBoard) -> Reading:
    """With the names as this board spells them, if it is the night's own board."""
    own = reading.night.opening.board
    if own == board or board_key(own) != board_key(board):
        return reading
    record = json.loads(write_record(reading.night, undone=reading.undone))
    return read_record(json.dumps(record | {"board": dict(board)}, ensure_ascii=False).encode())
