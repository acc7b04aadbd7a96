"""The table in play. It checks a command, has it carried out and saved, and then publishes."""

from collections.abc import Callable, Collection
from functools import partial

from msgspec.structs import replace

from familytable.books.evening import Evening
from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.audience import room_view, shared_view
from familytable.controller.clock import Clock
from familytable.controller.flow.actions import Actions
from familytable.controller.flow.children import standing_by
from familytable.controller.flow.curtain import draw_if_due
from familytable.controller.flow.next_turn import next_turn
from familytable.controller.flow.turn import Due
from familytable.controller.pacing.playback import SLOWNESS
from familytable.controller.pacing.voice import Voice
from familytable.controller.privacy import STILL_FOR
from familytable.controller.publisher import Publisher
from familytable.controller.seat_view import seat_view
from familytable.controller.state import TableState
from familytable.controller.thinking import Thinking
from familytable.controller.tonight import Tonight
from familytable.controller.views import ROOM, Connection, Guide, Phase, TableView, Viewer
from familytable.engine.events import Seat
from familytable.engine.refusal import Refusal
from familytable.night.entries import Misdeal, Played
from familytable.settings import Preferences
from familytable.store.books import evenings
from familytable.store.scorekeeper import Scorekeeper

_WATCH_EVERY, _ASLEEP = 0.25, 3  # Seconds. Nothing tells of sleep, but the clock jumps.


