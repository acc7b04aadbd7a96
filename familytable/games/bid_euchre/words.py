"""All that Bid Euchre says of its own, and its rules page."""

from familytable.kit.euchre import words
from familytable.kit.phrases import Phrase
from familytable.kit.rules_page import Section

PHRASES = words.PHRASES | {
    "bid": Phrase("{who} bids {number}.", you="You bid {number}."),
    "no-trumps": Phrase("{who} names no trumps.", you="You name no trumps."),
    "made": Phrase("{who} makes the bid of {number}.", you="You make your bid of {number}."),
    "slam": Phrase("{who} bids all six, and makes it!", you="You bid all six, and make it!"),
    "set": Phrase("{who} is set, short of {number}!", you="You are set, short of {number}!"),
}
BANNERS = {
    "slam": ("All six!", Phrase("Bid and made by {who}")),
    "set": ("Set!", Phrase("Too few tricks for {who}")),
}
BIDS = Phrase("{who} bids or passes.", you="How many tricks can your side take?")
STUCK = Phrase("{who} is stuck, and must bid.", you="You are stuck: you must bid.")
NAMES = Phrase("{who} names trumps.", you="Name trumps.")
BID, NO_TRUMPS = "Bid {count}", "No trumps"
BID_BY, NO_TRUMPS_BY = Phrase("Trumps: {who} bid {bid}"), Phrase("No trumps: {who} bid {bid}")
TALLY = "Tricks: bidders {made}, others {lost}"

FIRST_TIP = "Every trick is a point, but a side that falls short of its bid loses that many."
LAST_TIP = "The game ends when a side has 32 points, and the higher total wins."
BID_TIP = "Count your bowers, long trumps and Aces, and one trick for your partner."
NAME_TIP = "The high bidder leads. With no trumps there are no bowers, and Aces are highest."

PAGE = (
    Section(
        "1. Bid once",
        "Partners sit opposite, and all 24 cards are dealt, from Nine to Ace. In turn, pass or bid"
        " from 3 to 6 tricks, and more than any bid so far. If three pass, the dealer must bid.",
        "? ? ? ? ? ?",
    ),
    Section(
        "2. Name trumps",
        "The high bidder names trumps, or no trumps. The Jack of trumps is the highest card, and"
        " then the other Jack of its color, which is a trump in every way. With no trumps, a Jack"
        " is just a Jack.",
        "JS JC AS KS QS",
    ),
    Section(
        "3. Follow suit",
        "The bidder leads. Follow suit if you can. The highest trump takes the trick, or else the"
        " highest card of the suit led, and its player leads.",
        "KD AD 9S 10D",
    ),
    Section(
        "4. First to 32",
        "Each side scores a point for each of its tricks. But if the bidders fall short they are"
        " set: they score nothing and lose what they bid, even if that takes them below zero.",
        "9H 10H JH",
        ("stake",),
    ),
)
