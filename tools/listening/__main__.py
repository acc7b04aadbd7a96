"""Play by ear. Type keys as xdotool names them, such as `Tab Return F2`, and read what Orca says.

`tree` prints the accessibility tree, and an empty line listens for more.
"""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tools.listening.desktop import Desktop
from tools.listening.listener import Listener

with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
    listener = Listener(Desktop(stack, Path(home)))
    listener.open_the_app()
    print(*listener.hear(quiet=2), ">", sep="\n", flush=True)
    for line in sys.stdin:
        if line.strip() == "tree":
            for node in (node for node in listener.tree() if node["showing"]):
                print(f"{' ' * node['depth']}{node['role']}: {node['name']} {node['description']}")
        else:
            listener.press(*line.split())
        print(*listener.hear(quiet=2.5), ">", sep="\n", flush=True)
