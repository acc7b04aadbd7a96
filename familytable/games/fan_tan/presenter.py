"""Fan Tan, put to the room: the four rows, the card just played, and a row that closes."""

from collections.abc import Iterable

from msgspec.structs import replace

from familytable.engine.cards import ACE, RANKS, Card, ace_low
from familytable.engine.events import Call, Cards, Event
from familytable.engine.requests import Request
from familytable.engine.zones import Shape
from familytable.games.fan_tan import words
from familytable.games.fan_tan.rules import PAY, PLAY, ROWS, SEVEN
from familytable.kit.dealing import DEALT
from familytable.kit.display import Ending, Middle, Tag, Tone, Win, ZoneView
from familytable.kit.presenter import Presenter
from familytable.kit.prompts import Option, Prompt, card_options

_SUITS = {zone.name: suit for suit, zone in ROWS.items()}


class FanTanPresenter(Presenter):
    phrases, page = words.PHRASES, words.PAGE
    first_tip, last_tip = words.FIRST_TIP, words.LAST_TIP
    spoken = cheered = frozenset({"closed", "out"})
    lingers = words.LINGERS
    starts_play = frozenset({DEALT})
    counts_cards = True

    def hear(self, event: Event) -> None:
        if isinstance(event, Cards):
            self.paid.clear()
        super().hear(event)
        if isinstance(event, Cards) and event.why == PLAY:
            self.lit = {(event.target, event.cards[0])}
        elif isinstance(event, Call) and event.why == "closed":
            row = ROWS[event.word].name
            self.lit = {(row, card) for card in self.table.cards[row]}

    def prompt(self, request: Request) -> Prompt:
        stuck = request.first == PAY
        return Prompt(
            self.speaker.say(words.PLAYS, request.seat),
            [Option(words.PAY, PAY)] if stuck else card_options(request),
            by_cards=True,
            how=words.NOTHING_FITS if stuck else "",
            thinking=0.55,
            tip=words.PLAY_TIP,
        )

    def center(self) -> Middle:
        return Middle(facts=(words.GOAL,))

    def zone(self, view: ZoneView) -> ZoneView | None:
        if view.shape != Shape.RUN:
            return view
        suit, row = _SUITS[str(view.place)], sorted(self.table.cards[view.place], key=ace_low)
        ends = [ace_low(row[0]) - 1, ace_low(row[-1]) + 1] if row else [SEVEN]
        wanted = tuple(end if end > 1 else ACE for end in ends if 1 <= end <= 13)
        names = " or ".join(RANKS[rank] for rank in wanted)
        note = Tag(words.NEEDS.format(ranks=names)) if wanted else Tag(words.CLOSED, Tone.GAIN)
        return replace(
            view, suit=suit, wanted=wanted, note=note, resting=not (wanted or view.lit[1:])
        )

    def arranged(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=lambda card: ("CDSH".find(card.suit), ace_low(card)))

    def about(self, pile: str) -> str:
        return words.ABOUT_THE_POT

    def ending(self) -> Ending:
        [winner] = (seat for seat in self.deal.seats if not self.table.cards[seat])
        gain = self.gain(winner)
        headline = self.speaker.say(words.WINS, winner, coins=self.speaker.coins(gain))
        return Ending(headline, (winner,), (), win=Win((winner,), gain, min(1, gain / 40)))


PRESENTER = FanTanPresenter
