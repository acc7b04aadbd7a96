"""What is in each game box, and sharing one out."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from familytable.books import boxes
from familytable.books.ledger import Books, SharedFact
from familytable.engine.events import BOX
from familytable.night.game_box import GameBox
from familytable.night.stakes import TERMS_TITLES
from familytable.store import people
from familytable.store.books import payments
from familytable.store.books.reading import read_books
from familytable.store.database import Database
from familytable.ui.screens.books.asking import Change, ask_first
from familytable.ui.screens.books.background import Changed
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words import tab as words
from familytable.words.bidi import isolate
from familytable.words.formats import dated
from familytable.words.talk import listed

TITLE = words.GAME_BOX
_ACROSS, _LATEST_SHARED = 4, 3


class BoxesDialog(Dialog):
    def __init__(self, shell: Shell, db: Database, changed: Changed) -> None:
        def saved() -> None:
            changed()
            shell.open(BoxesDialog(shell, db, changed))

        books, rows = read_books(db), list[QWidget]()
        for box in (
            box for box in boxes.read(books).values() if box.coins or box.short or _has_stacks(box)
        ):
            share = partial(lambda box: shell.open(ShareDialog(shell, db, books, box, saved)), box)
            buttons = [Button("Share it out…", share)] if box.coins else []
            rows.append(_slip(_called(box), _contents(books, box), *buttons))
        if not rows:
            rows.append(
                label("It is empty. Coins left in the trays at the end of a night go in it.")
            )
        for key, shared in sorted(books.shared.items(), key=lambda each: each[1].made)[
            -_LATEST_SHARED:
        ]:
            back = partial(payments.take_back, db, [key])
            change = Change(
                "Put it back?", "The coins go back in the game box.", "Put it back", back
            )
            button = Button("Put it back…", partial(ask_first, shell, db, change, saved))
            rows.append(
                _slip(f"Shared out on {dated(shared.made)}", _shares(books, shared), button)
            )
        super().__init__(shell, TITLE, column(*rows), width=820)


class ShareDialog(Dialog):
    def __init__(
        self, shell: Shell, db: Database, books: Books, box: GameBox, saved: Changed
    ) -> None:
        self._db, self._box, self._saved = db, box, saved
        last = books.page(box.night).accounts
        family = [books.players[key] for key in people.everyone(db)]
        grid, self._each = QGridLayout(), label(look="house")
        self.takers = {
            p: Button(p.name, look="choice") for p in family if p in last or not p.hidden
        }
        for place, (player, button) in enumerate(self.takers.items()):
            button.setCheckable(True)
            button.setChecked(player in last)
            button.cut_to(150)
            button.toggled.connect(self._count)
            grid.addWidget(button, *divmod(place, _ACROSS))
        body = column(label(f"{_called(box)}. Who shares it?"), grid, self._each, gap=12)
        super().__init__(
            shell,
            "Share out the game box",
            body,
            ButtonSpec("Go on", self._share),
            [NEVER_MIND],
            760,
        )
        self._count()

    def _count(self) -> None:
        takers, stakes = sum(b.isChecked() for b in self.takers.values()), self._box.stakes
        each, odd = divmod(self._box.coins, takers or 1)
        stay = f" {stakes.coins(odd)} will stay in the box." if odd else ""
        self._each.setText(
            f"Each gets {stakes.amount(each)}.{stay}" if takers else "Pick somebody."
        )

    def _share(self) -> None:
        takers = [player for player, button in self.takers.items() if button.isChecked()]
        share = partial(payments.share_out, self._db, self._box.stakes, takers)
        change = Change("Share it out?", self._each.text(), "Share it out", share, True)
        ask_first(self.shell, self._db, change, self._saved)


def _has_stacks(box: GameBox) -> bool:
    """Those for keeps went home."""
    return bool(box.stacks) and not box.stakes.cents


def _called(box: GameBox) -> str:
    return f"{TERMS_TITLES[box.stakes.terms]}: {box.stakes.amount(box.coins)} in the trays"


def _contents(books: Books, box: GameBox) -> str:
    if box.short:
        return f"{box.stakes.amount(box.short)} more came out of it than ever went in."
    trays = "  ·  ".join(
        f"{'Loose' if tray == BOX else isolate(tray).title()}: {n:,}" for tray, n in box.trays
    )
    owed = books.owed()[None] if box.stakes.terms == "keeps" else 0
    stacks = ", ".join(f"{isolate(name)} {n:,}" for name, n in box.stacks) * _has_stacks(box)
    trays = "\n".join(filter(None, (trays, stacks and f"Stacks: {stacks}")))
    return trays + f"\nThe box {words.balance(owed)} on the tab." * bool(owed)


def _shares(books: Books, shared: SharedFact) -> str:
    names = listed(isolate(books.players[each].name) for each in shared.takers)
    return f"{shared.stakes.amount(shared.each)} each, to {names}."


def _slip(title: str, about: str, *buttons: Button) -> QWidget:
    line = row(
        column(label(title, "strong"), label(about, "quiet"), gap=0),
        *buttons,
        margin=10,
        shares=[1],
    )
    return frame(line, "row")
