"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest
from helpers import command

import gridgames
from gridgames.store.settings import load

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("code", [code for page in PAGES for code in blocks(page, "python")])
def test_python_examples_hold_their_own_assertions(code):
    assert "assert " in code
    exec(code, {"__name__": "example"})


def test_excerpts_are_from_the_third_game():
    source = "".join(path.read_text() for path in ROOT.glob("tests/third_game/stroll/*.py"))
    excerpts = blocks(ROOT / "docs" / "architecture.md", "py")
    assert excerpts
    assert [excerpt for excerpt in excerpts if excerpt not in source] == []


def test_the_example_commands():
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    examples = [shlex.split(line)[1:] for line in lines if line.startswith("gridgames ")]
    assert examples
    for arguments in examples:
        assert command(*arguments)[::2] == (0, "")


def test_the_example_settings(tmp_path):
    (text,) = blocks(ROOT / "docs" / "coach.md", "toml")
    (tmp_path / "settings.toml").write_text(text)
    settings, faults = load(str(tmp_path / "settings.toml"))
    assert (settings.bindings()["look"], faults) == ("v", [])


def test_the_example_map(tmp_path):
    (text,) = blocks(ROOT / "docs" / "maps.md", "text")
    (tmp_path / "map.txt").write_text(text)
    assert gridgames.start("forest", map_file=tmp_path / "map.txt").report().grid[3] == "..x....E.."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
