"""Under real input, bursts uncover nothing, a glance lasts while held, and Enter is enough."""

from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from familytable.controller.views import Phase
from familytable.engine.cards import by_suit
from familytable.engine.requests import Move
from familytable.night.stakes import Stakes
from familytable.store import night_rows, nights
from familytable.ui.clock import QtClock
from familytable.ui.screens.home import Home
from familytable.ui.screens.table.glance import Glances
from familytable.ui.screens.table.screen import TableScreen
from tests.tables import DAD, MIXED, MOM, new_night
from tests.ui.hands import PLAIN, Hands, Key, Type
from tools import presses
from tools.fake_clock import FakeClock


class AtTheTable(Hands):
    """The table's clock keeps their time, and every hand that is uncovered is noted."""

    def __init__(self, family, monkeypatch):
        super().__init__(family.window)
        self.family, self.clock, self.uncovered = family, FakeClock(), []
        draw = TableScreen.draw

        def noted(screen, view):
            if view.hand and not screen.view.hand:
                self.uncovered.append(view.hand.seat)
            draw(screen, view)

        monkeypatch.setattr(TableScreen, "draw", noted)
        monkeypatch.setattr(QtClock, "now", self.clock.now)
        monkeypatch.setattr(QtClock, "set_alarm", self.clock.set_alarm)
        family.window.resize(1024, 600)
        family.set(reduced_motion=True)
        family.window.setUpdatesEnabled(False)
        self.keep_the_time(monkeypatch)

    def wait(self, seconds):
        for glances in self.window.page.findChildren(Glances):
            _, releasing = glances.findChildren(QTimer)
            if releasing.isActive():
                releasing.stop()
                releasing.timeout.emit()
        super().wait(seconds)
        self.clock.advance(seconds)

    def unhurried(self, *names):
        for name in names:
            self.click(self.spot(self.family.find(name)))
            self.until_asked()

    def until_asked(self):
        table = self.family.table
        while isinstance(table, TableScreen) and table.view.phase in (Phase.SHOWING, Phase.RUNNING):
            self.clock.ring()
        self.wait(2)

    def keep_holding(self):
        """For as long as a glance takes."""
        timer = self.family.table.findChild(Glances).findChild(QTimer)
        assert timer.isActive()
        timer.stop()
        timer.timeout.emit()
        self.wait(1)


@pytest.fixture
def hands(family, monkeypatch):
    return AtTheTable(family, monkeypatch)


@pytest.fixture
def seated(family, hands):
    family.sit_down(new_night("tripoley", stakes=Stakes("nickel")))
    family.stack(MIXED)
    hands.wait(1)
    return hands


@pytest.fixture
def at_a_lead(family, seated):
    seated.unhurried("Deal", "Show my cards", "Keep my hand", *["Show my cards", "Pass"] * 2)
    assert family.next_step.endswith("pick for me")
    seated.uncovered.clear()
    return seated


def burst(hands, how, spot, gap, seconds=9):
    if how == "held Enter":
        hands.key(Type.KeyPress, Key.Key_Return)
    for _ in range(round(seconds / gap)):
        if how == "clicks":
            hands.click(spot)
        elif how == "held Enter":
            hands.key(Type.KeyRelease, Key.Key_Return, repeat=True)
            hands.key(Type.KeyPress, Key.Key_Return, repeat=True)
        else:
            hands.tap({"Enter": Key.Key_Return, "Space": Key.Key_Space, "L": Key.Key_L}[how])
        hands.wait(gap)


BURSTS = [("clicks", 0.15), ("clicks", 0.7), ("Enter", 0.15), ("Enter", 1.3), ("Space", 0.6)]


@pytest.mark.parametrize(("how", "gap"), [*BURSTS, ("held Enter", 0.1)])
def test_a_burst_from_the_deal_on_uncovers_nothing(family, seated, how, gap):
    burst(seated, how, seated.spot(family.table.next), gap)
    assert (family.view.phase, seated.uncovered) == (Phase.HANDING_OVER, [])
    seated.key(Type.KeyRelease, Key.Key_Return)
    seated.wait(2)
    seated.tap(Key.Key_Return)
    assert seated.uncovered == [MOM]


@pytest.mark.parametrize(("how", "gap"), BURSTS)
def test_a_burst_that_ends_one_look_does_not_begin_the_next(family, seated, how, gap):
    seated.unhurried("Deal", "Show my cards")
    burst(seated, how, seated.spot(family.table.next), gap, seconds=6)
    assert (family.view.curtain.seat, seated.uncovered) == (DAD, [MOM])


@pytest.mark.parametrize("gap", [0.15, 0.46])
def test_a_double_click_on_show_does_not_answer_too(family, seated, gap):
    seated.unhurried("Deal")
    burst(seated, "clicks", seated.spot(family.table.next), gap, seconds=2 * gap)
    assert (family.next_step, seated.uncovered) == ("Keep my hand", [MOM])


@pytest.mark.parametrize("gap", [0.2, 0.7])
@pytest.mark.parametrize("on", ["a name", "Look", "L"])
def test_a_burst_on_what_asks_for_a_look_uncovers_nothing(family, at_a_lead, on, gap):
    control = family.table.hotspots.at[DAD] if on == "a name" else family.find("Look")
    burst(at_a_lead, "L" if on == "L" else "clicks", at_a_lead.spot(control), gap, seconds=4)
    assert at_a_lead.uncovered == []


def showing(family):
    return [spot.card for spot in family.table.curtain.spots()]


