"""Adds up the clips that are sounding: 16-bit mono."""

import threading
from array import array
from collections.abc import Generator
from itertools import zip_longest

RATE = 44100


class Mixer:
    def __init__(self) -> None:
        self.frames = 0  # How many the device has taken.
        self.silent_frames = 0  # How many of those since the last clip ended.
        self._lock = threading.Lock()  # The device takes them on a thread of its own.
        self._channels: dict[str, memoryview] = {}

    def play(self, channel: str, samples: "array[int]") -> None:
        """In place of whatever that channel was playing, so that clips never pile up."""
        with self._lock:
            self._channels[channel] = memoryview(samples)
            self.silent_frames = 0

    def queue(self, channel: str, samples: "array[int]") -> None:
        """After whatever that channel is playing, so that nothing is cut off."""
        with self._lock:
            rest = self._channels.get(channel, memoryview(b""))
            self._channels[channel] = memoryview(array("h", rest.tobytes()) + samples)
            self.silent_frames = 0

    def hush(self) -> None:
        with self._lock:
            self._channels.clear()

    def take(self, count: int) -> "array[int]":
        with self._lock:
            parts = [samples[:count] for samples in self._channels.values()]
            self._channels = {
                channel: samples[count:]
                for channel, samples in self._channels.items()
                if len(samples) > count
            }
            self.frames += count
            if not parts:
                self.silent_frames += count
                return array("h", bytes(2 * count))
        sums = map(sum, zip_longest(*parts, fillvalue=0))
        mixed = array("h", [max(-32768, min(32767, value)) for value in sums])
        mixed.frombytes(bytes(2 * (count - len(mixed))))
        return mixed

    def stream(self) -> Generator["array[int]", int, None]:
        """As miniaudio wants it: a started generator, which is sent how many frames to yield."""

        def frames() -> Generator["array[int]", int, None]:
            count = yield array("h")
            while True:
                count = yield self.take(count)

        next(started := frames())
        return started
