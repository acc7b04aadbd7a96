"""Prints the accessibility tree as JSON. It is run by the system's Python, which has pyatspi."""

import json
from collections.abc import Iterator
from typing import Any

import pyatspi


def walk(node: Any, depth: int = 0) -> Iterator[dict[str, object]]:
    yield {
        "depth": depth,
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "showing": node.getState().contains(pyatspi.STATE_SHOWING),
    }
    for child in filter(None, node):
        yield from walk(child, depth + 1)


if __name__ == "__main__":
    apps = [app for app in pyatspi.Registry.getDesktop(0) if app and app.name == "familytable"]
    print(json.dumps([node for app in apps for node in walk(app)]))
