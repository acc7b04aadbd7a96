"""Bid Euchre: all the cards are dealt, the highest bid names trumps, and every trick is a point."""

from familytable.engine.cards import NO_SUIT, SUITS
from familytable.engine.events import Call, Points, Seat
from familytable.engine.game import Game, Script, for_points
from familytable.engine.honors import tally
from familytable.engine.requests import Move, Request
from familytable.engine.scoring import Scoring
from familytable.engine.table import Deal, Table
from familytable.games.bid_euchre import INFO
from familytable.kit.dealing import deal_round
from familytable.kit.euchre.rules import (
    BID,
    NO_TRUMPS,
    PASSING,
    TRUMP,
    ZONES,
    deck,
    longest_first,
    play_tricks,
)

LEAST, TRICKS = 3, 6
SCORING = Scoring(target=32, partners=True)


def play(table: Table, deal: Deal) -> Script[None]:
    yield Call("deal", deal.dealer)
    yield from deal_round(table, deal.seats)
    bidder, bid = yield from _bidding(deal)

    suits = (*longest_first(SUITS, table.cards[bidder]), NO_SUIT)
    trumps = (yield Request(bidder, TRUMP, tuple(Move(TRUMP, suit=suit) for suit in suits))).suit
    yield Call(NO_TRUMPS if trumps == NO_SUIT else TRUMP, bidder, word=trumps)
    taken = yield from play_tricks(table, deal.in_turn(bidder), trumps)

    tricks = sum(taken[seat] for seat in SCORING.side(deal, bidder))
    yield Call("set" if tricks < bid else "slam" if bid == TRICKS else "made", bidder, count=bid)
    yield Points(bidder, worth(tricks, bid))
    yield Points(deal.after(bidder), TRICKS - tricks)


def worth(tricks: int, bid: int) -> int:
    """To the bidder's side."""
    return tricks if tricks >= bid else -bid


def _bidding(deal: Deal) -> Script[tuple[Seat, int]]:
    bidder, high = deal.dealer, 0
    for seat in deal.seats:
        bids = tuple(Move(BID, count) for count in range(max(LEAST, high + 1), TRICKS + 1))
        stuck = seat == deal.dealer and not high
        move = yield Request(seat, BID, bids if stuck else (PASSING, *bids), open=True)
        yield Call(move.verb, seat, count=move.amount or 0)
        if move.amount:
            bidder, high = seat, move.amount
    return bidder, high


HONORS = (tally("Sixes made", "bid six and made it {}", lambda hand: "slam" in hand.feats),)
GAME = for_points(
    Game(
        "bid-euchre", INFO, ZONES, play, deck, feats=("slam",), honors=HONORS, winner="Most points"
    ),
    SCORING,
)
