"""How a request is put to the table: its words, its buttons, and what a child is told."""

from collections.abc import Sequence
from typing import NamedTuple

from familytable.engine.cards import RANKS, Card
from familytable.engine.events import Place, Seat
from familytable.engine.requests import Move, Request
from familytable.kit.phrases import Lines

PLAY_CARD = "Play the {rank}"


class Option(NamedTuple):
    words: str
    move: Move
    suit: str = ""  # Its sign goes with the words.
    spends: bool = False  # Advice never makes it the next step.
    sure: str = ""  # It throws something away, so it takes a second press, on these words.
    tile: bool = False  # It is a large picture: of its move's person or suit, or a card's back.


class Objection(NamedTuple):
    """A house rule that a seat may have the table take up, from the hand in play on."""

    seat: Seat
    words: str
    rule: str
    value: str
    agreed: str  # What is then said.


class Amount(NamedTuple):
    """The words for a request that takes a number."""

    title: str
    question: str
    button: str  # With {count} in it.
    among: Sequence[Seat]


class Pointing(NamedTuple):
    """The place that a child is to tap, and what the recorded voice tells her."""

    place: Place
    lines: Lines
    unasked: bool = True  # Or else they are said only when she asks.


class Prompt(NamedTuple):
    """How the table puts a request. Only `options` may tell a secret."""

    coming: str = ""
    options: Sequence[Option] = ()  # The first is the next step.
    amount: Amount | None = None
    by_cards: bool = False  # It is answered by choosing among the seat's own cards.
    in_sight: bool = False  # It is answered by a button, but with the seat's cards in sight.
    about: Place | None = None  # The cards that it concerns, where a seat has several lots.
    picked: str = ""  # The button that hands in a pick of several.
    how: str = ""  # Under the cards, for their owner alone, where a tap does not simply play one.
    first_look: bool = False  # It is answered inside the player's first look at their cards.
    barred: str = ""  # The seat may be barred. If it is, this is what it alone is told.
    suits: Sequence[str] = ()  # It is a lead, which is answered by naming one of these.
    question: str = ""  # Said in place of `coming`, if the table waits for that.
    objection: Objection | None = None  # The table waits, so that it can be raised.
    calls: Card | None = None  # It is for a card that the whole room knows must come next.
    gives_cards_to: Seat | None = None
    runs: bool = False  # With no choice in it, it goes by itself.
    wait: float = 0.5  # Seconds before it does.
    thinking: float = 1.2  # Seconds that a computer takes over it.
    tip: str = ""  # For a family's first hand.
    pointing: Pointing | None = None
    coaching: Lines = ()  # What the recorded voice tells a child to do, whatever she holds,
    next_question: str = ""  # Once a card is up that has tiles.
    then: Lines = ()  # and next, if she has raised a card and has more to choose.
    collects: bool = False  # It only hands the seat a win, which a child will scoop up anyway.

    @property
    def needs_cards(self) -> bool:
        return self.by_cards or self.in_sight


def card_options(request: Request, words: str = PLAY_CARD) -> list[Option]:
    """A button for each move of one card. `words` has {rank} in it, and the suit is a sign."""
    cards = ((move, card) for move in request.moves for card in move.cards)
    return [Option(words.format(rank=RANKS[card.rank]), move, card.suit) for move, card in cards]
