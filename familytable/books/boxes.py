"""What is in each game box: all that nights have left in it, less all that has been taken out."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from familytable.books.ledger import Books, Page, SharedFact
from familytable.engine.events import BOX
from familytable.engine.game import pile_key
from familytable.night.game_box import GameBox
from familytable.night.stakes import Stakes


def read(books: Books) -> dict[Stakes, GameBox]:
    """That of the latest night first."""
    kinds = defaultdict[Stakes, list[Page]](list)
    for page in reversed(books.pages):
        kinds[page.stakes.kind].append(page)
    return {
        stakes: _box(books, stakes, pages[::-1])
        for stakes, pages in kinds.items()
        if any(page.finished for page in pages)
    }


def scooped(box: GameBox, coins: int) -> dict[str, int]:
    """Which trays so many of its coins come from."""
    _take(left := Counter(dict(box.trays)), {BOX: coins})
    return dict(Counter(dict(box.trays)) - left)


def _box(books: Books, stakes: Stakes, pages: Sequence[Page]) -> GameBox:
    trays, spelled = Counter[str](), {pile_key(BOX): BOX}
    finished = {page.id: page for page in pages if page.finished}
    shares = [each for each in books.shared.values() if each.stakes == stakes]
    events: list[Page | SharedFact] = [*pages, *shares]
    for each in sorted(events, key=lambda x: x.started if isinstance(x, Page) else x.made):
        if isinstance(each, SharedFact):
            trays.subtract(_keyed(each.trays))
            continue
        if each.opening.box in finished:  # By a wrong clock, it may come before what it took.
            trays.subtract(_keyed(each.opening.piles))
        else:  # The box may have had these before the books began.
            _take(trays, _keyed(each.opening.piles))
        if each.finished:
            spelled |= {pile_key(tray): tray for tray in each.left}
            trays.update(_keyed(each.left))
    overdrawn, trays = (-trays).total(), +trays
    short = _take(trays, {BOX: overdrawn})
    opened = {page.opening.box for page in finished.values()}
    last = max(finished.values(), key=lambda p: (not p.written, p.id not in opened, p.started))
    stacks = Counter({player: account.takes_home for player, account in last.accounts.items()})
    if last.written or stakes.terms == "treat" or any(p.opening.box == last.id for p in pages):
        stacks.clear()
    elif stakes.terms == "keeps":  # A real debt was settled, or is on the tab.
        stacks = Counter({player: max(0, coins) for player, coins in stacks.items()})
    else:
        for share in (share for share in shares if share.night == last.id):
            takers = (books.players[taker] for taker in share.takers)
            stacks.update({player: share.each for player in takers if player in stacks})
    return GameBox(
        *(stakes, last.id),
        tuple((spelled[tray], coins) for tray, coins in trays.items() if coins),
        tuple((player.name, coins) for player, coins in stacks.items()),
        short,
    )


def _keyed(piles: Mapping[str, int]) -> dict[str, int]:
    return {pile_key(tray): coins for tray, coins in piles.items()}


def _take(trays: Counter[str], wanted: Mapping[str, int]) -> int:
    """From the trays named, then loose coins, then the fullest. Returns what was not there."""
    short = 0
    for tray, coins in wanted.items():
        trays[tray] -= (found := min(coins, max(0, trays[tray])))
        short += coins - found
    for tray in sorted(+trays, key=lambda tray: (tray != BOX, -trays[tray], tray)):
        trays[tray] -= (found := min(short, trays[tray]))
        short -= found
    return short
