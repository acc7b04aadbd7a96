"""The app in a disk image, for the kind of Mac that builds it."""

import platform
import time
from pathlib import Path

from build_env import VERSION, Workshop, emptied, run

APP = "Family Table.app"
TRIES = 5


def build(shop: Workshop) -> list[Path]:
    shop.equip()
    frozen, volume = shop.freeze(), emptied(shop.work / "volume")
    run("ditto", frozen / APP, volume / APP)  # Keeps the links and the ad hoc signature.
    # PyInstaller only warns when signing fails, and macOS then calls the app damaged.
    run("codesign", "--verify", "--deep", "--strict", volume / APP)
    shop.smoke_test(volume / APP / "Contents/MacOS/familytable")
    print("Packing.", flush=True)
    (volume / "Applications").symlink_to("/Applications")
    image = shop.work / f"familytable-{VERSION}-macos-{platform.machine()}.dmg"
    _make_image(volume, image)
    return [image]


def _make_image(volume: Path, image: Path) -> None:
    """hdiutil fails now and then with "Resource busy", while macOS scans the new files."""
    contents = ("-volname", "Family Table", "-srcfolder", volume)
    for tries_left in reversed(range(TRIES)):
        try:
            run("hdiutil", "create", "-ov", *contents, "-fs", "HFS+", "-format", "ULMO", image)
            return
        except SystemExit as failure:
            if not tries_left:
                raise
            print(f"{failure}\nTrying again.", flush=True)
            time.sleep(10)
