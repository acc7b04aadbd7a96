"""`familytable ledger`"""

import json
import sys
from argparse import Namespace
from collections import defaultdict

from familytable.books import statements
from familytable.books.ledger import Party
from familytable.books.statements import COLUMNS, Line
from familytable.commands import reports
from familytable.commands.saved_books import saved_books
from familytable.engine.refusal import Refusal, quoted
from familytable.night.people import spelling
from familytable.night.stakes import money, signed
from familytable.store import people
from familytable.store.books.reading import read_books
from familytable.words import tab as words
from familytable.words.bidi import isolate, left_to_right


def run(options: Namespace) -> None:
    period = reports.period(options)
    with saved_books() as db:
        lines = [line for line in statements.lines(read_books(db)) if period.has(line.moment)]
        if options.player is not None:
            if not (key := people.find(db, options.player)):
                raise Refusal(f"--player: the books have nobody called {quoted(options.player)}")
            lines = [line for line in lines if line.party and line.party.key == key]
    if options.json:
        found = [dict(zip(COLUMNS, line.cells, strict=True)) for line in lines]
        print(json.dumps({"lines": found}, ensure_ascii=False, indent=2))
    elif options.csv:
        sys.stdout.buffer.write(statements.spreadsheet(COLUMNS, (line.cells for line in lines)))
    else:
        each = defaultdict[Party, list[Line]](list)
        for line in lines:
            each[line.party].append(line)
        parties = sorted(each, key=lambda party: (not party, party and spelling(party.name)))
        told = "\n\n".join(_statement(party, each[party]) for party in parties)
        print(left_to_right(told) or "The books have no real money for that.")


def _statement(party: Party, lines: list[Line]) -> str:
    rows = [["Date", "Amount", "Pocket", "Is owed", "What"]]
    rows += [
        [
            line.moment[:10],
            money(abs(line.cents)) if line.kind == "payment" else signed(line.cents, True),
            *(signed(cents, True) for cents in (line.pocket, line.owed)),
            line.what + " (unfinished)" * (line.kind == "unfinished"),
        ]
        for line in lines
    ]
    return f"{isolate(party.name) if party else words.GAME_BOX}\n{reports.table(rows)}"
