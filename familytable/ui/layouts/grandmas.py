"""Grandma's Game on the felt: rows round the edge; the deck, calls and saucer in the middle."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QPainter, QRadialGradient

from familytable.engine.cards import COVERED, Card
from familytable.engine.events import Call, Cards, Coins, Event, Place, Request, Seat
from familytable.games.grandmas.rules import CALLS, COUNT, KITTY, PUTS_IN, TAKES_OUT
from familytable.games.grandmas.rules_page import PAGE
from familytable.games.poker import RARE, telling
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.drawing.sprites import TALL, Spot
from familytable.ui.scene.geometry import cells, in_row, seat_room
from familytable.ui.scene.pieces import Area, Caption, Heap, Piece, Progress, Slot
from familytable.ui.scene.stage import Prompt, Stage
from familytable.words import talk

_ROUNDS = {PUTS_IN: "Puts in", TAKES_OUT: "Takes out", COUNT: "The count"}
_STEPS = {"dealt": "Poker", **_ROUNDS, "collect": "Collect"}
_TIPS = {
    "poker": "Everyone has put in a coin and has five cards. The best poker hand takes the kitty.",
    PUTS_IN: "The dealer turns five cards. If your row has a card like it, in any suit, you put"
    " in the number called. The dealer's own row does not play.",
    TAKES_OUT: "Five more cards, and now a match takes coins out. If the kitty runs short, the"
    " dealer makes it up.",
    COUNT: "The dealer counts to thirteen, a card for each number. If the card matches the count,"
    " everyone else puts in that many. Ace is 1, Jack 11, Queen 12, King 13.",
    "collect": "Whatever is left in the kitty belongs to the dealer.",
}


class GrandmasStage(Stage):
    spoken = frozenset({"poker", *_ROUNDS, "count-match"})
    tapped = frozenset({"put-in", "take-out"})
    first_tip = "There is nothing to decide. Press the gold button, or let the children tap cards."
    last_tip = "That is the whole game. The deal passes to the left, so everyone gets a turn."
    rules_page = PAGE
    _round, _step = PUTS_IN, ""
    _call: Call | None = None
    _matched = False

    def hear(self, event: Event) -> None:
        if isinstance(event, Cards) or event.why in ("collect", "deal"):
            self.lit.clear()
            self.paid.clear()
        super().hear(event)
        if isinstance(event, Call):
            self._call, self._matched = event, False
            self._round = event.why if event.why in _ROUNDS else self._round
            if event.why == "poker" and event.seat is not None:
                self.lit |= {(event.seat, card) for card in telling(event.cards)}
        elif isinstance(event, Cards):
            self._round = event.target if event.target in _ROUNDS else self._round
            self._call = None
        elif event.why in self.tapped:
            seat = event.source if event.target == KITTY else event.target
            self.lit |= {(seat, card) for card in event.cards}
        self._matched |= event.why == "count-match"
        self._step = _STEPS.get(self._round if event.why == "turned" else event.why, self._step)

    def lay_out(self, felt: Area) -> None:
        count = len(self.seats)
        sides = max(0, count - 7) // 2 * 2 if count > 8 else 0
        top = (count - sides + 1) // 2
        band = felt.height * (0.25 if sides else 0.315)
        north, rest = felt.stack(band)
        middle, south = rest.stack(rest.height - band)
        west, middle = middle.split(felt.width / 4 if sides else 0)
        middle, east = middle.split(middle.width - west.width)
        ring = [
            *cells(north, top, across=True),
            *cells(east, sides // 2, across=False),
            *cells(south, count - sides - top, across=True)[::-1],
            *cells(west, sides // 2, across=False)[::-1],
        ]
        self._width = min(100, felt.width / max(2, top, 4 * bool(sides)) / 6)
        self.rooms = {
            seat: seat_room(
                cell.fitted(cell.width, band).inset(6, 2), self._width * TALL + 8, False
            )
            for seat, cell in zip(self.seats, ring, strict=False)
        }
        self.crowded = bool(sides)
        self._lay_out_middle(middle.inset(14, 7))

    def _lay_out_middle(self, middle: Area) -> None:
        if self.crowded:
            line, self._banner = middle.stack(middle.height * 0.72, 4)
        else:
            line, self._banner = middle.split(middle.width * 0.71, 16)
        dish = min(line.height, 196, line.width * 0.25)
        cards, saucer = line.split(line.width - dish - 18, 18)
        self.dishes = {KITTY: saucer.fitted(dish, dish)}
        width = min(94, cards.width / 6.7, (cards.height - 62) / TALL)
        self._title, cards = cards.fitted(cards.width, width * TALL + 62).stack(26, 11)
        deck, self._turned = cards.stack(width * TALL)[0].split(width * 1.1, width * 0.25)
        self.deck = deck.fitted(width, width * TALL)

    def draw_furniture(self, painter: QPainter, ratio: float) -> None:
        for depth in (3, 2, 1, 0):
            x, y = self.deck.center.x() + depth * 1.4, self.deck.center.y() + depth * 1.4
            back = Spot(COVERED, x, y, self.deck.width, blue=depth % 2 == 1)
            sprites.draw_card(painter, back, sprites.Faces(), ratio)
        draw_saucer(painter, self.dishes[KITTY])

    def spots(self, place: Place, cards: Sequence[Card]) -> list[Spot]:
        if isinstance(place, int):
            spots, lift = self._row(place, cards), min(8, self.rooms[place].cards.height * 0.06)
            lit = [(place, card) in self.lit for card in cards]
            rests = place == self.dealer and self._step in _ROUNDS.values()
            return [
                spot._replace(lit=on, dim=rests, y=spot.y - lift * on)
                for spot, on in zip(spots, lit, strict=True)
            ]
        if place != self._round:
            return []
        return [
            spot._replace(lit=number == len(cards), dim=number < len(cards))
            for number, spot in enumerate(self._slots(cards), start=1)
        ]

    def _row(self, seat: Seat, cards: Sequence[Card]) -> list[Spot]:
        room = self.rooms[seat].cards  # With space above, for a card that matches to rise into.
        return in_row(room.stack(min(8, room.height * 0.06))[1], cards, self._width, 5)

    def _slots(self, cards: Sequence[Card]) -> list[Spot]:
        return in_row(self._turned, cards, self.deck.width, len(self._numbers()))

    def _numbers(self) -> Sequence[int]:
        rules = self.deal.rules if self.deal else self.night.rules
        return range(1, 14) if self._round == COUNT else CALLS[str(rules["stakes"])]

    def pieces(self) -> Iterator[Piece]:
        yield from super().pieces()
        yield Heap(self.dishes[KITTY], self.night.stakes.coin, self.held(KITTY), title="Kitty")
        yield Progress(self._title, tuple(_STEPS.values()), self._step)
        for seat in self.seats:
            if seat not in self.away and not self.table.cards[seat]:
                yield from (Slot(Area.of(spot.rect)) for spot in self._row(seat, [COVERED] * 5))
        numbers, turned = self._numbers(), len(self.table.cards[self._round])
        slots = self._slots([COVERED] * len(numbers))
        step = slots[1].x - slots[0].x
        for place, (number, slot) in enumerate(zip(numbers, slots, strict=True), start=1):
            area = Area.of(slot.rect)
            if step >= area.width and place > turned:
                yield Slot(area)
            under = Area(area.x, area.bottom + 4, min(step, area.width), 20)
            now = place == turned
            yield Caption(under, str(number), 18, theme.GOLD if now else theme.MUTED, serif=now)
        head, sub = self._banner.fitted(self._banner.width, 130).stack(
            min(130, self._banner.height) * 0.6
        )
        words = self._banner_words()
        yield Caption(head, words[0], 38, theme.CREAM, serif=True)
        yield Caption(sub.stack(min(sub.height, 50))[0], words[1], 20)

    def _banner_words(self) -> tuple[str, str]:
        call, dealer = self._call, "" if self.dealer is None else self.name(self.dealer)
        if self._step == _STEPS["collect"]:
            return "The dealer collects", dealer
        if not self.deal:
            return "A coin to play", f"{dealer} deals" if dealer else ""
        if call is None or call.why == "deal":
            return "", ""
        lit = [
            self.name(seat) for seat in self.seats if any(seat == place for place, _ in self.lit)
        ]
        who = talk.listed(lit) if len(lit) < 2 or len("".join(lit)) < 44 else f"{len(lit)} players"
        if call.why == "poker":
            return call.word[0].upper() + call.word[1:], who
        said = talk.sentences(self.night, [call])[0]
        if call.why == COUNT:
            number = said.partition("…")[0]
            return (f"{number}! A match!", "Everyone pays") if self._matched else (f"{number}…", "")
        rows = (self.table.cards[seat] for seat in self.seats if seat != self.dealer)
        if not any(card.rank == call.cards[0].rank for row in rows for card in row):
            return said, "No match"
        return said, f"A match for {who}" if lit else ""

    def prompt(self, request: Request) -> Prompt:
        dealer, kind = self.name(request.seat), request.kind
        turned = len(self.table.cards[kind])
        words, coming = {
            "poker": ("Find the best hand", "Who has the best poker hand?"),
            PUTS_IN: (
                "Turn the next card",
                f"{dealer} turns a card. Anyone else with a match pays.",
            ),
            TAKES_OUT: (
                "Turn the next card",
                f"{dealer} turns a card. Anyone else with a match takes.",
            ),
            COUNT: ("Turn the next card", f"{dealer} counts to thirteen."),
            "collect": ("Collect the kitty", f"{dealer} takes what is left.")
            if self.table.coins[KITTY]
            else ("Finish the hand", "The kitty is empty."),
        }[kind]
        wait = 650 if kind == COUNT and turned else 1500
        return Prompt(coming, [(words, request.moves[0])], wait=wait, tip=_TIPS[kind])

    def about(self, pile: str) -> str:
        return "The best poker hand takes the ante. The dealer takes what is left at the end."

    def cheer(self, event: Event) -> Seat | None:
        if isinstance(event, Call) and event.why == "poker" and event.count > RARE:
            return event.seat
        big = isinstance(event, Coins) and event.count >= 20 * (len(self.seats) - 1)
        return self.dealer if big and event.why == "collect" else None


def draw_saucer(painter: QPainter, area: Area) -> None:
    rect, wide = paint.grown(area.rect, -3), area.width
    paint.shadow(painter, rect, wide / 2, 7)
    paint.pill(painter, rect, "#f7f1e1", "#c9a24a", 1.5)
    paint.pill(painter, paint.grown(rect, -wide * 0.035), None, "#2f5596", wide * 0.022)
    painter.save()
    painter.translate(rect.center())
    for petal in range(36):
        painter.rotate(10)
        dot = paint.around(QPointF(0, -wide * 0.405), wide * (0.028 if petal % 2 else 0.014))
        paint.pill(painter, dot, "#5c7fb8")
    painter.restore()
    well = paint.grown(rect, -wide * 0.115)
    glaze = QRadialGradient(well.center() + QPointF(0, wide * 0.04), wide * 0.42)
    glaze.setStops([(0.6, QColor("#f1e9d4")), (1, QColor("#c4b795"))])
    paint.pill(painter, well, QBrush(glaze), "#ffffff", 1.2)
