"""`familytable history`"""

import csv
import io
import json
import sys
from argparse import Namespace
from datetime import date

from msgspec.structs import asdict, astuple

from familytable.commands.saved_books import saved_books
from familytable.engine.refusal import Refusal
from familytable.night.stakes import signed
from familytable.store import history, periods
from familytable.store.history import Total

_FORMULA_SIGNS = tuple("=+-@")


def run(options: Namespace) -> None:
    period = _period(options)
    with saved_books() as db:
        pages = history.read(db)
    totals = history.totals(page for page in pages if period.has(page.started))
    family = {player.name: total for player, total in totals.items() if not player.computer}
    if options.json:
        found = {
            "players": {name: asdict(total) for name, total in family.items()},
            "computers": {p.name: asdict(total) for p, total in totals.items() if p.computer},
        }
        print(json.dumps(found, ensure_ascii=False, indent=2))
    elif options.csv:
        # Without the byte order mark, Excel reads accents in the system's old code page.
        sys.stdout.buffer.write(_spreadsheet(family).encode("utf-8-sig"))
    elif family:
        print(_table(family))
    elif totals:
        print("Only computer players have played; --json lists them.")
    else:
        print("No nights on those days." if pages else "No nights yet.")


def _period(options: Namespace) -> periods.Period:
    if options.when is None:
        first = date.min if options.first is None else periods.read_day(options.first)
        last = date.max if options.last is None else periods.read_day(options.last)
        return periods.between(first, last)
    if (options.first, options.last) != (None, None):
        raise Refusal("give --when, or else --from and --to, but not both")
    return periods.read_period(options.when, date.today())


def _spreadsheet(family: dict[str, Total]) -> str:
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(["player", *Total.__struct_fields__])
    for name, total in family.items():
        sheet.writerow([f"'{name}" if name.startswith(_FORMULA_SIGNS) else name, *astuple(total)])
    return text.getvalue()


def _table(family: dict[str, Total]) -> str:
    rows = [["Coins", "Money", "Nights", "Hands", "Wins", "Swaps", "Purchases"]]
    rows += [
        [
            signed(total.net_coins),
            signed(total.net_cents, cents=True),
            *(f"{count:,}" for count in (total.nights, total.hands, total.wins)),
            _traded(total.swap_gain, total.swaps),
            _traded(total.purchase_gain, total.purchases),
        ]
        for total in family.values()
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    # The name comes last, so that no script's width or direction can upset the columns.
    return "\n".join(
        "  ".join([*map(str.rjust, row, widths), name])
        for row, name in zip(rows, ["Player", *family], strict=True)
    )


def _traded(gain: int, times: int) -> str:
    return f"{signed(gain)} in {times:,}" if times else ""
