"""The code that phones scan, and who has one."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from familytable.phones.protocol import SeatInfo
from familytable.ui.drawing import theme
from familytable.ui.phones.qr_code import QrCode
from familytable.ui.phones.session import Session
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.avatar import Avatar
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import Part, column, frame, row
from familytable.ui.widgets.controls import Picker
from familytable.ui.widgets.dialog import Dialog, sentence
from familytable.ui.widgets.guard import Guard
from familytable.ui.widgets.labels import Line, label
from familytable.ui.widgets.scaling import keep_scaled
from familytable.ui.widgets.screen import ButtonSpec
from familytable.ui.widgets.scrolling import Scroll
from familytable.words.bidi import isolate

HELP_AFTER, LOOK_EVERY = 30_000, 2_000  # Milliseconds.
ASKS = {
    "win32": "Windows may ask whether to let Family Table, or Python, use the network. Allow it"
    " on both private and public networks: Windows calls most Wi-Fi public.",
    "darwin": "Your Mac may ask whether Family Table, or Python, may accept incoming connections"
    " or find devices on the local network. Choose Allow.",
}
_UNDO = {
    "win32": "If Windows was told no: search Start for “Allow an app through Windows Firewall”,"
    " choose Change settings, and tick both boxes beside Family Table or Python. An account that"
    " is not an administrator's may be blocked without being asked, and needs one for this.",
    "darwin": "If your Mac was told no: allow Family Table or Python in System Settings, under"
    " Network, Firewall, Options.",
}
_HOW = "Point your phone's camera at the code, open its link, and tap your own name."
_NO_SEATS = "Phones are on, and wait for the next game."
_LOCKING = "If a phone locks between turns, lengthen Auto-Lock or Screen timeout in its settings."
_AGREE = "A phone sees its seat's cards. Say yes only if that person's own phone shows the number."
_CHECKLIST = (
    "Put the phone on the same Wi-Fi as this laptop.",
    "Turn off its mobile data, and any VPN on either.",
    "Guest Wi-Fi keeps devices apart. Turn on one phone's hotspot instead, and join this laptop"
    " and the other phones to it.",
)
_OTHERS = "Try another address, from the list under the code."
_FIREWALL = "If this laptop has a firewall, let in TCP port {port}."
_NO_NETWORK = (
    "This laptop is on no network. Join a Wi-Fi, or a phone's hotspot, and the code will appear."
    " It needs no internet."
)
_NO_PORT = "Close the program that has them, and the code will appear."
_WAY_ON = "Or turn phones off, and pass the laptop."
_MOVED = "The laptop's address has changed. Everyone scans again, and taps their own name."
_UNSAVED = "If the laptop restarts, phones will have to scan again."


class FirewallDialog(Dialog):
    """Comes before anything listens, because that is when the system asks."""

    def __init__(self, shell: Shell, go_on: Callable[[], None]) -> None:
        def understood() -> None:
            shell.remember(firewall_explained=True)
            go_on()
            self.dismiss()

        words = column(label(ASKS[sys.platform]), label(_UNDO[sys.platform], "quiet"))
        first = ButtonSpec("Show the code", understood)
        others = [ButtonSpec("Never mind", self.dismiss)]
        super().__init__(shell, "Before phones can join", words, first, others)


class PhonesDialog(Dialog):
    def __init__(self, shell: Shell, session: Session, turn_off: Callable[[], None]) -> None:
        def off() -> None:
            self._looking.stop()
            turn_off()
            self.dismiss()

        self._session, self._helping = session, False
        self._shown: tuple[object, ...] = ()
        self._places, self._askers = session.party.places, dict(session.party.askers)
        self._code, self._address = QrCode(), label(look="quiet")
        self._address.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._picker: QWidget = QWidget()
        self._scan = column(self._code, self._address, self._picker, gap=4)
        self._left, self._list = frame(self._scan), Scroll()
        keep_scaled(self._left, QWidget.setFixedWidth, 420)
        others = [
            ButtonSpec("Turn phones off", off),
            ButtonSpec("A phone cannot connect", self.show_help),
        ]
        body = frame(row(self._left, self._list, gap=16))
        super().__init__(shell, "Hold your cards on your phone", body, others=others, width=1000)
        self.fill_height()
        keep_scaled(self.panel, QWidget.setMaximumHeight, 680)
        self._looking = QTimer(self, interval=LOOK_EVERY)
        self._looking.timeout.connect(session.look_again)
        self._looking.start()
        self.waiting = QTimer(self, interval=HELP_AFTER, singleShot=True)
        self.waiting.timeout.connect(self._help_if_nobody_came)
        self.waiting.start()
        session.changed.connect(self._draw)
        session.look_again()

    def showEvent(self, event: QShowEvent) -> None:
        self._session.party.watched = True
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._session.party.watched = False
        super().hideEvent(event)

    def dismiss(self) -> None:
        self._session.moved = False
        super().dismiss()

    def _help_if_nobody_came(self) -> None:
        if not (self._session.party.keys.phones or self._askers):
            self.show_help()

    def show_help(self) -> None:
        self._helping = True
        self._draw()
        self._list.verticalScrollBar().setValue(0)
        self.shell.announce(" ".join(_CHECKLIST))

    def _draw(self) -> None:
        session, party = self._session, self._session.party
        for place in set(party.places) - set(self._places):
            if place.taken:
                self._helping = False
                self.shell.announce(f"{isolate(place.name)} is on a phone.")
        for place in party.places:
            if (asker := party.askers.get(place.seat)) and asker != self._askers.get(place.seat):
                self._helping = False
                self.shell.announce(f"Phone {asker.number} asks for {isolate(place.name)}'s seat.")
        self._places, self._askers = party.places, dict(party.askers)
        scan = session.url, session.addresses
        words = self._words()
        shown = scan, words, self._places, self._askers
        if shown == self._shown:
            return
        if self._shown[:1] != (scan,):
            self._draw_code()
        elif self._shown[3] != party.askers:
            Guard.raise_()  # The buttons are about to change their meaning.
            self._list.verticalScrollBar().setValue(0)  # Where the requests are.
        self._shown = shown
        if self._list.isAncestorOf(self.focusWidget()):
            self.first.setFocus()
        places = sorted(self._places, key=lambda place: place.seat not in party.askers)
        rows = [self._seat(place) for place in places]
        hint = label(_LOCKING if session.url else "", "quiet")
        self._list.fill(column(*(label(*each) for each in words), *rows, None, hint, gap=6))

    def _draw_code(self) -> None:
        session = self._session
        self._left.setVisible(bool(session.url))
        self.others[1].setVisible(bool(session.url))
        self._code.show_text(session.url)
        self._address.setText(session.url)
        self._code.setAccessibleDescription(session.url)
        options = {each.ip: f"{isolate(each.name)}: {each.ip}" for each in session.addresses}
        picker = Picker("The laptop's address", options, session.party.keys.address)
        picker.activated.connect(lambda: session.offer(picker.value))
        had_focus = self._picker.hasFocus()
        self._scan.replaceWidget(self._picker, picker)
        self._picker.hide()
        self._picker.deleteLater()
        self._picker = picker
        picker.setVisible(len(options) > 1)
        if had_focus:
            picker.setFocus()

    def _words(self) -> list[tuple[str, str]]:
        """Each with its look."""
        session = self._session
        if session.trouble:
            return [(f"{sentence(session.trouble)} {_NO_PORT}", "problem"), (_WAY_ON, "")]
        if not session.url:
            return [(_NO_NETWORK, "problem"), (_WAY_ON, "")]
        words = [(_MOVED, "problem") if session.moved else (_HOW, "strong")]
        if not self._places:
            words.append((_NO_SEATS, ""))
        if self._askers:
            words.append((_AGREE, ""))
        if self._helping:
            steps = list(_CHECKLIST)
            if len(session.addresses) > 1:
                steps.append(_OTHERS)
            steps.append(_UNDO.get(sys.platform, _FIREWALL).format(port=session.party.keys.port))
            numbered = [(f"{number}. {step}", "") for number, step in enumerate(steps, 1)]
            words = [("If a phone cannot connect", "heading"), *numbered]
        if session.unsaved:
            words.append((f"{sentence(session.unsaved)} {_UNSAVED}", "problem"))
        return words

    def _seat(self, place: SeatInfo) -> QWidget:
        party, name = self._session.party, isolate(place.name)
        face = Avatar(place.picture, place.color)
        parts: list[Part] = [face, Line(place.name, 19)]
        if place.taken:
            back = Button("To the laptop", partial(party.free, place.seat))
            parts += [label("On a phone", "up", wrap=False), back.named(f"{name}: to the laptop")]
        else:
            parts.append(label("On the laptop", "quiet", wrap=False))
        lines: list[QLayout] = [row(*parts)]
        if asker := party.askers.get(place.seat):
            decide = partial(party.decide, place.seat, asker)
            yes = Button("Yes", partial(decide, True), "bright")
            no = Button("No", partial(decide, False))
            lines.append(
                row(
                    Line(f"Phone {asker.number} asks for this seat.", color=theme.GOLD),
                    no.named(f"{name}: no to phone {asker.number}"),
                    yes.named(f"{name}: yes to phone {asker.number}"),
                )
            )
        inside = column(*lines, gap=4)
        inside.setContentsMargins(*map(theme.px, (8, 3, 8, 3)))
        made = frame(inside, "row")
        keep_scaled(made, QWidget.setMinimumHeight, 51)
        return made
