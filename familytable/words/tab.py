"""The tab in words. A name of None is the game box."""

from familytable.night.stakes import money
from familytable.words.bidi import isolate

EMPTY = "Nothing is on the tab."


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


def balance(cents: int) -> str:
    return f"is owed {money(cents)}" if cents > 0 else f"owes {money(-cents)}"


def box_is_short(cents: int) -> str:
    return f"The game box is still owed {money(cents)} on the tab, so put tonight there too."


def about_the_box(cents: int) -> str:
    """Why the game box is on the tab, if it is."""
    if cents > 0:
        return f"{money(cents)} was left on the table, and goes in the game box for next time."
    return f"{money(-cents)} that was waiting in the game box comes out of it." if cents else ""
