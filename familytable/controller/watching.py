"""A past hand, played again with every card face up."""

from collections.abc import Callable
from itertools import takewhile

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.clock import Clock
from familytable.controller.felt import felt_view
from familytable.controller.pacing.playback import SLOWNESS, Playback
from familytable.controller.pacing.voice import Voice
from familytable.controller.publisher import Publisher
from familytable.controller.review import Mark, Review
from familytable.controller.sheet import presenter_of
from familytable.controller.views import ROOM, Connection, Offer, Phase, TableView, Viewer
from familytable.engine.hand import Hand
from familytable.kit.display import Tag, Tone
from familytable.night.ledger import Ledger
from familytable.night.real_deck import RealDeckHand
from familytable.settings import Preferences
from familytable.words.formats import dated
from familytable.words.speaker import Speaker

_BETWEEN_STEPS = 0.9  # Seconds, at the steady speed.


class Watcher:
    def __init__(
        self,
        night: Ledger,
        number: int,
        hand: Hand,
        preferences: Preferences,
        clock: Clock,
        listener_needs: Callable[[], float] = float,
    ) -> None:
        self._listener_needs = listener_needs
        self._night, self._number, self._hand, self._preferences = night, number, hand, preferences
        # The night as it stood then: who sat where, and how long the trays had been growing.
        played = night.finished_hands[number].played
        before = takewhile(lambda entry: entry is not played, night.entries)
        self._then = Ledger(night.opening, night.people, before)
        self._stops = sorted({step.start for step in hand.steps} | {len(hand.events)})
        self._paused = self._held = False
        self._publisher = Publisher(clock, lambda _: self._view())
        self._voice = Voice(clock, preferences, lambda seat: night.people[seat])
        persons = [seat for seat, each in enumerate(night.accounts) if not each.computer]
        self._speaker = Speaker(self._then, persons[0] if len(persons) == 1 else None)
        seen = () if isinstance(hand, RealDeckHand) else hand.deal.seats  # By the laptop.
        people = {*seen} - self._then.computers.keys()
        self._review = Review(hand, people, clock, self._settle)
        self._jump(0)
        self._settle()

    def connect(self) -> Connection:
        return self._publisher.connect(ROOM, self.submit)

    def submit(self, sender: Viewer, step: int, command: c.Command) -> bool:
        if not self._publisher.is_fresh(sender, step):
            return False
        match command:
            case c.Hold(held):
                self._held = held
                self._playback.hurry()
            case c.Hurry():
                self._playback.hurry()
            case c.Pause(paused):
                self._paused = paused
            case c.Watch(1) if not self._at_the_end:
                self._step()
            case c.Watch(steps):
                self._paused |= steps < 0
                self._jump(max(0, min(self._stop + steps, len(self._stops) - 1)))
            case _:
                return False
        self._publisher.answered(sender)
        self._settle()
        return True

    @property
    def _at_the_end(self) -> bool:
        return self._stop == len(self._stops) - 1

    @property
    def _mark(self) -> Mark | None:
        """The costly play that has just been made."""
        here = self._stops[self._stop]
        return next((mark for mark in self._review.marks() or () if mark.end == here), None)

    def _jump(self, stop: int) -> None:
        game, self._stop = self._hand.game, stop
        kind = presenter_of(game, isinstance(self._hand, RealDeckHand))
        presenter = kind(game, self._speaker, self._hand.deal, dealt=True)
        self._playback = Playback(presenter)
        self._playback.jump(self._hand.events[: self._stops[stop]])

    def _step(self) -> None:
        self._stop += 1
        self._playback.hurry()
        self._playback.play(self._hand.events[slice(*self._stops[self._stop - 1 :][:2])])

    def _ring(self) -> None:
        if needs := self._listener_needs():
            self._publisher.set_alarm(needs, self._ring)
            return
        if self._playback.beat:
            self._playback.advance()
        else:
            self._step()
            self._paused = bool(self._mark)
        self._settle()

    def _settle(self) -> None:
        slowness, wait = SLOWNESS[self._preferences.settings.speed], None
        if not self._voice.needs:  # Somebody who steps through the hand is not kept waiting.
            self._voice.follow(self._stop, self._playback.beat)
        if self._playback.beat:
            wait = self._voice.time_for(self._playback.beat)
        elif not (self._at_the_end or self._paused or self._held):
            wait = _BETWEEN_STEPS * slowness
        self._publisher.set_alarm(wait, self._ring)
        self._publisher.publish(self._at_the_end)

    def _view(self) -> TableView:
        night, then, playback = self._night, self._then, self._playback
        over = self._at_the_end and playback.caught_up
        real_deck = isinstance(self._hand, RealDeckHand)
        felt = felt_view(then, playback, then.seated, then.finished_hands, over, real_deck)
        view = replace(
            felt,
            all_face_up=True,
            speech=self._voice.speech,
            phase=Phase.PAUSED if self._paused or over else Phase.RUNNING,
            heading=words.WATCH_HEADING.format(
                game=night.game.known_as,
                date=dated(night.opening.started),
                number=self._number + 1,
                hands=len(night.finished_hands),
            ),
            coming=" ".join(playback.aside)
            or (words.WATCHING_A_REAL_DECK if real_deck else words.WATCHING),
            offers=tuple(self._offers()),
        )
        if mark := self._mark:
            return self._marked(view, mark)
        return (
            replace(view, coming=words.WEIGHING) if self._review.marks() is None and over else view
        )

    def _marked(self, view: TableView, mark: Mark) -> TableView:
        seat, (cost, advice), speaker = mark.step.seat, mark.slip, self._speaker
        points = speaker.points(round(cost)) if cost >= 0.75 else words.PART_OF_A_POINT[cost >= 0.4]
        seats = (
            replace(each, tags=(Tag(words.COSTLY, Tone.LOSS),), active=True)
            if each.seat == seat
            else each
            for each in view.seats
        )
        return replace(
            view,
            seats=tuple(seats),
            said=tuple(speaker.sentences(self._hand.events[mark.step.start :][:1])),
            coming=speaker.say(words.COST, seat, points=points),
            advice=words.INSTEAD.format(advice=advice[0].lower() + advice[1:]),
        )

    def _offers(self) -> list[Offer]:
        number = self._number
        back = [Offer(words.STEP_BACK, c.Watch(-1))] if self._stop else []
        if self._at_the_end:
            onward = Offer(words.WATCH_NEXT, c.Open(c.Destination.HAND, number + 1))
            if number + 1 == len(self._night.finished_hands):
                onward = Offer(words.BACK, c.Open(c.Destination.NIGHT, number))
            again = Offer(words.WATCH_AGAIN, c.Open(c.Destination.HAND, number))
            marks = [
                Offer(title, c.Watch(self._stops.index(mark.end) - self._stop))
                for title, mark in zip(words.SEE_COSTLY, self._review.marks() or (), strict=False)
            ]
            return [onward, again, *marks, *back]
        if self._paused:
            return [Offer(words.PLAY_ON, c.Pause(False)), Offer(words.STEP_ON, c.Watch(1)), *back]
        return [Offer(words.PAUSE, c.Pause()), Offer(words.TO_THE_END, c.Watch(len(self._stops)))]
