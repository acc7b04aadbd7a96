"""Reads a typed number of coins. It is the amount that was meant, or else it is refused."""

import re

from familytable.engine.refusal import Refusal, quoted
from familytable.night.stakes import money

_WHOLE = r"\d{1,12}|[1-9]\d{0,2}(?:,\d{3}){1,3}"
_COUNT = re.compile(_WHOLE)
# Money has a dollar sign or two places: "30.0" could as well be thirty coins.
_MONEY = re.compile(rf"(?:\$ ?(?=.*\d)|(?=.*\.\d\d$))({_WHOLE})?(?:\.(\d\d?))?")
_DOLLARS = re.compile(rf"(?=.*\d)(?:\$ ?)?({_WHOLE})?(?:\.(\d\d?))?")


def starts_a_number(typed: str) -> bool:
    """Or one that will be refused: "-5" must not be taken for 5."""
    return typed.isdecimal() or typed in {*"$.,-"}


def read_coins(typed: str, least: int, most: int, cents: int = 0) -> int:
    """Where a coin is worth some `cents`, "1.50" and "$1.50" are that much money in coins."""
    count = _count(typed.strip(), cents)
    if count < least:
        raise Refusal(f"{count:,} is too few coins: the least is {least:,}")
    if count > most:
        raise Refusal(f"{count:,} is too many coins: the most is {most:,}")
    return count


def read_dollars(typed: str) -> int:
    """In cents. Here "5" is five dollars, as the field beside it says."""
    if not (price := _DOLLARS.fullmatch(typed := typed.strip())):
        wrong = f"{quoted(typed)} is not an amount: " if typed else ""
        raise Refusal(f"{wrong}type dollars and cents, such as 7.50")
    return _cents(price)


def in_coins(worth: int, cents: int) -> int:
    if worth % cents:
        raise Refusal(f"{money(worth)} cannot be made of coins worth {money(cents)} each")
    return worth // cents


def _cents(price: re.Match[str]) -> int:
    dollars, rest = price.groups("0")
    return int(dollars.replace(",", "")) * 100 + int(rest.ljust(2, "0"))


def _count(typed: str, cents: int) -> int:
    if not typed:
        raise Refusal("type a number of coins")
    if _COUNT.fullmatch(typed):
        return int(typed.replace(",", ""))
    if not (cents and (price := _MONEY.fullmatch(typed))):
        raise Refusal(f"{quoted(typed)} is not a number of coins: type a whole number, such as 30")
    return in_coins(_cents(price), cents)
