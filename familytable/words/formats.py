"""How the books write dates and counts."""

from datetime import datetime


def dated(moment: str, short: bool = False) -> str:
    then = datetime.fromisoformat(moment)
    return f"{then.day} {then:%b}" if short else f"{then.day} {then:%B} {then.year}"


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
