"""Poker, put to the room: who has bet what, who drew how many, and the showdown."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from familytable.engine.cards import Card
from familytable.engine.events import Call, Coins, Event, Seat
from familytable.engine.game import Game
from familytable.engine.requests import Request
from familytable.engine.table import Deal, View
from familytable.games.poker import words
from familytable.games.poker.rules import DISCARD, DISCARDS, STAND
from familytable.kit import betting, poker
from familytable.kit.display import Ending, Five, Middle, Sorting, Tag, Tone, ZoneView
from familytable.kit.phrases import Speaker, capitalized
from familytable.kit.presenter import Presenter, newly_held
from familytable.kit.prompts import Option, Prompt


class PokerPresenter(Presenter):
    phrases, page = words.PHRASES, words.PAGE
    first_tip, last_tip = words.FIRST_TIP, words.LAST_TIP
    spoken = frozenset({"shows"})
    lingers = words.LINGERS
    sorting = Sorting(by_rank=True)

    def __init__(self, game: Game, speaker: Speaker, deal: Deal, dealt: bool) -> None:
        super().__init__(game, speaker, deal, dealt)
        self._stage = "deal"
        self._said: dict[Seat, Call] = {}  # In this round of betting, and every fold.
        self._drew: dict[Seat, int] = {}
        self._shown: dict[Seat, tuple[Card, ...]] = {}
        self._winners: list[Seat] = []

    def hear(self, event: Event) -> None:
        super().hear(event)
        self.paid.clear()  # A tag says what was bet, and not what it cost.
        match event:
            case Call(why=why) if why in words.STAGES:
                self._stage = why
                self._said = {s: said for s, said in self._said.items() if self._folded(s)}
            case Call(why=why, seat=int(seat)) if why in betting.SAID:
                self._said[seat] = event
            case Call(why="draws" | "stand", seat=int(seat)):
                self._drew[seat] = event.count
            case Call(why="shows", seat=int(seat)):
                self._shown[seat], self.active = event.cards, seat
            case Coins(why="pot", target=int(seat)):
                self._winners.append(seat)
                self.active = self._winners[0]

    def _folded(self, seat: Seat) -> bool:
        return seat in self._said and self._said[seat].why == betting.FOLD.verb

    def prompt(self, request: Request) -> Prompt:
        seat = request.seat
        if request.kind == betting.BET:
            prompt = betting.prompt(
                self.speaker, request, words.STAGES[self._stage], self.deal.seats
            )
            unseen = self._stage == "deal" and seat not in self._said  # A draw is seen at once.
            return prompt._replace(in_sight=unseen, tip=words.BET_TIP, thinking=0.9)
        if request.kind != DISCARD:
            return Prompt(runs=True, wait=1.0)
        return Prompt(
            self.speaker.say(words.DRAWS, seat),
            [Option(words.KEEP, STAND)],
            by_cards=True,
            picked=words.DRAW,
            how=words.HOW,
            thinking=0.6,
            tip=words.DRAW_TIP,
        )

    def center(self) -> Middle:
        hands = {s: poker.judge(five) for s, five in self._shown.items()}
        if not hands:
            return Middle(facts=(words.STAGES[self._stage], *self._the_draw()))
        if not self._winners:
            seat = next(reversed(hands))
            return Middle(
                (capitalized(hands[seat].name), self.speaker.whose(seat)), self._shown[seat]
            )
        best, second = sorted(hands.values(), reverse=True)[:2]
        return Middle(
            (capitalized(best.name), poker.why_it_wins(best, second)), self._shown[self._winners[0]]
        )

    def _the_draw(self) -> list[str]:
        """It is still worth knowing when the tags have gone on to the bets."""
        alike: dict[int, list[Seat]] = {}
        for seat, count in self._drew.items():
            alike.setdefault(count, []).extend([] if self._folded(seat) else [seat])
        said = [self.speaker.say(words.DREW[n], *seats) for n, seats in alike.items() if seats]
        return [" ".join(said)] if said else []

    def zone(self, view: ZoneView) -> ZoneView | None:
        folded = view.seat is not None and self._folded(view.seat)
        return None if view.place == DISCARDS.name else replace(view, resting=folded)

    def status(self, seat: Seat) -> Tag | None:
        if seat in self._shown:
            return Tag(poker.LADDER[poker.judge(self._shown[seat]).kind], Tone.URGENT)
        if seat in self._said:
            return betting.tag(self._said[seat])
        return Tag(words.TOOK[self._drew[seat]]) if seat in self._drew else None

    def arranged(self, cards: Iterable[Card]) -> list[Card]:
        """The cards that matter come first."""
        cards = list(cards)
        ranks = Counter(card.rank for card in cards)
        return sorted(cards, key=lambda card: (ranks[card.rank], card), reverse=True)

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        return newly_held(view, seat, "drawn")

    def best_five(self, view: View, seat: Seat) -> Five | None:
        if self._shown or len(held := view.cards[seat]) < 5:
            return None
        return Five.of(seat, held, words.YOU_HOLD)

    def about(self, pile: str) -> str:
        return words.ABOUT_THE_POT

    def cheer(self, event: Event) -> Seat | None:
        match event:
            case Coins(why="pot", target=int(seat)) if self._shown:
                return seat
        return None

    def ending(self) -> Ending:
        headline = self.speaker.say(words.UNSEEN, *self._winners)
        if self._shown:
            name = poker.judge(self._shown[self._winners[0]]).name
            headline = self.speaker.say(words.WINS, *self._winners, hand=name)
        return Ending(headline, tuple(self._winners), ())


PRESENTER = PokerPresenter
