"""The middle of a ring: where the stock, a pile, the words and whatever is held up all go."""

from typing import NamedTuple, Self

from familytable.controller.views import TableView
from familytable.engine.zones import Shape
from familytable.ui.drawing.sprites import TALL
from familytable.ui.scene.pieces import Area

COUNT = 24  # The height of the count under a stock.


class Needs(NamedTuple):
    """What a view has for the middle. When this changes, the furniture is moved."""

    stock: bool
    pile: bool
    rows: bool
    tricks: bool
    pot: bool
    to_deal: bool  # A child is to tap the deck, so the score must leave room for it.

    @classmethod
    def of(cls, view: TableView) -> Self:
        shared = {zone.shape for zone in view.zones if zone.seat is None}
        return cls(
            Shape.STACK in shared,
            Shape.PILE in shared,
            Shape.RUN in shared,
            any(zone.shape == Shape.TRICK for zone in view.zones),
            bool(view.trays),
            bool(view.childproof and view.ending),
        )


class Stage(NamedTuple):
    whole: Area  # Less whatever stands at its side.
    trick: Area  # A card in the very middle, round which a trick lies.
    deck: Area
    pile: Area
    words: Area
    show: Area  # For cards that are held up, and for pictures.
    tiles: Area
    seal: Area | None  # If the suit's sign has room here.
    dish: Area | None  # Likewise the pot.


def stage(center: Area, needs: Needs, widest: float, across: int) -> Stage:
    """`across` is how many cards of a trick lie side by side."""
    width = min(widest, (center.height - 22) / 2 / TALL, center.width / across / 1.2)
    deck = trick = center.fitted(width, width * TALL)
    dish = seal = None
    if needs.to_deal or (needs.stock and not needs.pile):
        side, center = center.split(min(widest, center.width * 0.2), 8)
        width = min(side.width - 12, (side.height - 2 * COUNT - 12) / TALL)
        deck = side.fitted(width, width * TALL)
    elif (
        needs.pot
        and center.width > (740 if needs.rows else 480)
        and not (needs.tricks or needs.pile)
    ):
        side, center = center.split(
            min(widest * 1.4, center.width * (0.16 if needs.rows else 0.23), center.height), 6
        )
        dish = side.fitted(side.width, side.width)
    words, show = center.stack(min(widest * 0.75, center.height * 0.33), 4)
    tiles, pile = center.inset(6, 2), deck
    if needs.pile and not needs.to_deal:
        tiles, row = center.stack(center.height * 0.37, 6)
        words, width = tiles, min(widest, (row.height - COUNT - 8) / TALL, row.width / 4.4)
        pile = row.stack(row.height - COUNT)[0].fitted(width, width * TALL)
        deck = pile._replace(x=pile.x - width * 1.4) if needs.stock else pile
        left = pile.right + width * 0.22
        seal = row._replace(x=left, width=min(width * 1.7, row.right - left))
    elif needs.tricks:  # Beside the trick or at its corner, whichever has the larger sign.
        beside = center._replace(width=center.width / 2 - width * (across * 0.6 + 0.05))
        corner = Area(center.x, center.y, trick.x - center.x - 12, trick.y - center.y - 8)
        if beside.width >= max(84, corner.height):
            seal = beside._replace(width=min(beside.width, widest * 1.2))
        elif across == 3 and corner.height >= 70:
            seal = corner._replace(height=min(corner.height, 99))
    return Stage(center, trick, deck, pile, words, show.inset(12, 8), tiles, seal, dish)
