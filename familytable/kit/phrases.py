"""A game's sentences, and who says them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from familytable.engine.cards import Card
from familytable.engine.events import Event, Place, Seat
from familytable.engine.scoring import GAME_WON, STAKE, STAKE_WON

Lines = tuple[str | Seat, ...]  # For the recorded voice. A seat is called by its picture.


NUMBER_WORDS = """no one two three four five six seven eight nine ten eleven twelve thirteen
fourteen fifteen sixteen seventeen eighteen nineteen twenty""".split()


def capitalized(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in them alone."""
    return words[:1].upper() + words[1:]


class Phrase(NamedTuple):
    """One whole sentence: as it is said of one person, of several, and to "you"."""

    one: str
    several: str = ""
    you: str = ""


class Speaker(Protocol):
    """Knows tonight's names and coins."""

    you: Seat | None

    def name(self, place: Place) -> str: ...
    def whose(self, seat: Seat) -> str: ...
    def coins(self, count: int) -> str: ...
    def points(self, count: int) -> str: ...
    @property
    def plural_coin(self) -> str: ...
    def listed(self, words: Iterable[str]) -> str: ...
    def number(self, count: int) -> str: ...
    def cards(self, cards: Sequence[Card]) -> str: ...
    def say(self, phrase: Phrase, *who: Place, **facts: object) -> str: ...
    def sentences(self, events: Iterable[Event]) -> list[str]: ...


_TAKES_THE_POT = Phrase(
    "{who} takes the pot: {coins}.",
    "{who} share the pot: {coins} each.",
    "You take the pot: {coins}.",
)
# What is said of an event in any game that has no words of its own for it.
USUAL = {
    "deal": Phrase("{who} deals.", you="You deal."),
    "ante": Phrase("{who} puts in {coins}.", "{who} each put in {coins}.", "You put in {coins}."),
    "pass": Phrase("{who} passes.", "{who} pass.", "You pass."),
    "play": Phrase("{who} plays the {cards}.", you="You play the {cards}."),
    "trick": Phrase("{who} takes the trick.", you="You take the trick."),
    "out": Phrase("{who} is out of cards!", you="You are out of cards!"),
    "pot": _TAKES_THE_POT,
    "score": Phrase("{who} scores {points}.", "{who} each score {points}.", "You score {points}."),
    GAME_WON: Phrase(
        "{who} wins the game, with {points}!",
        "{who} share the game, with {points}!",
        "You win the game, with {points}!",
    ),
    STAKE: Phrase(
        "{who} pays the stake of {coins}.",
        "{who} each pay the stake of {coins}.",
        "You pay the stake of {coins}.",
    ),
    STAKE_WON: _TAKES_THE_POT,
}
