"""Everybody's statement: a line for each night, treat, gift and payment."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from familytable.books import tab
from familytable.books.ledger import Books, Page, Party, Transfer
from familytable.words import tab as words

Kind = Literal["night", "unfinished", "treat", "gift", "payment"]
COLUMNS = ("date", "player", "kind", "what", "cents")


class Line(NamedTuple):
    moment: str
    party: Party
    kind: Kind
    what: str
    cents: int
    night: str = ""
    pocket: int = 0  # These two are the party's, after this line.
    owed: int = 0

    @property
    def cells(self) -> tuple[str, str | None, str, str, int]:
        what = self.what.replace("\u2068", "").replace("\u2069", "")
        return self.moment[:10], self.party and self.party.name, self.kind, what, self.cents


def lines(books: Books) -> list[Line]:
    """The earliest first. Nights for fun have none."""
    found = [line for page in books.pages if page.stakes.cents for line in _of_a_night(page)]
    found += (line for each in books.transfers for line in _of_a_transfer(each))
    found.sort(key=lambda line: line.moment)
    pockets, owed = Counter[Party](), Counter[Party]()
    for place, line in enumerate(found):
        pockets[line.party] += line.cents * (line.kind != "payment")
        owed[line.party] += line.cents * (line.kind in ("night", "gift", "payment"))
        found[place] = line._replace(pocket=pockets[line.party], owed=owed[line.party])
    return found


def spreadsheet(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Nothing that was typed becomes a formula."""
    sheet = csv.writer(text := io.StringIO())
    sheet.writerow(heading)
    for row in rows:
        sheet.writerow(
            f"'{x}" if isinstance(x, str) and x.startswith(tuple("=+-@")) else x for x in row
        )
    # Without the byte order mark, Excel reads accents in the system's old code page.
    return text.getvalue().encode("utf-8-sig")


def _of_a_night(page: Page) -> Iterator[Line]:
    kind: Kind = "treat" if page.host else "night" if page.finished else "unfinished"
    title = page.known_as
    for party, column, cents in page.postings():
        what = words.of_a_treat(title, page.stakes.host, column == "given") if page.host else title
        yield Line(page.started, party, kind, what, -cents if column == "given" else cents, page.id)
    for payer, payee, cents, _ in tab.netted(page.settled):
        for line in _of_a_transfer(Transfer(page.id, payer, payee, cents, page.started)):
            yield line._replace(night=page.id)


def _of_a_transfer(each: Transfer) -> Iterator[Line]:
    kind: Kind = "gift" if each.gift else "payment"
    payer, payee, cents = each.as_paid
    what = words.transferred(
        each.source and each.source.name, each.target and each.target.name, each.gift
    )
    yield Line(each.made, payer, kind, what, cents)
    yield Line(each.made, payee, kind, what, -cents)
