"""What a keepsake says. On a treat it tells what each takes home, and nobody is down."""

from collections.abc import Sequence
from typing import NamedTuple

from familytable.books import history, tab
from familytable.books.ledger import Balances, Books, Kind, Page, by_evening
from familytable.books.tab import Due
from familytable.night import settle, written
from familytable.night.coins import Coin
from familytable.night.entries import now
from familytable.night.night import Night
from familytable.night.stakes import money, up_or_down
from familytable.ui.widgets.plot import MOST_LINES, Series
from familytable.words import tab as tab_words
from familytable.words import talk
from familytable.words.bidi import isolate
from familytable.words.books import any_hands
from familytable.words.formats import counted, dated

DOT = "  ·  "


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
    rankings: dict[str, list[Standing]]  # By their titles. Each is of one kind.
    graph: Graph | None
    moments: list[Moment]
    games: Sequence[Moment] = ()  # Who won each, where there were several.
    money_title: str = ""
    payments: Sequence[Payment] = ()
    notes: Sequence[str] = ()


def of_night(night: Night, books: Books) -> Contents:
    stakes, treat = night.stakes, night.stakes.terms == "treat"
    hands, page = len(night.finished_hands), books.page(night.opening.id)
    seats = sorted(
        range(len(night.people)),
        key=lambda seat: (*settle.by_points(night, seat), -night.accounts[seat].result(stakes)),
    )
    standings = [_standing(night, seat) for seat in seats]
    played = ["played with no laptop"] if written.was_written(night) else any_hands(hands)
    about = [
        dated(night.opening.started),
        *played,
        isolate(str(stakes)) if night.for_coins else "for points",
    ]
    contents = Contents(
        f"A night of {night.game.known_as}",
        DOT.join(about if night.finished else [*about, "unfinished"]),
        *(night.game.key, stakes.coin),
        {"What each takes home" if treat else "The standings": standings},
        _hand_by_hand(night) if hands else None,
        [Moment(*told) for told in talk.story(night, setbacks=not treat)],
    )
    if (left := sum(settle.left_in_box(night).values())) and not treat:
        note = f"The night left {stakes.amount(left)} in the game box."
        contents = contents._replace(notes=[note])  # Or the standings would not add up.
    return with_the_money(contents, [page], books, page.settled)


def _standing(night: Night, seat: int) -> Standing:
    stakes, account, person = night.stakes, night.accounts[seat], night.people[seat]
    face = person.name, person.color, person.picture
    result = figure(account.result(stakes), stakes.terms)
    if night.game.scoring and account.hands:
        note = ", ".join([counted(account.points, "point"), *[result] * night.for_coins])
        return Standing(*face, figure(account.games_won, "points"), note, account.games_won)
    if stakes.terms == "treat":
        return Standing(*face, result, stakes.coins(account.takes_home), None)
    return Standing(*face, result, hands_won(account.wins, account.hands), account.net)


def _hand_by_hand(night: Night) -> Graph:
    hands, values, points = len(night.finished_hands), history.by_hand(night), night.game.scoring
    lines = [
        Series(p.name, p.color, v, p.picture) for p, v in zip(night.people, values, strict=True)
    ]
    ticks = ["Start", *(f"{number + 1:,}" for number in range(hands)), "End"][: len(values[0])]
    title = "Points, hand by hand" if points else "Hand by hand"
    in_cents, gains = bool(night.stakes.cents and not points), not (points or night.stakes.host)
    return Graph(title, lines[:MOST_LINES], ticks, in_cents, gains)


def figure(result: int, kind: Kind) -> str:
    if kind == "points":
        return f"won {counted(result, 'game')}"
    return money(result) if kind == "treat" else up_or_down(result, kind == "keeps")


def with_the_money(
    contents: Contents, pages: Sequence[Page], books: Books, at_the_table: Balances
) -> Contents:
    """The tab, if any of these nights is on it. Otherwise how they were settled `at_the_table`.

    Nobody ticks those payments, and a debt can be forgiven, so it never says that any was made.
    """
    owed, title, due, notes = tab.still_owed(books), "", [], []
    if any(page.id in owed for page in pages):
        title, due = "Who owes whom", tab.due(books)
        nights = by_evening(page for page in books.pages if page.id in owed)
        notes.append(f"This is the tab for {counted(len(nights), 'night')}, as of {dated(now())}.")
    elif any(page.won for page in pages):
        title, due = "Settling up at the table", tab.netted(at_the_table)
        cleared = any(cents for page in pages for cents in page.unpaid.values())
        note = "What went on the tab has been cleared" if cleared else "None of this is on the tab"
        notes.append(f"{note}{', though other things are on it' * bool(tab.due(books))}.")
    if any(page.stakes.terms == "keeps" and page.begun and not page.finished for page in pages):
        notes.append("An unfinished night counts in the standings, and is still to be settled.")
    payments = list(map(_payment, due))
    return contents._replace(money_title=title, payments=payments, notes=[*notes, *contents.notes])


def _payment(line: Due) -> Payment:
    who = line.payer or line.payee
    assert who
    return Payment(tab_words.to_pay(*line.named), Face(who.name, who.color, who.picture))


def hands_won(wins: int, hands: int) -> str:
    if not hands:
        return ""
    return (
        f"won {wins:,} of {counted(hands, 'hand')}" if wins else f"played {counted(hands, 'hand')}"
    )
