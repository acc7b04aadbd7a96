"""`familytable history`"""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping

from msgspec.structs import asdict, astuple

from familytable.books import history, statements
from familytable.books.history import Total
from familytable.books.ledger import Figures, Filter, Party, Player
from familytable.commands import reports
from familytable.commands.saved_books import saved_books
from familytable.night.stakes import money, signed
from familytable.store.books.reading import read_books


def run(options: Namespace) -> None:
    chosen = Filter(period=reports.period(options))
    with saved_books() as db:
        books = read_books(db)
    totals = history.totals(shown := books.only(chosen))
    family = {player: total for player, total in totals.items() if not player.computer}
    if options.json:
        found = {
            "players": {player.name: asdict(total) for player, total in family.items()},
            "computers": {p.name: asdict(total) for p, total in totals.items() if p.computer},
        }
        print(json.dumps(found, ensure_ascii=False, indent=2))
    elif options.csv:
        rows = ([player.name, *astuple(total)] for player, total in family.items())
        sys.stdout.buffer.write(statements.spreadsheet(["player", *Total.__struct_fields__], rows))
    elif family:
        print(_table(family, shown.figures()))
    elif totals:
        print("Only computer players have played; --json lists them.")
    else:
        print("No nights on those days." if books.pages else "No nights yet.")


def _table(family: Mapping[Player, Total], figures: Mapping[Party, Figures]) -> str:
    """A kind of money that nobody has any of is left out."""
    kinds: dict[str, Callable[[Figures], str]] = {
        "For keeps": lambda each: signed(each.keeps, True),
        "Treats taken": lambda each: money(each.taken),
        "Treats given": lambda each: money(each.given),
        "Gifts": lambda each: signed(each.gifts, True),
        "Pocket": lambda each: signed(each.pocket, True),
        "Coins for fun": lambda each: signed(each.fun),
        "Games won": lambda each: f"{each.games:,}",
    }
    shown = {
        title: say
        for title, say in kinds.items()
        if any(say(figures[player]) != say(Figures()) for player in family)
    }
    rows = [[*shown, "Nights", "Hands", "Hands won", "Swaps", "Purchases", "Player"]]
    rows += [
        [
            *(say(figures[player]) for say in shown.values()),
            *(f"{count:,}" for count in (total.nights, total.hands, total.wins)),
            _traded(total.swap_gain, total.swaps),
            _traded(total.purchase_gain, total.purchases),
            player.name,
        ]
        for player, total in family.items()
    ]
    return reports.table(rows)


def _traded(gain: int, times: int) -> str:
    return f"{signed(gain)} in {times:,}" if times else ""
