"""One hand of Hearts or Euchre, kept in step with OpenSpiel's own game of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

import pyspiel

from familytable.engine.cards import Card
from familytable.engine.hand import Hand
from familytable.engine.requests import Move, Request
from familytable.engine.table import Deal
from familytable.games import GAMES

Chooser = Callable[[Any], int]  # From one of OpenSpiel's states to an action.
_SUITS = "CDHS"


class Twin(ABC):
    """Their players are our seats from the dealer's left."""

    key: str
    lowest: int  # The rank of their first card.

    def __init__(self, deal: Deal, deck: Sequence[Card]) -> None:
        self.hand = Hand(GAMES[self.key], deal, deck)
        self.state = self._dealt()

    @abstractmethod
    def _dealt(self) -> Any: ...

    @abstractmethod
    def theirs(self, request: Request, choose: Chooser) -> Move:
        """The move that a player of their game makes. It is not made yet."""

    @abstractmethod
    def tell(self, move: Move) -> None:
        """Makes a move in their game."""

    def request(self) -> Request | None:
        """The next one that their game has too. Gathering a trick is a step only in ours."""
        while (request := self.hand.request) and request.kind == "gather":
            self.hand.answer(request.first)
        return request

    def answer(self, move: Move) -> None:
        self.hand.answer(move)
        self.tell(move)

    def action(self, card: Card) -> int:
        return (card.rank - self.lowest) * 4 + _SUITS.index(card.suit)

    def card(self, action: int) -> Card:
        return Card(action // 4 + self.lowest, _SUITS[action % 4])

    def _apply(self, *actions: int) -> None:
        for action in actions:
            self.state.apply_action_with_legality_check(action)


class Hearts(Twin):
    key, lowest = "hearts", 2

    def _dealt(self, first: int = 0) -> Any:
        deal, deck = self.hand.deal, self.hand.deck
        rules = {"qs_breaks_hearts": False, "jd_bonus": deal.rules["jack"] == "on"}
        state = pyspiel.load_game("hearts", rules).new_initial_state()
        for action in (
            (1, 3, 2, 0)[deal.number % 4],
            *map(self.action, deck[first:] + deck[:first]),
        ):
            state.apply_action(action)
        return state

    def theirs(self, request: Request, choose: Chooser) -> Move:
        # Their search crashes on a pass that is not the first, so each seat passes as the first.
        state, cards = self._dealt(request.seat) if request.pick else self.state.clone(), []
        for _ in range(3 if request.pick else 1):
            state.apply_action(action := choose(state))
            cards.append(self.card(action))
        return Move(request.kind, cards=tuple(sorted(cards)))

    def tell(self, move: Move) -> None:
        self._apply(*map(self.action, move.cards))


class Euchre(Twin):
    """Their maker says whether to go alone after the discard, and ours before it."""

    key, lowest = "euchre", 9
    PASS, CLUBS, ALONE, PARTNER = 24, 25, 29, 30
    _going = PARTNER

    def _dealt(self) -> Any:
        stuck = self.hand.deal.rules["dealer"] == "stuck"
        state = pyspiel.load_game("euchre", {"stick_the_dealer": stuck}).new_initial_state()
        deck = self.hand.deck
        # They deal from the dealer, and we from the dealer's left.
        laps = ((deck[at + 3], *deck[at : at + 3]) for at in range(0, 20, 4))
        for action in (3, *map(self.action, chain(*laps, [deck[20]]))):
            state.apply_action(action)
        return state

    def theirs(self, request: Request, choose: Chooser) -> Move:
        action = choose(self.state)
        if action < self.PASS:
            return Move(request.kind, cards=(self.card(action),))
        if action == self.PASS:
            return Move("pass")
        state = self.state.child(action)
        if state.legal_actions()[0] < self.PASS:
            # Only a dealer knows the discard. For anybody else, any card stands in for it.
            dealing = request.seat == self.hand.deal.dealer
            state.apply_action(choose(state) if dealing else state.legal_actions()[0])
        verb = "alone" if choose(state) == self.ALONE else "trump"
        return Move(verb, suit=_SUITS[action - self.CLUBS])

    def tell(self, move: Move) -> None:
        if move.suit:
            self._going = self.ALONE if move.verb == "alone" else self.PARTNER
            self._apply(self.CLUBS + _SUITS.index(move.suit))
            request = self.hand.request
            if self.state.legal_actions()[0] < self.PASS and request and request.kind != "discard":
                self._apply(self.state.legal_actions()[0])  # By a dealer who will sit out.
        else:
            self._apply(self.action(move.card) if move.card else self.PASS)
        if self.ALONE in self.state.legal_actions():
            self._apply(self._going)
