"""The rules page of Tripoley, for tonight's board and house rules."""

from collections.abc import Iterator, Sequence

from familytable.engine.cards import write_cards
from familytable.engine.table import Rules
from familytable.games.tripoley import words
from familytable.games.tripoley.board import FAMILY, Board, Tray, Way
from familytable.games.tripoley.dealt_odds import chance_held
from familytable.games.tripoley.house_rules import house_rules, meaningful
from familytable.games.tripoley.tray_words import called, its_cards, named
from familytable.kit.rules_page import Section

_EXTRA = {
    "open": "The dealer may swap for it, unseen. If not, the others bid for it in turn, and the"
    " high bidder pays the dealer. Bids start at one coin, and must rise and fit your stack. A pass"
    " is final. The hand that nobody ends up with is buried.",
    "dead": "Nobody may take it: it is buried at once, and its cards stop the runs.",
}
_SALE = {
    "dealer-decides": " The dealer may refuse to sell, or names the opening price and must then"
    " take the high bid.",
    "haggle": " The high bid is only an offer: the dealer may take it, refuse it, or ask for more,"
    " once. If the bidder will not pay that, the dealer can still take the bid.",
}
_BARRED = " If you hold a pay card you can only keep or pass, and nobody is told why."
_POKER = {
    "showdown": "Everyone shows their best five cards, which are picked for them. The best hand"
    " takes {tray}, and equal hands split it. The cards stay in hand.",
    "betting": "Your best five cards are picked for you. From the dealer, each player checks or"
    " bets; after a bet, each folds, calls or bets higher, up to four bets. You may call into debt,"
    " but bet only what you have. The best hand still in takes {tray}. Everyone plays the runs,"
    " folded or not.",
    "leftovers": "When the hand ends, the best poker hand among the cards still held takes {tray}."
    " A straight or a flush needs five cards, a missing card loses to any other, and whoever went"
    " out cannot win.",
}
_RANKING = (
    " From the top: straight flush, four of a kind, full house, flush, straight, three of a kind,"
    " two pair, a pair, high card."
)
_CHANGE = {
    "colour": "changes color",
    "suit": "changes suit",
    "none": "starts a new run in any suit",
}
_CANNOT = {"colour": "With nothing of that color", "suit": "With no other suit"}
_LEAD = {
    "choose-suit": "leads their lowest card of a suit",
    "lowest-of-colour": "leads the lowest card that they can",
}
# Measured on the family's board and rules, and true of no other.
_ODDS = {
    "combinations": " With four players, somebody has the Queen and King in about 15 hands of 100,"
    " and an 8-9-10 in about 10, so these trays grow.",
    "pay-cards": " When four players lead at random, each of these pays in about half of all hands."
    " Good leads make it more.",
    "out": " With four players, about 6 hands in 100 end that way.",
}


def page(board: Board, rules: Rules) -> list[Section]:
    known = house_rules(board)
    changed = {key for key, rule in known.items() if not rule.usual and rules[key] != rule.first}
    family = board.written == FAMILY.written and not changed
    shown = {key for key in meaningful(board, rules) if known[key].usual or not family}
    return [
        section._replace(
            title=f"{number}. {section.title}",
            house_rules=tuple(key for key in section.house_rules if key in shown),
        )
        for number, section in enumerate(_steps(board, rules, _ODDS if family else {}), start=1)
    ]