def held_by(family, seat):
    return by_suit(family.night.hand.table.cards[seat])


@pytest.mark.parametrize("on", ["a name", "Look", "L"])
def test_a_glance_shows_one_hand_until_it_is_let_go(family, at_a_lead, on):
    hands, leader, before = at_a_lead, family.night.hand.request.seat, family.next_step
    other = (leader + 1) % 3
    spot = hands.spot(family.table.hotspots.at[other] if on == "a name" else family.find("Look"))
    hands.key(Type.KeyPress, Key.Key_L) if on == "L" else hands.mouse(Type.MouseButtonPress, spot)
    assert showing(family) == []
    hands.keep_holding()
    assert showing(family) == held_by(family, other if on == "a name" else leader)
    if on == "L":
        hands.key(Type.KeyRelease, Key.Key_L)
    else:
        hands.mouse(Type.MouseButtonRelease, spot)
    hands.wait(0.1)
    assert (showing(family), family.view.curtain, family.next_step) == ([], None, before)


@pytest.mark.parametrize("flagged", [True, False])
def test_the_repeats_of_a_held_key_neither_end_a_glance_nor_ask_for_a_look(
    family, at_a_lead, flagged
):
    def repeat():
        at_a_lead.wait(0.04)
        at_a_lead.key(Type.KeyRelease, Key.Key_L, repeat=flagged)
        at_a_lead.key(Type.KeyPress, Key.Key_L, repeat=flagged)
        at_a_lead.wait(0.1)

    at_a_lead.key(Type.KeyPress, Key.Key_L)
    repeat()
    assert family.view.curtain is None
    at_a_lead.keep_holding()
    repeat()
    assert showing(family) == held_by(family, family.night.hand.request.seat)


def test_a_hold_ends_when_the_window_loses_the_keyboard(family, at_a_lead):
    at_a_lead.key(Type.KeyPress, Key.Key_L)
    QApplication.sendEvent(family.window.windowHandle(), QFocusEvent(QEvent.Type.FocusOut))
    assert not family.table.findChild(Glances).findChild(QTimer).isActive()


def test_unhurried_taps_on_l_show_the_cards_and_cover_them(family, at_a_lead):
    seen = []
    for _ in range(3):
        at_a_lead.tap(Key.Key_L)
        at_a_lead.wait(2)
        seen.append(showing(family))
    assert seen == [[], held_by(family, family.night.hand.request.seat), []]
    assert family.view.curtain is None


@pytest.mark.parametrize(("typed", "coins"), [("1.50", 30), ("$0.15", 3), ("12", 12), ("1.52", 0)])
def test_a_bid_is_typed_as_coins_or_as_money(family, seated, typed, coins):
    seated.unhurried("Deal", "Show my cards", "Keep my hand", "Show my cards")
    for letter in typed:
        key = QKeyEvent(Type.KeyPress, ord(letter), PLAIN, letter)
        QApplication.sendEvent(family.window.windowHandle(), key)
    for _ in range(2):
        seated.wait(1)
        seated.tap(Key.Key_Return)
    if coins:
        assert family.night.hand.steps[-1].move == Move("bid", coins)
    else:
        assert "$1.52 cannot be made of coins worth $0.05 each" in family.words()
        assert family.night.hand.request.seat == DAD


@pytest.mark.parametrize("game", ["Grandma's Game", "Tripoley"])
def test_enter_alone_plays_a_whole_night(family, hands, game):
    """Somebody has only to choose the game, and to say when it is the last round."""

    def enter_until(done):
        for _ in range(400):
            if done():
                return
            hands.tap(Key.Key_Return)
            hands.until_asked()
        raise AssertionError(f"Enter gets no further than {family.offered()}")

    hands.unhurried(f"Start a night of {game}", "Seat 4: remove", "Seat 3: remove")
    enter_until(lambda: isinstance(family.table, TableScreen) and family.night.finished_hands)
    hands.unhurried("Finish", "Last hands", "Play the round out")
    enter_until(lambda: isinstance(family.front, Home))
    [night_id] = night_rows.ids(family.db)
    night = nights.load(family.db, night_id)[0]
    assert night.finished and len(night.finished_hands) == 2
    assert sorted(hands.uncovered) == ([0, 0, 1, 1] if game == "Tripoley" else [])


@pytest.mark.parametrize("face_up", [False, True])
def test_a_look_is_one_question_and_no_press_is_blind(family, face_up):
    for count in presses.measure(family.window, 2, face_up):
        assert 1 <= count[presses.CURTAINS] <= 5
        assert 2 <= count[presses.CONTROLS] <= 6
        assert count[presses.BLIND] == 0
        assert count[presses.CARDS if face_up else presses.LEADS]


def test_a_lead_that_stops_the_table_with_no_choice_is_counted_as_blind(family):
    family.window.remember(stop_at_leads=True)
    with patch.object(presses.Players, "_press", press_the_gold_button):
        assert sum(count[presses.BLIND] for count in presses.measure(family.window, 3, False))


def press_the_gold_button(players, _):
    players._table.next.click()


def test_the_first_card_of_a_first_night_is_eleven_presses_away(family, hands):
    pressed = ["Start a night of Tripoley", "Sit down and play", "Deal"]
    pressed += ["Show my cards", "Keep my hand", *["Show my cards", "Pass"] * 3]
    hands.unhurried(*pressed)
    assert len(pressed) == 11 and family.view.piles["played"]
