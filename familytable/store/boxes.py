"""A game box that two nights have both started from, as two laptops can let happen."""

import msgspec

from familytable.night.entries import Opening
from familytable.store.database import Database
from familytable.words import books


def opened_twice(db: Database) -> dict[str, str]:
    """What to tell the family, for each night whose box another night has opened too."""
    with db.reading("a night"):
        rows = db.run(
            "SELECT opening FROM nights WHERE NOT deleted AND json_extract(opening, '$.box') IN ("
            "   SELECT json_extract(opening, '$.box') AS box FROM nights WHERE NOT deleted"
            "   GROUP BY box HAVING count(*) > 1"
            ") ORDER BY started, rowid"
        )
        openings = [msgspec.json.decode(text, type=Opening) for (text,) in rows]
    return {
        opening.id: books.box_opened_twice([each for each in openings if each.box == opening.box])
        for opening in openings
        if opening.piles
    }
