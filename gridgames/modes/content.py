"""A campaign's content as the shared rules see it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from gridgames.content.catalogue import Catalogue
from gridgames.content.entry import Entry, Table
from gridgames.core.scene import Role, Tile, Vista
from gridgames.core.text import printable
from gridgames.modes.entries import (
    Act,
    Difficulty,
    Elite,
    Encounter,
    Finale,
    Layout,
    Objective,
    Occasion,
    Piece,
    Region,
    Reply,
    Reward,
    Start,
    Stop,
    Terrain,
    Trade,
    Upgrade,
)
from gridgames.modes.journey import ACTS, SET_PIECE, STAGES, Answer, Route

E = TypeVar("E", bound=Entry)
T = TypeVar("T", bound=Table)


def in_use(entries: Mapping[str, E]) -> dict[str, E]:
    return {name: entry for name, entry in entries.items() if not entry.retired}


def levels_of(difficulty: int) -> range:
    """Those whose changes apply."""
    return range(min(1, difficulty), difficulty + 1)


def summed(tables: Sequence[T]) -> T:
    fields = tables[0].__struct_fields__
    return type(tables[0])(*[sum(getattr(table, key) for table in tables) for key in fields])


class Content(ABC):
    """A game's subclass adds its own kinds, and narrows these."""

    board_noun: str
    upgrade_noun: str
    ranks: Mapping[str, int]  # The enemies that fill ordinary boards, and the first board of each.
    trade: Trade | None = None
    signs: str  # Letters that no piece may have.
    causes: tuple[str, ...]  # The rules' own names for what happens, which no entry may have.
    bosses: Mapping[str, Finale]
    on_land = False

    def __init__(self, catalogue: Catalogue[Any]) -> None:
        self.entries = catalogue.entries
        self.added = catalogue.added
        self._tiles: dict[str, Tile] = {}
        self._files, self._hidden = catalogue.files, catalogue.hidden
        self.starts: Mapping[str, Start] = catalogue.of_kind(Start)
        self.acts: Sequence[Act] = list(catalogue.of_kind(Act).values())
        self.objectives: Mapping[str, Objective] = catalogue.of_kind(Objective)
        self.regions: Mapping[str, Region] = catalogue.of_kind(Region)
        self.rewards: Mapping[str, Reward] = catalogue.of_kind(Reward)
        self.upgrades: Mapping[str, Upgrade] = catalogue.of_kind(Upgrade)
        self.terrain: Mapping[str, Terrain] = catalogue.of_kind(Terrain)
        self.elites: Mapping[str, Elite] = catalogue.of_kind(Elite)
        self._enemies = {one.id for one in catalogue.of_kind(Piece).values() if one.kind == "enemy"}
        self.layouts = catalogue.of_kind(Layout)
        self.stops: Mapping[str, Stop] = catalogue.of_kind(Stop)
        self.events: Mapping[str, Encounter] = catalogue.of_kind(Encounter)
        self.occasions = catalogue.of_kind(Occasion)
        levels = catalogue.of_kind(Difficulty).values()
        self.difficulties: Sequence[Difficulty] = sorted(levels, key=lambda one: one.level)
        self._check(catalogue)

    @abstractmethod
    def risk(self, route: Route) -> str:
        """What makes a route risky, in words."""

    def reply(self, answer: Answer) -> Reply | None:
        """None if the content has lost it since it was given."""
        occasion = self.occasions.get(answer.event)
        replies = occasion.answers if occasion else ()
        return next((reply for reply in replies if reply.id == answer.answer), None)

    def is_enemy(self, name: str) -> bool:
        return name in self._enemies

    def letters(self, names: Sequence[str]) -> str:
        return "".join([self.terrain[name].letter for name in names])

    def tile(self, name: str) -> Tile:
        """An entry's picture. Each is made once, as boards ask for them on every turn."""
        if name not in self._tiles:
            self._tiles[name] = self._tile(self.entries[name])
        return self._tiles[name]

    def vista(self, region: str, cast: Sequence[Tile]) -> Vista:
        place = self.regions[region]
        names = (*place.scatter, *filter(None, [place.feature]), *place.landmarks())
        backdrop = tuple([self.tile(name) for name in names])
        return Vista(tuple(cast), backdrop, place.palette, self.on_land)

    def first_vista(self, cast: Sequence[Tile]) -> Vista:
        return self.vista(next(iter(in_use(self.regions))), cast)

    def start_cast(self, name: str) -> list[Tile]:
        """Who sets out."""
        return [self.tile(name)]

    def offered_objectives(self, board: int = STAGES) -> list[str]:
        objectives = in_use(self.objectives).items()
        return [name for name, one in objectives if name != SET_PIECE and one.from_board <= board]

    def bosses_of(self, act: int) -> list[str]:
        bosses = self.bosses.items()
        return [name for name, boss in bosses if boss.act == act + 1 and not boss.retired]

    def clashes(self, entry: Entry) -> Iterator[tuple[str, str]]:
        """These never stop a stored run, as a later version may take its pack's letter or id."""
        if other := self._hidden.get(entry.id):
            yield "id", f"{other.kind}.{other.id} has this id too; take another"
        if isinstance(entry, Piece):
            for other in self.entries.values():
                if (
                    isinstance(other, Piece)
                    and other.letter == entry.letter
                    and not self.are_kin(entry, other)
                ):
                    yield "letter", f"{other.kind}.{other.id} has {entry.letter} too; take another"

    def fault(self, entry: Entry, key: str, cause: str) -> str:
        return printable(f"{self._files[entry.id]}: {entry.kind}.{entry.id}.{key}: {cause}")

    def are_kin(self, one: Piece, other: Piece) -> bool:
        """Whether two pieces may share a letter."""
        return one is other

    def _tile(self, entry: Entry) -> Tile:
        if isinstance(entry, Piece):
            return Tile(entry.letter, entry.role, entry.title, entry.sprite)
        return Tile(entry.title[0], Role.ENERGY, entry.title, entry.sprite, "item")

    def _check(self, catalogue: Catalogue[Any]) -> None:
        require = catalogue.require
        require(len(self.acts) == ACTS, Act, f"there are {ACTS} acts; give the id of one to change")
        levels = [difficulty.level for difficulty in self.difficulties]
        require(
            levels == [*range(len(levels))], Difficulty, "levels run from 0, with no gap or twin"
        )
        require(in_use(self.starts), Start, "some start must be left in use")
        require(len(self.offered_objectives(1)) > 2, Objective, "three must be left in use")
        require(len(in_use(self.rewards)) > 2, Reward, "three must be left in use")
        early = [region for region in in_use(self.regions).values() if region.from_board == 1]
        require(early, Region, "some region must be open from the first board")
        for piece in catalogue.of_kind(Piece).values():
            if piece.letter in self.signs:
                catalogue.refuse(piece, "letter", f"the game itself draws {' '.join(self.signs)}")
        for name in self.causes:
            if name in self.entries:
                catalogue.refuse(self.entries[name], "", "the rules use this id; take another")
