"""A round of betting, for any poker: its rules, its words and its buttons."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from familytable.engine.events import Call, Coins, Seat
from familytable.engine.game import HouseRule, Script
from familytable.engine.requests import Move, Request
from familytable.kit.display import Tag, Tone
from familytable.kit.phrases import Phrase, Speaker
from familytable.kit.prompts import Amount, Option, Prompt

CHECK, FOLD, CALL = Move("check"), Move("fold"), Move("call")
BET, FIRST_BET, RAISE = "bet", "first-bet", "raise"
MOST_BETS = 4
LIMIT = HouseRule("Most that a bet can add", {n: str(n) for n in (1, 2, 5, 10)}, default=5)

PHRASES = {
    CHECK.verb: Phrase("{who} checks.", "{who} check.", "You check."),
    FIRST_BET: Phrase("{who} bets {coins}.", "{who} each bet {coins}.", "You bet {coins}."),
    RAISE: Phrase("{who} raises the bet to {coins}.", you="You raise the bet to {coins}."),
    CALL.verb: Phrase("{who} calls.", you="You call."),
    FOLD.verb: Phrase("{who} folds.", "{who} fold.", "You fold."),
    "last-in": Phrase(
        "Only {who} is still in, and need not show.",
        you="Only you are still in, and need not show.",
    ),
}
SAID = {
    CHECK.verb: Tag("Checked"),
    FIRST_BET: Tag("Bets {count:,}", Tone.URGENT),
    RAISE: Tag("Raises to {count:,}", Tone.URGENT),
    CALL.verb: Tag("Calls {count:,}", Tone.URGENT),
    FOLD.verb: Tag("Folded", Tone.DONE),
}
_QUESTIONS = {  # By whether there is a bet to meet, and whether the seat may bet.
    (False, True): Phrase("{who}: check or bet?", you="Check, or bet on your poker hand?"),
    (False, False): Phrase("{who} has nothing to bet.", you="You have nothing to bet."),
    (True, True): Phrase(
        "{who}: fold, call for {coins}, or raise?", you="Fold, call for {coins}, or raise?"
    ),
    (True, False): Phrase("{who}: fold, or call for {coins}?", you="Fold, or call for {coins}?"),
}


def round_of_betting(order: Sequence[Seat], pile: str, limit: int) -> Script[list[Seat]]:
    """Returns those who have not folded, in the same order."""
    still_in, to_speak = list(order), set(order)
    put_up, highest, bets = Counter[Seat](), 0, 0
    for seat in cycle(order):
        if len(still_in) == 1 or not to_speak:
            break
        if seat not in to_speak:
            continue
        to_speak.remove(seat)
        moves = (FOLD, CALL) if highest else (CHECK,)
        higher = range(highest + 1, highest + 1 + limit * (bets < MOST_BETS))
        move = yield Request(seat, BET, moves, higher, spends=True, paid=put_up[seat], open=True)
        if move in (FOLD, CHECK):
            still_in = [each for each in still_in if each != seat or move == CHECK]
            yield Call(move.verb, seat)
            continue
        if move.amount:
            yield Call(RAISE if highest else FIRST_BET, seat, count=move.amount)
            highest, bets, to_speak = move.amount, bets + 1, set(still_in) - {seat}
        else:
            yield Call(CALL.verb, seat, count=highest)
        yield Coins(seat, pile, highest - put_up[seat], BET)
        put_up[seat] = highest
    return still_in


def to_call(request: Request) -> int:
    return request.amounts.start - 1 - request.paid


def by_the_odds(request: Request, chance: float, pot: int, bet_from: tuple[float, float]) -> Move:
    """Bet the most on a likely winner, and call when the pot pays for the risk.

    `bet_from` is the chance of winning that a bet needs, and then that a raise does.
    """
    owed = to_call(request)
    if request.amounts and chance > bet_from[owed > 0]:
        return Move(BET, request.amounts[-1])
    return CALL if owed and chance * (pot + owed) > owed else request.moves[0]


def prompt(speaker: Speaker, request: Request, title: str, order: Sequence[Seat]) -> Prompt:
    owed = to_call(request)
    question = _QUESTIONS[owed > 0, bool(request.amounts)]
    fold, call = Option("Fold", FOLD, sure="Yes, fold"), Option(f"Call {owed:,}", CALL, spends=True)
    return Prompt(
        speaker.say(question, request.seat, coins=speaker.coins(owed)),
        [fold, call] if owed else [Option("Check", CHECK)],
        Amount(title, "Deciding", "Raise to {count:,}" if owed else "Bet {count:,}", order),
        runs=True,
        wait=1.2,
    )


def tag(said: Call) -> Tag:
    return Tag(SAID[said.why].words.format(count=said.count), SAID[said.why].tone)
