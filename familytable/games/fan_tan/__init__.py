"""Fan Tan."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Fan Tan",
    blurb="Build out from the Sevens, or pay a penny.",
    seats=range(3, 9),
    cards="6D 7D 8D",
    emblem="fan",
    minutes=5,
    alone="steady",
    one_laptop="With secret hands one laptop goes round for every card. Try face up, or phones.",
)
