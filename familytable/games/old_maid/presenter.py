"""Old Maid, put to the room: the cards held out, each pair, and the lady herself."""

from collections.abc import Sequence

from familytable.engine.cards import Card
from familytable.engine.events import Call, Event, Points, Seat
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.old_maid import INFO, words
from familytable.games.old_maid.rules import MAID, on_the_right
from familytable.kit import voice
from familytable.kit.display import Ending, Middle, Sorting, Tag, Tone
from familytable.kit.phrases import Lines
from familytable.kit.presenter import Presenter, newly_held
from familytable.kit.prompts import Option, Prompt


class OldMaidPresenter(Presenter):
    phrases, page = words.PHRASES, words.PAGE
    first_tip, last_tip = words.FIRST_TIP, words.LAST_TIP
    lingers = words.LINGERS
    counts_cards = for_children = True
    sorting = Sorting(by_rank=True)
    recorded = words.LINES

    def prompt(self, request: Request) -> Prompt:
        seat, kind = request.seat, request.kind
        giver = on_the_right(self.table, self.deal, seat)
        backs = [Option(words.BACK.format(n=n), Move(kind, n), tile=True) for n in request.amounts]
        return Prompt(
            self.speaker.say(words.TAKES, seat, whom=self.speaker.name(giver)),
            [Option(words.ANY, Move(kind, (len(backs) + 1) // 2)), *backs],
            about=giver,
            wait=0.9,
            thinking=0.9,
            tip=words.TAKE_TIP,
            coaching=(words.TO_TAKE,),
        )

    def center(self) -> Middle:
        say = self.speaker.say
        if (holder := self._left_with_her) is not None:
            banner = words.THE_MAID, say(words.FOR_TEA, holder)
            return Middle(banner, (MAID,), emblem=INFO.emblem)
        match self.events[-1:]:
            case [Call(why="pair", seat=int(seat), cards=pair)]:
                return Middle((voice.A_PAIR[pair[0].rank], self.speaker.whose(seat)), pair)
        return Middle(facts=(words.GOAL,))

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        her = {card: words.HER for card in view.cards[seat] if card == MAID}
        return newly_held(view, seat, "took") | her

    def status(self, seat: Seat) -> Tag | None:
        return Tag(words.SAFE, Tone.GAIN) if self.table.points[seat] else None

    def cheer(self, event: Event) -> Seat | None:
        return event.seat if isinstance(event, Points) else None

    def lines(self, beat: Sequence[Event]) -> Lines:
        match beat[0]:
            case Call(why="first-pairs"):
                return (words.FIRST_PAIRS,)
            case Call(why="pair", cards=[card, _]):
                return (voice.A_PAIR[card.rank],)
            case Call(why="old-maid", seat=int(seat)):
                return words.HERE_SHE_IS, seat, words.TEA
            case Points():
                return (*(each.seat for each in beat if isinstance(each, Points)), words.OUT)
        return ()

    def ending(self) -> Ending | None:
        """Nobody is shown a score of nothing."""
        ending, holder = super().ending(), self._left_with_her
        assert ending and holder is not None
        return Ending(self.speaker.say(words.HAS_HER, holder), ending.winners, ())

    @property
    def _left_with_her(self) -> Seat | None:
        calls = (event for event in self.events if isinstance(event, Call))
        return next((call.seat for call in calls if call.why == "old-maid"), None)


PRESENTER = OldMaidPresenter
