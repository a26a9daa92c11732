"""Trek's entries, checked against one another and arranged for the rules to look up."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from gridgames.content.catalogue import Catalogue
from gridgames.content.entry import Entry
from gridgames.core.game import Source
from gridgames.core.scene import Role, Tile
from gridgames.games.trek.rules.sector import SPACE
from gridgames.games.trek.vocabulary import checks
from gridgames.games.trek.vocabulary import entries as kinds
from gridgames.games.trek.vocabulary.effects import Adjust, Stats, Trigger
from gridgames.games.trek.vocabulary.entries import Changes, Rules, ShipClass
from gridgames.modes.content import Content, in_use, levels_of, summed
from gridgames.modes.entries import Piece

# The least of each stat, where that is not 0. A shot may be weakened, or armour be a weakness.
_FLOORS = {"cloak_turns": 1, "phaser_damage": -99, "torpedo_damage": -99, "armour": -99}


class Kit(Struct, frozen=True):
    """What a ship's gear adds up to."""

    stats: Stats
    still: Stats  # In a turn in which it stayed put.
    triggers: dict[str, list[tuple[str, Trigger]]]  # By moment, each with its upgrade's id.
    reach: int  # Of the longest weapon.


class TrekContent(Content):
    board_noun = "sector"
    upgrade_noun = "upgrade"
    signs = ".H~&h-=/"
    causes = ("phasers", "torpedo", "shove", "collision", "fleet", "wake", "flare", "echo")

    starts: Mapping[str, kinds.Start]
    acts: Sequence[kinds.Act]
    objectives: Mapping[str, kinds.Objective]
    regions: Mapping[str, kinds.Region]
    rewards: Mapping[str, kinds.Reward]
    upgrades: Mapping[str, kinds.Upgrade]
    terrain: Mapping[str, kinds.Terrain]
    difficulties: Sequence[kinds.Difficulty]
    bosses: Mapping[str, kinds.Boss]

    def __init__(self, own: Sequence[Source], packs: Sequence[Source] = ()) -> None:
        catalogue = Catalogue("trek", kinds.KINDS, Rules, own, packs)
        super().__init__(catalogue)
        self.rules = rules = catalogue.rules
        self.risk = (
            f"{rules.risky_reserve} to {rules.risky_reserve + rules.risky_weight} more enemies"
        )
        self.ships = catalogue.of_kind(ShipClass)
        self.bosses = catalogue.of_kind(kinds.Boss)
        self.allies = frozenset(catalogue.of_kind(kinds.Ally))
        self.enemies = catalogue.of_kind(kinds.Enemy)
        # Those that fill ordinary sectors, and the first board of each.
        self.ranks = {
            name: one.from_board for name, one in in_use(self.enemies).items() if not one.summoned
        }
        self.at = {terrain.letter: terrain for terrain in self.terrain.values()}
        self.solid = "".join([letter for letter, terrain in self.at.items() if terrain.solid])
        self.blasting, self.burning = self._doing(kinds.Blast), self._doing(kinds.Burn)
        self.draining = self._doing(kinds.Drain)
        self.beacon, self.gate = self._doing(kinds.Beacon), self._doing(kinds.Gate)
        inert = [letter for letter, one in self.at.items() if not one.solid and not one.does]
        self.navigable = SPACE + self.draining + "".join(inert)  # To enemies.
        checks.check_ships(self, catalogue)
        checks.check_objectives(self, catalogue)
        catalogue.insist()
        self.systems = {name: ship.systems for name, ship in self.ships.items()}
        self.boss_lives = frozenset(life for boss in self.bosses for life in self.lives_from(boss))
        self.first_life = {name: name for name in self.ships}
        for name in (*self.enemies, *self.bosses):
            self.first_life |= dict.fromkeys(self.lives_from(name), name)
        self.kit = lru_cache(maxsize=64)(self._kit)

    def lives_from(self, name: str) -> list[str]:
        lives = [name]
        while following := self.ships[lives[-1]].next_life:
            lives.append(following)
        return lives

    def changes(self, difficulty: int) -> Changes:
        return summed([self.difficulties[level].changes for level in levels_of(difficulty)])

    def are_kin(self, one: Piece, other: Piece) -> bool:
        return self.first_life.get(one.id, one.id) == self.first_life.get(other.id, other.id)

    def _tile(self, entry: Entry) -> Tile:
        tile = super()._tile(entry)
        if isinstance(entry, kinds.Start):
            return replace(tile, glyph="H", role=Role.PLAYER, form="thing")
        if isinstance(entry, ShipClass):
            form: Literal["boss", "thing"] = "boss" if entry.id in self.boss_lives else "thing"
            return replace(tile, name=entry.title.partition(",")[0], form=form)
        if isinstance(entry, kinds.Terrain) and (entry.solid or entry.wash):
            return replace(tile, form="bulk" if entry.solid else "area", wash=entry.wash)
        return tile

    def _doing(self, word: type) -> str:
        return "".join([letter for letter, one in self.at.items() if isinstance(one.does, word)])

    def _kit(self, gear: tuple[str, ...]) -> Kit:
        stats, still = asdict(self.rules.stats), asdict(self.rules.stats)
        triggers: dict[str, list[tuple[str, Trigger]]] = {}
        # In the content's order, so that the order of drafting changes nothing.
        for upgrade in (upgrade for upgrade in self.upgrades.values() if upgrade.id in gear):
            for effect in upgrade.effects:
                if isinstance(effect, Adjust):
                    still[effect.stat] += effect.by
                    stats[effect.stat] += effect.by if effect.when == "always" else 0
                else:
                    triggers.setdefault(effect.on, []).append((upgrade.id, effect))
        moving, staying = (
            Stats(**{name: max(_FLOORS.get(name, 0), value) for name, value in table.items()})
            for table in (stats, still)
        )
        reach = max(moving.phaser_range, moving.torpedo_range, moving.tractor_range)
        return Kit(moving, staying, triggers, min(9, reach))
