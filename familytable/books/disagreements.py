"""Two tellings of one night, put to the family."""

from familytable.books import marks
from familytable.books.copies import Copy
from familytable.books.directory import Directory
from familytable.books.report import Question, Stage
from familytable.checksums import digest
from familytable.words import books as words

BOTH, LATER = "both", "later"


def ranked(here: Copy, there: Copy) -> dict[str, Copy]:
    """By their marks. First comes the one that loses the least play, or has the least debt."""
    return {mark(copy): copy for copy in sorted((here, there), key=_rank, reverse=True)}


def question(here: Copy, there: Copy, why: str, known: Directory) -> Question:
    answers = {}
    for key, copy in ranked(here, there).items():
        names = [known[person].name if person else typed for person, typed in copy.night.sitters]
        answers[key] = words.telling(copy is here, copy.night.night(), names, copy.deleted)
    if not (here.deleted or there.deleted):
        answers[BOTH] = "Both count: they were two nights"
    answers[LATER] = "Decide later, and leave this laptop's as it is"
    asked = f"{why[0].upper()}{why[1:]}. Which stands?"
    key = f"night {here.night.opening.id}"
    return Question(key, Stage.NIGHTS, asked, answers, next(iter(answers)))


def mark(copy: Copy) -> str:
    night = copy.night
    return digest(marks.telling_marks(night)[-1], [each for each, _ in night.sitters], night.host)


def _rank(copy: Copy) -> tuple[object, ...]:
    night = copy.night.night()
    debt = night.on_the_tab * sum(abs(account.result(night.stakes)) for account in night.accounts)
    return not copy.deleted, copy.night.hands, copy.corrections, night.finished, -debt, mark(copy)
