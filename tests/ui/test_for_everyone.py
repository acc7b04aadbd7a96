"""Contrast, screen readers, shortcuts, settings, silence, and a table that rests."""

import pytest
from PySide6.QtCore import QAbstractAnimation, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from familytable.engine.cards import read_cards
from familytable.night.people import COLORS
from familytable.ui.drawing import paint, theme
from familytable.ui.drawing.sprites import Faces
from tests.tables import MIXED, ROWS, grandmas_deck, new_night
from tests.ui.watching import running

KEY, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def contrast(*colors):
    def luminance(color):
        parts = QColor(color).getRgbF()[:3]
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colors))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_ink_stands_out_from_every_ground_that_it_is_used_on(family):
    assert contrast("black", "white") == pytest.approx(21)
    family.sit_down(new_night("grandmas"))
    drawn = family.window.grab().toImage()
    lightest = [
        max((drawn.pixelColor(x, y) for x in range(560, 640) for y in rows), key=QColor.lightness)
        for rows in (range(2, 44), range(246, 262))  # The wooden rail, and the felt.
    ]
    dark = [*lightest, theme.FELT, theme.PANEL, theme.WELL, theme.RAISED, theme.VELVET]
    pairs = [
        *((ink, ground) for ink in (theme.CREAM, theme.MUTED, theme.GOLD) for ground in dark),
        *(
            (ink, ground)
            for ink in (theme.MINT, theme.ROSE)
            for ground in (theme.PANEL, theme.WELL)
        ),
        *((theme.INK, ground) for ground in (theme.CREAM, theme.GOLD, theme.MINT, theme.ROSE)),
        *(("white", color) for color in COLORS),
        (theme.RED, theme.CREAM),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_the_window_looks_the_same_under_a_light_and_a_dark_system_theme(family, dressed):
    pictures = []
    for scheme, color in ((Qt.ColorScheme.Light, "white"), (Qt.ColorScheme.Dark, "black")):
        dressed.styleHints().setColorScheme(scheme)
        dressed.setPalette(QPalette(QColor(color)))
        theme.install(dressed)
        family.reopen()
        family.click("Start a night")
        pictures.append(family.window.grab().toImage())
    dressed.styleHints().unsetColorScheme()
    assert pictures[0] == pictures[1]


def turn_a_queen(family, **settings):
    family.sit_down(new_night("grandmas"))
    family.stack(grandmas_deck(*ROWS, puts_in=". QH"))
    family.step("Deal", "Find the best hand", "Turn the next card")
    family.no_waiting()
    family.set(**settings)
    family.click("Turn the next card")


def test_calls_are_announced(family, monkeypatch):
    announced = []
    monkeypatch.setattr(family.window, "announce", announced.append)
    family.set(screen_reader="on")
    turn_a_queen(family)
    family.qtbot.waitUntil(lambda: "Sis puts in 2 chips for the Queen." in announced)
    assert "Queen puts in two!" in announced


def test_calls_are_spoken_until_the_sound_is_turned_off(family, monkeypatch):
    spoken = []
    monkeypatch.setattr(family.window.sound, "speak", spoken.append)
    monkeypatch.setattr(family.window.sound, "play", lambda name: None)
    family.set(sound=True)
    turn_a_queen(family, voice=True)
    family.hurry()
    assert spoken[-1] == ("Queen puts in", "Two.")
    family.step("Turn the sound off", "Turn the next card")
    assert "puts in three!" in family.words()
    assert spoken[-1] == ("Queen puts in", "Two.")


def test_it_plays_on_without_a_voice(family, monkeypatch):
    monkeypatch.setattr(type(family.window.sound), "has_voice", False)
    family.set(sound=True)
    family.sit_down(new_night("grandmas"))
    family.click("More", "Settings", "The dealer's calls: Spoken too")
    assert "only the recorded calls will be spoken" in family.words()
    family.click("Done", "Turn the sound off")
    while not family.night.finished_hands:
        family.step(family.next_step)
    assert sum(family.night.coins.values()) == 300


def test_the_usual_shortcuts(family):
    family.sit_down(new_night("tripoley"))
    family.press(KEY.Key_F1)
    assert "How to play Tripoley" in family.words()
    family.press(KEY.Key_Escape)
    family.press(KEY.Key_F11)
    assert family.window.isFullScreen()
    family.press(KEY.Key_Q, CTRL)
    assert not family.window.isVisible()


def test_settings_and_the_size_of_the_window_are_remembered(family):
    family.click(
        "Settings", "Text: Larger", "Speed: Brisk", "More settings", "Suits: Four colors", "Done"
    )
    family.window.resize(790, 700)  # The test screen is small.
    family.window.close()
    family.reopen(size=None)
    assert family.window.height() == 700
    assert (theme.Scale.text, family.window.faces.four_color) == (1.2, True)
    assert family.window.settings.speed == "brisk"


def test_small_cards_get_jumbo_faces_by_themselves():
    [card] = read_cards("QH")
    assert [Faces().file(card, width, False) for width in (60, 140)] == [
        "cards/jumbo/QH",
        "cards/QH",
    ]
    assert Faces("regular", True).file(card, 60, False) == "cards/four-color/QH"


def test_players_whose_names_begin_alike_get_different_initials():
    names = ["Mom", "Me", "Grandma", "Grandpa", "Great-Grandma", "Player 1", "Player 2", "Zoë"]
    assert [paint.initials(name, names) for name in names] == "Mo Me Gm Gp GG P1 P2 Z".split()


def test_a_click_hurries_the_deal_and_then_no_timer_runs(family):
    family.sit_down(new_night("tripoley"))
    family.stack(MIXED)
    family.click("Deal")
    assert running(family.window)
    family.catch_up()
    family.ring()
    assert family.next_step == "Show my cards"
    family.qtbot.waitUntil(lambda: not running(family.window))  # Once the courts are drawn ahead.
    assert QApplication.cursorFlashTime() == 0


def test_with_reduced_motion_nothing_travels(family):
    family.set(reduced_motion=True)
    family.sit_down(new_night("tripoley"))
    family.click("Deal")
    assert not any(isinstance(each, QAbstractAnimation) for each in running(family.window))


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_cards_are_drawn_at_the_screens_own_resolution(family, monkeypatch, ratio):
    family.sit_down(new_night("grandmas"))
    family.step("Deal")
    felt = family.table.felt
    monkeypatch.setattr(felt, "devicePixelRatio", lambda: ratio)
    felt._fit()
    pictures = [item.pixmap() for item in felt.canvas.items()]
    assert len(pictures) > 15
    assert {picture.devicePixelRatio() for picture in pictures} == {ratio * felt.transform().m11()}
