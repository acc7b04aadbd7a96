"""What is in each game box: all that nights have left in it, less all that has been taken out."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from familytable.books.ledger import Books, Page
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


def _box(books: Books, stakes: Stakes, pages: Sequence[Page]) -> GameBox:
    trays, spelled = Counter[str](), {pile_key(BOX): BOX}
    finished = {page.id: page for page in pages if page.finished}
    shares = [each for each in books.shared.values() if each.stakes == stakes]
    # What came out of this box is taken out last, so that no laptop's clock can matter.
    taken = Counter({BOX: sum(each.each * len(each.takers) for each in shares)})
    for page in pages:
        if page.opening.box in finished:
            taken.update(page.opening.piles)
        else:  # The box may have had these before the books began.
            _take(trays, page.opening.piles)
        for tray, coins in page.left.items() if page.finished else ():
            spelled[pile_key(tray)] = tray
            trays[pile_key(tray)] += coins
    short = _take(trays, taken)
    opened = {page.opening.box for page in finished.values()}
    last = max(finished.values(), key=lambda p: (not p.written, p.id not in opened, p.started))
    stacks = Counter({player: account.takes_home for player, account in last.accounts.items()})
    if last.written or stakes.terms == "treat" or any(p.opening.box == last.id for p in pages):
        stacks.clear()
    elif stakes.terms == "keeps":  # A real debt was settled, or is on the tab.
        stacks = Counter({player: max(0, coins) for player, coins in stacks.items()})
    else:
        for each in (each for each in shares if each.night == last.id):
            takers = (books.players[taker] for taker in each.takers)
            stacks.update({player: each.each for player in takers if player in stacks})
    return GameBox(
        *(stakes, last.id),
        tuple((spelled[tray], coins) for tray, coins in trays.items() if coins),
        tuple((player.name, coins) for player, coins in stacks.items()),
        short,
    )


def _take(trays: Counter[str], wanted: Mapping[str, int]) -> int:
    """From the trays named, then loose coins, then the fullest. Returns what was not there."""
    short = 0
    for tray, coins in wanted.items():
        trays[pile_key(tray)] -= (found := min(coins, trays[pile_key(tray)]))
        short += coins - found
    for tray in sorted(trays, key=lambda tray: (tray != BOX, -trays[tray], tray)):
        trays[tray] -= (found := min(short, trays[tray]))
        short -= found
    return short
