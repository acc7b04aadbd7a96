"""Build one platform's downloads into dist/, and smoke-test them. Needs only Python."""

import argparse
import shutil
import sys

import linux
import macos
import windows
from build_env import DIST, Workshop

LIMIT = 50_000_000  # Bytes, for each download.
TARGETS = {
    "linux": (linux.build, ("linux",), "Debian or Ubuntu"),
    "windows": (windows.build, ("win32", "linux"), "Windows, or on Debian under Wine"),
    "macos": (macos.build, ("darwin",), "a Mac"),
}


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    target = parser.parse_args(arguments).target
    build, hosts, where = TARGETS[target]
    if sys.platform not in hosts or (sys.platform == "linux" and not shutil.which("dpkg")):
        sys.exit(f"The {target} download can be built only on {where}.")
    downloads = build(Workshop(target))
    for download in downloads:
        if (size := download.stat().st_size) > LIMIT:
            sys.exit(f"{download} is {size / 1e6:.1f} MB, and the limit is {LIMIT / 1e6:.0f} MB.")
    DIST.mkdir(exist_ok=True)
    for download in downloads:  # Only now, so that dist/ holds nothing that failed.
        kept = download.replace(DIST / download.name)
        print(f"{kept}  {kept.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main(sys.argv[1:])
