"""All that the pad says."""

from familytable.games.tripoley.real_deck.about import About

TITLES: dict[str, str] = {
    About.ANYTHING: "",
    About.BUYER: "Who bought the extra hand?",
    About.PRICE: "How many {coins} did {who} pay for the extra hand?",
    About.WINNER: "Who won {tray}?",
    About.SHARERS: "Who shares {tray}?",
    About.BETTORS: "Who put up the same?",
    About.BET: "How many {coins} did {who} put up?",
    About.FINE: "Who could not lead?",
    About.OUT: "Who went out?",
    About.CARDS_LEFT: "How many cards has {who} left?",
}
EACH_PUT_UP = "How many {coins} did each of the {number} put up?"
_A_NAME, _A_NUMBER = "Tap a name, or type its number.", "Tap a number, or type it and press Enter."
COMING: dict[str, str] = {
    About.ANYTHING: "When a tray is won, tap it, or type its first letter.",
    About.BUYER: _A_NAME,
    About.PRICE: _A_NUMBER,
    About.WINNER: _A_NAME,
    About.SHARERS: "Tap each of their names.",
    About.BETTORS: "Tap their names. Whoever folded for less can be entered next.",
    About.BET: _A_NUMBER,
    About.FINE: "Tap a name. If nobody could, tap Blocked, which fines everybody.",
    About.OUT: _A_NAME,
    About.CARDS_LEFT: _A_NUMBER,
}
BETS_FIRST = "Enter any bets first. Then tap a name, or type its number."
HAD_THE_CARDS = "By the other trays, {who} had its cards."
BOUGHT, WENT_OUT, BLOCKED = "Bought the extra hand", "Went out", "Blocked"
WHEN_WON = "Tap each tray as it is won"
LETTERS: dict[str, str] = {About.BUYER: "e", About.BETTORS: "b", About.FINE: "f"}
BUTTONS: dict[str, str] = {About.BETTORS: "Bets", About.FINE: "Fines"}
SHARED, SHARE_IT = "Shared", "Share it"
EVERYBODY, HOW_MUCH = "Everybody", "How much?"
PRICE, COINS_EACH, CARDS_LEFT = "Price", "Coins each", "Cards left"
OVER, NEVER_MIND = "The hand is over", "Never mind"
TAP_A_NAME, TAP_A_NUMBER = "Tap a name", "Tap a number"
HOW_TO_DEAL = "Deal out the whole deck in {hands} hands: one each, and an extra one."
