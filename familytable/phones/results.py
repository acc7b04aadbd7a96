"""What a night, or an evening of several, came to for one person, and whom they pay."""

from collections.abc import Iterator

from familytable.books.evening import Evening
from familytable.books.ledger import Kind, Party, Player
from familytable.engine.events import Seat
from familytable.night import settle
from familytable.night.ledger import Ledger
from familytable.night.people import same_name
from familytable.night.stakes import money
from familytable.phones.protocol import Result
from familytable.words.bidi import isolate
from familytable.words.formats import counted
from familytable.words.speaker import Speaker, listed
from familytable.words.tab import GAME_BOX

_LATER = "Who pays whom is worked out when the night is finished. Keep this page, and it will say."
_ON_THE_TAB = "It goes on the tab, so nothing is paid tonight:"


def result_of(name: str, night: Ledger, evening: Evening) -> Result | None:
    """Once the night has finished, or its owner has left it."""
    family = ((player, player.name) for player in evening.players if not player.computer)
    if not (player := next(iter(same_name(name, family)), None)):
        return None
    seat = next(iter(same_name(name, enumerate(night.names))), None)
    if not (night.finished or seat is None or seat in night.gone):
        return None
    if len(evening.pages) == 1 and seat is not None:
        title, (headline, *lines) = night.game.known_as, _sentences(night, seat)
    else:
        title, (headline, *lines) = "The evening", _of_the_evening(evening, player, night.finished)
    if evening.figures[player].keeps and (evening.on_the_tab or not night.finished):
        lines.append(_ON_THE_TAB if night.finished else _LATER)
    payments = _payments(evening, player) if night.finished else ()
    return Result(title, headline, tuple(lines), tuple(payments))


def _won_or_lost(gain: int, size: str) -> str:
    return f"You {'won' if gain > 0 else 'lost'} {size}." if gain else "You came out even."


def _of_the_evening(evening: Evening, player: Player, over: bool) -> Iterator[str]:
    figures = evening.figures[player]
    sentences: dict[Kind, str] = {
        "keeps": _won_or_lost(figures.keeps, money(abs(figures.keeps))),
        "treat": f"You take home {money(figures.taken)}.",
        "points": f"You won {counted(figures.games, 'game')} for points.",
        "fun": _won_or_lost(figures.fun, f"{counted(abs(figures.fun), 'coin')} for fun"),
    }
    yield from (sentences[kind] for kind in evening.kinds)
    if over and (ahead := evening.ahead):
        names = ("you" if each == player else each.name for each in ahead)
        yield f"The evening goes to {listed(names)}!"


def _sentences(night: Ledger, seat: Seat) -> Iterator[str]:
    stakes, account = night.stakes, night.accounts[seat]
    size = (
        money(abs(account.net) * stakes.cents) if stakes.cents else stakes.coins(abs(account.net))
    )
    if night.for_coins and stakes.terms == "treat":
        yield f"You take home {stakes.amount(account.takes_home)}."
    elif night.for_coins:
        yield _won_or_lost(account.net, size)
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


def _payments(evening: Evening, player: Player) -> Iterator[tuple[str, str]]:
    def name(party: Party) -> str:
        return "you" if party == player else isolate(party.name) if party else GAME_BOX.lower()

    for payer, payee, cents, _ in evening.payments:
        if player not in (payer, payee):
            continue
        if evening.on_the_tab:
            words = f"From {name(payer)} to {name(payee)}"
        elif payer == player:
            words = f"Pay {name(payee)}"
        else:
            words = f"{name(payer) if payer else GAME_BOX} pays you"
        yield words, money(cents)
