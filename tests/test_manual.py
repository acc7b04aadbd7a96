"""The manual says what the product does, and leads nowhere that is not there."""

import re
from pathlib import Path

import pytest

from familytable import cli
from familytable.record import shape
from tools import rules_manual, screenshots

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Each as the file and the anchor that it leads to."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        file, _, anchor = target.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    return {rules_manual.anchor(title) for title in re.findall(r"(?m)^#+ (.+)", prose(page))}


def test_the_manual_has_the_rules_that_the_app_shows():
    written = rules_manual.PAGE.read_text("utf-8")
    assert written == rules_manual.manual(), "run python -m tools.rules_manual"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_resolves(page):
    for file, anchor in links(page):
        assert file.is_file()
        assert not anchor or anchor in anchors(file)


def test_every_page_is_in_the_readme():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}


def test_the_pictures_are_those_that_are_shown_and_that_the_tool_draws():
    shown = {file for page in PAGES for file, _ in links(page) if file.suffix == ".jpg"}
    drawn = {screenshots.IMAGES / f"{name}.jpg" for name in screenshots.PICTURES.values()}
    assert shown == drawn == set(screenshots.IMAGES.glob("*.jpg"))


def test_every_key_of_the_record_is_described():
    shapes = (shape.RecordShape, shape.HandShape, shape.ScoredShape)
    keys = {key for each in shapes for key in each.__struct_fields__}
    assert keys <= set(re.findall(r"`(\w+)`", prose(DOCS / "game-record.md")))


@pytest.mark.parametrize("command", ["replay", "import", "history", "ledger", "tab", "simulate"])
def test_every_flag_is_described(command, capsys):
    with pytest.raises(SystemExit):
        cli.main([command, "--help"])
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) - {"--help"}
    [section] = (
        each
        for each in prose(DOCS / "commands.md").split("\n## ")
        if f"`{command}" in each.splitlines()[0]
    )
    assert flags and flags <= set(re.findall(r"--[a-z-]+", section))


def test_every_button_that_the_guide_names_is_in_the_app():
    files = (file for kind in ("py", "js") for file in (ROOT / "familytable").rglob(f"*.{kind}"))
    source = "".join(file.read_text("utf-8") for file in files)
    pages = set((DOCS / "family").glob("*.md")) - {rules_manual.PAGE, DOCS / "family/install.md"}
    named = re.findall(r"(?<!\*)\*(\w[^*]*)\*(?!\*)", " ".join(" ".join(map(prose, pages)).split()))
    assert named and not [label for label in named if label not in source]


def test_every_test_and_tool_that_is_named_is_there():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    named = re.findall(r"\b(?:tests|tools|packaging)/[\w/.]*[\w/]", manual)
    assert named and not [path for path in named if not (ROOT / path).exists()]
