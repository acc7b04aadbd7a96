"""A night's entries, folded: who sits where, who holds what, and how each has done."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from familytable.engine.cards import Card
from familytable.engine.events import BOX, Coins, Place, Seat
from familytable.engine.game import Game, share
from familytable.engine.honors import Outcome
from familytable.engine.refusal import Refusal
from familytable.engine.scoring import Scoring, totals
from familytable.engine.table import Deal, Table
from familytable.games import read_game
from familytable.night import entries as e
from familytable.night.account import Account, Best
from familytable.night.coins import CENTS
from familytable.night.live_hand import ruled, ruling_reason
from familytable.night.people import LONGEST_REASON, Person, read_names, tidy

BetweenHands = e.Act | Coins  # Something that happens between hands.


class FinishedHand(Struct, frozen=True):
    """A finished hand, with what led up to it and where it left everyone."""

    before: list[BetweenHands]
    deal: Deal
    played: e.Played
    nets: list[int]


class FinishedGame(Struct, frozen=True):
    """A game for points that was played to its end."""

    winners: list[Seat]
    points: dict[Seat, int]


def game_of(opening: e.Opening) -> Game:
    """As this night began it: on its board, and under its own name and house rules."""
    return read_game(opening.game, opening.board).called(opening.title).under(opening.rules)


class Ledger:
    def __init__(
        self, opening: e.Opening, people: Sequence[Person], entries: Iterable[e.Entry] = ()
    ) -> None:
        self.opening, self.people = opening, list(people)
        self.game, self.stakes = game_of(opening), opening.stakes
        self._check_opening()
        self._fold(entries)

    def _fold(self, entries: Iterable[e.Entry]) -> None:
        opening = self.opening
        self.rules = self.game.defaults | opening.rules
        self.game = self.game.under(self.rules)
        self.order = list(range(len(opening.stacks)))  # Keeps those who left, for the deal.
        self.away: set[Seat] = set()
        self.gone: set[Seat] = set()
        self.computers = dict(opening.computers)
        piles = dict.fromkeys([*self.game.piles, BOX], 0) | opening.piles
        self.coins = dict[Place, int]([*enumerate(opening.stacks), *piles.items()])
        self.accounts = [
            Account(brought=stack, computer=seat in self.computers)
            for seat, stack in enumerate(opening.stacks)
        ]
        self.last_hands: list[tuple[str, ...]] | None = None  # Each one's prize, once called.
        self.unwon: tuple[str, ...] = ()  # A blocked hand's prize stays up.
        self.finished = self.on_the_tab = False
        self.entries: list[e.Entry] = []
        self.finished_hands: list[FinishedHand] = []
        self.between_hands: list[BetweenHands] = []  # Since the last finished hand.
        self.games: list[FinishedGame] = []
        self.points: dict[Seat, int] = {}  # The totals of the unfinished game, if there is one.
        self._hands_of_game = 0
        for entry in entries:
            self._enter(entry)

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.people]

    @property
    def seated(self) -> list[Seat]:
        """Everyone at the table, clockwise, those who sit out included."""
        return [seat for seat in self.order if seat not in self.gone]

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.seated if seat not in self.away]

    @property
    def deck(self) -> Sequence[Card]:
        """For the next hand, unshuffled."""
        return self.game.deck(len(self.playing))

    @property
    def for_coins(self) -> bool:
        """A night for points shows no coin until it has a stake, or a coin has moved."""
        moved = any(each.net for each in self.accounts) or any(self.opening.piles.values())
        return not self.game.scoring or bool(self.rules["stake"]) or moved

    @property
    def short_of_the_target(self) -> bool:
        """Nobody would win the game in play, if the night finished. With no target, it ends so."""
        scoring = self.game.scoring
        return bool(self.points and scoring and scoring.target_by(self.rules))

    def dealers(self) -> list[Seat]:
        """Those in the next hand, in the order in which they will deal."""
        turn = (
            self.order.index(self.finished_hands[-1].played.dealer) + 1
            if self.finished_hands
            else 0
        )
        playing = self.playing
        return [seat for seat in self.order[turn:] + self.order[:turn] if seat in playing]

    def prize(self, put_up: Iterable[str] | None = None) -> tuple[str, ...]:
        """The trays that the next hand's winner takes."""
        if put_up is None:
            put_up = self.last_hands[0] if self.last_hands else ()
        return tuple(dict.fromkeys([*self.unwon, *put_up]))

    def next_deal(self, put_up: Iterable[str] | None = None) -> Deal:
        self._check_open()
        dealers = self.dealers()
        if len(dealers) < self.game.seats[0]:
            raise Refusal(self.game.too_few)
        return self.deal_to((*dealers[1:], dealers[0]), put_up)

    def deal_to(self, seats: tuple[Seat, ...], put_up: Iterable[str] | None = None) -> Deal:
        prize, so_far = self.prize(put_up), (dict(self.points), self._hands_of_game)
        return Deal(seats, dict(self.rules), dict(self.coins), prize, self.game.board, *so_far)

    def _enter(self, entry: e.Entry) -> None:
        """Add one line to the book. A refusal leaves everything as it was."""
        if isinstance(entry, e.Ruling):
            entry = replace(entry, reason=tidy(entry.reason, "reason", LONGEST_REASON))
        else:
            self._check_open()
        if isinstance(entry, e.Misdeal):
            entry = e.Misdeal.because(tidy(entry.reason, "reason", LONGEST_REASON), entry.payments)
        if isinstance(entry, e.Played):
            self._enter_hand(entry)
        else:
            self.between_hands += [entry, *self._enter_act(entry)]
        self.entries.append(entry)
        if self.stakes.terms == "treat":
            for seat, account in enumerate(self.accounts):
                if (held := self.coins.get(seat, account.takes_home)) < 0:  # Nobody ever owes.
                    self.between_hands.append(gift := e.Buy(seat, -held))
                    self._bring(seat, gift.coins)

    def _enter_hand(self, played: e.Played) -> None:
        deal = self.next_deal(played.prize)
        if not {seat for seat, _ in played.points} <= set(deal.seats if self.game.scoring else ()):
            raise Refusal("points are scored only by those in the hand, in a game for points")
        self._pay(played.payments)
        if self.game.scoring:
            self._score(self.game.scoring, deal, dict(played.points))
        by_play = [payment for payment in played.payments if not ruling_reason(payment[3])]
        won = gains(by_play)
        for seat in deal.seats:
            account = self.accounts[seat]
            account.hands += 1
            account.deals += seat == played.dealer
            account.wins += seat in played.winners
            account.best_hand = max(account.best_hand, won[seat])
            account.from_play += won[seat]
            account.lowest = min(account.lowest, account.from_play)
            feats = {feat.why: feat.count for feat in played.feats if feat.seat == seat}
            outcome = Outcome(
                seat, deal, seat in played.winners, dict(played.points), by_play, feats
            )
            account.honor(self.game.honors, outcome)
        for source, target, count, _ in by_play:
            if isinstance(source, str) and isinstance(target, int):
                account = self.accounts[target]
                if count > account.biggest_tray.size:
                    account.biggest_tray = Best(count, source)
        for feat in played.feats:
            self.accounts[feat.seat].note(feat)
        nets = [account.net for account in self.accounts]
        self.finished_hands.append(FinishedHand(self.between_hands, deal, played, nets))
        self.between_hands = []
        self.unwon = () if played.winners else deal.prize
        if self.last_hands is not None:
            self.last_hands = self.last_hands[1:]

    def _score(self, scoring: Scoring, deal: Deal, scored: dict[Seat, int]) -> None:
        self.points, self._hands_of_game = totals(deal, scored), deal.number + 1
        for seat, count in scored.items():
            self.accounts[seat].points += count
        if scoring.game_winners(deal, scored):
            self._finish_game(scoring, deal)

    def _finish_game(self, scoring: Scoring, deal: Deal) -> None:
        winners = scoring.best(self.points)
        self.games.append(FinishedGame(winners, self.points))
        self.points, self._hands_of_game = {}, 0
        for seat in deal.seats:
            self.accounts[seat].finish_game(seat in winners, scoring.side(deal, seat)[1:])

    def changes_the_players(self, act: e.Entry) -> bool:
        match act:
            case e.SitOut(seat) | e.Leave(seat):
                return seat in self.playing
            case e.SitIn(seat):
                return seat in self.away
        return isinstance(act, e.Join | e.Reseat)

    def _enter_act(self, act: e.Act) -> list[Coins]:
        """Returns any payments that follow from it."""
        if self.points and self.changes_the_players(act):
            raise Refusal("the same people play all of a game; finish it, or give it up first")
        match act:
            case e.GiveUp():
                if not self.points:
                    raise Refusal("there is no unfinished game for points to give up")
                self.points, self._hands_of_game = {}, 0
            case e.SitOut(seat):
                self.away.add(self._at_table(seat))
            case e.SitIn(seat):
                self.away.discard(self._at_table(seat))
            case e.Join():
                self._join(act)
            case e.Leave(seat):
                self.gone.add(self._at_table(seat))
                self.away.discard(seat)
                del self.coins[seat]
            case e.Reseat(seats):
                if sorted(seats) != sorted(self.seated):
                    raise Refusal("a change of seats must list everyone at the table, once each")
                moved = iter(seats)
                self.order = [seat if seat in self.gone else next(moved) for seat in self.order]
            case e.Buy(seat, coins):
                self._bring(self._at_table(seat), _counted(coins, 1, "a buy-in"))
            case e.ChangeRule(rule, value):
                self._change_rule(*self.game.read_rule(rule, value))
            case e.StandIn(seat, level):
                if self.accounts[self._at_table(seat)].computer and not level:
                    raise Refusal(f"{self.names[seat]} is a computer player")
                self._check_deals(bool(level))
                self._play_by(seat, level)
            case e.Ruling() if self.finished:
                self._correct(act)
            case e.Ruling():
                paid = ruled(act, self.coins.get(act.source, 0), self.coins)
                self._pay([(paid.source, paid.target, paid.count, paid.why)])
            case e.LastHands(prizes):
                self.last_hands = [self.read_prize(prize) for prize in prizes] or None
            case e.Finish(trays, paid=settled):
                if not settled and self.stakes.terms != "keeps":
                    raise Refusal("only a night for keeps can go on the tab")
                self.finished, self.on_the_tab = True, not settled
                if self.game.scoring and self.points and not self.short_of_the_target:
                    self._finish_game(self.game.scoring, self.finished_hands[-1].deal)
                return self._split_trays() if trays == "split" and self.game.piles else []
        return []

    def _change_rule(self, key: str, value: int | str) -> None:
        rules = self.rules | {key: value}
        if self.game.rules[key].fixed and value != self.rules[key]:
            raise Refusal(f"the house rule {key} holds for the whole night")
        was, now = self.game.scoring, self.game.under(rules).scoring
        if self.points and was and now and was.partners != now.partners:
            raise Refusal("the same sides play all of a game; finish it, or give it up first")
        self.rules, self.game = rules, self.game.under(rules)

    def read_prize(self, trays: Sequence[str]) -> tuple[str, ...]:
        if trays and not self.game.has_prizes:
            raise Refusal(f"{self.game.title} has no prize trays")
        return tuple(map(self.game.read_pile, trays))

    def _correct(self, ruling: e.Ruling) -> None:
        """A ruling after the finish. It may name somebody who left early."""
        places = [*self.coins, *self.gone]
        paid = ruled(ruling, self.coins.get(ruling.source, 0), places)
        for place, count in ((paid.source, -paid.count), (paid.target, paid.count)):
            if place in self.coins:
                self.coins[place] += count
            if isinstance(place, int):
                self.accounts[place].net += count
                self.accounts[place].corrected += count

    def _join(self, join: e.Join) -> None:
        seat = join.player
        if seat in self.seated:
            raise Refusal(f"{self.names[seat]} is already at the table")
        if len(self.seated) >= self.game.seats[-1]:
            raise Refusal(f"{self.game.title} seats {self.game.seats[-1]} at most")
        _counted(join.coins, 0, "a starting stack")
        self._check_computers(bool(join.computer))
        if seat not in self.gone:
            self.accounts.append(Account(computer=bool(join.computer)))
            self.order.append(seat)
        elif self.accounts[seat].computer != bool(join.computer):
            raise Refusal(f"another player has been called {self.names[seat]} tonight")
        self.gone.discard(seat)
        self._play_by(seat, join.computer)
        self.coins[seat] = 0
        self._bring(seat, join.coins)

    def _play_by(self, seat: Seat, level: e.Level | None) -> None:
        self.computers.pop(seat, None)
        if level:
            self.computers[seat] = level

    def _split_trays(self) -> list[Coins]:
        """Pools the trays first, so that the fewest odd coins stay behind."""
        table, (pool, *others) = Table(self.coins), self.game.piles
        paid = [Coins(pile, pool, self.coins[pile], "pooled") for pile in others]
        for coins in paid:
            table.apply(coins)
        paid += share(table, pool, dict.fromkeys(self.seated, ()), "split")
        self._pay([(coins.source, coins.target, coins.count, coins.why) for coins in paid])
        return paid

    def _pay(self, payments: Iterable[e.Payment]) -> None:
        change = gains(payments)
        for place, count in change.items():
            if place not in self.coins:
                raise Refusal("a payment names somebody who is not at the table")
            if isinstance(place, str) and self.coins[place] + count < 0:
                raise Refusal(f"the payments take more from the {place} than it holds")
        for place, count in change.items():
            self.coins[place] += count
            if isinstance(place, int):
                self.accounts[place].net += count

    def _bring(self, seat: Seat, coins: int) -> None:
        if seat not in self.gone:
            self.coins[seat] += coins
        self.accounts[seat].brought += coins

    def _at_table(self, seat: Seat) -> Seat:
        if seat not in self.seated:
            raise Refusal(f"{self.names[seat]} is not at the table")
        return seat

    def _check_open(self) -> None:
        if self.finished:
            raise Refusal("the night has finished")

    def _check_deals(self, any_computer: bool) -> None:
        if any_computer and not self.game.info.dealt:
            raise Refusal(
                f"a computer cannot hold real cards, and so cannot play {self.game.title}"
            )

    def _check_computers(self, any_computer: bool) -> None:
        self._check_deals(any_computer)
        if any_computer and not self.stakes.allows_computers:
            raise Refusal("a computer player can have a seat of its own only in a night for fun")

    def _check_opening(self) -> None:
        self.game.check_seats(len(self.opening.stacks))
        read_names(self.names)
        if self.stakes.terms != "fun" and not CENTS[self.stakes.coin]:
            raise Refusal("chips have no value: a night for keeps, or a treat, needs real coins")
        if (self.stakes.terms == "treat") != bool(self.stakes.host):
            raise Refusal("a treat, and only a treat, needs the name of its host")
        self._check_computers(bool(self.opening.computers))


def gains(payments: Iterable[e.Payment]) -> dict[Place, int]:
    """What these payments come to for each place."""
    change: defaultdict[Place, int] = defaultdict(int)
    for source, target, count, _ in payments:
        change[source] -= count
        change[target] += count
    return change


def _counted(coins: int, least: int, what: str) -> int:
    if not least <= coins <= e.MOST_COINS:
        raise Refusal(f"{what} is from {least} to {e.MOST_COINS:,} coins")
    return coins
