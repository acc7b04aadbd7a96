"""Keeping the laptop awake, as a Linux desktop hears it on a message bus of the test's own."""

import subprocess

import pytest
import wakepy

from familytable.phones.awake import Awake
from tests.phones.house import PATIENCE
from tests.servers import need
from tools.soak.waiting import wait_until

jeepney = pytest.importorskip("jeepney")  # It comes with wakepy, on Linux.
blocking = pytest.importorskip("jeepney.io.blocking")

# With no services, so that asking for another desktop's starts nothing.
BUS = """<busconfig><listen>unix:dir={folder}</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""


def next_call(desktop):
    while True:
        message = desktop.receive(timeout=PATIENCE)
        if message.header.message_type == jeepney.MessageType.method_call:
            return message.header.fields[jeepney.HeaderFields.member], message


def test_the_screen_saver_is_held_off_and_then_let_go(tmp_path_factory, monkeypatch):
    need("dbus-daemon")
    folder = tmp_path_factory.mktemp("bus")
    (settings := folder / "bus.conf").write_text(BUS.format(folder=folder))
    command = ["dbus-daemon", f"--config-file={settings}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
            monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
            with blocking.open_dbus_connection() as desktop:
                desktop.send_and_get_reply(
                    jeepney.message_bus.RequestName("org.freedesktop.ScreenSaver")
                )
                (awake := Awake()).stir()
                name, call = next_call(desktop)
                assert name == "Inhibit"
                desktop.send(jeepney.new_method_return(call, "u", (42,)))
                awake.let_go()
                name, call = next_call(desktop)
                assert (name, call.body) == ("UnInhibit", (42,))
                desktop.send(jeepney.new_method_return(call))
                assert wait_until(lambda: not wakepy.modecount())
        finally:
            bus.terminate()
