"""Reading entries from TOML. A game's own content and a player's pack come the same way."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

import msgspec
import tomli
from msgspec.structs import replace

from gridgames.content.descriptions import filled
from gridgames.content.entry import Entry, Table, tables_in
from gridgames.core.errors import BadInput
from gridgames.core.game import Source
from gridgames.core.text import as_id, printable, quoted

E = TypeVar("E", bound=Entry)
R = TypeVar("R", bound=Table)

ENTRY_LIMIT = 600
_FAULT_LIMIT = 50
_DEEPEST = 4  # No entry has text in tables that are nested further.


class BadContent(BadInput):
    def __init__(self, faults: Sequence[str]) -> None:
        more = f" (and {len(faults) - 1} more; `gridgames check` lists them)" if faults[1:] else ""
        super().__init__(faults[0] + more)
        self.faults = faults


class Catalogue(Generic[R]):
    """A game's entries by id, in the order in which they were written.

    An entry in a pack takes the place of any earlier one that has its kind and id.
    """

    def __init__(
        self,
        game: str,
        kinds: Iterable[type[Entry]],
        rules: type[R],
        own: Sequence[Source],
        packs: Sequence[Source] = (),
    ) -> None:
        self.entries: dict[str, Entry] = {}
        self.added: list[str] = []  # The ids that came from packs.
        # The game's own that a pack's entry of another kind hides. They are still of their kind.
        self.hidden: dict[str, Entry] = {}
        self._all: dict[tuple[str, str], Entry] = {}
        self._game = game
        self._kinds = {kind.kind: kind for kind in kinds}
        self.files: dict[str, str] = {}
        self._unreadable: set[str] = set()  # Naming one of these is no further fault.
        self._faults: list[str] = []
        files = [(source.name, self._parsed(source)) for source in own]
        table: object = next((tables.pop("rules") for _, tables in files if "rules" in tables), {})
        self.rules = msgspec.convert(table, rules)
        for name, tables in files:
            self._add_file(name, tables, from_pack=False)
        for source in packs:
            self._add_file(source.name, self._parsed(source), from_pack=True)
        for entry in self.entries.values() if packs else ():  # Tests check the game's own.
            self._check_names(entry)
        self.insist()

    def of_kind(self, kind: type[E]) -> dict[str, E]:
        return {one.id: one for one in self._all.values() if isinstance(one, kind)}

    def refuse(self, entry: Entry, key: str, cause: str) -> None:
        """Note a fault, for `insist` to raise."""
        place = f"{entry.kind}.{entry.id}.{key}".rstrip(".")
        self._note(self.files[entry.id], place, cause)

    def require(self, holds: object, kind: type[Entry], cause: str) -> None:
        """Note a fault in a whole kind, which only a pack's last entry of it can have caused."""
        if not holds:
            entries = list(self.of_kind(kind).values())
            self.refuse(
                [*entries, *[one for one in entries if one.id in self.added]][-1], "", cause
            )

    def refuse_loops(
        self, key: str, leads_to: Callable[[Any], Sequence[str]], kind: type[E]
    ) -> None:
        from graphlib import CycleError, TopologicalSorter

        try:
            graph = {name: leads_to(entry) for name, entry in self.of_kind(kind).items()}
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            culprit = next((name for name in loop if name in self.added), loop[0])
            self.refuse(self.entries[culprit], key, f"this loops for ever: {' > '.join(loop[:9])}")

    def insist(self) -> None:
        if self._faults:
            raise BadContent(self._faults)

    def _note(self, file: str, place: str, cause: str) -> None:
        self._faults.append(printable(": ".join(filter(None, (file, place[:120], cause)))))
        if len(self._faults) >= _FAULT_LIMIT:
            self.insist()

    def _parsed(self, source: Source) -> dict[str, Any]:
        try:
            return tomli.loads(source.text)
        except (ValueError, RecursionError) as error:
            self._note(source.name, "", f"not valid TOML: {str(error)[:200]}")
            return {}

    def _add_file(self, file: str, tables: dict[str, Any], from_pack: bool) -> None:
        game = as_id(str(tables.pop("game", self._game)))
        if game != self._game:
            self._note(file, "game", f"this pack is for {quoted(game)}, not {self._game}")
            return
        for written, entries in tables.items():
            kind = self._kinds.get(as_id(written))
            if kind is None:
                from gridgames.content.mistakes import choose_from

                advice = choose_from(written, ["game", *self._kinds])
                self._note(file, written, f"there is no such kind of entry{advice}")
            elif not isinstance(entries, dict) or not all(map(_is_table, entries.values())):
                self._note(file, written, f"each entry needs an id, as in [{kind.kind}.my_id]")
            else:
                for name, table in entries.items():
                    self._add(file, kind, as_id(name), table, from_pack)

    def _add(
        self, file: str, kind: type[Entry], name: str, table: dict[str, Any], from_pack: bool
    ) -> None:
        place, earlier = f"{kind.kind}.{name}", self.entries.get(name)
        if earlier and (name in self.added or not from_pack):
            self._note(file, place, f"{earlier.kind}.{name} in {self.files[name]} has this id")
            return
        if len(self.entries) >= ENTRY_LIMIT:
            self._note(file, place, f"a game may have at most {ENTRY_LIMIT} entries")
            self.insist()
        # An example's map is drawn over several lines, and is never shown.
        table = {key: one if key == "examples" else _as_text(one) for key, one in table.items()}
        table["id"] = name
        try:
            entry = msgspec.convert(table, kind)
        except msgspec.ValidationError as error:
            from gridgames.content.mistakes import explained

            key, cause = explained(error, kind, table)
            self._note(file, place + key, cause)
            self._unreadable.add(name)
            return
        self.files[name] = file
        self.entries[name] = self._all[kind.kind, name] = self._described(entry)
        if earlier and earlier.kind != kind.kind:
            self.hidden[name] = earlier
        if from_pack:
            self.added.append(name)

    def _described(self, entry: Entry) -> Entry:
        for key in entry.__struct_fields__:
            if key.endswith("text") and "{" in (text := getattr(entry, key)):
                try:
                    entry = replace(entry, **{key: filled(text, entry, self.rules)})
                except ValueError as error:
                    self.refuse(entry, key, str(error))
        return entry

    def _check_names(self, entry: Entry) -> None:
        for path, table in tables_in(entry):
            for key, kinds in table.names.items() if isinstance(table, Table) else ():
                value = getattr(table, key) or ()
                for name in [value] if isinstance(value, str) else value:
                    found = any((kind, name) in self._all for kind in kinds)
                    if not found and name not in self._unreadable:
                        self._refuse_name(entry, f"{path}.{key}"[1:], name, kinds)

    def _refuse_name(self, entry: Entry, key: str, name: str, kinds: tuple[str, ...]) -> None:
        from gridgames.content.mistakes import choose_from

        right = [other.id for other in self.entries.values() if other.kind in kinds]
        self.refuse(entry, key, f"there is no {kinds[0]} {quoted(name)}{choose_from(name, right)}")


def _is_table(value: object) -> bool:
    return isinstance(value, dict)


def _as_text(value: object, depth: int = 0) -> object:
    """Words are put on one line, and can send the terminal no control code."""
    if isinstance(value, list) and depth < _DEEPEST:
        return [_as_text(item, depth + 1) for item in value]
    if isinstance(value, dict) and depth < _DEEPEST:
        return {key: _as_text(item, depth + 1) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    return printable(unicodedata.normalize("NFC", " ".join(value.split())))
