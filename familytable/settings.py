"""How this family likes its table."""

from typing import Literal, NamedTuple, Protocol

Speed = Literal["leisurely", "steady", "brisk"]
Volume = Literal["soft", "medium", "loud"]
FaceSize = Literal["auto", "regular", "jumbo"]


class Settings(NamedTuple):
    speed: Speed = "steady"
    reduced_motion: bool = False
    sound: bool = True
    voice: bool = False
    voice_volume: Volume = "medium"
    children: tuple[str, ...] = ()  # The names of those who push their own coins, one by one.
    tapping: tuple[str, ...] = ()  # The games in which people tap their own cards.
    play_for_me: bool = False  # Alone among computers, cards with no choice play themselves.
    real_decks: tuple[str, ...] = ()  # The games in which the family holds its own cards.
    lay_out: tuple[str, ...] = ()  # The games whose hands lie face up once the play starts.
    alone: str = ""  # The game that was last played alone.
    open_hands: bool = False
    stop_at_leads: bool = False
    advice: bool = False
    larger_text: bool = False
    large_print: Literal[100, 150, 200] = 100  # Percent. Over 100, it takes larger_text's place.
    faces: FaceSize = "auto"
    four_color: bool = False
    screen_reader: Literal["auto", "on", "off"] = "auto"  # Whether one is listening.
    explained: tuple[str, ...] = ()  # The games, and kinds of poker, that tips have explained.
    firewall_explained: bool = False
    window: str = ""


class Preferences(Protocol):
    @property
    def settings(self) -> Settings: ...
    def remember(self, **changes: object) -> None: ...


PRINT_SIZES: dict[str, dict[str, object]] = {
    "Usual": {"larger_text": False, "large_print": 100},
    "Larger": {"larger_text": True, "large_print": 100},
    "1½ times": {"larger_text": True, "large_print": 150},
    "Twice": {"larger_text": True, "large_print": 200},
}


def print_size(settings: Settings) -> str:
    usual, larger, half_again, twice = PRINT_SIZES
    by_text = larger if settings.larger_text else usual
    return {150: half_again, 200: twice}.get(settings.large_print, by_text)


def remember_real_deck(preferences: Preferences, game: str, real: bool) -> None:
    preferences.remember(real_decks=_with(preferences.settings.real_decks, game, real))


def remember_lay_out(preferences: Preferences, game: str, face_up: bool) -> None:
    preferences.remember(lay_out=_with(preferences.settings.lay_out, game, face_up))


def _with(games: tuple[str, ...], game: str, wanted: bool) -> tuple[str, ...]:
    return tuple(sorted({*games, game} if wanted else {*games} - {game}))
