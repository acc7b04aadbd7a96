"""The inks that all the pictures share."""

STOCK = "#fffcf4"
EDGE = "#b5ab97"
INKS = {"C": "#191b24", "D": "#c1162c", "H": "#c1162c", "S": "#191b24"}
# As in the usual four-color pack. The red suits are told from the black by a line in their pips.
FOUR_INKS = {"C": "#0a6b2d", "D": "#1259d6", "H": "#bb1033", "S": "#191b24"}

LINE = "#2b1e2b"
WHITE = "#fffaf0"
GOLD = "#eeb943"
PALE_GOLD = "#fbe29a"
OLD_GOLD = "#b17d20"
RED = "#c62536"
WINE = "#841a33"
ORANGE = "#d95f1c"
BLUE = "#2f62ad"
NAVY = "#1f3263"
SKY = "#a9cde6"
GREEN = "#2c7f58"
PINE = "#17503f"
TEAL = "#1b7480"
