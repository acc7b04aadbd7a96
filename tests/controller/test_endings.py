"""The run, the end of a hand, and watching one again."""

from familytable.controller import commands as c
from familytable.controller.views import Phase
from familytable.controller.watching import Watcher
from familytable.engine.cards import COVERED, read_cards
from familytable.night import entries as e
from tests.controller.table import Preferences
from tests.tables import (
    BLOCKED,
    DAD,
    MIXED,
    MOM,
    MOM_GOES_OUT,
    NO_SALE,
    ONE_SUIT_EACH,
    SIS,
    new_night,
    play,
    tripoley_deck,
)
from tools.fake_clock import FakeClock


def receipts(table):
    return {r.seat: (dict(r.lines), r.net) for r in table.view.ending.receipts}


def test_the_run_shows_who_played_each_card_and_why_it_stopped(dealt):
    dealt.go_round()
    run = dealt.view.center
    assert [(seat, str(card)) for seat, card in run.cards] == [
        (DAD, "2C"),
        (SIS, "3C"),
        (DAD, "4C"),
    ]
    assert (run.buried, run.stop.words) == (read_cards("5C"), "is buried")
    assert dealt.view.coming == "The Five of Clubs is buried. Dad: hearts or diamonds?"
    assert [seat.active for seat in dealt.view.seats] == [False, True, False]
    dealt.click("Diamonds")
    dealt.catch_up()
    assert dealt.view.center == run
    dealt.clock.ring()
    assert str(dealt.view.center.cards[0][1]) == "5D"


def test_a_hand_ends_with_its_winner_the_receipts_and_the_heartbreak(sit):
    (table := sit()).deal(ONE_SUIT_EACH)
    table.enter(e.Ruling(SIS, MOM, 2, "cake"))
    table.wait()
    table.go_round()
    ending = table.view.ending
    assert (table.said, ending.winners) == ("Dad wins the hand!", (DAD,))
    assert list(receipts(table).items()) == [
        (DAD, ({"ante": -9, "8-9-10": 1, "pot": 3, "their cards": 26}, 21)),
        (
            MOM,
            (
                {"ante": -9, "ruling": 2, "Queen-King": 3, "8-9-10": 1, "thirteen cards left": -13},
                -16,
            ),
        ),
        (SIS, ({"ante": -9, "ruling": -2, "8-9-10": 1, "thirteen cards left": -13}, -23)),
    ]
    assert ending.heartbreak == (
        "Mom took the Queen-King and 8-9-10, but was stuck with"
        " the Ten, Jack, Queen, King and Ace of Hearts, worth 15 more."
    )
    table.reopen()
    assert table.view.ending == ending


def test_the_ending_waits_until_the_last_coin_has_been_shown(sit):
    (table := sit()).deal(ONE_SUIT_EACH)
    for answer in ("Keep my hand", "Pass"):
        table.look(answer)
    table.look()
    table.click("Pass")
    cheered = []
    while table.view.phase != Phase.BETWEEN_HANDS:
        assert table.view.ending is None
        cheered += table.view.beat.cheers if table.view.beat else ()
        table.clock.ring()
    assert cheered == [DAD]


def test_a_receipt_has_the_sale_and_the_buried_cards_can_be_the_heartbreak(sit):
    (table := sit()).deal(tripoley_deck("2-AH", "2-AD", "2-AS", "2-AC"))
    table.look("Keep my hand", "Show my cards")
    table.name(4)
    table.look("Pass", "Sold!")
    table.go_round()
    assert receipts(table)[DAD][0]["bought the extra hand"] == -4
    assert receipts(table)[MOM][0]["sold the extra hand"] == 4
    assert table.view.ending.heartbreak == (
        "The Ten, Jack, Queen, King and Ace of Hearts, worth 18, lay buried."
    )


def test_a_blocked_hand_has_no_winner(sit):
    (table := sit(players=2)).deal(BLOCKED)
    table.go_round()
    table.press("Spades")
    assert (table.said, table.view.ending.winners) == ("Blocked! Nobody wins the hand.", ())
    assert receipts(table)[MOM][0]["one card left"] == -1
    assert not any(seat.active for seat in table.view.seats)


def watching(night, number=0):
    past, clock = night.finished_hands[number], FakeClock()
    hand = night.replayed(past.deal, past.played)
    table = Watcher(night, number, hand, Preferences(), clock).connect()

    def press(words):
        [offer] = [offer for offer in table.view().offers if offer.words == words]
        assert table.submit(table.view().step, offer.command)

    return table, clock, press


def test_a_past_hand_is_watched_face_up_and_can_be_stepped_either_way():
    play(night := new_night("tripoley"), MIXED, MOM_GOES_OUT)
    play(night, ONE_SUIT_EACH, NO_SALE)
    table, clock, press = watching(night)
    start = table.view()
    assert "hand 1 of 2" in start.heading
    assert COVERED not in [*start.piles["extra"], *(c for seat in start.seats for c in seat.cards)]
    press("Pause")
    assert (clock.due, [offer.words for offer in table.view().offers]) == (
        None,
        ["Play on", "Step on ›"],
    )
    press("Step on ›")
    assert table.view().said == ("Mom keeps the hand dealt.",)
    assert not table.submit(start.step, c.Watch(1))
    press("Play on")
    press("Pause")
    press("‹ Step back")
    assert (table.view().said, table.view().phase) == (start.said, Phase.PAUSED)
    press("Play on")
    table.submit(table.view().step, c.Hold())
    assert clock.due is None
    table.submit(table.view().step, c.Hold(False))
    clock.advance(600)
    assert [seat.stack for seat in table.view().seats] == [124, 89, 87]
    assert table.view().ending.winners == (MOM,)
    assert table.view().offers[0].command == c.Open(c.Destination.HAND, 1)
    table, _, press = watching(night, 1)
    press("To the end")
    assert table.view().offers[0].command == c.Open(c.Destination.NIGHT, 1)


def test_a_ruling_for_somebody_who_sat_out_can_be_watched():
    night = new_night("tripoley", 4)
    night.enter(e.SitOut(DAD))
    night.deal(MIXED)
    night.enter(e.Ruling("ace", DAD, 3, "a gift"))
    while night.hand:
        night.answer(night.hand.request.moves[0])
    table, clock, _ = watching(night)
    clock.advance(600)
    dad = table.view().seats[DAD]
    assert (dad.stack, dad.away, table.view().phase) == (103, True, Phase.PAUSED)
