"""The web server's thread and socket."""

import asyncio
import logging
import socket
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from aiohttp import web
from aiohttp.http import HttpProcessingError

from familytable.engine.refusal import Refusal
from familytable.phones import limits
from familytable.phones.party import Party
from familytable.phones.protocol import Answer, Pages, Request
from familytable.phones.site import Site
from familytable.phones.static import static_files

# Fixed, so that a phone finds its way back, and below the range that Windows reserves from.
PORTS = range(24680, 24700)
_LAST_WORDS = 0.25  # Seconds that a stopping server gives to the answers on their way.
_HEAD_START = 0.005  # The most seconds that the table gives a view to leave, before it draws.

_log = logging.getLogger(__name__)
# Nonsense from the network is answered, and is no fault of ours.
_log.addFilter(
    lambda note: not (note.exc_info and isinstance(note.exc_info[1], HttpProcessingError))
)


def listen(wanted: int) -> socket.socket:
    """On every IPv4 address, so that the Wi-Fi may come and go."""
    why = None
    for port in sorted(PORTS, key=lambda port: port != wanted):
        try:
            return socket.create_server(("", port))
        except OSError as error:
            why = error.strerror.split(" (")[0] if error.strerror else error
    raise Refusal(f"phones need a port from {PORTS[0]} to {PORTS[-1]}, and none can be had ({why})")


class Server:
    """`post` has a function called on the party's thread, and does not wait for it."""

    def __init__(
        self, party: Party, assets: Path, post: Callable[[Callable[[], None]], object]
    ) -> None:
        self._party, self._post, self._stopped = party, post, False
        self._site = Site(static_files(assets), party.pages(), self._ask)
        self._socket = listen(party.keys.port)
        self.port: int = self._socket.getsockname()[1]
        # On Windows too, whose usual loop cannot be told to stop accepting.
        self._loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        party.on_pages = self._show
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def say_last(self, pages: Pages, patience: float) -> None:
        """It stops by itself once every phone has these, or after `patience` seconds."""
        if not self._stopped:
            self._stopped = True
            self._loop.call_soon_threadsafe(self._site.show_last, pages, self._stopping.set)
        self._stop_in(patience)

    def stop(self, patience: float = 0) -> None:
        self._stopped = True
        self._stop_in(patience)
        self._thread.join()

    def _stop_in(self, seconds: float) -> None:
        with suppress(RuntimeError):  # It has stopped already.
            self._loop.call_soon_threadsafe(self._loop.call_later, seconds, self._stopping.set)

    def _show(self, pages: Pages) -> None:
        """Or else the drawing would keep the interpreter from this thread, at every phone."""

        def send() -> None:
            self._site.show(pages)
            self._loop.call_soon(sent.set)  # After the held requests, which have just been woken.

        if not self._stopped:
            sent = Event()
            self._loop.call_soon_threadsafe(send)
            sent.wait(_HEAD_START)

    def _ask(self, secret: str, request: Request) -> asyncio.Future[Answer]:
        future = Future[Answer]()

        def at_the_table() -> None:
            answer = Answer(False)
            try:
                if not self._stopped:
                    answer = self._party.answer(secret, request)
            finally:
                future.set_result(answer)

        future.set_running_or_notify_cancel()
        self._post(at_the_table)
        return asyncio.wrap_future(future)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        http = web.Server(
            self._site.handle,
            handler_cancellation=True,
            keepalive_timeout=limits.PATIENCE,
            lingering_time=0,
            max_line_size=limits.HEADER,
            max_field_size=limits.HEADER,
            max_headers=limits.HEADERS,
            auto_decompress=False,
            access_log=None,
            logger=_log,
        )
        gate = limits.Gate(http)
        listener = await self._loop.create_server(lambda: gate, sock=self._socket, backlog=48)
        await self._stopping.wait()
        self._loop.remove_reader(self._socket)
        await asyncio.sleep(0.01)  # A connection that has just been accepted would be left open.
        listener.close()
        http.pre_shutdown()
        await http.shutdown(_LAST_WORDS)
        for transport in gate.open:
            transport.abort()
