"""`familytable import`"""

from argparse import Namespace

from familytable.commands.progress_bar import progress_bar
from familytable.commands.saved_books import saved_books
from familytable.engine.refusal import Refusal, quoted
from familytable.night.night import Night
from familytable.record.parsing import load
from familytable.record.reading import read_record
from familytable.store import people
from familytable.store.database import Database
from familytable.store.imports.importing import import_record
from familytable.words.bidi import left_to_right

_ADVICE = "If that is wrong, undo the import in the books, and import again with --who NAME=PERSON."
_ADVICE_FIRST = "If that is wrong, say who they are with --who NAME=PERSON."


def run(options: Namespace) -> None:
    with progress_bar("Reading") as progress:  # First, so that a refusal makes no data folder.
        reading = read_record(load(options.file), progress)
    with saved_books() as db:
        answers = dict(_answer(db, reading.night, text) for text in options.who)
        report = import_record(db, reading, options.file.name, answers, options.dry_run)
    lines = report.lines
    if report.unclear:
        lines.append(_ADVICE if report.done else _ADVICE_FIRST)
    if options.dry_run:
        lines += [f"  {gain}" for gain in report.gains]
    print(left_to_right("\n".join(lines)))


def _answer(db: Database, night: Night, text: str) -> tuple[str, str | None]:
    """A name may have an equals sign of its own."""
    for place in (place for place, letter in enumerate(text) if letter == "="):
        seat, person = night.seat_of(text[:place]), text[place + 1 :].strip()
        if seat is None:
            continue
        if person and people.find(db, person) is None:
            raise Refusal(f"--who: the books have nobody called {quoted(person)}")
        return night.names[seat], person or None
    raise Refusal(f"--who: {quoted(text)} is not a player of the record, = and a person")
