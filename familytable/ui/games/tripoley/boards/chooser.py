"""The boards to choose from: the variants, and those that the family has saved."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence, QShortcut

from familytable.engine.game import Game, Variant
from familytable.engine.table import Rules
from familytable.games.tripoley.rules import GAME
from familytable.store import boards
from familytable.store.boards import SavedBoard
from familytable.store.database import Database
from familytable.ui.drawing import paint, theme
from familytable.ui.drawing.sprites import Faces
from familytable.ui.games.tripoley.boards.editor import BoardEditor
from familytable.ui.games.tripoley.boards.picture import BoardPicture, board_icon, labels_of
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import one_of
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog, confirm
from familytable.ui.widgets.house_rules import differences
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.ui.widgets.scrolling import Scroll
from familytable.words.bidi import isolate
from familytable.words.formats import counted

_LIST, _ICON = 290, QSize(62, 48)
_ARROWS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
Shelf = list[tuple[Variant, SavedBoard | None]]


def shelf(db: Database) -> Shelf:
    found: Shelf = [(variant, None) for variant in GAME.variants.values()]
    seen = Counter[str]()
    for board in boards.saved(db):
        seen[board.name] += 1
        title = board.name if seen[board.name] == 1 else f"{board.name} ({seen[board.name]})"
        found.append((_own(title, GAME.on(board.trays), dict(board.rules)), board))
    return found


def played_as(db: Database, game: Game, rules: Rules) -> Variant:
    """Of those with this board, the one whose house rules are nearest. It may be on no shelf."""

    def distance(variant: Variant) -> int:
        return sum(value != rules[key] for key, value in GAME.rules_of(variant).items())

    same = [variant for variant, _ in shelf(db) if GAME.on(variant.board).board == game.board]
    return min(same, key=distance) if same else _own("Last time's board", game, rules)


def icon(game: Game, faces: Faces) -> QIcon:
    return board_icon(game, faces)


def choose(shell: Shell, db: Database, now: Variant, take: Callable[[Variant], object]) -> None:
    shell.open(BoardChooser(shell, db, now, take))


def _own(title: str, game: Game, rules: Rules) -> Variant:
    changed = differences(game, {**GAME.defaults, **rules}, GAME.defaults)
    about = f"Your own board, with {counted(len(game.piles), 'tray')}. {changed}".strip()
    return Variant(title, about, game.board or GAME.variants["family"].board, rules)


class BoardChooser(Dialog):
    def __init__(
        self, shell: Shell, db: Database, now: Variant, take: Callable[[Variant], object]
    ) -> None:
        self._db, self._take = db, take
        self._unlisted: Shelf = [] if now in (each for each, _ in shelf(db)) else [(now, None)]
        self._list, self._picture = Scroll(), BoardPicture(shell.faces)
        self._list.setFixedWidth(theme.px(_LIST))
        self._about = label()
        self._about.setAlignment(paint.CENTER)
        shown = column(self._picture, self._about, gap=4, shares=[1])
        body = row(self._list, shown, gap=16)
        others = [
            NEVER_MIND,
            ButtonSpec("Make your own from it", partial(self._edit, anew=True)),
            ButtonSpec("Change it", partial(self._edit, anew=False)),
            ButtonSpec("Remove it", self._ask_to_remove),
        ]
        first = ButtonSpec("Play on this board", self._play)
        super().__init__(shell, "Which board?", frame(body), first, others, width=960)
        self.fill_height(640)
        for key, by in _ARROWS.items():  # They go down the list from wherever the focus is.
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._step, by))
        self._fill(lambda variant, _: variant == now)

    def _step(self, by: int) -> None:
        button = self._buttons[(self._place + by) % len(self._buttons)]
        button.setChecked(True)
        if self.focusWidget() in self._buttons:
            button.setFocus()

    def _fill(self, chosen: Callable[[Variant, SavedBoard | None], bool]) -> None:
        self._shelf = shelf(self._db) + self._unlisted
        self._buttons = [self._button(variant) for variant, _ in self._shelf]
        self._list.fill(column(*self._buttons, None, gap=4))
        one_of(self._buttons, self._buttons[0]).idToggled.connect(self._show)
        place = next((n for n, each in enumerate(self._shelf) if chosen(*each)), 0)
        self._buttons[place].setChecked(True)

    def _button(self, variant: Variant) -> Button:
        button = Button(variant.title, look="choice")
        button.setProperty("look", "board")
        button.setIcon(board_icon(GAME.on(variant.board), self.shell.faces))
        button.setIconSize(_ICON * theme.Scale.zoom)
        button.cut_to(_LIST - _ICON.width() - 56)
        button.setAccessibleDescription(variant.about)
        return button

    def _show(self, place: int, checked: bool) -> None:
        if not checked:
            return
        self._place, (variant, saved) = place, self._shelf[place]
        self._picture.show_board(labels_of(GAME.on(variant.board)))
        self._about.setText(variant.about)
        self._list.ensureWidgetVisible(self._buttons[place], 0, theme.px(40))
        for button in self.others[2:]:
            button.setVisible(bool(saved))
        self.shell.announce(f"{variant.title}. {variant.about}")

    def _play(self) -> None:
        self.dismiss()
        self._take(self._shelf[self._place][0])

    def _edit(self, anew: bool) -> None:
        def save(board: SavedBoard) -> None:
            boards.save(self._db, board, instead_of=old)
            self._fill(lambda _, each: each == board)

        variant, saved = self._shelf[self._place]
        old = None if anew else saved
        self.shell.open(BoardEditor(self.shell, variant, old.name if old else "", save))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            assert saved
            boards.remove(self._db, saved)
            self._fill(lambda *_: True)

        variant, saved = self._shelf[self._place]
        words = "The nights that were played on it stay as they are."
        confirm(self.shell, f"Remove {isolate(variant.title)}?", words, "Remove it", remove)
