"""The pad as a bank: who pays, to whom, and how many."""

from collections.abc import Sequence

from familytable.engine.events import Coins, Place, Seat
from familytable.engine.refusal import Refusal
from familytable.engine.scoring import POT
from familytable.kit.phrases import Phrase
from familytable.kit.questions import Query, Questions, ask

PAID, ALL_PAID = "paid at the table", "everybody pays"  # The reasons that its rulings give.
_POT, _EVERYBODY = -1, -2


def payments(seats: Sequence[Seat], in_the_pot: int, most: int) -> Questions[list[Coins]]:
    payers = {_EVERYBODY: "Everybody", **({_POT: "Pot"} if in_the_pot else {})}
    payer = yield from ask(Query("payer", Phrase("Who pays?"), seats, payers))
    # The payer keeps their key, so that nobody else's moves.
    pot = {} if payer == _POT else {_POT: "Pot"}
    taker = yield from ask(Query("taker", Phrase("Who gets it?"), seats, pot))
    if taker == payer:
        raise Refusal("nobody can pay themselves")
    if payer == _POT:
        words, most, usual = "How many from the pot?", min(most, in_the_pot), min(most, in_the_pot)
    else:
        words, usual = "How many from each?" if payer == _EVERYBODY else "How many?", 1
    count = yield from ask(
        Query("count", Phrase(words), numbers=range(1, most + 1), usual=usual, button="Pay {}")
    )
    if payer == _EVERYBODY:
        return [Coins(seat, _place(taker), count, ALL_PAID) for seat in seats if seat != taker]
    return [Coins(_place(payer), _place(taker), count, PAID)]


def _place(answer: int) -> Place:
    return POT if answer == _POT else answer
