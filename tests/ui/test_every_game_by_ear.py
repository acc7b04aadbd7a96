"""A hand of every game, with each key chosen from what was said."""

import re

import pytest

from familytable.controller.views import Phase
from familytable.engine.cards import COVERED, RANKS, SUITS, Card
from familytable.engine.zones import Shape
from familytable.games import CATALOG, DEALT, GAMES
from familytable.words.aloud import for_keys, plain
from tests.tables import new_night

RANK, SUIT = "|".join(RANKS.values()), "|".join(SUITS.values())
SOME = rf"(?:{RANK})(?:(?:,| or| and) (?:{RANK}))*\b"
BY_NAME = {card.name: card for card in (Card(rank, suit) for rank in RANKS for suit in SUITS)}


def named(words):
    """The cards in "the Two or Ten of Spades", and in "Clubs: Six, Jack"."""
    lots = re.findall(rf"({SOME}) of ({SUIT})", words)
    lots += [lot[::-1] for lot in re.findall(rf"({SUIT}): ({SOME})", words)]
    return {BY_NAME[f"{rank} of {suit}"] for some, suit in lots for rank in re.findall(RANK, some)}


class Player:
    def __init__(self, ear):
        self.ear, self.family, self.leaks = ear, ear.family, []
        self.asked_by = None  # Whose look has been asked for.
        ear.on_hearing = self._overhear

    def _overhear(self, words):
        view, hand = self.family.view, self.family.table.desk.tonight().night.hand
        if not hand:
            return
        known = [] if view.you is None else [view.you]
        known += [view.hand.seat] if view.hand and view.hand.seat == self.asked_by else []
        seen = {card for event in hand.view(known).events for card in event.cards} | {view.called}
        held = {card for seat in hand.deal.seats for card in hand.table.cards[seat]}
        for rule in (view.tip, *getattr(view.center, "facts", ())):
            words = words.replace(for_keys(rule), "")
        self.leaks += [(card, words) for card in named(words) & held - seen]

    def answer(self, told):
        """What is said after she has answered."""
        ear = self.ear
        if "F2 reads them aloud" in told:
            self.asked_by = None
            ear.press("Tab", "F3", "F5")
            self._overhear(ear.focus)
            self.family.table.setFocus()
            self.asked_by = self.family.view.hand.seat
            return ear.press("F2")
        last = told.rpartition("Your turn.")[2]
        if "Enter: " in last:
            keys = ["Return"]
        elif re.search("Choose the|Any card will do|By Tab|of 3 picked", last):
            keys = ["Tab", "Return"]
        else:
            pytest.fail(f"No way to go on was said: {told!r}")
        if "By Tab: Draw" in last:
            ear.tab_to("Draw")
            keys = ["Return"]
        return ear.press(*keys)

    def ask_about_the_table(self):
        view, middle = self.family.view, self.ear.press("F3", wait=False)
        assert for_keys(plain(view.coming)) in self.ear.press("F5", wait=False)
        assert all(tray.name in middle for tray in view.trays)
        assert SUITS.get(getattr(view.center, "suit", ""), "") in middle
        for zone in view.zones:
            lying = [card for card in view.piles.get(zone.place, ()) if card != COVERED]
            if zone.shape in (Shape.TRICK, Shape.PILE):
                assert set(lying[-1:]) <= named(middle)
            assert all(RANKS[rank] in middle for rank in zone.wanted)
            assert not zone.wager or f"a bet of {view.stakes.coins(zone.wager)}" in middle


def test_cards_are_found_in_what_is_said():
    told = "Choose the Two, Six or Ace of Spades. Clubs: Ten, Jack. Ask for Twos."
    assert {str(card) for card in named(told)} == {"2S", "6S", "AS", "10C", "JC"}


@pytest.mark.sample(game="poker")
@pytest.mark.parametrize("game", DEALT)
def test_a_hand_is_played_from_what_is_said(ear, family, game):
    player = Player(ear)
    if CATALOG[game].alone:
        ear.play_alone(game)
    else:
        family.sit_down(new_night(game, max(2, CATALOG[game].seats[0])))
    told = ear.press("Return")
    for _ in range(200):
        view = family.view
        if view.phase == Phase.BETWEEN_HANDS:
            break
        if view.you is not None:
            held = {*view.seats[view.you].cards} - {COVERED}
            assert held <= named(" ".join(ear.heard))
            assert held == named(ear.press("F2", wait=False))
        if view.amount and view.amount.least > 1:  # There is a bet to beat.
            assert re.search(r"(bids|bets|asks at least|raises .*) \d", " ".join(ear.heard))
        player.ask_about_the_table()
        told = player.answer(told)
    assert view.phase == Phase.BETWEEN_HANDS
    assert re.search(r"You have -?\d+ this hand|(up|down|even) .*on this hand|Old Maid", told)
    assert (player.leaks, ear.behind < 1) == ([], True)
    assert not re.search(r"Hurry along\.|thinks|\b[Tt]ap\b|You's", " ".join(ear.heard))


@pytest.mark.sample(game="go-fish")
@pytest.mark.parametrize("game", [game for game in CATALOG if GAMES[game].secret])
def test_round_one_laptop_no_card_is_said_until_its_owner_asks(ear, family, game):
    player = Player(ear)
    family.sit_down(new_night(game, max(2, CATALOG[game].seats[0])))
    told = ear.press("Return")
    for _ in range(9):
        told = player.answer(told)
    assert player.leaks == []
