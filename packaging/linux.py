"""The .deb and the portable archive, both of one frozen folder."""

import os
import shutil
import sys
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from build_env import (
    APP_ID,
    HERE,
    ROOT,
    VERSION,
    Workshop,
    bring_system_packages,
    emptied,
    from_conda_forge,
    run,
)
from contents import debian_packages

# A Python whose library is built with profile-guided optimization, and its SQLite.
CONDA_PINS = ("python=3.11.17", "libsqlite=3.54.1")
CONTROL = """\
Package: familytable
Version: {version}
Architecture: {architecture}
Maintainer: Family Table
Section: games
Priority: optional
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: libspeechd2, xdg-desktop-portal
Suggests: speech-dispatcher
Description: card games for a family round one laptop
 Grandma's Game, Tripoley, Hearts, Euchre, Go Fish and more, for coins or for
 points. The table deals, pays and keeps the books, and saves every step. It
 needs no internet, and uses the house network only when cards are held on
 phones.
"""


def build(shop: Workshop) -> list[Path]:
    packages = ["binutils", "dpkg-dev", "libspeechd2", "libwayland-egl1"]
    if os.environ.get("CI"):
        packages += ["pulseaudio", "pulseaudio-utils"]
    if sys.base_prefix == "/usr":
        packages.append(f"libpython3.{sys.version_info.minor}")
    bring_system_packages(*packages)
    os.umask(0o022)  # Whoever builds it, everybody can run it.
    if shutil.which("micromamba"):
        shop.equip(partial(_install_a_quick_python, shop), recipe=" ".join(CONDA_PINS))
    else:
        print("Freezing with this Python. With micromamba, the download would start sooner.")
        shop.equip()
    program = shop.freeze() / "familytable"
    # Python and its compiled modules are three parts debugging symbols. Qt's come without.
    compiled = ("libpython*", "*.cpython-*.so", "_miniaudio*.so")
    run("strip", *(file for pattern in compiled for file in program.rglob(pattern)))
    print("Packing.", flush=True)
    deb, archive = _deb(shop, program), _archive(shop, program)
    unpacked = emptied(shop.work / "unpacked")
    run("tar", "-xf", archive, "-C", unpacked)
    _smoke_test(shop, unpacked / "familytable/familytable", "euchre")  # It is the same program.
    run("dpkg-deb", "--extract", deb, unpacked)
    _smoke_test(shop, unpacked / "usr/bin/familytable")
    return [deb, archive]


def _install_a_quick_python(shop: Workshop) -> None:
    from_conda_forge(python := shop.tools / "python", *CONDA_PINS)
    shop.make_venv(python / "bin/python")


def _smoke_test(shop: Workshop, program: Path, *games: str) -> None:
    """Where there is PulseAudio, as there must be in CI, the hands must also be heard."""
    if not (shutil.which("pulseaudio") or os.environ.get("CI")):
        shop.smoke_test(program, games=games)
        return
    sys.path.append(str(ROOT))
    from tools.soak.sound_server import SoundServer

    with closing(SoundServer()) as server:
        server.start()
        speakers = server.plug_in("speakers")
        shop.environment = server.environment
        shop.smoke_test(program, games=games)
        if not speakers.has_sound():
            sys.exit(f"{program} played in silence.")
    print("It was heard.", flush=True)


def _archive(shop: Workshop, program: Path) -> Path:
    archive = shop.work / f"familytable-{VERSION}-linux-{os.uname().machine}.tar.xz"
    options = ("--use-compress-program=xz -3 -T0", "--owner=0", "--group=0")
    run("tar", *options, "-cf", archive, "-C", program.parent, program.name)
    return archive


def _deb(shop: Workshop, program: Path) -> Path:
    tree = shop.work / "debian/familytable"
    shutil.copytree(program, tree / "usr/lib/familytable", symlinks=True)

    def place(path: str) -> Path:
        (tree / path).parent.mkdir(parents=True, exist_ok=True)
        return tree / path

    place("usr/bin/familytable").symlink_to("../lib/familytable/familytable")
    for source, path in {
        HERE / "familytable.desktop": "applications/familytable.desktop",
        ROOT / "assets/icon.svg": "icons/hicolor/scalable/apps/familytable.svg",
        shop.icons / "64.png": "icons/hicolor/64x64/apps/familytable.png",
        shop.icons / "256.png": "icons/hicolor/256x256/apps/familytable.png",
        program / "_internal/familytable/assets/notices.txt": "doc/familytable/copyright",
    }.items():
        shutil.copyfile(source, place(f"usr/share/{path}"))
    about = (HERE / "metainfo.xml").read_text().format(id=APP_ID, version=VERSION, day=date.today())
    place(f"usr/share/metainfo/{APP_ID}.metainfo.xml").write_text(about)
    architecture = run("dpkg", "--print-architecture").strip()
    place("DEBIAN/control").write_text(
        CONTROL.format(
            version=VERSION,
            architecture=architecture,
            kibibytes=run("du", "-sk", "--apparent-size", tree).split()[0],
            depends=_depends(tree),
        )
    )
    deb = shop.work / f"familytable_{VERSION}_{architecture}.deb"
    # Every dpkg reads xz, and its quickest level is small enough.
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", tree, deb)
    return deb


def _depends(tree: Path) -> str:
    """The packages of the libraries that the program links to and does not carry."""
    program = tree / "usr/lib/familytable"
    libraries = [path for path in program.rglob("*.so*") if not path.is_symlink()]
    carried = [path.name for path in program.glob("_internal/lib*") if path in libraries]
    # Without libspeechd2 there is no voice, which is no reason to need the network to install.
    optional = ["libspeechd2", *debian_packages(n for n in carried if "python" not in n)]
    options = [*{f"-l{path.parent}" for path in libraries}, *(f"-x{name}" for name in optional)]
    tree.with_name("control").touch()  # dpkg-shlibdeps expects a source package's layout.
    binaries = [program / "familytable", *libraries]
    said = run("dpkg-shlibdeps", "-O", *options, *binaries, cwd=tree.parents[1])
    return said.strip().removeprefix("shlibs:Depends=")
