"""Runs inside the frozen program: plays a hand of each game by Enter, and reads them back."""

import importlib
import os
import pkgutil
import time
import traceback
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QPluginLoader,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFontDatabase, QImage, QKeyEvent
from PySide6.QtWidgets import QApplication

import familytable
from familytable import cli
from familytable.games import GAMES
from familytable.night.entries import Opening, now
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.store import nights
from familytable.store.database import Database
from familytable.ui.dialogs.about import notices
from familytable.ui.drawing import theme
from familytable.ui.shell import app
from familytable.ui.shell.window import Window
from familytable.ui.widgets.button import Guard

NAMES, SECONDS = ("Mom", "Dad", "Zoë", "Grandma"), 120


def main(scratch: Path) -> int:
    """Leaves pictures in `scratch`, and either a file named `passed` or a log."""
    os.environ["FAMILYTABLE_DATA_DIR"] = str(scratch / "dätä")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    scratch.mkdir(parents=True, exist_ok=True)

    def log(words: str) -> None:
        with (scratch / "smoke.log").open("a", encoding="utf-8") as file:
            print(words, file=file)

    def hear(kind: QtMsgType, _: object, words: str) -> None:
        if "assets" in words or kind == QtMsgType.QtCriticalMsg:  # Such as a picture left out.
            log(words)

    def sit_down() -> None:
        try:
            [window] = [w for w in QApplication.topLevelWidgets() if isinstance(w, Window)]
            _check_parts()
            for game in GAMES:
                _play(window, game, scratch / f"{game}.png")
        except Exception:
            log(traceback.format_exc())
        QApplication.exit()

    application = app.application()
    qInstallMessageHandler(hear)
    QTimer.singleShot(0, application, sit_down)
    status = cli.main([])
    qInstallMessageHandler(None)
    if status or any(scratch.rglob("*.log")):
        return 1
    with closing(Database()) as db:
        if not all(nights.load(db, game)[0].finished_hands for game in GAMES):
            log("a hand that was played is not in the saved nights")
            return 1
    (scratch / "passed").touch()
    return 0


def _check_parts() -> None:
    """What is loaded only on demand, and what the app would do without in silence."""
    for module in pkgutil.walk_packages(familytable.__path__, "familytable."):
        if module.name != "familytable.__main__":
            importlib.import_module(module.name)
    importlib.import_module("PySide6.QtMultimedia")
    importlib.import_module("PySide6.QtTextToSpeech")
    for file in Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)).glob("*/*"):
        plugin = QPluginLoader(str(file))
        assert plugin.load(), plugin.errorString()
    for font in (theme.SANS, theme.SERIF):
        assert QFontDatabase.hasFamily(font), f"the font {font} is missing"
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in notices(), "the license notices are missing"


def _play(window: Window, game: str, picture: Path) -> None:
    opening = Opening(game, game, now(), (100,) * len(NAMES))
    nights.add(window.db, Night(opening, [Person(name) for name in NAMES]))
    Guard.seconds, deadline = 0, time.monotonic() + SECONDS
    window.play(game)
    while not nights.load(window.db, game)[0].finished_hands:
        assert time.monotonic() < deadline, f"Enter did not finish a hand of {game}"
        _press_enter(window)
    # Opened afresh, the table is at rest and shows the finished hand's cards.
    window.play(game)
    QApplication.processEvents()
    image = window.grab().toImage()
    image.save(str(picture))
    assert _paper(image) > 0.015, f"no cards are to be seen in {picture}"


def _press_enter(window: Window) -> None:
    enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window.focusWidget() or window.page, enter)
    QApplication.processEvents()


def _paper(image: QImage) -> float:
    """The share of the picture that is as pale as a card, and so paler than any cream panel."""
    points = [(x, y) for x in range(0, image.width(), 8) for y in range(0, image.height(), 8)]
    return sum(image.pixelColor(x, y).lightness() > 245 for x, y in points) / len(points)
