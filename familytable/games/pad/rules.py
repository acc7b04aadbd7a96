"""Another game has no rules but the family's: who wins, where it ends, and who are partners."""

from msgspec.structs import replace

from familytable.engine.game import Game, HouseRule, Variant, for_points
from familytable.engine.honors import CLEAN, Honor, so_many
from familytable.engine.scoring import MOST_POINTS, Scoring
from familytable.engine.table import Rules
from familytable.games.pad import INFO
from familytable.kit.tally import Tally

_TARGETS = (0, 50, 100, 500)
_STARTERS: dict[str, Rules] = {
    "Rummy": {"target": 100},
    "Cribbage": {"target": 121},
    "Kings in the Corner": {"best": "low", "target": 25},
    "Nerds": {"target": 100},
    "Spades": {"target": 500, "partners": "on"},
}
_HIGHEST = Honor(
    "Most in a hand", "scored {} in one hand", so_many("point"), lambda hand: hand.scored
)


def _house_rules(target: int) -> dict[str, HouseRule]:
    ends: dict[int | str, str] = {
        n: f"{n:,}" if n else "No end" for n in sorted({*_TARGETS, target})
    }
    return {
        "for": HouseRule("It is for", {"points": "Points", "coins": "Coins"}, fixed=True),
        "best": HouseRule("The winner has", {"high": "Most points", "low": "Fewest points"}),
        "target": HouseRule("A game ends at", ends, most=MOST_POINTS),
        "partners": HouseRule("You play", {"off": "Singly", "on": "As partners"}),
    }


def _meaningful(rules: Rules) -> dict[str, HouseRule]:
    """A stake is paid when a game ends."""
    left_out = {"for", *["stake"] * (not rules["target"])}
    every = _fitted(rules).rules if rules["for"] == "points" else {}
    return {key: rule for key, rule in every.items() if key not in left_out}


def _fitted(rules: Rules) -> Game:
    low, partners = rules.get("best") == "low", rules.get("partners") == "on"
    game = Game(
        key="pad",
        info=INFO,
        zones=(),
        play=Tally.play,
        rules=_house_rules(int(rules.get("target", 0))),
        in_play=_meaningful,
        fitted=_fitted,
        starters=tuple(Variant(title, "", (), rules) for title, rules in _STARTERS.items()),
        honors=(CLEAN if low else _HIGHEST,),
        winner="Best score",
    )
    game = for_points(game, Scoring(low, partners=partners, endless=True))
    if rules.get("for") == "coins":
        return replace(game, scoring=None, info=INFO._replace(for_points=False))
    return game


GAME = _fitted({})
