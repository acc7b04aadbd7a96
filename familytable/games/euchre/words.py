"""All that Euchre says of its own, and its rules page."""

from familytable.kit.euchre import words
from familytable.kit.phrases import Phrase
from familytable.kit.rules_page import Section

PHRASES = words.PHRASES | {
    "turn-up": Phrase("The {cards} is turned up."),
    "turn-down": Phrase("The {cards} is turned down."),
    "alone": Phrase("{who} goes alone in {suit}!", you="You go alone in {suit}!"),
    "take-up": Phrase("{who} takes up the {cards}.", you="You take up the {cards}."),
    "left-out": Phrase("The dealer is not playing, so the {cards} is put away."),
    "discard": Phrase("{who} discards, face down.", you="You discard, face down."),
    "sit-out": Phrase("{who} sits this hand out.", you="You sit this hand out."),
    "thrown-in": Phrase("Nobody will name trumps, so nobody scores."),
    "made": Phrase("{who} makes it, with {number} tricks.", you="You make it, with {number}."),
    "march": Phrase("{who} makes all five!", you="You make all five!"),
    "lone-march": Phrase("{who} takes all five alone!", you="You take all five alone!"),
    "euchred": Phrase("{who} is euchred!", you="You are euchred!"),
}
BANNERS = {
    "march": ("A march!", Phrase("All five tricks, in trumps made by {who}")),
    "lone-march": ("All five, alone!", Phrase("4 points, thanks to {who}")),
    "euchred": ("Euchred!", Phrase("Too few tricks for {who}")),
}
ORDERS = Phrase("{who} may make {suit} trumps.", you="Do you want {suit} as trumps?")
NAMES = Phrase("{who} may name another suit.", you="Name another suit, or pass.")
STUCK = Phrase("{who} is stuck, and must name trumps.", you="You are stuck: name trumps.")
DISCARDS = Phrase("{who} discards.", you="Discard one card.")
ORDER_IT, TAKE_IT, GO_ALONE = "Order it up", "Take it up", "Go alone"
ALONE, DISCARD = "Alone", "Discard the {rank}"
TURNED_DOWN = "{suit} were turned down"
MADE_BY = Phrase("Trumps, made by {who}")
ALONE_BY = Phrase("Trumps: {who} is alone", you="Trumps: you are alone")
TALLY = "Tricks: makers {made}, others {lost}"

FIRST_TIP = "Whoever makes trumps needs three tricks of five, or the others score 2."
LAST_TIP = "The first to 10 points wins the game."
ORDER_TIP = "Three trumps are usually enough, counting both Jacks of their color."
NAME_TIP = "Any suit will do now, but the one that was turned down."
DISCARD_TIP = "A low card that is alone in its suit is a good one to lose: you can then trump it."

PAGE = (
    Section(
        "1. The bowers",
        "The deck runs from Nine to Ace. The Jack of trumps, the right bower, is the highest card."
        " Next is the other Jack of its color, the left bower, which is a trump in every way.",
        "JH JD AH KH QH",
    ),
    Section(
        "2. Make trumps",
        "Everyone gets five cards, and one is turned up. In turn, pass or make its suit trumps, and"
        " the dealer then takes it and discards another. If all pass, it is turned down, and in"
        " turn you may name another suit.",
        "? ? 10S",
        ("dealer",),
    ),
    Section(
        "3. Partners, or alone",
        "With four, partners sit opposite. The maker may go alone, and their partner sits the hand"
        " out. A dealer who sits out takes nothing up. With three, the maker plays against the"
        " other two.",
        "JS JC AS KS AD",
    ),
    Section(
        "4. Follow suit",
        "The first player on the dealer's left leads. Follow suit if you can. The highest trump"
        " takes the trick, or else the highest card of the suit led, and its player leads.",
        "KC AC 9H 10C",
    ),
    Section(
        "5. First to 10",
        "The makers score 1 for three or four tricks. All five score 2, or 4 alone, or 3 when three"
        " play. With fewer than three they are euchred, and each of the others scores 2.",
        "9D 10D JD",
        ("stake",),
    ),
)
