"""Fresh starts, set up at random. Left to itself, the monkey stays wherever it first sits down."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from familytable.engine import cards
from familytable.engine.requests import Move, Request
from familytable.games import CATALOG, DEALT, GAMES
from familytable.night import setup
from familytable.night.entries import Finish
from familytable.night.night import Night
from familytable.night.stakes import Stakes
from familytable.settings import PRINT_SIZES
from familytable.store import nights
from familytable.ui.screens.home import Home
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell.window import Window
from tools.driver import FAMILY
from tools.monkey import phones

_AIMS = {
    "laptop": "in a private look",
    "real deck": "with a real deck",
    "score pad": "on the score pad",
    "phones": "with phones seated",
    "books": "in the books",
    "tab": "on the tab",
    "more games": "at one of the other games",
}
MORE_GAMES = [key for key in DEALT if key not in ("grandmas", "tripoley")]
_REAL = ("real deck", "score pad")
_FOR_POINTS = [key for key, info in CATALOG.items() if info.for_points]
_SWITCHES = "reduced_motion voice play_for_me stop_at_leads advice four_color".split()


def kinds(reach: Counter[str]) -> Iterator[str]:
    """Most rounds are for whichever place has had the fewest actions so far."""
    for other in cycle(["grandmas", "home"]):
        for _ in _AIMS:
            yield min(_AIMS, key=lambda kind: reach[_AIMS[kind]])
        yield other


def begin(window: Window, kind: str, reach: Counter[str], chance: random.Random) -> None:
    night = _night(kind, reach, chance)
    window.remember(
        real_decks=(night.game.key,) * (kind in _REAL),
        children=tuple(name for name in night.names if chance.random() < 0.1),
        tapping=tuple(game for game in GAMES if chance.random() < 0.3),
        lay_out=tuple(game for game in GAMES if chance.random() < 0.2),
        open_hands=chance.random() < 0.1,
        **{switch: chance.random() < 0.2 for switch in _SWITCHES},
        **chance.choices(list(PRINT_SIZES.values()), [6, 1, 1, 1])[0],
    )
    window.show_changed_settings()
    if kind in ("books", "tab"):
        night.enter(Finish(paid=night.opening.stakes.terms != "keeps"))
        nights.add(window.db, night)
        getattr(window.nav, kind)()
    elif kind != "home":
        nights.add(window.db, night)
        window.nav.play(night.opening.id)
    if kind == "phones":
        window.phones.show()
        if party := phones.party_of(window):
            for _ in party.places:
                phones.tap(party, chance)


def has_strayed(window: Window, kind: str, chance: random.Random) -> bool:
    """From what the round is for. The end of a night is worth a few actions first."""
    if window.dialogs or kind == "home":
        return False
    if kind in ("books", "tab"):
        return isinstance(window.page, Home)
    return not isinstance(window.page, TableScreen) and chance.random() < 0.1


def _night(kind: str, reach: Counter[str], chance: random.Random) -> Night:
    keys = {"grandmas": ["grandmas"], "more games": MORE_GAMES}.get(kind, ["tripoley"])
    if kind in ("phones", "books", "tab") and chance.random() < 0.5:
        keys = ["grandmas", *MORE_GAMES]
    if kind == "score pad":
        keys = chance.choice([_FOR_POINTS, ["pad"]])
    game = GAMES[chance.choice(keys)]
    rules = game.defaults
    # By chance alone, a short run may never leave the family's board.
    if game.variants and (chance.random() < 0.5 or not reach["on another board"]):
        variant = chance.choice([each for key, each in game.variants.items() if key != "family"])
        game, rules = game.on(variant.board), rules | dict(variant.rules)
    for key, rule in game.meaningful(rules).items():
        if chance.random() < 0.2:
            rules[key] = chance.choice(list(rule.values))
    if not game.info.dealt and chance.random() < 0.3:
        rules = game.defaults | {"for": "coins"}
    game = game.under(rules)
    names = chance.sample(FAMILY, min(chance.choices(game.seats, k=2)))
    chairs = [setup.Chair(name) for name in names]
    stakes = Stakes(chance.choice(["penny", "quarter", "chip"]))
    if game.scoring and not rules["stake"]:
        stakes = Stakes()
    elif kind in ("books", "tab") or chance.random() < 0.4:
        stakes = Stakes("nickel", "keeps")
    if stakes.terms == "fun" and kind not in _REAL and chance.random() < 0.5:
        chairs[-1] = setup.newcomer(chairs, chance.choice(["plain", "steady", "sharp"]))
    night = setup.new_night(game, chairs, stakes, chance.choice([20, 200]), rules, None)
    for _ in range(2 if kind in ("books", "tab") else chance.randrange(1 + game.info.dealt)):
        hand = night.deal(cards.shuffled(night.deck))
        while request := hand.request:
            night.answer(_any_move(request, chance))
    return night


def _any_move(request: Request, chance: random.Random) -> Move:
    return chance.choice([*filter(request.allows, request.moves)] or [request.first])
