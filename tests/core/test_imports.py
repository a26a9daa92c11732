"""Imports point one way, and rules never reach I/O."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import gridgames

PACKAGE = Path(gridgames.__file__).parent
LAYERS = ["core", "content", "modes", "games", "store", "play", "views", "cli"]
IMPURE = {"os", "sys", "time", "random", "pathlib", "io", "datetime"}
SOURCES = [path for layer in LAYERS for path in sorted((PACKAGE / layer).rglob("*.py"))]


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = node.module.split(".")
            yield module
            for alias in node.names:
                if PACKAGE.parent.joinpath(*module, alias.name).is_dir():
                    yield [*module, alias.name]


def faults(path):
    layer, *rest = path.relative_to(PACKAGE).parts
    for first, *inner in imported(path):
        if first == "gridgames" and inner:
            if LAYERS.index(inner[0]) > LAYERS.index(layer):
                yield f"a later layer, {inner[0]}"
            if inner[0] == "games" and inner[1:] and (layer, rest[0]) != ("games", inner[1]):
                yield f"one game by name, {inner[1]}"
        if first == "curses" and path.name != "curses_screen.py":
            yield "curses"
        # These two only find the package's own folders and files.
        locates_files = (layer, *rest) in {
            ("games", "__init__.py"),
            ("games", "forest", "classic", "__init__.py"),
        }
        if layer in ("core", "content", "modes", "games") and first in IMPURE and not locates_files:
            yield first


@pytest.mark.parametrize("layer", LAYERS)
def test_layer_imports_only_what_it_may(layer):
    sources = [path for path in SOURCES if path.is_relative_to(PACKAGE / layer)]
    assert sources
    assert [(path.name, fault) for path in sources for fault in faults(path)] == []


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions count too, but not those that only the type checker makes."""
    graph = {}
    for path in SOURCES:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        tree.body = [node for node in tree.body if "TYPE_CHECKING" not in ast.dump(node)[:40]]
        imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        names = {f"{node.module}.{alias.name}" for node in imports for alias in node.names}
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        graph[name] = names | {node.module for node in imports}
    assert len(list(TopologicalSorter(graph).static_order())) > len(SOURCES)


def test_no_folder_is_crowded():
    modules = [path.parent for path in SOURCES if path.name != "__init__.py"]
    assert {folder.name for folder in modules if modules.count(folder) > 15} == set()
