"""`familytable simulate`"""

import json
import random
import signal
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any, get_args

from msgspec.structs import replace
from tqdm import tqdm

from familytable.bots import simulation
from familytable.bots.odds import Estimate, Odds
from familytable.engine.events import Place
from familytable.engine.game import Game
from familytable.engine.refusal import Refusal, quoted
from familytable.files import draft_folder
from familytable.games import read_game
from familytable.night.entries import MOST_COINS, Level, Opening
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.record.writing import export
from familytable.words.formats import counted

LEVELS: dict[str, Level] = {level: level for level in get_args(Level)}
MOST_HANDS = 10_000_000
# At the fullest tables these keep a record within the size that can be read back.
MOST_RECORDED, MOST_WITH_PAYMENTS = 50_000, 5_000


def run(options: Namespace) -> None:
    night = _table(options)
    _check_hands(options.hands, options.record)
    seed = random.SystemRandom().randrange(10**9) if options.seed is None else options.seed
    odds = Odds(options.players)
    with _held_back_ctrl_c() as stopped:
        hands = islice(simulation.hands(night, seed), options.hands)
        with tqdm(hands, total=options.hands, unit=" hands", disable=None, leave=False) as bar:
            for hand in bar:
                odds.add(hand)
                if options.record:
                    night.enter(hand.written())
                if stopped.is_set():
                    break
        if options.record:
            # Unmarked, so that whoever imports this night finds its players in the history.
            night.opening = replace(night.opening, computers={})
            export(night, options.record, payments=odds.hands <= MOST_WITH_PAYMENTS)
        if options.json:
            print(json.dumps(_result(night, seed, odds, hand.table.coins, options.hands), indent=2))
        else:
            print("\n".join(_told(night, seed, odds, options.hands)))
    if odds.hands < options.hands:
        raise KeyboardInterrupt


def _table(options: Namespace) -> Night:
    game, players = read_game(options.game), options.players
    game.check_deals()
    game.check_seats(players)
    rules = _rules(game, options.rule)
    if options.variant is not None:
        variant = game.read_variant(options.variant)
        game, rules = game.on(variant.board), {**variant.rules, **rules}
    # A stack that ran out could not bid, and that would bend every figure.
    coins = MOST_COINS if options.coins is None else options.coins
    if not 0 <= coins <= MOST_COINS:
        raise Refusal(f"--coins is from 0 to {MOST_COINS:,}, not {coins:,}")
    levels = _levels(options.seats, players)
    # With no id and no date, the same seed writes the same record, which is known by its content.
    opening = Opening(
        id="",
        game=game.key,
        started="",
        stacks=(coins,) * players,
        rules=rules,
        board=game.board,
        computers=dict(enumerate(levels)),
    )
    names = [f"{level.title()} {number}" for number, level in enumerate(levels, start=1)]
    return Night(opening, list(map(Person, names)))


def _levels(text: str | None, players: int) -> list[Level]:
    words = ["plain"] * players if text is None else [w.strip().lower() for w in text.split(",")]
    for word in words:
        if word not in LEVELS:
            raise Refusal(f"there is no level {quoted(word)}; the levels are {', '.join(LEVELS)}")
    if len(words) != players:
        raise Refusal(f"--seats needs one level for each of {players} players, not {len(words)}")
    return [LEVELS[word] for word in words]


def _rules(game: Game, texts: list[str]) -> dict[str, int | str]:
    rules: dict[str, int | str] = {}
    for text in texts:
        name, equals, said = text.partition("=")
        if not equals:
            raise Refusal(f"--rule is written KEY=VALUE, not {quoted(text)}")
        key, value = game.read_rule(name, said)
        if key in rules:
            raise Refusal(f"the house rule {key} is given twice")
        rules[key] = value
    return rules


