"""`familytable replay`"""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from familytable.commands.progress_bar import progress_bar
from familytable.engine.events import BOX
from familytable.night.ledger import FinishedHand
from familytable.night.night import Night
from familytable.progress import Progress
from familytable.record.parsing import load
from familytable.record.reading import Reading, read_record
from familytable.words import talk
from familytable.words.bidi import isolate, left_to_right


def run(options: Namespace) -> None:
    with progress_bar("Reading") as progress:
        reading = read_record(load(options.file), progress)
    if options.json:
        print(json.dumps(result(reading), ensure_ascii=False, indent=2))
    else:
        with progress_bar("Telling") as progress:
            lines = [*_told(reading.night, progress), *reading.notes]
        print(left_to_right("\n".join(lines)))


def result(reading: Reading) -> dict[str, Any]:
    night, names = reading.night, reading.night.names
    return {
        "stacks": {name: night.coins.get(seat, 0) for seat, name in enumerate(names)},
        "piles": {pile: night.coins[pile] for pile in night.game.piles},
        "hands": [_hand(night, past) for past in night.finished_hands],
        **(_games(night) if night.game.scoring else {}),
        "box": night.coins[BOX],
        "net": {name: account.net for name, account in zip(names, night.accounts, strict=True)},
        "notes": reading.notes,
    }


def _hand(night: Night, past: FinishedHand) -> dict[str, Any]:
    names, played = night.names, past.played
    points = {names[seat]: dict(played.points).get(seat, 0) for seat in sorted(past.deal.seats)}
    return {
        "dealer": names[played.dealer],
        "winners": [names[seat] for seat in sorted(played.winners)],
        **({"points": points} if night.game.scoring else {}),
    }


def _games(night: Night) -> dict[str, Any]:
    names = night.names
    return {
        "games": [
            {
                "winners": [names[seat] for seat in game.winners],
                "points": {names[seat]: count for seat, count in game.points.items()},
            }
            for game in night.games
        ],
        "points": {name: night.points.get(seat, 0) for seat, name in enumerate(names)},
    }


def _told(night: Night, progress: Progress) -> Iterator[str]:
    yield f"{night.game.known_as}: {talk.listed(night.names[: len(night.opening.stacks)])}"
    for number in range(len(night.finished_hands) + 1):
        progress(number, len(night.finished_hands))
        if lines := talk.hand_talk(night, number):
            yield f"\nHand {number + 1}" if number < len(night.finished_hands) else "\nThen"
            yield from (f"  {line}" for line in lines)
    yield "\nStandings"
    for seat, account in enumerate(night.accounts):
        held = night.stakes.held(night.coins.get(seat, account.takes_home))
        left = ", cashed out" if seat in night.gone else ""
        facts = talk.points_standing(night, seat)
        facts += [f"{held}{left}, {account.net:+,} on the night"] if night.for_coins else []
        yield f"  {isolate(night.names[seat])}: {', '.join(facts)}"
    for pile in [*night.game.piles, BOX]:
        if night.coins[pile]:
            yield f"  In {talk.place_name(night, pile)}: {night.stakes.amount(night.coins[pile])}"
