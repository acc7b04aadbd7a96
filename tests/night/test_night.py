"""An evening as families play it. Every night here is also exported and read back."""

import json

import pytest
from msgspec.structs import replace

from familytable.engine.events import BOX
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move
from familytable.night import entries as e
from familytable.night import settle
from familytable.night.account import Account, Best
from familytable.night.stakes import Stakes
from familytable.record.reading import read_record
from familytable.record.writing import export, write_record
from familytable.words import talk
from tests.tables import (
    BROTHER,
    DAD,
    MIXED,
    MOM,
    MOM_GOES_OUT,
    NO_SALE,
    ONE_SUIT_EACH,
    QUIET,
    ROWS,
    SIS,
    books,
    go_on,
    grandmas_deck,
    new_night,
    play,
    said,
    stacks,
)

KEEPS, TREAT = Stakes("nickel", "keeps"), Stakes("penny", "treat", "Grandma")


@pytest.fixture
def start():
    nights = []

    def started(game="tripoley", *arguments, **keys):
        nights.append(new_night(game, *arguments, **keys))
        return nights[-1]

    yield started
    for night in nights:
        assert books(read_record(write_record(night)).night) == books(night)


def nets(night):
    return [account.net for account in night.accounts]


def test_sitting_out_lasts_until_sitting_back_down(start):
    night = start("grandmas", 4)
    night.enter(e.SitOut(BROTHER))
    play(night, QUIET)
    play(night, QUIET)
    night.enter(e.SitIn(BROTHER))
    assert stacks(night) == [98, 101, 101, 100]
    assert night.dealers() == [SIS, BROTHER, MOM, DAD]
    assert {"Brother sits out.", "Brother sits back down."} <= set(said(night))


def test_a_latecomer_takes_the_last_place_and_a_leaver_cashes_out(start):
    night = start("grandmas")
    play(night, QUIET)
    night.join(" Aunt  Zoë", 40)
    night.enter(e.Leave(DAD))
    assert play(night, QUIET).deal.seats == (3, MOM, SIS)
    assert (night.names[3], stacks(night)) == ("Aunt Zoë", [98, 98, 42])
    assert night.accounts[DAD].takes_home == 102


def test_the_deal_passes_on_from_a_dealer_who_has_left(start):
    night = start("grandmas")
    play(night, QUIET)
    play(night, QUIET)
    night.enter(e.Leave(DAD))
    assert night.dealers() == [SIS, MOM]


def test_somebody_who_left_comes_back_as_the_same_person(start):
    night = start("grandmas")
    play(night, QUIET)
    night.enter(e.Leave(DAD))
    night.join("DAD", 10)
    assert (night.names, stacks(night), nets(night)[DAD]) == (
        ["Mom", "Dad", "Sis"],
        [99, 10, 99],
        2,
    )


def test_after_a_change_of_seats_the_deal_passes_to_the_new_left(start):
    night = start("grandmas")
    play(night, QUIET)
    night.enter(e.Reseat((DAD, MOM, SIS)))
    assert play(night, QUIET).deal.seats == (DAD, MOM, SIS)


def test_a_buy_in_is_not_winnings(start):
    night = start(coins=10, stakes=KEEPS)
    play(night, ONE_SUIT_EACH, NO_SALE)
    night.enter(e.Buy(SIS, 20))
    sis = night.accounts[SIS]
    assert (night.coins[SIS], sis.brought, sis.net) == (9, 30, -21)
    assert said(night)[-1] == "Sis buys 20 nickels ($1.00)."


def test_a_new_house_rule_leaves_earlier_hands_alone(start):
    night = start()
    play(night, MIXED, MOM_GOES_OUT)
    night.enter(e.ChangeRule("ante", 2))
    assert night.deal(MIXED).table.coins["pot"] == 6
    assert "Dad, Sis and Mom each put 1 chip in every tray." in talk.hand_talk(night, 0)


def test_a_ruling_between_hands_is_in_the_books_and_the_talk(start):
    night = start(players=["Kitty", "Box", "Sis"])
    night.enter(e.Ruling(MOM, "kitty", 5, " Spilled\nthe  tea "))
    night.enter(e.Ruling("kitty", BOX, 2, "bent"))
    assert (nets(night), night.coins["kitty"], night.coins[BOX]) == ([-5, 0, 0], 3, 2)
    assert said(night)[0] == "Ruling: 5 chips from Kitty to the kitty (Spilled the tea)."


