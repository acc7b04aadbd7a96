"""`python -m tests.phones.evening BROWSER PHONES FOLDER [PROGRAM]`, in a network namespace.

The real app shows its code on a real screen, and browsers play a hand of each game from it.
The app is run from source, unless `PROGRAM` names an installed one.
"""

import os
import re
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from PIL import ImageGrab

from familytable.games import GAMES
from familytable.settings import Settings
from familytable.store import nights, settings
from familytable.store.database import FILE, Database
from familytable.store.scorekeeper import Scorekeeper
from tests.phones import browsers
from tests.tables import NAMES, new_night
from tools.soak.waiting import wait_until

LAPTOP = "192.168.77.20"
NETWORK = f"""
    link set lo up
    link add eth0 type veth peer name router
    address add {LAPTOP}/24 dev eth0
    link set router up
    link set eth0 up
"""
LOOK = """
    const all = (selector) => [...document.querySelectorAll(selector)]
      .filter((each) => each.getClientRects().length);
    const named = (each) => [each.getAttribute("aria-label") ?? each.innerText, each];
    return {
      words: all("#coming").map((each) => each.innerText).join(),
      turned: all("#center img").at(-1)?.alt ?? "",
      cards: Object.fromEntries(all("#hand button").map(named)),
      lit: all("#hand .lit"),
      offers: Object.fromEntries(all("footer button").map(named)),
      next: all("#offers .gold"),
    };
"""


class Laptop:
    def __init__(self, folder, program):
        self.folder, self._program = folder, program
        self.open()

    def open(self):
        environment = os.environ | {"FAMILYTABLE_DATA_DIR": str(self.folder)}
        self.app = subprocess.Popen(self._program, env=environment)
        assert wait_until(self._window)

    def close(self):
        self.app.kill()
        self.app.wait()

    def _window(self):
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(self.app.pid)]
        return subprocess.run(search, capture_output=True, text=True).stdout.split()

    def press(self, key):
        window = self._window()[0]
        subprocess.run(
            ["xdotool", "windowraise", window, "windowfocus", "--sync", window], check=True
        )
        subprocess.run(["xdotool", "key", key], check=True)

    def press_until(self, key, condition):
        """A key that comes too soon after a new screen is not taken."""
        for seconds in (2, 5, 20, 60):
            self.press(key)
            if wait_until(condition, seconds):
                return
        raise AssertionError(f"{key} did nothing")

    def scan(self):
        self.press("ctrl+j")
        ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).save(picture := self.folder / "screen.png")
        read = ["zbarimg", "--quiet", "--raw", "--nodbus", picture]
        return subprocess.run(read, capture_output=True, text=True).stdout.strip()


def take_a_turn(page, done):
    """Do what the page asks for, as its owner would, and note it in `done`."""
    seen = page.run(LOOK)
    words, cards, offers = seen["words"], seen["cards"], seen["offers"]
    if "Deal the next hand" in offers:
        done.append("over")
        return
    alike = seen["turned"].partition(" of ")[0] if "one like it" in words else None
    called = [each for name, each in cards.items() if f"Who has the {name}?" in words]
    matches = [each for name, each in cards.items() if name.partition(" of ")[0] == alike]
    leading = any(name.startswith("Lead") for name in offers)
    lit = seen["lit"] if leading or alike else []  # The best poker hand glows too.
    choices = [
        *(("card", each) for each in (*called, *matches, *lit)),
        *(("bid", each) for name, each in offers.items() if name == "Bid 1"),
        *(("offer", each) for each in seen["next"]),
    ]
    if choices and page.touch(choices[0][1]):
        done.append(choices[0][0])


def play(pages, done, enough):
    def round_the_table():
        for page in pages:
            take_a_turn(page, done)
        return enough()

    assert wait_until(round_the_table, 600), [page.text for page in pages]


def kill_and_reopen(laptop, pages, saved):
    def shown():
        return [set(page.cards) for page in pages]

    def held():
        cards = saved().hand.table.cards
        return [{card.name for card in cards[seat]} for seat in range(len(pages))]

    laptop.close()
    assert wait_until(lambda: all("Looking for the laptop" in page.text for page in pages))
    for seen, kept in zip(shown(), held(), strict=True):  # One may have been on its way.
        assert kept <= seen and len(seen - kept) <= 1
    laptop.open()
    laptop.press_until("Return", lambda: not any("Looking for" in page.text for page in pages))
    pages[0].driver.refresh()
    assert wait_until(lambda: shown() == held())
    if "The table waits" in pages[1].text:
        laptop.press_until("Return", lambda: "The table waits" not in pages[1].text)


def night(game, pages, folder, program):
    folder.mkdir()
    opened = new_night(game, 4, computers=dict.fromkeys(range(len(pages), 4), "plain"))
    with closing(Database(folder / FILE)) as db:
        settings.save(db, Settings(), Settings(sound=False, speed="brisk", explained=tuple(GAMES)))
        nights.add(db, opened)

    def saved():
        with closing(Database(folder / FILE)) as db:
            return Scorekeeper.resume(db, opened.opening.id).night

    with closing(Laptop(folder, program)) as laptop:
        laptop.press_until("Return", laptop.scan)
        url = laptop.scan()
        assert url.startswith(f"http://{LAPTOP}:"), url
        for page, name in zip(pages, NAMES, strict=False):
            page.driver.get(url)
            assert page.run("return isSecureContext") is False
            assert wait_until(lambda page=page, name=name: page.tap(name))
            assert wait_until(lambda page=page: "The table waits" in page.text)
        laptop.press_until("Escape", lambda: "The table waits" not in pages[0].text)
        done = []
        if game == "tripoley":
            play(pages, done, lambda: done.count("card") > 2 or "over" in done)
            assert "over" not in done, "the hand was played without a card being tapped"
            pages[0].driver.save_screenshot(folder / "playing.png")
            kill_and_reopen(laptop, pages, saved)
        play(pages, done, lambda: "over" in done)
        pages[0].driver.save_screenshot(folder / "over.png")
        coins = saved().coins
        assert len(saved().finished_hands) == 1 and sum(coins.values()) == 400
        for seat, page in enumerate(pages):
            stack = rf"{NAMES[seat]}\s+{saved().points.get(seat, coins[seat])} "
            assert wait_until(lambda page=page, stack=stack: re.search(stack, page.text))
        print(game, {kind: done.count(kind) for kind in set(done)}, flush=True)


def main(browser, phones, folder, *program):
    program = program or (sys.executable, "-m", "familytable")
    subprocess.run(["ip", "-batch", "-"], input=NETWORK, text=True, check=True)
    # With no socket in /tmp, this display is seen only inside the namespace.
    screen = "Xvfb -displayfd 1 -nolisten unix -noreset -screen 0 1400x900x24".split()
    with ExitStack() as stack:
        server = stack.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        stack.callback(server.terminate)
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        opening = getattr(browsers, browser)
        pages = [stack.enter_context(opening("about:blank")) for _ in range(int(phones))]
        for game in GAMES:
            night(game, pages, Path(folder, game), program)
        if browser == "chromium":
            assert [page.faults() for page in pages] == [[]] * len(pages)


if __name__ == "__main__":
    main(*sys.argv[1:])
