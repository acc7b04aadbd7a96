"""Rankings and bankrolls, of one kind of night at a time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, zip_longest

from msgspec import Struct

from familytable.books.ledger import Books, Kind, Page, Player, by_evening
from familytable.night.account import Account
from familytable.night.ledger import Ledger
from familytable.night.people import spelling


class Total(Struct):
    """Its fields are the keys that `familytable history` prints."""

    nights: int = 0
    hands: int = 0
    wins: int = 0
    net_coins: int = 0
    net_cents: int = 0  # The pocket.
    keeps_cents: int = 0
    swaps: int = 0
    swap_gain: int = 0
    purchases: int = 0
    purchase_gain: int = 0

    def add(self, account: Account) -> None:
        self.hands += account.hands
        self.wins += account.wins
        self.net_coins += account.net
        self.swaps += account.swaps
        self.swap_gain += account.swap_gain
        self.purchases += account.purchases
        self.purchase_gain += account.purchase_gain


def first_kind(pages: Sequence[Page]) -> Kind:
    """Money for keeps if there is any, and otherwise what was last played."""
    kinds = [page.kinds for page in pages if page.begun]
    return "keeps" if any("keeps" in each for each in kinds) else kinds[-1][0] if kinds else "fun"


def totals(books: Books, kind: Kind | None = None) -> dict[Player, Total]:
    """Everyone who had a seat, a treat or a gift, ranked by one kind, or the first."""
    found, figures = defaultdict[Player, Total](Total), books.figures()
    for evening in by_evening(books.pages):
        came = set[Player]()
        for page in evening:
            for player, account in page.accounts.items():
                found[player].add(account)
            came.update(filter(page.played_by, page.accounts))
        for player in came:
            found[player].nights += 1
    for party, money in figures.items():
        if party:
            found[party].net_cents, found[party].keeps_cents = money.pocket, money.keeps
    kind = kind or first_kind(books.pages)
    ranked = sorted(found, key=lambda each: (-figures[each].of(kind), spelling(each.name)))
    return {player: found[player] for player in ranked}


def scores(pages: Sequence[Page], player: Player) -> Account:
    """Their games, points and honors that add up, at nights of one game."""
    total, honors = Account(), Counter[str]()
    for account in filter(None, (page.accounts.get(player) for page in pages)):
        total.hands += account.hands
        total.points += account.points
        total.games += account.games
        total.games_won += account.games_won
        honors.update(account.honors)
    total.honors = honors
    return total


def bankroll(steps: Sequence[Sequence[Page]], player: Player, kind: Kind) -> list[int]:
    """0, and then where the player stood after each step, such as an evening."""
    results = (sum(page.result(player, kind) for page in step) for step in steps)
    return list(accumulate(results, initial=0))


def by_hand(night: Ledger) -> list[list[int]]:
    """For each seat: at the start, after each hand, and at the end if coins moved after that.

    These are points so far in a game for points, what each holds on a treat, and otherwise gains.
    """
    past, seats = night.finished_hands, range(len(night.accounts))
    if night.game.scoring:
        scored = [dict(hand.played.points) for hand in past]
        return [list(accumulate((each.get(s, 0) for each in scored), initial=0)) for s in seats]
    stops, final = [[], *(hand.nets for hand in past)], [each.net for each in night.accounts]
    if any(a != b for a, b in zip_longest(final, stops[-1], fillvalue=0)):
        stops.append(final)
    treat, worth = night.stakes.terms == "treat", night.stakes.cents or 1
    return [
        [(account.brought * treat + sum(nets[seat : seat + 1])) * worth for nets in stops]
        for seat, account in enumerate(night.accounts)
    ]
