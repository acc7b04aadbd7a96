"""A photo is fetched once, not sent with every view. Only a page tells its secret address."""

from familytable.night.pictures import jpeg_of
from familytable.phones.keys import new_secret


class Photos:
    def __init__(self) -> None:
        self._addresses: dict[str, str] = {}
        self._files: dict[str, bytes] = {}

    def shorten(self, picture: str) -> str:
        """A photo's address, or the animal as it is."""
        if picture not in self._addresses and (jpeg := jpeg_of(picture)):
            address = self._addresses[picture] = f"/photos/{new_secret()}.jpg"
            self._files[address] = jpeg
        return self._addresses.get(picture, picture)

    def served(self) -> dict[str, bytes]:
        return dict(self._files)
