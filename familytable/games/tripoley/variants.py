"""The boards and house rules that other families know. Their names belong to their owners."""

from familytable.engine.game import Variant
from familytable.games.tripoley.board import FAMILY

VARIANTS = {
    "family": Variant(
        "Family rules",
        "Nine trays, an extra hand for sale, and no poker.",
        tuple(FAMILY.written.items()),
    ),
    "boxed": Variant(
        "Three in One",
        "As in the Tripoley box: holding a high heart wins it, then poker with betting, then runs.",
        tuple((FAMILY.written | {"pot": "poker", "kitty": "out"}).items()),
        {
            "pay-cards": "held",
            "poker": "betting",
            "opener": "dealer",
            "change": "suit",
            "lead": "lowest-of-colour",
        },
    ),
    "michigan-rummy": Variant(
        "Michigan Rummy",
        "The dealer antes double, a pay card bars you from the sale, and cards left play poker.",
        (
            ("jackpot", "out"),
            ("poker", "poker"),
            ("ten", "10H"),
            ("jack", "JS"),
            ("queen", "QH"),
            ("king", "KC"),
            ("ace", "AH"),
            ("queen-king", "QH KH"),
            ("7-8-9", "7 8 9"),
        ),
        {
            "dealer-ante": "double",
            "extra": "no-pay-card",
            "combinations": "played",
            "poker": "leftovers",
            "opener": "left",
        },
    ),
    "rummoli": Variant(
        "Rummoli",
        "Pay cards in every suit. The best poker hand leads, and whoever cannot lead is fined.",
        (
            ("rummoli", "out"),
            ("poker", "poker"),
            ("ten", "10S"),
            ("jack", "JD"),
            ("queen", "QC"),
            ("king", "KH"),
            ("ace", "AS"),
            ("ace-king", "AD KD"),
            ("7-8-9", "7 8 9"),
        ),
        {"combinations": "played", "opener": "poker-winner", "lead": "lowest-of-colour", "fine": 1},
    ),
    "michigan": Variant(
        "Michigan",
        "Also called Boodle or Newmarket: four pay cards, no sale, and a lead in any suit.",
        (("ace", "AH"), ("king", "KC"), ("queen", "QD"), ("jack", "JS")),
        {"dealer-ante": "double", "extra": "dead", "opener": "left", "change": "none"},
    ),
}