def _steps(board: Board, rules: Rules, odds: dict[str, str]) -> Iterator[Section]:
    double = ", and the dealer puts in double" if rules["dealer-ante"] == "double" else ""
    yield Section(
        "Fill the trays",
        f"Everyone puts coins in {words.all_trays(board)}{double}. A tray that nobody wins keeps"
        " its coins for the next hand.",
        house_rules=("ante", "dealer-ante"),
    )
    extra = _EXTRA["dead" if rules["extra"] == "dead" else "open"]
    if rules["extra"] != "dead":
        extra += _SALE.get(str(rules["sale"]), "")
    if rules["extra"] == "no-pay-card" and board.pay_cards:
        extra += _BARRED
    yield Section(
        "The extra hand",
        f"The whole deck is dealt, with one hand too many. {extra}",
        "? ? ? ? ?",
        ("extra", "sale"),
    )
    held, leftovers = rules["pay-cards"] == "held", rules["poker"] == "leftovers"
    if held:
        yield from _pay_cards(board, "Holding", "")
    yield from _combinations(board, rules, odds.get("combinations", ""))
    if not leftovers:
        yield from _poker(board, rules)
    no_club = " With no club in play, the lowest diamond does." * (rules["opener"] == "lowest-club")
    yield Section(
        "Runs",
        f"{words.who_opens(board, rules)}{no_club} Whoever holds the next card of that suit plays"
        " it, and so on up. The run stops at an Ace, or when the next card is buried or has been"
        " played.",
        "2C 3C 4C 5C",
        ("opener",),
    )
    yield _lead(board, rules)
    if not held:
        yield from _pay_cards(board, "Playing", odds.get("pay-cards", ""))
    yield Section("Going out", _going_out(board, rules) + odds.get("out", ""))
    if leftovers:
        yield from _poker(board, rules)
    yield Section(
        "Last hands",
        "Before bed, the table can put trays up as a prize. The hand's winner takes what is still"
        " in them. After a blocked hand the prize stays up.",
    )


def _pay_cards(board: Board, how: str, odds: str) -> Iterator[Section]:
    if cards := list(dict.fromkeys(tray.sets[0][0] for tray in board.won(Way.PAY_CARD))):
        title = "Hearts" if board.pay_cards == FAMILY.pay_cards else "Pay cards"
        dealt = _in_100(board.won(Way.PAY_CARD)[0])
        odds = odds or f" With four players, a card is dealt to somebody in {dealt} hands of 100."
        told = f"{how} the {named(cards, 'or')} takes its tray.{odds}"
        yield Section(title, told, write_cards(cards[:6]), ("pay-cards",))


def _combinations(board: Board, rules: Rules, odds: str) -> Iterator[Section]:
    if trays := board.won(Way.COMBINATION):
        each = [f"{called(tray.name)} is for {its_cards(tray)}" for tray in trays]
        how = "Show them from one hand before the runs, and keep them; two who can, share the tray."
        if rules["combinations"] == "played":
            how = "The first to have played them all from one hand takes the tray."
        cards = [*dict.fromkeys(card for tray in trays[:2] for card in tray.sets[-1])]
        yield Section(
            house_rules(board)["combinations"].title,
            f"{' '.join(f'T{told[1:]}.' for told in each)} {how}{odds or _odds(trays)}",
            write_cards(cards[:6]),
            ("combinations",),
        )


def _odds(trays: Sequence[Tray]) -> str:
    first, *others = (f"for {called(tray.name)} in {_in_100(tray)}" for tray in trays)
    each = [f"{first} hands of 100", *others]
    if others:
        each[-1] = f"and {each[-1]}"
    return f" With four players, somebody is dealt the cards {', '.join(each)}."


def _in_100(tray: Tray) -> str:
    return f"about {max(1, round(100 * chance_held(tray, 4)))}"


def _poker(board: Board, rules: Rules) -> Iterator[Section]:
    if board.poker:
        told = _POKER[str(rules["poker"])].format(tray=called(board.poker))
        yield Section("The poker", told + _RANKING, "KC KD KS 4H 4S", ("poker", "limit"))


def _lead(board: Board, rules: Rules) -> Section:
    change = str(rules["change"])
    told = f"After a stop, whoever played last {_CHANGE[change]}, and {_LEAD[str(rules['lead'])]}."
    if change in _CANNOT:
        told += f" {_CANNOT[change]}, the lead passes left."
        if board.out and rules["fine"]:
            told += f" Whoever cannot lead pays a coin into {called(board.out)}."
    return Section("The lead", told, "5C 3D", ("change", "lead", "fine"))


def _going_out(board: Board, rules: Rules) -> str:
    takes = [called(board.out)] if board.out else []
    if board.dealer_out:
        takes.append(f"{called(board.dealer_out)}{' too' if takes else ''} if they dealt")
    told = f"takes {', and '.join(takes)}" if takes else "wins the hand"
    told = (
        f"The first to play their last card {told}. The others pay them a coin for each card left."
    )
    if rules["change"] == "none":
        return told
    cost = f"those coins go in {called(board.out)} instead" if board.out else "nobody pays"
    return f"{told} If nobody can lead, the hand is blocked, and {cost}."
