"""All that the table's next step depends on."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import Self

from msgspec.structs import replace

from familytable.bots import advise, advised_move, choose
from familytable.controller import words
from familytable.controller.pacing.playback import Playback
from familytable.controller.privacy import Look, Memo
from familytable.controller.sheet import presenter_of
from familytable.controller.thinking import Thinking
from familytable.engine.cards import Card
from familytable.engine.events import BOX, Coins, Event, Place, Seat
from familytable.engine.requests import Move, Request
from familytable.engine.table import Deal, View
from familytable.games import PRESENTERS
from familytable.kit.pad import Question
from familytable.kit.presenter import Presenter
from familytable.kit.prompts import Prompt
from familytable.night import settle
from familytable.night.afterward import Afterward
from familytable.night.live_hand import LiveHand
from familytable.night.night import Night
from familytable.night.people import spelling
from familytable.night.real_deck import RealDeckHand
from familytable.settings import Preferences, Settings
from familytable.words import talk
from familytable.words.speaker import Speaker

Thought = tuple[str, Move]  # A move, and for a person the advice that goes with it.


class TableState:
    def __init__(self, night: Night, preferences: Preferences, thinking: Thinking[Thought]) -> None:
        self.night, self.preferences = night, preferences
        self.secret = night.game.secret
        self.hand: LiveHand | None = None  # On the felt, where it stays after it has ended.
        self.memo = Memo()
        self.look: Look | None = None
        self.paused = night.hand is not None  # A night that is carried on waits for a word.
        self.by_itself = False
        self.afterward = Afterward()
        self.held = False
        self.phones: set[Seat] = set()
        self.played_for: set[Seat] = set()  # Those on phones whose cards play themselves.
        self.remarks: list[tuple[int, str]] = []  # For the table talk, each with its hand.
        self.called_at: object = None
        self.hinted = False  # The card that is being looked for has lit up.
        self.turning_back = False  # The laptop was with one player a moment ago.
        self.considered_at: object = None  # Where a move has had the first of its two presses.
        self.lifted: dict[Seat, tuple[Card, ...]] = {}  # Picked, and not yet played.
        self.suggested: dict[Seat, Move] = {}  # By the laptop, for the cards that are up.
        self.declined_at: object = None  # Where the curtain was sent away.
        self._addressed: Seat | None = None
        self.payment = Question()  # So far, where the pad is a bank.
        self.notice = ""  # Said instead of what last happened.
        self._shown, self._shown_to = 0, self.face_up
        self._thinking = thinking
        self.overdue: object = None  # Where a computer's time ran out before it had decided.
        self.restage()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def presenter(self) -> Presenter:
        return self.playback.presenter

    @property
    def request(self) -> Request | None:
        """What a dealt hand waits for, as the room knows it: nothing may tell who is barred."""
        hand = self.night.hand
        if not (hand and hand.asked) or self.night.scoring:
            return None
        request = hand.request_of(min(hand.asked, key=self._precedence))
        return replace(request, barred=False) if request.barred else request

    def _precedence(self, seat: Seat) -> tuple[bool, ...]:
        """Among those who are asked together. Phones answer for themselves meanwhile."""
        looking = self.look is not None and self.look.seat == seat
        computer = seat in self.night.computers
        return seat != self._addressed, not looking, not computer, seat in self.phones

    @property
    def asked_together(self) -> list[Seat]:
        """Once the question has been shown. One's answer does not interrupt the others."""
        hand = self.night.hand
        if not (hand and hand.together):
            return []
        shown = len(self.presenter.events) - bool(self.playback.beat)  # Its last is still moving.
        return hand.asked if shown >= hand.asked_at else []

    def barred(self, seat: Seat) -> str:
        """For this seat's eyes only: why it has no choice after all, if so."""
        request = self.night.hand.request if self.night.hand else None
        if not (request and request.barred and request.seat == seat):
            return ""
        return self.presenter.prompt(request).barred

    @property
    def wants_real_deck(self) -> bool:
        game = self.night.game
        return game.info.has_real_deck and (
            game.key in self.settings.real_decks or not game.info.dealt
        )

    @property
    def real_deck_next(self) -> bool:
        return self.wants_real_deck and not self.night.computers_playing

    @property
    def real_deck(self) -> bool:
        """Whether the hand on the felt has one, or with none there, the hand to come."""
        return isinstance(self.hand, RealDeckHand) if self.hand else self.real_deck_next

    @property
    def under_way(self) -> str:
        """What must end before the players can change, if anything must."""
        if not (self.night.hand or self.night.points):
            return ""
        return "game" if self.night.game.scoring else "hand"

    @property
    def over(self) -> bool:
        """The hand on the felt has ended, and all of it has been shown."""
        return bool(self.hand and self._shown and not self.night.hand) and self.playback.caught_up

    @property
    def position(self) -> tuple[int, int, int]:
        """Changes with every step of the night."""
        hand = self.night.hand
        if not hand:
            return len(self.night.entries), -1, -1
        return len(self.night.entries), len(hand.steps), len(hand.events)

    @property
    def you(self) -> Seat | None:
        """The only person tonight, if the rest are computer players."""
        people = [seat for seat, each in enumerate(self.night.accounts) if not each.computer]
        return people[0] if len(people) == 1 else None

    def lone_person(self, seats: Sequence[Seat]) -> Seat | None:
        people = [seat for seat in seats if seat not in self.night.computers]
        return people[0] if len(people) == 1 else None

    @property
    def face_up(self) -> tuple[Seat, ...]:
        """Whose cards the room sees. Nothing that is done after the deal adds to them."""
        if not (hand := self.hand) or self.real_deck:
            return ()
        if self.laid_out or (hand.open_hands and self.settings.open_hands):
            shown = set[Seat | None](hand.deal.seats)
        else:
            shown = {self.lone_person(hand.deal.seats)} & {self.memo.lone, self.you}
        return tuple(seat for seat in hand.deal.seats if seat in shown - self.phones)

    @property
    def can_undo(self) -> bool:
        """Where every lead stops the table, an Undo would tell which of them were choices."""
        hand = self.night.hand
        stops = self.settings.stop_at_leads and self.presenter.looks_once
        if stops and hand and hand.steps and hand.steps[-1].move.card and not hand.just_ruled:
            return False
        return self.night.can_undo

    @property
    def laid_out(self) -> bool:
        if not (self.hand and self.memo.lay_out):
            return False
        starts = PRESENTERS[self.night.game.key].starts_play
        return any(event.why in starts for event in self.hand.events)

    @property
    def claimants(self) -> list[Seat]:
        """Those at the laptop whose cards are covered, as far as the room has been shown."""
        seats = self.hand.deal.seats if self.hand and self.secret and not self.real_deck else ()
        others = {*self.night.computers, *self.face_up, *self.phones}
        return [seat for seat in seats if seat not in others]

    def covered(self, seat: Seat) -> bool:
        """Whether a person holds cards here that only a look will show them."""
        return bool(self.night.hand) and seat in self.claimants

    def owed_a_look(self, seat: Seat) -> bool:
        hand = self.night.hand
        once = self.presenter.looks_once and self.covered(seat)
        return bool(hand and once and not self.memo.has_looked(hand, seat))

    def first_look_due(self, request: Request, prompt: Prompt) -> Seat | None:
        """Each has theirs when they are first asked, or else before a card is played."""
        *others, dealer = self.presenter.deal.seats
        waiting = [request.seat] if prompt.first_look else [dealer, *others]
        if not prompt.first_look and (self.memo.lay_out or prompt.objection):
            return None
        return next(filter(self.owed_a_look, waiting), None)

    @property
    def tapping(self) -> bool:
        """Whether people whose cards are face up play them themselves."""
        if self.secret and self.you is not None:
            return not self.settings.play_for_me
        return self.night.game.key in self.settings.tapping

    def taps(self, seat: Seat) -> bool:
        """Whether this person plays a card themselves, though they have no choice."""
        if seat in self.phones:
            return seat not in self.played_for
        return self.laid_out or (self.tapping and (seat in self.face_up or not self.secret))

    @property
    def children(self) -> set[Seat]:
        """Those at this table whom the recorded voice leads."""
        if not (self.settings.children and self.presenter.for_children):
            return set()
        night, named = self.night, set(map(spelling, self.settings.children))
        people = set(night.seated) - night.computers.keys()
        return {seat for seat in people if spelling(night.people[seat].name) in named}

    @property
    def advice_on(self) -> bool:
        """With real money on the table, only in a hand that was dealt with it."""
        agreed = not self.night.stakes.cents or bool(self.hand and self.hand.advised)
        return self.settings.advice and agreed

    def advice(self, seat: Seat) -> Thought | None:
        request = self.request
        if not (self.advice_on and request and request.seat == seat) or request.forced:
            return None
        if self.barred(seat) or seat in self.night.computers:
            return None
        if not (self.playback.caught_up or self.asked_together):
            return None  # It would rest on something not yet shown.
        return self.thought(seat)

    def thought(self, seat: Seat) -> Thought | None:
        """None while it is still being worked out."""
        self._thinking.begin(about := self._question(seat), partial(self._work, seat))
        return self._thinking.result(about)

    def think_ahead(self) -> None:
        """While the last move is being shown, so that nobody is kept waiting."""
        hand, computers = self.night.hand, self.night.computers
        asked = hand.asked if hand and self.night.game.has_choices and self.request else []
        thinkers = [
            seat
            for seat in asked
            if (self.advice_on or seat in computers) and hand and not hand.request_of(seat).forced
        ]
        self._thinking.keep_only([*map(self._question, thinkers)])
        for seat in thinkers:
            self._thinking.begin(self._question(seat), partial(self._work, seat))

    def _question(self, seat: Seat) -> object:
        hand = self.night.hand
        at = hand.asked_at if hand and hand.together else self.position
        return hand, at, seat, self.night.computers.get(seat)

    def _work(self, seat: Seat) -> Callable[[], Thought]:
        game, view, coins = self.night.game, self.seen_by(seat), self.night.stakes.coins
        if level := self.night.computers.get(seat):
            return lambda: ("", choose(game, level, view, random.Random()))
        return lambda: (advise(game, view, coins), advised_move(game, view))

    def seen_by(self, seat: Seat) -> View:
        assert self.hand
        return self.hand.view([seat])

    def addressing(self, seat: Seat) -> Self:
        """The same table, whose sentences call this seat "you"."""
        twin = copy(self)
        twin.speaker, twin.playback = Speaker(self.night, seat), copy(self.playback)
        twin.playback.presenter = copy(self.presenter)
        twin.presenter.speaker, twin._addressed = twin.speaker, seat
        if seat in self.asked_together and seat in self.phones:
            twin.look = None
        return twin

    def show_deal(self) -> None:
        self.hand = hand = self.night.hand
        assert hand
        self._set_table(hand.deal)
        if self.real_deck:
            self.show_step()
        else:
            self.playback.shuffle(self._news(), talk.help_given(hand.open_hands, hand.advised))

    def show_step(self) -> None:
        self.playback.play(self._news())

    def restage(self, before: dict[Place, int] | None = None) -> None:
        """Set the table from the saved night. Coins travel to it from where they were `before`."""
        night, past = self.night, self.night.finished_hands
        self.hand = night.hand
        if not self.hand and past and night.entries[-1] is past[-1].played:
            self.hand = night.replayed(past[-1].deal, past[-1].played)
        if self.hand:
            self._set_table(self.hand.deal)
            self.playback.jump(self._news())
            if before and self.real_deck:
                self.playback.give_back(_transfers(before, night.coins_now))
            return
        start = {place: (before or night.coins).get(place, 0) for place in night.coins}
        dealers = night.dealers()
        seats = (*dealers[1:], *dealers[:1])
        self._set_table(replace(night.deal_to(seats), coins=start))
        self.playback.notices = [talk.latest(night, self.you)]
        self.playback.play(_transfers(start, night.coins))

    def refresh(self) -> None:
        """Follow the settings and the stand-ins, which change while the cards lie still."""
        hiding = not set(self._shown_to) <= set(self.face_up)
        if self._shown_to != self.face_up and (hiding or self.playback.caught_up):
            self.restage()
            self.notice = self.notice or (words.LAID_OUT if self.laid_out else "")
        people = set(self.night.seated) - self.night.computers.keys()
        self.playback.tappers = set(filter(self.taps, people))
        self.playback.children = self.children
        self.playback.suspense = bool(self.phones)
        self.playback.claims = bool(self.claimants)
        if self.over:  # A treat's debts have been made up since its last payment.
            self.presenter.table.coins = Counter(self.night.coins)

    def _set_table(self, deal: Deal) -> None:
        night = self.night
        self.lifted, self.suggested, self.payment = {}, {}, Question()
        self.memo = Memo.of(self.hand) if self.hand else Memo()
        self.speaker = Speaker(night, self.you)
        kind = presenter_of(night.game, self.real_deck)
        presenter = kind(night.game, self.speaker, deal, bool(self.hand))
        self.playback = Playback(presenter)
        self._shown, self._shown_to = 0, self.face_up
        self.refresh()

    def _news(self) -> list[Event]:
        """The only way by which a hand reaches the room."""
        assert self.hand
        start, self._shown = self._shown, len(self.hand.events)
        seen = self.night.game.visibility.seen
        return [seen(event, self._shown_to) for event in self.hand.events[start:]]


def _transfers(before: dict[Place, int], now: dict[Place, int]) -> list[Coins]:
    gains = {place: count - before.get(place, count) for place, count in now.items()}
    return [Coins(*paid, why="") for paid in settle.transfers(gains, BOX)]
