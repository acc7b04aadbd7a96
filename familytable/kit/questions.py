"""Questions for the score pad, which a script puts one after another, and the keys for each."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from familytable.engine.events import Seat
from familytable.engine.refusal import Refusal
from familytable.kit.pad import (
    Ask,
    Cell,
    Pad,
    PadButton,
    PadCommand,
    PadKey,
    PadRow,
    PadTurn,
    Question,
    TellNumber,
    Type,
)
from familytable.kit.phrases import Phrase, Speaker, capitalized

Side = tuple[Seat, ...]  # One player, or partners.
NOBODY = -1
MINUS, ERASE = "-", "\b"
_MOST_KEYS, _MOST_DIGITS = 28, 7  # With more numbers than keys, the keys are digits.
_TAP_ONE, _TAP_A_NUMBER = "Tap one, or type its key.", "Tap a number, or type it and press Enter."
_AGAIN, _AGAIN_OR_ANOTHER = "Give it again.", "Give this number again, or tap another name."


class Query(NamedTuple):
    key: str
    words: Phrase  # Of its `side`.
    names: Sequence[Seat] = ()  # The answer is one of these seats,
    choices: Mapping[int, str] = {}  # or of these,
    numbers: range = range(0)  # or of these.
    side: Side = ()  # In whose column the number goes.
    usual: int | None = None  # It is the next step, until a number is typed.
    whole: int = 0  # What the numbers that are asked for together should come to.
    button: str = "Write {}"


T = TypeVar("T")
# Those that are yielded together can be answered in any order.
Questions = Generator[Sequence[Query], list[int], T]


def ask(query: Query) -> Questions[int]:
    [answer] = yield [query]
    return answer


def who(words: str, among: Sequence[Seat], nobody: str = "") -> Questions[Seat]:
    return ask(Query(words, Phrase(words), among, {NOBODY: nobody} if nobody else {}))


def which(words: str, choices: Mapping[int, str]) -> Questions[int]:
    return ask(Query(words, Phrase(words), choices=choices))


def how_many(words: str, numbers: range, side: Side = ()) -> Questions[int]:
    return ask(Query(words, Phrase(words), numbers=numbers, side=side))


def each(
    words: Phrase, sides: Sequence[Side], numbers: range, whole: int = 0
) -> Questions[dict[Seat, int]]:
    usual = None if whole else 0
    answers = yield [
        Query(f"@{side[0]}", words, numbers=numbers, side=side, usual=usual, whole=whole)
        for side in sides
    ]
    return {seat: answer for side, answer in zip(sides, answers, strict=True) for seat in side}


class Interview(Generic[T]):
    """A script, run as far as a draft's answers take it. A refusal keeps every answer."""

    def __init__(self, script: Callable[[], Questions[T]], draft: Question | None) -> None:
        self._script, self.draft = script, draft or Question()
        self._answers = dict(self.draft.answers)
        self._written: list[Query] = []
        self.result: T | None = None
        self.problem = ""
        try:
            self._run(script())
        except StopIteration as end:
            self.result = end.value
        except Refusal as refusal:
            self.problem = capitalized(f"{refusal}.")

    def _run(self, script: Questions[T]) -> None:
        answers, batch = self._answers, next(script)
        while True:
            self._batch, asked = batch, {query.key: query for query in batch}
            self._written += [query for query in batch if query.side]
            if self.draft.about in asked:
                self.query = asked[self.draft.about]
                return
            for self.query in (asked[key] for key in answers if key in asked):
                _check(self.query, answers[self.query.key])
            if waiting := [query for query in batch if query.key not in answers]:
                self.query = waiting[0]
                return
            batch = script.send([answers[query.key] for query in batch])

    def after(self, command: PadCommand) -> "Interview[T]":
        draft = self.draft
        match command:
            case Type(key):
                draft = replace(draft, typed=_typed(draft.typed, key))
            case TellNumber(number):
                others = (each for each in draft.answers if each[0] != self.query.key)
                draft = Question(answers=(*others, (self.query.key, number)))
            case Ask(Question(about=about)) if about or draft.about or draft.typed:
                draft = Question(about, answers=draft.answers)
            case _:
                draft = Question(answers=draft.answers[:-1])
        return Interview(self._script, draft)

    def turn(self, speaker: Speaker, names: Sequence[str]) -> PadTurn:
        query, typed = self.query, self.draft.typed
        keys, across = _numbers(query.numbers) if query.numbers else _choices(query, names)
        typing = [(key.key, key.command) for key in keys if key.key]
        if query.numbers:
            letters = f"0123456789{ERASE}{MINUS * (query.numbers[0] < 0)}"
            typing = [(letter, Type(letter)) for letter in letters]
        pad = Pad(
            (PadRow(speaker.say(query.words, *query.side)), PadRow("", keys)),
            about=query.key,
            keys=tuple(typing),
            across=across,
            typed=_shown(typed),
            cells=tuple(map(self._cell, self._written)),
            problem=self.problem,
        )
        number = int(typed) if typed.strip(MINUS) else self._usual()
        if number is None:
            button = PadButton("Tap a number" if query.numbers else "Tap one", None)
        else:
            button = PadButton(query.button.format(_shown(str(number))), TellNumber(number))
        return PadTurn(pad, self._coming(), [button], query.side[0] if query.side else None)

    def _coming(self) -> str:
        if self.problem:
            return _AGAIN if len(self._batch) == 1 else _AGAIN_OR_ANOTHER
        return _TAP_A_NUMBER if self.query.numbers else _TAP_ONE

    def _usual(self) -> int | None:
        """What is left of the whole, if it can go to nobody else."""
        query = self.query
        others = [self._answers.get(each.key) for each in self._batch if each != query]
        rest = query.whole - sum(filter(None, others))
        sure = query.whole and rest >= 0 and (not rest or None not in others)
        return rest if sure else query.usual

    def _cell(self, query: Query) -> Cell:
        asked, answer = query == self.query, self._answers.get(query.key)
        words = (asked and self.draft.typed) or ("" if answer is None else str(answer))
        return Cell(query.side, _shown(words), Ask(Question(query.key)), asked)


