"""A hand played with a real deck: what the family can report of it, and what cannot be."""

from collections.abc import Iterator, Sequence
from math import ceil

from familytable.engine.cards import PACK, SUITS
from familytable.engine.events import Call, Event, Seat
from familytable.engine.game import Game, Script
from familytable.engine.refusal import Refusal, quoted
from familytable.engine.requests import Request
from familytable.engine.table import Deal, Table
from familytable.games.tripoley import payments
from familytable.games.tripoley.board import Tray, Way, board_of
from familytable.games.tripoley.codes import Why
from familytable.games.tripoley.poker_round import poker_of
from familytable.games.tripoley.real_deck.implied import implied
from familytable.kit.pad import Ended, Left, Mark, Paid, RealDeck, Sold, Won

MOST_PAID = 1_000_000  # Coins in one bet or fine.


class Score(RealDeck):
    """The marks of one hand so far."""

    def __init__(self, game: Game, deal: Deal, table: Table, names: Sequence[str]) -> None:
        self._game, self._deal, self._table, self._names = game, deal, table, names
        self.board = board_of(deal)
        self.marks: list[Mark] = []
        self.sold: Sold | None = None
        self.won: dict[str, tuple[Seat, ...]] = {}
        self.ended: Ended | None = None
        self.left: dict[Seat, int] = {}
        self._stacks_at_the_sale = table.coins

    @staticmethod
    def play(table: Table, deal: Deal) -> Script[list[Seat]]:
        yield from payments.antes(deal)
        yield Call(Why.DEAL, deal.dealer)
        yield Request(deal.dealer, "score")
        return []

    @property
    def missing(self) -> str:
        uncounted = self.uncounted
        return f"the cards left are missing for {self._names[uncounted[0]]}" if uncounted else ""

    @property
    def winners(self) -> list[Seat]:
        return [] if self.out is None else [self.out]

    @property
    def out(self) -> Seat | None:
        return self.ended.out if self.ended else None

    @property
    def uncounted(self) -> list[Seat]:
        """Those whose cards left are yet to be told."""
        return [seat for seat in self._deal.seats if seat != self.out and seat not in self.left]

    @property
    def most_cards(self) -> int:
        return ceil(len(PACK) / (len(self._deal.seats) + 1))

    @property
    def for_sale(self) -> bool:
        return not self.sold and self._deal.rules["extra"] != "dead"

    @property
    def unwon(self) -> list[str]:
        """The trays that cards or the poker can still win."""
        going_out = (self.board.out, self.board.dealer_out)
        return [tray for tray in self.board.trays if tray not in (*going_out, *self.won)]

    @property
    def poker_to_come(self) -> str:
        """The poker tray, which somebody wins in every hand, until they have."""
        return next((tray for tray in self.unwon if tray == self.board.poker), "")

    @property
    def owed(self) -> dict[str, list[Seat]]:
        """The trays that the marks so far show to have been won, and by whom at least."""
        return implied(self._deal, self.won, bool(self.ended), self.out)

    @property
    def betting(self) -> bool:
        return bool(self.poker_to_come) and poker_of(self._deal) == "betting"

    @property
    def can_be_stuck(self) -> bool:
        """Whether anyone can be unable to lead, and so whether the hand can be blocked."""
        return self._deal.rules["change"] != "none"

    @property
    def fine(self) -> int:
        return int(self._deal.rules["fine"]) if self.board.out and self.can_be_stuck else 0

    def following(self, mark: Mark) -> Iterator[Mark]:
        while self.uncounted and (won := next(self._sure_wins(), None)):
            yield won
        if not isinstance(mark, Ended):
            return
        if mark.out is None and self.fine:
            yield Paid(self._deal.seats, self.board.out or "", self.fine, follows=True)
        if self.poker_to_come and len(only := self.contenders(self.poker_to_come)) == 1:
            yield Won(self.poker_to_come, tuple(only), follows=True)

    def most_for(self, buyer: Seat) -> int:
        """The sale comes before any tray pays, however late it is reported."""
        return self._stacks_at_the_sale[buyer]

    def most_winners(self, name: str) -> int:
        tray, players = self.board.trays[name], len(self._deal.seats)
        if tray.way == Way.POKER:
            return players
        shared = tray.any_suit and payments.by_holding(tray, self._deal.rules)
        return min(players, len(SUITS)) if shared else 1

    def contenders(self, name: str) -> list[Seat]:
        """Who may have won a tray. Refused if nobody can."""
        tray = self.board.trays[name]
        if tray.way in (Way.OUT, Way.DEALER_OUT):
            raise Refusal(f"{self._called(name)} is won by going out, and pays when the hand ends")
        if name in self.won:
            raise Refusal(f"{self._called(name)} has been taken already")
        able = [seat for seat in self._deal.seats if not self._cannot_win(seat, tray)]
        if not able:
            raise Refusal(f"nobody can take {self._called(name)}, as its cards are in two hands")
        return able

    def allows(self, mark: Mark) -> bool:
        try:
            self.check(mark)
        except Refusal:
            return False
        return True

    def check(self, mark: Mark) -> None:
        match mark:
            case Paid(tray=tray) | Won(tray=tray) if tray not in self.board.trays:
                raise Refusal(f"the board has no tray {quoted(tray)}")
            case Sold(buyer, price):
                self._check_sale(buyer, price)
            case Paid(payers, tray, coins):
                self._check_seats(payers)
                if tray in self.won:
                    raise Refusal(f"{self._called(tray)} has been taken, so no more goes in it")
                if not 1 <= coins <= MOST_PAID:
                    raise Refusal(f"a bet or a fine is from 1 to {MOST_PAID:,} coins")
            case Won(tray, winners):
                self._check_win(tray, winners)
            case Ended(out):
                self._check_end(out)
            case Left(seat, cards):
                self._check_count(seat, cards)

    def check_sharers(self, won: Won) -> None:
        """Only for a new tap: a hand that is on record stands as the family told it."""
        if self.most_winners(won.tray) > 1:
            for seat in self.owed.get(won.tray, ()):
                if seat not in won.winners:
                    tray = self._called(won.tray)
                    raise Refusal(f"{self._names[seat]} had the cards for {tray}, and shares it")

    def enter(self, mark: Mark) -> Iterator[Event]:
        self.check(mark)
        deal, table = self._deal, self._table
        if not self.marks:
            self._stacks_at_the_sale = table.coins.copy()
        self.marks.append(mark)
        match mark:
            case Sold(buyer, price):
                self.sold = mark
                yield payments.sale(deal, buyer, price)
            case Paid(payers, tray, coins):
                if bet := tray == self.board.poker:
                    yield from (Call(Why.PUT_UP, seat, count=coins) for seat in payers)
                yield from (payments.paid_in(deal, seat, tray, coins) for seat in payers)
                if not bet:
                    yield Call(Why.FINED)
            case Won(tray, winners):
                self.won[tray] = winners
                yield from payments.tray_won(table, deal, tray, dict.fromkeys(winners, ()))
            case Ended(out):
                self.ended = mark
                yield Call(Why.NOBODY_OUT) if out is None else Call(Why.OUT, out)
            case Left(seat, cards):
                self.left[seat] = cards
                if not self.uncounted:
                    yield from payments.settle(table, deal, self.out, self.left)

    def _sure_wins(self) -> Iterator[Won]:
        """Ranks of any suit are left to be asked: another may share them, or have been first."""
        for name, seats in self.owed.items():
            if not self.board.trays[name].any_suit:
                yield Won(name, (seats[0],), follows=True)

    def _check_sale(self, buyer: Seat, price: int) -> None:
        self._check_seats([buyer])
        name = self._names[buyer]
        if self.sold:
            raise Refusal("the extra hand has been sold already")
        if not self.for_sale:
            raise Refusal("by the house rules the extra hand is never sold")
        if buyer == self._deal.dealer:
            raise Refusal(f"{name} is the dealer, and cannot buy the extra hand")
        if price < 1:
            raise Refusal("the extra hand costs at least 1 coin")
        if price > (most := self.most_for(buyer)):
            raise Refusal(f"{name} cannot pay {price:,}, as their stack is only {most:,}")

    def _check_win(self, name: str, winners: Sequence[Seat]) -> None:
        self.contenders(name)
        self._check_seats(winners)
        if len(winners) > (most := self.most_winners(name)):
            cause = "cannot be shared" if most == 1 else f"can be shared by {most} at most"
            raise Refusal(f"{self._called(name)} {cause}")
        for seat in winners:
            if cause := self._cannot_win(seat, self.board.trays[name]):
                raise Refusal(f"{self._names[seat]} cannot take {self._called(name)}, as {cause}")

    def _cannot_win(self, seat: Seat, tray: Tray) -> str:
        if tray.way == Way.POKER:
            return "they went out" if self._on_leftovers and seat == self.out else ""
        for name, (holder, *_) in self.won.items():
            other = self.board.trays[name]
            if holder != seat and len(tray.sets) == len(other.sets) == 1:
                for card in sorted({*tray.sets[0]} & {*other.sets[0]}):
                    return f"{self._names[holder]} had the {card.name}"
        return ""

    def _check_end(self, out: Seat | None) -> None:
        if self.ended:
            raise Refusal("the hand has ended already")
        if out is not None:
            self._check_seats([out])
            if self._on_leftovers and out in self.won.get(self.board.poker or "", ()):
                raise Refusal(f"{self._names[out]} won the poker with cards left, so is not out")

    def _check_count(self, seat: Seat, cards: int) -> None:
        self._check_seats([seat])
        name = self._names[seat]
        if not self.ended:
            raise Refusal("cards are counted only when the hand has ended")
        if seat == self.out:
            raise Refusal(f"{name} went out, and so has no cards left")
        if seat in self.left:
            raise Refusal(f"the cards of {name} have been counted already")
        if cards < 1:
            raise Refusal(f"{name} did not go out, and so has at least 1 card left")
        if cards > self.most_cards:
            most = f"no hand was dealt more than {self.most_cards}"
            raise Refusal(f"{name} cannot have {cards:,} cards left, as {most}")

    def _check_seats(self, seats: Sequence[Seat]) -> None:
        if not seats:
            raise Refusal("nobody is named")
        for number, seat in enumerate(seats):
            if seat not in self._deal.seats:
                who = self._names[seat] if 0 <= seat < len(self._names) else "that seat"
                raise Refusal(f"{who} is not in this hand")
            if seat in seats[:number]:
                raise Refusal(f"{self._names[seat]} is named twice")

    @property
    def _on_leftovers(self) -> bool:
        return poker_of(self._deal) == "leftovers"

    def _called(self, tray: str) -> str:
        return self._game.piles[tray]
