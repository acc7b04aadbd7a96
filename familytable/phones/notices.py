"""What a phone is told while it has no cards to show: a title, and the words under it."""

from typing import Literal

from familytable.phones.protocol import Ended, Why

Words = tuple[str, str]
Where = Literal["home", "set-up", "table", "finished", "elsewhere"]  # What the laptop shows.

_KEEP = "Keep this page: it follows you to the next game."
WHO = "Who are you?", "Tap your own name."
NO_NAMES = "Who are you?", "Start a night on the laptop and type your name, and it will be here."
AWAY: dict[Where, Words] = {
    "home": ("The laptop is at its home screen", _KEEP),
    "elsewhere": ("No game is on the table", _KEEP),
    "finished": ("The night is over", _KEEP),
    "set-up": ("A game is being set up", "Your name is not in it yet. " + _KEEP),
    "table": ("You are not in this game", _KEEP),
}
AFTERWARD: dict[Where, Words] = {  # For somebody who has a result.
    "table": ("You have left the table", _KEEP),
    "elsewhere": AWAY["finished"],
}
SEATED = (
    "You have a seat",
    "Your cards will be here when play starts. If this phone locks between turns, lengthen"
    " Auto-Lock or Screen timeout in its display settings.",
)
REFUSED: dict[Why, Words] = {
    "no": ("The laptop said no", "If that is your seat, tell the table, and ask again."),
    "another": (
        "Another phone asked",
        "It asked for the same seat after you. If that is your seat, tell the table.",
    ),
    "gone": ("That seat is gone", "Its player has left the table, or the computer plays for them."),
    "unseated": ("This phone has no seat now", "Its cards are on the laptop, or on another phone."),
}
CLOSED: dict[Ended, Words] = {
    "off": (
        "Phones are off",
        "To use this one again, open Phones on the laptop and scan its code.",
    ),
    "quit": ("Family Table is closed", "Keep this page: it comes back when the laptop does."),
}


def asking(number: int, taken: bool) -> Words:
    why = "Another phone has this seat" if taken else "A seat comes with its cards"
    return (
        f"This is phone {number}",
        f"{why}, so somebody has to say yes on the laptop. It is asking now, with the same number.",
    )
