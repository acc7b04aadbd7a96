"""What each command does, and what the table does by itself. All of it is saved, then shown."""

import random
from collections.abc import Callable

from msgspec.structs import replace

from familytable.bots import choose
from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.flow import choosing, curtain, real_deck
from familytable.controller.flow.turn import Due, Turn
from familytable.controller.privacy import Memo
from familytable.controller.state import TableState
from familytable.controller.views import Viewer
from familytable.engine import cards
from familytable.engine.cards import SUITS
from familytable.engine.events import Seat
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move, Request
from familytable.kit.pad import Ask, PadCommand, PickTray, Question, Report, TellNumber, Type
from familytable.kit.phrases import capitalized
from familytable.night import corrections
from familytable.night import entries as e
from familytable.night.afterward import Afterward, Wish
from familytable.night.night import Night
from familytable.night.real_deck import check_takes_a_real_deck
from familytable.settings import remember_lay_out, remember_real_deck
from familytable.store.books import evenings
from familytable.store.scorekeeper import Scorekeeper
from familytable.words.bidi import isolate


class Actions:
    def __init__(self, keeper: Scorekeeper, state: TableState) -> None:
        self._keeper, self._state = keeper, state
        self._before_hold = state.settings
        state.afterward = keeper.afterward

    def obey(self, sender: Viewer, command: c.Command) -> None:
        state = self._state
        match command:
            case c.DealHand():
                self._deal()
            case c.Play(seat, move):
                self._play(move, seat)
            case c.Lift(seat, card, up):
                assert state.hand
                choosing.lift(state, state.hand.request_of(seat), card, up)
            case c.Suggest(seat):
                assert state.hand
                choosing.suggest(state, state.hand.request_of(seat), self._suggested(seat))
            case c.LeadSuit(seat, suit):
                self._lead(seat, suit)
            case c.Claim(seat):
                self._claim(seat)
            case c.Consider():
                state.considered_at = state.position
            case c.Amend():
                self._amend()
            case c.LayOut(face_up):
                remember_lay_out(state.preferences, state.night.game.key, face_up)
                state.notice = words.WILL_LAY_OUT if face_up else words.WILL_KEEP_SECRET
            case c.PlayFor():
                self._play_for(self._request.seat)
            case c.Pay(seat):
                state.playback.pay(seat)
            case Ask() | TellNumber() | Type() | c.Undo() if real_deck.is_a_bank(state):
                self._bank(command)
            case c.CorrectScore(hand, points):
                self._correct(hand, dict(points))
            case PickTray() | Ask() | TellNumber() | Type() | Report():
                self._score(command)
            case c.UseRealDeck(real):
                self._use_real_deck(real)
            case c.Undo() if state.night.scoring and state.night.scoring.opened:
                self._score(Ask(Question()))
            case c.Undo():
                self._change(Night.undo)
                state.notice = words.TAKEN_BACK
            case c.Hurry():
                state.playback.hurry()
            case c.Pause(paused):
                state.playback.hurry()
                state.paused, state.by_itself = paused, False
            case c.PlayByItself():
                state.paused, state.by_itself = False, True
            case c.Hold(held):
                self._hold(held)
            case c.ToggleTapping():
                self._toggle_tapping(sender)
            case c.SkipTips():
                self._skip_tips()
            case c.AfterThisHand(wishes, last):
                self._wish(wishes, last)
            case c.SitAfter(playing) if sender is not None:
                self._sit_after(sender, playing)
            case c.FinishNight():
                self._finish(command)
            case c.Enter() | c.Join() | c.CallMisdeal():
                self._change(lambda night: _apply(night, command))
            case _:
                self._look(command)

    def go_on(self, turn: Turn) -> None:
        """The time that this turn was given has run out."""
        state = self._state
        if state.playback.beat:
            state.playback.advance()
        elif state.look and state.look.uncovered:  # The laptop has slept.
            curtain.cover(state)
        elif state.look:
            state.look.ready = True
        elif turn.due:
            match turn.due[1]:
                case Due.MOVE:
                    self._move()
                case Due.DEAL:
                    self._deal()
                case Due.PAY:
                    state.playback.pay(None)
                case Due.HINT:
                    state.hinted = True
                case Due.END_OF_CALL if state.playback.calling:
                    state.playback.advance()
                case Due.END_OF_CALL:
                    state.called_at = state.position

    def set_phones(self, seats: set[Seat], quietly: bool) -> None:
        state = self._state
        for seat in () if quietly else sorted(seats ^ state.phones):
            sentence = words.ON_A_PHONE if seat in seats else words.OFF_THE_PHONE
            state.notice = sentence.format(name=isolate(state.night.names[seat]))
            state.remarks.append((len(state.night.finished_hands), state.notice))
        state.phones = seats
        if state.look and state.look.seat in seats:
            state.look = None

    @property
    def _request(self) -> Request:
        assert self._state.request
        return self._state.request

    def _look(self, command: c.Command) -> None:
        state = self._state
        match command:
            case c.AskToLook(seat, glance):
                state.playback.hurry()
                if state.presenter.prompt(self._request).gives_cards_to == seat:
                    self._play(self._request.moves[0])  # Or they would see the hand they gave up.
                curtain.begin(state, seat, glance)
            case c.Uncover() if state.look:
                state.look.uncovered = True
            case c.Cover():
                curtain.cover(state)
            case c.DoneLooking():
                self._save(lambda _: curtain.remember(state))
                curtain.finish(state)

    def _deal(self) -> None:
        state, settings = self._state, self._state.settings

        def deal(night: Night) -> None:
            hand = night.deal(cards.shuffled(night.deck))
            hand.advised = settings.advice and night.stakes.cents > 0 and night.game.has_choices
            if state.secret:
                hand.open_hands = settings.open_hands
                lone = state.lone_person(hand.deal.seats)
                lay_out = night.game.key in settings.lay_out and lone is None
                Memo(lone, lay_out).save_in(hand)

        if state.hand and not state.real_deck:
            self._skip_tips()

        def after_any_wishes(night: Night) -> None:
            for wish in state.afterward.due(night):
                night.enter(wish)
            (Night.deal_real_deck if state.real_deck_next else deal)(night)

        self._save(after_any_wishes)
        state.paused = False
        state.show_deal()

    def _wish(self, wishes: tuple[Wish, ...], last: bool) -> None:
        self._keeper.keep(afterward := Afterward.said(self._state.night, wishes, last))
        self._state.afterward = afterward

    def _sit_after(self, seat: Seat, playing: bool) -> None:
        state, night = self._state, self._state.night
        wishes = [wish for wish in state.afterward.waiting(night) if wish.player != seat]
        if playing == (seat in night.away):
            wishes.append(e.SitIn(seat) if playing else e.SitOut(seat))
        self._wish(tuple(wishes), state.afterward.is_last(night))
        if unit := state.under_way:  # Between hands, the table says so anyway.
            name = isolate(night.names[seat])
            state.notice = words.WILL_SIT[playing].format(name=name, unit=unit)

    def _finish(self, finish: c.FinishNight) -> None:
        db, night = self._keeper.db, self._state.night
        settled = finish.paid and evenings.can_settle(db, night)
        paid = settled if night.stakes.terms == "keeps" else finish.paid

        def settle_the_earlier_games() -> None:
            if settled and night.opening.evening:
                evenings.settle(db, night.opening.id)

        self._change(lambda _: night.finish(finish.trays, paid), settle_the_earlier_games)

    def _score(self, command: PadCommand) -> None:
        state = self._state
        hand = state.night.scoring
        assert hand
        try:
            meant = hand.score.meaning(hand.opened, command)
        except Refusal as refusal:
            state.notice = capitalized(f"{refusal}.")
            return
        self._save(lambda night: real_deck.enter(night, meant))
        if not isinstance(meant, Question):
            state.playback.hurry()
            state.show_step()

    def _bank(self, command: PadCommand | c.Undo) -> None:
        state = self._state
        if isinstance(command, c.Undo) and state.payment == Question():
            self._change(real_deck.take_back_a_payment)
            state.notice = words.TAKEN_BACK
            return
        asked = real_deck.payment(state)
        asked = asked.after(Ask(Question()) if isinstance(command, c.Undo) else command)
        if paid := asked.result:
            self._change(lambda night: real_deck.pay(night, paid))
            state.notice = state.speaker.payment(words.EACH_PAID, paid[0]) if paid[1:] else ""
        else:
            state.payment = asked.draft

    def _correct(self, hand: int, points: dict[Seat, int]) -> None:
        state = self._state
        before = state.night.coins_now
        self._keeper.retell(corrections.rescored(state.night, hand, points))
        state.restage(before)
        state.notice = words.CORRECTED

    def _use_real_deck(self, real: bool) -> None:
        state, night = self._state, self._state.night
        if real:
            check_takes_a_real_deck(night.game)
            night.check_no_computers(night.computers_playing)
        remember_real_deck(state.preferences, night.game.key, real)
        if not state.hand:
            state.restage()
        state.by_itself = False
        state.notice = words.WITH_A_REAL_DECK if real else words.THE_LAPTOP_DEALS

    def _play(self, move: Move, seat: Seat | None = None) -> None:
        state = self._state
        seat = self._request.seat if seat is None else seat
        # A phone that answers together with the others leaves the laptop's look alone.
        apart = bool(state.look and state.asked_together and state.look.seat != seat)
        state.playback.hurry()
        if state.playback.untapped:  # The children have not paid for the last call yet.
            return

        def play(night: Night) -> None:
            if state.look and state.look.uncovered:
                curtain.remember(state)
            night.answer(move, seat)

        self._save(play)
        state.paused = state.turning_back = state.hinted = False
        state.considered_at = None
        state.lifted.pop(seat, None)
        state.suggested.pop(seat, None)
        state.show_step()
        if apart:
            state.playback.hurry()
        else:
            curtain.after_answer(state)

    def _suggested(self, seat: Seat) -> Move:
        """The advice, where that is on. With real money and none, it helps only with a lead."""
        state = self._state
        view = state.seen_by(seat)
        assert view.request
        request = choosing.narrowed(state, view.request)
        if (advice := state.addressing(seat).advice(seat)) and request.allows(advice[1]):
            return advice[1]
        helps = state.presenter.looks_once or not state.night.stakes.cents
        level: e.Level = "steady" if helps else "plain"
        return choose(state.night.game, level, replace(view, request=request), random.Random())

    def _play_for(self, seat: Seat) -> None:
        prompt = self._state.presenter.prompt(self._request)
        chooses = prompt.by_cards or prompt.suits
        self._play(self._suggested(seat) if chooses else prompt.options[0].move)

    def _lead(self, seat: Seat, suit: str) -> None:
        state, leads = self._state, {m.card.suit: m for m in self._request.moves if m.card}
        if not suit or suit in leads:
            self._play(leads[suit] if suit else self._suggested(seat))
        else:
            state.notice = state.speaker.say(words.CANNOT_LEAD, seat, suit=SUITS[suit].lower())

    def _claim(self, seat: Seat | None) -> None:
        state = self._state
        if not state.playback.calling and seat in (None, self._request.seat):
            self._play(self._request.first)
        elif seat is None:
            state.hinted = False
            state.playback.advance()
        else:
            state.notice = state.speaker.say(words.NOT_THEIRS, seat)

    def _amend(self) -> None:
        objection = self._state.presenter.prompt(self._request).objection
        assert objection
        self._change(lambda night: night.amend(e.ChangeRule(objection.rule, objection.value)))
        self._state.notice = objection.agreed

    def _move(self) -> None:
        """A computer player answers its own seat's view. A move with no choice needs nobody."""
        state, request = self._state, self._request
        if request.forced:
            self._play(request.first)
        elif thought := state.thought(request.seat):
            self._play(thought[1])
        else:
            state.overdue = state.position

    def _change(self, change: Callable[[Night], object], also: Callable[[], object] = int) -> None:
        state, night = self._state, self._state.night
        was, before = night.hand, night.coins_now
        state.playback.hurry()
        state.look = None
        self._save(change, also)
        if was and night.hand is was:
            state.show_step()
        else:
            state.restage(before)

    def _save(self, change: Callable[[Night], object], also: Callable[[], object] = int) -> None:
        """After a refusal the table is as it was, and waits."""
        state = self._state
        try:
            with self._keeper.step(also) as night:
                change(night)
        except Refusal:
            state.paused, state.by_itself, state.look = True, False, None
            state.restage()
            raise

    def _hold(self, held: bool) -> None:
        state, hand = self._state, self._state.night.hand
        if not state.held:
            self._before_hold = state.settings
        state.held = held
        if held:
            state.playback.hurry()
            curtain.cover(state)
        elif hand and state.night.game.has_choices:
            was, now = self._before_hold, state.settings
            opened = state.secret and now.open_hands > was.open_hands and not hand.open_hands
            if opened or (now.advice > was.advice and not state.advice_on):
                state.notice = words.AT_NEXT_DEAL

    def _toggle_tapping(self, sender: Viewer) -> None:
        state, settings = self._state, self._state.settings
        if sender is not None:
            state.played_for ^= {sender}
        elif state.secret and state.you is not None:
            state.preferences.remember(play_for_me=not settings.play_for_me)
        else:
            games = {*settings.tapping} ^ {state.night.game.key}
            state.preferences.remember(tapping=tuple(sorted(games)))

    def _skip_tips(self) -> None:
        games = {*self._state.settings.explained, self._state.presenter.lesson}
        self._state.preferences.remember(explained=tuple(sorted(games)))


def _apply(night: Night, change: c.Change) -> None:
    match change:
        case c.Enter(entries):
            for entry in entries:
                night.enter(entry)
        case c.Join(name, coins, computer):
            night.join(name, coins, computer)
        case c.CallMisdeal(reason):
            night.misdeal(reason.strip() or e.Cause.CALLED)
