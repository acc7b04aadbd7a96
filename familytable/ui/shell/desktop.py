"""Fits the app to a Linux desktop, whose file dialog Qt would not find by itself."""

import os
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

MOUNT_FOLDERS = ("/media", "/run/media")


def prepare() -> None:
    """Before there is a QApplication."""
    # Qt's wheels do not carry KDE's dialog, nor the downloads GNOME's, and Qt asks the desktop's
    # portal only inside Flatpak and Snap. With no portal, this theme shows Qt's own dialog.
    if sys.platform == "linux" and os.environ.get("QT_QPA_PLATFORM") != "offscreen":
        os.environ["QT_QPA_PLATFORMTHEME"] = "xdgdesktopportal"


def show_drives(app: QApplication) -> None:
    """From now on, Qt's own file dialog has the USB sticks in its side bar."""
    app.focusWindowChanged.connect(_add_drives)


def _add_drives(_: object) -> None:
    if not (dialog := QApplication.activeModalWidget()):
        return
    from PySide6.QtCore import QStorageInfo, QUrl
    from PySide6.QtWidgets import QFileDialog

    if not (isinstance(dialog, QFileDialog) and dialog.isVisible()):
        return
    places = dialog.sidebarUrls()
    drives = [
        QUrl.fromLocalFile(volume.rootPath())
        for volume in QStorageInfo.mountedVolumes()
        if any(Path(volume.rootPath()).is_relative_to(folder) for folder in MOUNT_FOLDERS)
    ]
    if new := [drive for drive in drives if drive not in places]:
        dialog.setSidebarUrls([*places, *new])
        # Or Qt would remember them, for every Qt program, when the sticks have gone.
        dialog.finished.connect(
            lambda: dialog.setSidebarUrls([url for url in dialog.sidebarUrls() if url not in new])
        )
