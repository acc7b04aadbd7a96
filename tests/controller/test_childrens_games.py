"""A child who cannot read plays from the pictures and the voice, which tells no secret."""

import random

import pytest

from familytable.controller import commands as c
from familytable.controller.views import ROOM, Phase
from familytable.engine.cards import shuffled
from familytable.games import CATALOG, PRESENTERS
from familytable.kit import voice
from tests.tables import DAD, MOM, SIS, cards, stacked

GAMES = [key for key, info in CATALOG.items() if info.alone and PRESENTERS[key].for_children]
SPOKEN = {"voice": True, "sound": True}


def heard_by(table):
    lines, last = [], [None]

    def listen(view):
        if view.speech != last[0]:
            last[0] = view.speech
            lines.extend(view.speech.lines)

    table.controller.connect().subscribe(listen)
    return lines


def pictures(view):
    """All that she can do without reading a button."""
    if view.target and view.target.command:
        return [view.target.command]
    return [each.command for each in view.tiles or view.taps]


@pytest.mark.parametrize("way", ["with computers", "passing", "on phones"])
@pytest.mark.parametrize("key", GAMES)
def test_children_play_a_whole_hand_by_the_pictures(sit, key, way):
    computers = {DAD: "plain", SIS: "plain"} if way == "with computers" else {}
    rules = {"book": 2} if key == "go-fish" else {}
    settings = {"children": ("Mom", "Dad", "Sis"), **SPOKEN}
    table, chance = sit(key, 3, settings, computers=computers, rules=rules), random.Random(1)
    viewers = [MOM, DAD, SIS] if way == "on phones" else [ROOM]
    table.controller.set_phones([seat for seat in viewers if seat is not ROOM], quietly=True)
    heard = heard_by(table)
    assert pictures(table.view) == [c.DealHand()]
    table.start_deal(shuffled(table.night.deck, chance))
    while table.view.phase != Phase.BETWEEN_HANDS:
        can = [(each, viewer) for viewer in viewers for each in pictures(table.seat(viewer))]
        if can:
            assert table.send(*chance.choice(can))
        else:
            assert table.clock.due, f"nothing to tap at: {table.view.coming}"
            table.clock.ring()
    assert len(table.saved().finished_hands) == 1
    assert heard[heard.index(voice.YOUR_TURN) - 1].startswith("Little ")


def test_she_asks_by_a_card_and_an_animal_and_the_voice_asks_for_her(sit):
    table = sit(
        "go-fish", 3, {"children": ("Dad",), **SPOKEN}, computers={MOM: "plain", SIS: "plain"}
    )
    hands = "7C 7D 2C 3C 4C 5C 6C", "8H 8S 9C 9D 10C JC QC", "2D 3D 4D 5D 6D 8C KC"
    table.deal(stacked("go-fish", *hands, each=7))
    heard = heard_by(table)
    assert heard[1:] == ["It's your turn.", "Tap one of your cards."] and not table.view.tiles
    assert table.send(next(tap.command for tap in table.view.taps if tap.card.rank == 7))
    assert [card.rank for card in table.view.choice.lifted] == [7, 7]
    assert [tile.seat for tile in table.view.tiles] == [SIS, MOM]
    assert table.view.coming == "Who will you ask?"
    assert table.send(table.view.seats[SIS].press)  # Her name is as good as her picture.
    table.wait()
    assert heard[3] == "Who will you ask?"
    assert heard[5:] == ["Do you have any Sevens?", "Go fish!", "Tap the deck."]
    assert table.view.target.place == "tiles"


@pytest.mark.parametrize("phone", [False, True])
def test_the_voice_does_not_tell_whether_she_can_play(sit, phone):
    told = []
    for dads in ("2H 3H 4C 6C 7C", "2C 3C 4C 6C 7C", "8S 3C 4C 6C 7C"):
        table = sit("crazy-eights", 3, {"children": ("Dad",), **SPOKEN})
        table.controller.set_phones([DAD] * phone, quietly=True)
        told.append(heard_by(table))
        table.deal(stacked("crazy-eights", dads, "9-KD", "9-KS", each=5, stock="5H"))
        if not phone:
            table.look()
    assert told[0] == told[1] == told[2] and told[0][-1] == "Play a card, or tap the deck."


def test_a_drawn_card_is_played_in_the_same_look(sit):
    table = sit("crazy-eights", 3)
    table.deal(stacked("crazy-eights", "2C 3C 4C 6C 7C", "9-KD", "9-KS", each=5, stock="5H 2S 8D"))
    table.look("Draw")
    assert [tile.suit for tile in table.view.tiles] == [*"CDHS"]
    assert [words for _, words in table.view.hand.marks] == ["New", "New"]
    table.press("Pick for me", "Make it clubs")
    assert (table.curtain, table.view.center.suit) == (SIS, "C")


def test_old_maid_needs_no_curtain_and_nobody_can_name_the_card_to_take(sit):
    table = sit("old-maid", 3)
    table.deal(shuffled(table.night.deck, random.Random(1)))
    request = table.night.hand.request
    assert table.curtain is None and len(table.view.tiles) == len(request.fan)
    assert not table.send(c.Play(DAD, request.turned_out(request.first)))


def test_the_laptop_picks_a_suit_for_the_eight_that_is_up_and_no_other_card(sit):
    table = sit("crazy-eights", 3, computers={MOM: "plain", SIS: "plain"})
    table.deal(stacked("crazy-eights", "8D 8H 2H 6C 7C", "9-KD", "9-KS", each=5, stock="5H"))
    assert table.send(c.Lift(DAD, *cards("8H")))
    assert table.view.coming == "Which suit comes next?"
    table.click("Pick for me")
    assert str(table.view.offers[0].command.move) == "play 8H C"
