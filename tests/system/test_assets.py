"""The pictures and sounds under assets/ are whole, legible and what tools.art makes."""

import array
import itertools
import wave
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from familytable.games import CATALOG
from familytable.night.pictures import ANIMALS
from tools.art.catalog import pictures

ASSETS = Path(__file__).resolve().parents[2] / "assets"
RANKS = [*map(str, range(2, 11)), "J", "Q", "K", "A"]
CARDS = [rank + suit for rank in RANKS for suit in "CDHS"]
FACES = ["cards", "cards/four-color", "cards/jumbo", "cards/jumbo-four-color"]
COINS = ["penny", "nickel", "dime", "quarter", "chip"]
VIEW_BOXES = {
    **{f"{face}/{card}.svg": (250, 350) for face in FACES for card in CARDS},
    **{f"cards/{back}.svg": (250, 350) for back in ("back", "back-blue")},
    **{f"suits/{suit}.svg": (100, 100) for suit in "CDHS"},
    **{f"coins/{coin}{side}.svg": (100, 100) for coin in COINS for side in ("", "-tails")},
    **{f"animals/{animal}.svg": (100, 100) for animal in ANIMALS},
    **{f"emblems/{info.emblem}.svg": (100, 100) for info in CATALOG.values() if info.emblem},
    "icon.svg": (256, 256),
    "table/pointing-hand.svg": (108, 108),
}
DRAWABLE = {"svg", "defs", "g", "use", "path", "rect", "circle", "ellipse"}
DRAWABLE |= {"linearGradient", "radialGradient", "stop"}
LONGEST_SECONDS = {
    "shuffle": 0.9,
    "deal": 0.9,
    "card": 0.15,
    "flip": 0.15,
    "coin": 0.3,
    "coins": 0.8,
    "cheer": 1.2,
}


def render(name: str, width: int = 250, height: int = 350) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    QSvgRenderer(str(ASSETS / name)).render(painter)
    painter.end()
    return image


def luminance(color: QColor) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (color.redF(), color.greenF(), color.blueF())
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def blots(image: QImage, columns: range) -> int:
    """How many separate patches of ink lie in these columns."""
    ink = {
        (x, y)
        for x in columns
        for y in range(5, image.height() - 5)
        if image.pixelColor(x, y).green() < 128
    }
    count = 0
    while ink:
        count += 1
        frontier = [ink.pop()]
        while frontier:
            x, y = frontier.pop()
            touching = ink & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            ink -= touching
            frontier += touching
    return count


def test_the_committed_pictures_are_what_the_scripts_draw() -> None:
    drawn = pictures()
    found = {path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*.svg")}
    assert found == set(drawn) == set(VIEW_BOXES)
    stale = [name for name, text in drawn.items() if (ASSETS / name).read_text("utf-8") != text]
    assert not stale, "run python -m tools.art"


def test_every_picture_loads_and_uses_only_what_qt_draws() -> None:
    for name, size in VIEW_BOXES.items():
        renderer = QSvgRenderer(str(ASSETS / name))
        assert renderer.isValid(), name
        assert renderer.viewBox().size().toTuple() == size, name
        tags = {node.tag.split("}")[1] for node in ElementTree.parse(ASSETS / name).iter()}
        assert tags <= DRAWABLE, name


@pytest.mark.parametrize("suit", "CDHS")
def test_a_number_card_shows_that_many_separate_pips(suit: str) -> None:
    for rank in range(2, 11):
        assert blots(render(f"cards/{rank}{suit}.svg"), range(53, 197)) == rank


@pytest.mark.parametrize(("face", "strip"), [("cards", 52), ("cards/jumbo", 110)])
def test_a_fanned_card_shows_its_whole_index(face: str, strip: int) -> None:
    for card in CARDS:
        bounds = QSvgRenderer(str(ASSETS / face / f"{card}.svg")).boundsOnElement("index")
        assert 4 < bounds.left() < bounds.right() <= strip, card


@pytest.mark.parametrize("face", ["cards", "cards/jumbo"])
def test_the_twelve_courts_have_different_heads(face: str) -> None:
    left, top = (45, 12) if face == "cards" else (68, 58)
    head = list(itertools.product(range(left, left + 36), range(top, top + 50)))
    images = {c: render(f"{face}/{c}.svg", 125, 175) for c in CARDS if c[0] in "JQK"}
    tones = {c: [image.pixelColor(*at).lightness() for at in head] for c, image in images.items()}
    for one, other in itertools.combinations(tones, 2):
        unlike = sum(abs(a - b) > 30 for a, b in zip(tones[one], tones[other], strict=True))
        assert unlike > len(head) / 4, (one, other)


@pytest.mark.parametrize("face", FACES)
def test_inks_stand_out_and_each_suit_has_its_usual_color(face: str) -> None:
    usual = "green blue red black" if "four" in face else "black red red black"
    for suit, color in zip("CDHS", usual.split(), strict=True):
        image = render(f"{face}/3{suit}.svg")
        stock = image.pixelColor(200, 20)
        ink = image.pixelColor(167, 266) if "jumbo" in face else image.pixelColor(125, 175)
        assert (luminance(stock) + 0.05) / (luminance(ink) + 0.05) >= 4.5, suit
        parts = {"red": ink.red(), "green": ink.green(), "blue": ink.blue(), "black": 80}
        assert max(parts, key=parts.__getitem__) == color, suit


@pytest.mark.parametrize(("name", "side", "opaque"), [("felt", 256, False), ("wood", 512, True)])
def test_textures_tile_without_a_seam(name: str, side: int, opaque: bool) -> None:
    path = ASSETS / "table" / f"{name}.png"
    image = QImage(str(path))
    assert image.size().toTuple() == (side, side)
    assert image.hasAlphaChannel() != opaque
    assert path.stat().st_size < 250_000

    def step(a: int, b: int, across: bool) -> int:
        pairs = (((a, i), (b, i)) if across else ((i, a), (i, b)) for i in range(side))
        return sum(abs(image.pixelColor(*p).red() - image.pixelColor(*q).red()) for p, q in pairs)

    for across in (True, False):
        within = max(step(i, i + 1, across) for i in range(0, side - 1, 16))
        assert step(side - 1, 0, across) <= 1.2 * within


@pytest.mark.parametrize("name", LONGEST_SECONDS)
def test_sounds_are_short_and_quiet_and_end_in_silence(name: str) -> None:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, 44100)
        samples = array.array("h", file.readframes(file.getnframes()))
    assert len(samples) / 44100 < LONGEST_SECONDS[name]
    assert 0.22 < max(map(abs, samples)) / 32768 < 0.28
    assert max(map(abs, samples[:66] + samples[-100:])) < 100
