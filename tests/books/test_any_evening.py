"""Anything that a table can do, in any order: the books always balance."""

import random
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from familytable.engine.cards import shuffled
from familytable.engine.events import BOX
from familytable.engine.refusal import Refusal
from familytable.games import DEALT, GAMES
from familytable.night import entries as e
from familytable.night import settle
from familytable.night.stakes import Stakes
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from familytable.store.database import Database
from familytable.store.scorekeeper import Scorekeeper
from tests.effort import tries
from tests.tables import NAMES, any_move, books, new_night

CHANCE = st.integers(0, 2**32).map(random.Random)
STAKES = [Stakes(), Stakes("nickel", "keeps"), Stakes("penny", "treat", "Grandma")]


def any_act(night, chance):
    """Often legal, but not always."""
    seat, coins = chance.randrange(len(night.people)), chance.randrange(12)
    places = [seat, *night.seated, *list(night.game.piles)[:3], BOX]
    rules = [(key, value) for key, rule in night.game.rules.items() for value in rule.values]
    trays = list(night.game.piles) if night.game.prizes else []
    ruling = e.Ruling(chance.choice(places), chance.choice(places), coins, " Fair's  fair")
    stand_in = e.StandIn(seat, chance.choice([None, "steady"]))
    between_hands = [
        e.SitOut(seat),
        e.SitIn(seat),
        e.Leave(seat),
        e.Reseat(tuple(chance.sample(night.seated, len(night.seated)))),
        e.Buy(seat, coins),
        e.GiveUp(),
        e.ChangeRule(*chance.choice(rules or [("none", 0)])),
        e.LastHands(tuple(tuple(chance.sample(trays, len(trays) // 4)) for _ in range(coins % 3))),
    ]
    return chance.choice([ruling, ruling, stand_in, *([] if night.hand else between_hands)])


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.open()

    def open(self):
        self.db = Database(Path(self.folder.name) / "nights.db")

    def teardown(self):
        self.db.close()
        self.folder.cleanup()

    @property
    def night(self):
        return self.keeper.night

    def state(self):
        hand = self.night.hand
        return books(self.night, talk=False), hand and hand.written(), self.night.can_undo

    def attempt(self, change):
        before = self.state()
        try:
            with self.keeper.step() as night:
                change(night)
        except Refusal:
            assert self.state() == before

    @initialize(
        game=st.sampled_from(DEALT),
        coins=st.lists(st.integers(0, 60), min_size=3, max_size=5),
        stakes=st.sampled_from(STAKES),
        chance=CHANCE,
    )
    def sit_down(self, game, coins, stakes, chance):
        seats = GAMES[game].seats
        coins = (coins * 2)[: min(max(len(coins), seats[0]), seats[-1])]
        self.keeper = Scorekeeper.start(self.db, new_night(game, len(coins), coins, stakes=stakes))
        self.play(chance, 500)
        self.play(chance, chance.choice([2, 500]))

    @rule(chance=CHANCE, steps=st.sampled_from([500, 1, 2, 9, 500]))
    def play(self, chance, steps):
        with suppress(Refusal), self.keeper.step() as night:
            night.hand or night.deal(shuffled(night.deck, chance))
        self.attempt(lambda night: night.enter(any_act(night, chance)))
        with self.keeper.step() as night:
            for _ in range(steps):
                if night.hand:
                    night.answer(any_move(night.hand.request, chance))

    @rule(chance=CHANCE)
    def act(self, chance):
        for _ in range(3):
            self.attempt(lambda night: night.enter(any_act(night, chance)))

    @rule(name=st.sampled_from(NAMES[1:7]), coins=st.integers(0, 30))
    def join(self, name, coins):
        self.attempt(lambda night: night.join(name, coins))

    @precondition(lambda self: self.night.hand)
    @rule()
    def misdeal(self):
        before = dict(self.night.hand.deal.coins)
        self.attempt(lambda night: night.misdeal("the cat"))
        assert self.night.coins_now == before

    @precondition(lambda self: self.night.can_undo)
    @rule()
    def undo(self):
        deck = self.night.hand and self.night.hand.deck
        with self.keeper.step() as night:
            night.undo()
        assert (night.hand and night.hand.deck) == deck

    @precondition(lambda self: len(self.night.entries) > 4)
    @rule(trays=st.sampled_from(["split", "box"]))
    def finish(self, trays):
        self.attempt(lambda night: night.enter(e.Finish(trays, e.now())))

    @rule()
    def reopen(self):
        before = self.state()
        self.db.close()
        self.open()
        self.keeper = Scorekeeper.resume(self.db, self.night.opening.id)
        assert self.state() == before

    @invariant()
    def the_record_reads_back(self):
        night = self.night
        reading = read_record(write_record(night, payments=len(night.entries) % 2 == 0))
        kept = books(night, talk=False)  # But for the pictures, which only a backup carries.
        kept["people"] = [replace(person, picture="") for person in night.people]
        assert (books(reading.night, talk=False), reading.notes) == (kept, [])

    @invariant()
    def the_books_balance(self):
        night = self.night
        piles = settle.left_in_box(night)
        assert sum(night.coins_now.values()) == sum(night.coins.values())
        assert sum(account.net for account in night.accounts) + sum(piles.values()) == 0
        assert all(count > 0 for count in piles.values())
        for seat in night.seated:
            if not any(entry == e.Leave(seat) for entry in night.entries):
                assert night.coins[seat] == night.accounts[seat].takes_home
            assert night.coins[seat] >= 0 or night.stakes.terms != "treat"

        settled, payments = Counter(), settle.between_seats(each.net for each in night.accounts)
        for payer, payee, count in payments:
            settled.update({payer: -count, payee: count})
        assert all(settled[seat] == account.net for seat, account in enumerate(night.accounts))
        assert len(payments) <= len(night.accounts)


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    derandomize=True, deadline=None, max_examples=tries(20, 40), stateful_step_count=15
)
