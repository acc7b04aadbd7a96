"""All that the table says when the family has a real deck."""

from familytable.controller.question import About

TITLES = {
    About.ANYTHING: "",
    About.BUYER: "Who bought the extra hand?",
    About.PRICE: "How many coins did {who} pay for the extra hand?",
    About.WINNER: "Who won {tray}?",
    About.SHARERS: "Who shares {tray}?",
    About.BET: "Who bet?",
    About.FINE: "Who could not lead?",
    About.OUT: "Who went out?",
    About.CARDS_LEFT: "How many cards has {who} left?",
}
_A_NAME, _A_NUMBER = "Tap a name, or type its number.", "Tap a number, or type it and press Enter."
COMING = {
    About.ANYTHING: "When a tray is won, tap it, or type its first letter.",
    About.BUYER: _A_NAME,
    About.PRICE: _A_NUMBER,
    About.WINNER: _A_NAME,
    About.SHARERS: "Tap each of their names.",
    About.BET: "Tap everyone who put up the same, and then how much.",
    About.FINE: _A_NAME,
    About.OUT: _A_NAME,
    About.CARDS_LEFT: _A_NUMBER,
}
BOUGHT, WENT_OUT, BLOCKED = "Bought the extra hand", "Went out", "Blocked"
WHEN_WON, SALE_KEY = "Tap each tray as it is won", "e"
SHARED, SHARE_IT, BETS, FINE = "Shared", "Share it", "Bets", "Fine"
PRICE, COINS_EACH, CARDS_LEFT = "Price", "Coins each", "Cards left"
OVER, NEVER_MIND = "The hand is over", "Never mind"
TAP_A_NAME, TAP_A_NUMBER = "Tap a name", "Tap a number"
ON_THE_LAPTOP = "The cards are real, and the laptop keeps the score."  # For a phone.

# Between hands.
WITH_A_REAL_DECK = "The next hand is played with a real deck."
THE_LAPTOP_DEALS = "The laptop deals the next hand."
NOT_WITH_COMPUTERS = "The laptop deals, as a computer cannot hold real cards."
LET_IT_DEAL = "Let the laptop deal"
HOW_TO_DEAL = "Deal out the whole deck in {hands} hands: one each, and an extra one."
WATCHING = "Watching again. This hand was played with a real deck."
