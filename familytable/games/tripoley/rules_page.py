"""The rules page of Tripoley."""

from familytable.games.rules_page import Section

PAGE = (
    Section(
        "1. Fill the trays",
        "Everyone puts coins in all nine trays. A tray that nobody wins keeps its coins for the"
        " next hand.",
        house_rules=("ante",),
    ),
    Section(
        "2. The extra hand",
        "The whole deck is dealt, with one hand too many. The dealer may swap for it, unseen. If"
        " not, the others bid for it in turn, and the high bidder pays the dealer. A pass is"
        " final. The hand that nobody ends up with is buried.",
        "? ? ? ? ?",
        ("sale",),
    ),
    Section(
        "3. Queen-King and 8-9-10",
        "The Queen and King of Hearts together win one tray. The 8, 9 and 10 of any one suit win"
        " another, which is shared if two players show it. With four players, somebody has the"
        " Queen and King in about 15 hands of 100, and an 8-9-10 in about 10, so these trays grow.",
        "QH KH 8S 9S 10S",
        ("combinations",),
    ),
    Section(
        "4. Runs",
        "The lowest club opens. Whoever holds the next card of that suit plays it, and so on up."
        " The run stops at an Ace, or when the next card is buried or has been played.",
        "2C 3C 4C 5C",
    ),
    Section(
        "5. The lead",
        "After a stop, whoever played last changes color, and leads their lowest card of a suit."
        " With nothing of that color, the lead passes left.",
        "5C 3D",
        ("lead",),
    ),
    Section(
        "6. Hearts",
        "Playing the 10, Jack, Queen, King or Ace of Hearts takes its tray. When four players lead"
        " at random, each of these pays in about half of all hands. Good leads make it more.",
        "10H JH QH KH AH",
    ),
    Section(
        "7. Going out",
        "The first to play their last card takes the pot, and the kitty too if they dealt. The"
        " others pay them a coin for each card left. If nobody can lead, the hand is blocked, and"
        " those coins go in the pot instead. With four players, about 6 hands in 100 end that way.",
    ),
    Section(
        "8. Last hands",
        "Before bed, the table can put trays up as a prize. The hand's winner takes what is still"
        " in them. After a blocked hand the prize stays up.",
    ),
)
