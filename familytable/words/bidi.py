"""Keeps a name in Hebrew or Arabic from reordering the sentence that it stands in."""

from collections.abc import Iterable
from unicodedata import bidirectional

_FSI, _PDI, _LRM = "\u2068", "\u2069", "\u200e"
_ISOLATES = {"LRI", "RLI", "FSI"}
_REORDERING = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "PDF"}


def isolate(text: str) -> str:
    """Somebody's text, safe to put in a sentence. Text that is safe already is left as it is."""
    if text.isascii():
        return text
    kept, depth, reorders = [], 0, False
    for letter in text:
        kind = bidirectional(letter)
        if kind == "PDI" and not depth:  # It would close our isolate early.
            continue
        kept.append(letter)
        if kind in _ISOLATES:
            depth += 1
        elif kind == "PDI":
            depth -= 1
        elif kind in _REORDERING and not depth:
            reorders = True
    balanced = "".join(kept) + _PDI * depth
    return f"{_FSI}{balanced}{_PDI}" if reorders else balanced


def joined(parts: Iterable[str], between: str = ", ") -> str:
    return between.join(map(isolate, parts))


def left_to_right(text: str) -> str:
    """For whatever takes a paragraph's direction from its first letter, as Qt and terminals do."""
    if text.isascii():
        return text
    return "\n".join(map(_marked, text.split("\n")))


def _marked(line: str) -> str:
    first = next((kind for kind in map(bidirectional, line) if kind in ("L", "R", "AL")), "L")
    return line if first == "L" else _LRM + line
