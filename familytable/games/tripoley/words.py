"""All that Tripoley says at the table."""

from familytable.engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from familytable.games.presenter import Label, Phrase
from familytable.games.tripoley.codes import Ask, Why
from familytable.games.tripoley.rules import KITTY, POT, QUEEN_KING, SEQUENCE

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
    Why.PASS: Phrase("{who} passes.", "{who} pass.", "You pass."),
    Why.PRICED_OUT: Phrase(
        "{who} cannot afford {coins} and drops out.",
        "{who} cannot afford {coins} and drop out.",
        "You cannot afford {coins} and drop out.",
    ),
    Why.NO_SALE: Phrase("Nobody wants the extra hand."),
    Why.SOLD: Phrase("The extra hand goes to {who} for {coins}."),
    Why.SALE: Phrase(
        "{who} pays {whom} {coins} for the extra hand.",
        you="You pay {whom} {coins} for the extra hand.",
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
    Why.PLAY: Phrase("{who} plays the {cards}.", you="You play the {cards}."),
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
    Why.BLOCKED: Phrase(
        "Nobody has a {word} card: the hand is blocked, and cards left pay the pot."
    ),
    Why.OUT_TRAY: Phrase("{who} takes the pot: {coins}.", you="You take the pot: {coins}."),
    Why.DEALER_TRAY: Phrase(
        "{who} dealt, and so takes the kitty too: {coins}.",
        you="You dealt, and so take the kitty too: {coins}.",
    ),
    Why.PRIZE: Phrase(
        "{who} takes {whom} as the prize: {coins}.", you="You take {whom} as the prize: {coins}."
    ),
    Why.CARDS_LEFT: Phrase(
        "{who} pays {whom} {coins} for cards left.",
        "{who} each pay {whom} {coins} for cards left.",
        "You pay {whom} {coins} for cards left.",
    ),
    Why.MISSED: Phrase("The buried hand had the cards to collect {coins}."),
    Why.MISSED_NOTHING: Phrase("The buried hand would have collected nothing."),
}

COMING = {
    Ask.KEEP: Phrase(
        "{who} may keep that hand, or swap it for the extra hand.",
        you="Keep your hand, or swap it for the extra hand.",
    ),
    Ask.ASK: Phrase("{who} names a price, or does not sell.", you="Name a price, or do not sell."),
    Ask.BID: Phrase("{who}: bid or pass?", you="Bid for the extra hand, or pass?"),
    Ask.BEGIN: Phrase("The lowest club opens."),
    Ask.PLAY: Phrase(""),
    Ask.LEAD: Phrase("{who} leads a {color} suit.", you="Lead a {color} suit."),
}
BUTTONS = {
    "keep": "Keep my hand",
    "swap": "Swap it",
    "withhold": "Do not sell",
    "pass": "Pass",
    "begin": "Start the play",
    "play": "Play the {rank}",
}
LEAD = {
    CLUBS: "Lead clubs",
    DIAMONDS: "Lead diamonds",
    HEARTS: "Lead hearts",
    SPADES: "Lead spades",
}
LOOK_AND_LEAD = "Look and lead"
ASKING = ("A price for the extra hand?", "Name the lowest bid", "Ask {count:,}")
BIDDING = ("The extra hand is for sale", "Bid or pass?", "Bid {count:,}")
SAID = {
    Why.BID: "Bids {count:,}",
    Why.SOLD: "Buys at {count:,}",
    Why.ASK: "Asks {count:,}",
    Why.PASS: "Passed",
    Why.PRICED_OUT: "Passed",
}
PLANS = {"black": "To lead black", "red": "To lead red"}
WORTH = "Worth {count:,}"
STOPS = {Why.STOP_BURIED: "is buried", Why.STOP_PLAYED: "was played", Why.STOP_ACE: "ends the run"}

FIRST_TIP = "Everyone puts coins in all nine trays. Point at a tray to see how it is won."
LAST_TIP = "Every hand is shown. Trays that nobody won keep their coins, and grow."
TIPS = {
    Ask.KEEP: "One more hand is dealt than there are players. The dealer looks first, and may swap"
    " for it, unseen. High hearts are what win trays.",
    Ask.ASK: "The dealer names the lowest price for the extra hand, or keeps it off the market.",
    Ask.BID: "Poor cards? Bid for the extra hand, unseen. The high bid goes to the dealer.",
    Ask.BEGIN: "The one hand that nobody holds is buried. Its cards will stop the runs.",
    Ask.PLAY: "Whoever holds the next card of the suit plays it."
    " High hearts take their trays, and the first player out takes the pot.",
    Ask.LEAD: "After a stop, whoever played last changes color. A lead is always the lowest card"
    " that they hold in its suit.",
}

# Clockwise from the top left of the board, and then its middle.
LABELS = {
    "jack": Label("J", HEARTS),
    "queen": Label("Q", HEARTS),
    "king": Label("K", HEARTS),
    "ace": Label("A", HEARTS),
    QUEEN_KING: Label("Q-K", HEARTS),
    SEQUENCE: Label("8-9-10"),
    KITTY: Label("Kitty"),
    "ten": Label("10", HEARTS),
    POT: Label("Pot"),
}
WON_BY = {
    POT: "Won by playing your last card first.",
    KITTY: "Won by the dealer, if the dealer goes out first.",
}
WON_BY_CARD = "Won by playing the {cards}."
WON_BY_COMBINATION = {
    (QUEEN_KING, "held"): "Won by holding both the Queen and King of Hearts.",
    (QUEEN_KING, "played"): "Won by being first to play both the Queen and King of Hearts.",
    (SEQUENCE, "held"): "Won by holding the 8, 9 and 10 of any one suit.",
    (SEQUENCE, "played"): "Won by being first to play the 8, 9 and 10 of any one suit.",
}

# The end of a hand.
WINS = Phrase("{who} wins the hand!", you="You win the hand!")
NOBODY_WINS = "Blocked! Nobody wins the hand."
HEARTBREAK = Phrase(
    "{who} was stuck with the {cards}, worth {count:,}.",
    you="You were stuck with the {cards}, worth {count:,}.",
)
BURIED_HEARTBREAK = "Nobody held the {cards}: {count:,} lay buried."
RECEIPT_TRAYS = {
    **{tray: tray.title() for tray in LABELS},
    POT: "pot",
    KITTY: "kitty",
}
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
BURIED_HAND = "The buried hand"
MAP_TO_COME, MAP_PLAYED, MAP_BURIED = "not played", "played", "buried"
THE_RUN, PLAYED_BY = "The run: {cards}.", "{card} from {name}"
KNOWN_BURIED = "Buried: {cards}."
