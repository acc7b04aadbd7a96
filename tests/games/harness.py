"""What must hold of any game. Nothing here knows one: it all comes from what a game declares."""

import random
import re
from itertools import pairwise

import msgspec
from msgspec.structs import replace

from familytable.bots import advise, choose
from familytable.controller import commands as c
from familytable.controller.views import ROOM, Phase
from familytable.controller.watching import Watcher
from familytable.engine.cards import COVERED, Card, read_cards, shuffled, write_cards
from familytable.engine.events import Call, Cards, Coins
from familytable.engine.refusal import Refusal
from familytable.engine.zones import SeenBy, owner, zone_name
from familytable.games import GAMES, PRESENTERS
from familytable.night.live_hand import LiveHand, rerun
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from familytable.words.speaker import Speaker
from tests.controller.table import MOVING, Preferences, Table
from tests.tables import any_move, any_rules, new_night
from tools.fake_clock import FakeClock
from tools.moves import presses

MOST_STEPS = 500


def any_night(key, seats, chance, **opening):
    coins = [chance.choice([-3, 0, 7, 60, 60]) for _ in range(seats)]
    return new_night(key, seats, coins, any_rules(key, chance), **opening)


def steps_of_a_hand(night, chance):
    """Deals and plays at random, and gives the hand before each step. The asked take any order."""
    hand = night.deal(shuffled(night.deck, chance))
    while hand.asked:
        assert len(hand.steps) < MOST_STEPS, "the hand does not end"
        yield hand
        seat = chance.choice(hand.asked)
        night.answer(any_move(hand.request_of(seat), chance), seat)


def any_hand(night, chance):
    return [*steps_of_a_hand(night, chance)][-1]


def check_money_and_cards(key, seats, chance, db):
    night = any_night(key, seats, chance)
    coins = sum(night.coins.values())
    for _ in range(12):
        for hand in steps_of_a_hand(night, chance):
            table = hand.table
            assert table.coins.total() == coins
            assert all(table.coins[pile] >= 0 for pile in night.game.piles)
            assert sorted(card for held in table.cards.values() for card in held) == sorted(
                hand.deck
            )
        assert night.coins == {place: hand.table.coins[place] for place in night.coins}
        assert sum(night.coins.values()) == coins
        zones = {"deck", *(zone.name for zone in night.game.zones)}
        assert {zone_name(place) for place, held in hand.table.cards.items() if held} <= zones


def check_the_record(key, seats, chance, db):
    night = any_night(key, seats, chance)
    for _ in range(10):
        any_hand(night, chance)
    for payments in (True, False):
        reading = read_record(write_record(night, payments))
        assert reading.notes == []
        for kept in ("coins", "finished_hands", "accounts", "games", "points"):
            assert getattr(reading.night, kept) == getattr(night, kept)


def check_carrying_on(key, seats, chance, db):
    night = any_night(key, seats, chance)
    for hand in steps_of_a_hand(night, chance):
        again = rerun(night.game, hand.deal, hand.written(), night.names)
        assert (again.events, again.asked) == (hand.events, hand.asked)


def check_undo(key, seats, chance, db):
    """Whatever can be taken back has shown nobody a card."""

    def shown(hand):
        return [{card for e in hand.view([s]).events for card in e.cards} for s in hand.deal.seats]

    night = any_night(key, seats, chance)
    for _ in range(3):
        for hand in steps_of_a_hand(night, chance):
            if night.can_undo:
                night.undo()
                earlier, night.hand = night.hand, hand
                assert len(earlier.steps) < len(hand.steps)
                assert earlier.events == hand.events[: len(earlier.events)]
                assert shown(earlier) == shown(hand)


def check_words(key, seats, chance, db):
    for _ in range(12):
        night = any_night(key, seats, chance)
        game, presenter = night.game, PRESENTERS[key]
        for before, event in pairwise([None, *any_hand(night, chance).events]):
            unnamed = isinstance(event, Call) and (event.seat is None or event.why in game.feats)
            # A payment may be told by its payer's own call.
            unnamed |= isinstance(event, Coins) and getattr(before, "seat", None) == event.source
            if isinstance(event, Cards) or (unnamed and not presenter.phrase(game, event)):
                continue
            for you in (None, 0):
                [said] = Speaker(night, you).sentences([event]) or [f"nothing of {event}"]
                assert re.fullmatch(r"\W?[A-Z][^{}]+[.!?]", said), said
        page = presenter.rules_page(game, game.defaults)
        assert {name for step in page for name in step.house_rules} >= {
            *game.worth_naming(game.defaults)
        }
        assert all(read_cards(step.cards.replace("?", "2C")) or not step.cards for step in page)


def check_computer_players(key, seats, chance, db):
    for level in ("plain", "steady", "sharp"):
        night = any_night(key, seats, chance)
        hand = night.deal(shuffled(night.deck, chance))
        while request := hand.request:
            view = hand.view([request.seat])
            if level == "plain" and not request.forced:
                assert re.fullmatch(r"[A-Z][^.]+\.", advise(night.game, view, night.stakes.coins))
            night.answer(choose(night.game, level, view, chance))


def known_to(hand, viewers):
    """The cards that the zones, as they are declared, have let these seats see."""
    seen_by = {zone.name: zone.seen_by for zone in hand.game.zones}

    def visible(place):
        who = seen_by.get(zone_name(place))
        return who == SeenBy.ALL or (who == SeenBy.OWNER and owner(place) in viewers)

    known = set()
    for event in hand.events:
        hidden = isinstance(event, Cards) and not event.face_up
        if not hidden or visible(event.source) or (visible(event.target) and not event.face_down):
            known.update(event.cards)
    return known


