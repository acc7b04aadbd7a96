"""Whole nights over the wire."""

import random
import re
from functools import partial

import pytest

from familytable.controller import commands as c
from familytable.engine import cards
from familytable.engine.cards import PACK, Card, read_cards
from familytable.engine.events import Call, Cards
from familytable.games import DEALT, GAMES
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from tests.phones.house import Phone, any_send, on_board

NAMED = {card.name: card for card in PACK}

ALSO_SHOWN = {
    "old-maid": ("laid",),
    "go-fish": ("laid", "given"),
    "crazy-eights": ("turned",),
    "euchre": ("turn-up",),
}
SPOKEN_OF = {"hearts": "QS", "old-maid": "QS"}  # By the rules and the advice, wherever she is.

pytestmark = pytest.mark.usefixtures("unhurried")


@pytest.fixture
def chance(monkeypatch):
    monkeypatch.setattr(cards, "shuffled", partial(cards.shuffled, chance=random.Random(5)))
    return random.Random(7)


def cards_in(raw):
    """As data, and in words."""
    text = raw.decode()
    written = re.findall(r'\[(\d+),"([CDHS])"\]', text)
    named = {NAMED[name] for name in re.findall(r"[A-Z]\w+ of [CDHS]\w+s", text) if name in NAMED}
    return {Card(int(rank), suit) for rank, suit in written}, named


def known_to(seat, hand):
    """Worked out afresh, and not with the filter that is being tested."""

    def is_shown(cards):
        if hand.game.key in ("grandmas", "blackjack"):
            return not cards.face_down
        return cards.why in ("play", "shown", *ALSO_SHOWN.get(hand.game.key, ()))

    events = hand.events if hand else []
    calls = [event for event in events if isinstance(event, Call) and event.cards]
    opener = [call.cards[0] for call in calls[:1] if hand.game.key == "tripoley"]
    buried = {card for lowest in opener for card in PACK[: PACK.index(lowest)]}  # As all can tell.
    return buried | {
        card
        for event in events
        if not isinstance(event, Cards) or is_shown(event) or seat in (event.source, event.target)
        for card in event.cards
    }


def told(phone, known, on_the_trays):
    """What a phone is sent just now, in which no other card is written or named."""
    reply = phone.fetch("/view")
    written, named = cards_in(reply.raw)
    called = re.findall(r"Who has the ([\w ]+)\?", phone.house.table.view.coming)
    known = known | set(map(NAMED.get, called))  # The laptop asks the whole room for it.
    assert not written - known, reply.body
    assert not named - known - on_the_trays, reply.body
    return reply


@pytest.mark.sample(game="tripoley", players=2)
@pytest.mark.sample(variant="boxed")
@pytest.mark.sample(game="grandmas")
@pytest.mark.sample(game="crazy-eights")
@pytest.mark.sample(game="euchre")
@pytest.mark.sample(game="poker")
@pytest.mark.parametrize(
    ("game", "variant", "players", "hands"),
    [
        ("tripoley", "", 2, 4),
        ("tripoley", "", 4, 8),
        ("tripoley", "boxed", 3, 3),
        ("tripoley", "michigan-rummy", 3, 2),
        *((key, "", max(3, GAMES[key].seats[0]), 1) for key in DEALT if key != "tripoley"),
    ],
)
def test_no_byte_sent_to_a_phone_holds_a_card_that_its_seat_should_not_know(
    serve, sit, chance, game, variant, players, hands
):
    table = sit(game, players, {"advice": True, "open_hands": True}, **on_board(variant))
    house = serve(table)
    phones = [house.seated(seat) for seat in range(players)]
    watchers = [Phone(house), house.taps(0)]  # One has only scanned, and one asks for a seat.
    on_the_trays = cards_in(phones[0].fetch("/view").raw)[1]
    on_the_trays |= set(read_cards(SPOKEN_OF.get(game, "")))
    hand, own_cards_seen = None, 0
    while len(table.night.finished_hands) < hands or table.view.beat:
        hand, sends = table.night.hand or hand, []
        for seat, phone in enumerate(phones):
            reply = told(phone, known_to(seat, hand), on_the_trays)
            assert not any(other.secret.encode() in reply.raw for other in phones)
            own_cards_seen += len(cards_in(reply.raw)[0] - known_to(None, hand))
            if send := any_send(reply.json["view"], chance):
                sends.append((phone, send))
        assert cards_in(chance.choice(watchers).fetch("/view").raw) == (set(), set())
        if sends and not (table.clock.due and chance.random() < 0.3):
            phone, send = chance.choice(sends)
            assert phone.fetch("/ask", send).body in (b'{"done":true}', b'{"done":false}')
        else:
            table.clock.ring()
    assert not table.night.game.secret or own_cards_seen > 50 * hands


