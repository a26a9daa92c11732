"""Every entry's examples hold, and fail without what they are examples of."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
import tomli
from helpers import every_campaign

import gridgames
from gridgames.content.catalogue import BadContent, Catalogue
from gridgames.core.game import Source
from gridgames.games import find_game
from gridgames.modes.examples import failures

PACKAGE = Path(gridgames.__file__).parent
GAMES = ["forest", "trek"]
# These keys say what a piece is called, how it looks, when it comes and what a bot thinks of it.
NO_EFFECT = """name text risky_text task_text says deed epitaph letter role clump examples worth
    from_board weight needs lacks act level lair blow summoned sprite wash palette rarity boards
    sequel hail epilogue region""".split()


@cache
def tables_of(name):
    files = sorted((PACKAGE / "games" / name / "content").glob("*.toml"))
    return {file.name: tomli.loads(file.read_text(encoding="utf-8")) for file in files}


ENTRIES = [
    pytest.param(name, kind, piece, table, id=f"{name}-{piece}")
    for name in GAMES
    for tables in tables_of(name).values()
    for kind, entries in tables.items()
    if kind != "rules"
    for piece, table in entries.items()
]


def weakened(table):
    """The table without each of its effects in turn: a key, a word, or a key of a plain table."""
    for key, value in table.items():
        if key in NO_EFFECT:
            continue
        if isinstance(value, list) and isinstance(value[0], dict):
            for at in range(len(value)):
                yield f"{key}[{at}]", table | {key: value[:at] + value[at + 1 :]}
        elif isinstance(value, dict) and value and "do" not in value:
            for inner in value.keys() - {"from_board"}:
                yield (
                    f"{key}.{inner}",
                    table | {key: {k: v for k, v in value.items() if k != inner}},
                )
        else:
            yield key, {other: value for other, value in table.items() if other != key}


@pytest.fixture
def reread_only_what_changes(monkeypatch, read={}):  # noqa: B006
    """Every weakened piece needs a whole game, most of whose entries have been read before."""
    add = Catalogue._add

    def remembering(catalogue, file, kind, name, table, from_pack):
        known, entry = read.get((kind, name), (None, None))
        if known is not table:
            add(catalogue, file, kind, name, table, from_pack)
            if name in catalogue.entries:
                read[kind, name] = table, catalogue.entries[name]
        else:
            catalogue.files[name] = file
            catalogue.entries[name] = catalogue._all[kind.kind, name] = entry

    monkeypatch.setattr(Catalogue, "_add", remembering)


@pytest.mark.usefixtures("reread_only_what_changes")
@pytest.mark.parametrize(("name", "kind", "piece", "table"), ENTRIES)
def test_an_entrys_examples_hold_and_need_each_of_its_effects(
    name, kind, piece, table, monkeypatch
):
    game = find_game(name, "campaign")
    assert table["examples"]
    assert list(failures(game, game.content.entries[piece])) == []
    assert list(game.content.clashes(game.content.entries[piece])) == []
    files, unnoticed = tables_of(name), []
    for removed, weaker in weakened(table):
        # Its text would name the number that has gone.
        weaker |= {key: "" for key in weaker if key.endswith("text")}
        changed = {
            file: tables | {kind: tables[kind] | {piece: weaker}}
            if piece in tables.get(kind, ())
            else tables
            for file, tables in files.items()
        }
        monkeypatch.setattr(Catalogue, "_parsed", lambda _, source, c=changed: dict(c[source.name]))
        try:
            weak = type(game)()
        except BadContent:
            continue  # It is no piece at all without that.
        if not any(failures(weak, weak.content.entries[piece])):
            unnoticed.append(removed)
    assert unnoticed == []


@every_campaign
def test_every_id_that_an_entry_names_exists(game):
    assert game.with_packs((Source("empty.toml", ""),)).content.entries == game.content.entries


@pytest.mark.parametrize("name", GAMES)
def test_no_description_types_a_number_of_its_own(name):
    number = r"\d|\b(two|three|four|five|six|seven|eight|nine|ten|twice|third)\b"
    texts = [
        text
        for param in ENTRIES
        if param.values[0] == name and param.values[1] != "event"  # Its text is only a story.
        for key, text in param.values[3].items()
        if key.endswith("text")
    ]
    assert [text for text in texts if re.search(number, re.sub(r"\{.*?\}", "", text).lower())] == []


@every_campaign
def test_no_code_names_a_piece(game):
    """Tutorials are content, migrations are about old data, and classic games have none."""
    own = PACKAGE / "games" / game.info.name
    folders = [own / "rules", own / "present", own / "bots", PACKAGE / "modes", PACKAGE / "views"]
    sources = [own / "campaign.py", *[path for folder in folders for path in folder.rglob("*.py")]]
    # These are also words of the rules themselves: systems, resources, a mood, and themes.
    common = {"finale", "standard", "beacon", "gate", "key", "exit", "oil"}
    common |= {"cloak", "tractor", "armour", "torpedo", "torpedoes"}
    named = [
        (path.name, node.value)
        for path in sources
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in game.content.entries.keys() - common
    ]
    assert named == []
