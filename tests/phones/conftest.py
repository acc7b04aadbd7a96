from contextlib import ExitStack, closing

import pytest

from familytable.phones import limits, server
from tests.phones.browsers import CHROMIUM, chromium
from tests.phones.house import House
from tests.servers import need
from tests.tables import MIXED


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setattr(server, "PORTS", [0])  # Any that is free.
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(closing(House(*arguments)))


@pytest.fixture
def house(serve, sit):
    """Three at Tripoley. Mom has dealt, and is asked whether she keeps her hand."""
    (table := sit()).deal(MIXED)
    return serve(table)


@pytest.fixture
def unhurried(monkeypatch):
    """For a night that is played in seconds, and from one address."""
    monkeypatch.setattr(limits, "REQUESTS", (1e6, 10**6))
    monkeypatch.setattr(limits, "ASKS", (1e6, 10**6))


@pytest.fixture(scope="module")
def browser():
    need(*CHROMIUM)
    with chromium("about:blank") as page:
        yield page


@pytest.fixture
def page(browser):
    browser.resize(390, 844)
    yield browser
    browser.driver.get("about:blank")
    assert browser.faults() == []
