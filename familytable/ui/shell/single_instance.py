"""A second launch on the same data folder brings the first one's window forward."""

import os
import sys
import zlib
from pathlib import Path

from PySide6.QtCore import QDir, Qt
from PySide6.QtWidgets import QWidget

_ANY_PROCESS = -1


def wake_first(folder: Path) -> bool:
    """False if no window is open on this folder."""
    if sys.platform == "win32":  # Only the process in front may hand that place on.
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    elif not Path(_name(folder)).exists():
        return False  # The usual launch, which need not wait for QtNetwork to load.
    from PySide6.QtNetwork import QLocalSocket

    socket = QLocalSocket()
    socket.connectToServer(_name(folder))
    return socket.waitForConnected(1000)


def listen(folder: Path, window: QWidget) -> None:
    """For as long as the window lives. Only whoever holds the folder's lock may call this."""
    from PySide6.QtNetwork import QLocalServer

    def come_forward() -> None:
        server.nextPendingConnection().deleteLater()
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()

    server = QLocalServer(window)
    server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
    server.newConnection.connect(come_forward)
    QLocalServer.removeServer(_name(folder))  # A crash leaves its socket behind.
    server.listen(_name(folder))


def _name(folder: Path) -> str:
    """Short, as a socket's path must be, and not inside a folder that may be deleted."""
    name = f"familytable-{zlib.crc32(os.fsencode(os.path.normcase(folder.resolve()))):08x}"
    return name if sys.platform == "win32" else QDir.temp().filePath(name)
