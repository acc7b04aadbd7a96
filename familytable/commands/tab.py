"""`familytable tab`"""

import json
from argparse import Namespace

from familytable.books import tab
from familytable.commands.saved_books import saved_books
from familytable.store.books.reading import read_books
from familytable.words import tab as words
from familytable.words.bidi import left_to_right


def run(options: Namespace) -> None:
    with saved_books() as db:
        due = [line.named for line in tab.due(read_books(db))]
    if options.json:
        payments = [dict(zip(("from", "to", "cents"), each, strict=True)) for each in due]
        print(json.dumps({"payments": payments}, ensure_ascii=False, indent=2))
    else:
        print(left_to_right("\n".join(f"{words.to_pay(*each)}." for each in due)) or words.EMPTY)
