"""A night's secrets. They have a file of their own, so that no backup or export holds them."""

import secrets
from pathlib import Path

import msgspec

from familytable.engine.events import Seat
from familytable.engine.refusal import Refusal
from familytable.files import whole_file


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def _new_code() -> str:
    """80 bits, in letters that cannot be mistaken by somebody who has to type them."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(16))


class Keys(msgspec.Struct):
    code: str = msgspec.field(default_factory=_new_code)  # In the QR code.
    address: str = ""
    port: int = 0
    seats: dict[Seat, str] = {}  # The secret of each seat's phone.
    names: dict[str, str] = {}  # The name that was tapped for each secret.


class KeyFile:
    """Holds the keys of each unfinished night that has phones, and is gone when there is none."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def load(self, night: str) -> Keys | None:
        return self._read().get(night)

    def save(self, night: str, keys: Keys) -> None:
        self._write(self._read() | {night: keys})

    def forget(self, night: str) -> None:
        self._write({other: keys for other, keys in self._read().items() if other != night})

    def _read(self) -> dict[str, Keys]:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=dict[str, Keys])
        except (OSError, ValueError):  # All that is lost with it is a second scan.
            return {}

    def _write(self, nights: dict[str, Keys]) -> None:
        if nights:
            with whole_file(self._path) as file:
                Path(file.name).chmod(0o600)
                file.write(msgspec.json.encode(nights))
            return
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            raise Refusal(f"cannot remove {self._path.name}: {error.strerror}") from None
