"""The payments that have been ticked on the tab. A row's `times` is counted as in reversals.py."""

from datetime import datetime
from typing import NamedTuple

import msgspec

from familytable.store import holdings
from familytable.store.database import Database

Party = int | None  # A person in the books, or the game box.
SIDES = ("payer", "payee")


class Payment(NamedTuple):
    id: str
    payer: Party
    payee: Party
    cents: int
    payer_name: str  # As each was called at the time.
    payee_name: str
    made: str
    basis: str  # A fingerprint of the nights that were on the tab then.
    times: int = 0

    @property
    def stands(self) -> bool:
        return not self.times % 2


def every(db: Database) -> list[Payment]:
    """Undone ones too, the earliest first."""
    with db.reading("a payment"):
        rows = db.run("SELECT * FROM payments ORDER BY made, rowid")
        found = msgspec.convert(rows, list[Payment])
        for payment in found:
            datetime.fromisoformat(payment.made)
            if not 0 < payment.cents < 10**15 or not 0 <= payment.times < 10**9:
                raise ValueError("a payment is out of range")
    return found


def put(db: Database, payment: Payment) -> None:
    db.run("INSERT OR REPLACE INTO payments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *payment)
    db.run("DELETE FROM excused WHERE key = ?", holdings.of_payment(payment.id))


def take_back(db: Database, payment_id: str, times: int | None) -> None:
    """To the count that it had before an import, or out of the books if it had none."""
    if times is None:
        db.run("DELETE FROM payments WHERE id = ?", payment_id)
        holdings.excuse(db, [holdings.of_payment(payment_id)], wanted=False)
    else:
        db.run("UPDATE payments SET times = ? WHERE id = ?", times, payment_id)


def sides_of(db: Database, person: int) -> dict[tuple[str, str], str]:
    """Each payment and side of it that is theirs, with the name that they had in it."""
    return {
        (payment, side): str(name)
        for side in SIDES
        for payment, name in db.run(
            f"SELECT id, {side}_name FROM payments WHERE {side} = ?", person
        )
    }


def hand_over(db: Database, payment_id: str, side: str, person: int) -> None:
    db.run(f"UPDATE payments SET {side} = ? WHERE id = ?", person, payment_id)
