"""All that Hearts says at the table, and its rules page."""

from familytable.kit.phrases import Phrase
from familytable.kit.rules_page import Section

PHRASES = {
    "pick": Phrase("{who} has picked three cards.", "{who} pick three cards.", "You pick three."),
    "pass+1": Phrase("The cards are passed to the left."),
    "pass-1": Phrase("The cards are passed to the right."),
    "pass+2": Phrase("The cards are passed across the table."),
    "opens": Phrase("{who} has the {cards}, and leads.", you="You have the {cards}, and lead."),
    "costly-trick": Phrase(
        "{who} takes the trick, and {points}.", you="You take the trick, and {points}."
    ),
    "queen": Phrase("{who} is stuck with the {cards}!", you="You are stuck with the {cards}!"),
    "jack": Phrase("{who} wins the {cards}!", you="You win the {cards}!"),
    "moon": Phrase("{who} has shot the moon!", you="You have shot the moon!"),
}
BANNERS = {
    "queen": ("The Queen of Spades!", Phrase("13 points for {who}")),
    "jack": ("The Jack of Diamonds!", Phrase("10 points off for {who}")),
    "moon": ("The moon is shot!", Phrase("26 points for everyone but {who}")),
}
WAYS = {1: "to the left", -1: "to the right", 2: "across"}
PASS_THEM = {1: "Pass them left", -1: "Pass them right", 2: "Pass them across"}
PASSING = {1: "Passing left", -1: "Passing right", 2: "Passing across", 0: "No passing this hand"}
PICKS = Phrase("{who} picks three cards to pass {way}.", you="Pick three cards to pass {way}.")
NEW = "New"
GOAL, BROKEN, UNBROKEN = "Game to {target}: lowest wins", "Hearts are broken", "No heart played yet"
TAKEN, WITH_THE_QUEEN = "{count} this hand", "{count}, with the Queen"

FIRST_TIP = "Each heart that you take is a point, the Queen of Spades is 13, and points are bad."
LAST_TIP = "When somebody reaches the target, the game is over, and the lowest total wins."
PASS_TIP = "Pass what could win a costly trick: high hearts, and the Queen, King or Ace of Spades."
LEAD_TIP = "Whoever takes a trick leads. Nobody may lead a heart until one has been played."
FOLLOW_TIP = "Follow suit if you can. If not, throw anything. The highest of the suit led takes it."

PAGE = (
    Section(
        "1. Pass three cards",
        "The whole deck is dealt. Everyone picks three cards, and passes them: left in the first"
        " hand, then right, then across if there are four of you, then not at all, and so round"
        " again. Three or five play without the Two of Diamonds, and five without the Two of Clubs"
        " too.",
        "? ? ?",
        ("passing",),
    ),
    Section(
        "2. Follow suit",
        "The lowest club leads. Follow suit if you can. The highest card of the suit led takes the"
        " trick, with the Ace high, and its player leads to the next.",
        "2C 9C KC 4D",
    ),
    Section(
        "3. Breaking hearts",
        "No heart and no Queen of Spades on the first trick, and no leading a heart until one has"
        " been played, unless you hold nothing else.",
        "7D 10D 8H",
    ),
    Section(
        "4. Points are bad",
        "Each heart that you take is 1 point, and the Queen of Spades is 13. But take all 26 and"
        " you have shot the moon: everyone else gets 26, and you get none. If the Jack of Diamonds"
        " counts, it does so after a moon too.",
        "5H QS KH",
        ("jack",),
    ),
    Section(
        "5. The lowest total wins",
        "When somebody reaches the target, whoever has the fewest points wins.",
        "2H 3H 4H",
        ("target", "stake"),
    ),
)
