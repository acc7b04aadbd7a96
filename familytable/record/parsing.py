"""A file's bytes as a record's shapes, with plain words for whatever does not fit."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from familytable.engine.refusal import PlacedRefusal, Refusal, at, quoted
from familytable.record.shape import FORMAT, MOST_BYTES, HandShape, RecordShape

# JSON can swell fiftyfold in memory, so a record is read in parts: each hand, and the rest.
_MOST_IN_A_PART = 1024 * 1024  # Bytes, white space aside.
_MOST_COMMAS = 9_000_000  # More than any record within the size limit has.
_MOST_HANDS = 100_000  # A hand on the pad is short to write, but takes its room once played.
_REQUIRED = ("format", "game", "players", "coins", "hands")
_TOO_DEEP = "the file has far too many brackets to be a game record"
T = TypeVar("T")


class _Outline(Struct):
    hands: Raw


class Hands(Struct):
    """A large record's hands stay as text, and each is read when it is reached."""

    read: list[HandShape]
    texts: list[Raw]

    def __len__(self) -> int:
        return len(self.read) + len(self.texts)

    def __iter__(self) -> Iterator[HandShape]:
        yield from self.read
        for number, text in enumerate(self.texts, start=1):
            with at(f"hand {number}"):
                hand = shaped(_loads(bytes(text), "the hand"), HandShape)
            yield hand


def load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"cannot read {quoted(path.name)}: {error.strerror}") from None


def parse(data: bytes) -> tuple[RecordShape, Hands]:
    if len(data) > MOST_BYTES:
        raise Refusal("the file is larger than 50 MB, the limit for a game record")
    if not data.strip():
        raise Refusal("the file is empty")
    if data.startswith(b"PK\3\4"):
        raise Refusal('the file is zipped; if it is a backup, use "Bring in a backup" in the books')
    try:
        text = data.decode(json.detect_encoding(data)).encode()
    except UnicodeError:
        raise Refusal("the file is not UTF-8 or UTF-16 text; save it as UTF-8") from None
    rest, hands = _cut(text) if _is_large(text) else (text, [])
    found = _loads(rest, "what is outside the hands")
    if isinstance(found, dict) and found.keys().isdisjoint(_REQUIRED):
        raise Refusal('the file is not a game record, as it has no "game", "players" or "hands"')
    # A newer record has keys that this version does not know, so say that first.
    written = found.get("format", FORMAT) if isinstance(found, dict) else FORMAT
    if isinstance(written, int) and written != FORMAT:
        raise Refusal(f"the record is in format {written}; this version reads format {FORMAT}")
    record = shaped(found, RecordShape)
    if record.format != FORMAT:
        raise Refusal(f"the format must be the number {FORMAT}")
    if len(record.hands) + len(hands) > _MOST_HANDS:
        raise Refusal(f"a night has at most {_MOST_HANDS:,} hands")
    return record, Hands(record.hands, hands)


def _is_large(text: bytes) -> bool:
    return len(text.translate(None, b" \t\r\n")) > _MOST_IN_A_PART


def _cut(text: bytes) -> tuple[bytes, list[Raw]]:
    """The text with no hands in it, and the text of each hand."""
    if text.count(b",") > _MOST_COMMAS:
        raise Refusal("the file has far too many commas to be a game record")
    try:
        hands = bytes(msgspec.json.decode(text, type=_Outline).hands)
        each = msgspec.json.decode(hands, type=list[Raw])
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except msgspec.ValidationError:
        raise Refusal('the file is not a game record, as it has no [list] of "hands"') from None
    except msgspec.DecodeError as error:
        byte = re.search(r"byte (\d+)", str(error))
        at_byte = int(byte[1]) if byte else len(text)
        line, start = text.count(b"\n", 0, at_byte) + 1, max(0, at_byte - 200)
        near = _near(text[start : at_byte + 200].decode(errors="replace"), at_byte - start)
        raise PlacedRefusal(f"line {line}: this is not valid JSON{near}") from None
    return (text.replace(hands, b"[]"), each) if text.count(hands) == 1 else (text, [])


def _loads(text: bytes, what: str) -> object:
    if _is_large(text):
        raise Refusal(f"{what} is larger than 1 MB, the limit for one part of a game record")
    try:
        return json.loads(text.decode(), object_pairs_hook=_once_each, parse_int=_short)
    except json.JSONDecodeError as error:
        fault = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        place = f"line {error.lineno}, column {error.colno}"
        raise PlacedRefusal(
            f"{place}: this is not valid JSON ({fault}){_near(error.doc, error.pos)}"
        ) from None
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except ValueError:
        raise Refusal("the file has a number that is far too long") from None


def _near(text: str, at: int) -> str:
    """What is written there. A stray comma is on the line before the one that is blamed."""
    before, after = (
        " ".join(part.split()) for part in (text[max(0, at - 200) : at], text[at : at + 200])
    )
    shown = f"{before[-16:]} {after[:16]}".strip()
    return f", near: {''.join(each if each.isprintable() else '?' for each in shown)}" * bool(shown)


def _short(digits: str) -> int:
    """Short enough to be quoted in a refusal."""
    if len(digits) > 40:
        raise ValueError
    return int(digits)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Refusal(f"the key {quoted(key)} is written twice in one place")
    return found


_PLAIN = {
    r"Object contains unknown field": "unknown key",
    r"Object missing required field": "missing key",
    r"Invalid (?:enum )?value '(.*)'": r'unknown value "\1"',
    r"Invalid (enum )?value": "unknown value",
    r"Expected": "expected",
    r"`int \| str`": "a whole number or text",
    r"`str \| object`": "a name or a pile",
    r"`int`": "a whole number",
    r"`float`": "a number with a decimal point",
    r"`str( \| null)?`": "text",
    r"`bool`": "true or false",
    r"`array( \| null)?`": "a [list]",
    r"`object( \| null)?`": "{keys and values}",
    r">= (-?\d+)": r"of \1 or more",
    r"<= (\d+)": r"of \1 or less",
    r"`": '"',
}


def shaped(found: object, shape: type[T]) -> T:
    """JSON values as one of our types, or a refusal that says where they do not fit."""
    try:
        return msgspec.convert(found, shape, strict=False)
    except UnicodeError:
        raise Refusal("some text has a character that cannot be shown") from None
    except msgspec.ValidationError as error:
        fault, _, path = str(error).partition(" - at ")
    for pattern, words in _PLAIN.items():
        fault = re.sub(pattern, words, fault)
    fault = "".join(letter if letter.isprintable() else "?" for letter in fault[:160])
    places = [
        f"{key.removesuffix('s')} {int(number) + 1}" if number else key
        for key, number in re.findall(r"\.(\w+)(?:\[(\d+)])?", path)
    ]
    raise PlacedRefusal(f"{', '.join(places)}: {fault}") if places else Refusal(fault)
