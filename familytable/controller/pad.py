"""With a real deck: the keys on the score pad, for each question."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import pad_words as words
from familytable.controller.question import About, Question
from familytable.controller.state import TableState
from familytable.controller.turn import Turn
from familytable.controller.views import Offer, Pad, PadKey, PadRow, Phase
from familytable.engine.events import Seat
from familytable.games.tripoley.scored import Ended, Paid, Sold, Won
from familytable.night.scored_hand import ScoredHand

_USUAL_COINS = 12  # A larger price or bet is typed.
_NEVER_MIND = Offer(words.NEVER_MIND, c.Ask(Question()))


def scoring_turn(state: TableState, hand: ScoredHand) -> Turn:
    return _Asking(state, hand).turn()


class _Asking:
    def __init__(self, state: TableState, hand: ScoredHand) -> None:
        self._night, self._speaker, self._hand = state.night, state.speaker, hand
        self._score, self._question = hand.score, Question.of(hand)
        self._seats = [seat for seat in state.night.seated if seat in hand.deal.seats]

    def turn(self) -> Turn:
        question, score = self._question, self._score
        who = self._speaker.listed(map(self._speaker.name, question.seats))
        tray = self._speaker.name(question.tray)
        title = words.TITLES[question.about].format(who=who, tray=tray)
        match question.about:
            case About.ANYTHING:
                return self._anything()
            case About.BUYER:
                return self._one_of(title, self._buyers())
            case About.OUT:
                return self._one_of(title, self._endings())
            case About.WINNER:
                return self._one_of(title, self._winners())
            case About.FINE:
                fined = self._names(lambda seat: c.Report(Paid((seat,), question.tray, score.fine)))
                return self._one_of(title, fined)
            case About.SHARERS:
                return self._sharers(title)
            case About.BET:
                who_bet = PadRow(title, _numbered(self._toggles(self._seats)))
                return self._how_many(who_bet, _USUAL_COINS, words.COINS_EACH)
            case About.PRICE:
                most = min(_USUAL_COINS, score.most_for(question.seats[0]))
                return self._how_many(PadRow(title), most, words.PRICE)
            case About.CARDS_LEFT:
                return self._how_many(PadRow(title), score.most_cards, words.CARDS_LEFT)

    def _anything(self) -> Turn:
        """The sale and the end each have a row that stays put, so that they take one tap."""
        sale, keys = PadRow(words.WHEN_WON), self._side_keys()
        if buyers := self._buyers():
            sale = PadRow(words.BOUGHT, tuple(buyers))
            keys.append((words.SALE_KEY, c.Ask(Question(About.BUYER))))
        pad = Pad((sale, PadRow(words.WENT_OUT, tuple(self._endings()))), tuple(keys))
        return self._turn(pad, [Offer(words.OVER, c.Ask(Question(About.OUT))), *self._side()])

    def _one_of(self, title: str, keys: Sequence[PadKey]) -> Turn:
        pad = Pad((PadRow(title), PadRow("", _numbered(keys))))
        return self._turn(pad, self._way_out(words.TAP_A_NAME))

    def _sharers(self, title: str) -> Turn:
        tray, seats = self._question.tray, self._question.seats
        keys = _numbered(self._toggles(self._score.contenders(tray)))
        share = [Offer(words.SHARE_IT, c.Report(Won(tray, seats)))] if seats else []
        return self._turn(Pad((PadRow(title), PadRow("", keys))), [*share, _NEVER_MIND])

    def _how_many(self, first: PadRow, most: int, name: str) -> Turn:
        keys = tuple(PadKey(str(number), c.TellNumber(number)) for number in range(1, most + 1))
        coins = self._question.about != About.CARDS_LEFT
        pad = Pad((first, PadRow(name if first.keys else "", keys)), number=name, coins=coins)
        asked = None if first.keys else self._question.seats[0]
        return self._turn(pad, self._way_out(words.TAP_A_NUMBER))._replace(active=asked)

    def _turn(self, pad: Pad, offers: Sequence[Offer]) -> Turn:
        """A tray can be tapped at any time, or picked by the first letter of its name or cards."""
        trays = list(self._score.unwon)
        after = trays.index(self._question.tray) + 1 if self._question.tray in trays else 0
        letters = [
            (written[0].lower(), c.PickTray(name))
            for name in trays[after:] + trays[:after]
            for written in (name, self._score.board.trays[name].written)
        ]
        keys = [(key.key, key.command) for row in pad.rows for key in row.keys if key.key]
        pad = replace(pad, keys=(*keys, *letters, *pad.keys), tray=self._question.tray)
        return Turn(Phase.SCORING, words.COMING[self._question.about], offers, pad=pad)

    def _way_out(self, waiting: str) -> list[Offer]:
        if Question.opened(self._hand):
            return [_NEVER_MIND]
        return [Offer(waiting, c.Stir()), *self._side()]

    def _side(self) -> list[Offer]:
        score, offers = self._score, []
        if score.betting:
            offers.append(Offer(words.BETS, c.Ask(Question(About.BET, score.poker_to_come))))
        if score.fine:
            offers.append(Offer(words.FINE, c.Ask(Question(About.FINE, score.board.out or ""))))
        return offers

    def _side_keys(self) -> list[tuple[str, c.Command]]:
        return [(offer.words[0].lower(), offer.command) for offer in self._side()]

    def _buyers(self) -> list[PadKey]:
        able = [seat for seat in self._seats if self._score.allows(Sold(seat, 1))]
        return self._names(lambda seat: c.Ask(Question(About.PRICE, seats=(seat,))), able)

    def _endings(self) -> list[PadKey]:
        able = [seat for seat in self._seats if self._score.allows(Ended(seat))]
        blocked = PadKey(words.BLOCKED, c.Report(Ended()))
        return [*self._names(lambda seat: c.Report(Ended(seat)), able), blocked]

    def _winners(self) -> list[PadKey]:
        tray = self._question.tray
        contenders = self._score.contenders(tray)
        keys = self._names(lambda seat: c.Report(Won(tray, (seat,))), contenders)
        if self._score.most_winners(tray) > 1 and len(contenders) > 1:
            keys.append(PadKey(words.SHARED, c.Ask(Question(About.SHARERS, tray))))
        return keys

    def _toggles(self, seats: Iterable[Seat]) -> list[PadKey]:
        chosen = set(self._question.seats)

        def toggle(seat: Seat) -> c.Command:
            return c.Ask(replace(self._question, seats=tuple(sorted(chosen ^ {seat}))))

        return [replace(key, chosen=key.seat in chosen) for key in self._names(toggle, seats)]

    def _names(
        self, command: Callable[[Seat], c.Command], among: Iterable[Seat] | None = None
    ) -> list[PadKey]:
        able, names = set(self._seats if among is None else among), self._night.names
        return [PadKey(names[seat], command(seat), seat) for seat in self._seats if seat in able]


def _numbered(keys: Sequence[PadKey]) -> tuple[PadKey, ...]:
    """A digit for each name, and 0 for the one key that is no name."""
    return tuple(
        replace(key, key="0" if key.seat is None else str(number))
        for number, key in enumerate(keys, start=1)
    )