def test_nor_does_a_look_at_the_laptop_or_a_computers_turn_reach_a_phone(serve, sit, chance):
    house = serve(table := sit("tripoley", 4, {"advice": True}, computers={3: "plain"}))
    phones, hand, looks = [house.seated(seat) for seat in range(2)], None, 0
    on_the_trays = cards_in(phones[0].fetch("/view").raw)[1]
    while len(table.night.finished_hands) < 3:
        hand, room, sends = table.night.hand or hand, table.view, []
        assert not room.hand or room.hand.seat == 2
        looks += bool(room.hand)
        for seat, phone in enumerate(phones):
            reply = told(phone, known_to(seat, hand), on_the_trays)
            if send := any_send(reply.json["view"], chance):
                sends.append((phone, send))
        if sends:
            sends[0][0].fetch("/ask", sends[0][1])
        elif table.clock.due and not room.hand:
            table.clock.ring()
        else:
            assert table.send(room.offers[0].command)
    assert looks >= 3


def test_nine_phones_that_drop_repeat_and_delay_finish_a_night_whose_books_balance(
    serve, sit, chance
):
    house = serve(table := sit("tripoley", 9))
    phones = [house.seated(seat) for seat in range(9)]
    delayed, counted = [], []
    answer = house.party.answer

    def answer_and_count(secret, request):
        if (answered := answer(secret, request)).done:
            counted.append((secret, request.step))
        return answered

    house.party.answer = answer_and_count
    while len(table.night.finished_hands) < 3:
        phone, luck = chance.choice(phones), chance.random()
        if table.clock.due and chance.random() < 0.3:
            table.clock.ring()
        if delayed and chance.random() < 0.1:
            house.exchange(delayed.pop(chance.randrange(len(delayed))))
        reply = phone.fetch("/view")
        if luck < 0.1:  # It falls asleep while it waits.
            house.hang_up(house.call(phone.request("/view", X_Have=reply.header("X-Have"))))
        elif send := any_send(reply.json["view"], chance):
            raw = phone.request("/ask", send)
            delayed.append(raw)  # Every move comes again, some time.
            if luck < 0.25:
                house.hang_up(house.call(raw[: chance.randrange(len(raw))]))
            elif luck < 0.4:
                house.hang_up(house.call(raw))
            elif luck < 0.8:
                for line in [house.call(raw) for _ in range(chance.randint(1, 3))]:
                    assert house.reply(line).status == 200
    shown = [phone.view["seats"][seat]["stack"] for seat, phone in enumerate(phones)]
    assert shown == [seat.stack for seat in table.view.seats]
    assert table.send(c.FinishNight("split"))
    assert len(counted) == len(set(counted)) > 60
    saved = table.saved()
    stacks = [saved.coins[seat] for seat in range(9)]
    assert saved.finished and sum(stacks) == sum(saved.coins.values()) == 900
    for phone, stack in zip(phones, stacks, strict=True):
        assert stack == 100 or f" {abs(stack - 100)} chip" in phone.page["result"]["headline"]
    assert read_record(write_record(saved, payments=False)).night.coins == saved.coins
