"""Entering money that has changed hands.

A `payment` fact is one payment or gift, and a `shared` fact a game box given away. A `settled` fact
says what each was paid on a night itself, where that is no longer what its finish says.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from uuid import uuid4

from msgspec import to_builtins

from familytable.books import boxes, tab
from familytable.books.ledger import (
    Balances,
    Books,
    Party,
    PaymentFact,
    Player,
    SharedFact,
    Transfer,
)
from familytable.books.tab import Due
from familytable.engine.refusal import Refusal
from familytable.night.entries import now
from familytable.night.stakes import Stakes, money
from familytable.store import facts
from familytable.store.books.reading import read_books
from familytable.store.database import Database

MOST_CENTS = 100_000_000


def pay(db: Database, payer: Party, payee: Party, cents: int, day: date | None = None) -> str:
    """Any payment at all. Returns its id."""
    if day and day > date.today():
        raise Refusal("that day has not come yet")
    made = f"{day}T23:59:59" if day and day != date.today() else now()
    with db.transaction():
        return _enter(db, read_books(db), Due(payer, payee, _checked(cents)), made)


def forgive(db: Database, debtor: Party, creditor: Party, cents: int) -> str:
    if debtor is None or creditor is None:
        raise Refusal("only a debt between two people can be forgiven")
    with db.transaction():
        books = read_books(db)
        owed = books.owed()
        if _checked(cents) > (most := max(0, min(-owed.get(debtor, 0), owed.get(creditor, 0)))):
            raise Refusal(f"only a debt can be forgiven, and that one is {money(most)}")
        return _enter(db, books, Due(creditor, debtor, cents), now(), gift=True)


def tick(db: Database, lines: Iterable[Due]) -> list[str]:
    """These lines of the tab have been paid."""
    with db.transaction():
        books, lines = read_books(db), list(lines)
        if not set(lines) <= set(tab.due(books)):
            raise Refusal("the tab has changed; look at it again")
        return [_enter(db, books, line, now()) for line in lines]


def share_out(db: Database, stakes: Stakes, takers: Sequence[Player]) -> None:
    """In equal parts. The odd coins stay."""
    with db.transaction():
        books = read_books(db)
        box = boxes.read(books).get(stakes)
        if not takers:
            raise Refusal("pick who shares it")
        if not (box and (each := box.coins // len(takers))):
            raise Refusal("the box has too few coins for each of them to get one")
        trays = boxes.scooped(box, each * len(takers))
        paid = stakes.terms != "keeps" or books.owed()[None] <= 0
        shared = SharedFact(
            stakes, box.night, [taker.key for taker in takers], each, trays, paid, now()
        )
        facts.state(db, "shared", uuid4().hex, to_builtins(shared))


def take_back(db: Database, ids: Iterable[str]) -> None:
    with db.transaction():
        for each in ids:
            facts.state(db, "payment", each, None)
            facts.state(db, "shared", each, None)


def settle(db: Database, night_id: str) -> None:
    """Take a night off the tab, as paid on the night. Nothing paid since is paid again."""
    with db.transaction():
        books = read_books(db)
        page = books.page(night_id)
        rest = page.unpaid
        since = (each for each in books.transfers if each.made[:10] >= page.started[:10])
        if any(each.source in rest or each.target in rest for each in since):
            rest = _between_themselves(tab.still_owed(books).get(night_id, {}))
        if any(rest.values()):
            parties = {**page.settled, **rest}
            set_settled(db, night_id, {p: page.settled.get(p, 0) + rest.get(p, 0) for p in parties})


def set_settled(db: Database, night_id: str, paid: Balances) -> None:
    """With nothing paid, the whole night is on the tab."""
    value = {party.key: cents for party, cents in paid.items() if party and cents}
    facts.state(db, "settled", night_id, value)


def _between_themselves(owed: Balances) -> Balances:
    """As much of these as the same parties can pay each other."""
    sides = [{p: cents for p, cents in owed.items() if cents * sign > 0} for sign in (1, -1)]
    both, found = min(abs(sum(side.values())) for side in sides), {}
    for side in sides:
        left = both
        for party, cents in side.items():
            found[party] = max(-left, min(cents, left))
            left -= abs(found[party])
    return found


def _checked(cents: int) -> int:
    if not 0 < cents <= MOST_CENTS:
        raise Refusal(f"an amount is from {money(1)} to {money(MOST_CENTS)}")
    return cents


def _enter(db: Database, books: Books, line: Due, made: str, gift: bool = False) -> str:
    if line.payer == line.payee:
        raise Refusal("a payment goes from one person to another")
    payer, payee = (party and party.key for party in (line.payer, line.payee))
    before = [each.fact.place for each in books.transfers if each.fact]
    paid = PaymentFact(payer, payee, line.cents, made, tab.basis(books), gift)
    paid.place, paid.earlier = max(before, default=0) + 1, len(before)
    books.transfers.append(Transfer(key := uuid4().hex, *line[:3], made, gift, paid))
    paid.clears = tab.newly_cleared(books)
    facts.state(db, "payment", key, to_builtins(paid))
    return key
