"""The page in a real browser, against a table whose clock stands still."""

import random
from copy import deepcopy

import pytest

from familytable.controller.commands import DealHand, Hurry, UseRealDeck
from familytable.engine import cards
from familytable.engine.cards import by_suit
from familytable.night.entries import StandIn
from familytable.phones import server
from tests.phones.browsers import CHROMIUM, chromium
from tests.phones.house import on_board
from tests.servers import need
from tests.tables import DAD, MIXED, MOM, NAMES, SIS, blackjack_deck, hearts_deck

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390)]
MISFITS = """
    document.getAnimations().forEach((each) => each.finish());
    const found = [], touched = "header button, footer :is(button, input), .card";
    for (const each of document.querySelectorAll(touched)) {
      const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
      const name = each.getAttribute("aria-label") ?? each.innerText;
      if (!width) continue;
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
        found.push(`${name} is cut off`);
      if (Math.min(width, height) < 44) found.push(`${name} is small`);
      if (![8, 40].every((by) => each.contains(document.elementFromPoint(left + by, top + 22))))
        found.push(`${name} is covered`);
    }
    const felt = document.querySelector("main");
    if (felt.scrollHeight > felt.clientHeight + 1 || felt.scrollWidth > felt.clientWidth)
      found.push("the felt overflows");
    return found;
"""


@pytest.fixture(scope="module")
def browser():
    need(*CHROMIUM)
    with chromium("about:blank") as page:
        yield page


@pytest.fixture
def page(browser):
    browser.resize(390, 844)
    yield browser
    browser.driver.get("about:blank")
    assert browser.faults() == []


def tap(house, page, words, then):
    """A tap that closely follows another is not taken."""
    tries = 0
    while not then():
        house.until(lambda: then() or page.tap(words))
        assert (tries := tries + 1) < 500, f"{words} does nothing"
        house.attend()


def join(house, page, seat):
    page.driver.get(house.url)
    party, name = house.party, house.table.night.names[seat]
    tap(house, page, name, lambda: seat in {*party.keys.seats, *party.askers})
    house.agree(seat)
    house.until(lambda: page.run("return !document.getElementById('table').hidden"))


def held(house, seat):
    return [card.name for card in by_suit(house.table.night.hand.table.cards[seat])]


def test_a_screen_reader_finds_named_buttons_and_hears_the_table(house, page):
    join(house, page, MOM)
    nodes = page.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
    buttons = [n["name"]["value"] for n in nodes if n.get("role", {}).get("value") == "button"]
    assert sorted(buttons) == sorted([*held(house, MOM), "More", *house.table.offered(MOM)])
    assert page.cards == held(house, MOM)
    heard = page.run("return document.querySelector('[aria-live]').textContent")
    assert house.table.seat(MOM).coming in heard


def test_a_phone_says_what_it_waits_for_and_why_it_was_refused(house, page):
    def ask():
        tap(house, page, "Dad", lambda: DAD in house.party.askers)
        house.until(lambda: f"This is phone {house.party.askers[DAD].number}" in page.text)
        assert "say yes on the laptop" in page.text and page.cards == []

    def told(why):
        house.until(lambda: why in page.text)
        tap(house, page, "Back to the names", lambda: "Who are you?" in page.text)

    page.driver.get(house.url)
    ask()
    house.party.decide(DAD, house.party.askers[DAD], False)
    told("The laptop said no")
    ask()
    house.taps(DAD).ask(type="Leave")
    told("Another phone asked")
    ask()
    house.table.enter(StandIn(DAD, "plain"))
    told("That seat is gone")


def test_a_second_tab_does_not_take_a_second_seat(serve, sit, page):
    house, tabs = serve(sit()), page.driver
    tabs.get(house.url)
    first = tabs.current_window_handle
    tabs.switch_to.new_window("tab")
    join(house, page, MOM)
    tabs.close()
    tabs.switch_to.window(first)
    tap(house, page, "Dad", lambda: "More" in page.buttons())
    assert list(house.party.keys.seats) == [MOM]


