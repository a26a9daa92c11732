"""What a stored run depends on cannot change unnoticed.

If one of these fails, raise FORMAT and write a migration (docs/run-files.md). Then, or after adding
pieces and words, run this file to write the new list.
"""

from pathlib import Path

import msgspec
from msgspec import inspect

from gridgames.games import all_games, state_migrations
from gridgames.store.run_format import FORMAT, Entry, Header

PINNED = Path(__file__).parent / "samples" / f"format-{FORMAT}-shapes.txt"
CAMPAIGNS = [game for game in all_games() if game.info.variant == "campaign"]


def fields_in(kind, found):
    """Adds a line for each field within a type, and returns the type's name."""
    if isinstance(kind, inspect.StructType):
        name = f"{kind.cls.__name__}{'' if kind.tag is None else f'={kind.tag}'}"
        assert kind.forbid_unknown_fields and not kind.array_like, name
        for field in kind.fields:
            default = "needed" if field.required else "made"
            if field.default is not msgspec.NODEFAULT:
                default = msgspec.json.encode(field.default).decode()
            for choice in choices_of(field.type):
                found.add(f"{name}.{field.encode_name}: {fields_in(choice, found)}, {default}")
        return name
    if isinstance(kind, inspect.LiteralType):
        return "|".join(map(str, kind.values))
    if isinstance(kind, inspect.EnumType):
        return "|".join(str(member.value) for member in kind.cls)
    if isinstance(kind, inspect.Metadata):
        return fields_in(kind.type, found)
    inner = [getattr(kind, key, None) for key in ("item_type", "value_type")]
    inner += [*getattr(kind, "item_types", ()), *getattr(kind, "types", ())]
    names = [fields_in(one, found) for one in inner if one]
    return type(kind).__name__.removesuffix("Type") + (f"[{' '.join(names)}]" if names else "")


def choices_of(kind):
    """One line for each choice, so that a new one leaves the others' lines as they were."""
    if isinstance(kind, inspect.UnionType):
        return [choice for one in kind.types for choice in choices_of(one)]
    if isinstance(kind, inspect.VarTupleType):
        return [inspect.VarTupleType(choice) for choice in choices_of(kind.item_type)]
    if isinstance(kind, inspect.LiteralType):
        return [inspect.LiteralType((value,)) for value in kind.values]
    return [kind]


def lines(label, types):
    found = set()
    for one in types:
        fields_in(inspect.type_info(one), found)
    return {f"{label} {line}" for line in found}


def shapes():
    found = lines("shape", [Header])
    for game in all_games():
        found |= lines(f"shape {game.info.name}", [Entry[game.state_type]])
    return found


def ids():
    return {
        f"id {game.info.name} {entry.kind}.{entry.id} {getattr(entry, 'letter', '')}".strip()
        for game in CAMPAIGNS
        for entry in game.content.entries.values()
    }


def words():
    """A run carries its packs' text, so all that a pack could say must stay readable."""
    found = set()
    for game in CAMPAIGNS:
        found |= lines(f"word {game.info.name}", set(map(type, game.content.entries.values())))
    return found


def pinned(label):
    return {line for line in PINNED.read_text().splitlines() if line.startswith(label)}


def test_stored_shapes_are_those_of_this_format():
    assert shapes() == pinned("shape")


def test_no_id_or_letter_has_gone_or_changed():
    assert ids() >= pinned("id") > set()


def test_no_word_has_gone_or_changed():
    assert words() >= pinned("word") > set()


def test_every_earlier_format_has_its_migration_and_its_samples():
    for game in CAMPAIGNS:
        assert set(state_migrations(game.info.name)) == set(range(1, FORMAT))
        for version in range(1, FORMAT + 1):
            assert list(PINNED.parent.glob(f"format-{version}-{game.info.name}-*.run.xz"))


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(shapes() | ids() | words())))
