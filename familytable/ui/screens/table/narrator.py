"""Tells a screen reader what happens at the table, and answers the keys that ask about it."""

from collections.abc import Callable

from familytable.controller import aloud
from familytable.controller import commands as c
from familytable.controller.views import Offer, TableView
from familytable.engine.events import Seat
from familytable.ui.scene.felt import Felt
from familytable.ui.shell_api import Shell
from familytable.words.aloud import sentences


class Narrator:
    """A private look is not read, nor are the choices that it offers, until its owner asks."""

    def __init__(self, shell: Shell, felt: Felt, send: Callable[[c.Command], object]) -> None:
        self._shell, self._felt, self._send = shell, felt, send
        self._view = felt.plan.view
        self._heard: list[str] = []  # Of this hand's calls, the latest.
        self._asked: object = None
        self._tips = {""}  # Each is told once.
        self._trusted = False

    def greeting(self) -> str:
        return sentences([self._view.heading, aloud.KEYS, *self._news(self._view)])

    def follow(self, view: TableView) -> None:
        """Each call as it is made; then, once the table is still, what it waits for."""
        was, self._view = self._view, view
        if not view.hand or (was.hand and was.hand.cards != view.hand.cards):
            self._trusted = False
        if not (self._shell.has_screen_reader and self._felt.isVisible()) or self._shell.has_dialog:
            return
        told = [aloud.COVERED_AGAIN] if was.hand and not view.hand else []
        if view.beat and view.beat != was.beat:
            told += [view.beat.words, self._felt.plan.caption(view, view.beat)]
            self._heard = [*self._heard[-12:], view.beat.words]
        elif not view.beat:
            told += self._news(view)
        self._shell.announce(sentences(told))

    def _news(self, view: TableView) -> list[str]:
        """The bar's two lines repeat calls, and hold those that a hurry skipped."""
        question = sentences(aloud.question(view))
        for call in filter(None, self._heard):
            question = question.replace(call, "")
        told = [said for said in view.said if not any(said in call for call in self._heard)]
        self._heard += told
        if (view.turn, question) != self._asked:
            self._asked = view.turn, question
            told.append(question)
        if view.tip not in self._tips:
            self._tips.add(view.tip)
            told.append(view.tip)
        return told

    def stand_in(self, offer: Offer) -> str:
        """What a screen reader is to call a button whose words would tell of the cards."""
        return aloud.A_SECRET if self.discreet and isinstance(offer.command, c.Play) else ""

    @property
    def discreet(self) -> bool:
        """A look is open, the room could hear it, and its owner has not asked for that."""
        return bool(self._view.hand) and self._shell.has_screen_reader and not self._trusted

    def read_cards(self, pointed: Seat | None) -> None:
        """Covered cards take two presses, as they do of any key: the curtain, then the cards."""
        view = self._view
        if view.curtain and not view.hand:
            if not (view.curtain.ready and self._send(c.Uncover())):
                self._shell.read_aloud(sentences(aloud.question(view)))
            view = self._view
        if view.hand:
            self._trusted = True
            self._shell.read_aloud(aloud.own_hand(view))
        elif not view.curtain:
            self._read_or_ask(view, view.you if pointed is None else pointed)

    def _read_or_ask(self, view: TableView, whose: Seat | None) -> None:
        meant = [seat for seat in view.seats if whose in (None, seat.seat)]
        if face_up := list(filter(aloud.has_cards_to_read, meant)):
            self._shell.read_aloud(aloud.face_up_hands(view, face_up))
            return
        commands = [offer.command for offer in view.offers]
        if whose is not None:
            commands = [seat.press for seat in meant if seat.press]
        if look := next((each for each in commands if isinstance(each, c.AskToLook)), None):
            self._send(look)
        elif view.real_deck:
            self._shell.read_aloud(aloud.REAL_CARDS)
        else:
            dealt = whose is None and any(seat.cards for seat in meant)
            self._shell.read_aloud(aloud.WHOSE if dealt else aloud.NO_CARDS)

    def table(self) -> str:
        view, notes = self._view, [words for _, words in self._felt.plan.notes()]
        told = [*view.said, *aloud.question(view)]
        if view.offers and (self._trusted or not view.hand):
            told.append(aloud.choices(view))
        told += [*(note for note in notes if note not in told), aloud.seats(view)]
        return sentences([*told, view.heading, aloud.KEYS])
