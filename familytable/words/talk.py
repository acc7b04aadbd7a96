"""The table talk: the one place where events and entries become sentences."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from familytable.engine.cards import RANKS, SUITS, Card
from familytable.engine.events import BOX, Call, Cards, Coins, Event, Place
from familytable.engine.table import seen
from familytable.night import entries as e
from familytable.night.ledger import BetweenHands, gains
from familytable.night.live_hand import RULING
from familytable.night.night import Night

_NUMBERS = """no one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen""".split()
_PHRASES = {"pooled": "", "split": "{who} [takes|each take] {coins} from the trays."}


def listed(words: Iterable[str]) -> str:
    """Such as "Mom, Dad and Sis"."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def place_name(night: Night, place: Place) -> str:
    if isinstance(place, int):
        return night.people[place].name
    return "the game box" if place == BOX else night.game.piles.get(place, place)


def beats(events: Iterable[Event]) -> Iterator[list[Event]]:
    """Events in the groups that happen together, such as everybody's ante."""
    for _, group in groupby(events, key=lambda event: (type(event), event.why)):
        yield list(group)


def sentences(night: Night, events: Iterable[Event]) -> list[str]:
    """What the room hears of these events."""
    lines = []
    for beat in beats(seen(event, ()) for event in events):
        if beat[0].why.startswith(RULING):
            lines += [_ruling(night, coins) for coins in beat if isinstance(coins, Coins)]
            continue
        phrase = night.game.phrases.get(beat[0].why, _PHRASES.get(beat[0].why, ""))
        # People who did the same thing share a sentence.
        alike: dict[tuple[tuple[str, str], ...], dict[str, None]] = {}
        for event in beat if phrase else ():
            who, facts = _facts(night, event)
            told = tuple((key, fact) for key, fact in facts.items() if f"{{{key}}}" in phrase)
            alike.setdefault(told, {})[who] = None
        for told, who_all in alike.items():
            verbs = re.sub(r"\[(.*?)\|(.*?)]", r"\1" if len(who_all) == 1 else r"\2", phrase)
            lines.append(verbs.format(who=listed(who_all), **dict(told)))
    return lines


def _facts(night: Night, event: Event) -> tuple[str, dict[str, str]]:
    """Who an event is about, and the words that a game's phrases may use."""
    facts = {"cards": _cards(event.cards), "rank": ""}
    if event.cards:
        facts["rank"] = RANKS.get(event.cards[0].rank, "")
    if not isinstance(event, Cards):
        number = _NUMBERS[event.count] if 0 <= event.count < len(_NUMBERS) else str(event.count)
        facts |= {"coins": night.stakes.coins(event.count), "number": number}
        facts["Number"] = number.title()
    if isinstance(event, Call):
        who = "" if event.seat is None else place_name(night, event.seat)
        return who, facts | {"word": event.word}
    ends = sorted((event.source, event.target), key=lambda place: isinstance(place, str))
    other = place_name(night, ends[1])
    return place_name(night, ends[0]), facts | {"whom": other, "pile": other}


def _cards(cards: Sequence[Card]) -> str:
    """Cards of one suit: "Queen and King of Hearts"."""
    if not cards or cards[0].suit not in SUITS:
        return ""
    return f"{listed(RANKS[card.rank] for card in cards)} of {SUITS[cards[0].suit]}"


def _ruling(night: Night, coins: Coins, called: str = "Ruling") -> str:
    return f"{called}: {_payment(night, coins)} ({coins.why.removeprefix(RULING)})."


def _payment(night: Night, coins: Coins) -> str:
    source, target = place_name(night, coins.source), place_name(night, coins.target)
    return f"{night.stakes.coins(coins.count)} from {source} to {target}"


def between_hands(night: Night, happenings: Iterable[BetweenHands]) -> list[str]:
    """What happened between hands."""
    lines = []
    for paid, group in groupby(happenings, key=lambda aside: isinstance(aside, Coins)):
        found = list(group)
        if paid:
            lines += sentences(night, [coins for coins in found if isinstance(coins, Coins)])
        lines += [_act(night, act) for act in found if not isinstance(act, Coins)]
    return lines


def latest(night: Night) -> str:
    """The last thing to happen between hands, short enough for one line."""
    if night.between_hands and isinstance(night.between_hands[-1], e.Misdeal):
        return "Misdeal. Every coin of that hand has gone back."
    return "".join(between_hands(night, night.between_hands)[-1:]) or "The table is ready."


