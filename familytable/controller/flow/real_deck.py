"""With a real deck: the table waits at the score pad, and enters what is tapped on it."""

from functools import partial

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.flow.turn import Turn
from familytable.controller.sheet import bank_lines, reminder
from familytable.controller.state import TableState
from familytable.controller.views import Offer, Phase
from familytable.engine.events import Coins
from familytable.engine.scoring import POT
from familytable.kit import bank
from familytable.kit.pad import Ask, Mark, PadTurn, Question
from familytable.kit.questions import Interview
from familytable.night.entries import MOST_COINS, Ruling
from familytable.night.night import Night
from familytable.night.real_deck import RealDeckHand, score_of


def scoring_turn(state: TableState, hand: RealDeckHand) -> Turn:
    seats = [seat for seat in state.night.seated if seat in hand.deal.seats]
    return _turn(Phase.SCORING, hand.score.ask(hand.opened, state.speaker, seats))


def at_the_pad(state: TableState, turn: Turn) -> Turn:
    """Between hands. The family deals for itself, so the next step is to score the hand."""
    night = state.night
    if not state.real_deck_next or len(night.playing) < night.game.seats[0]:
        return turn
    offers = [o for o in turn.offers if night.game.info.dealt or o.command != c.UseRealDeck(False)]
    if is_a_bank(state):
        asking = _turn(turn.phase, payment(state).turn(state.speaker, night.names))
        back = [Offer(words.NEVER_MIND, Ask(Question()))] * (state.payment != Question())
        others = [offer for offer in offers if offer.command != c.DealHand()]
        return asking._replace(offers=[*asking.offers, *(back or others)])
    if not night.game.scoring:
        return turn
    score = words.SCORE_NEW if night.games and not night.points else words.SCORE_IT
    offers = [replace(o, words=score) if o.command == c.DealHand() else o for o in offers]
    if scored := [n for n, past in enumerate(night.finished_hands) if score_of(past.played)]:
        offers.append(Offer(words.CORRECT, c.Open(c.Destination.SCORE, scored[-1])))
    reminded = reminder(night)
    return turn._replace(
        coming=f"{turn.coming} {reminded}." if reminded else turn.coming, offers=offers
    )


def _turn(phase: Phase, asking: PadTurn) -> Turn:
    offers = [Offer(words, command or c.Stir()) for words, command in asking.buttons]
    return Turn(phase, asking.coming, offers, active=asking.active, pad=asking.pad)


def is_a_bank(state: TableState) -> bool:
    return not (state.night.game.info.dealt or state.night.game.scoring)


def payment(state: TableState) -> Interview[list[Coins]]:
    night = state.night
    script = partial(bank.payments, night.playing, night.coins[POT], MOST_COINS)
    return Interview(script, state.payment)


def pay(night: Night, payments: list[Coins]) -> None:
    for paid in payments:
        night.enter(Ruling(paid.source, paid.target, paid.count, paid.why))


def take_back_a_payment(night: Night) -> None:
    """What everybody paid at once goes back at once."""
    paid = isinstance(night.entries[-1], Ruling)
    for _ in range(len(bank_lines(night)[-1]) if paid else 1):
        night.undo()


def enter(night: Night, meant: Mark | Question) -> None:
    hand = night.scoring
    assert hand
    if isinstance(meant, Question):
        hand.open(meant)
        return
    hand.open(Question())
    night.mark(meant)
    for mark in hand.score.following(meant):
        night.mark(mark)
