"""The keys on the score pad for each question, and what a tap on them means."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from familytable.engine.events import Seat
from familytable.games.tripoley import tray_words
from familytable.games.tripoley.real_deck import words
from familytable.games.tripoley.real_deck.about import About
from familytable.games.tripoley.real_deck.score import Score
from familytable.kit.pad import (
    Ask,
    Ended,
    Left,
    Mark,
    Pad,
    PadButton,
    PadCommand,
    PadKey,
    PadRow,
    PadTurn,
    Paid,
    PickTray,
    Question,
    Report,
    Sold,
    TellNumber,
    Won,
)
from familytable.kit.phrases import Speaker

_USUAL_COINS = 12  # A larger price or bet is typed.
_NEVER_MIND = PadButton(words.NEVER_MIND, Ask(Question()))


class ScorePad(Score):
    def meaning(self, opened: Question | None, command: PadCommand) -> Mark | Question:
        match command:
            case Ask(question):
                return question
            case Report(mark):
                pass
            case PickTray(tray):
                contenders = self.contenders(tray)
                if len(contenders) > 1:
                    return Question(About.WINNER, tray)
                mark = Won(tray, tuple(contenders))
            case TellNumber(number):
                mark = _with_number(opened or self.next_question(), number)
        self.check(mark)
        if isinstance(mark, Won):
            self.check_sharers(mark)
        return mark

    def ask(self, opened: Question | None, speaker: Speaker, seats: Sequence[Seat]) -> PadTurn:
        return _Asking(self, opened, speaker, seats).turn()

    def next_question(self) -> Question:
        if owed := self.owed:
            return Question(About.WINNER, next(iter(owed)))
        if not self.ended:
            return Question()
        if self.poker_to_come:
            return Question(About.WINNER, self.poker_to_come)
        return Question(About.CARDS_LEFT, seats=(self.uncounted[0],))

    def about(self, tray: str) -> str:
        return tray_words.about(self.board.trays[tray], self._deal.rules)

    def name(self, seat: Seat) -> str:
        return self._names[seat]


def _with_number(question: Question, number: int) -> Mark:
    if question.about == About.PRICE:
        return Sold(question.seats[0], number)
    if question.about == About.CARDS_LEFT:
        return Left(question.seats[0], number)
    return Paid(question.seats, question.tray, number)


class _Asking:
    def __init__(
        self, score: ScorePad, opened: Question | None, speaker: Speaker, seats: Sequence[Seat]
    ) -> None:
        self._score, self._speaker, self._seats = score, speaker, seats
        self._opened, self._question = opened, opened or score.next_question()

    def turn(self) -> PadTurn:
        question, score = self._question, self._score
        match About(question.about):
            case About.ANYTHING:
                return self._anything()
            case About.BUYER:
                return self._one_of(self._buyers())
            case About.OUT:
                return self._one_of(self._endings())
            case About.WINNER if score.betting and question.tray == score.poker_to_come:
                offers = [*self._way_out(words.TAP_A_NAME)[:1], *self._side()]
                turn = self._one_of(self._winners())
                return turn._replace(coming=words.BETS_FIRST, buttons=offers)
            case About.WINNER if seats := score.owed.get(question.tray):
                who = self._speaker.listed(map(self._speaker.name, seats))
                turn = self._one_of(self._winners())
                return turn._replace(coming=f"{words.HAD_THE_CARDS.format(who=who)} {turn.coming}")
            case About.WINNER:
                turn = self._one_of(self._winners())
                return turn._replace(coming=f"{score.about(question.tray)} {turn.coming}")
            case About.FINE:
                fined = self._names(lambda seat: Report(Paid((seat,), question.tray, score.fine)))
                return self._one_of([*fined, *self._blocked()])
            case About.SHARERS:
                share = PadButton(words.SHARE_IT, Report(Won(question.tray, question.seats)))
                return self._several(score.contenders(question.tray), share, question.seats)
            case About.BETTORS:
                bettors = question.seats or tuple(sorted(self._seats))
                go_on = words.HOW_MUCH if question.seats else words.EVERYBODY
                how_much = PadButton(go_on, Ask(Question(About.BET, question.tray, bettors)))
                return self._several(self._seats, how_much, bettors)
            case About.BET:
                return self._how_many(_USUAL_COINS, words.COINS_EACH)
            case About.PRICE:
                most = min(_USUAL_COINS, score.most_for(question.seats[0]))
                return self._how_many(most, words.PRICE)
            case About.CARDS_LEFT:
                return self._how_many(score.most_cards, words.CARDS_LEFT)

    def _title(self) -> PadRow:
        question, speaker = self._question, self._speaker
        crowd = question.about == About.BET and len(question.seats) > 1
        return PadRow(
            (words.EACH_PUT_UP if crowd else words.TITLES[question.about]).format(
                who=speaker.listed(map(speaker.name, question.seats)),
                number=speaker.number(len(question.seats)),
                tray=speaker.name(question.tray),
                coins=speaker.plural_coin,
            )
        )

    def _anything(self) -> PadTurn:
        """The sale and the end each have a row that stays put, so that they take one tap."""
        buyers = tuple(self._buyers())
        sale = PadRow(words.BOUGHT, buyers) if buyers else PadRow(words.WHEN_WON)
        pad = Pad((sale, PadRow(words.WENT_OUT, tuple(self._endings()))))
        return self._turn(pad, [PadButton(words.OVER, Ask(Question(About.OUT))), *self._side()])

    def _one_of(self, keys: Sequence[PadKey]) -> PadTurn:
        pad = Pad((self._title(), PadRow("", _numbered(keys))))
        return self._turn(pad, self._way_out(words.TAP_A_NAME))

    def _several(self, among: Iterable[Seat], go_on: PadButton, chosen: Sequence[Seat]) -> PadTurn:
        pad = Pad((self._title(), PadRow("", _numbered(self._toggles(among)))))
        return self._turn(pad, [go_on, _NEVER_MIND] if chosen else [_NEVER_MIND])

    def _how_many(self, most: int, name: str) -> PadTurn:
        keys = tuple(PadKey(str(number), TellNumber(number)) for number in range(1, most + 1))
        coins, seats = self._question.about != About.CARDS_LEFT, self._question.seats
        pad = Pad((self._title(), PadRow("", keys)), number=name, coins=coins)
        turn = self._turn(pad, self._way_out(words.TAP_A_NUMBER))
        return turn._replace(active=seats[0] if len(seats) == 1 else None)

    def _turn(self, pad: Pad, offers: Sequence[PadButton]) -> PadTurn:
        question = self._question
        keys = [(key.key, key.command) for row in pad.rows for key in row.keys if key.key]
        pad = replace(pad, keys=(*keys, *self._letters()), about=question.about, tray=question.tray)
        return PadTurn(pad, words.COMING[question.about], offers)

    def _letters(self) -> list[tuple[str, PadCommand]]:
        """A tray goes by the first letter of its name or cards. Again, a letter picks the next."""
        picks: dict[Question, list[tuple[str, PadCommand]]] = {}
        for name in self._score.unwon:
            letters = (name[0].lower(), self._score.board.trays[name].written[0].lower())
            picks[Question(About.WINNER, name)] = [(each, PickTray(name)) for each in letters]
        sale = [Question(About.BUYER)] if self._buyers() else []
        for other in (*sale, *self._side_questions()):
            picks[other] = [(words.LETTERS[other.about], Ask(other))]
        order, now = list(picks), replace(self._question, seats=())
        after = order.index(now) + 1 if now in picks else 0
        return [key for each in order[after:] + order[:after] for key in picks[each]]

    def _way_out(self, waiting: str) -> list[PadButton]:
        if self._opened:
            return [_NEVER_MIND]
        return [PadButton(waiting, None), *self._side()]

    def _side(self) -> list[PadButton]:
        return [PadButton(words.BUTTONS[each.about], Ask(each)) for each in self._side_questions()]

    def _side_questions(self) -> Iterator[Question]:
        score = self._score
        if score.betting:
            yield Question(About.BETTORS, score.poker_to_come)
        if score.fine and score.board.out:
            yield Question(About.FINE, score.board.out)

    def _buyers(self) -> list[PadKey]:
        able = [seat for seat in self._seats if self._score.allows(Sold(seat, 1))]
        return self._names(lambda seat: Ask(Question(About.PRICE, seats=(seat,))), able)

    def _endings(self) -> list[PadKey]:
        able = [seat for seat in self._seats if self._score.allows(Ended(seat))]
        return [*self._names(lambda seat: Report(Ended(seat)), able), *self._blocked()]

    def _blocked(self) -> list[PadKey]:
        possible = self._score.can_be_stuck and not self._score.ended
        return [PadKey(words.BLOCKED, Report(Ended()))] if possible else []

    def _winners(self) -> list[PadKey]:
        tray = self._question.tray
        contenders = self._score.contenders(tray)
        keys = self._names(lambda seat: Report(Won(tray, (seat,))), contenders)
        if self._score.most_winners(tray) > 1 and len(contenders) > 1:
            keys.append(PadKey(words.SHARED, Ask(Question(About.SHARERS, tray))))
        return keys

    def _toggles(self, seats: Iterable[Seat]) -> list[PadKey]:
        chosen = set(self._question.seats)

        def toggle(seat: Seat) -> PadCommand:
            return Ask(replace(self._question, seats=tuple(sorted(chosen ^ {seat}))))

        return [replace(key, chosen=key.seat in chosen) for key in self._names(toggle, seats)]

    def _names(
        self, command: Callable[[Seat], PadCommand], among: Iterable[Seat] | None = None
    ) -> list[PadKey]:
        able, name = set(self._seats if among is None else among), self._score.name
        return [PadKey(name(seat), command(seat), seat) for seat in self._seats if seat in able]


def _numbered(keys: Sequence[PadKey]) -> tuple[PadKey, ...]:
    """A digit for each name, and 0 for the one key that is no name."""
    return tuple(
        replace(key, key="0" if key.seat is None else str(number))
        for number, key in enumerate(keys, start=1)
    )
