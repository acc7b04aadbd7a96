"""Who the twelve courts are. Red suits dress in warm colors and black suits in cool ones."""

from collections.abc import Callable
from dataclasses import dataclass

from ..palette import BLUE, GOLD, GREEN, NAVY, ORANGE, PINE, RED, SKY, TEAL, WHITE, WINE
from . import hair, headgear, regalia
from .faces import Face
from .hair import Layers
from .robes import Robe

_FAIR, _PEACH, _OLIVE, _TAN, _BROWN = "#fde3cd", "#f8d2b0", "#ecc096", "#d9a273", "#b57a50"
_SILVER, _BLOND, _COPPER = "#e6e4e6", "#e3ae4a", "#c25a26"
_CHESTNUT, _BLACK = "#83482a", "#392c38"
_HAZEL = "#6b4020"


@dataclass(frozen=True)
class Court:
    face: Face
    hair_color: str
    hair: Callable[[str], Layers]
    hat: Callable[[], str]
    holds: Callable[[], str]
    robe: Robe
    beard: Callable[[str], Layers] | None = None
    faces_right: bool = False


CAST = {
    "KS": Court(
        Face(_PEACH, BLUE, "square", "hooked", brow=3, aged=True, smile=0.4),
        _SILVER, hair.mane, headgear.spired_crown, regalia.sword,
        Robe(NAVY, "lily", BLUE, "scale", BLUE, "open", "ermine", "chain"),
        hair.long_beard, faces_right=True,
    ),
    "KH": Court(
        Face(_PEACH, _HAZEL, "round", "straight", brow=2.6),
        _CHESTNUT, hair.scrolls, headgear.arched_crown, regalia.sceptre,
        Robe(RED, "flower", GOLD, "lozenge", WINE, "open", "ermine", "chain", "lily"),
        hair.forked_beard,
    ),
    "KD": Court(
        Face(_TAN, _HAZEL, "profile", "straight", brow=2.8, gaze=-1.6, aged=True),
        "#9c9499", hair.nape, headgear.turban_crown, regalia.key,
        Robe(WINE, "sun", ORANGE, "lozenge", RED, "flared", "ermine", "chain", "flower"),
        hair.pointed_beard,
    ),
    "KC": Court(
        Face(_BROWN, _HAZEL, "square", "snub", brow=2.4),
        _BLACK, hair.ringlets, headgear.leaf_crown, regalia.orb_staff,
        Robe(PINE, "leaf", GOLD, "scale", GREEN, "vee", "ermine", "chain"),
        hair.curly_beard,
    ),
    "QS": Court(
        Face(_OLIVE, _HAZEL, "oval", "fine", brow=1.2, lips="#b82a40", smile=0.8),
        _BLACK, hair.braid, headgear.star_tiara, regalia.iris,
        Robe(NAVY, "star", SKY, "flower", BLUE, "vee", BLUE, "neckline", "pearled"),
        faces_right=True,
    ),
    "QH": Court(
        Face(_FAIR, GREEN, "oval", "fine", brow=1.1, lips=RED, smile=1.2),
        _COPPER, hair.flowing, headgear.heart_coronet, regalia.rose,
        Robe(RED, "lily", WHITE, "flower", WINE, "vee", RED, "neckline", "pearled"),
    ),
    "QD": Court(
        Face(_BROWN, _HAZEL, "oval", "snub", brow=1.2, lips="#9c1f34", smile=1.4),
        _BLACK, hair.cloud, headgear.fan_diadem, regalia.peacock_fan,
        Robe(RED, "lozenge", GOLD, "sun", ORANGE, "open", TEAL, "neckline", "star"),
    ),
    "QC": Court(
        Face(_FAIR, BLUE, "round", "snub", 1.1, 0.6, 1.8, "#cf5560", aged=True, spectacles=True),
        _SILVER, hair.coiled, headgear.pearl_coronet, regalia.daisies,
        Robe(GREEN, "flower", WHITE, "leaf", PINE, "open", PINE, "neckline", "sun"),
        faces_right=True,
    ),
    "JS": Court(
        Face(_PEACH, BLUE, "profile", "straight", gaze=-1.6),
        _CHESTNUT, hair.nape, headgear.helmet, regalia.halberd,
        Robe(BLUE, "lozenge", NAVY, "scale", NAVY, "flared", NAVY, "points", "hooped"),
    ),
    "JH": Court(
        Face(_FAIR, BLUE, "profile", "snub", brow=1.6, gaze=-1.6),
        _BLOND, hair.bob, headgear.beret, regalia.lute,
        Robe(WINE, "star", RED, "lily", RED, "flared", RED, "ruff"),
    ),
    "JD": Court(
        Face(_TAN, _HAZEL, "square", "straight", gaze=-0.8, smile=1.4),
        "#4f3028", hair.crop, headgear.page_cap, regalia.trumpet,
        Robe(RED, "scale", WHITE, "lozenge", ORANGE, "vee", RED, "ruff", "hooped"),
        faces_right=True,
    ),
    "JC": Court(
        Face(_PEACH, GREEN, "round", "snub", brow=1.7, smile=1.9, freckles=True),
        _COPPER, hair.tousled, headgear.forester_hat, regalia.owl_perch,
        Robe(GREEN, "leaf", PINE, "lozenge", PINE, "flared", GREEN, "points"),
    ),
}  # fmt: skip
