"""Computer players alone at a table, hand after hand."""

import random
from collections.abc import Iterator

from msgspec.structs import replace

from familytable.bots import choose
from familytable.engine.cards import shuffled, write_cards
from familytable.engine.scoring import totals
from familytable.night.ledger import Ledger
from familytable.night.live_hand import LiveHand


def hands(night: Ledger, seed: int) -> Iterator[LiveHand]:
    """Finished hands without end, from a night's opening.

    They are not entered in the night, so that a long run need not keep them.
    """
    game, levels, deal = night.game, night.computers, night.next_deal()
    # Apart, so that one seed deals the same decks to any players.
    shuffles, whims = random.Random(f"decks {seed}"), random.Random(f"choices {seed}")
    while True:
        hand = LiveHand(game, deal, write_cards(shuffled(night.deck, shuffles)))
        while request := hand.request:
            if request.forced:  # Most steps are, and a view takes time to make.
                hand.answer(request.first)
            else:
                hand.answer(choose(game, levels[request.seat], hand.view([request.seat]), whims))
        yield hand
        deal = replace(deal, seats=(*deal.seats[1:], deal.seats[0]), coins=dict(hand.table.coins))
        if game.scoring and game.scoring.game_winners(hand.deal, hand.table.points):
            deal = replace(deal, points={}, number=0)
        elif game.scoring:
            deal = replace(deal, points=totals(deal, hand.table.points), number=deal.number + 1)
