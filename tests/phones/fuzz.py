"""`python -m tests.phones.fuzz [REQUESTS [SEED]]`: nonsense for a server of its own, in mid-play.

Between the real moves of a night come commands of every type, offers with one part changed,
other people's moves, odd headers and spliced bytes. Only what a seat was offered may count.
"""

import json
import logging
import random
import socket
import sys
from collections import Counter
from contextlib import ExitStack, closing, suppress
from functools import partial
from logging.handlers import BufferingHandler
from unittest.mock import patch

import msgspec
from msgspec import inspect

from familytable.controller.commands import Command, DealHand, Hurry
from familytable.engine import cards
from familytable.engine.cards import shuffled
from familytable.games import CATALOG, DEALT
from familytable.phones import limits, protocol, server
from familytable.store import night_rows
from familytable.store.database import Database
from tests.controller.table import Table
from tests.phones.house import House, Phone, any_send, on_board, pad_taps
from tests.tables import NAMES, new_night

ON_THE_PAD = [f"{key} on the pad" for key, info in CATALOG.items() if info.has_real_deck]
NIGHTS = (*DEALT, "boxed", *ON_THE_PAD, "bank")
NUMBERS = (0, 1, 2, 3, 7, 14, -1, 91, 10**6, 2**63, -(2**63), 10**40)
WORDS = (
    *NAMES[:3],
    *"take ask trump alone discard hit stand double split call fold none - @0 @1 payer".split(),
    *"bid bet give keep swap pass play lead H pot".split(),
    "",
    "x" * 40,
    "{0}",
    "\0",
)
ANYTHING = (*NUMBERS, *WORDS, None, True, 1.0, 1e999, "\ud800", [], {}, [[]], [2, "H"], {"type": 1})
HEADERS = """
    Host X-Code X-Secret X-Have Content-Length Content-Type Content-Encoding Transfer-Encoding
    Connection Expect Upgrade Range Cookie Origin
""".split()
VALUES = ("", "0", "-1", "chunked", "gzip", "100-continue", "upgrade", "websocket", "é", "a\0", "[")
PATHS = "/ /view /ask /view?%ff /%00 // /\\ * /.. /photos/.jpg /art/ http://[ http://:x/ :".split()
METHODS = "GET HEAD POST PUT OPTIONS CONNECT TRACE get".split()


def any_of(kind, chance):
    """JSON of this type, so that a new command is fuzzed without being listed here."""
    again = partial(any_of, chance=chance)
    match kind:
        case inspect.UnionType():
            return again(chance.choice(kind.types))
        case inspect.StructType():
            tag = {kind.tag_field: kind.tag} if kind.tag else {}
            return tag | {field.encode_name: again(field.type) for field in kind.fields}
        case inspect.NamedTupleType():
            return [again(field.type) for field in kind.fields]
        case inspect.VarTupleType():
            return [again(kind.item_type) for _ in range(chance.randrange(3))]
        case inspect.LiteralType():
            return chance.choice(kind.values)
        case inspect.EnumType():
            return chance.choice(list(kind.cls)).value
        case inspect.NoneType():
            return None
    plain = {inspect.IntType: NUMBERS, inspect.StrType: WORDS, inspect.BoolType: (True, False)}
    return chance.choice(plain.get(type(kind), ANYTHING))


def changed(data, chance):
    """The same JSON, but for one part."""
    if not (isinstance(data, dict | list) and data) or chance.random() < 0.1:
        return chance.choice(ANYTHING)
    data = data.copy()
    key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if chance.random() < 0.1:
        del data[key]
    else:
        data[key] = changed(data[key], chance)
    return data


def spliced(raw, chance):
    raw = bytearray(raw)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(raw))
        new = chance.choice([chance.randbytes(2), b"", b"\r\n", b" ", raw[:start], b"9" * 5000])
        raw[start : start + chance.randrange(4)] = new
    return bytes(raw)


def was_offered(view, command):
    """Worked out from what the phone was sent, and not by the check that is being tested."""
    offers = [*view["offers"], *view["taps"], *view["tiles"], view["preference"], view["sitting"]]
    typed = [each for _, each in view["pad"]["keys"]] if view["pad"] else []
    if command in [*(offer["command"] for offer in offers if offer), *pad_taps(view), *typed]:
        return True
    asked, amount = view["amount"], command.get("move", {}).get("amount")
    if not (asked and asked["open"] and amount is not None):
        return False
    move = {"verb": asked["verb"], "amount": amount}
    named = command == {"type": "Play", "seat": view["you"], "move": move}
    return named and asked["least"] <= amount <= asked["most"]


