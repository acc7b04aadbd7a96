"""All that Poker says at the table, and its rules page."""

from familytable.kit import betting
from familytable.kit.phrases import Phrase
from familytable.kit.rules_page import Section

PHRASES = betting.PHRASES | {
    "draws": Phrase("{who} draws {number}.", you="You draw {number}."),
    "stand": Phrase("{who} keeps all five.", you="You keep all five."),
    "shows": Phrase("{who} shows {word}.", you="You show {word}."),
}
LINGERS = {"shows": 1.5}
STAGES = {"deal": "The first bets", "the-draw": "The draw", "last-bets": "The last bets"}
DRAWS = Phrase("{who} draws, or keeps all five.", you="Draw up to three, or keep all five.")
KEEP, DRAW, HOW = "Keep all five", "Draw new cards", "Tap up to three cards to throw away."
TOOK = {0: "Kept five", 1: "Drew one", 2: "Drew two", 3: "Drew three"}
DREW = {count: Phrase(f"{{who}} {took.lower()}.") for count, took in TOOK.items()}
YOU_HOLD = "Your hand"
WINS = Phrase(
    "{who} wins with {hand}.", "{who} share the pot, each with {hand}.", "You win with {hand}."
)
UNSEEN = Phrase("{who} wins without showing.", you="You win without showing.")
ABOUT_THE_POT = "Every bet goes into it. The best hand takes it, or the last one still in."

FIRST_TIP = "Make the best hand of five, or bet so that the others give up. Rules has the ranking."
LAST_TIP = "How many cards somebody draws tells you something: three is often a pair."
BET_TIP = "Checking is free. After a bet, call to stay in, raise, or fold and lose no more."
DRAW_TIP = "Keep your pairs, or four cards toward a flush or a straight, and throw the rest."

PAGE = (
    Section(
        "1. Bet",
        "Everybody puts a coin in the pot, and gets five cards. In turn, check or bet. After a bet"
        " you must call it, raise it or fold. A round has four bets at most. You may call into"
        " debt, but bet only what you have.",
        "? ? ? ? ?",
        ("limit",),
    ),
    Section(
        "2. Draw",
        "In turn, everybody who is still in keeps all five, or throws away up to three and draws as"
        " many. Then there is a second round of betting.",
        "JH JC ? ? ?",
    ),
    Section(
        "3. Show",
        "The best hand takes the pot, and equal hands share it. If all but one fold, that one takes"
        " it without showing.",
        "JH JC 4D 4S AC",
    ),
    Section(
        "What beats what",
        "From the best: straight flush, four of a kind, full house, flush, straight, three of a"
        " kind, two pair, a pair, a high card. An Ace is high, or low in a straight to the Five. No"
        " suit beats another.",
        "10S JS QS KS AS",
    ),
)
