"""What is said of the play, in any game with bowers."""

from familytable.kit.phrases import Phrase

PHRASES = {
    "deal": Phrase("{who} deals.", you="You deal."),
    "pass": Phrase("{who} passes.", "{who} pass.", "You pass."),
    "trump": Phrase("{who} makes {suit} trumps.", you="You make {suit} trumps."),
    "play": Phrase("{who} plays the {cards}.", you="You play the {cards}."),
    "trick": Phrase("{who} takes the trick.", you="You take the trick."),
}
LEADS, FOLLOWS = Phrase("{who} leads.", you="Your lead."), Phrase("{who} plays.", you="Your turn.")
WIN, AHEAD = Phrase("{who} win the game!"), Phrase("{who} are in the lead.")
PLAY, PASS, LAST_TRICK = "Play the {rank}", "Pass", "The last trick"
RIGHT, LEFT = "Right", "Left"
GOAL, LED, TRUMPS_LED = "Game to {target}", "{suit} were led", "Trumps were led"
PASSED, BID, MAKER, SITS_OUT = "Passed", "Bid {count}", "Maker", "Sits out"
ONE_TRICK, SOME_TRICKS = "1 trick", "{count} tricks"

LEAD_TIP = "Whoever takes a trick leads. The highest trump wins, or the highest of the suit led."
FOLLOW_TIP = "Follow suit if you can. The other Jack of the trumps' color counts as a trump."
