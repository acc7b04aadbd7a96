"""Set everything up in .venv, then open the app (`run.py`) or run the tests (`run.py test`).

Needs only Python. Any other arguments go to `familytable`, and those after `test` to pytest.
`run.py test --thorough` runs every case, and the real servers.
"""

import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What Qt's wheels leave to the system, by Debian's and Ubuntu's names.
QT_PACKAGES = """
    fontconfig fonts-dejavu-core libdbus-1-3 libegl1 libgl1 libglib2.0-0 libx11-xcb1
    libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
    libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0 libwayland-client0 libwayland-cursor0
    libpulse0 libva-drm2 libva-x11-2 libxrandr2 libgssapi-krb5-2
""".split()
# The tests of sound, file dialogs and phones run these for real. Only CI is made to have them.
SERVERS = """
    pulseaudio pulseaudio-utils speech-dispatcher speech-dispatcher-espeak-ng
    dbus-bin dbus-daemon xdg-desktop-portal xdg-desktop-portal-gtk xvfb xdotool
    orca at-spi2-core python3-pyatspi procps
    chromium chromium-driver webkit2gtk-driver zbar-tools iproute2
""".split()
EVERY_CORE = ["--numprocesses=logical", "--maxprocesses=8", "--dist=worksteal"]
NO_TESTS = 5  # Pytest's status when the arguments choose none.


def missing_packages(wanted: list[str]) -> list[str]:
    if not importlib.util.find_spec("ensurepip"):
        wanted.append(f"python3.{sys.version_info.minor}-venv")
    query = ["dpkg-query", "-W", "-f", "${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(query, capture_output=True, text=True, check=True).stdout.splitlines()
    # A renamed package, such as libglib2.0-0t64, provides its old name.
    have = {w.strip(",") for line in lines if line.startswith("installed") for w in line.split()}
    return [package for package in wanted if package not in have]


def bring_system_packages(*more: str) -> None:
    if not (shutil.which("apt-get") and (missing := missing_packages([*QT_PACKAGES, *more]))):
        return
    line = f"apt-get update && apt-get install -y --no-install-recommends {shlex.join(missing)}"
    print(f"Installing system packages: {' '.join(missing)}", flush=True)
    sudo = [] if os.geteuid() == 0 else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
    command = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", line]
    if not shutil.which(command[0]) or subprocess.call(command):
        sys.exit(f"They could not be installed. Run this, then try again:\n  sudo sh -c '{line}'")


def bring_python_packages(extras: str) -> None:
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up Family Table in .venv. This takes a minute, once.", flush=True)
    for command in (
        [sys.executable, "-m", "venv", str(VENV)],
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}{extras}"],
    ):
        if subprocess.call(command):
            sys.exit(f"Setting up stopped, because this failed:\n  {shlex.join(command)}")
    stamp.write_text(wanted)


def test(arguments: list[str]) -> int:
    def pytest(*options: str) -> int:
        return subprocess.call([str(PYTHON), "-m", "pytest", *options], cwd=ROOT)

    statuses = {pytest(*EVERY_CORE, "-m", "not realtime", *arguments)}
    if "--thorough" in arguments:  # These listen to real servers, and need a quiet machine.
        statuses.add(pytest(*arguments, "--numprocesses=0", "-m", "realtime"))
    return max(statuses - {NO_TESTS}, key=abs, default=NO_TESTS)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Family Table needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        bring_system_packages(*(SERVERS if os.environ.get("CI") else []))
        bring_python_packages("[dev]")
        return test(arguments[1:])
    bring_system_packages()
    bring_python_packages("")
    return subprocess.call([str(PYTHON), "-m", "familytable", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
