"""Run as a program: the yardstick for a launch and for memory."""

from PySide6.QtWidgets import QApplication, QWidget


def run() -> None:
    app, window = QApplication([]), QWidget()
    window.resize(1366, 768)
    window.show()
    app.exec()


if __name__ == "__main__":
    run()
