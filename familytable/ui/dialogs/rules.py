"""A game's rules in pictures, with tonight's house rules."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from familytable.engine.cards import COVERED, read_cards
from familytable.engine.game import Game
from familytable.engine.table import Rules
from familytable.games import GAMES, PRESENTERS
from familytable.kit.rules_page import common_rules
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.scene.geometry import in_row
from familytable.ui.scene.pieces import Area
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec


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
        game = game or next(iter(GAMES.values()))
        house_rules = {**game.rules, **game.meaningful(rules or game.defaults)}
        sections = []
        steps = PRESENTERS[game.key].rules_page(game, rules or game.defaults)
        for section in (*steps, *common_rules(game.info)):
            words = [label(section.title, "heading"), label(section.words)]
            for name in section.house_rules:
                rule = house_rules[name]
                value = rule.words((rules or game.defaults)[name])
                when = "Tonight" if rules else "House rule"
                words.append(label(f"{when}  ·  {rule.title}: {value.lower()}.", "house"))
            inside = row(Picture(section.cards, game.info.coin, shell.faces), gap=16, margin=10)
            inside.addLayout(column(None, *words, None, gap=2), 1)
            sections.append(frame(inside, "row"))
        others = [
            ButtonSpec(other.title, partial(self._turn_to, other))
            for other in GAMES.values()
            if other is not game and rules is None and other.info.dealt
        ]
        title = f"How to play {game.known_as}"
        super().__init__(shell, title, column(*sections), others=others, width=900)

    def _turn_to(self, game: Game) -> None:
        self.dismiss()
        self.shell.open(RulesDialog(self.shell, game))
