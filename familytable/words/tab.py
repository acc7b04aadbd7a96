"""The tab in words. A name of None is the game box."""

from collections.abc import Iterable

from familytable.night.stakes import money
from familytable.words.bidi import isolate

EMPTY, SQUARE = "Nothing is on the tab.", "Everyone is square."
GAME_BOX = "The game box"
PARTLY_PAID = "Money changed hands during the evening, so the tab has what is left to pay."
Named = tuple[str | None, str | None, int]  # Who pays, whom, and how many cents.


def to_pay(payer: str | None, payee: str | None, cents: int) -> str:
    if payer is None:
        return f"{isolate(payee or '')} takes {money(cents)} out of the game box"
    if payee is None:
        return f"{isolate(payer)} puts {money(cents)} in the game box"
    return f"{isolate(payer)} pays {isolate(payee)} {money(cents)}"


def was_paid(payer: str | None, payee: str | None, cents: int) -> str:
    if payer is None:
        return f"{isolate(payee or '')} took {money(cents)} out of the game box"
    if payee is None:
        return f"{isolate(payer)} put {money(cents)} in the game box"
    return f"{isolate(payer)} paid {isolate(payee)} {money(cents)}"


def was_forgiven(debtor: str | None, creditor: str | None, cents: int) -> str:
    return f"{isolate(creditor or '')} forgave {isolate(debtor or '')} {money(cents)}"


def transferred(source: str | None, target: str | None, gift: bool) -> str:
    """For a statement, which has the amount beside it."""
    giver, taker = isolate(source or ""), isolate(target or "")
    if source is None:
        return f"{taker}'s share of the game box" if gift else f"{taker} took it from the game box"
    if target is None:
        return f"{giver} put it in the game box"
    return f"{giver} forgave {taker}" if gift else f"{giver} paid {taker}"


def of_a_treat(game: str, host: str, given: bool) -> str:
    return f"{game}: the cost of the treat" if given else f"{game}: {isolate(host)}'s treat"


def listed(due: Iterable[Named]) -> list[str]:
    return [f"{to_pay(*line)}." for line in due] or [SQUARE]


def balance(cents: int) -> str:
    if not cents:
        return "square"
    return f"is owed {money(cents)}" if cents > 0 else f"owes {money(-cents)}"


def box_is_short(cents: int) -> str:
    return f"The game box is still owed {money(cents)} on the tab, so tonight goes there too."


def about_the_box(left: int, owed: int, opened: bool) -> str:
    """Its nights `left` this much on the table, on top of any coins that they `opened` with."""
    if owed > 0 and left >= owed:
        rest = f" {money(owed)} of it is still to go in." if left > owed else ""
        more = " more than came out of the box" * opened
        return f"{money(left)}{more} was left on the table, for the game box.{rest}"
    if owed > 0:
        return f"{money(owed)} is still to go in the game box."
    return f"{money(-owed)} that was waiting in the game box comes out of it." if owed else ""
