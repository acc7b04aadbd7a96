"""What a game's box says. It is apart from the rules, so that the home screen loads none."""

from typing import Literal, NamedTuple

Level = Literal["plain", "steady", "sharp"]  # Of a computer player.


class GameInfo(NamedTuple):
    title: str
    blurb: str
    seats: range
    cards: str  # Those in its picture.
    emblem: str = ""  # A picture in assets/emblems that goes with them.
    minutes: int = 0  # About how long a game takes, or a hand of one for coins.
    coin: str = "penny"  # What it is played for, where it is played for coins, and how many each.
    stack: int = 50
    for_points: bool = False
    in_front: bool = False  # On the home screen, and not behind "More games".
    alone: Level | None = None  # The opponents of one person, if there is anything to decide.
    dealt: bool = True  # By the laptop. Or else the family names it, and it is only a pad.
    one_laptop: str = ""  # How it goes on one screen, if set-up should say.
    has_boards: bool = False
    has_real_deck: bool = False
    has_layout: bool = False  # Of its own, in the window and on the page.
