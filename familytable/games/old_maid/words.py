"""All that Old Maid says at the table, and its rules page."""

from familytable.engine.scoring import GAME_WON
from familytable.kit.phrases import Phrase
from familytable.kit.rules_page import Section

FIRST_PAIRS = "Everybody lays down their pairs."
PHRASES = {
    "first-pairs": Phrase(FIRST_PAIRS),
    "took": Phrase("{who} gives up a card to {whom}.", you="You give up a card to {whom}."),
    "pair": Phrase("{who} lays down a pair of {ranks}.", you="You lay down a pair of {ranks}."),
    "out": Phrase(
        "{who} has no cards left, and is safe!",
        "{who} have no cards left, and are safe!",
        "You have no cards left, and are safe!",
    ),
    "old-maid": Phrase("{who} has the Old Maid!", you="You have the Old Maid!"),
    GAME_WON: Phrase("{who} is clear of her.", "{who} are clear of her.", "You are clear of her."),
}
LINGERS = {"pair": 1.3, "old-maid": 3.0}
TAKES = Phrase("{who} is to take a card from {whom}.", you="Take a card from {whom}.")
ANY, BACK = "Take any card", "Take card {n}"
GOAL, HER, SAFE = "Who has the Old Maid?", "Old Maid", "Safe"
THE_MAID, FOR_TEA = "The Old Maid!", Phrase("She has come to tea with {who}")
HAS_HER = Phrase("The Old Maid stays with {who} this time.")

# For the recorded voice.
TO_TAKE, OUT = "Take a card.", "No cards left. Well done!"
HERE_SHE_IS, TEA = "Here she is, the Old Maid!", "She has come to tea with you."
LINES = (FIRST_PAIRS, TO_TAKE, OUT, HERE_SHE_IS, TEA)

FIRST_TIP = "Every card has a partner but the Queen of Spades. Try not to be left with her."
LAST_TIP = "Each hand is a whole game, and everybody wins but one."
TAKE_TIP = "Tap a card to take it. A pair goes down by itself. Hold your name to peek at your hand."

PAGE = (
    Section(
        "1. Lay down your pairs",
        "The Queen of Diamonds is left out, and the rest are dealt. Any two cards of a rank are a"
        " pair, and go down face up. Of three, one stays. The Queen of Spades is the Old Maid, and"
        " pairs with nothing.",
        "5H 5C QS",
    ),
    Section(
        "2. Take a card",
        "In turn, take one card, unseen, from the nearest player on your right who has any. If it"
        " makes a pair, that goes down too. With no cards left, you are safe.",
        "? ? ?",
    ),
    Section(
        "3. The Old Maid",
        "When she is the only card left, the game is over. Everybody but her holder wins, with one"
        " point.",
        "QS",
        ("stake",),
    ),
)
