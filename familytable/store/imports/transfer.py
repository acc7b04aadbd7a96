"""Moving nights from a source into the books, and noting how to take them out again."""

from collections import Counter
from collections.abc import Iterator
from uuid import uuid4

from msgspec.structs import replace

from familytable.engine.refusal import Refusal
from familytable.night.entries import now
from familytable.night.people import same_name
from familytable.progress import Progress
from familytable.store import (
    boards,
    changes,
    corrections,
    merges,
    payments,
    people,
    pictures,
    snapshots,
    undoing,
)
from familytable.store.changes import (
    BoardChange,
    Change,
    Import,
    Merge,
    NightChange,
    PaymentChange,
    PictureChange,
)
from familytable.store.database import CannotSave, Damaged, Database
from familytable.store.imports import copies
from familytable.store.imports import report as words
from familytable.store.imports.copies import Combined, Disagreement
from familytable.store.imports.report import Deed, Report, Tally
from familytable.store.imports.sources import Source
from familytable.store.imports.who import Answers, Basis, WhoIsWho
from familytable.store.snapshots import Snapshot
from familytable.words.bidi import isolate
from familytable.words.books import night_called
from familytable.words.formats import counted


class Transfer:
    """For use inside one transaction."""

    who: WhoIsWho

    def __init__(self, db: Database) -> None:
        self.db, self.report, self.tally = db, Report(), Counter[Tally]()
        self.before: dict[str, Snapshot | None] = {}  # Each night that has been changed.
        self._undid: list[str] = []
        self._payments: list[PaymentChange] = []
        self._boards: list[BoardChange] = []
        self._pictures: list[PictureChange] = []

    def meet(self, source: Source, answers: Answers) -> None:
        self._source, self.who = source, WhoIsWho(self.db, source, answers)

    def take_all(self, progress: Progress) -> None:
        for done, night_id in enumerate(self._source.night_ids):
            progress(done, len(self._source.night_ids))
            if copy := self._source.night(night_id):
                self._take_or_leave(copy)

    def _take_or_leave(self, copy: Snapshot) -> None:
        state, night = self.who.state(), night_called(copy.opening)
        try:
            with self.db.transaction():
                taken = self.take(copy)
        except (CannotSave, Damaged):
            raise
        except Refusal as refusal:  # One night is no reason to go without the others.
            self.who.go_back(state)
            self.report.say(Deed.LEFT_OUT, night=night, why=str(refusal))
            return
        if not taken:
            self.tally[Tally.NEW_DELETED if copy.deleted else Tally.NEW] += 1
            return
        self.tally[Tally.LONGER] += taken.longer
        if taken.hand_put_away:
            self.report.notes.append(words.PUT_AWAY_IN.format(night=night))
        if (was := self.before.get(copy.opening.id)) and was.deleted != taken.night.deleted:
            self.report.say(Deed.NIGHT_BACK if was.deleted else Deed.DELETES, night=night)

    def take(self, copy: Snapshot) -> Combined | None:
        """Add whatever the copy has that the books have not. None if the night is new."""
        if not (here := snapshots.get(self.db, copy.opening.id)):
            self.put(None, self._with_our_host(self._with_our_people(copy, 0)))
            return None
        taken = copies.combine(here, copy, self._source.format_1)
        if taken.longer:
            self._check_latecomers(here, copy, taken.shared)
        if corrections.is_written(here) and corrections.times(here) == corrections.times(copy):
            self._check_corrected_seats(here, copy, taken.shared)
        if replace(taken.night, undone=here.undone) != here:
            self.put(here, self._with_our_people(taken.night, taken.shared))
        elif taken.night != here:  # Only the counts of undoing, which nobody sees.
            snapshots.put(self.db, taken.night)
        night = night_called(here.opening)
        if taken.corrected_there:
            self.report.say(Deed.CORRECTS, night=night)
        if taken.corrected_here:
            self.report.notes.append(words.STAYS_CORRECTED.format(night=night))
        if taken.undone_there:
            self.report.say(Deed.UNDOES, night=night)
        if taken.undone_here:
            self.report.notes.append(words.STAYS_UNDONE.format(night=night))
        if taken.played_on:
            self.report.notes.append(words.PLAYED_ON.format(night=night))
        return taken

    def take_payments(self, books: Database) -> None:
        """One payment has one id on every laptop, and its higher count is the later."""
        ours = {payment.id: payment for payment in payments.every(self.db)}
        theirs, changed = people.everyone(books), Counter[Deed]()
        for payment in payments.every(books):
            here = ours.get(payment.id)
            if here and here.times >= payment.times:
                continue
            with books.reading("a payment"):
                two = [
                    None if key is None else theirs[key] for key in (payment.payer, payment.payee)
                ]
            payer, payee = (self.who.key_of(person) if person else None for person in two)
            payments.put(self.db, payment._replace(payer=payer, payee=payee))
            self._payments.append(
                PaymentChange(payment.id, here.times if here else None, payment.times)
            )
            if payment.stands != bool(here and here.stands):
                changed[Deed.TICKS if payment.stands else Deed.UNTICKS] += 1
        for deed, count in changed.items():
            self.report.say(deed, payments=counted(count, "payment"))

    def take_boards(self, books: Database) -> None:
        before = set(boards.saved(self.db))
        self._boards += boards.take_from(self.db, books)
        after = set(boards.saved(self.db))
        came, went = ({board.name for board in some} for some in (after - before, before - after))
        for deed, names in (
            (Deed.NEW_BOARD, came - went),
            (Deed.CHANGES_BOARD, came & went),
            (Deed.REMOVES_BOARD, went - came),
        ):
            for name in sorted(names):
                self.report.say(deed, name=isolate(name))

    def take_pictures(self) -> None:
        """For those who were here already. A guess at who somebody is changes no picture."""
        for match in self.who.matches.values():
            ours, theirs = self.who.before.get(match.key or 0), match.visitor.person
            sure = match.basis is Basis.KNOWN or (match.seated and match.basis is not Basis.UNCLEAR)
            if match.key and ours and sure and theirs.chosen > ours.chosen:
                pictures.put(self.db, match.key, theirs.picture, theirs.chosen)
                self._pictures.append(PictureChange(ours, theirs.chosen))
                self.report.say(Deed.PICTURES, name=isolate(ours.name))

    def put(self, was: Snapshot | None, night: Snapshot) -> None:
        snapshots.put(self.db, night)
        self.before.setdefault(night.opening.id, was)

    def put_among_deleted(self, night: Snapshot, ours: bool) -> None:
        """Under a new id, as another night has its own."""
        if not ours:
            night = self._with_our_people(night, 0)
        opening = replace(night.opening, id=uuid4().hex)
        self.put(None, replace(night, opening=opening, deleted=True, undone={}))

    def _check_latecomers(self, here: Snapshot, copy: Snapshot, shared: int) -> None:
        for ours, theirs in self._strangers(here, copy, shared):
            raise Disagreement(
                f"{theirs} joined this copy of {night_called(here.opening)},"
                f" and {ours} joined the one in the books"
            )

    def _check_corrected_seats(self, here: Snapshot, copy: Snapshot, shared: int) -> None:
        for ours, theirs in self._strangers(here, copy, shared):
            raise Disagreement(
                f"this copy of {night_called(here.opening)} has {theirs}"
                f" where the one in the books has {ours}"
            )

    def _strangers(self, here: Snapshot, copy: Snapshot, shared: int) -> Iterator[tuple[str, str]]:
        """Our name and theirs, for each seat in which the two copies have different people."""
        for seat in sorted(set(range(copies.proven_seats(here, copy), shared)) - here.computers):
            ours, theirs = here.people[seat], copy.people[seat]
            if self.who.match(theirs).key not in people.owners(self.db, ours.ids):
                yield isolate(ours.name), isolate(theirs.name)

    def _with_our_people(self, night: Snapshot, first: int) -> Snapshot:
        theirs = set(range(first, len(night.people))) - night.computers
        seated = [
            self.who.seat(person) if seat in theirs else person
            for seat, person in enumerate(night.people)
        ]
        names = Counter(person.name for person in seated)
        if twice := [name for name, seats in names.items() if seats > 1]:
            raise Refusal(f"two of these names both mean {isolate(twice[0])}")
        return replace(night, people=seated)

    def _with_our_host(self, night: Snapshot) -> Snapshot:
        stakes, matches = night.opening.stakes, self.who.matches
        for name in same_name(stakes.host, zip(matches, matches, strict=True))[:1]:
            if (host := self.who.name_of(matches[name])) != name:
                opening = replace(night.opening, stakes=replace(stakes, host=host))
                return replace(night, opening=opening)
        return night

    def share_undoings(self, books: Database) -> None:
        """An import or a merge that either side has undone is first undone in the other."""
        ours = {change.id for change in changes.listed(self.db, undone=True)}
        theirs = {change.id for change in changes.listed(books, undone=True)}
        with books.reading("an import or a merge"):
            for change in changes.listed(books):
                if change.id in ours:
                    undoing.undo(books, change, spare_changed=True)
                    if isinstance(change, Import):
                        note = words.IMPORT_STAYS_UNDONE.format(file=isolate(change.file))
                        self.report.notes.append(note)
        for change in changes.listed(self.db):
            if change.id in theirs:
                self._undo(change)

    def _undo(self, change: Change) -> None:
        if isinstance(change, Merge):
            gone, into = isolate(change.gone.name), isolate(change.into.name)
            self.report.say(Deed.UNDOES_MERGE, gone=gone, into=into)
        else:
            self.report.say(Deed.UNDOES_IMPORT, file=isolate(change.file))
            for night in change.nights:
                self.before.setdefault(night.id, snapshots.get(self.db, night.id))
        undoing.undo(self.db, change, spare_changed=True)
        self._undid.append(change.id)

    def copy_changes(self, books: Database) -> None:
        """As far as they now apply here, so that their undoing can follow them."""
        new = {night for night, before in self.before.items() if before is None}
        new_payments = {each.id for each in self._payments if each.before is None}
        new_boards = {each.id for each in self._boards if each.before is None}
        for change in reversed(changes.listed(books, undone=True)):
            changes.add(self.db, change, undone=True)
        for change in reversed(changes.listed(books)):
            if isinstance(change, Merge):
                if merges.holds(self.db, change) is not None:
                    changes.add(self.db, change)
                continue
            nights = [night for night in change.nights if night.id in new]
            paid = [payment for payment in change.payments if payment.id in new_payments]
            saved = [board for board in change.boards if board.id in new_boards]
            if nights or paid or saved:
                with books.reading("an import"):
                    for before in filter(None, (night.before for night in nights)):
                        before.night()
                here = replace(
                    change, nights=nights, undid=[], payments=paid, boards=saved, pictures=[]
                )
                changes.add(self.db, here)

    def finish(self) -> None:
        self.who.learn()
        people.forget_unseated(self.db)

    def write_down(self, file: str) -> None:
        """So that the family can undo it."""
        if self.before or self._undid or self._payments or self._boards or self._pictures:
            nights = [
                NightChange(night, before, undoing.fingerprint(self.db, night))
                for night, before in self.before.items()
            ]
            learned = self.who.identities, self.who.spellings
            self.report.change = Import(
                uuid4().hex,
                now(),
                file,
                nights,
                *learned,
                self._undid,
                self._payments,
                self._boards,
                self._pictures,
            )
            changes.add(self.db, self.report.change)
