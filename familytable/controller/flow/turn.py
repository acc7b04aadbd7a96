"""What the table is doing just now, and what it offers."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from familytable.controller.views import AmountView, Choice, Guide, Offer, Phase, Tap
from familytable.engine.cards import Card
from familytable.engine.events import Place, Seat
from familytable.kit.pad import Pad


class Due(Enum):
    """What comes by itself."""

    MOVE = auto()
    DEAL = auto()
    PAY = auto()
    HINT = auto()
    END_OF_CALL = auto()


class Turn(NamedTuple):
    phase: Phase
    coming: str = ""
    offers: Sequence[Offer] = ()  # The next step first.
    tip: str = ""
    active: Seat | None = None  # Whom the table waits for.
    taps: Sequence[Tap] = ()
    tiles: Sequence[Offer] = ()
    lit: Sequence[tuple[Seat, Card]] = ()
    amount: AmountView | None = None
    choice: Choice | None = None
    advice: str = ""
    pointed: Place | None = None
    pad: Pad | None = None
    due: tuple[float, Due] | None = None
    guide: Guide | None = None
    called: Card | None = None
