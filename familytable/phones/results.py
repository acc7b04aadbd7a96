"""What a night came to for one person, and whom they pay."""

from collections.abc import Iterator

from familytable.engine.events import Seat
from familytable.night import settle
from familytable.night.ledger import Ledger
from familytable.night.stakes import money
from familytable.phones.protocol import Result
from familytable.words.bidi import isolate
from familytable.words.formats import counted
from familytable.words.speaker import Speaker, listed

_LATER = "Who pays whom is worked out when the night is finished. Keep this page, and it will say."
_ON_THE_TAB = "It goes on the tab, so nothing is paid tonight:"


def result(night: Ledger, seat: Seat) -> Result:
    """For a finished night, or for somebody who has left one."""
    headline, *lines = _sentences(night, seat)
    return Result(night.game.known_as, headline, tuple(lines), tuple(_payments(night, seat)))


def _sentences(night: Ledger, seat: Seat) -> Iterator[str]:
    stakes, account = night.stakes, night.accounts[seat]
    size = (
        money(abs(account.net) * stakes.cents) if stakes.cents else stakes.coins(abs(account.net))
    )
    if night.for_coins and stakes.terms == "treat":
        yield f"You take home {stakes.amount(account.takes_home)}."
    elif night.for_coins:
        verb = "won" if account.net > 0 else "lost"
        yield f"You {verb} {size}." if account.net else "You came out even."
    if night.game.scoring:
        won = f"You won {account.games_won} of {counted(account.games, 'game')}."
        yield won if account.games else "No game was finished."
        points = Speaker(night).points(account.points)
        yield f"You scored {points} in {counted(account.hands, 'hand')}."
    if stakes.terms == "treat":
        return
    if night.finished and (ahead := settle.ahead(night)):
        names = ("you" if each == seat else night.names[each] for each in ahead)
        yield f"The night goes to {listed(names)}!"
    if stakes.terms == "keeps" and account.net and (night.on_the_tab or not night.finished):
        yield _ON_THE_TAB if night.finished else _LATER


def _payments(night: Ledger, seat: Seat) -> Iterator[tuple[str, str]]:
    if not (night.finished and night.stakes.terms == "keeps"):
        return
    name = Speaker(night, seat).name
    gains = (account.result(night.stakes) for account in night.accounts)
    for payer, payee, cents in settle.between_seats(gains):
        if seat not in (payer, payee):
            continue
        if night.on_the_tab:
            words = f"From {name(payer)} to {name(payee)}"
        elif payer == seat:
            words = f"Pay {name(payee)}"
        else:
            who = isolate(night.names[payer]) if isinstance(payer, int) else "The game box"
            words = f"{who} pays you"
        yield words, money(cents)
