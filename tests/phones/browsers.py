"""Real browsers, used by what is written on it."""

import os
import shutil
from contextlib import contextmanager, suppress
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains

CHROMIUM, WEBKIT = ("chromium", "chromedriver"), ("WebKitWebDriver",)
_FLAGS = """
    --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync
""".split()
_MOVED_ON = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
_BUTTONS = """
    return [...document.querySelectorAll(arguments[0])]
      .filter((each) => each.getClientRects().length)
      .map((each) => [each.getAttribute("aria-label") ?? each.innerText.trim(), each]);
"""


@contextmanager
def chromium(url):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    for flag in _FLAGS:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        (page := Page(driver)).resize(390, 844)
        driver.get(url)
        yield page


@contextmanager
def webkit(url):
    """Safari's engine. It needs an X display."""
    options = webdriver.WebKitGTKOptions()
    [options.binary_location] = map(str, Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(options, service) as driver:
        driver.get(url)
        (page := WebKitPage(driver)).resize(390, 844)
        yield page


class Page:
    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    def slow_down(self, latency):
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        self.driver.execute_cdp_cmd("Network.enable", {})
        conditions = {"offline": False, "latency": latency, **speeds}
        self.driver.execute_cdp_cmd("Network.emulateNetworkConditions", conditions)

    @contextmanager
    def asleep(self):
        """As behind a locked screen: hidden, and then frozen."""
        seen = """Object.defineProperty(document, "hidden",
                { value: !arguments[0], configurable: true });
            document.dispatchEvent(new Event("visibilitychange"))"""
        self.run(seen, False)
        self.driver.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "frozen"})
        yield
        self.driver.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "active"})
        self.run(seen, True)

    @property
    def text(self):
        return self.run("return document.body.innerText")

    def buttons(self, selector="button"):
        """By their spoken names."""
        return dict(self.run(_BUTTONS, selector))

    @property
    def cards(self):
        return list(self.buttons("#hand button"))

    def tap(self, words):
        """False if there is no such button just now."""
        found = [each for name, each in self.buttons().items() if words in name.splitlines()]
        return bool(found) and self.touch(found[0])

    def touch(self, button):
        """Near its corner, which is all that shows of a card."""
        try:
            rect = button.rect
            corner = 18 - rect["width"] // 2, 18 - rect["height"] // 2
            finger = ActionChains(self.driver, duration=0)
            finger.move_to_element_with_offset(button, *corner).click().perform()
        except _MOVED_ON:
            return False
        return True

    def faults(self):
        """Errors in the page's script, missing files, and whatever its policy has refused."""
        log = self.driver.get_log("browser")
        return [e for e in log if e["source"] != "network" or "status of 404" in e["message"]]


class WebKitPage(Page):
    def run(self, script, *arguments):
        """Its driver fails on an element that goes while it is being returned."""
        for _ in range(20):
            with suppress(StaleElementReferenceException):
                return super().run(script, *arguments)
        raise AssertionError("the page never kept still")

    def resize(self, width, height):
        """Roughly: its window has a bar, and goes no narrower than that."""
        self.driver.set_window_rect(0, 0, width, height)
