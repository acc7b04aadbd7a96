"""Five-card draw: bet, draw up to three, bet again, and show."""

from collections.abc import Iterator

from familytable.engine.events import DECK, Call, Cards, Coins, Event, Seat
from familytable.engine.game import Game, Script, share
from familytable.engine.honors import tally
from familytable.engine.requests import Move, Pick, Request, only
from familytable.engine.scoring import POT
from familytable.engine.table import Deal, Table
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.games.poker import INFO
from familytable.kit import betting
from familytable.kit.dealing import HELD, deal_round, show_hands
from familytable.kit.poker import BEST_POKER, POKER, best_five

DISCARDS = Zone("discards", SeenBy.NOBODY, Shape.STACK)
DISCARD, STAND = "discard", Move("stand")


def play(table: Table, deal: Deal) -> Script[list[Seat]]:
    limit = int(deal.rules["limit"])
    yield from (Coins(seat, POT, 1, "ante") for seat in deal.seats)
    yield Call("deal", deal.dealer)
    yield from deal_round(table, deal.seats, each=5)

    still_in = yield from betting.round_of_betting(deal.seats, POT, limit)
    if len(still_in) > 1:
        yield Call("the-draw")
        for seat in still_in:
            pick = Pick(tuple(table.cards[seat]), range(1, 4))
            yield from _draw(table, seat, (yield Request(seat, DISCARD, (STAND,), pick=pick)))
        yield Call("last-bets")
        still_in = yield from betting.round_of_betting(still_in, POT, limit)

    yield only(still_in[0], "show")  # Nothing is shown yet, so a call or a fold can be taken back.
    if len(still_in) == 1:
        yield Call("last-in", still_in[0])
        yield from share(table, POT, {still_in[0]: ()}, "pot")
        return still_in
    hands = {seat: best_five(table.cards[seat]) for seat in still_in}
    for seat, (hand, cards) in hands.items():
        yield Call("shows", seat, cards, word=hand.name)
        yield from show_hands(table, [seat])
    best = max(hand for hand, _ in hands.values())
    winners = [seat for seat, (hand, _) in hands.items() if hand == best]
    yield from (Call(POKER, seat, count=best.score, word=best.name) for seat in winners)
    yield from share(table, POT, dict.fromkeys(winners, ()), "pot")
    return winners


def _draw(table: Table, seat: Seat, move: Move) -> Iterator[Event]:
    if count := len(move.cards):
        yield Cards(move.cards, seat, DISCARDS.name, "discarded")
        yield Cards(tuple(table.cards[DECK][:count]), DECK, seat, "drawn")
    yield Call("draws" if count else STAND.verb, seat, count=count)


GAME = Game(
    key="poker",
    info=INFO,
    zones=(HELD, DISCARDS),
    piles={POT: "the pot"},
    rules={"limit": betting.LIMIT},
    play=play,
    feats=(POKER,),
    honors=(
        BEST_POKER,
        tally(
            "Pots won unseen",
            "took the pot without showing {}",
            lambda hand: hand.won and POKER not in hand.feats,
        ),
    ),
    winner="Took the pot",
)
