"""The rules page of Grandma's Game."""

from familytable.kit.rules_page import Section

PAGE = (
    Section(
        "1. A coin to play",
        "Everyone puts one coin in the kitty. Two decks are shuffled together, and everyone gets"
        " five cards, face up.",
    ),
    Section(
        "2. Poker",
        "The best row takes the kitty, and equal rows share it. From the top: five of a kind,"
        " straight flush, four of a kind, full house, flush, straight, three of a kind, two pair,"
        " pair, high card. An Ace is high, or low in a straight to the Five. No suit beats another."
        " Five of a suit are a flush, paired or not, and go by their highest cards.",
        "9D 9S 5H 5S AH",
    ),
    Section(
        "3. Puts in",
        "The dealer turns five cards and calls each: “Five puts in one! Queen puts in two!” If"
        " your row has that card, in any suit, you put that many in the kitty. The dealer's own"
        " row plays only in the poker.",
        "5D QC ? ? ?",
        ("stakes", "matches"),
    ),
    Section(
        "4. Takes out",
        "Five more cards, and now a match takes coins out. When the kitty is short, the dealer"
        " adds what is missing.",
        "9S 6D 3C ? ?",
    ),
    Section(
        "5. The count",
        "The dealer turns thirteen cards, counting from one. When the card matches the count,"
        " everyone but the dealer puts in that many. Ace is 1, Jack 11, Queen 12 and King 13.",
        "8H KC 3D",
    ),
    Section(
        "6. The dealer collects",
        "What is left in the kitty is the dealer's, and the deal passes left. On average the deal"
        " is worth 7 coins from each other player, so stop when everyone has dealt equally often.",
    ),
)
