"""All that the table says in any game."""

from familytable.kit.phrases import Phrase

HEADING, WITH_STAKES = "{game}  ·  hand {number:,}", "{heading}  ·  {stakes}"
A_GAME = "{stakes}, {count} a game"
HEADING_OF_A_GAME = "{game}  ·  game {games:,}  ·  hand {number:,}"
LAST_HAND = "{heading}, the last"
SHUFFLED, TAKEN_BACK = "The cards are shuffled.", "That is taken back."
UNDO, HURRY, PAUSE, CARRY_ON, BY_ITSELF = (
    "Undo",
    "Hurry along",
    "Pause",
    "Carry on",
    "Play by itself",
)
THINKS = Phrase("{who} thinks…")
WAITS, WAITS_WITH_SECRETS = "The table waits.", "The table waits. Hold a name to see that hand."
WHO_HAS = Phrase("Who has the {card}? Tap it.", you="Your {card} is next. Tap it.")
SPOT, DO_IT_FOR_US = "Who has one like it? Tap your card!", "Do it for us"
FIND = Phrase("{who} has one like it. Tap the card!", you="You have one like it. Tap the card!")
PUSH = Phrase("{who} has {coins} to push in.", you="You have {coins} to push in.")
TAKE = Phrase("{who} has {coins} to scoop up.", you="You have {coins} to scoop up.")
GETS = Phrase("{who} gets {count}!", you="You get {count}!")
FOUND_IT, PUSH_IN, SCOOP = "There it is!", "Pay the kitty", "Scoop them up"
WATCH, LISTEN = "Watch the table…", "Listen…"
HANDS_OFF = "Hands off for a moment: the button fills, and then it is ready."
CALL = "Who has the {card}?"
CLAIM, FIND_IT = "Who has the {card}? Press your name.", "Nobody? Find it"
NOT_THEIRS = Phrase("{who} does not have it.", you="You do not have it.")
NOT_THAT, NOT_A_LEAD = "That is the {card}.", "Only a raised card can be led."
CLAIM_TIP = "A card that wins a tray is claimed by whoever holds it. A wrong guess costs nothing."
WAITING_FOR, PLAY_FOR, PLAY_IT = "Waiting for a phone", "Answer for them", "Play it for them"
PHONE, ON_A_PHONE, OFF_THE_PHONE = "Phone", "{name} is on a phone.", "{name} is back at the laptop."
WAITING_ON = Phrase("Waiting for {who}.")
PICK_FOR_ME, TAP_TO_PLAY, MUST = "Pick for me", "Tap a card to play it.", "You must {rule}."
PICKED, PICKED_OF = "Picked: {cards}.", "Tap your cards: {count} of {most} picked."
SIT_OUT, SIT_OUT_AFTER, SIT_IN = "Sit out", "Sit out after this {unit}", "Deal me in"
WILL_SIT = {False: "{name} sits out after this {unit}.", True: "{name} is in for the next {unit}."}
AT_NEXT_DEAL = "That begins with the next deal."

# Between hands.
DEAL, DEAL_NEXT, ONE_MORE = "Deal", "Deal the next hand", "One more hand"
NEW_GAME, CHOOSE_PLAYERS = "Deal a new game", "Choose who plays"
LAST_WAS, FINISH = "That was the last hand.", "Finish the night"
DEALS = Phrase("{who} deals.", you="You deal.")
DEALS_LAST = Phrase("{who} deals the last hand.", you="You deal the last hand.")
DEALS_OF = Phrase("{who} deals, with {left} hands to go.", you="You deal, with {left} hands to go.")
SITS_OUT = Phrase("{who} sits out now.", you="You sit out now.")
BACK_IN = Phrase("{who} is back in.", you="You are back in.")
LEAVES = Phrase("{who} leaves now.", you="You leave now.")
CASHES_OUT = Phrase("{who} leaves with {coins}.", you="You leave with {coins}.")
UNWON = "Nobody won {trays}. Play one more for it?"
PRIZE = "The prize is {trays}."
OWES, BUY = Phrase("{who} owes {coins}.", you="You owe {coins}."), "Buy more coins"
GOES_ON = "The table goes on by itself."
TAP, STOP_TAPPING = "We'll tap our cards", "Stop tapping"
LAY_OUT, KEEP_SECRET = "Play face up", "Keep hands secret"
WILL_LAY_OUT = "From now on, hands lie face up for the play."
WILL_KEEP_SECRET = "From now on, hands stay secret."
TAP_ALONE, STOP_TAPPING_ALONE = "I'll play my cards", "Play my cards for me"

