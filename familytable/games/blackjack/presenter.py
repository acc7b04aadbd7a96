"""Blackjack, put to the room: what each hand counts, what rides on it, and how it came out."""

from collections.abc import Iterable

from msgspec.structs import replace

from familytable.engine.cards import COVERED, Card
from familytable.engine.events import Call, Cards, Event, Place
from familytable.engine.requests import Move, Request
from familytable.engine.zones import HAND, owner, zone_name
from familytable.games.blackjack import words
from familytable.games.blackjack.rules import (
    BANK,
    HIT,
    SECOND,
    STAND,
    against,
    hand_of,
    is_soft,
    total,
)
from familytable.kit.display import Ending, Middle, Tag, Tone, ZoneView
from familytable.kit.presenter import Presenter
from familytable.kit.prompts import Amount, Option, Prompt

_RESULTS = {1: Tag(words.WINS, Tone.GAIN), 0: Tag(words.TIE), -1: Tag(words.LOSES, Tone.LOSS)}


class BlackjackPresenter(Presenter):
    phrases, page = words.PHRASES, words.PAGE
    first_tip, last_tip = words.FIRST_TIP, words.LAST_TIP
    spoken = frozenset(words.CRIES)
    lingers = dict.fromkeys(words.CRIES, 1.4)

    def hear(self, event: Event) -> None:
        if isinstance(event, Cards):
            self.paid.clear()
        super().hear(event)

    def prompt(self, request: Request) -> Prompt:
        kind, cards = request.kind, self.table.cards[hand_of(request)]
        coming = self.speaker.say(words.COMING[kind], request.seat, count=_counted(cards).lower())
        prompt = Prompt(coming, wait=0.9, thinking=0.9, tip=words.TIPS.get(kind, ""))
        if kind == "bet":
            few = request.amounts if len(request.amounts) <= 5 else (1, 2, 5, 10)
            bets = [
                Option(words.BET.format(count=count), Move(kind, count), spends=True)
                for count in few
            ]
            amount = (
                None if few == request.amounts else Amount(*words.BETTING, self.deal.seats[:-1])
            )
            return prompt._replace(options=bets, amount=amount, runs=True, wait=0.2, thinking=0.5)
        if kind == "play":
            # Enter never stands on a hand that another card cannot hurt.
            harmless = total(cards) <= (17 if is_soft(cards) else 11)
            moves = sorted(request.moves, key=lambda move: not (harmless and move == HIT))
            return prompt._replace(
                options=[Option(m.verb.title(), m, spends=m not in (HIT, STAND)) for m in moves],
                about=hand_of(request),
            )
        if kind in words.BUTTONS:
            return prompt._replace(options=[Option(words.BUTTONS[kind], request.first)])
        return prompt._replace(runs=True, wait=1.1 if kind == "peek" else 0.7)

    def center(self) -> Middle:
        bank, say = self.table.cards[BANK], self.speaker.say
        banker = say(words.BANKER, self.deal.dealer) if self.deal.seats else ""
        if not bank:
            return Middle((words.BETS, banker))
        last = self.events[-1]
        if isinstance(last, Call) and last.why in words.CRIES and last.seat is not None:
            return Middle((words.CRIES[last.why], say(words.WHO, last.seat)))
        if total(bank) > 21:
            return Middle((words.BANK_BUST, banker))
        has = words.BANK_SHOWS if COVERED in bank else words.BANK_HAS
        if COVERED in bank and total(bank) == 11:
            has = words.BANK_SHOWS_AN_ACE
        return Middle((has.format(count=total(bank)), banker))

    def zone(self, view: ZoneView) -> ZoneView | None:
        cards = self.table.cards[view.place]
        if zone_name(view.place) == SECOND.name and not cards:
            return None
        if not cards and view.seat != next(reversed(self.deal.seats), None):
            view = replace(view, slots=("", ""))
        bust = view.seat is not None and total(cards) > 21
        wager = 0 if bust else self._wager(view.place)
        return replace(view, note=self._note(view.place, cards), wager=wager, resting=bust)

    def arranged(self, cards: Iterable[Card]) -> list[Card]:
        return list(cards)

    def ending(self) -> Ending:
        ahead = [seat for seat in sorted(self.deal.seats) if self.gain(seat) > 0]
        headline = self.speaker.say(words.AHEAD, *ahead) if ahead else words.ALL_EVEN
        return Ending(headline, tuple(ahead), ())

    def _note(self, place: Place, cards: list[Card]) -> Tag | None:
        if len(cards) < 2 or COVERED in cards:
            return None
        count, seat = total(cards), owner(place)
        if count > 21:
            return Tag(f"{count} · {words.BUST}", Tone.LOSS)
        split = seat is not None and self.table.cards[SECOND.of(seat)]
        if count == 21 and len(cards) == 2 and not split:
            return Tag(words.BLACKJACK, Tone.URGENT)
        settled = any(event.why in ("settle", "bank-blackjack") for event in self.events)
        if settled and seat is not None:
            result = _RESULTS[against(cards, self.table.cards[BANK])]
            return Tag(f"{count} · {result.words}", result.tone)
        return Tag(str(count) if seat is None else _counted(cards))

    def _wager(self, place: Place) -> int:
        """The last that was called for this hand."""
        first = zone_name(place) == HAND
        calls = [e for e in self.events if isinstance(e, Call) and e.seat == owner(place)]
        bets = [
            call.count
            for call in calls
            if call.why == ("bet" if first else "split")
            or (call.why, call.word) == ("double", zone_name(place))
        ]
        return bets[-1] if bets else 0


def _counted(cards: list[Card]) -> str:
    count = total(cards)
    return words.SOFT.format(count=count) if is_soft(cards) and count < 21 else str(count)


PRESENTER = BlackjackPresenter