def test_a_ruling_within_a_hand_counts_at_once(start):
    night = start(coins=10)
    play(night, ONE_SUIT_EACH, "keep")
    night.enter(e.Ruling(MOM, DAD, 4, "A loan"))
    go_on(night, "bid 5")  # Dad has bought the spades. Every club is buried; Sis goes out.
    assert stacks(night) == [1 - 4 + 5 + 3 + 1 - 13, 1 + 4 - 5 + 1 - 13, 1 + 1 + 3 + 26]
    assert "Ruling: 4 chips from Mom to Dad (A loan)." in said(night)


def test_a_misdeal_gives_every_coin_back_and_keeps_the_dealer_and_the_prize(start):
    night = start()
    night.enter(e.LastHands((("ace",),)))
    play(night, MIXED, NO_SALE)
    night.enter(e.Ruling(DAD, SIS, 1, "peeked"))
    night.misdeal("the  cat")
    assert (stacks(night), settle.left_in_box(night)) == ([100] * 3, {})
    assert (night.next_deal().dealer, night.prize()) == (MOM, ("ace",))
    assert said(night)[-1] == (
        "Misdeal (the cat). Dad gets back 10 chips, Sis gets back 8 chips"
        " and Mom gets back 3 chips. That undoes a ruling: 1 chip from Dad to Sis (peeked)."
    )


def test_last_hands_count_down_and_can_be_called_off(start):
    night = start()
    play(night, ONE_SUIT_EACH, NO_SALE)
    night.enter(e.Ruling(MOM, "jack", 1, "found"))
    assert settle.fullest_trays(night)[0] == "jack"
    night.enter(e.LastHands((("jack",), ("ten",))))
    assert said(night)[-1] == "2 more hands, for the Jack tray, then the Ten tray."
    play(night, ONE_SUIT_EACH, NO_SALE)
    assert (night.coins["jack"], night.last_hands) == (0, [("ten",)])
    night.enter(e.LastHands(()))
    assert (night.last_hands, night.prize()) == (None, ())


def test_playing_the_round_out(start):
    night, waiting = start("grandmas"), []
    for _ in range(4):
        waiting.append(settle.yet_to_deal(night))
        play(night, QUIET)
    assert waiting == [[], [DAD, SIS], [SIS], []]


def test_a_latecomer_does_not_keep_the_round_open_for_ever(start):
    night = start("grandmas", 2)
    for _ in range(4):
        play(night, grandmas_deck(*ROWS[:2]))
    night.join("Sis", 100)
    assert settle.yet_to_deal(night) == [SIS]
    play(night, QUIET)
    assert settle.yet_to_deal(night) == []
    play(night, QUIET)
    assert settle.yet_to_deal(night) == [DAD, SIS]


def test_finishing_with_the_trays_left_in_the_box(start):
    night = start(stakes=KEEPS)
    play(night, ONE_SUIT_EACH, NO_SALE)
    night.enter(e.Finish("box"))
    assert sum(settle.left_in_box(night).values()) == 18
    assert sorted(settle.between_seats(each.net for each in night.accounts)) == [
        (MOM, BOX, 18),
        (SIS, DAD, 21),
    ]
    with pytest.raises(Refusal, match="the night has finished"):
        night.deal(MIXED)


def test_finishing_with_the_trays_split_among_everyone_seated(start):
    night = start(players=4, stakes=KEEPS)
    night.enter(e.SitOut(BROTHER))
    play(night, ONE_SUIT_EACH, NO_SALE)
    night.enter(e.Finish("split"))
    assert (stacks(night), sum(settle.left_in_box(night).values())) == ([86, 125, 83, 104], 2)


def test_on_a_treat_nobody_owes(start):
    night = start(coins=10, stakes=TREAT)
    play(night, ONE_SUIT_EACH, NO_SALE)
    assert (stacks(night), nets(night)) == ([0, 31, 0], [-18, 21, -21])
    assert said(night)[-1] == "Sis gets 11 pennies ($0.11), Grandma's treat."


def test_the_story_of_the_night(start):
    night = start()
    play(night, ONE_SUIT_EACH, NO_SALE)  # Mom loses 18.
    night.enter(e.Ruling(DAD, MOM, 5, "pity"))
    assert dict(talk.story(night)) == {
        "Best hand": "Dad won 21 chips in one hand.",
        "Biggest tray": "Mom took 3 chips from the Queen-King tray.",
    }


