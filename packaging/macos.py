"""The app in a disk image, for the kind of Mac that builds it."""

import platform
from pathlib import Path

from build_env import VERSION, Workshop, emptied, run

APP = "Family Table.app"


def build(shop: Workshop) -> list[Path]:
    shop.equip()
    frozen, volume = shop.freeze(), emptied(shop.work / "volume")
    run("ditto", frozen / APP, volume / APP)  # Keeps the links and the ad hoc signature.
    shop.smoke_test(volume / APP / "Contents/MacOS/familytable")
    print("Packing.", flush=True)
    (volume / "Applications").symlink_to("/Applications")
    image = shop.work / f"familytable-{VERSION}-macos-{platform.machine()}.dmg"
    contents = ("-volname", "Family Table", "-srcfolder", volume)
    run("hdiutil", "create", *contents, "-fs", "HFS+", "-format", "ULMO", image)
    return [image]
