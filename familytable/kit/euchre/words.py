"""What is said of the play, in any game with bowers."""

from familytable.kit.phrases import Phrase

PHRASES = {
    "trump": Phrase("{who} makes {suit} trumps.", you="You make {suit} trumps."),
}
PASS, RIGHT, LEFT = "Pass", "Right", "Left"
GOAL, TRUMPS_LED = "Game to {target}", "Trumps were led"
PASSED, BID, SITS_OUT = "Passed", "Bid {count}", "Sits out"
MAKER, MAKER_TOOK = "Maker", "Maker took {count}"

LEAD_TIP = "Whoever takes a trick leads. The highest trump wins, or the highest of the suit led."
FOLLOW_TIP = "Follow suit if you can. The other Jack of the trumps' color counts as a trump."