def twin_of(hand, viewers, chance):
    """The same play, with the cards that the viewers cannot know rearranged as far as may be."""

    def course(each):
        asked = [(seat, each.request_of(seat).kind) for seat in each.asked]
        shown = hand.game.visibility.shows
        told = [
            e
            for e in each.events
            if not isinstance(e, Cards) or e.face_up or (shown(e.target, ()) and not e.face_down)
        ]
        return told, asked

    hidden, twin = sorted({*hand.deck} - known_to(hand, viewers)), hand
    for _ in range(12 if len(hidden) > 1 else 0):
        a, b = chance.sample(hidden, 2)
        swap = {a: b, b: a}
        tried = LiveHand(hand.game, hand.deal, write_cards(swap.get(c, c) for c in twin.deck))
        try:
            for step in twin.steps:
                cards = tuple(sorted(swap.get(card, card) for card in step.move.cards))
                tried.answer(replace(step.move, cards=cards), step.seat)
        except Refusal:
            continue
        twin = tried if course(tried) == course(hand) else twin
    return twin


def check_secrets(key, seats, chance, db):
    rearranged = 0
    for _ in range(3):
        night = any_night(key, seats, chance)
        for hand in steps_of_a_hand(night, chance):
            viewers = chance.choice([(), *((seat,) for seat in night.seated)])
            view = hand.view(viewers)
            shown = {card for held in view.cards.values() for card in held}
            assert shown <= {COVERED, *known_to(hand, viewers)}
            if len(hand.steps) < 3 or chance.random() < 0.08:
                twin = twin_of(hand, viewers, chance)
                rearranged += twin.deck != hand.deck
                theirs = twin.view(viewers)
                if view.request.seat in viewers or not view.request.open:
                    assert theirs.request == view.request
                assert replace(theirs, request=None) == replace(view, request=None)
    assert rearranged


def cards_sent(view):
    written = re.findall(rb'\[(\d+),"([CDHS])"]', msgspec.json.encode(view))
    return {Card(int(rank), suit.decode()) for rank, suit in written}


def follow(table, hand):
    """From phones, as this hand was played. Gives all that the room saw, and how long it waited."""
    seen, start = [], table.clock.now()

    def watch(view):
        beat = view.beat and replace(view.beat, number=0)
        due = view.deadline and round(view.deadline - start, 3)
        seen.append(replace(view, step=0, turn=0, beat=beat, deadline=due))

    table.controller.set_phones(hand.deal.seats, quietly=True)
    table.controller.connect().subscribe(watch)
    table.start_deal(hand.deck)
    live = table.night.hand
    while table.view.beat or len(live.steps) < len(hand.steps):
        if table.view.beat or table.view.phase in MOVING:
            table.clock.ring()
            continue
        if table.view.phase == Phase.SPOTTING:
            assert table.send(c.Pay())
            continue
        step = hand.steps[len(live.steps)]
        for command in presses(live, step.seat, step.move, table.seat(step.seat)):
            assert table.send(command, step.seat)
    return seen


def check_what_the_room_sees(key, seats, chance, db):
    """Other hidden cards change nothing that is shown, said, offered or waited for."""
    rules = any_rules(key, chance)
    night = new_night(key, seats, 60, rules)
    stop = chance.randrange(2, 30)
    hand = night.deal(shuffled(night.deck, chance))
    while len(hand.steps) < stop:
        before = hand.written()
        night.answer(any_move(hand.request, chance))
        if not hand.request:
            hand = rerun(night.game, hand.deal, before, night.names)
            break
    views = [
        follow(Table(db, new_night(key, seats, 60, rules), stop_at_leads=True), each)
        for each in (hand, twin_of(hand, (), chance))
    ]
    assert views[0] == views[1]
    assert len(views[0]) > len(hand.steps)


def check_the_gold_button(key, seats, chance, db):
    """It plays a hand by itself, and meanwhile no view has a card that its viewer may not know."""
    table = Table(db, new_night(key, seats, 60, any_rules(key, chance)), advice=False)
    table.start_deal(shuffled(table.night.deck, chance))
    for _ in range(20 * MOST_STEPS):
        view, hand = table.view, table.night.hand
        if view.phase == Phase.BETWEEN_HANDS:
            break
        if hand and not GAMES[key].info.has_layout:
            seat = chance.choice(hand.deal.seats)
            assert cards_sent(view) <= known_to(hand, [view.hand.seat] if view.hand else [])
            assert cards_sent(table.seat(seat)) <= known_to(hand, [seat])
        if view.offers[0].command == c.Stir():
            table.clock.ring()
        else:
            assert table.send(view.offers[0].command, ROOM)
    assert len(table.saved().finished_hands) == 1
    assert table.view.said


def check_watching_again(key, seats, chance, db):
    hand = any_hand(night := any_night(key, seats, chance), chance)
    [past], clock, views = night.finished_hands, FakeClock(slow=True), []
    watcher = Watcher(night, 0, night.replayed(past.deal, past.played), Preferences(), clock)
    watcher.connect().subscribe(views.append)
    while clock.due:
        clock.ring()
    assert not any(COVERED in seat.cards for view in views for seat in view.seats)
    assert [seat.stack for seat in views[-1].seats] == [hand.table.coins[s] for s in range(seats)]
    assert [seat.points or 0 for seat in views[-1].seats] == [
        hand.table.points[s] for s in range(seats)
    ]


CHECKS = {
    name.removeprefix("check_"): check
    for name, check in globals().items()
    if name.startswith("check_")
}


def run(check, key, seats, db):
    CHECKS[check](key, seats, random.Random(f"{check} {key} {seats}"), db)
