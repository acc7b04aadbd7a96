"""Who plays, and what counts as the same name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count, cycle
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from familytable.engine.refusal import Refusal, quoted
from familytable.night.pictures import ANIMALS, animal_for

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
_INVISIBLE = re.compile(  # Besides the format characters: fillers and variation selectors.
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
_APOSTROPHES = re.compile("[`\u00b4\u02b9\u02bb-\u02bf\u05f3\u2018-\u201b\u2032\u2035\ua78c]")
_QUOTES = re.compile("[\u05f4\u201c-\u201f\u2033]")
_DASHES = re.compile("[\u02d7\u2010-\u2015\u2043\u2212\ufe58]")
# Cyrillic and Greek letters that are drawn as Latin ones are.
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο",  # noqa: RUF001
    "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXo",
)
K = TypeVar("K")


class Person(Struct, frozen=True):
    name: str
    color: str = ""  # The store gives one to anyone who has none.
    hidden: bool = False
    ids: tuple[str, ...] = ()  # One from each laptop that met them. No renaming changes these.
    picture: str = ""  # See pictures.py. As with the color, the store gives one.


def newcomers_color(taken: Iterable[str]) -> str:
    """The least used."""
    return min(COLORS, key=Counter(taken).__getitem__)


def spare_colors(at_the_table: Collection[str]) -> Iterator[str]:
    """A computer player is nobody in the books, so it borrows a color for the night."""
    return cycle([color for color in COLORS if color not in at_the_table] or COLORS)


def all_pictured(seated: Sequence[Person]) -> list[Person]:
    """It borrows a picture too. One called Owl has first claim on the owl."""
    seated = list(seated)
    for seat in sorted(range(len(seated)), key=lambda n: seated[n].name.casefold() not in ANIMALS):
        if not (person := seated[seat]).picture:
            taken = (each.picture for each in seated)
            seated[seat] = replace(person, picture=animal_for(person.name, taken))
    return seated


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


def read_title(text: str) -> str:
    return tidy(text, "game's name", LONGEST_NAME)


def read_name(text: str) -> str:
    return tidy(text, "name", LONGEST_NAME)


def spelling(name: str) -> str:
    """Equal for "MOM" and "Mom ". It is stored, and ids are made from it, so it cannot change."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def look(name: str) -> str:
    """Equal for names that nobody could tell apart on the screen."""
    seen = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    seen = _DASHES.sub("-", _QUOTES.sub('"', _APOSTROPHES.sub("'", _INVISIBLE.sub("", seen))))
    if re.search("[A-Za-z]", seen):
        seen = seen.translate(_AS_LATIN)
    return spelling(seen) or spelling(name)


def outline(name: str) -> str:
    """Equal for names that may be one person's, such as "Zoë" and "Zoe": worth asking about."""
    plain = unicodedata.normalize("NFKD", look(name.translate(_AS_LATIN))).replace("\u0131", "i")
    return "".join(filter(str.isalnum, plain)) or look(name)


def same_name(name: str, named: Iterable[tuple[K, str]]) -> list[K]:
    """Whom a name means: whoever is spelled that way, or else all whose names look like it."""
    named = list(named)
    for key in (spelling, look):
        wanted = key(name)
        if found := [who for who, other in named if key(other) == wanted]:
            return list(dict.fromkeys(found))
    return []


def told_apart(names: Iterable[str]) -> list[str]:
    """A name that has been taken is given a number after it."""
    taken: dict[str, str] = {}
    for wanted in names:
        name, numbers = wanted, count(2)
        while spelling(name) in taken:
            number = f" ({next(numbers)})"
            name = wanted[: LONGEST_NAME - len(number)].rstrip() + number
        taken[spelling(name)] = name
    return list(taken.values())


def read_names(texts: Sequence[str]) -> list[str]:
    names = [read_name(text) for text in texts]
    taken = set()
    for name in names:
        if spelling(name) in taken:
            raise Refusal(f"two players are called {name}; each needs a name of their own")
        taken.add(spelling(name))
    return names
