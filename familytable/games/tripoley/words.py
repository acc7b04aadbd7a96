"""All that Tripoley says at the table."""

from familytable.engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from familytable.engine.table import Rules
from familytable.games.tripoley.board import FAMILY, Board
from familytable.games.tripoley.codes import Ask, Why
from familytable.games.tripoley.tray_words import called
from familytable.kit import betting
from familytable.kit.phrases import NUMBER_WORDS, Phrase

PHRASES: dict[str, Phrase] = {
    Why.ANTE: Phrase(
        "{who} puts {coins} in every tray.",
        "{who} each put {coins} in every tray.",
        "You put {coins} in every tray.",
    ),
    Why.DEAL: Phrase("{who} deals, with one extra hand.", you="You deal, with one extra hand."),
    Why.KEEP: Phrase("{who} keeps the hand dealt.", you="You keep the hand dealt."),
    Why.SWAP: Phrase("{who} swaps for the extra hand.", you="You swap for the extra hand."),
    Why.ASK: Phrase(
        "{who} asks at least {coins} for the extra hand.",
        you="You ask at least {coins} for the extra hand.",
    ),
    Why.WITHHOLD: Phrase("{who} will not sell the extra hand."),
    Why.BID: Phrase("{who} bids {coins}.", you="You bid {coins}."),
    Why.PRICED_OUT: Phrase(
        "{who} cannot afford {coins} and drops out.",
        "{who} cannot afford {coins} and drop out.",
        "You cannot afford {coins} and drop out.",
    ),
    Why.NO_SALE: Phrase("Nobody wants the extra hand."),
    Why.OFFER: Phrase(
        "{who} offers {coins} for the extra hand.", you="You offer {coins} for the extra hand."
    ),
    Why.WANTS: Phrase("{who} will sell, but for {coins}.", you="You will sell, but for {coins}."),
    Why.SOLD: Phrase("Sold to {who} for {coins}!"),
    Why.SALE: Phrase(
        "{who} pays {whom} {coins} for the extra hand.",
        you="You pay {whom} {coins} for the extra hand.",
    ),
    Why.DEAD: Phrase("The extra hand is buried."),
    **betting.PHRASES,
    Why.PUT_UP: Phrase(
        "{who} puts up {coins}.", "{who} each put up {coins}.", "You put up {coins}."
    ),
    Why.SHOWS: Phrase("{who} shows {word}.", "{who} each show {word}.", "You show {word}."),
    Why.POKER: Phrase(
        "{who} wins the poker and takes {coins}.",
        "{who} tie at poker, and each take {coins}.",
        "You win the poker and take {coins}.",
    ),
    Why.LEADS_FIRST: Phrase("{who} starts the runs.", you="You start the runs."),
    Why.FINE: Phrase(
        "{who} pays a fine of {coins} into {whom}.",
        "{who} each pay a fine of {coins} into {whom}.",
        "You pay a fine of {coins} into {whom}.",
    ),
    Why.HELD: Phrase(
        "{who} shows the {cards} and takes {coins}.", you="You show the {cards} and take {coins}."
    ),
    Why.COMPLETED: Phrase(
        "{who} has played the {cards} and takes {coins}.",
        you="You have played the {cards} and take {coins}.",
    ),
    Why.OPEN: Phrase(
        "{who} holds the lowest club and opens.", you="You hold the lowest club and open."
    ),
    Why.OPEN_DIAMOND: Phrase(
        "Every club is buried, so {who} opens with the lowest diamond.",
        you="Every club is buried, so you open with the lowest diamond.",
    ),
    Why.PAY_CARD: Phrase(
        "{who} takes {coins} for the {cards}.", you="You take {coins} for the {cards}."
    ),
    Why.STOP_ACE: Phrase("An Ace ends the run."),
    Why.STOP_BURIED: Phrase("The {cards} is buried."),
    Why.STOP_PLAYED: Phrase("The {cards} has been played."),
    Why.CANNOT_LEAD: Phrase(
        "{who} has nothing {word} to lead.",
        "{who} have nothing {word} to lead.",
        "You have nothing {word} to lead.",
    ),
    Why.LEAD: Phrase("{who} leads {suit}.", you="You lead {suit}."),
    Why.OUT: Phrase("{who} is out and wins the hand!", you="You are out and win the hand!"),
    Why.NOBODY_OUT: Phrase("The hand is blocked: nobody goes out."),
    Why.OUT_TRAY: Phrase("{who} takes {whom}: {coins}.", you="You take {whom}: {coins}."),
    Why.DEALER_TRAY: Phrase(
        "{who} dealt, and so takes {whom} too: {coins}.",
        you="You dealt, and so take {whom} too: {coins}.",
    ),
    Why.PRIZE: Phrase(
        "{who} takes {whom} as the prize: {coins}.", you="You take {whom} as the prize: {coins}."
    ),
    Why.CARDS_LEFT: Phrase(
        "{who} pays {whom} {coins} for cards left.",
        "{who} each pay {whom} {coins} for cards left.",
        "You pay {whom} {coins} for cards left.",
    ),
    Why.MISSED: Phrase("The buried hand could have won {coins}."),
    Why.MISSED_NOTHING: Phrase("The buried hand would have won nothing."),
}
ONLY_THAT_SUIT = Phrase(
    "{who} has nothing but {suit}.",
    "{who} have nothing but {suit}.",
    "You have nothing but {suit}.",
)

