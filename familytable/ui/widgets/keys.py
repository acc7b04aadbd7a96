"""Letter keys, on any keyboard layout."""

import sys

from PySide6.QtGui import QKeyEvent

# Where the letters lie on an American keyboard: by a PC's scan codes, and by a Mac's key codes.
_PC = {
    first + n: letter
    for first, row in ((16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for n, letter in enumerate(row)
}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K    NM"))
_LINUX = 8  # What X11 and Wayland add to a scan code.


def letter(event: QKeyEvent) -> str:
    """What was typed, in capitals. In another alphabet, it is the Latin letter on the same key."""
    typed = event.text().upper()
    if typed.isascii() or not typed.isalpha():
        return typed
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "").strip() or typed
    return _PC.get(event.nativeScanCode() - _LINUX * (sys.platform == "linux"), typed)
