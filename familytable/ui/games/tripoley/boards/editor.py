"""Making a board of one's own: its trays, their cards and its name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent, QResizeEvent

from familytable.engine.cards import Card
from familytable.engine.game import Variant
from familytable.engine.table import Rules
from familytable.games.tripoley.board import MOST_TRAYS
from familytable.games.tripoley.draft import WAYS, Draft, DraftTray, Pick
from familytable.games.tripoley.rules import GAME
from familytable.games.tripoley.tray_words import titled
from familytable.store import boards
from familytable.store.boards import SavedBoard
from familytable.ui.drawing.sprites import Faces
from familytable.ui.games.tripoley.boards.deck import Deck
from familytable.ui.games.tripoley.boards.picture import BoardPicture
from familytable.ui.scene.hotspots import Hotspot
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Choice, Field
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog, confirm
from familytable.ui.widgets.guard import GO_KEYS
from familytable.ui.widgets.house_rules import ask_house_rules
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec


class BoardEditor(Dialog):
    def __init__(
        self, shell: Shell, like: Variant, name: str, save: Callable[[SavedBoard], object]
    ) -> None:
        """`save` raises a refusal if the board cannot be kept."""
        self._draft, self._save = Draft(like.board), save
        self._rules: Rules = {**GAME.defaults, **like.rules}
        self._tray = self._draft.trays[0]
        self._name = Field("The board's name", name, "Name this board")
        self._board = _Trays(shell.faces, lambda place: self._turn_to(self._draft.trays[place]))
        self._tray_name = Field("The tray's name")
        self._tray_name.textEdited.connect(self._rename)
        self._way = Choice("Won by", WAYS, self._tray.way)
        self._decks = {
            Pick.CARDS: Deck(shell.faces, self._toggle),
            Pick.RANKS: Deck(shell.faces, self._toggle, suits=False),
        }
        self._about = label(look="house")
        add, remove = Button("Add a tray", self._add), Button("Remove this tray", self._remove)
        whole = column(self._name, self._board, add, shares=[0, 1])
        named = row(label("This tray", wrap=False), self._tray_name, remove)
        one = column(named, self._way, self._about, *self._decks.values(), None, gap=6, margin=8)
        body = row(frame(whole), frame(one, "row"), gap=10, shares=[1, 2])
        others = [
            NEVER_MIND,
            ButtonSpec("House rules", self._ask_house_rules),
        ]
        first = ButtonSpec("Save this board", self._keep)
        super().__init__(shell, "Your own board", body, first, others, width=1100)
        self.fill_height(640)
        self._way.changed.connect(self._change_way)
        self._turn_to(self._tray)
        self._untouched = self._state()

    def dismiss(self) -> None:
        if self._state() == self._untouched:
            super().dismiss()
        else:
            words = "What you have changed here will be lost."
            confirm(self.shell, "Leave without saving?", words, "Leave", super().dismiss)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in GO_KEYS and self._tray_name.hasFocus():  # It ends the name alone.
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _state(self) -> object:
        return self._name.text(), self._draft.written(), self._rules

    def _turn_to(self, tray: DraftTray) -> None:
        self._tray = tray
        self._tray_name.setText(titled(tray.name))
        self._way.value = tray.way
        self._show()

    def _add(self) -> None:
        with self.trying():
            self._turn_to(self._draft.add())
            self._tray_name.setFocus()

    def _remove(self) -> None:
        with self.trying():
            self._turn_to(self._draft.remove(self._tray))

    def _rename(self, name: str) -> None:
        self._tray.name = name
        self._show()

    def _change_way(self) -> None:
        self._tray.way = self._way.value
        self._show()

    def _toggle(self, card: Card) -> None:
        self._tray.toggle(card)
        self._show()

    def _show(self) -> None:
        draft, tray = self._draft, self._tray
        names = {each: titled(name) for each, name in draft.names().items()}
        self._board.show_board([*map(draft.label, draft.trays)], draft.trays.index(tray))
        self._board.name_trays([(names[each], draft.about(each, self._rules)) for each in names])
        self._tray_name.setPlaceholderText(names[tray])
        for way, deck in self._decks.items():
            deck.show_picked(tray.cards, tray.ranks)
            deck.setVisible(way == tray.way)
        if (about := draft.about(tray, self._rules)) != self._about.text():
            self._about.setText(about)
            self.shell.announce(about)
        with self.trying():
            # A tray that has only just been begun is no mistake.
            if (fault := draft.fault()) and not (fault[0] is tray and tray.unpicked):
                raise fault[1]

    def _check(self) -> None:
        if fault := self._draft.fault():
            self._turn_to(fault[0])
            raise fault[1]

    def _ask_house_rules(self) -> None:
        def keep(rules: Rules) -> None:
            self._rules = rules
            self._show()

        with self.trying():
            self._check()
            ask_house_rules(self.shell, GAME.on(self._draft.written()), self._rules, keep)

    def _keep(self) -> None:
        with self.trying():
            self._check()
            self._name.setFocus()  # Nothing but the name can be wrong now.
            self._save(boards.checked(self._name.text(), self._draft.written(), self._rules))
            super().dismiss()


class _Trays(BoardPicture):
    """Each tray in the picture is a button."""

    def __init__(self, faces: Faces, pressed: Callable[[int], object]) -> None:
        super().__init__(faces)
        self._spots = [Hotspot(self, partial(pressed, place)) for place in range(MOST_TRAYS)]

    def name_trays(self, trays: list[tuple[str, str]]) -> None:
        for place, spot in enumerate(self._spots):
            spot.setVisible(place < len(trays))
        for spot, (name, about) in zip(self._spots, trays, strict=False):
            spot.setAccessibleName(f"Tray: {name}")
            spot.setAccessibleDescription(about)
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        for spot, rect in zip(self._spots, self.dish_rects(), strict=False):
            spot.cover(rect.toAlignedRect(), round_=True)
