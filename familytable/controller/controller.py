"""The table in play. It checks a command, saves what that changes, and then publishes."""

import random
from collections.abc import Callable

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import looking, words
from familytable.controller.clock import Clock
from familytable.controller.looks import STILL_FOR, Memo
from familytable.controller.playback import SLOWNESS
from familytable.controller.publisher import Publisher
from familytable.controller.state import Preferences, TableState
from familytable.controller.tonight import Tonight
from familytable.controller.turns import Due, Turn, next_turn
from familytable.controller.viewing import room_view, seat_view
from familytable.controller.views import ROOM, Connection, Phase, TableView, Viewer
from familytable.engine import cards
from familytable.engine.cards import SUITS
from familytable.engine.events import Move, Seat
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night.night import Night
from familytable.players import choose
from familytable.store.scorekeeper import Scorekeeper

_WATCH_EVERY, _ASLEEP = 0.25, 3  # Seconds. Nothing tells of sleep, but the clock jumps.


class Controller:
    def __init__(self, keeper: Scorekeeper, preferences: Preferences, clock: Clock) -> None:
        self._keeper, self._clock = keeper, clock
        self._state = TableState(keeper.night, preferences)
        self._publisher = Publisher(clock, self._view)
        self._trouble = ""
        self._timed: object = None  # What the alarm was set for.
        self._before_hold = preferences.settings
        self._settle()

    def view(self, viewer: Viewer = ROOM) -> TableView:
        return self._publisher.view(viewer)

    def connect(self, viewer: Viewer = ROOM) -> Connection:
        return self._publisher.connect(viewer, self.submit)

    def tonight(self) -> Tonight:
        return Tonight.of(self._keeper.night, self._state.you)

    def submit(self, sender: Viewer, step: int, command: c.Command) -> bool:
        """False if it did nothing. A `Change` that cannot be made raises its refusal."""
        if not (self._publisher.is_fresh(sender, step) and self._allows(sender, command)):
            return False
        self._publisher.answered(sender)
        self._act(lambda: self._obey(command), raises=isinstance(command, c.Change))
        return True

    def _view(self, viewer: Viewer) -> TableView:
        if viewer is None:
            return replace(room_view(self._state, self._turn), trouble=self._trouble)
        return seat_view(self._state, self._turn, viewer)

    def _allows(self, sender: Viewer, command: c.Command) -> bool:
        state, request = self._state, self._state.request
        if sender is None and isinstance(command, c.Hold | c.Cover | c.SkipTips | c.Change):
            return True
        if state.held:
            return False
        if sender is None and isinstance(command, c.Hurry) and state.playback.beat:
            return True
        if sender is None and isinstance(command, c.Stir):
            return self._turn.phase == Phase.HANDING_OVER
        view = self._view(sender)
        if isinstance(command, c.Play) and command.move.amount is not None and view.amount:
            asked = view.amount.open and command.seat == view.amount.seat
            return asked and request is not None and request.allows(command.move)
        if isinstance(command, c.AskToLook):
            command = replace(command, glance=False)
        plans = view.hand.plans if view.hand else ()
        offers = [*view.offers, *(offer for plan in plans for offer in plan.offers)]
        touches = [*(tap.command for tap in view.taps), *(seat.press for seat in view.seats)]
        return command in [*(offer.command for offer in offers), *touches]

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

    def _obey(self, command: c.Command) -> None:
        state = self._state
        match command:
            case c.DealHand():
                self._deal()
            case c.Play(_, move):
                self._play(move)
            case c.LeadSuit(seat, suit):
                self._lead(seat, suit)
            case c.Pay(seat):
                state.playback.pay(seat)
            case c.Undo():
                self._change(Night.undo)
                state.notice = words.TAKEN_BACK
            case c.Hurry() if state.playback.beat:
                state.playback.hurry()
            case c.Hurry():
                self._move()
            case c.Pause(paused):
                state.playback.hurry()
                state.paused, state.by_itself = paused, False
            case c.PlayByItself():
                state.paused, state.by_itself = False, True
            case c.Hold(held):
                self._hold(held)
            case c.ToggleTapping() | c.SkipTips():
                self._remember(command)
            case c.Enter() | c.Join() | c.CallMisdeal() | c.FinishNight():
                self._change(lambda night: _apply(night, command))
            case _:
                self._look(command)

    def _look(self, command: c.Command) -> None:
        state, request = self._state, self._state.request
        match command:
            case c.AskToLook(seat, glance):
                state.playback.hurry()
                if request and state.presenter.prompt(request).gives_cards_to == seat:
                    self._play(request.moves[0])  # Or they would see the hand that they gave up.
                looking.begin(state, seat, glance)
            case c.Uncover():
                looking.uncover(state)
            case c.Stir():
                looking.stir(state)
                self._timed = None
            case c.Cover():
                looking.cover(state)
            case c.DoneLooking():
                self._save(lambda _: looking.remember(state))
                looking.finish(state)
            case c.PlanLead(suits, first):
                if looking.plan_lead(state, suits, first):
                    self._save(lambda _: looking.remember(state))

    def _deal(self) -> None:
        state, settings = self._state, self._state.settings

        def deal(night: Night) -> None:
            hand = night.deal(cards.shuffled(night.game.packs))
            if state.secret:
                hand.open_hands = settings.open_hands
                hand.advised = settings.advice and night.stakes.cents > 0
                Memo(state.lone_person(hand.deal.seats)).save_in(hand)

        if state.hand:
            self._remember(c.SkipTips())
        self._save(deal)
        state.paused = False
        state.show_deal()

    def _play(self, move: Move) -> None:
        state = self._state
        state.playback.hurry()
        if state.playback.untapped:  # The children have not paid for the last call yet.
            return

        def play(night: Night) -> None:
            if state.look and state.look.uncovered:
                looking.remember(state)
            night.answer(move)

        self._save(play)
        state.paused = state.turning_back = False
        state.show_step()
        looking.after_answer(state)

    def _lead(self, seat: Seat, suit: str) -> None:
        state, request = self._state, self._state.request
        assert request
        if not suit and state.advised_at == state.position and (advice := state.advice(seat)):
            self._play(advice[1])
            return
        wanted = (suit,) if suit else state.plan(seat) or ()
        moves = [move for move in request.moves if move.card and move.card.suit in wanted]
        if moves or not suit:
            self._play((moves or request.moves)[0])
        else:
            state.notice = state.speaker.say(words.CANNOT_LEAD, seat, suit=SUITS[suit].lower())

    def _move(self) -> None:
        """A computer player answers its own view. A move with no choice needs nobody."""
        state, request = self._state, self._state.request
        assert request
        if request.forced:
            self._play(request.moves[0])
        else:
            level, view = state.night.computers[request.seat], state.seen_by(request.seat)
            self._play(choose(state.night.game, level, view, random.Random()))

    def _change(self, change: Callable[[Night], object]) -> None:
        state, night = self._state, self._state.night
        was, before = night.hand, night.coins_now
        state.playback.hurry()
        state.look = None
        self._save(change)
        if was and night.hand is was:
            state.show_step()
        else:
            state.restage(before)

    def _save(self, change: Callable[[Night], object]) -> None:
        """After a refusal the table is as it was, and waits."""
        try:
            with self._keeper.step() as night:
                change(night)
        except Refusal:
            self._state.paused, self._state.look = True, None
            self._state.restage()
            raise

    def _hold(self, held: bool) -> None:
        state, hand = self._state, self._state.night.hand
        if not state.held:
            self._before_hold = state.settings
        state.held = held
        if held:
            state.playback.hurry()
            looking.cover(state)
        elif hand and state.secret:
            was, now = self._before_hold, state.settings
            opened = now.open_hands > was.open_hands and not hand.open_hands
            if opened or (now.advice > was.advice and not state.advice_on):
                state.notice = words.AT_NEXT_DEAL

    def _remember(self, command: c.ToggleTapping | c.SkipTips) -> None:
        state, game = self._state, self._state.night.game.key
        remember, settings = state.preferences.remember, state.settings
        if isinstance(command, c.SkipTips):
            remember(explained=tuple(sorted({*settings.explained, game})))
        elif state.secret and state.you is not None:
            remember(play_for_me=not settings.play_for_me)
        else:
            remember(tapping=tuple(sorted({*settings.tapping} ^ {game})))

    def _settle(self) -> None:
        """Work out the next turn, set the alarm for it, and tell everyone."""
        state = self._state
        state.refresh()
        looking.begin_first_look(state)
        self._turn = turn = next_turn(state)
        look = state.look
        question: object = state.position, turn.phase, look and (look.seat, look.uncovered)
        if turn.phase in (Phase.SHOWING, Phase.RUNNING):
            question = Phase.RUNNING  # Hurrying along is one question, however many the steps.
        if turn.phase != Phase.SPOTTING and not turn.lit:
            state.hinted = False
        timed = (
            state.position,
            question,
            state.playback.beat,
            state.held,
            turn.due,
            look and look.ready,
        )
        if timed != self._timed:
            self._timed = timed
            self._publisher.set_alarm(self._wait(turn), self._ring)
        self._publisher.publish(question)

    def _wait(self, turn: Turn) -> float | None:
        state, slowness = self._state, SLOWNESS[self._state.settings.speed]
        if state.playback.beat:
            return state.playback.beat.seconds * slowness
        if state.held:
            return None
        if state.look and state.look.uncovered:
            return _WATCH_EVERY
        if state.look:
            return None if state.look.ready else STILL_FOR
        return turn.due[0] * slowness if turn.due else None

    def _ring(self) -> None:
        look = self._state.look
        if look and look.uncovered:
            assert self._publisher.deadline
            if self._clock.now() - self._publisher.deadline < _ASLEEP:
                self._publisher.set_alarm(_WATCH_EVERY, self._ring)
                return
        self._timed = None
        self._act(self._go_on)

    def _go_on(self) -> None:
        state = self._state
        if state.playback.beat:
            state.playback.advance()
        elif state.look and state.look.uncovered:
            looking.cover(state)
        elif state.look:
            state.look.ready = True
        elif self._turn.due:
            match self._turn.due[1]:
                case Due.MOVE:
                    self._move()
                case Due.DEAL:
                    self._deal()
                case Due.PAY:
                    state.playback.pay(None)
                case Due.HINT:
                    state.hinted = True


def _apply(night: Night, change: c.Change) -> None:
    match change:
        case c.Enter(entries):
            for entry in entries:
                night.enter(entry)
        case c.Join(name, coins, computer):
            night.join(name, coins, computer)
        case c.CallMisdeal(reason):
            night.misdeal(reason)
        case c.FinishNight(trays):
            if night.hand:
                night.misdeal("the night finished first")
            night.enter(e.Finish(trays, e.now()))
