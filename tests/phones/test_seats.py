"""Taking a seat, keeping it, and giving it up."""

import select
import time

import pytest
from msgspec import json

from familytable.controller import commands as c
from familytable.night import entries as e
from familytable.night.people import Person
from familytable.phones.addresses import Address, ranked
from familytable.phones.keys import EVENING, KeyFile, Keys
from familytable.phones.party import Party
from familytable.phones.protocol import Take
from tests.phones.house import Phone
from tests.tables import DAD, MIXED, MOM, SIS


def first_offer(phone):
    view = phone.view
    return view["step"], view["offers"][0]["command"]


def test_the_code_shows_the_names_and_asks_for_a_seat_and_nothing_else(house):
    mom, visitor = house.seated(MOM), Phone(house)
    assert [(each["name"], each["taken"]) for each in visitor.page["places"]] == [
        ("Mom", True),
        ("Dad", False),
        ("Sis", False),
    ]
    assert set(visitor.page) == {"type", "title", "words", "places"}
    assert not visitor.send(*first_offer(mom))
    assert not mom.take(DAD)
    assert (house.table.said, house.table.curtain) == ("Mom is on a phone.", None)
    assert len(mom.secret) >= 32 and mom.secret != house.seated(DAD).secret


def test_a_computer_players_seat_cannot_be_taken(serve, sit):
    phone = Phone(serve(sit(computers={SIS: "plain"})))
    assert [each["name"] for each in phone.page["places"]] == ["Mom", "Dad"]
    assert not phone.take(SIS)


def test_a_take_whose_answer_was_lost_gets_the_same_seat_again(house):
    first, again = Phone(house), Phone(house)
    assert first.take(MOM, ticket="t" * 32) and again.take(MOM, ticket="t" * 32)
    assert again.secret == first.secret == house.party.askers[MOM].secret
    house.party.decide(MOM, house.party.askers[MOM], False)
    assert again.take(MOM, ticket="t" * 32)
    assert (again.page["type"], house.party.askers) == ("Refused", {})


def test_before_any_cards_a_free_seat_takes_one_tap(serve, sit):
    house = serve(sit())
    assert (house.taps(MOM).view["you"], house.party.askers) == (MOM, {})


def restarted(house, serve):
    house.stop()
    house.table.reopen()
    return serve(house.table, json.decode(json.encode(house.party.keys), type=Keys))


def handed_back(house):
    house.seated(DAD).ask(type="Leave")


def between_hands(house):
    table = house.table
    while table.night.hand:
        table.press(table.offered()[0])


def after_a_misdeal(house):
    house.table.send(c.CallMisdeal("a card fell"))


def after_a_stand_in(house):
    house.table.enter(e.StandIn(DAD, "plain"))
    house.table.enter(e.StandIn(DAD, None))


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    "when", [lambda _: None, handed_back, between_hands, after_a_misdeal, after_a_stand_in]
)
def test_once_cards_are_dealt_nobody_gets_a_hand_by_tapping_a_name(house, serve, when, restart):
    when(house)
    if restart:
        house = restarted(house, serve)
    phone = house.taps(DAD)
    if not house.table.night.hand:
        house.table.deal(MIXED)
    assert set(phone.page) == {"type", "title", "words", "place", "number"}
    assert "Phone" not in house.table.tags(DAD)
    house.agree(DAD)
    assert len(phone.view["hand"]["cards"]) == 13


def test_a_childs_seat_is_asked_for_like_any_other(serve, sit):
    (table := sit("grandmas", settings={"children": ("Sis",)})).click("Deal")
    assert serve(table).taps(SIS).page["type"] == "Asking"


def test_one_phone_that_taps_each_name_in_turn_sees_no_hand_and_has_one_request(house):
    (phone := house.seated(MOM)).ask(type="Leave")
    for seat in (DAD, SIS, MOM):
        phone.take(seat)
        assert (phone.page["type"], list(house.party.askers)) == ("Asking", [seat])


def test_a_late_yes_gives_no_seat_that_a_computer_has_taken(house):
    phone, asker = house.taps(DAD), house.party.askers[DAD]
    house.table.enter(e.StandIn(DAD, "plain"))
    house.party.decide(DAD, asker, True)
    assert (phone.page["title"], house.party.seats) == ("That seat is gone", {})