class Controller:
    def __init__(
        self,
        keeper: Scorekeeper,
        preferences: Preferences,
        clock: Clock,
        listener_needs: Callable[[], float] = float,
    ) -> None:
        """`listener_needs` is the seconds for which a screen reader will still be speaking."""
        self._listener_needs = listener_needs
        self._state = TableState(keeper.night, preferences, Thinking(clock, self._thought))
        self._clock, self._db = clock, keeper.db
        self._actions = Actions(keeper, self._state)
        self._publisher = Publisher(clock, self._view)
        self._voice = Voice(clock, preferences, lambda seat: self._state.night.people[seat])
        self._put_off: tuple[Viewer, c.Command] | None = None  # Until the voice has finished.
        self._trouble = ""
        self._timed: object = None  # What the alarm was set for.
        self._settle()

    def connect(self, viewer: Viewer = ROOM) -> Connection:
        return self._publisher.connect(viewer, self.submit)

    def follow_first(self, show: Callable[[TableView], object]) -> Callable[[], None]:
        """As a subscriber of the room's, but told before any other, and so before the drawing."""
        return self._publisher.subscribe(ROOM, show, first=True)

    def tonight(self) -> Tonight:
        state, night = self._state, self._state.night
        return Tonight.of(night, state.you, state.remarks)._replace(
            wishes=state.afterward.waiting(night), last=state.afterward.is_last(night)
        )

    def evening(self) -> Evening:
        return evenings.read(self._db, self._state.night.opening.id)

    @property
    def has_dealt(self) -> bool:
        """Tonight, and not only in the present hand."""
        night = self._state.night
        return bool(night.hand) or any(isinstance(e, Played | Misdeal) for e in night.entries)

    def set_phones(
        self, seats: Collection[Seat], quietly: bool = False, played_for: Collection[Seat] = ()
    ) -> None:
        """These seats hold their own cards, and the laptop never shows them."""
        self._state.played_for = set(played_for)
        self._act(partial(self._actions.set_phones, set(seats), quietly))

    def submit(self, sender: Viewer, step: int, command: c.Command) -> bool:
        """False if it did nothing. A `Change` that cannot be made raises its refusal."""
        if not (self._publisher.is_fresh(sender, step) and self._allows(sender, command)):
            return False
        if not isinstance(command, c.Lift):  # Quick fingers lift several before a view arrives.
            self._publisher.answered(sender)
        if isinstance(command, c.Stir):
            if self._state.look:
                self._timed = None  # The quiet has to begin again.
            self._settle()
        elif isinstance(command, c.SayAgain):
            self._act(self._say_again)
        elif self._would_interrupt(command):
            self._put_off = sender, command
            self._settle()
        else:
            self._obey(sender, command)
        return True

    def _say_again(self) -> None:
        self._voice.say_again(self._turn.guide)
        if self._turn.guide and self._turn.due and self._turn.due[1] == Due.HINT:
            self._state.hinted = True  # Or each wrong card would put the hint off.

    def _would_interrupt(self, command: c.Command) -> bool:
        """The next step waits for the voice. Only a hurry skips what has not been said yet."""
        beat = self._state.playback.beat
        if (
            self._state.night.game.has_choices
            or not self._voice.on
            or not (beat or self._voice.needs)
        ):
            return False
        steps = command == c.Hurry() and (not beat or self._turn.phase == Phase.RUNNING)
        return steps or isinstance(command, c.Play | c.DealHand)

    def _obey(self, sender: Viewer, command: c.Command) -> None:
        self._put_off = None
        if isinstance(command, c.Hurry) and not self._state.playback.beat:
            self._act(partial(self._actions.go_on, self._turn))
        else:
            self._act(partial(self._actions.obey, sender, command), isinstance(command, c.Change))

    def _view(self, viewer: Viewer) -> TableView:
        if viewer is None:
            turn = standing_by(self._turn, words.LISTEN) if self._put_off else self._turn
            view = room_view(self._state, self._shared, turn)
            return replace(view, trouble=self._trouble, speech=self._voice.speech)
        return seat_view(self._state, self._shared, viewer)

    def _allows(self, sender: Viewer, command: c.Command) -> bool:
        """A command is legal if the sender's own view offers it."""
        state = self._state
        if sender is None and isinstance(command, c.Hold | c.Cover | c.SkipTips | c.Change):
            return True
        if state.held:
            return False
        if sender is None and isinstance(command, c.SayAgain):
            return self._voice.on
        if sender is None and isinstance(command, c.Hurry) and state.playback.beat:
            return True
        if isinstance(command, c.AskToLook):
            command = replace(command, glance=False)
        return self._view(sender).allows(command)

    def _act(self, action: Callable[[], object], raises: bool = False) -> None:
        self._trouble = self._state.notice = ""
        try:
            action()
        except Refusal as refusal:
            if raises:
                raise
            self._trouble = str(refusal)
        finally:
            self._settle()

    def _settle(self) -> None:
        """Work out the next turn, set the alarm for it, and tell everyone."""
        state = self._state
        state.refresh()
        state.think_ahead()
        draw_if_due(state)
        self._turn = turn = next_turn(state)
        self._shared = shared_view(state)
        put_off, self._put_off = self._put_off, None  # Or the view would not offer it.
        if put_off and self._allows(*put_off):
            self._put_off = put_off
        guide = None if state.held or self._put_off else turn.guide
        self._voice.follow(state.position, state.playback.beat, guide)
        look = state.look
        timed = (
            self._voice.speech,
            not state.playback.beat and self._put_off,
            state.position,
            turn.phase,
            turn.due,
            state.playback.beat,
            state.held,
            look and look.seat,
        )
        if timed != self._timed:
            self._timed = timed
            self._publisher.set_alarm(self._wait(), self._ring)
        self._publisher.publish(self._question(), self._question_for_all())

    def _question(self) -> object:
        state, phase = self._state, self._turn.phase
        if phase in (Phase.SHOWING, Phase.RUNNING):
            return None  # Hurrying along is one question, however many the steps.
        if phase == Phase.CALLING:
            phase = Phase.ASKING  # A tap made during the call may arrive after it.
        if pad := self._turn.pad:  # Ticking one name of several is no new question.
            return state.position, pad.about, pad.tray
        return state.position, phase, state.look and state.look.seat

    def _question_for_all(self) -> object:
        """One that is put to several seats at once lasts until the last has answered."""
        hand = self._state.night.hand
        return (hand, hand.asked_at) if hand and self._state.asked_together else None

    def _wait(self) -> float | None:
        state, slowness = self._state, SLOWNESS[self._state.settings.speed]
        if state.playback.beat:
            return self._voice.time_for(state.playback.beat)
        if state.held:
            return None
        if self._put_off:
            return self._voice.needs
        if state.look and state.look.uncovered:
            return _WATCH_EVERY
        if state.look and not state.look.ready:
            return STILL_FOR
        if self._turn.due and not state.look:
            return self._voice.needs + self._turn.due[0] * slowness
        return self._voice.patience(self._childs_guide)

    @property
    def _childs_guide(self) -> Guide | None:
        """A grown-up is told once whose turn it is, and is not reminded."""
        guide, request = self._turn.guide, self._state.request
        hers = guide and (guide.target or (request and request.seat in self._state.children))
        return guide if hers else None

    def _thought(self) -> None:
        """A computer has decided, or advice has come, later than it was wanted."""
        state = self._state
        if state.overdue == state.position and self._turn.phase == Phase.RUNNING and not state.held:
            self._act(partial(self._actions.go_on, self._turn))
        else:
            self._settle()

    def _ring(self) -> None:
        state, deadline, guide = self._state, self._publisher.deadline, self._childs_guide
        look, beat = state.look, state.playback.beat
        idle = not beat and (look.ready and not look.uncovered if look else not self._turn.due)
        assert deadline
        if look and look.uncovered and self._clock.now() - deadline < _ASLEEP:
            self._publisher.set_alarm(_WATCH_EVERY, self._ring)
            if guide and self._voice.patience(guide) == 0:
                self._remind(guide)
        elif not look and (needs := self._listener_needs()):
            self._publisher.set_alarm(needs, self._ring)
        elif self._put_off and not beat:
            self._obey(*self._put_off)
        elif guide and idle:
            self._remind(guide)
        else:
            self._timed = None
            self._act(partial(self._actions.go_on, self._turn))

    def _remind(self, guide: Guide) -> None:
        self._voice.remind(guide)
        self._timed = None
        self._settle()
