"""A private PulseAudio with no speakers, and recordings of what it plays."""

import array
import os
import subprocess
import tempfile
from pathlib import Path

from tools.soak.waiting import wait_until

RATE = 44100


class SoundServer:
    """Not running until it is started. Programs reach it by `environment`."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory()  # Short, as the path of a socket must be.
        self.folder = Path(self._folder.name)
        self.environment = {
            "XDG_RUNTIME_DIR": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder),
            "PULSE_SERVER": f"unix:{self.folder}/pulse/native",
            "ALSA_CONFIG_PATH": os.devnull,  # Or the real speakers would stand in for it.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        self._processes: list[subprocess.Popen[bytes]] = []
        self._modules: dict[str, str] = {}
        self._recorders: dict[str, subprocess.Popen[bytes]] = {}

    def start(self) -> None:
        options = ("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no")
        # Without a microphone to be the default input, recorders would follow the default output.
        modules = ("-L", "module-null-source", "-L", "module-native-protocol-unix")
        self.process = self.spawn("pulseaudio", *options, *modules)
        if not wait_until(lambda: self.spawn("pactl", "info").wait() == 0):
            raise RuntimeError("PulseAudio did not start")

    def plug_in(self, output: str) -> "Recording":
        self._modules[output] = self.control(
            "load-module", "module-null-sink", f"sink_name={output}", "norewinds=1"
        )
        file = self.folder / f"{output}-{len(self._processes)}.raw"
        form = ("--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=20")
        self._recorders[output] = self.spawn("parec", "-d", f"{output}.monitor", *form, str(file))
        if not wait_until(lambda: file.exists() and file.stat().st_size):
            raise RuntimeError(f"{output} cannot be recorded")
        return Recording(file)

    def unplug(self, output: str) -> None:
        self._recorders.pop(output).kill()  # Or it would be moved to another output.
        self.control("unload-module", self._modules.pop(output))

    def control(self, *words: str) -> str:
        environment = os.environ | self.environment
        return subprocess.check_output(["pactl", *words], env=environment, text=True).strip()

    def spawn(self, *command: str) -> "subprocess.Popen[bytes]":
        """A program that ends with the server."""
        quiet, environment = subprocess.DEVNULL, os.environ | self.environment
        self._processes.append(
            subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet)
        )
        return self._processes[-1]

    def close(self) -> None:
        for process in self._processes:
            process.kill()
            process.wait()
        self._folder.cleanup()


class Recording:
    def __init__(self, file: Path) -> None:
        self._file, self._start = file, 0

    def forget(self) -> None:
        self._start = self._file.stat().st_size // 2 * 2

    def samples(self) -> "array.array[int]":
        data = self._file.read_bytes()[self._start :]
        return array.array("h", data[: len(data) // 2 * 2])

    def has_sound(self) -> bool:
        return max(self.samples(), default=0) > 1000

    def hears_more(self) -> bool:
        self.forget()
        return wait_until(self.has_sound, 30)