COMING = {
    Ask.KEEP: Phrase(
        "{who} may keep that hand, or swap it for the extra hand.",
        you="Keep your hand, or swap it for the extra hand.",
    ),
    Ask.ASK: Phrase("{who} names a price, or does not sell.", you="Name a price, or do not sell."),
    Ask.BID: Phrase("{who}: bid or pass?", you="Bid for the extra hand, or pass?"),
    Ask.SHOW: Phrase("The betting is over."),
    Ask.PLAY: Phrase(""),
    Ask.LEAD: Phrase("{who} leads a {color} suit.", you="Lead a {color} suit."),
}
WHICH_SUIT = Phrase("{who}: {suits}?", you="Lead {suits}?")
ANY_SUIT, EITHER = "which suit", {"black": "clubs or spades", "red": "hearts or diamonds"}
HAGGLING = {
    Ask.ASK: Phrase("{who}: sell for {coins}, or ask more?", you="Sell for {coins}, or ask more?"),
    Ask.BID: Phrase("{who}: pay {coins}, or pass?", you="Pay {coins}, or pass?"),
    Ask.SELL: Phrase("{who}: sell for {coins}, or not?", you="Sell for {coins}, or not?"),
}
WANTS_MORE, IS_IT_ENOUGH = (
    Phrase("{who} wants more", you="I want more"),
    Phrase("Is that enough for {who}?", you="Is that enough for you?"),
)
AGREED_TO_HAGGLE = "The table agrees to haggle, from this hand on."
SOLD = "Sold!"
MEET, ASK_LEAST = "Pay {count:,}", "Ask {count:,}"
LEAD_ANOTHER = Phrase("{who} leads any suit but {suit}.", you="Lead any suit but {suit}.")
LEAD_ANY = Phrase("{who} leads any suit.", you="Lead any suit.")
POKER_NEXT = "The poker is next."
BARRED = {
    Ask.KEEP: "You hold a pay card, so you cannot swap.",
    Ask.BID: "You hold a pay card, so you cannot bid.",
}
BUTTONS = {
    "show": "Finish the poker",
    "continue": "Go on",
    "keep": "Keep my hand",
    "swap": "Swap it",
    "sell": "Sell for {count:,}",
    "withhold": "Do not sell",
    "pass": "Pass",
    "begin": "Start the play",
}
LEAD = {
    CLUBS: "Lead clubs",
    DIAMONDS: "Lead diamonds",
    HEARTS: "Lead hearts",
    SPADES: "Lead spades",
}
ASKING = ("A price for the extra hand?", "Name the lowest bid", "Ask {count:,}")
ASKING_MORE = ("More for the extra hand?", "Deciding", "Ask {count:,}")
BIDDING = ("The extra hand is for sale", "Bid or pass?", "Bid {count:,}")
BETTING = "The poker"
WINS_THE_POKER = Phrase(
    "{who} wins the poker with {hand}.",
    "{who} share the poker, each with {hand}.",
    "You win the poker with {hand}.",
)
ONLY_HAND_LEFT = "Nobody else has a card left."
SAID = {
    Why.BID: "Bids {count:,}",
    Why.OFFER: "Offers {count:,}",
    Why.WANTS: "Wants {count:,}",
    Why.SOLD: "Buys at {count:,}",
    Why.ASK: "Asks {count:,}",
    Why.PASS: "Passed",
    Why.PRICED_OUT: "Passed",
}
WORTH = "Worth {count:,}"
STOPS = {Why.STOP_BURIED: "is buried", Why.STOP_PLAYED: "was played", Why.STOP_ACE: "ends the run"}

