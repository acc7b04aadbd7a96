"""What the table offers between hands."""

from familytable.controller import commands as c
from familytable.controller import pad_words, words
from familytable.controller.state import TableState
from familytable.controller.turn import Due, Turn
from familytable.controller.views import Offer, Phase

NEXT_DEAL_AFTER = 4.0  # Seconds, at the steady speed.


def between_hands(state: TableState) -> Turn:
    night, say, dealers = state.night, state.speaker.say, state.night.dealers()
    tip = state.presenter.last_tip if state.hand else state.presenter.first_tip
    turn = Turn(Phase.BETWEEN_HANDS, tip=tip)
    if len(dealers) < 2:
        choose = Offer(words.CHOOSE_PLAYERS, c.Open(c.Page.PLAYERS))
        return turn._replace(coming=words.TOO_FEW, offers=[choose])
    if night.last_hands == []:
        offers = [Offer(words.FINISH, c.Open(c.Page.FINISH)), Offer(words.ONE_MORE, c.DealHand())]
        return turn._replace(coming=words.LAST_WAS, offers=offers)
    left = len(night.last_hands or ())
    coming = [
        say({0: words.DEALS, 1: words.DEALS_LAST}.get(left, words.DEALS_OF), dealers[0], left=left)
    ]
    offers = [Offer(words.DEAL_NEXT if night.finished_hands else words.DEAL, c.DealHand())]
    if prize := night.prize():
        coming.append(
            words.PRIZE.format(trays=state.speaker.listed(map(state.speaker.name, prize)))
        )
    for debtor in [seat for seat in night.seated if night.coins[seat] < 0][:1]:
        coming.append(say(words.OWES, debtor, coins=night.stakes.coins(-night.coins[debtor])))
        offers.append(Offer(words.BUY, c.Open(c.Page.BUY, debtor)))
    if state.wants_real_deck and not state.real_deck_next and state.lone_person(dealers) is None:
        coming.append(pad_words.NOT_WITH_COMPUTERS)
    if state.real_deck_next:
        offers.append(Offer(pad_words.LET_IT_DEAL, c.UseRealDeck(False)))
    elif state.secret and state.you is not None:
        tapping = words.STOP_TAPPING_ALONE if state.tapping else words.TAP_ALONE
        offers.append(Offer(tapping, c.ToggleTapping()))
    elif not state.secret or state.settings.open_hands or state.lone_person(dealers) is not None:
        offers.append(Offer(words.STOP_TAPPING if state.tapping else words.TAP, c.ToggleTapping()))
    if state.by_itself:
        coming.append(words.GOES_ON)
        offers.append(Offer(words.PAUSE, c.Pause()))
        turn = turn._replace(due=(NEXT_DEAL_AFTER, Due.DEAL))
    return turn._replace(coming=" ".join(coming), offers=offers)
