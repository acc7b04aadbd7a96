"""Puts saved events to the room, one beat after another."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from familytable.controller import words
from familytable.controller.pacing.pushing import SCOOPS, Pushing, is_a_win, seat_of
from familytable.controller.views import Beat
from familytable.engine.cards import Card
from familytable.engine.events import DECK, Cards, Coins, Event, Seat
from familytable.kit.presenter import Presenter
from familytable.settings import Speed
from familytable.words.speaker import beats

SLOWNESS: dict[Speed, float] = {"leisurely": 1.6, "steady": 1.0, "brisk": 0.5}
_SHUFFLE = 0.9  # Seconds, at the steady speed, as are all those below.
_CHEER = 2.2
_numbers = count(1)


class Playback:
    """It is given only what the room may see."""

    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self.tappers: Collection[Seat] = ()  # Those who make their own payments.
        self.children: Collection[Seat] = ()  # Those who also scoop up their wins.
        self.pushing = Pushing()
        self.suspense = False  # A card that nobody can play is asked for like any other.
        self.claims = False  # One that would win coins is, until somebody gives up on it.
        self.calling: Card | None = None
        self.notices: Sequence[str] = ()  # Said until there is an event to tell of.
        self._said: list[Event] = []
        self._asides: list[list[Event]] = []  # Said with what comes next.
        self.beat: Beat | None = None
        self.untapped: list[Coins] = []
        self._waiting: deque[list[Event]] = deque()

    @property
    def caught_up(self) -> bool:
        return not (self.beat or self.untapped or self.calling)

    @property
    def to_push(self) -> Coins | None:
        """The payment of the child whose turn it is."""
        return self.pushing.now(self.untapped, self.children)

    @property
    def said(self) -> Sequence[str]:
        return self._sentences(self._said) or self.notices

    @property
    def aside(self) -> list[str]:
        return [sentence for beat in self._asides for sentence in self._sentences(beat)]

    def jump(self, events: Iterable[Event]) -> None:
        """Go straight to the table after these events."""
        for beat in beats(events):
            self._hear(beat)

    def shuffle(self, events: Iterable[Event], notices: Sequence[str]) -> None:
        self.notices = (words.SHUFFLED, *notices)
        seconds = _SHUFFLE + 1.5 * len(notices)
        lines = self.presenter.opening_lines
        self.beat = Beat(next(_numbers), seconds, words=" ".join(self.said), lines=lines)
        self.play(events)

    def play(self, events: Iterable[Event]) -> None:
        self._waiting.extend(beats(events))
        if not self.beat:
            self.advance()

    def give_back(self, coins: Sequence[Coins]) -> None:
        """These fly to where the table already has them."""
        if coins:
            self.beat = Beat(next(_numbers), _travel(coins), tuple(coins))

    def advance(self) -> None:
        """The present beat has had its time."""
        self.beat, self.calling = None, None if self.calling else self._missing_next()
        if self.pushing.early and (paid := self.to_push):
            self.pushing.early -= 1
            self._push(paid)
        elif not (self.untapped or self.calling) and (beat := self._take()):
            self._perform(beat)

    def hurry(self) -> None:
        """Catch up at once, as far as the next thing that waits for a tap."""
        self.beat = self.calling = None
        self.pushing.early = 0
        while not self.untapped and self._waiting:
            if self.is_claimed(card := self._missing_next()):
                self.calling = card
                return
            if beat := self._take():
                self._hear(beat)

    def is_claimed(self, card: Card | None) -> bool:
        return bool(self.claims and card and self.presenter.pays(card))

    def pay(self, seat: Seat | None) -> None:
        """Show the payment that waits for this seat, or every one that waits."""
        pushing = self.pushing
        mine = [paid for paid in self.untapped if seat in (None, seat_of(paid))]
        if seat is None or seat not in self.children:
            self.untapped = [paid for paid in self.untapped if paid not in mine]
            self._perform(list(map(pushing.rest_of, mine)), told=mine)
        elif pushing.looks_for(mine[0]) and is_a_win(mine[0]):
            pushing.found.add(seat)
        elif self.beat and pushing.pushed[seat]:
            pushing.early += 1
        else:
            self._push(mine[0])

    def _push(self, paid: Coins) -> None:
        coins = self.pushing.push(paid)
        if done := not self.pushing.rest_of(paid).count:
            self.untapped.remove(paid)
            self.pushing.early = 0
        said = self._hear([coins], told=[paid] if done else [])
        cheers = (seat_of(paid),) if done and is_a_win(paid) and paid.count > SCOOPS else ()
        seconds, lines = _CHEER if cheers else _travel([coins]), self.pushing.lines(paid)
        self.beat = Beat(
            next(_numbers), seconds, (coins,), said, cheers=cheers, lines=lines, pushed=True
        )

    def _missing_next(self) -> Card | None:
        card = self.presenter.missing(self._waiting[0][0]) if self._waiting else None
        return card if self.suspense or self.is_claimed(card) else None

    def _take(self) -> list[Event]:
        """The next beat, less what people are to do themselves."""
        beat = self._waiting.popleft() if self._waiting else []
        theirs = [paid for paid in beat if isinstance(paid, Coins) and self._waits(paid)]
        # A poker hand wins as a whole, so it has no card to be found.
        self.untapped = [
            paid if paid.why in self.presenter.tapped else replace(paid, cards=())
            for paid in theirs
        ]
        self.pushing = Pushing()
        return [event for event in beat if event not in theirs]

    def _waits(self, paid: Coins) -> bool:
        if paid.why in self.presenter.pushed and seat_of(paid) in self.children:
            return paid.count > 0
        return paid.why in self.presenter.tapped and seat_of(paid) in self.tappers

    def _perform(self, beat: list[Event], told: Sequence[Event] | None = None) -> None:
        said = self._hear(beat, told)
        cheers = tuple(seat for e in beat if (seat := self.presenter.cheer(e)) is not None)
        # A sentence needs time to be read only if another is to follow it.
        followed = self._waiting and not self._missing_next()
        reading = min(1.5, 0.3 + 0.018 * len(said)) if said and followed else 0
        lingering = self.presenter.lingers.get(beat[0].why, 0)
        seconds = max(reading, _travel(beat), _CHEER if cheers else 0, lingering)
        spoken = beat[0].why in self.presenter.spoken
        earlier = [each for each in self.presenter.speaker.sentences(beat) if each not in said]
        self.beat = Beat(
            next(_numbers),
            seconds,
            tuple(beat),
            said,
            spoken,
            cheers,
            self.presenter.lines(beat),
            earlier=() if told else tuple(earlier),
        )

    def _hear(self, beat: list[Event], told: Sequence[Event] | None = None) -> str:
        """A payment that moves in parts is `told` whole, with its last part."""
        for event in beat:
            self.presenter.hear(event)
        if not (beat := beat if told is None else list(told)):
            return ""
        said = self._sentences(beat)
        if beat[0].why in self.presenter.second_line:
            self._asides.append(beat)
        elif said:
            self._said, self._asides = beat, []
        elif isinstance(beat[0], Cards):
            self._asides = []
        return " ".join(said)

    def _sentences(self, beat: list[Event]) -> list[str]:
        """Payments are made together, but cards and bids come one after another."""
        sentences = self.presenter.speaker.sentences(beat)
        return sentences if sentences and isinstance(beat[0], Coins) else sentences[-1:]


def _travel(beat: Sequence[Event]) -> float:
    """How long its cards or coins are given to get where they are going."""
    first = beat[0]
    if isinstance(first, Coins):
        return min(1.4, 0.55 + 0.11 * (len(beat) - 1) + 0.045 * min(first.count, 12))
    if isinstance(first, Cards):
        cards = sum(len(event.cards) for event in beat)
        return min(1.7, 0.32 + 0.045 * cards) if first.source == DECK else 0.36 + 0.014 * cards
    return 0.25
