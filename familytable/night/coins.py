"""The coins that can be played for, and what each is worth."""

from typing import Literal

Coin = Literal["penny", "nickel", "dime", "quarter", "chip"]
CENTS: dict[Coin, int] = {"penny": 1, "nickel": 5, "dime": 10, "quarter": 25, "chip": 0}
