"""Which Family Table this is, where it saves, and whose work it stands on."""

from pathlib import Path

from PySide6.QtCore import Qt, qVersion

from familytable import __version__
from familytable.ui.assets import asset
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import TextBox, label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words.bidi import isolate


class AboutDialog(Dialog):
    def __init__(self, shell: Shell, data_folder: Path) -> None:
        folder = label(f"Your nights are saved in {isolate(str(data_folder))}", "quiet")
        folder.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words = column(
            label(f"Version {__version__}", "strong"),
            label("Card games for a family round one laptop. It never uses the internet."),
            folder,
            label(
                f"Made with Qt {qVersion()} and Qt for Python, copyright The Qt Company Ltd. and"
                " other contributors, under the GNU Lesser General Public License, version 3.",
                "quiet",
            ),
            label(Path(asset("voice/credit.txt")).read_text(encoding="utf-8").strip(), "quiet"),
        )
        licenses = ButtonSpec("Licenses", lambda: shell.open(LicensesDialog(shell)))
        super().__init__(shell, "About Family Table", words, others=[licenses])


class LicensesDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        page = TextBox("License notices", notices())
        super().__init__(shell, "Licenses", page, width=860)
        self.setFocusProxy(page)  # So that the arrow and page keys scroll it.
        self.fill_height()


def notices() -> str:
    """A download brings the notices of all that is in it. From source, pip has installed them."""
    gathered = Path(asset("notices.txt"))
    if gathered.exists():
        return gathered.read_text(encoding="utf-8")
    return (
        "This copy runs from source, and carries no library of its own. These were installed"
        " beside it, with whatever they need, each under the license that came with it:\n\n"
        "Qt and Qt for Python (PySide6): GNU Lesser General Public License, version 3\n"
        "Source Sans Pro and Source Serif Pro: SIL Open Font License 1.1\n"
        "aiohttp: Apache License 2.0 and MIT License\n"
        "segno: BSD 3-Clause License\n"
        "miniaudio: MIT License\n"
        "cffi: MIT No Attribution License\n"
        "pycparser: BSD 3-Clause License\n"
        "msgspec: BSD 3-Clause License\n"
        "platformdirs: MIT License\n"
        "tqdm: Mozilla Public License 2.0 and MIT License\n"
        "wakepy and jeepney: MIT License"
    )
