"""What is said of a game whose rules only the family knows."""

from collections.abc import Sequence

from familytable.engine.game import Game
from familytable.engine.table import Rules
from familytable.kit.rules_page import Section
from familytable.kit.tally import PadPresenter

_SCORE = Section(
    "Keeping the score",
    "You deal and play with your own cards, by your own rules. After each hand, give the pad"
    " everybody's score. It adds them up, passes the deal, and says when a game is over. Tap any"
    " line of the pad to correct it.",
    "5C JS 5H",
    ("best", "target", "partners", "stake"),
)
_BANK = Section(
    "Keeping the bank",
    "You deal and play with your own cards, by your own rules. Whenever coins change hands, tap"
    " who pays, who gets them, and how many. Everybody can pay at once, and there is a pot.",
)


class AnyGame(PadPresenter):
    page = _SCORE, _BANK

    @classmethod
    def rules_page(cls, game: Game, rules: Rules) -> Sequence[Section]:
        return [_SCORE if rules["for"] == "points" else _BANK]


PRESENTER = AnyGame