def _check(query: Query, answer: int) -> None:
    if query.numbers and answer not in query.numbers:
        least, most = query.numbers[0], query.numbers[-1]
        raise Refusal(f"it can be from {least:,} to {most:,}, not {answer:,}")


def _typed(typed: str, key: str) -> str:
    if key == ERASE:
        return typed[:-1]
    if key == MINUS:
        return typed[1:] if typed.startswith(MINUS) else MINUS + typed
    return typed + key if len(typed.strip(MINUS)) < _MOST_DIGITS else typed


def _shown(number: str) -> str:
    return number.replace(MINUS, "−")


def _numbers(numbers: range) -> tuple[tuple[PadKey, ...], int]:
    """The keys, and how many go in a row."""
    if len(numbers) <= _MOST_KEYS:
        keys = tuple(PadKey(str(number), TellNumber(number)) for number in numbers)
        return keys, 7 if len(keys) > 15 else 5 if len(keys) > 8 else 4
    digits = [PadKey(digit, Type(digit)) for digit in "1234567890"]
    minus = [PadKey("Minus", Type(MINUS))] * (numbers[0] < 0)
    return (*digits[:-1], PadKey("Erase", Type(ERASE)), digits[-1], *minus), 3


def _choices(query: Query, names: Sequence[str]) -> tuple[tuple[PadKey, ...], int]:
    """Beside the names, which take the digits, a choice goes by its first letter."""
    keys = [
        PadKey(names[seat], TellNumber(seat), seat, str(number))
        for number, seat in enumerate(query.names, start=1)
    ]
    for number, (answer, words) in enumerate(query.choices.items(), start=1):
        key = words[0].lower() if query.names else words if words.isdigit() else str(number)
        keys.append(PadKey(words, TellNumber(answer), key=key))
    return tuple(keys), 2 if len(keys) <= 8 else 3
