"""A moment in a trick game, as the seat to move sees it."""

from familytable.engine.hand import Hand
from familytable.engine.requests import read_move
from familytable.engine.table import Deal
from familytable.games import GAMES
from tests.tables import euchre_deck, hearts_deck


def position(key, hands, choices, points=(), **rules):
    """Choices are separated by commas. A run of bare cards is played, forced or not."""
    game, (*held, up) = GAMES[key], hands.split("|") + [""] * (key != "euchre")
    deck = hearts_deck(*held) if key == "hearts" else euchre_deck(*held, up=up)
    deal = Deal(tuple(range(len(held))), game.defaults | rules, {}, points=dict(enumerate(points)))
    hand = Hand(game, deal, deck)
    for choice in filter(None, map(str.strip, choices.split(","))):
        for move in [choice] if choice[0].islower() else [f"play {c}" for c in choice.split()]:
            hand.answer(read_move(move))
            if hand.request.kind == "gather":
                hand.answer(hand.request.first)
    assert not hand.request.forced
    return game, hand.view([hand.request.seat])
