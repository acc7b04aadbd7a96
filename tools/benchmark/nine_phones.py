"""Nine phones at a launched table, and the bare request that they are measured against."""

import asyncio
import json
import random
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

import psutil

from familytable.phones.static import static_files
from familytable.ui import assets
from tools.benchmark import usage

HOST, TAPS = "127.0.0.1", 300
WAIT = 30  # Seconds, in which each held request runs out and is made again twice.
QUIET = 0.05  # Seconds between a question and its tap.
_BARE_SERVER = f"""
import socket
from aiohttp import web
async def nothing(request):
    return web.Response()
(app := web.Application()).router.add_get("/", nothing)
listener = socket.create_server(({HOST!r}, 0))
print(listener.getsockname()[1], flush=True)
web.run_app(app, sock=listener, print=None, access_log=None)
"""


class Readings(NamedTuple):
    memory: int
    waiting: float  # Processor time in `WAIT`.
    tap: float  # The 95th percentile.
    bare: float  # The median of a request and a commit.


class Line(NamedTuple):
    """A connection that is kept open, as a browser's is. It does as little as it can."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    port: int

    async def fetch(self, path: str, headers: dict[str, str], body: Any = None) -> bytes:
        data = b"" if body is None else json.dumps(body).encode()
        lines = [f"{'POST' if data else 'GET'} {path} HTTP/1.1", f"Host: {HOST}:{self.port}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        self.writer.write(
            "\r\n".join([*lines, f"Content-Length: {len(data)}\r\n\r\n"]).encode() + data
        )
        status, *fields = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().splitlines()
        assert status.endswith("200 OK"), status
        answer = dict(field.split(": ", 1) for field in fields)
        if "X-Have" in headers:
            headers["X-Have"] = answer["X-Have"]
        return await self.reader.readexactly(int(answer["Content-Length"]))


@asynccontextmanager
async def line_to(port: int) -> AsyncIterator[Line]:
    reader, writer = await asyncio.open_connection(HOST, port)
    with closing(writer):
        yield Line(reader, writer, port)


class Phone:
    def __init__(self, port: int, code: str) -> None:
        self.port, self.headers = port, {"X-Code": code}
        self.page, self.arrivals = b"{}", list[tuple[float, bytes]]()

    async def join(self, seat: int) -> None:
        async with line_to(self.port) as line:
            for path in static_files(assets.FOLDER):
                if not path.startswith("/art/") or path.startswith("/art/cards/jumbo/"):
                    await line.fetch(path, {})
            name = json.loads(await line.fetch("/view", self.headers))["places"][seat]["name"]
            take = {"type": "Take", "seat": seat, "name": name, "ticket": uuid4().hex}
            answer = json.loads(await line.fetch("/ask", self.headers, take))
        self.headers["X-Secret"] = answer["secret"]

    async def follow(self) -> None:
        headers = self.headers | {"X-Have": ""}
        async with line_to(self.port) as line:
            while True:
                self.page = await line.fetch("/view", headers)
                self.arrivals.append((time.perf_counter(), self.page))

    def moves(self) -> list[dict[str, Any]]:
        view = json.loads(self.page).get("view")
        if not view or view["phase"] not in ("asking", "between_hands"):
            return []
        offered = view["taps"] or view["offers"]
        return [{"type": "Send", "step": view["step"], "command": o["command"]} for o in offered]

    def first_after(self, step: int) -> float | None:
        newer = (at for at, page in self.arrivals if json.loads(page)["view"]["step"] > step)
        return next(newer, None)


async def tap(phones: list[Phone], line: Line, chance: random.Random) -> float:
    """From sending the next move until the last phone has all of a view that follows from it."""
    while not (asked := [phone for phone in phones if phone.moves()]):
        await asyncio.sleep(QUIET)
    await asyncio.sleep(QUIET)
    move = chance.choice(asked[0].moves())
    for phone in phones:
        phone.arrivals.clear()
    start = time.perf_counter()
    answer = await line.fetch("/ask", asked[0].headers, move)
    assert json.loads(answer)["done"], move
    while True:
        await asyncio.sleep(QUIET)  # Reading the views any sooner would hold up the others.
        arrived = [at for phone in phones if (at := phone.first_after(move["step"]))]
        if len(arrived) == len(phones):
            return max(arrived) - start


async def play(app: psutil.Process, port: int, code: str, folder: Path) -> Readings:
    phones, chance = [Phone(port, code) for _ in range(9)], random.Random(1)
    for seat, phone in enumerate(phones):
        await phone.join(seat)
    async with AsyncExitStack() as stack:
        command = [sys.executable, "-c", _BARE_SERVER]
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(server.kill)
        assert server.stdout
        bare = await stack.enter_async_context(line_to(int(server.stdout.readline())))
        db = stack.enter_context(closing(sqlite3.connect(folder / "bare")))
        db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
        db.execute("CREATE TABLE steps (step)")
        group = await stack.enter_async_context(asyncio.TaskGroup())
        for phone in phones:
            stack.callback(group.create_task(phone.follow()).cancel)
        line = await stack.enter_async_context(line_to(port))
        taps, yardsticks = [], []
        for _ in range(TAPS):
            taps.append(await tap(phones, line, chance))
            start = time.perf_counter()
            await bare.fetch("/", {})
            with db:
                db.execute("INSERT INTO steps VALUES (1)")
            yardsticks.append(time.perf_counter() - start)
        await asyncio.sleep(usage.LAST_SOUND)
        memory = usage.memory(app)
        waiting = await asyncio.to_thread(usage.processor_time, app, WAIT)
    high = statistics.quantiles(taps, n=20)[-1]
    return Readings(memory, waiting, high, statistics.median(yardsticks))
