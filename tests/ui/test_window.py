import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, QSize
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from familytable.ui.shell import single_instance
from familytable.ui.widgets.list_view import Column, ListView, Row
from familytable.words.formats import dated, timed
from tools.driver import settle


@pytest.mark.parametrize(("spare", "maximized"), [(10, True), (100, False)])
def test_it_opens_maximized_where_its_frame_would_not_fit(family, spare, maximized):
    window = family.window
    window.hide()
    window.setMinimumSize(1, 1)
    window.resize(window.screen().availableSize() - QSize(spare, spare))
    window.show_to_fit()
    assert window.isMaximized() == maximized


def test_a_second_launch_wakes_the_first_whatever_its_folder(family, tmp_path):
    folder = tmp_path / ("long " * 40) / "and never made"
    assert not single_instance.wake_first(folder)
    single_instance.listen(folder, family.window)
    family.window.showMinimized()
    assert not single_instance.wake_first(tmp_path)
    assert single_instance.wake_first(folder)
    family.qtbot.waitUntil(lambda: not family.window.isMinimized())


def test_a_socket_left_by_a_crash_is_no_obstacle(family, tmp_path):
    crash = (
        "import os, sys, pathlib; from PySide6.QtWidgets import QApplication, QWidget;"
        "from familytable.ui.shell.single_instance import listen;"
        "app = QApplication([]); listen(pathlib.Path(sys.argv[1]), window := QWidget());"
        "os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", crash, tmp_path], check=True, env=os.environ, timeout=60)
    assert not single_instance.wake_first(tmp_path)
    single_instance.listen(tmp_path, window := QWidget(family.window))
    assert single_instance.wake_first(tmp_path)
    settle()
    window.deleteLater()


@pytest.mark.parametrize(
    ("where", "written"),
    [
        ("en_US", ["July 1, 2024", "Jul 1", "7:05 PM"]),
        ("en_GB", ["1 July 2024", "1 Jul", "19:05"]),
        ("de_DE", ["1. Juli 2024", "1. Juli", "19:05"]),
        ("es_ES", ["1 de julio de 2024", "1 de jul", "19:05"]),
        ("ja_JP", ["2024年7月1日", "7月1日", "19:05"]),
    ],
)
def test_dates_and_times_follow_the_system(family, where, written):
    moment = "2024-07-01T19:05:00"
    QLocale.setDefault(QLocale(where))
    found = [dated(moment), dated(moment, short=True), " ".join(timed(moment).split())]
    QLocale.setDefault(QLocale.c())
    assert found == written


def test_a_screen_reader_can_read_each_cell_of_a_list(family):
    columns = [Column("Who", 1), Column("Coins", 1)]
    listed = ListView("People", columns, [Row(["Mom", "+3"]), Row(["Dad", "−3"])])
    family.qtbot.addWidget(listed)
    table = QAccessible.queryAccessibleInterface(listed.list)
    heard = [table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())]
    assert table.role() == QAccessible.Role.Table
    assert {"Who", "Coins", "Mom", "+3", "Dad", "−3"} <= set(heard)
