"""What a keepsake says. On a treat it tells what each takes home, and nobody is down."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from familytable.engine.events import Place
from familytable.night import settle, written
from familytable.night.coins import Coin
from familytable.night.entries import now
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.night.stakes import money, up_or_down
from familytable.store import history
from familytable.store.high_scores import records
from familytable.store.history import Page, Player
from familytable.store.tab import Tab
from familytable.ui.widgets.plot import MOST_LINES, Series
from familytable.words import tab as tab_words
from familytable.words import talk
from familytable.words.bidi import isolate
from familytable.words.formats import counted, dated, dated_from, short_dates

_DOT = "  ·  "
_MOST_MOMENTS = 4


class Standing(NamedTuple):
    name: str
    color: str
    picture: str
    figure: str
    note: str
    gain: int | None  # None where it is no gain or loss, but what they take home.


class Face(NamedTuple):
    name: str
    color: str
    picture: str


class Moment(NamedTuple):
    title: str
    words: str
    face: Face | None = None
    note: str = ""


class Payment(NamedTuple):
    words: str
    face: Face  # Of the payer, or of whoever takes from the game box.


class Graph(NamedTuple):
    title: str
    lines: list[Series]
    ticks: list[str]  # One for each value, the start included.
    in_cents: bool
    gains: bool  # Or else what each has.


class Contents(NamedTuple):
    title: str
    about: str
    game: str  # Whose cards, and which coins, are in its picture.
    coin: Coin
    standings_title: str
    standings: list[Standing]
    graph: Graph | None
    moments: list[Moment]
    money_title: str = ""
    payments: Sequence[Payment] = ()
    footnote: str = ""
    box: str = ""  # Why the standings may not add up to nothing.


def of_night(night: Night, tab: Tab) -> Contents:
    stakes, treat = night.stakes, night.stakes.terms == "treat"
    hands = len(night.finished_hands)
    seats = sorted(
        zip(night.people, night.accounts, strict=True),
        key=lambda each: -(each[1].takes_home if treat else each[1].net),
    )
    standings = [
        Standing(
            *(person.name, person.color, person.picture),
            money(account.takes_home * stakes.cents) if treat else stakes.up_or_down(account.net),
            stakes.coins(account.takes_home) if treat else _won(account.wins, account.hands),
            None if treat else account.net,
        )
        for person, account in seats
    ]
    played = "played with no laptop" if written.was_written(night) else counted(hands, "hand")
    about = [dated(night.opening.started), played, isolate(str(stakes))]
    contents = Contents(
        f"A night of {night.game.known_as}",
        _DOT.join(about if night.finished else [*about, "unfinished"]),
        *(night.game.key, stakes.coin),
        "What each takes home" if treat else "The standings",
        standings,
        _hand_by_hand(night) if hands else None,
        [Moment(*told) for told in talk.story(night, setbacks=not treat)],
    )
    if (left := sum(settle.left_in_box(night).values())) and not treat:
        contents = contents._replace(box=f"The night left {stakes.amount(left)} in the game box.")
    if night.on_the_tab:
        return (_with_the_tab if night.opening.id in tab.nights else _square)(contents, tab)
    if not (night.finished and stakes.terms == "keeps"):
        return contents

    def person(place: Place) -> Person | None:
        return night.people[place] if isinstance(place, int) else None

    paid = [
        _payment(tab_words.was_paid, person(payer), person(payee), coins * stakes.cents)
        for payer, payee, coins in settle.who_pays_whom(night)
    ]
    return _square(contents, tab)._replace(money_title="Who paid whom", payments=paid)


def _hand_by_hand(night: Night) -> Graph:
    cents, treat, past = night.stakes.cents, night.stakes.terms == "treat", night.finished_hands
    lines = []
    for seat, (person, account) in enumerate(zip(night.people, night.accounts, strict=True)):
        if treat:
            joined = next((n for n, hand in enumerate(past) if seat in hand.deal.coins), len(past))
            held = [hand.deal.coins.get(seat, account.takes_home) for hand in past[joined:]]
            values = [*[0] * joined, *held, account.takes_home]
        else:
            nets = (hand.nets[seat] if seat < len(hand.nets) else 0 for hand in past[:-1])
            values = [0, *nets, account.net]
        values = [n * (cents or 1) for n in values]
        lines.append(Series(person.name, person.color, values, person.picture))
    ticks = ["Start", *(f"{number + 1:,}" for number in range(len(past)))]
    return Graph("Hand by hand", lines[:MOST_LINES], ticks, bool(cents), not treat)


def of_nights(pages: Sequence[Page], players: Sequence[Player], tab: Tab) -> Contents:
    """With the `tab` if any of them is still on it. Treats count beside the standings."""
    treats = [page for page in pages if page.stakes.terms == "treat"]
    contests = [page for page in pages if page.stakes.terms != "treat"]
    in_cents = all(page.stakes.cents for page in contests)
    taken = Counter[Player]()
    for page in treats:
        taken.update({p: a.takes_home * page.stakes.cents for p, a in page.accounts.items()})
    totals, whole = history.totals(contests, in_cents), history.totals(pages)
    standings = []
    for player in dict.fromkeys([*totals, *(player for player, _ in taken.most_common())]):
        if player not in players:
            continue
        notes = [counted(whole[player].nights, "night")]
        if (total := totals.get(player)) is None:
            figure, gain = money(taken[player]), None
            notes += ["taken home from treats"] * bool(contests)
        else:
            gain = total.net(in_cents)
            figure = up_or_down(gain, in_cents)
            if total.net_cents and not in_cents:
                notes.append(f"{up_or_down(total.net_cents, True)} for keeps")
            if player in taken:
                notes.append(f"{money(taken[player])} in treats")
        if len(notes) == 1 and whole[player].hands:
            notes.append(_won(whole[player].wins, whole[player].hands))
        standings.append(
            Standing(player.name, player.color, player.picture, figure, ", ".join(notes), gain)
        )
    hands = sum(page.hands for page in pages)
    about = [dated_from(pages[0].started, pages[-1].started), counted(len(pages), "night")]
    about += [counted(hands, "hand")] * bool(hands)
    games = talk.listed(dict.fromkeys(page.known_as for page in pages))
    best = records(pages, players, all(page.stakes.cents for page in pages))
    one_year = pages[0].year == pages[-1].year
    contents = Contents(
        "Our nights at the table",
        f"{_DOT.join(about)}\n{games}",
        *(pages[-1].game, pages[-1].stakes.coin),
        "The standings" if contests else "What each took home",
        standings,
        _night_by_night(contests or treats, players, in_cents, bool(contests)),
        [
            Moment(
                *(title, feat, Face(player.name, player.color, player.picture)),
                f"{isolate(player.name)}, on {dated(page.started, short=one_year)}",
            )
            for title, feat, player, page in best
        ][:_MOST_MOMENTS],
        box=_left_in_the_box(-sum(total.net(in_cents) for total in totals.values()), in_cents),
    )
    if not set(tab.nights).isdisjoint(page.id for page in pages):
        return _with_the_tab(contents, tab)
    if any(page.finished and page.stakes.terms == "keeps" for page in pages):
        return _square(contents, tab)
    return contents


def _left_in_the_box(left: int, in_cents: bool) -> str:
    size = money(abs(left)) if in_cents else counted(abs(left), "coin")
    if left < 0:
        return f"These nights took {size} out of the game box."
    return f"These nights left {size} in the game box." if left else ""


def _night_by_night(
    pages: Sequence[Page], players: Sequence[Player], in_cents: bool, gains: bool
) -> Graph | None:
    def took_home(player: Player) -> list[int]:
        took = (
            account.takes_home * page.stakes.cents if (account := page.accounts.get(player)) else 0
            for page in pages
        )
        return list(accumulate(took, initial=0))

    totals = history.totals(pages)
    regulars = sorted(set(players) & set(totals), key=lambda p: (-totals[p].nights, p))
    lines = [
        Series(
            p.name,
            p.color,
            history.bankroll(pages, p, in_cents) if gains else took_home(p),
            p.picture,
        )
        for p in regulars[:MOST_LINES]
    ]
    ticks = ["Start", *short_dates([page.started for page in pages])]
    return Graph("Night by night", lines, ticks, in_cents, gains) if lines else None


def _square(contents: Contents, tab: Tab) -> Contents:
    if tab.due:
        return contents._replace(footnote="All settled, though other nights are on the tab.")
    return contents._replace(footnote="All settled. Nobody owes a thing.")


def _with_the_tab(contents: Contents, tab: Tab) -> Contents:
    due = [
        _payment(tab_words.to_pay, tab.person(payer), tab.person(payee), cents)
        for payer, payee, cents, _ in tab.due
    ]
    footnote = f"This is the tab for {counted(len(tab.nights), 'night')}, as of {dated(now())}."
    return contents._replace(money_title="Who owes whom", payments=due, footnote=footnote)


def _payment(
    say: Callable[[str | None, str | None, int], str],
    payer: Person | None,
    payee: Person | None,
    cents: int,
) -> Payment:
    who = payer or payee
    assert who
    words = say(payer.name if payer else None, payee.name if payee else None, cents)
    return Payment(words, Face(who.name, who.color, who.picture))


def _won(wins: int, hands: int) -> str:
    if not hands:
        return ""
    return (
        f"won {wins:,} of {counted(hands, 'hand')}" if wins else f"played {counted(hands, 'hand')}"
    )
