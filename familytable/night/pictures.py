"""Everyone's picture: an animal by its code, or a small square photo as a data URL."""

import base64
from collections import Counter
from collections.abc import Collection, Iterable

# In the order in which they are given out. The last are the names of computer players.
ANIMALS = """cat dog rabbit lion pig elephant duck horse mouse cow sheep frog penguin turtle panda
    bear fox owl""".split()
_UNKIND = {"pig", "cow", "elephant"}  # To call somebody, unless they have asked for it.
_PHOTO = "data:image/jpeg;base64,"


def from_jpeg(jpeg: bytes) -> str:
    return _PHOTO + base64.b64encode(jpeg).decode()


def jpeg_of(picture: str) -> bytes | None:
    """None for an animal."""
    return base64.b64decode(picture.removeprefix(_PHOTO)) if is_photo(picture) else None


def is_photo(picture: str) -> bool:
    return picture.startswith(_PHOTO)


def is_picture(stored: object) -> bool:
    try:
        return isinstance(stored, str) and (stored in ANIMALS or bool(jpeg_of(stored)))
    except ValueError:
        return False


def animal_for(name: str, taken: Iterable[str], never: Collection[str] = ()) -> str:
    """The least used. Somebody called Fox is the fox, if it is free."""
    used = Counter(taken)
    kind = (animal for animal in ANIMALS if animal not in _UNKIND or animal == name.casefold())
    return min(kind, key=lambda animal: (animal in never, used[animal], animal != name.casefold()))
