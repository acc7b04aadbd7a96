import os
import subprocess
import sys

import pytest

from tests.phones.browsers import CHROMIUM, WEBKIT
from tests.servers import need
from tools.soak.app import ROOT

# A network of its own, which nothing leaves, and whose processes all end with it.
APART = "unshare --map-root-user --net --pid --mount-proc --kill-child".split()


@pytest.mark.parametrize(
    ("browser", "programs", "phones"), [("chromium", CHROMIUM, 4), ("webkit", WEBKIT, 2)]
)
def test_browsers_scan_the_real_screen_and_play_every_game_through_a_kill(
    tmp_path, browser, programs, phones
):
    need(*programs, "unshare", "ip", "Xvfb", "xdotool", "zbarimg")
    if not os.environ.get("CI") and subprocess.call([*APART, "true"]):
        pytest.skip("this system does not let users make a network namespace")
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LANG": "C.UTF-8"}
    command = [*APART, sys.executable, "-m", "tests.phones.evening", browser, str(phones), tmp_path]
    subprocess.run(command, cwd=ROOT, env=environment, check=True, timeout=1500)
