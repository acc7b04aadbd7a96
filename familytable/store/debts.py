"""What the unpaid nights come to. Light enough for the home screen."""

from collections import Counter
from typing import NamedTuple

from familytable.night.coins import CENTS
from familytable.store.database import Database

_UNPAID = """SELECT id, seat, person, json_extract(opening, '$.stakes.coin') AS coin,
        coalesce(json_extract(account, '$.net'), 0) AS net
    FROM nights CROSS JOIN entries last ON last.night = id AND number = nights.entries - 1
    CROSS JOIN seats ON seats.night = id
    WHERE finished AND NOT deleted AND json_extract(entry, '$.paid') = 0"""


class Share(NamedTuple):
    """What one seat won or lost in a night that was put on the tab."""

    night: str
    seat: int
    person: int
    cents: int


def shares(db: Database) -> list[Share]:
    """In an order that is the same on every laptop."""
    with db.reading("a night"):
        return [
            Share(night, seat, int(person), CENTS[coin] * int(net))
            for night, seat, person, coin, net in db.run(f"{_UNPAID} ORDER BY started, id, seat")
        ]


def any_owed(db: Database) -> bool:
    owed = Counter[int | None]()
    with db.reading("a night"):
        for person, coin, net in db.run(
            f"SELECT person, coin, sum(net) FROM ({_UNPAID}) GROUP BY person, coin"
        ):
            owed[int(person)] += CENTS[coin] * int(net)
    with db.reading("a payment"):
        for payer, payee, cents in db.run(
            "SELECT payer, payee, cents FROM payments WHERE times % 2 = 0"
        ):
            owed[payer] += cents
            owed[payee] -= cents
    return any(cents for party, cents in owed.items() if party is not None)
