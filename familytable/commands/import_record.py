"""`familytable import`"""

from argparse import Namespace
from contextlib import closing

from familytable.record.reading import read_record
from familytable.record.shape import load
from familytable.store.backup.merge import import_record
from familytable.store.database import Database


def run(options: Namespace) -> None:
    reading = read_record(load(options.file))  # First, so that a refusal makes no data folder.
    with closing(Database()) as db:
        db.check_pages()
        print("\n".join(import_record(db, reading)))
