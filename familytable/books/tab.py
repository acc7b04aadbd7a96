"""The tab: what everybody is owed, as a few payments. Nothing of it is stored."""

from collections import defaultdict
from typing import NamedTuple

from familytable.books.ledger import Balances, Books, Party
from familytable.checksums import digest
from familytable.night.settle import transfers
from familytable.words.tab import Named


class Due(NamedTuple):
    payer: Party
    payee: Party
    cents: int
    tick: str = ""  # The id of its payment, once it is paid.

    @property
    def named(self) -> Named:
        return self.payer and self.payer.name, self.payee and self.payee.name, self.cents


class TabChange(NamedTuple):
    before: list[Due]
    after: list[Due]

    @property
    def named(self) -> list[list[Named]]:
        return [[line.named for line in some] for some in self]

    def __bool__(self) -> bool:
        """A new name changes no debt, and nor does a new id."""
        was, now = self
        return all(_sums(was, by) != _sums(now, by) for by in ("key", "name"))


def lines(books: Books) -> list[Due]:
    """Netted as things stood before the latest payments, so that one changes no other line.

    Those are the payments whose `basis` is still that of the nights on the tab.
    """
    now, owed = basis(books), books.owed()
    latest = sorted((x for x in books.transfers if x.basis == now), key=lambda each: each.place)
    for payer, payee, cents in (each.as_paid for each in latest):
        owed[payer] -= cents
        owed[payee] += cents
    found = netted(owed)
    for each in latest:
        paid = Due(*each.as_paid)
        owed[paid.payer] += paid.cents
        owed[paid.payee] -= paid.cents
        fits = (x for x in found if x[:2] == paid[:2] and x.cents >= paid.cents and not x.tick)
        if line := next(fits, None):
            rest = [line._replace(cents=line.cents - paid.cents)] * (line.cents > paid.cents)
            place = found.index(line)
            found[place : place + 1] = [paid._replace(tick=each.id), *rest]
        else:
            found = [*(x for x in found if x.tick), paid._replace(tick=each.id), *netted(owed)]
    return found


def due(books: Books) -> list[Due]:
    return [line for line in lines(books) if not line.tick]


def basis(books: Books) -> str:
    unpaid = ((page.id, enumerate(page.unpaid.values())) for page in books.pages)
    return digest(*((night, *seat) for night, seats in unpaid for seat in seats))[:24]


def netted(owed: Balances) -> list[Due]:
    """Each payer's payments stand together."""
    moved = transfers(owed, None)
    payers = [payer for payer, _, _ in moved]
    return [Due(*each) for each in sorted(moved, key=lambda each: payers.index(each[0]))]


def still_owed(books: Books) -> dict[str, Balances]:
    """The nights that are not yet paid for, and how much of each. The oldest are paid first."""
    left, found = books.owed(), defaultdict[str, Balances](dict)
    for page in reversed(books.pages):
        unpaid = page.unpaid
        for party, cents in (*unpaid.items(), (None, -sum(unpaid.values()))):
            if cents * left[party] > 0:
                found[page.id][party] = part = min(cents, left[party], key=abs)
                left[party] -= part
    return dict(found)


def is_told_by_a_record(books: Books, night_id: str) -> bool:
    """Whether its record would put on another laptop's tab just what is still owed for it here."""
    page, owed = books.page(night_id), still_owed(books).get(night_id, {})
    since = {player: a.corrected * page.stakes.cents for player, a in page.accounts.items()}
    there = since.items() if page.settled else page.won.items()
    return all(owed.get(party, 0) == cents for party, cents in there)


def left_on_the_table(books: Books) -> int:
    """By the nights for which the game box is still owed, or still owes."""
    nights = {night for night, parts in still_owed(books).items() if None in parts}
    return -sum(sum(page.unpaid.values()) for page in books.pages if page.id in nights)


def _sums(some: list[Due], by: str) -> dict[str | None, int]:
    owed = defaultdict[str | None, int](int)
    for line in some:
        owed[getattr(line.payer, by, None)] -= line.cents
        owed[getattr(line.payee, by, None)] += line.cents
    return owed
