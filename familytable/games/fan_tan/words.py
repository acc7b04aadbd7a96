"""All that Fan Tan says at the table, and its rules page."""

from familytable.kit.phrases import Phrase
from familytable.kit.rules_page import Section

PHRASES = {
    "cannot": Phrase("{who} cannot play, and pays {coins}.", you="You pay {coins} to the pot."),
    "closed": Phrase("{who} closes the {suit}!", you="You close the {suit}!"),
    "cards-left": Phrase(
        "{who} pays {coins} for cards left.",
        "{who} each pay {coins} for cards left.",
        "You pay {coins} for cards left.",
    ),
}
LINGERS = {"closed": 1.8, "shown": 1.2}
PLAYS = Phrase("{who} plays.", you="Your turn.")
WINS = Phrase("{who} goes out, and is up {coins}.", you="You go out, and are up {coins}.")
PAY, NOTHING_FITS = "Pay the pot", "Nothing fits, so you pay a coin."
GOAL, NEEDS, CLOSED = "The first one out takes the pot", "Needs the {ranks}", "Closed"
ABOUT_THE_POT = "Whoever cannot play pays a coin into it, and the first one out takes it."

FIRST_TIP = "Each suit is built out from its Seven. Be the first to play all your cards."
LAST_TIP = "The winner takes the pot, and a coin for every card that is left in a hand."
PLAY_TIP = "Open the rows that you need, and hold back a card that only helps the others."

PAGE = (
    Section(
        "1. A coin in the pot",
        "The whole deck is dealt. Everybody puts a coin in the pot, or two if they hold fewer cards"
        " than somebody else.",
        "? ? ?",
    ),
    Section(
        "2. Build the rows",
        "In turn, play a Seven to start its suit's row, or the next card on a row: up to the King,"
        " or down to the Ace.",
        "5D 6D 7D 8D",
    ),
    Section("3. Play or pay", "If you can play, you must. If you cannot, put a coin in the pot."),
    Section(
        "4. Go out first",
        "The first with no cards takes the pot, and a coin from each of the others for every card"
        " that they still hold.",
        "AC KS",
    ),
)