def _act(night: Night, act: e.Act) -> str:
    names, stakes = night.names, night.stakes
    match act:
        case e.SitOut(seat):
            return f"{names[seat]} sits out."
        case e.SitIn(seat):
            return f"{names[seat]} sits back down."
        case e.Join(seat, coins):
            return f"{names[seat]} joins with {stakes.amount(coins)}."
        case e.Leave(seat):
            return f"{names[seat]} leaves the table and cashes out."
        case e.Reseat(seats):
            return f"The seats change: {listed(names[seat] for seat in seats)}."
        case e.Buy(seat, coins) if stakes.host:
            return f"{names[seat]} gets {stakes.amount(coins)}, {stakes.host}'s treat."
        case e.Buy(seat, coins):
            return f"{names[seat]} buys {stakes.amount(coins)}."
        case e.ChangeRule(key, value):
            key, value = night.game.read_rule(key, value)
            rule = night.game.rules[key]
            return f"New house rule. {rule.title}: {rule.values[value].lower()}."
        case e.StandIn(seat, level):
            return (
                f"The computer plays for {names[seat]} ({level})."
                if level
                else f"{names[seat]} is back."
            )
        case e.Ruling(source, target, coins, reason):
            return _ruling(night, Coins(source, target, coins, reason))
        case e.LastHands(prizes):
            return _last_hands(night, prizes)
        case e.Misdeal(reason, payments):
            return f"Misdeal ({reason}). {_going_back(night, payments)}"
        case e.Finish():
            return "The night is over."


def _going_back(night: Night, payments: Sequence[e.Payment]) -> str:
    names, coins = night.names, night.stakes.coins
    back = [
        f"{names[place]} {'gets' if count < 0 else 'gives'} back {coins(abs(count))}"
        for place, count in gains(payments).items()
        if isinstance(place, int) and count
    ]
    return f"{listed(back) or 'No stack changes'}.{rulings_undone(night, payments)}"


def rulings_undone(night: Night, payments: Iterable[e.Payment]) -> str:
    """A sentence for each ruling that a misdeal takes back with the rest of its hand."""
    ruled = (Coins(*payment) for payment in payments if payment[3].startswith(RULING))
    return "".join(f" That undoes a {_ruling(night, coins, 'ruling')}" for coins in ruled)


def _last_hands(night: Night, prizes: Sequence[Sequence[str]]) -> str:
    if not prizes:
        return "The last hands are called off."
    said = "One more hand" if len(prizes) == 1 else f"{len(prizes)} more hands"
    if not any(prizes):
        return f"{said}."
    each = [listed(place_name(night, tray) for tray in prize) or "no prize" for prize in prizes]
    return f"{said}, for {', then '.join(each)}."


def hand_talk(night: Night, number: int) -> list[str]:
    """All that was said for one hand, counted from 0. The one after the last is the present."""
    if number == len(night.finished_hands):
        return between_hands(night, night.between_hands) + sentences(
            night, night.hand.events if night.hand else ()
        )
    past = night.finished_hands[number]
    lines = between_hands(night, past.before)
    if hand := night.replayed(past.deal, past.played):
        return lines + sentences(night, hand.events)
    lines.append("This version would play the hand differently. Its payments stand:")
    payments = (Coins(*payment) for payment in past.played.payments)
    return lines + [f"{_payment(night, coins)} ({coins.why})." for coins in payments]


def story(night: Night) -> list[tuple[str, str]]:
    """The night's high points, each with a heading."""
    amount, told = night.stakes.amount, []
    players = list(zip(night.names, night.accounts, strict=True))
    name, best = max(players, key=lambda player: player[1].best_hand)
    if best.best_hand:
        told.append(("Best hand", f"{name} won {amount(best.best_hand)} in one hand."))
    name, best = max(players, key=lambda player: player[1].best_poker)
    if best.best_poker.size:
        told.append(("Best poker", f"{name} held {best.best_poker.word}."))
    name, best = max(players, key=lambda player: player[1].biggest_tray)
    if (tray := best.biggest_tray).size:
        took = f"{name} took {amount(tray.size)} from {place_name(night, tray.word)}."
        told.append((f"Biggest {'tray' if len(night.game.piles) > 1 else tray.word}", took))
    name, best = max(players, key=lambda player: player[1].comeback)
    if best.comeback:
        down = night.stakes.coins(-best.lowest)
        told.append(("Comeback", f"{name} was {down} down, and won {best.comeback:,} from there."))
    return told
