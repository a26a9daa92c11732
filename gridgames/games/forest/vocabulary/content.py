"""Forest's entries, checked against one another and arranged for the rules to look up."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from gridgames.content.catalogue import Catalogue
from gridgames.content.entry import Entry
from gridgames.core.game import Source
from gridgames.core.grid import holds_any
from gridgames.core.scene import Tile
from gridgames.core.text import counted
from gridgames.games.forest.rules.glade import GRASS, UNKNOWN, Friend, Glade, Haunt, Party
from gridgames.games.forest.vocabulary import effects
from gridgames.games.forest.vocabulary import entries as kinds
from gridgames.games.forest.vocabulary.checks import check_content
from gridgames.games.forest.vocabulary.effects import Ease, Trigger
from gridgames.games.forest.vocabulary.entries import Changes, HauntKind, Rules, Terrain
from gridgames.modes.content import Content, in_use, levels_of, summed
from gridgames.modes.entries import Piece, Places
from gridgames.modes.journey import Route


class Kit(Struct):
    """What a party's keepsakes add up to."""

    eases: dict[str, list[Ease]] = {}  # By cost.
    triggers: dict[str, list[tuple[str, Trigger]]] = {}  # By moment, each with its keepsake's id.
    more_uses: list[effects.MoreUses] = []
    hushed: bool = False
    unscented: bool = False
    noticed_within: int = 99
    bound: bool = False
    charm: str = ""


