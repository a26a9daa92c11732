"""Forest's kinds of entry, and the words for how skills are aimed and what haunts do."""

from typing import Annotated

from msgspec import Meta

from gridgames.content.entry import Change, Entry, Ids, Number, Reach, Table, Word, Words, Worth
from gridgames.core.scene import Role
from gridgames.core.text import Name
from gridgames.games.forest.fear import Haunting
from gridgames.games.forest.rules.glade import PARTY_LIMIT
from gridgames.games.forest.vocabulary.effects import SkillEffect, Trait, Trigger
from gridgames.modes import entries
from gridgames.modes.entries import ActNumber, Board, Few, Line, Piece, Place, Places

DECOYS = 3  # The places that a hidden errand may be in.


class Gain(Table, frozen=True):
    courage: Number = 0
    oil: Number = 0
    # These are for good.
    max_courage: Number = 0  # Courage rises by as much.
    token_drain: Change = 0
    panic_below: Change = 0


class Token(Table, frozen=True):
    """It blocks the party, and frightens."""

    reach: Annotated[int, Meta(ge=1, le=2)] = 1
    rings: Few = 0  # How far it is heard when the party ends beside it.
    creeps: Few = 0  # Within this many cells, it sends omens towards the party.
    from_board: Board | None = None  # From then on, each glade begins with one.


class Errand(Table, frozen=True):
    """The exit opens when no errand is left."""

    names = {"decoy": ("terrain",), "needs": ("terrain",)}
    decoy: Name | None = None  # What it looks like until it is lit.
    needs: Name | None = None  # What must be taken first. The Entity hunts whoever carries that.
    cries: Few = 0  # From then on, each turn is heard this far.


class Terrain(entries.Terrain, frozen=True, kw_only=True):
    clump: Reach = 3
    blocks: bool = False
    opaque: bool = False
    hides: bool = False  # From haunts, while the lantern is low.
    toil: Few = 0
    noise: Few = 0
    fertile: bool = False  # A token can land on it.
    landmark: bool = False  # It shows through any darkness, as errands do.
    courage: Number = 0  # These two are given once.
    oil: Number = 0
    token: Token | None = None
    errand: Errand | None = None
    says: Words = ""  # When it is taken; or, of a token, when it frightens from afar.
    worth: Worth = 0

    def __post_init__(self) -> None:
        kinds = [self.blocks, self.token, self.errand, self.courage or self.oil, self.fertile]
        if sum(map(bool, kinds)) > 1:
            raise ValueError("it may block, be a token, be an errand, give or be fertile: only one")


class Drink(Word, frozen=True):
    oil: Number


class Scatter(Word, frozen=True):
    """Its touch scatters the newest friend."""


class Freeze(Word, frozen=True):
    """It cannot move in bright light."""


class Sow(Word, frozen=True):
    """It leaves an omen where it stands still."""


class Scent(Word, frozen=True):
    """Its `sight` is a nose."""


class HauntKind(Piece, frozen=True, kw_only=True):
    names = {"barriers": ("terrain",)}
    role: Role = Role.ENEMY
    dread: Number  # For ending a turn beside it.
    touch: Number  # For ending a turn where it steps.
    sight: tuple[Few, Few]  # How far off it notices a low lantern, and a bright one.
    hearing: Few | None = None  # Added to how far a noise carries. Without this, it is deaf.
    rests_every: Annotated[int, Meta(ge=2, le=99)]
    barriers: Ids = ()
    traits: Annotated[tuple[Drink | Scatter | Freeze | Sow | Scent, ...], Meta(max_length=5)] = ()

    def __post_init__(self) -> None:
        if self.sight[0] > self.sight[1]:
            raise ValueError("in sight, the low lantern's distance comes first, and is no greater")

    def has(self, trait: type) -> bool:
        return bool(self.traits) and any(isinstance(one, trait) for one in self.traits)

    @property
    def thirst(self) -> int:
        return sum([trait.oil for trait in self.traits if isinstance(trait, Drink)])


class Enemy(HauntKind, frozen=True, kw_only=True):
    kind = "enemy"
    from_board: Board = 1
    summoned: bool = False  # It is met only where something names it.


class Entity(HauntKind, frozen=True, kw_only=True):
    """Each glade has one, which is always shown."""

    kind = "entity"
    act: ActNumber


class Beside(Word, frozen=True):
    """At a token or fertile ground beside the party, with no haunt on it."""


class Leap(Word, frozen=True):
    """The party's move, over anything."""

    cells: Annotated[int, Meta(ge=2, le=5)]


class Throw(Word, frozen=True):
    cells: Reach


class Arc(Word, frozen=True):
    """At the three cells ahead, where they hold tokens or this terrain."""

    names = {"terrain": ("terrain",)}
    terrain: Ids = ()


