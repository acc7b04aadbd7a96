"""`python -m tools.rules_manual` writes the manual's rules from the app's own rules pages."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from familytable.engine.game import Game, HouseRule, Variant
from familytable.engine.table import Rules
from familytable.games import GAMES, PRESENTERS
from familytable.kit.rules_page import COINS, POINTS, THE_DEAL, Section

PAGE = Path(__file__).resolve().parents[1] / "docs" / "family" / "rules.md"
_HEAD = """\
<!-- Written by `python -m tools.rules_manual`, from each game's rules page. -->
# The rules

F1 shows these words in the app, with pictures and tonight's house rules. A house rule's usual value
is in bold. The names in `code` are for [records](../game-record.md) and commands."""
_STAKE = next(game.rules["stake"] for game in GAMES.values() if game.scoring)


def manual() -> str:
    contents = ", ".join(f"[{game.title}](#{anchor(game.title)})" for game in GAMES.values())
    parts = [_HEAD, contents, "## Every game", *map(_step, (THE_DEAL, COINS, POINTS))]
    parts.append(_house_rule("stake", _STAKE))
    for game in GAMES.values():
        parts += _Chapter(game).parts()
    return "\n\n".join(parts) + "\n"


def anchor(heading: str) -> str:
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class _Chapter:
    """A game's usual page, and then each sentence that a house rule would add to it."""

    def __init__(self, game: Game) -> None:
        self._game, self._steps = game, _page(game, game.defaults)
        self._told = set(_sentences(self._steps))

    def parts(self) -> Iterator[str]:
        game = self._game
        between = " or " if len(game.seats) == 2 else " to "
        seats = between.join(map(str, sorted({game.seats[0], game.seats[-1]})))
        yield f"## {game.title}\n\nFor {seats} players (`{game.key}`)."
        yield "\n".join(map(_step, self._steps))
        yield from self._house_rules(usual=True)
        if game.variants:
            yield "### Other boards"
            yield "\n".join(_variant(key, variant) for key, variant in game.variants.items())
        yield from self._house_rules(usual=False)

    def _house_rules(self, usual: bool) -> Iterator[str]:
        lines = []
        for key, rule in self._game.rules.items():
            if rule.usual == usual and rule != _STAKE:
                lines += [_house_rule(key, rule), *self._effects(key, rule)]
        if lines:
            yield "House rules:"
            yield "\n".join(lines)

    def _effects(self, key: str, rule: HouseRule) -> Iterator[str]:
        boards = (self._game.on(variant.board) for variant in self._game.variants.values())
        game = next((each for each in boards if key in each.meaningful(each.defaults)), self._game)
        for value in rule.values:
            page = _page(game, {**game.defaults, key: value})
            about = [step for step in page if key in step.house_rules or rule.fixed]
            if new := [sentence for sentence in _sentences(about) if sentence not in self._told]:
                self._told.update(new)
                yield _wrapped("  - ", f"*{rule.words(value)}:* {' '.join(new)}")


def _page(game: Game, rules: Rules) -> Sequence[Section]:
    return PRESENTERS[game.key].rules_page(game, rules)


def _sentences(steps: Sequence[Section]) -> list[str]:
    return [sentence for step in steps for sentence in re.split(r"(?<=\.) ", step.words)]


def _step(step: Section) -> str:
    title = step.title.lstrip("0123456789. ")
    number = step.title.removesuffix(title)
    return _wrapped(number or "- ", f"**{title}.** {step.words}")


def _variant(key: str, variant: Variant) -> str:
    trays = ", ".join(f"`{name}` {way}" for name, way in variant.board)
    rules = ", ".join(f"`{rule}={value}`" for rule, value in variant.rules.items())
    played = f" Rules: {rules}." if rules else ""
    return _wrapped("- ", f"**{variant.title}** (`{key}`). {variant.about} Trays: {trays}.{played}")


def _house_rule(key: str, rule: HouseRule) -> str:
    values = []
    for value, words in rule.values.items():
        told = f"**{words.lower()}**" if value == rule.first else words.lower()
        values.append(told if str(value) == words.split()[0] else f"{told} (`{value}`)")
    if rule.most:
        values.append(f"or any number up to {rule.most:,}")
    return _wrapped("- ", f"{rule.title} (`{key}`): {'; '.join(values)}.")


def _wrapped(mark: str, words: str) -> str:
    return textwrap.fill(
        words, 100, initial_indent=mark, subsequent_indent=" " * len(mark), break_on_hyphens=False
    )


if __name__ == "__main__":
    PAGE.write_text(manual(), encoding="utf-8", newline="\n")