class ForestContent(Content):
    board_noun = "glade"
    upgrade_noun = "keepsake"
    on_land = True
    signs = ".P+*@#!:/"
    causes = ("dark", "toil", "tokens", "rescue", "omen", "stray", "step")

    starts: Mapping[str, kinds.Start]
    acts: Sequence[kinds.Act]
    regions: Mapping[str, kinds.Region]
    rewards: Mapping[str, kinds.Reward]
    upgrades: Mapping[str, kinds.Keepsake]
    terrain: Mapping[str, Terrain]
    difficulties: Sequence[kinds.Difficulty]
    bosses: Mapping[str, kinds.SetPiece]

    def __init__(self, own: Sequence[Source], packs: Sequence[Source] = ()) -> None:
        catalogue = Catalogue("forest", kinds.KINDS, Rules, own, packs)
        super().__init__(catalogue)
        self.rules = rules = catalogue.rules
        more_haunts = counted(rules.risky_haunts, "more haunt")
        self._risk = f"{more_haunts}, {counted(rules.risky_tokens, 'more token')}"
        self.friends = catalogue.of_kind(kinds.Friend)
        self.haunts = catalogue.of_kind(HauntKind)
        self.entities = catalogue.of_kind(kinds.Entity)
        self.bosses = catalogue.of_kind(kinds.SetPiece)
        # The lesser haunts that fill ordinary glades, and the first board of each.
        enemies = in_use(catalogue.of_kind(kinds.Enemy)).items()
        self.ranks = {name: one.from_board for name, one in enemies if not one.summoned}
        self.at = {terrain.letter: terrain for terrain in self.terrain.values()}
        self.exit, self.token = self.letters([rules.exit.terrain]), self.letters([rules.token])
        self.tokens = self._where(lambda one: one.token)
        self.blocking = self._where(lambda one: one.blocks) + self.tokens
        self.opaque = self._where(lambda one: one.opaque)
        self.hiding = self._where(lambda one: one.hides)
        self.fertile = GRASS + UNKNOWN + self._where(lambda one: one.fertile)
        self.errands = self._where(lambda one: one.errand)
        self.heartening = self._where(lambda one: one.courage)
        self.prizes = self._where(lambda one: one.courage or one.oil)
        self.key = self._where(lambda one: one.errand and one.errand.decoy)
        errands = {letter: one.errand for letter, one in self.at.items() if one.errand}
        self.decoy = self.letters([one.decoy for one in errands.values() if one.decoy])
        # For an errand that comes second, the one that comes first.
        self.needed_first = {
            letter: self.letters([one.needs]) for letter, one in errands.items() if one.needs
        }
        self.tasks = self.errands + self.decoy  # The exit opens when none of these is left.
        self.landmarks = self.tasks + self._where(lambda one: one.landmark)
        tokens = {letter: one.token for letter, one in self.at.items() if one.token}
        self.far_tokens = {letter: one.reach for letter, one in tokens.items() if one.reach > 1}
        self.chimes = {letter: one.rings for letter, one in tokens.items() if one.rings}
        self.creepers = {letter: one.creeps for letter, one in tokens.items() if one.creeps}
        self.barriers = {name: self.letters(one.barriers) for name, one in self.haunts.items()}
        check_content(self, catalogue)
        catalogue.insist()
        self.kit = lru_cache(maxsize=64)(self._kit)

    def risk(self, route: Route) -> str:
        return self._risk

    def changes(self, difficulty: int) -> Changes:
        return summed([self.difficulties[level].changes for level in levels_of(difficulty)])

    def entities_of(self, act: int) -> list[str]:
        return [name for name, one in in_use(self.entities).items() if one.act == act + 1]

    def errands_of(self, boss: kinds.SetPiece) -> Places:
        return (self.objectives[boss.objective].places if boss.objective else ()) + boss.places

    def is_exit_open(self, ground: str) -> bool:
        return not holds_any(ground, self.tasks)

    def is_burdened(self, ground: str) -> bool:
        """Whether the party has taken one errand that must be brought to another."""
        return any(
            second in ground and first not in ground for second, first in self.needed_first.items()
        )

    def is_shown(self, glade: Glade, haunt: Haunt) -> bool:
        return haunt.cell in glade.lit or haunt.kind in self.entities

    def refreshed(self, party: Party) -> Party:
        """With every friend's skill restored."""
        more = self.kit(party.keepsakes).more_uses
        friends = tuple(
            Friend(
                one.name,
                self.friends[one.name].uses + sum(word.uses for word in more if at < word.friends),
            )
            for at, one in enumerate(party.friends)
        )
        return replace(party, friends=friends)

    def are_kin(self, one: Piece, other: Piece) -> bool:
        return one is other or {one.id, other.id} <= self.entities.keys()

    def start_cast(self, name: str) -> list[Tile]:
        return [self.tile(friend) for friend in self.starts[name].friends]

    def _tile(self, entry: Entry) -> Tile:
        tile = super()._tile(entry)
        if isinstance(entry, kinds.Entity):
            return replace(tile, name=tile.name.removeprefix("The "), form="boss")
        if not isinstance(entry, Terrain):
            return tile
        if entry.letter in self.landmarks + self.prizes + self.tokens:
            return tile
        return replace(tile, form="bulk" if entry.blocks else "area", wash=entry.wash)

    def _where(self, holds: Callable[[Terrain], object]) -> str:
        return "".join([letter for letter, terrain in self.at.items() if holds(terrain)])

    def _kit(self, keepsakes: tuple[str, ...]) -> Kit:
        kit = Kit()
        # In the content's order, so that the order of drafting changes nothing.
        for name in (name for name in self.upgrades if name in keepsakes):
            for effect in self.upgrades[name].effects:
                match effect:
                    case Ease():
                        kit.eases.setdefault(effect.cost, []).append(effect)
                    case Trigger():
                        kit.triggers.setdefault(effect.on, []).append((name, effect))
                    case effects.MoreUses():
                        kit.more_uses.append(effect)
                    case effects.Hush():
                        kit.hushed = True
                    case effects.Unscented():
                        kit.unscented = True
                    case effects.Dim():
                        kit.noticed_within = min(kit.noticed_within, effect.within)
                    case effects.Bind():
                        kit.bound = True
                    case effects.Charm():
                        kit.charm = name
        return kit
