"""Go Fish on the score pad."""

from familytable.engine.cards import PACK
from familytable.engine.table import Deal
from familytable.games.go_fish.rules import cards_each
from familytable.kit.pad import Scored
from familytable.kit.phrases import NUMBER_WORDS, Phrase
from familytable.kit.questions import Questions, each
from familytable.kit.tally import Score, Tally, check_shares

_BOOKS = Phrase("How many books has {who}?", you="How many books have you?")


class GoFishPad(Tally):
    @property
    def _books(self) -> int:
        return len(PACK) // int(self.deal.rules["book"])

    def questions(self) -> Questions[Scored]:
        books = yield from each(_BOOKS, self.sides, range(self._books + 1), self._books)
        return self.scored(books)

    def check_points(self, points: Score) -> None:
        check_shares(points, self._books, "books")

    @staticmethod
    def reminder(deal: Deal) -> str:
        return f"{NUMBER_WORDS[cards_each(deal)].title()} cards each"


REAL_DECK = GoFishPad