# Looks.
PASS_TO, LOOK_AWAY = "For {name} only", "Turn the laptop. Everyone else, look away!"
NEW_CARDS = Phrase("{who} has new cards to see.")
FIRST_LOOK = Phrase("{who} has a look at the cards.")
SHOW, NOT_YET = "Show my cards", "Turn the laptop…"
NOT_NOW, UNSEEN, DONE, COVER = "Not now", "Play unseen", "Done: cover them", "Cover my cards"
LOOK, LOOK_AND_PLAY, ADVICE = "Look", "Look and play", "Advice"
PEEK = "Peek"
HOLD_TO_LOOK = "To look again, click or hold your name."
LET_GO = "Let go to cover your cards."
CAN_BE_LED, CARDS_HELD = "The raised cards can be led. Tap one.", "Cards left"
LAID_OUT = "Everybody's cards are laid face up."

CARDS_OF = "{name}'s cards"
HAND_OF = Phrase("{who}'s hand", you="Your hand")
CANNOT_LEAD = Phrase("{who} cannot lead {suit}. Have a look!")

# Seats and trays.
DEALER, COMPUTER, SITTING_OUT, WAITING = "Dealer", "Computer", "Sitting out", "Waiting"
ON_THE_TREAT, OWED = "{count:,} on the treat", "owes {coins}"
PARTNER = "Partner"
PRIZE_TAG = "Prize"
EMPTY, NEW = "It is empty.", "It is new this hand."
GROWING = "It has been growing for {hands} hands."

# A past hand.
WATCH_HEADING = "{game}  ·  {date}  ·  hand {number:,} of {hands:,}"
WATCHING = "Watching again, with every card face up."
WEIGHING = "Weighing the plays…"
COSTLY, SEE_COSTLY = "Costly", ("A costly play", "Another")
COST = Phrase("On what {who} knew, that costs about {points}.")
PART_OF_A_POINT, INSTEAD = ("a quarter of a point", "half a point"), "Better to {advice}"
STEP_BACK, STEP_ON, PLAY_ON, TO_THE_END = "‹ Step back", "Step on ›", "Play on", "To the end"
WATCH_AGAIN, WATCH_NEXT, BACK = "Watch again", "Watch the next hand", "Back to the night"

# With a real deck.
ON_THE_LAPTOP = "The cards are real, and the laptop keeps the score."  # For a phone.
WITH_A_REAL_DECK = "The next hand is played with a real deck."
THE_LAPTOP_DEALS = "The laptop deals the next hand."
NOT_WITH_COMPUTERS = "The laptop deals, as a computer cannot hold real cards."
SCORE_IT, SCORE_NEW = "Score the hand", "Score a new game"
NEVER_MIND, DEALING = "Never mind", "{name} deals"
THE_BANK, HOLDS, HAND, PAYMENT = "The bank", "Has", "Hand", "Payment"
GOAL, NO_END, ONE_HAND = "Game to {target:,}", "No end", "One hand is a game"
HIGH_WINS, LOW_WINS = "highest wins", "lowest wins"
EACH_PAID = "{coins} from each to {target}."
CORRECT, CORRECTED = "Correct a score", "The score is corrected."
LET_IT_DEAL = "Let the laptop deal"
WATCHING_A_REAL_DECK = "Watching again. This hand was played with a real deck."

# Points.
THIS_HAND, TOTAL, POINTS = "This hand", "Total", "Points"
SCORE_TOLD = "{name}: {hand} this hand, {total} in all"
WAGER_TOLD = "a bet of {coins}"
