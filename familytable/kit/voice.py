"""What the recorded voice says in any game. Each line is one clip."""

from familytable.engine.cards import RANKS
from familytable.kit.phrases import NUMBER_WORDS
from familytable.kit.poker import several

NUMBERS = {number: f"{word.title()}." for number, word in enumerate(NUMBER_WORDS) if number}
SAMPLE = ("Queen puts in", NUMBERS[2])
A_PAIR = {rank: f"A pair of {several(name)}!" for rank, name in RANKS.items()}
YOUR_TURN, YOU_WIN = "It's your turn.", "You win! Well played, everybody."

# What a child is to do.
TO_DEAL = "Tap the deck to deal."
TO_FIND = {rank: f"Can you find your {name}?" for rank, name in RANKS.items()}
FOUND = "You found it!"
TO_PUSH, TO_TAKE = "Tap your coins to push them in.", "Tap the kitty to take your coins."
TAKE_HOME = "Look what you get to take home!"
TO_LOOK = "Tap the curtain to see your cards."

LINES = [*NUMBERS.values(), *A_PAIR.values(), YOUR_TURN, YOU_WIN, *TO_FIND.values()]
LINES += [TO_DEAL, FOUND, TO_PUSH, TO_TAKE, TAKE_HOME, TO_LOOK]
