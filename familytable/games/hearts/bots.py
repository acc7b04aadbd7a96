"""Computer players for Hearts. `plain` passes high and plays low; `steady` has rules of thumb."""

from collections import Counter
from collections.abc import Sequence

from familytable.engine.cards import DIAMONDS, HEARTS, SPADES, Card
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.hearts.rules import GIVE, JACK, QUEEN, deck, penalty
from familytable.kit.bots import Bots, InWords
from familytable.kit.tricks import PLAY, Trick, gone, taker, trick_so_far

Reasoned = tuple[Card, str]


def plain(view: View, request: Request) -> Move:
    if request.kind == GIVE:
        return Move(GIVE, cards=tuple(sorted(view.cards[request.seat])[-3:]))
    return min(request.moves, key=lambda move: move.cards)


def steady(view: View, request: Request) -> Move:
    thinking = _Thinking(view, request)
    if request.kind == GIVE:
        return Move(GIVE, cards=thinking.gift())
    return Move(PLAY, cards=(thinking.play()[0],))


def advise(view: View, request: Request, coins: InWords) -> str:
    thinking = _Thinking(view, request)
    if request.kind == GIVE:
        first, second, third = (card.name for card in thinking.gift())
        return f"Pass the {first}, the {second} and the {third}: they could win costly tricks."
    card, reason = thinking.play()
    return f"Play the {card.name}: {reason}."


class _Thinking:
    def __init__(self, view: View, request: Request) -> None:
        self._held = view.cards[request.seat]
        self._legal = [card for move in request.moves for card in move.cards]
        self._lengths = Counter(card.suit for card in self._held)
        self._players = len(view.deal.seats)
        self._trick = trick_so_far(view, request.seat)
        played = gone(view)
        self._first_trick = len(played) < self._players
        self._out = set(deck(self._players)) - played - set(self._held)  # In the others' hands.
        self._prize = JACK if view.deal.rules["jack"] == "on" else None

    def gift(self) -> tuple[Card, ...]:
        def danger(card: Card) -> float:
            if card.suit == SPADES:  # Low spades guard against the Queen.
                return (
                    30 - card.rank if card.rank >= QUEEN.rank and self._lengths[SPADES] < 5 else 0
                )
            if self._prize and card.suit == DIAMONDS and card.rank >= JACK.rank:
                return 1
            low = sum(each.suit == card.suit and each.rank < 7 for each in self._held)
            return (
                card.rank + (1.5 if card.suit == HEARTS else 0) + 4 / self._lengths[card.suit] - low
            )

        return tuple(sorted(sorted(self._held, key=lambda card: (danger(card), card))[-3:]))

    def play(self) -> Reasoned:
        if not self._trick:
            return self._lead()
        if self._legal[0].suit == next(iter(self._trick.values())).suit:
            return self._follow(self._trick)
        return self._throw()

    def _lead(self) -> Reasoned:
        spades = [card for card in self._legal if card.suit == SPADES]
        if spades and QUEEN in self._out and max(spades) < QUEEN:
            return max(spades), "you have no high spade to lose, and it may smoke out the Queen"

        def risk(card: Card) -> tuple[float, int, Card]:
            others = [each for each in self._out if each.suit == card.suit]
            wins = sum(each < card for each in others) / len(others) if others else 2
            near_the_queen = card.suit == SPADES and (QUEEN in self._held or QUEEN in self._out)
            extra = (1 if card >= QUEEN else 0.3) if near_the_queen else card == self._prize
            return wins + extra, self._lengths[card.suit], card

        return min(self._legal, key=risk), "of your leads, it is the least likely to cost you"

    def _follow(self, trick: Trick) -> Reasoned:
        best, last = trick[taker(trick)], len(trick) == self._players - 1
        under = [card for card in self._legal if card < best]
        safe = self._without(self._legal, QUEEN)
        if QUEEN in under:
            return QUEEN, "a higher spade has been played, so somebody else must take her"
        clean = not penalty(trick.values())
        if clean and last and self._prize in self._legal and best < JACK:
            return JACK, "it takes the trick, and 10 points off your score"
        if clean and self._prize in trick.values() and max(safe) > best:
            return max(safe), "it may win you the Jack of Diamonds"
        if clean and (last or self._first_trick):
            return max(self._without(safe, self._prize)), "this trick is free, so shed a high card"
        if under:
            return max(self._without(under, self._prize)), "it is your highest that cannot win"
        if last:
            return max(safe), "you must take this trick, so shed a high card"
        return min(safe), "you cannot duck, but somebody may yet play higher"

    def _throw(self) -> Reasoned:
        legal = self._without(self._legal, self._prize)
        if QUEEN in legal:
            return QUEEN, "you cannot follow suit, so this is the moment to be rid of her"
        catchers = [card for card in legal if card.suit == SPADES and card > QUEEN]
        if catchers and QUEEN in self._out:
            return max(catchers), "kept, it could catch the Queen of Spades"
        card = max(legal, key=lambda card: (card.rank + 4 * (card.suit == HEARTS), card))
        return card, "you cannot follow suit, so throw what is most likely to cost you later"

    @staticmethod
    def _without(cards: Sequence[Card], kept: Card | None) -> Sequence[Card]:
        """Unless it is the only one."""
        return [card for card in cards if card != kept] or cards


BOTS = Bots({"plain": plain, "steady": steady}, advise)