def test_a_name_stays_text(serve, sit, page):
    name = "<img src=x onerror=alert(1)>"
    join(serve(sit(players=[name, "<b>Dad</b>"])), page, MOM)
    assert name in page.text and "<b>Dad</b>" in page.text


def test_a_bid_is_typed_or_stepped_and_never_guessed(house, page):
    table = house.table
    for seat in (MOM, SIS):
        house.seated(seat)
    join(house, page, DAD)
    table.click("Keep my hand", MOM)
    table.wait()
    house.until(lambda: "Bid 1" in page.buttons())
    box = page.driver.find_element("id", "count")
    for typed, button in (("1.50", "From 1 to 91"), ("92", "From 1 to 91"), ("6", "Bid 6")):
        box.clear()
        box.send_keys(typed)
        assert button in page.buttons()
    page.tap("More coins")
    tap(house, page, "Bid 7", lambda: len(table.night.hand.steps) > 1)
    assert [str(step.move) for step in table.night.hand.steps] == ["keep", "bid 7"]


def test_the_poker_is_bet_from_a_phone_and_shown_on_it(serve, sit, page):
    house = serve(table := sit(**on_board("boxed")))
    for seat in (MOM, SIS):
        house.seated(seat)
    join(house, page, DAD)
    table.deal(MIXED)
    for seat, words in ((MOM, "Keep my hand"), (DAD, "Pass"), (SIS, "Pass"), (MOM, "Check")):
        table.click(words, seat)
        table.wait()
    house.until(lambda: "Check" in page.buttons())
    assert table.seat(DAD).hand.poker.name in page.text
    page.tap("More coins")
    tap(house, page, "Bet 2", lambda: "bet 2" in [str(s.move) for s in table.night.hand.steps])
    for seat, words in ((SIS, "Call 2"), (MOM, "Fold"), (MOM, "Yes, fold")):
        table.wait()
        table.click(words, seat)
    while not table.view.center.poker:
        table.clock.ring()
    five = [card.name for card in table.view.center.poker.hands[0].cards]
    shown = "return [...document.querySelectorAll('#center img')].map((each) => each.alt)"
    house.until(lambda: page.run(shown) == five)


def test_a_child_who_holds_no_card_yet_has_the_deck_to_tap_and_then_her_coin(serve, sit, page):
    house = serve(table := sit("grandmas", 3, {"children": ("Mom",)}))
    join(house, page, MOM)
    assert page.cards == [] and list(page.buttons("#target")) == ["Deal"]
    tap(house, page, "Deal", lambda: table.night.hand)
    table.wait()
    drawn = "return [...document.querySelectorAll('#target img')].map((each) => each.naturalWidth)"
    house.until(lambda: "Pay the kitty" in page.buttons() and all(page.run(drawn) or [0]))


def test_with_a_real_deck_a_phone_has_the_trays_and_nothing_to_hold(serve, sit, page):
    house = serve(table := sit())
    join(house, page, DAD)
    assert table.send(UseRealDeck()) and table.send(DealHand())
    table.catch_up()
    house.until(lambda: "the laptop keeps the score" in page.text)
    assert list(page.buttons()) == ["More"]
    for size in SIZES:
        page.resize(*size)
        assert all(tray.name in page.text for tray in table.view.trays)
        assert page.run(MISFITS) == []


@pytest.mark.parametrize("forgetful", [False, True])
def test_a_phone_is_back_in_its_seat_by_its_storage_or_else_by_its_address(house, page, forgetful):
    join(house, page, DAD)
    address = page.driver.current_url if forgetful else house.url
    if forgetful:
        page.run("localStorage.clear()")
    page.driver.get("about:blank")
    page.driver.get(address)
    house.until(lambda: page.cards == held(house, DAD))
    assert page.driver.get_cookies() == []


@pytest.mark.parametrize(
    "waking",
    [
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new Event('pageshow'))",
    ],
)
def test_a_phone_that_wakes_drops_its_held_request_and_asks_afresh(house, page, waking):
    join(house, page, DAD)
    asked = page.run(f"""
        const real = fetch, asked = [];
        window.fetch = (path, how) => (asked.push(how.headers["X-Have"]), real(path, how));
        {waking};
        return new Promise((done) => setTimeout(() => done(asked), 200));
    """)
    assert asked[0] == ""


