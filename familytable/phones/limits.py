"""How much any one device may ask. Beyond these it is refused at once."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from typing import cast

BODY, HEADER, HEADERS = 2048, 4096, 48  # Bytes, bytes and lines.
# A browser opens six. All of them together leave the app some of macOS's 256 open files.
CONNECTIONS, CONNECTIONS_EACH = 160, 64
REQUESTS = 300, 1000  # From one address: in a second, and in one burst.
ASKS = 20, 60  # The same, for what reaches the table from one phone.
WAITING = 64  # Asks that the table has not yet got to.
PATIENCE = 10.0  # Seconds in which to send a request, and again to read its answer.

_BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class RateLimit:
    """A token bucket for each sender, kept as the time at which it will be full again."""

    def __init__(self, rate: float, burst: int, now: Callable[[], float] = time.monotonic) -> None:
        self._cost, self._depth, self._now = 1 / rate, burst / rate, now
        self._full_at: dict[str, float] = {}

    def allows(self, sender: str) -> bool:
        now = self._now()
        if sender not in self._full_at:
            self._full_at = {who: at for who, at in self._full_at.items() if at > now}
        full_at = max(now, self._full_at.get(sender, now)) + self._cost
        if full_at - now > self._depth:
            return False
        self._full_at[sender] = full_at
        return True


class Gate(asyncio.Protocol):
    """Hands each new connection to the web server, unless too many are open."""

    def __init__(self, handler: Callable[[], asyncio.Protocol]) -> None:
        self._handler = handler
        self.open: dict[asyncio.Transport, str] = {}

    def connection_made(self, made: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, made)
        address = (transport.get_extra_info("peername") or [""])[0]
        self.open = {each: peer for each, peer in self.open.items() if not each.is_closing()}
        if (
            len(self.open) >= CONNECTIONS
            or Counter(self.open.values())[address] >= CONNECTIONS_EACH
        ):
            transport.write(_BUSY)
            transport.close()
            return
        self.open[transport] = address
        transport.set_protocol(handler := self._handler())
        handler.connection_made(transport)
