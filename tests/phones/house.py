"""A table with no window behind the real server, and phones that speak to it byte by byte."""

import json
import re
import select
import socket
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple
from uuid import uuid4

from familytable.phones.keys import Keys
from familytable.phones.party import Party
from familytable.phones.server import Server
from familytable.ui import assets
from tests.tables import NAMES, variant_night

PATIENCE = 60  # Seconds.


class Reply(NamedTuple):
    raw: bytes

    @property
    def status(self):
        return int(self.raw.split()[1])

    @property
    def body(self):
        return self.raw.partition(b"\r\n\r\n")[2]

    @property
    def json(self):
        return json.loads(self.body)

    def header(self, name):
        found = re.search(
            rf"(?im)^{name}: (.*)\r$", self.raw.partition(b"\r\n\r\n")[0].decode() + "\r"
        )
        return found and found[1]


class Wire:
    """The way to a server. `attend` lets its table do what has been asked of it."""

    def __init__(self, port, code, attend):
        self.port, self.code, self.attend, self._lines = port, code, attend, set()
        self.host = f"127.0.0.1:{port}"
        self.url = f"http://{self.host}/#{code}"

    def close(self):
        for line in self._lines:
            line.close()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)
            self.attend()
        return found

    def call(self, raw=b"", source="127.0.0.1"):
        line = socket.create_connection(("127.0.0.1", self.port), PATIENCE, (source, 0))
        self._lines.add(line)
        with suppress(ConnectionError):  # It may be refused before it has all been sent.
            line.sendall(raw)
        return line

    def hang_up(self, line):
        self._lines.remove(line)
        line.close()

    def reply(self, line):
        """All that comes before the server hangs up."""
        raw, deadline = b"", time.monotonic() + PATIENCE
        with suppress(ConnectionError):
            while True:
                assert time.monotonic() < deadline, "the server never hung up"
                self.attend()
                if select.select([line], [], [], 0.001)[0]:
                    if not (more := line.recv(1 << 16)):
                        break
                    raw += more
        self.hang_up(line)
        return Reply(raw)

    def wait_a_moment(self, line):
        """For an answer, which may never come."""
        for _ in range(50):
            self.attend()
            if select.select([line], [], [], 0.001)[0]:
                return

    def exchange(self, raw):
        return self.reply(self.call(raw))

    def taps(self, seat, name=None):
        """A new phone taps this name."""
        (phone := Phone(self)).take(seat, name)
        return phone


class House(Wire):
    """The test's thread is the table's: it takes what the server posts only while it waits."""

    def __init__(self, table, keys=None):
        self.table, self._posted = table, SimpleQueue()
        self.party = Party(keys or Keys(), lambda: "cards/jumbo")
        self.party.sit_at(table.controller)
        self._server = Server(self.party, assets.FOLDER, self._posted.put)
        super().__init__(self._server.port, self.party.keys.code, self._attend)

    def move_to(self, table):
        self.table = table
        self.party.sit_at(table.controller)

    def agree(self, seat):
        """As somebody at the laptop would, if it asks."""
        if asker := self.party.askers.get(seat):
            self.party.decide(seat, asker, True)

    def seated(self, seat, name=None):
        phone = self.taps(seat, name)
        self.agree(seat)
        return phone

    def stop(self, patience=0):
        if self._server:
            self._server.say_last(self.party.last_pages("quit"), patience)
            self._server.stop(patience)
            self.party.wait("elsewhere")
            self._server = None

    def close(self):
        self.stop()
        super().close()

    def _attend(self):
        with suppress(Empty):
            while True:
                self._posted.get_nowait()()


class Phone:
    """One that has scanned the code."""

    def __init__(self, house):
        self.house, self.code, self.secret = house, house.code, ""

    def request(self, path, body=None, method=None, **more):
        if not isinstance(body, bytes | None):
            body = json.dumps(body).encode()
        headers = {"Host": self.house.host, "Connection": "close"}
        headers |= {"X-Code": self.code, "X-Secret": self.secret}
        if body is not None:
            headers["Content-Length"] = len(body)
        headers |= {name.replace("_", "-"): value for name, value in more.items()}
        lines = [f"{method or ('GET' if body is None else 'POST')} {path} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items() if value is not None]
        return "\r\n".join([*lines, "", ""]).encode() + (body or b"")

    def fetch(self, *arguments, **more):
        return self.house.exchange(self.request(*arguments, **more))

    @property
    def page(self):
        return self.fetch("/view").json

    @property
    def view(self):
        return self.page["view"]

    def ask(self, **request):
        return self.fetch("/ask", request).json

    def take(self, seat, name=None, ticket=None):
        name = name or NAMES[seat]
        answer = self.ask(type="Take", seat=seat, name=name, ticket=ticket or uuid4().hex)
        self.secret = answer.get("secret", self.secret)
        return answer["done"]

    def send(self, step, command):
        return self.ask(type="Send", step=step, command=command)["done"]


def pad_taps(view):
    pad = view["pad"] or {"rows": (), "cells": ()}
    keys = [key for row in pad["rows"] for key in row["keys"]]
    return [each["command"] for each in (*keys, *pad["cells"])]


def any_send(view, chance):
    """One of the moves that this view offers, if it offers any."""
    commands = [each["command"] for each in (*view["offers"], *view["tiles"], *view["taps"])]
    commands += pad_taps(view) if chance.random() < 0.5 else []
    if (asked := view["amount"]) and asked["open"] and chance.random() < 0.6:
        move = {"verb": asked["verb"], "amount": asked["least"]}
        commands.append({"type": "Play", "seat": asked["seat"], "move": move})
    return commands and {"type": "Send", "step": view["step"], "command": chance.choice(commands)}


def on_board(variant):
    """What opens a night of this variant."""
    if not variant:
        return {}
    opening = variant_night(variant).opening
    return {"board": opening.board, "rules": opening.rules}
