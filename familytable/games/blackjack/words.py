"""All that Blackjack says at the table, and its rules page."""

from familytable.kit.phrases import Phrase
from familytable.kit.rules_page import Section

PHRASES = {
    "bet": Phrase("{who} bets {coins}.", "{who} each bet {coins}.", "You bet {coins}."),
    "deal": Phrase("{who} deals, and shows the {cards}.", you="You deal, and show the {cards}."),
    "no-blackjack": Phrase("{who} has no blackjack.", you="You have no blackjack."),
    "bank-blackjack": Phrase("{who} turns over a blackjack!", you="You turn over a blackjack!"),
    "blackjack": Phrase("{who} has a blackjack!", you="You have a blackjack!"),
    "draws": Phrase("{who} draws the {cards}: {count}.", you="You draw the {cards}: {count}."),
    "over": Phrase(
        "{who} draws the {cards}, for {count}. Too many!",
        you="You draw the {cards}, for {count}. Too many!",
    ),
    "stand": Phrase("{who} stands on {count}.", "{who} stand on {count}.", "You stand on {count}."),
    "double": Phrase("{who} doubles to {coins}.", you="You double to {coins}."),
    "split": Phrase("{who} splits, for {coins} more.", you="You split, for {coins} more."),
    "shows": Phrase("{who} turns the {cards}: {count}.", you="You turn the {cards}: {count}."),
    "bust": Phrase("{who} is bust, and loses {coins}.", you="You are bust, and lose {coins}."),
    "lost": Phrase("{who} loses {coins}.", "{who} each lose {coins}.", "You lose {coins}."),
    "tie": Phrase("{who} ties with the dealer.", "{who} tie with the dealer.", "You tie."),
    "won": Phrase("{who} pays {coins} to {whom}.", you="You pay {coins} to {whom}."),
}
COMING = {
    "bet": Phrase("{who}: how much will you bet?", you="How much will you bet?"),
    "deal": Phrase("{who} deals.", you="You deal."),
    "peek": Phrase("{who} peeks at the hidden card…", you="You peek at the hidden card…"),
    "play": Phrase("{who} has {count}. Another card?", you="You have {count}. Another card?"),
    "show": Phrase("{who} turns over the hidden card.", you="Turn over your hidden card."),
    "draw": Phrase("{who} must draw, up to 17.", you="You must draw, up to 17."),
}
BUTTONS = {"show": "Turn it over", "draw": "Draw a card"}
BET, BETTING = "Bet {count}", ("Any other bet", "Betting", "Bet {count:,}")
SOFT = "Soft {count}"
BLACKJACK, BUST, TIE, WINS, LOSES = "Blackjack", "Bust", "Tie", "Wins", "Loses"

# The banner beside the dealer's cards.
BETS, BANKER = "Place your bets", Phrase("{who} is the bank", you="You are the bank")
BANK_HAS, BANK_SHOWS = "The dealer has {count}", "The dealer shows {count}"
BANK_SHOWS_AN_ACE = "The dealer shows an Ace"
BANK_BUST, WHO = "The dealer is bust!", Phrase("{who}")
CRIES = {"blackjack": "Blackjack!", "bank-blackjack": "Blackjack!", "over": "Bust!"}
AHEAD = Phrase("{who} comes out ahead.", "{who} come out ahead.", "You come out ahead.")
ALL_EVEN = "Everybody breaks even."

FIRST_TIP = "Everyone plays against the dealer. Get nearer to 21 than they do, without going over."
LAST_TIP = "The deal passes to the left, so everyone gets a turn as the bank."
TIPS = {
    "bet": "Bet before you see a card. Beat the dealer, and you win as much again.",
    "play": "Pictures count 10, and an Ace 11 or 1. Hit for a card, or stand. Double bets twice"
    " for one last card.",
    "show": "The dealer has no choices: draw up to 17, and then stand.",
}

PAGE = (
    Section(
        "1. Bet",
        "The dealer is the bank, and deals from two decks. Everyone else bets, from one coin up to"
        " the limit.",
        house_rules=("limit",),
    ),
    Section(
        "2. Two cards each",
        "All are face up but the dealer's second. Pictures count 10, and an Ace is 11 unless that"
        " takes you over 21. Two cards that make 21 are a blackjack, which wins twice the bet. The"
        " dealer's blackjack beats everything but another, which keeps its bet.",
        "AS KH",
    ),
    Section(
        "3. Hit or stand",
        "In turn, take cards until you stand or reach 21. Go over, and you are bust, and pay at"
        " once.",
        "9C 4H 6S",
    ),
    Section(
        "4. Double or split",
        "With two cards you may double your bet, and take just one more. Two first cards that count"
        " the same may be split, once, into two hands with a bet each. Either may be doubled, but"
        " split Aces get one card each.",
        "8D 8S",
    ),
    Section(
        "5. The dealer plays",
        "The dealer turns over the hidden card, and draws to 17 or more, even with an Ace as 11. A"
        " higher hand wins its bet, as all do if the dealer is bust. An equal hand keeps it, and a"
        " lower one loses it.",
        "10D ?",
    ),
)
