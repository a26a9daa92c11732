"""Forest's part in running the examples of content entries."""

from collections import Counter

from msgspec.structs import replace

from gridgames.content.entry import Entry
from gridgames.core.dice import Dice
from gridgames.core.grid import CELLS, SIZE
from gridgames.core.map_text import read_cells
from gridgames.core.state import Event
from gridgames.games.forest.present.descriptions import OMEN
from gridgames.games.forest.rules import turn
from gridgames.games.forest.rules.events import Frightened, Heard, Heartened
from gridgames.games.forest.rules.glade import UNKNOWN, ForestCampaignState, Friend
from gridgames.games.forest.scenario import drawn_glade, haunts_by_letter
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.modes.examples import Example
from gridgames.modes.scenario import one_of, only_cell

_MOODS = {"hunting": "hunts", "searching": "seeks", "lured": "lured", "held": "held"}


class ForestStage:
    def __init__(self, content: ForestContent) -> None:
        self._content = content

    def draw(
        self, state: ForestCampaignState, entry: Entry, example: Example
    ) -> ForestCampaignState:
        content, party = self._content, state.glade.party
        kinds = haunts_by_letter(
            content, entry.id if entry.id in content.haunts else content.entities_of(0)[0]
        )
        cells = read_cells(
            example.drawing, {"P", OMEN.glyph, *content.at, *kinds}, "P, +, ground, a haunt"
        )
        if content.exit not in cells.values():
            cells[CELLS[-1]] = content.exit
        if names := [name for name in (entry.id, *example.having) if name in content.friends]:
            party = content.refreshed(
                replace(party, friends=tuple(Friend(name, 0) for name in names[:4]))
            )
        party = replace(party, cell=only_cell(cells, "P", "the party"))
        glade = drawn_glade(
            content, cells, kinds, party, replace(state.glade.haunting, new_tokens=(0, 0))
        )
        glade = replace(
            glade,
            relentless=state.glade.relentless,
            peal=state.glade.peal,
            menace=state.glade.menace,
        )
        glade = turn.open_glade(content, glade, Dice(0))
        omens = tuple(cell for cell, item in cells.items() if item == OMEN.glyph)
        return replace(state, glade=replace(glade, omens=glade.omens + omens))

    def adjust(self, state: ForestCampaignState, numbers: dict[str, int]) -> ForestCampaignState:
        changes = {
            one_of("player", key, ("courage", "oil")): value for key, value in numbers.items()
        }
        party = replace(state.glade.party, **changes)
        return replace(state, glade=replace(state.glade, party=party))

    def measure(self, state: ForestCampaignState, events: list[Event]) -> dict[str, int]:
        content, glade, party = self._content, state.glade, state.glade.party
        kinds = Counter(one.kind for one in glade.haunts)
        moods = Counter[str](one.mood for one in glade.haunts)
        falls = [one for one in events if isinstance(one, Frightened)]
        return {
            "paid": sum(fall.before - fall.after for fall in falls),
            "gained": sum(one.amount for one in events if isinstance(one, Heartened)),
            "courage": party.courage,
            "max_courage": glade.haunting.courage,
            "panic_below": glade.haunting.panic_below,
            "oil": party.oil,
            "row": party.cell // SIZE,
            "col": party.cell % SIZE,
            "friends": len(party.friends),
            "uses": sum(friend.uses for friend in party.friends),
            "noise": max([one.reach for one in events if isinstance(one, Heard)], default=0),
            "lit": len(glade.lit),
            "unknown": glade.memory.count(UNKNOWN),
            "omens": len(glade.omens),
            "haunts": len(glade.haunts),
            "menace": glade.menace,
            **{name: moods[mood] for name, mood in _MOODS.items()},
            **{name: kinds[name] for name in content.haunts},
            **{name: glade.ground.count(one.letter) for name, one in content.terrain.items()},
        }
