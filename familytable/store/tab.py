"""The tab: the unpaid nights, less what has been paid, as a few payments.

Nothing of it is stored but the ticks, so it follows whatever becomes of a night or a person.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, groupby
from typing import NamedTuple

from familytable.engine.events import BOX
from familytable.engine.refusal import Refusal
from familytable.night.entries import now
from familytable.night.people import Person
from familytable.night.settle import transfers
from familytable.store import debts, payments, people
from familytable.store.database import Database
from familytable.store.debts import Share
from familytable.store.payments import Party, Payment


class Due(NamedTuple):
    payer: Party
    payee: Party
    cents: int
    tick: str = ""  # The id of its payment, once it is paid.

    def involves(self, party: Party) -> bool:
        return party in (self.payer, self.payee)


class Tab(NamedTuple):
    lines: list[Due]  # Ticked ones keep their place until the nights on the tab change.
    paid: list[Payment]  # All that ever was, the earliest first.
    people: dict[int, Person]
    nights: list[str]  # Those that were put on it since everyone was last square.

    @property
    def due(self) -> list[Due]:
        return [line for line in self.lines if not line.tick]

    @property
    def balances(self) -> dict[Party, int]:
        """What each is still owed. Below 0, they owe."""
        owed = Counter[Party]()
        for line in self.due:
            owed[line.payer] -= line.cents
            owed[line.payee] += line.cents
        return dict(owed.most_common())

    def person(self, party: Party) -> Person | None:
        return None if party is None else self.people[party]

    def name(self, party: Party) -> str | None:
        return None if party is None else self.people[party].name


def read(db: Database) -> Tab:
    with db.reading("a payment"):
        shares, known = debts.shares(db), people.everyone(db)
        paid = [each for each in payments.every(db) if each.stands and each.payer != each.payee]
        lines = _lines(shares, paid)
        named = [*map(_parties, lines), *map(_parties, paid)]
        if not {party for pair in named for party in pair} <= {None, *known}:
            raise LookupError("the tab names somebody who is not in the books")
    return Tab(lines, paid, known, _since_square(shares, paid))


def owed_to_box(db: Database) -> int:
    return read(db).balances.get(None, 0)


def tick(db: Database, lines: Iterable[Due]) -> list[str]:
    """These have been paid. Returns the payments' ids."""
    made = []
    with db.transaction():
        tab, shares = read(db), debts.shares(db)
        due, known = tab.due, {payment.id: payment for payment in payments.every(db)}
        for line in lines:
            if line not in due:
                raise Refusal("the tab has changed; look at it again")
            due.remove(line)
            what = [*_anchors(line, shares, tab.paid), line.cents]
            ids = (_digest([what, number]) for number in count())
            key = next(each for each in ids if each not in known or not known[each].stands)
            known[key] = Payment(
                *(key, line.payer, line.payee, line.cents),
                payer_name=tab.name(line.payer) or "",
                payee_name=tab.name(line.payee) or "",
                made=now(),
                basis=_basis(shares),
                times=known[key].times + 1 if key in known else 0,
            )
            payments.put(db, known[key])
            made.append(key)
    return made


def untick(db: Database, payment_ids: Iterable[str]) -> None:
    with db.transaction():
        for each in payment_ids:
            db.run("UPDATE payments SET times = times + 1 WHERE id = ? AND times % 2 = 0", each)


def _lines(shares: Sequence[Share], paid: Sequence[Payment]) -> list[Due]:
    """Netted as things stood before the latest ticks, so that a tick changes no other line."""
    owed, basis = Counter[Party](), _basis(shares)
    for share in shares:
        owed[share.person] += share.cents
    for payment in paid:
        if payment.basis != basis:
            _pay(owed, payment)
    lines = _netted(owed)
    for payment in paid:
        if payment.basis == basis:
            _pay(owed, payment)
            line = Due(payment.payer, payment.payee, payment.cents)
            if line in lines:
                lines[lines.index(line)] = line._replace(tick=payment.id)
            else:  # It was ticked on another list, as before a merge.
                ticked = [each for each in lines if each.tick]
                lines = [*ticked, line._replace(tick=payment.id), *_netted(owed)]
    return lines


def _since_square(shares: Sequence[Share], paid: Sequence[Payment]) -> list[str]:
    """Everyone was square wherever the nights so far come to just what some first payments do."""
    settled, owed = Counter[Party](), Counter[Party]()
    squares = {_of_people(settled)}
    for payment in paid:
        settled[payment.payer] -= payment.cents
        settled[payment.payee] += payment.cents
        squares.add(_of_people(settled))
    since: list[str] = []
    for night, seats in groupby(shares, lambda share: share.night):
        for share in seats:
            owed[share.person] += share.cents
        since.append(night)
        if _of_people(owed) in squares:
            since.clear()
    return since


def _of_people(owed: Counter[Party]) -> frozenset[tuple[Party, int]]:
    return frozenset((party, cents) for party, cents in owed.items() if cents and party is not None)


def _pay(owed: Counter[Party], payment: Payment) -> None:
    owed[payment.payer] += payment.cents
    owed[payment.payee] -= payment.cents


def _netted(owed: Counter[Party]) -> list[Due]:
    """Each payer's payments stand together."""
    moved = transfers({BOX if party is None else party: cents for party, cents in owed.items()})
    payers = [payer for payer, _, _ in moved]
    moved.sort(key=lambda each: payers.index(each[0]))
    return [Due(_party(payer), _party(payee), cents) for payer, payee, cents in moved]


def _party(place: int | str) -> Party:
    return place if isinstance(place, int) else None


def _parties(line: Due | Payment) -> tuple[Party, Party]:
    return line.payer, line.payee


def _anchors(line: Due, shares: Sequence[Share], paid: Sequence[Payment]) -> list[object]:
    """Its two parties in terms that every laptop shares, so that one payment has one id on all.

    Each is known by a seat, in the payer's latest night if they had one there.
    """
    places: dict[Party, object] = {
        party: (payment.id, side)
        for payment in paid
        for side, party in enumerate(_parties(payment))
    }
    theirs = [share.night for share in shares if share.person == line.payer][-1:]
    for share in [*shares, *(share for share in shares if share.night in theirs)]:
        places[share.person] = share.night, share.seat
    return [BOX if party is None else places[party] for party in _parties(line)]


def _basis(shares: Sequence[Share]) -> str:
    return _digest([(share.night, share.seat, share.cents) for share in shares])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:24]
