"""Tripoley's house rules, and which of them mean something on a board."""

from msgspec.structs import replace

from familytable.engine.game import HouseRule
from familytable.engine.table import Rules
from familytable.games.tripoley.board import FAMILY, Board, Way
from familytable.kit.betting import LIMIT

_RULES = {
    "ante": HouseRule("Coins in each tray", {ante: str(ante) for ante in range(1, 6)}),
    "sale": HouseRule(
        "The extra hand",
        {
            "must-sell": "High bid buys it",
            "dealer-decides": "Dealer sets a price",
            "haggle": "Haggling",
        },
    ),
    "lead": HouseRule(
        "After a stop", {"choose-suit": "Lead either suit", "lowest-of-colour": "Lead your lowest"}
    ),
    "combinations": HouseRule(
        "Combinations", {"held": "Holding them wins", "played": "Must be played"}
    ),
}
_COUSINS = {
    "dealer-ante": HouseRule("The dealer's ante", {"same": "The same", "double": "Double"}),
    "extra": HouseRule(
        "Who may take the extra hand",
        {"open": "Anybody", "no-pay-card": "Nobody with a pay card", "dead": "Nobody at all"},
    ),
    "pay-cards": HouseRule("Pay cards", {"played": "Must be played", "held": "Holding one wins"}),
    "poker": HouseRule(
        "The poker",
        {"showdown": "Everyone shows", "betting": "With betting", "leftovers": "With cards left"},
    ),
    "limit": LIMIT,
    "opener": HouseRule(
        "Who starts the runs",
        {
            "lowest-club": "Lowest club",
            "dealer": "Dealer",
            "left": "Dealer's left",
            "poker-winner": "Poker's winner",
        },
    ),
    "change": HouseRule(
        "A new run is in", {"colour": "The other color", "suit": "Another suit", "none": "Any suit"}
    ),
    "fine": HouseRule("Fine if you cannot lead", {0: "None", 1: "One coin"}),
}


def house_rules(board: Board) -> dict[str, HouseRule]:
    rules = _RULES | {key: replace(rule, usual=False) for key, rule in _COUSINS.items()}
    if board.won(Way.COMBINATION) == FAMILY.won(Way.COMBINATION):
        rules["combinations"] = replace(rules["combinations"], title="Queen-King and 8-9-10")
    return rules


def meaningful(board: Board, rules: Rules) -> dict[str, HouseRule]:
    """Those that can change a hand, as the others stand, each without its idle values."""
    poker = rules["poker"] if board.poker else None
    matters = {
        "sale": rules["extra"] != "dead",
        "combinations": bool(board.won(Way.COMBINATION)),
        "pay-cards": bool(board.pay_cards),
        "poker": bool(poker),
        "limit": poker == "betting",
        "fine": bool(board.out) and rules["change"] != "none",
    }
    possible: dict[int | str, bool] = {
        "no-pay-card": bool(board.pay_cards),
        "poker-winner": poker in ("showdown", "betting"),
    }
    found = {}
    for key, rule in house_rules(board).items():
        if matters.get(key, True):
            values = {
                v: w for v, w in rule.values.items() if possible.get(v, True) or v == rules[key]
            }
            found[key] = replace(rule, values=values)
    if rules["change"] != "colour" or rules["opener"] != "lowest-club":
        values = {**found["lead"].values, "choose-suit": "Choose the suit"}
        found["lead"] = replace(found["lead"], title="To lead", values=values)
    return found