FIRST_TIP = "Everyone puts coins in {trays}. Point at a tray to see how it is won."
LAST_TIP = "Every hand is shown. Trays that nobody won keep their coins, and grow."
_OPENS = {
    "lowest-club": "The lowest club opens.",
    "dealer": "The dealer leads first, in any suit.",
    "left": "The player at the dealer's left leads first, in any suit.",
    "poker-winner": "The poker's winner leads first, in any suit.",
}
_TIPS = {
    Ask.KEEP: "One more hand is dealt than there are players. The dealer looks first, and may swap"
    " for it, unseen.{winning}",
    Ask.ASK: "The dealer names the lowest price for the extra hand, or keeps it off the market.",
    Ask.BID: "Poor cards? Bid for the extra hand, unseen. The high bid goes to the dealer.",
    Ask.BEGIN: "The one hand that nobody holds is buried. Its cards will stop the runs.",
    Ask.BET: "Your best five cards are your poker hand. Checking is free. After a bet, call to"
    " stay in, or fold. You play the runs either way.",
    Ask.SHOW: "Those who are still in show their best five cards.",
    Ask.GO_ON: "The best five cards take the tray.{keeping}",
    Ask.PLAY: "Whoever holds the next card of the suit plays it. {Pays}he first player out {wins}.",
    Ask.LEAD: "After a stop, whoever played last {changes}. A lead is always the lowest card"
    " {lowest}.",
}
HAGGLING_TIP = "The dealer may ask for more, once. After a pass, the first offer still stands."
_CHANGES = {"colour": "changes color", "suit": "changes suit", "none": "leads again"}

# The end of a hand.
WINS = Phrase("{who} wins the hand!", you="You win the hand!")
WINS_COINS = Phrase("{who} wins {coins}!", you="You win {coins}!")
NOBODY_WINS = "Blocked! Nobody wins the hand."
HEARTBREAK = Phrase(
    "{who} was stuck with the {cards}, worth {count:,}.",
    you="You were stuck with the {cards}, worth {count:,}.",
)
HALF_A_HEARTBREAK = Phrase(
    "{who} took the {trays}, but was stuck with the {cards}, worth {count:,} more.",
    you="You took the {trays}, but were stuck with the {cards}, worth {count:,} more.",
)
BURIED_HEARTBREAK = "The {cards}, worth {count:,}, lay buried."
RECEIPT_BETS, RECEIPT_FINES = "bets", "fines"
RECEIPT_ANTE, RECEIPT_RULING, RECEIPT_PRIZE = "ante", "ruling", "prize"
RECEIPT_BOUGHT, RECEIPT_SOLD = "bought the extra hand", "sold the extra hand"
RECEIPT_ONE_LEFT, RECEIPT_LEFT, RECEIPT_THEIRS = (
    "one card left",
    "{number} cards left",
    "their cards",
)
RECEIPT = "{name}: {lines}. In all, {net}."

# On the felt.
EXTRA_HAND, BURIED_PILE = "Extra hand", "Buried"
WHO_HAS_IT = "Who has it?"
BURIED_HAND = "The buried hand"
MAP_TO_COME, MAP_PLAYED, MAP_BURIED = "not played", "played", "buried"
THE_RUN, PLAYED_BY = "The run: {cards}.", "{card} from {name}"
KNOWN_BURIED = "Buried: {cards}."
NO_FIVE_FOLDED, NO_FIVE_OUT = "Folded", "Went out"
BEST_FIVE, FIVE_FOR_NOW = "Your poker hand", "Poker, if it ended now"
FIVE_TOLD, RANKING = "{name}: {hand}. {cards}.", "Poker hands, from the best: {kinds}."


def all_trays(board: Board) -> str:
    count = len(board.trays)
    return {1: "the tray", 2: "both trays"}.get(count, f"all {NUMBER_WORDS[count]} trays")


def who_opens(board: Board, rules: Rules) -> str:
    no_winner = not board.poker or rules["poker"] == "leftovers"
    opener = str(rules["opener"])
    return _OPENS["left" if opener == "poker-winner" and no_winner else opener]


def tip(ask: Ask, board: Board, rules: Rules) -> str:
    cards = "High hearts" if board.pay_cards == FAMILY.pay_cards else "The cards on the board"
    pays = board.pay_cards and rules["pay-cards"] == "played"
    return _TIPS.get(ask, "").format(
        winning=f" {cards} are what win trays." if board.card_trays else "",
        Pays=f"{cards} take their trays, and t" if pays else "T",
        wins=f"takes {called(board.out)}" if board.out else "wins",
        keeping="" if rules["poker"] == "leftovers" else " All keep their cards for the runs.",
        lowest="that they hold in its suit" if rules["lead"] == "choose-suit" else "they may play",
        changes=_CHANGES[str(rules["change"])],
    )


def blocked(board: Board, by_color: bool) -> Phrase:
    cause = "Nobody has a {word} card" if by_color else "Nobody has anything but {suit}"
    if not board.out:
        return Phrase(f"{cause}: the hand is blocked.")
    tray = called(board.out).replace("{", "{{").replace("}", "}}")
    return Phrase(f"{cause}: the hand is blocked, and cards left pay {tray}.")