def _check_hands(hands: int, record: Path | None) -> None:
    if not 1 <= hands <= MOST_HANDS:
        raise Refusal(f"--hands is from 1 to {MOST_HANDS:,}, not {hands:,}")
    if record is None:
        return
    if hands > MOST_RECORDED:
        raise Refusal(f"--record takes {MOST_RECORDED:,} hands at most, as a record must fit 50 MB")
    try:  # Now, and not after minutes of play.
        if record.exists() and not record.is_file():
            raise Refusal(f"cannot write {quoted(str(record))}: it is not a file")
        with draft_folder(record.parent):
            pass
    except OSError as error:
        raise Refusal(f"cannot write {quoted(record.name)}: {error.strerror}") from None


@contextmanager
def _held_back_ctrl_c() -> Iterator[Event]:
    """Ctrl-C only sets the event, so that no hand and no record is left half done."""
    pressed = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)


def _result(
    night: Night, seed: int, odds: Odds, coins: Mapping[Place, int], wanted: int
) -> dict[str, Any]:
    game, names = night.game, list(enumerate(night.names))
    return {
        "game": game.key,
        **({"board": dict(game.board)} if game.board else {}),
        "rules": game.worth_naming(night.rules),
        "seed": seed,
        "hands": odds.hands,
        "stopped": odds.hands < wanted,
        "levels": {name: night.computers[seat] for seat, name in names},
        "pays": {pile: odds.pays(pile)._asdict() for pile in game.piles},
        "blocked": odds.blocked()._asdict(),
        "deal": odds.deal()._asdict(),
        "wins": {name: odds.wins(seat)._asdict() for seat, name in names},
        "stacks": {name: coins[seat] for seat, name in names},
        "piles": {pile: coins[pile] for pile in game.piles},
        **(_points(night, odds) if game.scoring else {}),
    }


def _points(night: Night, odds: Odds) -> dict[str, Any]:
    names = list(enumerate(night.names))
    return {
        "scores": {name: odds.points(seat)._asdict() for seat, name in names},
        "games": odds.games,
        "games_won": {name: odds.games_won[seat] for seat, name in names},
    }


def _told(night: Night, seed: int, odds: Odds, wanted: int) -> Iterator[str]:
    game, names, deal = night.game, night.names, odds.deal()
    rules = game.worth_naming(night.rules)
    yield f"{game.known_as}: {len(names)} players, {counted(odds.hands, 'hand')}, seed {seed}"
    if odds.hands < wanted:
        yield f"Stopped after {odds.hands:,} of {wanted:,} hands."
    yield "House rules: " + ", ".join(f"{key}={value}" for key, value in rules.items())
    yield "Too few hands for intervals." if deal.margin is None else "± is the 95% interval."
    if game.scoring:
        yield "\nWhat each seat scores, in points a hand"
        yield from (_row(name, odds.points(seat), ".2f") for seat, name in enumerate(names))
        yield f"\nGames won, of {odds.games:,}"
        yield from (f"  {name:<16}{odds.games_won[seat]:>7,}" for seat, name in enumerate(names))
    if not night.for_coins:
        return
    if game.piles:
        yield "\nHow often each tray pays"
    yield from (_row(pile, odds.pays(pile), ".1%") for pile in game.piles)
    yield "\nHow often a hand ends with no winner"
    yield _row("blocked" if game.piles else "no winner", odds.blocked(), ".1%")
    yield "\nWhat the deal is worth, in coins a hand"
    yield _row("to the dealer", deal, "+.2f")
    others = len(names) - 1
    each = Estimate(deal.mean / others, deal.margin and deal.margin / others)
    yield _row("from each other", each, "+.2f")
    yield "\nWhat each seat wins, in coins a hand"
    yield from (_row(name, odds.wins(seat), "+.2f") for seat, name in enumerate(names))


def _row(label: str, estimate: Estimate, form: str) -> str:
    margin = "" if estimate.margin is None else f" ± {estimate.margin:{form.lstrip('+')}}"
    return f"  {label:<16}{format(estimate.mean, form):>7}{margin}"
