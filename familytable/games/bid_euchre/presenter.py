"""Bid Euchre, put to the room: one round of bids, and the naming of trumps."""

from familytable.engine.cards import SUITS
from familytable.engine.requests import Request
from familytable.games.bid_euchre import words
from familytable.kit.euchre.presenter import BowersPresenter
from familytable.kit.euchre.rules import PASSING, TRUMP, Contract
from familytable.kit.euchre.words import PASS
from familytable.kit.phrases import Phrase
from familytable.kit.prompts import Option, Prompt


class BidEuchrePresenter(BowersPresenter):
    phrases, page, banners = words.PHRASES, words.PAGE, words.BANNERS
    first_tip, last_tip, tally = words.FIRST_TIP, words.LAST_TIP, words.TALLY
    spoken = frozenset({*words.BANNERS, "trump", "no-trumps", "game-won"})
    lingers = dict.fromkeys(words.BANNERS, 2.2) | {"trump": 1.2, "no-trumps": 1.2}

    def made_by(self, made: Contract) -> Phrase:
        return words.BID_BY if made.trumps in SUITS else words.NO_TRUMPS_BY

    def before_the_play(self, request: Request) -> Prompt:
        seat, moves, say = request.seat, request.moves, self.speaker.say
        if request.kind == TRUMP:
            options = [
                Option(SUITS[m.suit], m, m.suit, tile=True) for m in moves if m.suit in SUITS
            ]
            options.append(Option(words.NO_TRUMPS, moves[-1]))
            return Prompt(say(words.NAMES, seat), options, in_sight=True, tip=words.NAME_TIP)
        return Prompt(
            say(words.BIDS if PASSING in moves else words.STUCK, seat),
            [Option(words.BID.format(count=m.amount) if m.amount else PASS, m) for m in moves],
            in_sight=True,
            runs=True,
            thinking=0.8,
            tip=words.BID_TIP,
        )


PRESENTER = BidEuchrePresenter
