"""A game's rules in pictures, with tonight's house rules."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from familytable.engine.cards import COVERED, read_cards
from familytable.engine.game import Game
from familytable.engine.table import Rules
from familytable.games import CATALOG, DEALT, GAMES, PRESENTERS
from familytable.kit.rules_page import common_rules
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.scene.geometry import in_row
from familytable.ui.scene.pieces import Area
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Picker
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label


class Picture(QWidget):
    """A row of cards, or with none a heap of coins."""

    def __init__(self, cards: str, coin: str, faces: sprites.Faces) -> None:
        super().__init__()
        self._cards = [COVERED if code == "?" else read_cards(code)[0] for code in cards.split()]
        self._coin, self._faces = coin, faces
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(216), theme.px(104))

    def paintEvent(self, event: QPaintEvent) -> None:
        room, ratio = Area(0, 0, self.width(), self.height()), self.devicePixelRatio()
        with QPainter(self) as painter:
            paint.pill(paint.smooth(painter), room.rect, theme.FELT, radius=10)
            room = room.inset(room.height * 0.1, room.height * 0.1)
            for spot in in_row(room, self._cards, room.height):
                sprites.draw_card(painter, spot, self._faces, ratio)
            if not self._cards:
                bed = room.inset(room.width * 0.17, room.height * 0.05).rect
                sprites.draw_heap(painter, bed, self._coin, 24, theme.px(32), ratio)


class RulesDialog(Dialog):
    def __init__(self, shell: Shell, game: Game | None = None, rules: Rules | None = None) -> None:
        """Away from a table it has no `rules`, and any game can be picked."""
        super().__init__(shell, "How to play", width=900)
        self._show(game := game or GAMES[DEALT[0]], rules)
        if rules is None:
            games = Picker("Game", {key: CATALOG[key].title for key in DEALT}, game.key, 14)
            games.currentIndexChanged.connect(lambda: self._show(GAMES[games.value], None))
            self.buttons.insertWidget(0, games)
            self.fill_height()

    def _show(self, game: Game, tonight: Rules | None) -> None:
        rules, when = tonight or game.defaults, "Tonight" if tonight else "House rule"
        house_rules, sections = {**game.rules, **game.meaningful(rules)}, []
        for section in (*PRESENTERS[game.key].rules_page(game, rules), *common_rules(game.info)):
            words = [label(section.title, "heading"), label(section.words)]
            for name in section.house_rules:
                rule = house_rules[name]
                value = rule.words(rules[name]).lower()
                words.append(label(f"{when}  ·  {rule.title}: {value}.", "house"))
            picture = Picture(section.cards, game.info.coin, self.shell.faces)
            lines = column(None, *words, None, gap=2)
            sections.append(frame(row(picture, lines, gap=16, margin=10, shares=[0, 1]), "row"))
        self.title.setText(title := f"How to play {game.known_as}")
        self.setAccessibleName(title)
        self.body.fill(column(*sections))
        self.body.verticalScrollBar().setValue(0)