def test_a_phone_waits_for_a_night_that_is_put_away(house, page, serve, monkeypatch):
    join(house, page, DAD)
    house.stop()
    house.until(lambda: "put away" in page.text or "Looking for the laptop" in page.text)
    monkeypatch.setattr(server, "PORTS", [house.port])
    house.table.reopen()
    serve(house.table, deepcopy(house.party.keys))
    house.until(lambda: "Looking" not in page.text and page.cards == held(house, DAD))


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("tripoley", 2),
        ("tripoley", 9),
        ("grandmas", 12),
        ("hearts", 3),
        ("hearts", 5),
        ("blackjack", 8),
    ],
)
def test_every_card_and_choice_fits_and_can_be_touched_at_every_size(
    serve, sit, page, game, players
):
    names = [f"{name} Wilhelmina Montgomery" for name in NAMES[:players]]
    house = serve(table := sit(game, names, {"advice": True}))
    join(house, page, DAD)
    for seat in set(range(players)) - {DAD}:
        house.seated(seat, names[seat])
    table.start_deal(cards.shuffled(table.night.deck, chance=random.Random(11)))
    looked_at = set()
    while table.night.hand or table.view.beat:
        view = table.seat(DAD)
        kind = bool(view.amount and view.amount.open), len(view.offers), bool(view.taps)
        if view.dealt and not view.beat and kind not in looked_at:
            looked_at.add(kind)
            fits(house, page)
        views = map(table.seat, range(players))
        moves = [(each.you, move.command) for each in views for move in each.offers or each.taps]
        seat, command = moves[0] if moves and not table.view.beat else (None, Hurry())
        if not table.send(command, seat):
            table.clock.ring()
    fits(house, page)
    assert len(looked_at) > 1


def test_three_cards_are_picked_and_passed_and_a_dimmed_card_says_why(serve, sit, page):
    house = serve(table := sit("hearts", 4, computers=dict.fromkeys([MOM, SIS, 3], "plain")))
    join(house, page, DAD)
    table.deal(hearts_deck("3C 4C 2-8D 2-5H", "2C", "", ""))
    house.until(lambda: len(page.cards) == 13)
    for count, name in enumerate(["Two of Hearts", "Three of Hearts", "Four of Hearts"], start=1):
        tap(house, page, name, lambda n=count: len(page.buttons(".card.picked")) == n)
    tap(house, page, "Pass them left", lambda: not table.night.hand.together)
    table.wait()
    house.until(lambda: "Two of Diamonds" in page.buttons(".card.barred"))
    tap(house, page, "Two of Diamonds", lambda: "You must follow clubs." in page.text)
    assert "Two of Clubs" in page.run("return [...document.images].map((each) => each.alt)")
    tap(house, page, "Four of Clubs", lambda: "Four of Clubs" not in held(house, DAD))


def test_a_split_hand_is_played_from_a_phone_with_its_count_and_its_bet(serve, sit, page):
    house = serve(table := sit("blackjack", 2))
    join(house, page, DAD)
    table.deal(blackjack_deck("8S 8H", "KC 6D", draws="KD 3C"))
    hand = table.night.hand
    for words in ("Bet 2", "Split", "Stand"):
        steps = len(hand.steps)
        tap(house, page, words, lambda steps=steps: len(hand.steps) > steps)
        table.wait()
    house.until(lambda: page.cards == ["Eight of Hearts", "Three of Clubs"])
    under = page.run("return [...document.getElementById('five').children].map((e) => e.innerText)")
    assert under == ["11", "2"]
    assert page.run("return [...document.querySelectorAll('#center img')].map((e) => e.alt)") == [
        *("King of Clubs", ""),
        *("Eight of Spades", "King of Diamonds"),
    ]


def fits(house, page):
    view = house.table.seat(DAD)
    house.until(lambda: view.coming in page.text and len(page.cards) == len(view.hand.cards))
    for size in SIZES:
        page.resize(*size)
        page.run("return new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert page.run(MISFITS) == [], (size, view.coming)
