"""A board as people write it, what is refused, and what follows from tonight's."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from familytable.books import boxes
from familytable.engine.cards import PACK, shuffled
from familytable.engine.refusal import Refusal
from familytable.games import GAMES, PRESENTERS
from familytable.games.tripoley.board import read_tray
from familytable.games.tripoley.dealt_odds import chance_held
from familytable.night import settle, setup
from familytable.night.entries import Finish
from familytable.night.stakes import Stakes
from familytable.store.books.reading import read_books
from familytable.words.talk import story
from tests.laptops import keep
from tests.tables import (
    NO_SALE,
    ONE_SUIT_EACH,
    any_board,
    any_move,
    any_rules,
    board_night,
    new_night,
    play,
    variant_night,
)

TRIPOLEY = GAMES["tripoley"]


def page(night):
    return PRESENTERS["tripoley"].rules_page(night.game, night.rules)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (" qh ", "QH"),
        ("qh\tKH  2c", "QH KH 2C"),
        ("10 9 8", "8 9 10"),
        ("j q k a", "J Q K A"),
        ("Dealer\u00a0 Out", "dealer out"),
        ("POKER", "poker"),
    ],
)
def test_a_tray_is_read_as_people_type_it(typed, written):
    assert TRIPOLEY.on((("  Old   Maid ", typed),)).board == (("Old Maid", written),)


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ([], "a board needs at least one tray"),
        ([(str(n), "AH") for n in range(13)], "a board has at most 12 trays"),
        ([(" \u200b", "AH")], "a tray needs a name"),
        ([("x" * 21, "AH")], "is longer than 20 characters"),
        ([("a\0b", "AH")], "has a character that cannot be shown"),
        ([("B ox", "AH")], 'a tray cannot be called "B ox", which is the game box'),
        ([("Old Maid", "QS"), ("oldmaid", "QH")], 'two trays are called "oldmaid"'),
        ([("caf\u00e9", "QS"), ("CAFE\u0301", "QH")], "two trays are called"),
        ([("a", "out"), ("b", "OUT")], 'only one tray can be won by "out"'),
        ([("a", "dealer out"), ("b", "dealer out")], 'only one tray can be won by "dealer out"'),
        ([("a", "poker"), ("b", "poker")], 'only one tray can be won by "poker"'),
        ([("a", "")], 'the tray "a": "" is not a way to win a tray'),
        ([("a", "QX")], '"QX" is not a way to win a tray'),
        ([("a", "QH K")], '"QH K" is not a way to win a tray'),
        ([("a", "Q")], "write two to four ranks in a row, or a card with its suit"),
        ([("a", "2 3 4 5 6")], "write two to four ranks in a row"),
        ([("a", "8 10")], 'the ranks "8 10" are not in a row'),
        ([("a", "8 8")], "are not in a row"),
        ([("a", "A 2 3")], "are not in a row; the ace is high"),
        ([("a", "JH QH KH AH")], "a combination names two or three cards"),
        ([("a", "QH qh")], "a card is named twice"),
    ],
)
def test_what_cannot_work_is_refused_with_its_reason(board, reason):
    with pytest.raises(Refusal, match=reason):
        TRIPOLEY.on(tuple(board))


def test_a_board_can_be_as_full_and_its_names_as_long_as_the_limits_say():
    assert len(TRIPOLEY.on(tuple((f"{n:_>20}", "AH") for n in range(12))).piles) == 12


WAYS = st.lists(
    st.sampled_from("2 3 4 10 J Q K A QH KH 2C 1H ? out dealer poker , -".split()), max_size=5
).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.tuples(st.text(max_size=22), WAYS | st.text(max_size=6)), max_size=3))
def test_any_text_makes_a_board_that_reads_back_the_same_or_one_line_of_refusal(written):
    try:
        game = TRIPOLEY.on(tuple(written))
    except Refusal as refusal:
        assert str(refusal).isprintable()
    else:
        assert TRIPOLEY.on(game.board).board == game.board


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(min_size=1, max_size=20))
def test_any_name_that_is_taken_can_be_found_again_and_said(name):
    try:
        night = board_night({name: "out"})
    except Refusal:
        return
    [tray] = night.game.piles
    assert night.game.read_pile(name) == tray
    assert TRIPOLEY.on(night.game.board).board == night.game.board
    assert night.game.piles[tray] in page(night)[-2].words


def test_the_familys_own_board_is_no_board_at_all():
    night = variant_night("family")
    assert (night.opening.board, night.rules) == ((), new_night("tripoley").rules)
    assert (night.game.known_as, variant_night("rummoli").game.known_as) == ("Tripoley", "Rummoli")


@pytest.mark.parametrize(
    ("night", "idle"),
    [
        (variant_night("family"), {"poker", "limit"}),
        (variant_night("boxed"), set()),
        (variant_night("rummoli"), {"limit"}),
        (variant_night("michigan"), {"sale", "combinations", "poker", "limit", "fine"}),
        (board_night({"pot": "out"}), {"combinations", "pay-cards", "poker", "limit"}),
    ],
)
def test_only_house_rules_that_mean_something_are_offered(night, idle):
    assert night.rules.keys() - night.game.meaningful(night.rules).keys() == idle


def test_last_hands_suggests_no_tray_that_every_hand_empties():
    board = {"pot": "out", "poker": "poker", "maid": "QS", "kitty": "dealer out"}
    night = board_night(board, piles={"pot": 9, "poker": 8, "maid": 1, "kitty": 2})
    assert settle.fullest_trays(night) == ["kitty", "maid"]


def test_coins_from_another_boards_box_keep_their_tray_or_stay_in_the_box(db):
    box = new_night("tripoley")
    play(box, ONE_SUIT_EACH, NO_SALE)  # 3 stay in the kitty, and in each heart's tray.
    box.enter(Finish())
    game, chairs = TRIPOLEY.on((("ACE", "AS"), ("maid", "QS"))), map(setup.Chair, box.names)
    keep(db, box)
    keep(
        db,
        night := setup.new_night(
            game, list(chairs), Stakes(), 9, {}, boxes.read(read_books(db))[Stakes()]
        ),
    )
    assert settle.left_in_box(night) == {"ACE": 3}
    assert sum(night.coins.values()) + boxes.read(read_books(db))[Stakes()].coins == 300


def test_the_story_of_the_night_names_its_own_trays():
    night = board_night({"old maid": "QC"})
    play(night, ONE_SUIT_EACH, NO_SALE)
    assert ("Biggest tray", "Dad took 3 chips from the Old Maid tray.") in story(night)


def test_the_rules_page_tells_tonights_steps_in_their_order():
    titles = {
        variant: ", ".join(section.title[3:] for section in page(variant_night(variant))[2:-1])
        for variant in ("family", "boxed", "michigan-rummy", "michigan")
    }
    assert titles == {
        "family": "Queen-King and 8-9-10, Runs, The lead, Hearts, Going out",
        "boxed": "Hearts, Queen-King and 8-9-10, The poker, Runs, The lead, Going out",
        "michigan-rummy": "Combinations, Runs, The lead, Pay cards, Going out, The poker",
        "michigan": "Runs, The lead, Pay cards, Going out",
    }


def test_the_rules_page_names_tonights_cards_and_their_odds():
    told = " ".join(section.words for section in page(variant_night("rummoli")))
    assert "Ten of Spades, Jack of Diamonds, Queen of Clubs, King of Hearts or Ace of" in told
    assert "the Ace-King tray in about 15 hands of 100, and for the 7-8-9 tray in about 10" in told
    assert "pays a coin into the Rummoli tray" in told


def test_the_rules_page_of_any_board_has_a_place_for_each_rule_that_matters():
    chance = random.Random(1)
    for _ in range(200):
        night = board_night(any_board(chance), rules=any_rules("tripoley", chance))
        shown = [rule for section in page(night) for rule in section.house_rules]
        assert sorted(shown) == sorted(night.game.meaningful(night.rules))


def test_a_rule_that_is_not_offered_changes_no_coin():
    chance = random.Random(2)
    for seed in range(60):
        board, rules = any_board(chance), any_rules("tripoley", chance)
        offered = TRIPOLEY.on(tuple(board.items())).meaningful(rules)
        others = any_rules("tripoley", chance) | {key: rules[key] for key in offered}
        results = []
        for night in (board_night(board, rules=rules), board_night(board, rules=others)):
            whims = random.Random(seed)
            hand = night.deal(shuffled(PACK, whims))
            while hand.request:
                night.answer(any_move(hand.request, whims))
            results.append(hand.payments())
        assert results[0] == results[1]


@pytest.mark.parametrize("way", ["QS", "QH KH", "2C 3D 4H", "K A", "8 9 10", "2 3 4 5"])
def test_the_odds_of_holding_a_trays_cards_are_those_of_real_deals(way):
    tray, chance = read_tray("any", way), random.Random(way)
    decks = (shuffled(PACK, chance) for _ in range(4000))
    held = [any(tray.won_by(deck[n::5]) for n in range(4)) for deck in decks]
    assert chance_held(tray, 4) == pytest.approx(sum(held) / 4000, abs=0.02)
