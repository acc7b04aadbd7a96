"""Who plays, and what counts as the same name."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import cycle

from msgspec import Struct

from familytable.engine.refusal import Refusal, quoted

LONGEST_NAME, LONGEST_REASON = 40, 200
# White letters on each of these have a contrast of 4.5:1 or better.
COLORS = {
    "#b8437f": "Rose",
    "#2b6cc4": "Blue",
    "#b5560f": "Orange",
    "#7455c9": "Violet",
    "#0e7c86": "Teal",
    "#8a6d12": "Gold",
    "#c2362f": "Red",
    "#4c7d1e": "Green",
    "#5b6b8c": "Slate",
    "#9639b5": "Orchid",
    "#8c5a3c": "Cocoa",
    "#3f4fb0": "Indigo",
}


class Person(Struct, frozen=True):
    name: str
    color: str = ""  # The store gives one to anyone who has none.
    hidden: bool = False


def newcomers_color(taken: Iterable[str]) -> str:
    """The least used."""
    return min(COLORS, key=Counter(taken).__getitem__)


def spare_colors(at_the_table: Collection[str]) -> Iterator[str]:
    """A computer player is nobody in the books, so it borrows a color for the night."""
    return cycle([color for color in COLORS if color not in at_the_table] or COLORS)


def tidy(text: str, what: str, longest: int) -> str:
    """Typed text with its white space evened out."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > longest:
        raise Refusal(f"the {what} {quoted(text)} is longer than {longest} characters")
    kinds = {unicodedata.category(letter) for letter in text}
    if kinds <= {"Cf", "Zs"}:
        raise Refusal(f"a {what} cannot be empty")
    if kinds & {"Cc", "Cs"}:
        raise Refusal(f"the {what} {quoted(text)} has a character that cannot be shown")
    return text


def read_name(text: str) -> str:
    return tidy(text, "name", LONGEST_NAME)


def spelling(name: str) -> str:
    """Equal for two ways of typing one name: "MOM" and "Mom "."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def read_names(texts: Sequence[str]) -> list[str]:
    names = [read_name(text) for text in texts]
    taken = set()
    for name in names:
        if spelling(name) in taken:
            raise Refusal(f"two players are called {name}; each needs a name of their own")
        taken.add(spelling(name))
    return names