def test_one_player_does_not_take_every_award():
    night = new_night("tripoley")
    night.accounts[MOM] = Account(best_hand=30, biggest_tray=Best(20, "ace"), lowest=-9)
    night.accounts[DAD] = Account(best_hand=5, biggest_tray=Best(6, "ten"))
    night.accounts[SIS] = Account(lowest=-12)
    assert talk.story(night) == [
        ("Best hand", "Mom won 30 chips in one hand."),
        ("A good haul", "Dad took 6 chips from the Ten tray."),
        ("Comeback", "Sis was 12 chips down, and won 12 from there."),
    ]


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (e.Buy(MOM, 0), "a buy-in is from 1"),
        (e.Buy(SIS, 5), "Sis is not at the table"),
        (e.Join(MOM, 5), "Mom is already at the table"),
        (e.Join(SIS, 5, "sharp"), "only in a night for fun"),
        (e.Reseat((DAD, DAD)), "once each"),
        (e.ChangeRule("ante", 9), "cannot be"),
        (e.LastHands((("nine",),)), "no tray"),
        (e.Ruling("pot", MOM, 1, "why"), "which holds 0"),
        (e.Ruling(MOM, MOM, 1, "why"), "two different places"),
        (e.Ruling(MOM, SIS, 1, "why"), "places at the table"),
        (e.Ruling(MOM, DAD, 0, "why"), "from 1 to"),
        (e.Ruling(MOM, DAD, 1, " "), "a reason cannot be empty"),
    ],
)
def test_a_refused_act_changes_nothing(act, cause, start):
    night = start(stakes=KEEPS)
    night.enter(e.Leave(SIS))
    before = books(night)
    with pytest.raises(Refusal, match=cause):
        night.enter(act)
    assert books(night) == before


def test_a_full_table_turns_a_latecomer_away(start):
    night = start(players=9)
    with pytest.raises(Refusal, match="seats 9 at most"):
        night.join("Tenth", 5)
    assert len(night.names) == 9


@pytest.mark.parametrize("act", [e.SitOut(DAD), e.Leave(DAD), e.Buy(DAD, 1), e.Finish()])
def test_most_acts_wait_for_the_hand_to_end(act, start):
    night = start()
    night.deal(MIXED)
    with pytest.raises(Refusal, match="must wait"):
        night.enter(act)


def test_an_unfinished_hand_resumes_at_the_same_place(start):
    night, other = start(), start()
    hand = play(night, MIXED, "keep, bid 2")
    night.enter(e.Ruling(SIS, "pot", 1, "dawdling"))
    other.resume(hand.written())
    assert (other.hand.events, other.hand.request) == (hand.events, hand.request)


@pytest.mark.parametrize(
    "change", [{"choices": ((MOM, "withhold"),)}, {"payments": ((DAD, "pot", 4, "ante"),)}]
)
def test_an_unfinished_hand_that_no_longer_replays_is_a_misdeal(change, start):
    night = start()
    night.resume(replace(play(start(), MIXED, NO_SALE).written(), **change))
    assert (night.hand, stacks(night)) == (None, [100] * 3)
    assert said(night)[0].startswith("Misdeal (this version plays the hand differently).")


def test_a_finished_hand_keeps_its_money_when_it_would_play_differently(start):
    night = start()
    hand = play(start(), ONE_SUIT_EACH, NO_SALE).written()
    night.enter(replace(hand, payments=((MOM, DAD, 7, "cards-left"),)))
    play(night, ONE_SUIT_EACH, NO_SALE)
    assert stacks(night) == [93 - 21, 107 - 18, 100 + 21]
    assert talk.hand_talk(night, 0)[-1] == "7 chips from Mom to Dad (cards-left)."


def test_a_night_from_the_box_with_computers_survives_export(start):
    opening = {"piles": {"ace": 6, BOX: 2}, "box": "last-year", "computers": {SIS: "sharp"}}
    night = start(coins=(-4, 50, 7), rules={"ante": 2}, **opening)
    night.people[DAD] = replace(night.people[DAD], color="#2b6cc4", hidden=True)
    play(night, ONE_SUIT_EACH, "keep")
    night.enter(e.StandIn(DAD, "plain"))
    night.answer(Move("pass"))
    go_on(night)
    assert read_record(write_record(night)).night.opening == night.opening


def test_a_record_with_no_id_is_known_by_its_content(start):
    def known_as(night):
        record = json.loads(write_record(night)) | {"id": ""}
        return read_record(json.dumps(record).encode()).night.opening.id

    one, same, other = start(), start(), start()
    play(one, MIXED, MOM_GOES_OUT)
    play(same, MIXED, MOM_GOES_OUT)
    play(other, ONE_SUIT_EACH, NO_SALE)
    assert known_as(one) == known_as(same) != known_as(other)


def test_export_writes_one_whole_file_or_says_why_not(start, tmp_path):
    night, path = start(), tmp_path / "Zoë.json"
    export(night, path)
    with pytest.raises(Refusal, match="cannot write"):
        export(night, tmp_path / "missing" / "night.json")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], write_record(night))
