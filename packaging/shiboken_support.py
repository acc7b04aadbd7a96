"""Spares each launch the compiling of the Python modules that Shiboken keeps zipped inside it.

Where it finds FOLDER, Shiboken imports them like any others, and so gets the frozen ones. A folder
goes into a download only with a file in it, and this file is that one. Whoever puts another
Shiboken in a download should delete the folder.
"""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

FOLDER, LOADER = "shiboken6/files.dir", "shibokensupport.signature.loader"
# They name these, and would bring all of QML along.
UNUSED = ["PySide6.QtDataVisualization", "PySide6.QtGraphs", "PySide6.QtSql"]


def unpack() -> Path:
    """Into the build's own copy of Shiboken. Returns where they are."""
    command = [sys.executable, "-c", "import shiboken6"]
    subprocess.run(command, env=os.environ | {"SBK_EMBED": "0"}, check=True)
    spec = find_spec("shiboken6")
    assert spec and spec.origin
    folder = Path(spec.origin).parents[1] / FOLDER
    # It is imported at each launch, is slow to load, and only writes type stubs.
    (folder / "shibokensupport/signature/lib/pyi_generator.py").write_text("")
    return folder
