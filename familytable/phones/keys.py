"""The phones' secrets. They have a file of their own, so that no backup or export holds them."""

import secrets
import time
from pathlib import Path

import msgspec

from familytable.engine.refusal import Refusal
from familytable.files import whole_file
from familytable.phones.protocol import Result

EVENING = 12 * 3600  # Seconds without play, after which a launch leaves phones off.


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def _new_code() -> str:
    """80 bits, in letters that cannot be mistaken by somebody who has to type them."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(16))


class Phone(msgspec.Struct):
    """It belongs to a name, and so follows that name from seat to seat and from night to night."""

    name: str
    known: bool = False  # The laptop has agreed to it, or dealt to it in front of everyone.
    played_for: set[str] = set()  # The games in which its forced cards play themselves.
    result: Result | None = None  # Of the latest night, once that is over for its owner.


class Keys(msgspec.Struct, forbid_unknown_fields=True):
    code: str = msgspec.field(default_factory=_new_code)  # In the QR code.
    address: str = ""
    port: int = 0
    phones: dict[str, Phone] = {}  # By secret.
    dealt: bool = False  # Since phones were turned on.
    night: str = ""  # The latest that they sat at, until it has finished.
    finished: str = ""  # The same from then on, whose results they show.
    used: float = msgspec.field(default_factory=time.time)


class KeyFile:
    """It is there from when phones are turned on until they are turned off."""

    def __init__(self, path: Path) -> None:
        self._path, self._written = path, b""

    def load(self, night: str = "") -> Keys | None:
        """This evening's keys, or those of the `night` that is carried on, however old."""
        try:
            keys = msgspec.json.decode(self._path.read_bytes(), type=Keys)
        except (OSError, ValueError):  # All that is lost with it is a second scan.
            return None
        return keys if time.time() - keys.used < EVENING or keys.night == night != "" else None

    def save(self, keys: Keys) -> None:
        if (data := msgspec.json.encode(keys)) != self._written:  # Not at each letter of a name.
            with whole_file(self._path) as file:
                Path(file.name).chmod(0o600)
                file.write(data)
            self._written = data

    def forget(self) -> None:
        self._written = b""
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            raise Refusal(f"cannot remove {self._path.name}: {error.strerror}") from None
