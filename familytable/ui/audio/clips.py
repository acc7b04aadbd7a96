"""The program that plays the clips in assets/sounds and assets/voice."""

import sys
from array import array
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from types import ModuleType

if __name__ == "__main__":  # For nothing, miniaudio would load 12 MB of one and 4 of the other.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    sys.modules["urllib.request"] = ModuleType("urllib.request")

import miniaudio

from familytable.ui.assets import asset
from familytable.ui.audio import orders
from familytable.ui.audio.mixer import RATE, Mixer
from familytable.ui.audio.orders import Order

_LINGER = 2 * RATE  # Frames of silence after which the output is let go.
_STUCK = 4  # Seconds in which an output takes nothing. One that is asleep may need 2 to wake.
# The null back end would play to nobody, and go on doing so when a device appeared.
_BACK_ENDS = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]


def main() -> None:
    mixer, waiting = Mixer(), SimpleQueue[Order]()
    orders.listen(waiting.put)
    while True:
        if order := waiting.get():
            _obey(mixer, order)
            orders.give_up_in(_STUCK)
            with suppress(miniaudio.MiniaudioError):  # No output now. The next clip tries again.
                _play_until_quiet(mixer, waiting)
            orders.never_give_up()
            mixer.hush()


def _play_until_quiet(mixer: Mixer, waiting: SimpleQueue[Order]) -> None:
    """The output is opened afresh each time, so it is whichever is the default now."""
    with miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=30,
        backends=_BACK_ENDS,
        app_name="Family Table",
    ) as output:
        taken = mixer.frames
        output.start(mixer.stream())
        while mixer.silent_frames < _LINGER:
            with suppress(Empty):
                _obey(mixer, waiting.get(timeout=0.25))
            if mixer.frames > taken:
                taken = mixer.frames
                orders.give_up_in(_STUCK)


def _obey(mixer: Mixer, order: Order) -> None:
    if order is None:
        mixer.hush()
    elif isinstance(order, str):
        mixer.play(order, _sound(order))
    else:
        for file, pause in order["clips"]:
            samples = array("h", [int(each * order["volume"]) for each in decode(f"voice/{file}")])
            samples.frombytes(bytes(2 * int(pause * RATE)))
            mixer.queue("voice", samples)


@cache
def _sound(name: str) -> "array[int]":
    return decode(f"sounds/{name}.wav")


def decode(file: str) -> "array[int]":
    data = Path(asset(file)).read_bytes()
    samples: array[int] = miniaudio.decode(data, nchannels=1, sample_rate=RATE).samples
    return samples


if __name__ == "__main__":
    main()
