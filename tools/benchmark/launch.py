"""Run as a program: opens the app or an empty window, says when it is painted, and plays a scene.

Until then it loads nothing that the app would not, so that its memory is the app's.
"""

import sys
from importlib import import_module

from familytable.ui.shell import launch


def main(scene: str, *arguments: str) -> None:
    run = import_module("tools.benchmark.empty_window").run if scene == "empty" else launch.load()
    from PySide6.QtWidgets import QApplication

    from tools.benchmark.painting import painted

    event_loop = QApplication.exec

    def once_painted(_: object) -> int:
        [window] = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
        painted(getattr(window, "page", window))
        print("painted", flush=True)
        if scene not in ("empty", "home"):
            module = import_module(f"tools.benchmark.{scene if scene == 'frames' else 'scenes'}")
            getattr(module, scene)(window, *arguments)
        return event_loop()

    setattr(QApplication, "exec", once_painted)  # noqa: B010
    run()


if __name__ == "__main__":
    main(*sys.argv[1:])