def test_a_late_yes_gives_no_seat_that_is_now_somebody_elses(house):
    after_a_misdeal(house)
    house.table.send(c.Join("Ann", 100))
    phone, asker = house.taps(3, "Ann"), house.party.askers[3]
    assert house.table.send(c.Undo()) and house.table.send(c.Join("Ben", 100))
    house.party.decide(3, asker, True)
    assert (phone.page["type"], house.party.seats) == ("Refused", {})


def test_a_late_yes_gives_nothing_to_a_phone_that_has_stopped_asking(house):
    phone, asker = house.taps(DAD), house.party.askers[DAD]
    phone.ask(type="Leave")
    house.party.decide(DAD, asker, True)
    assert (phone.page["type"], house.party.seats) == ("Lobby", {})


@pytest.mark.parametrize(("tapped", "kept"), [("DAD", True), ("Ann", False)])
def test_a_phone_whose_name_was_typed_over_at_set_up_gets_no_cards(sit, tapped, kept):
    party = Party(Keys(), str)
    party.arrange([Person(name) for name in ("Mom", tapped, "Sis")])
    secret = party.answer("", Take(DAD, tapped, "ticket")).secret
    party.arrange([Person(name) for name in ("Mom", "Dad", "Sis")])
    party.sit_at((table := sit()).controller)
    table.deal(MIXED)
    table.send(c.CallMisdeal("Ann is here"))
    table.send(c.Join("Ann", 100))
    assert party.seats == ({DAD: secret} if kept else {})


@pytest.mark.parametrize("agreed", [True, False])
def test_a_taken_seat_moves_only_when_the_laptop_agrees(house, agreed):
    old, new = house.seated(MOM), house.taps(MOM)
    asker = house.party.askers[MOM]
    assert (new.page["type"], new.page["number"]) == ("Asking", asker.number)
    assert "view" not in new.page and not new.send(*first_offer(old))
    house.party.decide(MOM, asker, agreed)
    has, has_not = (new, old) if agreed else (old, new)
    assert (has.view["you"], has_not.page["type"]) == (MOM, "Refused")
    assert not has_not.send(*first_offer(has))


def test_agreeing_is_for_the_phone_that_was_shown(house):
    old, first = house.seated(MOM), house.taps(MOM)
    shown = house.party.askers[MOM]
    later = house.taps(MOM)
    house.party.decide(MOM, shown, True)
    assert (old.page["type"], later.page["type"]) == ("Seated", "Asking")
    assert first.page["title"] == "Another phone asked"


def test_a_seat_goes_back_to_the_laptop_in_mid_hand(house):
    mom = house.seated(MOM)
    assert mom.ask(type="Leave")["done"]
    assert (mom.page["type"], house.table.curtain) == ("Lobby", MOM)


def test_a_move_counts_once_and_only_for_its_own_seat(house):
    mom, dad, sis = map(house.seated, (MOM, DAD, SIS))
    keep = first_offer(mom)
    assert [dad.send(*keep), mom.send(*keep), mom.send(*keep)] == [False, True, False]
    house.table.wait()
    passing = first_offer(dad)
    assert dad.send(*passing)
    house.table.wait()
    assert not dad.send(*passing) and not sis.send(passing[0], first_offer(sis)[1])
    assert [str(step.move) for step in house.table.saved().hand.steps] == ["keep", "pass"]


@pytest.mark.parametrize(
    "command",
    [
        {"type": "Undo"},
        {"type": "Hold"},
        {"type": "PlayFor"},
        {"type": "AskToLook", "seat": DAD},
        {"type": "FinishNight", "trays": "split"},
        {"type": "CallMisdeal", "reason": "bad cards"},
        {"type": "Enter", "entries": [{"do": "buy", "player": MOM, "coins": 500}]},
    ],
)
def test_a_phone_cannot_do_what_only_the_laptop_may(house, command):
    mom = house.seated(MOM)
    before = house.table.view
    reply = mom.fetch("/ask", {"type": "Send", "step": before.step, "command": command})
    assert (reply.json, house.table.view) == ({"done": False}, before)


def test_a_held_request_is_answered_by_the_next_change(house):
    mom = house.seated(MOM)
    line = house.call(mom.request("/view", X_Have=mom.fetch("/view").header("X-Have")))
    assert mom.fetch("/").status == 200 and not select.select([line], [], [], 0)[0]
    house.table.send(c.Hold())
    assert house.reply(line).json["view"]["coming"] == "The table waits."


