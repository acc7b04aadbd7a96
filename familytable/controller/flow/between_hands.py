"""What the table offers between hands."""

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.flow.turn import Due, Turn
from familytable.controller.state import TableState
from familytable.controller.views import Offer, Phase
from familytable.engine.events import Seat
from familytable.night import entries as e
from familytable.night.afterward import Wish

NEXT_DEAL_AFTER = 4.0  # Seconds, at the steady speed.


def between_hands(state: TableState) -> Turn:
    night, say, dealers = state.night, state.speaker.say, state.afterward.dealers(state.night)
    tip = state.presenter.last_tip if state.hand else state.presenter.first_tip
    turn = Turn(Phase.BETWEEN_HANDS, tip=tip)
    if len(dealers) < night.game.seats[0]:
        choose = Offer(words.CHOOSE_PLAYERS, c.Open(c.Destination.PLAYERS))
        return turn._replace(coming=f"{night.game.too_few.capitalize()}.", offers=[choose])
    if night.last_hands == [] or state.afterward.is_last(night):
        offers = [
            Offer(words.FINISH, c.Open(c.Destination.FINISH)),
            Offer(words.ONE_MORE, c.DealHand()),
        ]
        if unwon := [tray for tray in night.unwon if night.coins[tray]]:
            trays = state.speaker.listed(map(state.speaker.name, unwon))
            return turn._replace(coming=words.UNWON.format(trays=trays), offers=offers[::-1])
        return turn._replace(coming=words.LAST_WAS, offers=offers)
    left = len(night.last_hands or ())
    coming = [
        *(_granted(state, wish) for wish in state.afterward.due(night)),
        say({0: words.DEALS, 1: words.DEALS_LAST}.get(left, words.DEALS_OF), dealers[0], left=left),
    ]
    offers = [Offer(words.DEAL_NEXT if night.finished_hands else words.DEAL, c.DealHand())]
    if night.games and not night.points:
        offers = [
            Offer(words.NEW_GAME, c.DealHand()),
            Offer(words.FINISH, c.Open(c.Destination.FINISH)),
        ]
    if prize := night.prize():
        coming.append(
            words.PRIZE.format(trays=state.speaker.listed(map(state.speaker.name, prize)))
        )
    for debtor in [seat for seat in night.seated if night.coins[seat] < 0][:1]:
        coming.append(say(words.OWES, debtor, coins=night.stakes.coins(-night.coins[debtor])))
        offers.append(Offer(words.BUY, c.Open(c.Destination.BUY, debtor)))
    if state.wants_real_deck and not state.real_deck_next and state.lone_person(dealers) is None:
        coming.append(words.NOT_WITH_COMPUTERS)
    if state.real_deck_next:
        offers.append(Offer(words.LET_IT_DEAL, c.UseRealDeck(False)))
    else:
        offers += _ways_to_play(state, dealers)
    if state.by_itself:
        coming.append(words.GOES_ON)
        offers.append(Offer(words.PAUSE, c.Pause()))
        turn = turn._replace(due=(NEXT_DEAL_AFTER, Due.DEAL))
    return turn._replace(coming=" ".join(coming), offers=offers)


def _granted(state: TableState, wish: Wish) -> str:
    night, say = state.night, state.speaker.say
    if not isinstance(wish, e.Leave):
        return say(words.BACK_IN if isinstance(wish, e.SitIn) else words.SITS_OUT, wish.player)
    if not night.for_coins or night.coins[wish.player] < 0:
        return say(words.LEAVES, wish.player)
    return say(words.CASHES_OUT, wish.player, coins=night.stakes.amount(night.coins[wish.player]))


def _ways_to_play(state: TableState, dealers: list[Seat]) -> list[Offer]:
    may_tap = state.presenter.tapping
    if state.you is not None:
        tapping = words.STOP_TAPPING_ALONE if state.tapping else words.TAP_ALONE
        return [Offer(tapping, c.ToggleTapping())] * may_tap
    if not state.secret or state.settings.open_hands or state.lone_person(dealers) is not None:
        return [
            Offer(words.STOP_TAPPING if state.tapping else words.TAP, c.ToggleTapping())
        ] * may_tap
    if not state.presenter.starts_play or set(dealers) <= {*state.phones, *state.night.computers}:
        return []
    secret = state.night.game.key not in state.settings.lay_out
    return [Offer(words.LAY_OUT if secret else words.KEEP_SECRET, c.LayOut(secret))]