class Fuzzer:
    def __init__(self, house, chance):
        self.house, self.chance, self.seen = house, chance, Counter()
        self.phones = [house.seated(seat) for seat in house.table.night.seated]
        self._answer, house.party.answer = house.party.answer, self._checked
        self._requests, self._commands = map(inspect.type_info, (protocol.Request, Command))

    def _checked(self, secret, request):
        party, table = self.house.party, self.house.table
        page = json.loads(party.pages().by_secret.get(secret, "{}"))
        before, seats = (table.view.step, night_rows.stamp(table.db)), dict(party.seats)
        answer = self._answer(secret, request)
        if isinstance(request, protocol.Send) and answer.done:
            assert was_offered(page["view"], json.loads(msgspec.json.encode(request.command)))
            self.seen["moves that counted"] += 1
        elif seats == party.seats:
            assert (table.view.step, night_rows.stamp(table.db)) == before, "the table has changed"
        lost = set(seats.values()) - set(party.seats.values())
        assert lost <= {secret}, "somebody else has lost their seat"
        gained = party.seats.items() - seats.items()
        assert not (gained and table.night.hand), "a phone has taken a hand unasked"
        return answer

    def _request(self, phone):
        chance, table = self.chance, self.house.table
        views = [json.loads(msgspec.json.encode(table.seat(seat))) for seat in table.night.seated]
        sends = [send for view in views if (send := any_send(view, chance))]
        command = any_of(self._commands, chance)
        made_up = {"type": "Send", "step": table.view.step, "command": command}
        send = chance.choice(sends or [made_up])
        own = phone in self.phones and any_send(views[self.phones.index(phone)], chance)
        match chance.randrange(10):
            case 8 | 9 if own:  # So that the game gets on.
                return phone.request("/ask", own)
            case 0:  # Often somebody else's.
                return phone.request("/ask", send)
            case 1 | 2:
                return phone.request("/ask", made_up)
            case 3:
                return phone.request("/ask", changed(send, chance))
            case 4:
                return phone.request("/ask", any_of(self._requests, chance))
            case 5:
                odd = {name: chance.choice(VALUES) for name in chance.sample(HEADERS, 2)}
                return phone.request(*chance.choice([("/ask", send), ("/view",), ("/",)]), **odd)
            case 6:
                return phone.request(chance.choice(PATHS), method=chance.choice(METHODS))
        return spliced(phone.request(*chance.choice([("/ask", send), ("/view",)])), chance)

    def send_one(self):
        house, chance, table = self.house, self.chance, self.house.table
        phone = chance.choice([*self.phones, Phone(house)])
        raw = self._request(phone)
        line = house.call(raw)
        house.wait_a_moment(line)
        with suppress(OSError):  # The server may be waiting for the rest, or for another.
            line.shutdown(socket.SHUT_WR)
        reply = house.reply(line)
        assert not reply.raw or reply.status < 500, raw
        assert not any(p.secret.encode() in reply.raw for p in self.phones if p is not phone), raw
        self.seen[reply.status if reply.raw else "no answer"] += 1
        for seat, each in enumerate(self.phones):
            if house.party.seats.get(seat) != each.secret:  # It was a request to leave.
                house.party.free(seat)
                assert each.take(seat)
                house.agree(seat)
        if table.view.beat:
            table.send(Hurry())
        elif table.clock.due and chance.random() < 0.3:
            table.clock.ring()


def _opened(night):
    key = {"boxed": "tripoley", "bank": "pad"}.get(night, night.split()[0])
    opening = {"boxed": on_board("boxed"), "bank": {"rules": {"for": "coins"}}}.get(night, {})
    return new_night(key, max(3, CATALOG[key].seats[0]), title="Nerds" * (key == "pad"), **opening)


def fuzz(night, requests, seed):
    """How the requests were answered."""
    chance, faults = random.Random(f"{night} {seed}"), BufferingHandler(10**6)
    faults.setLevel(logging.WARNING)
    with ExitStack() as stack:
        for stand_in in (
            patch.object(server, "PORTS", [0]),
            patch.multiple(limits, REQUESTS=(1e6, 10**6), ASKS=(1e6, 10**6)),
            patch.object(cards, "shuffled", lambda deck, own=None: shuffled(deck, own or chance)),
        ):
            stack.enter_context(stand_in)
        logging.root.addHandler(faults)
        stack.callback(logging.root.removeHandler, faults)
        db, opened = stack.enter_context(closing(Database())), _opened(night)
        db.run("PRAGMA synchronous = OFF")
        table = Table(
            db, opened, advice=True, real_decks=(opened.game.key,) * (night in ON_THE_PAD)
        )
        if night != "bank":
            assert table.send(DealHand())
        fuzzer = Fuzzer(stack.enter_context(closing(House(table))), chance)
        for _ in range(requests):
            fuzzer.send_one()
            assert not faults.buffer, faults.format(faults.buffer[0])
        coins = table.saved().coins_now
        assert coins == table.night.coins_now and sum(coins.values()) == 100 * len(opened.names)
    return fuzzer.seen + Counter(hands=len(table.night.finished_hands))


def main(requests=20_000, seed=1):
    for night in NIGHTS:
        seen = fuzz(night, requests // len(NIGHTS), seed)
        print(f"{night}: {dict(seen.most_common())}", flush=True)
    print(f"No fault in {requests:,} requests.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