class Friend(Entry, frozen=True, kw_only=True):
    kind = "friend"
    verb: Annotated[str, Meta(pattern=r"\A[a-z]{1,7}\Z", description="up to seven small letters")]
    uses: Reach  # In each glade.
    aim: Beside | Leap | Throw | Arc | None = None
    effects: Annotated[tuple[SkillEffect, ...], Meta(max_length=8)] = ()
    deed: Words = "helps"  # After the friend's name.
    says: Words = ""  # When it gives courage.
    worth: Worth = 3.5  # Of one use, in courage.

    def __post_init__(self) -> None:
        if any(effect.on != "use" for effect in self.effects):
            raise ValueError("a friend's effects act when the skill is used, and take no `on`")


class Keepsake(entries.Upgrade, frozen=True, kw_only=True):
    gives: Gain = Gain()
    effects: Annotated[tuple[SkillEffect | Trait, ...], Meta(max_length=8)] = ()
    says: Words = ""  # When it acts.

    def __post_init__(self) -> None:
        if not self.effects and self.gives == Gain():
            raise ValueError("it needs `effects` or `gives`")
        if any(isinstance(effect, Trigger) and effect.on == "use" for effect in self.effects):
            raise ValueError("an effect needs `on`: enter, errand, take, step, turn_end or leave")


class Start(entries.Start, frozen=True, kw_only=True):
    names = {"friends": ("friend",), "upgrades": ("upgrade",)}
    friends: Annotated[tuple[Name, ...], Meta(max_length=PARTY_LIMIT)] = ()
    oil: Number = 0
    upgrades: Ids = ()


class Reward(entries.Reward, frozen=True, kw_only=True):
    gives: Gain = Gain()
    risky: Gain = Gain()


class Region(entries.Region, frozen=True, kw_only=True):
    names = {"scatter": ("terrain",), "river": ("terrain",)}
    river: Name | None = None  # Terrain that runs from edge to edge, with two fords.

    def landmarks(self) -> list[str]:
        return [self.river] if self.river else []


class Rivers(Table, frozen=True):
    names = {"terrain": ("terrain",)}
    terrain: Name
    columns: Annotated[
        tuple[Annotated[int, Meta(ge=2, le=7)], ...], Meta(min_length=1, max_length=3)
    ]


class SetPiece(Entry, frozen=True, kw_only=True):
    kind = "boss"
    names = {"objective": ("objective",), "haunts": ("enemy",)}
    act: ActNumber
    objective: Name | None = None  # Whose errands it has, besides its own `places`.
    places: Places = ()
    lair: tuple[Line, Annotated[int, Meta(ge=4, le=8)]] | None = None
    rivers: Rivers | None = None  # In place of the region's.
    haunts: Annotated[tuple[Name, ...], Meta(max_length=4)] = ()
    peal: Few = 0  # How far each errand is heard as it is done.
    relentless: bool = False  # The Entity feels the party, and never rests once the exit opens.

    @property
    def region(self) -> None:
        """It is played in the route's."""

    @property
    def task_name(self) -> str:
        return self.name

    @property
    def task_text(self) -> str:
        return self.text


class Changes(Table, frozen=True):
    courage: Change = 0
    token_drain: Change = 0
    rest: Change = 0  # Courage between glades.
    tokens: Change = 0
    haunts: Change = 0
    menace: Few = 0
    calm: bool = False  # Acts add no menace.


class Difficulty(entries.Difficulty, frozen=True, kw_only=True):
    changes: Changes = Changes()


class Act(entries.Act, frozen=True, kw_only=True):
    # For each board: its lesser haunts, its tokens at the start, and the fewest and most omens.
    haunts: tuple[Few, Few, Few]
    tokens: tuple[Few, Few, Few]
    omens: tuple[tuple[Few, Few], tuple[Few, Few], tuple[Few, Few]]
    menace: Few = 0  # Added to the dread and the touch of every haunt.

    def __post_init__(self) -> None:
        if any(fewest > most for fewest, most in self.omens):
            raise ValueError("in omens, the fewest comes first")


class Rules(Table, frozen=True):
    """The numbers that belong to no one piece."""

    haunting: Haunting
    rest: int  # Courage between glades.
    risky_haunts: int
    risky_tokens: int
    fresh_oil: int
    second_wind: int  # The least courage that a glade is begun with.
    errand_cheer: int
    rescue_cheer: int
    token: Name  # What lands on an omen.
    exit: Place
    places: Places  # In every glade.


KINDS = (
    Start,
    Friend,
    Enemy,
    Entity,
    SetPiece,
    Keepsake,
    Terrain,
    Region,
    entries.Objective,
    Reward,
    Difficulty,
    Act,
)
