"""What a keepsake says. On a treat it tells what each takes home, and nobody is down."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from familytable.books import history, tab
from familytable.books.high_scores import records
from familytable.books.ledger import Books, Player
from familytable.books.tab import Due
from familytable.night import settle, written
from familytable.night.coins import Coin
from familytable.night.entries import now
from familytable.night.night import Night
from familytable.night.stakes import Terms, money, signed, up_or_down
from familytable.ui.widgets.plot import MOST_LINES, Series
from familytable.words import tab as tab_words
from familytable.words import talk
from familytable.words.bidi import isolate
from familytable.words.formats import counted, dated, dated_from, short_dates

_DOT = "  ·  "
_MOST_MOMENTS = 4
_STANDINGS = {"keeps": "Won for keeps", "treat": "What each took home", "fun": "Coins for fun"}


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


def of_night(night: Night, books: Books) -> Contents:
    stakes, treat = night.stakes, night.stakes.terms == "treat"
    hands, page = len(night.finished_hands), books.page(night.opening.id)
    seats = sorted(
        zip(night.people, night.accounts, strict=True), key=lambda each: -each[1].result(stakes)
    )
    standings = [
        Standing(
            *(person.name, person.color, person.picture),
            _figure(account.result(stakes), stakes.terms),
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
    if page.id in tab.still_owed(books):
        return _with_the_tab(contents, books)
    if not page.won:
        return contents
    paid = [_payment(tab_words.was_paid, line) for line in tab.netted(page.settled)]
    return _square(contents, books)._replace(
        money_title="Who paid whom" * bool(paid), payments=paid
    )


def _hand_by_hand(night: Night) -> Graph:
    cents, treat, past = night.stakes.cents, night.stakes.terms == "treat", night.finished_hands
    # Rulings, corrections and the sharing of the trays may move coins after the last hand.
    final = (account.net for account in night.accounts)
    after = any(a != b for a, b in zip_longest(final, past[-1].nets, fillvalue=0)) and not treat
    lines = []
    for seat, (person, account) in enumerate(zip(night.people, night.accounts, strict=True)):
        if treat:
            joined = next((n for n, hand in enumerate(past) if seat in hand.deal.coins), len(past))
            held = [hand.deal.coins.get(seat, account.takes_home) for hand in past[joined:]]
            values = [*[0] * joined, *held, account.takes_home]
        else:
            nets = (hand.nets[seat] if seat < len(hand.nets) else 0 for hand in past)
            values = [0, *nets, *[account.net] * after]
        values = [n * (cents or 1) for n in values]
        lines.append(Series(person.name, person.color, values, person.picture))
    ticks = ["Start", *(f"{number + 1:,}" for number in range(len(past))), *["End"] * after]
    return Graph("Hand by hand", lines[:MOST_LINES], ticks, bool(cents), not treat)


def of_nights(shown: Books, players: Sequence[Player], within: Books, books: Books) -> Contents:
    """The nights `shown` are of one kind. Pockets are over all kinds `within` the same days."""
    pages, kind = shown.pages, shown.pages[0].stakes.terms
    figures, pockets, totals = shown.figures(), within.figures(), history.totals(shown)
    standings = []
    for player in players:
        figure, total = figures[player].of(kind), totals[player]
        notes = [counted(total.nights, "night")] * bool(total.nights)
        notes += [f"gave {money(figures[player].given)}"] * bool(figures[player].given)
        if kind != "fun" and pockets[player].pocket != figure:
            notes.append(f"pocket {signed(pockets[player].pocket, cents=True)}")
        if len(notes) == 1 and total.hands:
            notes.append(_won(total.wins, total.hands))
        standings.append(
            Standing(
                *(player.name, player.color, player.picture),
                *(_figure(figure, kind), ", ".join(notes), None if kind == "treat" else figure),
            )
        )
    hands = sum(page.hands for page in pages)
    about = [dated_from(pages[0].started, pages[-1].started), counted(len(pages), "night")]
    about += [counted(hands, "hand")] * bool(hands)
    games = talk.listed(dict.fromkeys(page.known_as for page in pages))
    best = records(pages, players)
    one_year = pages[0].started[:4] == pages[-1].started[:4]
    contents = Contents(
        "Our nights at the table",
        f"{_DOT.join(about)}\n{games}",
        *(pages[-1].opening.game, pages[-1].stakes.coin),
        _STANDINGS[kind],
        standings,
        _night_by_night(shown, players, kind),
        [
            Moment(
                *(title, feat, Face(player.name, player.color, player.picture)),
                f"{isolate(player.name)}, on {dated(page.started, short=one_year)}",
            )
            for title, feat, player, page in best
        ][:_MOST_MOMENTS],
        box=_left_in_the_box(figures[None].of(kind), kind != "fun"),
    )
    if any("pocket" in each.note for each in standings):
        contents = contents._replace(box=f"{contents.box} A pocket has treats and gifts in it too.")
    if not tab.still_owed(books).keys().isdisjoint(page.id for page in pages):
        return _with_the_tab(contents, books)
    if any(page.won for page in pages):
        return _square(contents, books)
    return contents


def _left_in_the_box(left: int, in_cents: bool) -> str:
    size = money(abs(left)) if in_cents else counted(abs(left), "coin")
    if left < 0:
        return f"These nights took {size} out of the game box."
    return f"These nights left {size} in the game box." if left else ""


def _night_by_night(shown: Books, players: Sequence[Player], kind: Terms) -> Graph | None:
    pages, totals = shown.pages, history.totals(shown)
    regulars = sorted(
        (p for p in players if totals[p].nights), key=lambda p: (-totals[p].nights, p.name)
    )
    lines = [
        Series(p.name, p.color, history.bankroll(pages, p), p.picture)
        for p in regulars[:MOST_LINES]
    ]
    ticks = ["Start", *short_dates([page.started for page in pages])]
    return Graph("Night by night", lines, ticks, kind != "fun", kind != "treat") if lines else None


def _figure(result: int, kind: Terms) -> str:
    return money(result) if kind == "treat" else up_or_down(result, kind == "keeps")


def _square(contents: Contents, books: Books) -> Contents:
    if tab.due(books):
        return contents._replace(footnote="All settled, though other things are on the tab.")
    return contents._replace(footnote="All settled. Nobody owes a thing.")


def _with_the_tab(contents: Contents, books: Books) -> Contents:
    due = [_payment(tab_words.to_pay, line) for line in tab.due(books)]
    nights = counted(len(tab.still_owed(books)), "night")
    footnote = f"This is the tab for {nights}, as of {dated(now())}."
    return contents._replace(money_title="Who owes whom", payments=due, footnote=footnote)


def _payment(say: Callable[[str | None, str | None, int], str], line: Due) -> Payment:
    who = line.payer or line.payee
    assert who
    return Payment(say(*line.named), Face(who.name, who.color, who.picture))


def _won(wins: int, hands: int) -> str:
    if not hands:
        return ""
    return (
        f"won {wins:,} of {counted(hands, 'hand')}" if wins else f"played {counted(hands, 'hand')}"
    )