def test_after_a_restart_the_same_secret_has_the_same_cards_and_old_moves_are_stale(house, serve):
    mom = house.seated(MOM)
    cards, keep = mom.view["hand"]["cards"], first_offer(mom)
    mom.house = restarted(house, serve)
    assert (mom.view["hand"]["cards"], house.table.curtain) == (cards, None)
    assert not mom.send(*keep) and mom.send(*first_offer(mom))


@pytest.mark.parametrize("going", [c.Undo(), c.Enter((e.Leave(3),))])
def test_the_phone_of_somebody_who_has_gone_has_no_seat(serve, sit, going):
    house = serve(table := sit())
    table.send(c.Join("Ann", 100))
    ann = house.seated(3, "Ann")
    assert ann.view["you"] == 3
    assert table.send(going)
    assert (ann.page["type"], house.party.seats) == ("Waiting", {})
    table.send(c.Join("Ben", 100))
    assert "Phone" not in table.tags(-1)


def test_a_seat_comes_back_to_its_phone_when_leaving_is_undone(house):
    dad = house.seated(DAD)
    after_a_misdeal(house)
    house.table.enter(e.Leave(DAD))
    assert dad.page["title"] == "You have left the table"
    assert house.table.send(c.Undo())
    assert (dad.view["you"], house.party.askers) == (DAD, {})


def test_a_phone_keeps_its_seat_under_a_stand_in_and_says_so(house, serve):
    dad = house.seated(DAD)
    house.table.enter(e.StandIn(DAD, "plain"))
    dad.house = restarted(house, serve)
    assert dad.page["notes"]["aside"] == "The computer is playing for you."


def test_having_ones_cards_played_outlasts_a_restart(house, serve):
    mom = house.seated(MOM)
    assert mom.send((view := mom.view)["step"], view["preference"]["command"])
    mom.house = restarted(house, serve)
    assert mom.view["preference"]["words"] == "I'll play my cards"


@pytest.mark.parametrize(
    ("names", "seat"),
    [
        ("Mom Daddy Sis", None),
        ("Dad Mom Sis", 0),
        ("Dad Sis", 0),
        ("Mom Dad Sis Ann", 1),
        ("Mom Sis", None),
    ],
)
def test_at_set_up_a_phone_follows_its_name(names, seat):
    party = Party(Keys(), str)
    party.arrange([Person(name) for name in ("Mom", "Dad", "Sis")])
    secret = party.answer("", Take(DAD, "Dad", "ticket")).secret
    party.arrange([Person(name) for name in names.split()])
    assert party.seats == ({} if seat is None else {seat: secret})


@pytest.mark.parametrize(
    "text", [b"", b"{", b"[1]", b'{"port": "x"}', b'{"night": {"code": "x"}}', b"\xff\xfe"]
)
def test_a_damaged_file_of_secrets_costs_only_a_second_scan(tmp_path, text):
    (path := tmp_path / "phones.json").write_bytes(text)
    file, keys = KeyFile(path), Keys()
    assert file.load() is None
    file.save(keys)
    assert file.load() == keys
    file.forget()
    assert not path.exists()


def test_after_an_evening_without_play_only_its_unfinished_night_turns_phones_on(tmp_path):
    file = KeyFile(tmp_path / "phones.json")
    file.save(keys := Keys(night="unfinished", used=time.time() - EVENING - 1))
    assert [file.load(night) for night in ("", "another", "unfinished")] == [None, None, keys]


def test_real_wifi_and_ethernet_come_before_virtual_networks():
    best_first = [
        Address("192.168.1.20", "Wi-Fi", "wifi"),
        Address("10.0.0.7", "eth0", "ethernet"),
        Address("192.168.56.1", "Ethernet 2", "ethernet", "0a:00:27:00:00:0b"),
        Address("172.29.0.1", "vEthernet (WSL)", "ethernet"),
        Address("172.17.0.1", "docker0", "ethernet"),
        Address("100.101.1.2", "utun3", "other"),
        Address("169.254.3.3", "wlan1", "wifi"),
    ]
    shuffled = [best_first[n] for n in (6, 2, 5, 3, 4, 1, 0)]
    unreachable = [Address("127.0.0.1", "lo", "other"), Address("192.0.0.2", "en0", "wifi")]
    assert ranked([*unreachable, *shuffled]) == best_first
