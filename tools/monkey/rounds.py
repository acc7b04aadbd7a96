"""Fresh starts, each with an aim. Left to itself, the monkey stays wherever it first sits down."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from familytable.games import CATALOG, DEALT, GAMES
from familytable.night.night import Night
from familytable.settings import PRINT_SIZES
from familytable.store import nights as stored
from familytable.ui.screens.home import Home
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell.window import Window
from tools.monkey import nights, phones, reach

Start = Literal["laptop", "phones", "real deck", "alone", "set-up", "books", "night", "tab"]
_AT_A_TABLE = ("laptop", "phones", "real deck", "alone")
_SWITCHES = "reduced_motion voice play_for_me stop_at_leads advice four_color".split()
_ON_THE_PAD = [key for key in DEALT if CATALOG[key].has_real_deck and CATALOG[key].for_points]


class Round(NamedTuple):
    aim: str  # As `reach` calls it.
    start: Start
    night: Callable[[random.Random], Night] = nights.on_the_tab
    lure: str = "^$"  # The names of the controls that it is drawn to.
    actions: int = 250


def _any_game(chance: random.Random) -> Night:
    return nights.dealt(chance.choice(DEALT), chance)


def _scored_and_finished(chance: random.Random) -> Night:
    return nights.finished(nights.scored(chance))


def _with_a_real_deck(aim: str, *keys: str) -> Round:
    return Round(aim, "real deck", partial(nights.for_a_real_deck, keys))


_brief = partial(Round, actions=100)
ROUNDS = [
    *(Round(reach.hand_of(key), "laptop", partial(nights.dealt, key)) for key in DEALT),
    *[Round(reach.PHONE_MOVE, "phones", _any_game)] * 4,
    Round(reach.ALONE, "alone"),
    _with_a_real_deck(reach.REAL_HAND, "tripoley"),
    _with_a_real_deck(reach.PAD_HAND, *_ON_THE_PAD),
    _with_a_real_deck(reach.OWN_HAND, "pad"),
    _brief(reach.BANKED, "real deck", nights.bank),
    _brief(reach.SCORE_CORRECTED, "real deck", nights.scored, "Hand |Correct|: less|: more"),
    Round(reach.NIGHT_BEGUN, "set-up", lure="Sit down|something else|Start a night"),
    Round(reach.BOOKS, "books"),
    _brief(reach.PAID, "tab", lure="a payment|a part"),
    _brief(reach.FORGIVEN, "tab", lure="^Pay a part(?!.*box)|Forgiven"),
    _brief(reach.TAKEN_BACK, "tab", lure="Tick as paid|Not paid|Paid so far|Take it back"),
    _brief(reach.SHARED, "books", lure="^More$|game box|Share it"),
    _brief(reach.WRITTEN_IN, "books", lure="^More$|Write"),
    _brief(reach.NIGHT_CORRECTED, "night", lure="^Correct$|the correction"),
    _brief(reach.PAST_SCORE_CORRECTED, "night", _scored_and_finished, "Correct |: less|: more"),
]


def in_turn(rounds: Sequence[Round], met: Counter[str], chance: random.Random) -> Iterator[Round]:
    """Each once, and then up to six times more for any that has not met its aim."""
    while True:
        yield from chance.sample(rounds, len(rounds))
        yield from (each for each in [*rounds] * 6 if not met[each.aim])


def begin(window: Window, round_: Round, chance: random.Random) -> None:
    night, start = round_.night(chance), round_.start
    window.remember(
        real_decks=(night.game.key,) * (start == "real deck"),
        children=tuple(name for name in night.names if chance.random() < 0.1),
        tapping=tuple(game for game in GAMES if chance.random() < 0.3),
        lay_out=tuple(game for game in GAMES if chance.random() < 0.2),
        open_hands=chance.random() < 0.1,
        **{switch: chance.random() < 0.2 for switch in _SWITCHES},
        **chance.choices(list(PRINT_SIZES.values()), [6, 1, 1, 1])[0],
    )
    window.show_changed_settings()
    window.phones.turn_off()
    if start == "alone":
        window.nav.play_alone(chance.choice(DEALT))
    elif start == "set-up":
        window.nav.set_up(chance.choice(list(CATALOG)))
    else:
        stored.add(window.db, night)
        if start in ("books", "tab"):
            getattr(window.nav, start)()
        else:
            (window.nav.past_night if start == "night" else window.nav.play)(night.opening.id)
    if start == "phones":
        window.phones.show()
        if party := phones.party_of(window):
            for _ in party.places:
                phones.tap(party, chance)


def has_strayed(window: Window, round_: Round, chance: random.Random) -> bool:
    """From what the round is for. Wherever it has got to is worth a few actions first."""
    if window.dialogs or round_.start == "set-up":
        return False
    if round_.start in _AT_A_TABLE:
        return not isinstance(window.page, TableScreen) and chance.random() < 0.15
    return chance.random() < (0.5 if isinstance(window.page, Home) else 0.05)
