"""Opens the app and keeps pressing Enter. When standard input ends, it closes the window."""

import sys
import threading

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from familytable import cli
from familytable.ui.shell.app import application


def main() -> int:
    until_asked = threading.Thread(target=sys.stdin.read, daemon=True)
    until_asked.start()

    def press() -> None:
        if not until_asked.is_alive():
            QApplication.closeAllWindows()
        elif focus := QApplication.focusWidget():
            QTest.keyClick(focus, Qt.Key.Key_Return)

    finger = QTimer(application(), interval=150)
    finger.timeout.connect(press)
    finger.start()
    return cli.main([])


if __name__ == "__main__":
    sys.exit(main())
