"""A night that was played with no laptop: what each person brought, and what they took home.

It is an ordinary night with no hands. Rulings move its coins, and its id says what it is.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple
from uuid import uuid4

from familytable.engine.events import BOX
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night import settle
from familytable.night.night import Night
from familytable.night.people import Person, read_names
from familytable.night.stakes import Stakes

_PREFIX = "written-"
_REASON = "played with no laptop"


class Purse(NamedTuple):
    name: str
    brought: int
    took_home: int


def is_written(night_id: str, hands: int) -> bool:
    return night_id.startswith(_PREFIX) and not hands


def was_written(night: Night) -> bool:
    return is_written(night.opening.id, len(night.finished_hands))


def left_over(purses: Sequence[Purse]) -> int:
    """What stayed in the game box. Below 0, it came out of the box."""
    return sum(purse.brought - purse.took_home for purse in purses)


def write_in(
    game: str,
    day: date,
    stakes: Stakes,
    purses: Sequence[Purse],
    paid: bool = True,
    night_id: str = "",
    title: str = "",
) -> Night:
    """A correction has the `night_id` of the night that it corrects."""
    if day > date.today():
        raise Refusal("that day has not come yet")
    from_box = max(0, -left_over(purses))
    if from_box > e.MOST_COINS:
        raise Refusal(f"at most {e.MOST_COINS:,} coins can come out of the game box")
    started = f"{day.isoformat()}T00:00:00"
    opening = e.Opening(
        id=night_id or _PREFIX + uuid4().hex,
        game=game,
        title=title,
        started=started,
        stacks=tuple(purse.brought for purse in purses),
        stakes=stakes,
        piles={BOX: from_box} if from_box else {},
    )
    nets = (purse.took_home - purse.brought for purse in purses)
    rulings = [e.Ruling(*moved, _REASON) for moved in settle.between_seats(nets)]
    people = [Person(name) for name in read_names([purse.name for purse in purses])]
    return Night(opening, people, [*rulings, e.Finish(time=started, paid=paid)])


def purses_of(night: Night) -> list[Purse]:
    seats = zip(night.names, night.accounts, strict=True)
    return [Purse(name, account.brought, account.takes_home) for name, account in seats]
