"""With a real deck: the trays that must have been won, going by the cards that won the others."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from familytable.engine.cards import Card
from familytable.engine.events import Seat
from familytable.engine.table import Deal
from familytable.games.tripoley.board import Tray, board_of
from familytable.games.tripoley.payments import by_holding


class _Shown(NamedTuple):
    seat: Seat
    tray: Tray
    cards: tuple[Card, ...]


def implied(
    deal: Deal, won: Mapping[str, Sequence[Seat]], ended: bool, out: Seat | None
) -> dict[str, list[Seat]]:
    """Each tray that has not been paid, with those who are sure to have met its terms."""
    trays = board_of(deal).card_trays
    wins = [(seat, tray) for tray in trays for seat in won.get(tray.name, ())]
    sure = [_Shown(seat, tray, tray.sets[0]) for seat, tray in wins if not tray.any_suit]
    holder = {card: each.seat for each in sure for card in each.cards}
    earned = _earned(deal, sure, ended, out)
    for seat, tray in wins:
        if tray.any_suit:  # Nobody said which suit, so only what follows from every one counts.
            cases = [
                _earned(deal, [*sure, _Shown(seat, tray, cards)], ended, out)
                for cards in tray.sets
                if all(holder.get(card, seat) == seat for card in cards)
            ]
            earned |= set.intersection(*cases or [set()])
    return {
        tray.name: seats
        for tray in trays
        if tray.name not in won and (seats := [s for s in deal.seats if (s, tray) in earned])
    }


def _earned(
    deal: Deal, shown: Sequence[_Shown], ended: bool, out: Seat | None
) -> set[tuple[Seat, Tray]]:
    holder = {card: each.seat for each in shown for card in each.cards}
    played = {
        card
        for each in shown
        if each.seat == out or not by_holding(each.tray, deal.rules)
        for card in each.cards
    }
    neighbors = [
        (card, higher)
        for card in sorted(holder)
        if (higher := Card(card.rank + 1, card.suit)) in holder
    ]
    # A card is played by a run from the one below it, or else led as the lowest of its suit.
    for card, higher in reversed(neighbors):
        if higher in played and holder[card] == holder[higher]:
            played.add(card)
    # A run goes on, unless that card was somebody's last.
    for card, higher in neighbors:
        if card in played and (holder[card] == holder[higher] or (ended and holder[card] != out)):
            played.add(higher)

    def cards_of(seat: Seat, tray: Tray) -> list[Card]:
        counted = holder if by_holding(tray, deal.rules) else played
        return [card for card in counted if holder[card] == seat]

    trays = board_of(deal).card_trays
    return {
        (s, tray) for s in {*holder.values()} for tray in trays if tray.won_by(cards_of(s, tray))
    }
