"""What the table offers between hands."""

from functools import partial
from typing import TYPE_CHECKING

from familytable.ui.dialogs.finish import FinishDialog
from familytable.ui.dialogs.players import BuyDialog, PlayersDialog
from familytable.ui.widgets.button import Guard
from familytable.ui.widgets.screen import Offer
from familytable.words import talk

if TYPE_CHECKING:
    from familytable.ui.screens.table.screen import TableScreen


def between_hands(table: "TableScreen") -> tuple[str, list[Offer]]:
    """What comes next, and the buttons: the next step first."""
    night, dealers = table.night, table.night.dealers()
    if len(dealers) < 2:
        return "A hand needs two players.", [
            Offer("Choose who plays", partial(table.open, PlayersDialog))
        ]
    if night.last_hands == []:
        finish = Offer("Finish the night", partial(table.open, FinishDialog))
        return "That was the last hand.", [finish, Offer("One more hand", table.deal)]
    coming = f"{night.names[dealers[0]]} deals"
    if left := len(night.last_hands or ()):
        coming += " the last hand" if left == 1 else f", with {left} hands to go"
    if prize := night.prize():
        coming += f", for {talk.listed(night.game.piles[tray] for tray in prize)}"
    offers = [Offer("Deal the next hand" if night.finished_hands else "Deal", table.deal)]
    if owing := [seat for seat in night.seated if night.coins[seat] < 0]:
        debtor = owing[0]
        coming += f". {night.names[debtor]} owes {night.stakes.coins(-night.coins[debtor])}"
        offers.append(Offer("Buy more coins", lambda: table.shell.open(BuyDialog(table, debtor))))
    if not table.stage.secret or table.viewers_among(dealers):
        words = "Stop tapping" if table.animator.hands_on else "We'll tap our cards"
        offers.append(Offer(words, partial(_toggle_tapping, table)))
    return f"{coming}.", offers


def _toggle_tapping(table: "TableScreen") -> None:
    games = {*table.shell.settings.tapping} ^ {table.night.game.key}
    table.shell.remember(tapping=tuple(sorted(games)))
    table.wake()
    Guard.raise_()
