"""Trek's entries, checked against one another and arranged for the rules to look up."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from gridgames.content.catalogue import Catalogue
from gridgames.content.entry import Entry
from gridgames.core.game import Source
from gridgames.core.scene import Role, Tile
from gridgames.core.text import a_or_an
from gridgames.games.trek.rules.sector import SPACE, Flagship, Sector
from gridgames.games.trek.vocabulary import checks, places
from gridgames.games.trek.vocabulary import entries as kinds
from gridgames.games.trek.vocabulary.entries import DEVICE, DRIVE, Changes, Rules
from gridgames.games.trek.vocabulary.kit import Kit, kit_of
from gridgames.games.trek.vocabulary.ships import Ally, Enemy, Link, ShipClass
from gridgames.modes.content import Content, in_use, levels_of, summed
from gridgames.modes.entries import Piece
from gridgames.modes.journey import Route


class TrekContent(Content):
    board_noun = "sector"
    upgrade_noun = "upgrade"
    signs = ".H~&h-=/"
    causes = ("collision", "fleet", "wake", "flare", "echo")

    starts: Mapping[str, kinds.Start]
    acts: Sequence[kinds.Act]
    objectives: Mapping[str, places.Objective]
    regions: Mapping[str, places.Region]
    rewards: Mapping[str, kinds.Reward]
    upgrades: Mapping[str, kinds.Upgrade]
    terrain: Mapping[str, places.Terrain]
    difficulties: Sequence[kinds.Difficulty]
    bosses: Mapping[str, kinds.Boss]
    elites: Mapping[str, kinds.Elite]
    stops: Mapping[str, kinds.Stop]
    events: Mapping[str, kinds.Encounter]

    def __init__(self, own: Sequence[Source], packs: Sequence[Source] = ()) -> None:
        catalogue = Catalogue("trek", kinds.KINDS, Rules, own, packs)
        super().__init__(catalogue)
        self.rules = catalogue.rules
        self.trade = self.rules.trade
        self.ships = catalogue.of_kind(ShipClass)
        self.bosses = catalogue.of_kind(kinds.Boss)
        self.allies = catalogue.of_kind(Ally)
        self.enemies = catalogue.of_kind(Enemy)
        self.crew = in_use(catalogue.of_kind(kinds.Crew))
        self.ranks = {
            name: one.from_board for name, one in in_use(self.enemies).items() if not one.summoned
        }
        # The entries whose effects hold throughout a sector, for everyone in it.
        self.laws: dict[str, places.Region | kinds.Boss | kinds.Difficulty] = {
            **self.regions,
            **self.bosses,
            **{level.id: level for level in self.difficulties},
        }
        self._sort_terrain()
        checks.check_ships(self, catalogue)
        checks.check_objectives(self, catalogue)
        catalogue.insist()
        self.systems = {name: ship.systems for name, ship in self.ships.items()}
        self.boss_lives = frozenset(life for boss in self.bosses for life in self.lives_from(boss))
        self.first_life = {name: name for name in self.ships}
        for name in (*self.enemies, *self.bosses):
            self.first_life |= dict.fromkeys(self.lives_from(name), name)
        # A letter means a ship's first life, and a pack's ship before the game's own.
        firsts = [name for name in self.ships if self.first_life[name] == name]
        self.by_letter = {self.ships[name].letter: name for name in firsts}
        self.sturdy = self._ships_with("guarded", "plating", "warded_by")
        self.with_aftermath = self._ships_with("throws", "rams", "leaves", "spent")
        self.jammers = self._ships_with("jams")
        self.linked = {name for name, ship in self.ships.items() if isinstance(ship.fires, Link)}
        checks.check_drawings(self, catalogue)
        catalogue.insist()
        self._kits = lru_cache(maxsize=64)(self._kit)

    def kit(self, sector: Sector) -> Kit:
        systems = sector.player.systems
        return self._kits(sector.player.gear, sector.laws, systems.warp_range, systems.cloak)

    def own_kit(self, ship: Flagship) -> Kit:
        """Away from any sector."""
        return self._kits(ship.gear, (), ship.systems.warp_range, ship.systems.cloak)

    def arena_ships(self, boss: kinds.Boss) -> dict[str, str]:
        """By letter. No pack's letter changes what one of the game's own arenas holds."""
        if boss.id in self.added:
            return self.by_letter
        own = reversed([name for name in self.ships if self.first_life[name] == name])
        letters = {self.ships[name].letter: name for name in own}
        return {letter: name for letter, name in letters.items() if letter not in self.at}

    def leader(self, foes: Sequence[str]) -> str:
        """The class of a sector's elite."""
        fit = [name for name in foes if self.ships[name].can_lead]
        return max(fit, key=lambda name: self.enemies[name].weight, default=self.rules.usual_enemy)

    def risk(self, route: Route) -> str:
        if route.elite is None:
            return "more enemies"
        elite, leader = self.elites[route.elite], self.ships[self.leader(route.foes)]
        return f"{a_or_an(elite.name)} {leader.name}, which {elite.text}"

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
        if isinstance(entry, places.Terrain) and (entry.solid or entry.wash):
            return replace(tile, form="bulk" if entry.solid else "area", wash=entry.wash)
        return tile

    def _ships_with(self, *keys: str) -> set[str]:
        ships = self.ships.items()
        return {name for name, ship in ships if any(getattr(ship, key) for key in keys)}

    def _sort_terrain(self) -> None:
        """Boards are strings, so each sort of terrain is a string of letters."""
        self.at = {terrain.letter: terrain for terrain in self.terrain.values()}
        does = {letter: one.does for letter, one in self.at.items()}

        def doing(word: type, switch: str = "") -> str:
            found = [letter for letter, one in does.items() if isinstance(one, word)]
            return "".join([one for one in found if not switch or getattr(does[one], switch)])

        self.solid = "".join([letter for letter, one in self.at.items() if one.solid])
        self.wrecking, self.blasting = doing(places.Wreck), doing(places.Blast)
        self.burning, self.draining = doing(places.Burn), doing(places.Drain)
        self.carrying, self.zones = doing(places.Carry), doing(places.Zone)
        self.supplies, self.fragile = doing(places.Supply), doing(places.Supply, "fragile")
        self.loot = doing(places.Supply, "scrap")
        self.beacon, self.gate = doing(places.Beacon), doing(places.Gate)
        inert = "".join([one for one in does if one not in self.solid and not does[one]])
        harmless = SPACE + inert + self.draining + self.carrying + self.zones
        self.navigable = harmless + doing(places.Burn, "unseen")  # To enemies.
        self.drifting = "".join([letter for letter, one in self.at.items() if one.drifts])
        later = {
            letter: self.terrain[one.becomes].letter if one.becomes else SPACE
            for letter, one in self.at.items()
            if one.fades or one.becomes
        }
        self.passing, self.ageing = "".join(later), str.maketrans(later)
        self.smouldering = "".join([one for one in later if later[one] in self.burning])

    def _kit(self, gear: Sequence[str], laws: Sequence[str], warp_range: int, cloak: bool) -> Kit:
        # In the content's order, so that the order of drafting changes nothing.
        sources = [one for one in self.upgrades.values() if one.id in gear]
        effects = [(one.id, effect) for one in sources for effect in one.effects]
        effects += [(name, effect) for name in laws for effect in self.laws[name].effects]
        missing = {DRIVE: warp_range == 1, DEVICE: not cloak}
        usual = [self.upgrades[name] for name in self.rules.fittings]
        actives = [one for one in usual if one.action and not missing.get(one.action.key)]
        actives += [self.upgrades[name] for name in gear]
        return kit_of(self.rules.stats, effects, actives, warp_range)
