import os
import re
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QPlainTextEdit

from familytable import __version__
from familytable.ui import assets
from familytable.ui.dialogs.about import AboutDialog, notices
from familytable.ui.screens.home import Home
from familytable.ui.shell import crash_handler
from familytable.ui.shell.crash_handler import CrashDialog, CrashHandler
from tools.driver import Driver, settle

pytestmark = pytest.mark.qt_no_exception_capture
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")


def slip():
    raise ValueError("dropped the Zoë")


@pytest.fixture
def watched(family):
    with CrashHandler() as watch:
        watch.window = family.window
        yield family


@pytest.fixture
def alerts(monkeypatch):
    shown = []
    monkeypatch.setattr(crash_handler, "_alert", shown.append)
    return shown


def happen():
    """In a real event loop: PySide6 6.9 hands an error in processEvents to its caller."""
    loop = QEventLoop()
    QTimer.singleShot(0, slip)
    QTimer.singleShot(0, loop.quit)
    loop.exec()
    settle()


def launch(**environment):
    """The app in a process of its own, with no screen."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    kept = {key: value for key, value in os.environ.items() if key not in unset}
    command = [sys.executable, "-m", "familytable"]
    return subprocess.run(
        command, env=kept | environment, capture_output=True, text=True, timeout=60
    )


def test_an_error_in_play_is_logged_and_the_night_carries_on(watched, data_dir, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    sitting = Driver(watched.window, "grandmas", ["Mom", "Dad", "Sis"], 50, seed=1)
    sitting.deal()
    happen()
    log = data_dir / "errors.log"
    assert "ValueError: dropped the Zoë" in log.read_text(encoding="utf-8")
    assert "Your night is saved" in watched.words()
    assert str(log) in watched.words()
    watched.click("Go home")
    assert isinstance(watched.front, Home)
    watched.window.nav.play(sitting.night.opening.id)
    assert watched.night.hand.written() == sitting.night.hand.written()


def test_a_run_of_errors_gets_one_sheet_and_a_later_error_another(watched):
    happen()
    happen()
    assert len(watched.window.dialogs) == 1
    watched.click("Go home")
    happen()
    assert isinstance(watched.front, CrashDialog)


def test_an_error_in_another_thread_is_told_too(watched):
    thread = threading.Thread(target=slip)
    thread.start()
    thread.join()
    settle()
    assert isinstance(watched.front, CrashDialog)


def test_a_log_that_cannot_be_written_is_owned_up_to(watched, data_dir):
    (data_dir / "errors.log").mkdir()
    happen()
    assert "could not be written" in watched.words()


def test_the_log_does_not_grow_for_ever(data_dir):
    for _ in range(30):
        crash_handler.write_down(ValueError("x" * 100_000))
    assert sum(log.stat().st_size for log in data_dir.iterdir()) < 3 * crash_handler.LOG_BYTES


def test_a_window_too_broken_for_a_sheet_closes_with_a_word(watched, alerts, monkeypatch):
    left = []
    monkeypatch.setattr(watched.window, "open", lambda dialog: slip())
    monkeypatch.setattr(crash_handler.QApplication, "exit", left.append)
    happen()
    assert left == [1]
    assert "Your night is saved" in alerts[0]


def test_an_error_before_there_is_a_window_is_logged_and_shown(alerts, data_dir):
    with pytest.raises(SystemExit), CrashHandler():
        slip()
    assert str(data_dir / "errors.log") in alerts[0]


def test_a_refusal_to_open_is_shown_and_still_reaches_the_terminal(alerts):
    with pytest.raises(crash_handler.Refusal), CrashHandler():
        raise crash_handler.Refusal("the disk is full")
    assert alerts == ["Family Table cannot open: the disk is full."]


@on_linux
def test_with_no_screen_the_app_says_so():
    ended = launch()
    assert ended.returncode == 2
    assert ended.stderr.startswith("Family Table cannot open a window: there is no screen")


@on_linux
def test_a_cursor_library_that_will_not_load_is_named_by_its_package(tmp_path):
    (tmp_path / "libxcb-cursor.so.0").touch()
    ended = launch(LD_LIBRARY_PATH=str(tmp_path))
    assert ended.returncode == 2
    assert "Install libxcb-cursor0" in ended.stderr


@pytest.mark.parametrize("gathered", [None, "The notices of a download ©"])
def test_about_gives_the_version_and_leads_to_the_licenses(family, gathered, tmp_path, monkeypatch):
    family.click("Settings", "About")
    assert __version__ in family.words()
    if gathered:
        (tmp_path / "notices.txt").write_text(gathered, encoding="utf-8")
        monkeypatch.setattr(assets, "FOLDER", tmp_path)
    family.click("Licenses")
    [page] = family.controls(QPlainTextEdit)
    assert (gathered or "Lesser General Public License") in page.toPlainText()
    family.press(Qt.Key.Key_Escape)
    assert isinstance(family.front, AboutDialog)


def test_from_source_the_licenses_name_every_library_that_the_app_asks_for():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    for wanted in project["project"]["dependencies"]:
        name = re.split("[_>=<]", wanted)[0].removeprefix("font-").replace("-", " ")
        assert name.lower() in notices().lower()
