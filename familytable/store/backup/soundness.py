"""What each kind of fact may say."""

from datetime import datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from familytable.books.ledger import PaymentFact, SharedFact
from familytable.night.people import read_name
from familytable.store import boards
from familytable.store.facts import Fact, Kind

_SHAPES: dict[Kind, Any] = {
    "met": tuple[str, str, str],
    "name": str,
    "color": str,
    "picture": str,
    "hidden": bool | None,
    "same": tuple[str, str] | None,
    "payment": PaymentFact | None,
    "settled": dict[str, int],
    "shared": SharedFact | None,
    "deleted": bool | None,
    "undone": tuple[str, Annotated[int, Meta(ge=0, le=10**6)]],
    "board": boards.SavedBoard | None,
}


def check(fact: Fact) -> list[str]:
    """Raises unless it makes sense. Returns the ids of those whose money it moves."""
    match value := msgspec.json.decode(fact.text, type=_SHAPES[fact.kind]):
        case PaymentFact():
            datetime.fromisoformat(value.made)
            return [each for each in (value.payer, value.payee) if each is not None]
        case SharedFact():
            datetime.fromisoformat(value.made)
            return value.takers
        case boards.SavedBoard():
            boards.checked(value.name, value.trays, dict(value.rules))
            if value.id != fact.subject:
                raise ValueError("a saved board is not as it was written")
        case _ if fact.kind in ("met", "name"):
            read_name(value if fact.kind == "name" else value[0])
    return list(value) if fact.kind == "settled" else []
