from familytable.games.tripoley.real_deck.pad import ScorePad

REAL_DECK = ScorePad
