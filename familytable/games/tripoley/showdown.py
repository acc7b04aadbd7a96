"""The poker as a beginner is shown it: each best five, its name, and why the winner wins."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from familytable.engine.cards import Card
from familytable.engine.events import Seat
from familytable.games.tripoley import words
from familytable.kit import poker
from familytable.kit.display import Five
from familytable.kit.phrases import Speaker


class Showdown(Struct, frozen=True):
    hands: tuple[Five, ...]  # The best first.
    ladder: tuple[tuple[str, tuple[Seat, ...]], ...]  # Each kind of hand, and who has shown it.
    winners: tuple[Seat, ...] = ()  # Nobody, while there are hands still to be shown.
    headline: str = ""
    why: str = ""


def showdown(shown: Mapping[Seat, Sequence[Card]], speaker: Speaker, won: bool) -> Showdown:
    hands = {seat: poker.best_five(cards)[0] for seat, cards in shown.items()}
    order = sorted(hands, key=hands.__getitem__, reverse=True)
    fives = tuple(Five.of(seat, shown[seat]) for seat in order)
    ladder = tuple(
        (name, tuple(seat for seat in order if hands[seat].kind == kind))
        for kind, name in poker.LADDER.items()
    )
    if not won:
        return Showdown(fives, ladder)
    best = hands[order[0]]
    winners = tuple(seat for seat in order if hands[seat] == best)
    return Showdown(
        fives,
        ladder,
        winners,
        speaker.say(words.WINS_THE_POKER, *winners, hand=best.name),
        poker.why_it_wins(best, hands[order[1]]) if order[1:] else words.ONLY_HAND_LEFT,
    )


def told(five: Five, whose: str = "") -> str:
    """For somebody who is listening."""
    cards = ", ".join(card.name for card in five.cards)
    return words.FIVE_TOLD.format(name=whose or five.title, hand=five.name, cards=cards)
