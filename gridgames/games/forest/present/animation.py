"""A step in a glade as frames: the party's move, its noise, the haunts' steps, and the cost."""

from collections.abc import Iterator, Sequence

from gridgames.core.film import Film
from gridgames.core.grid import ADJACENT, NEIGHBOURS, distance, within
from gridgames.core.scene import Frame, Mark, Role
from gridgames.core.state import Event
from gridgames.games.forest import display
from gridgames.games.forest.fear import PanicStep, TokensLanded
from gridgames.games.forest.present.keypad import NOISE
from gridgames.games.forest.present.tiles import calm_layers, piece_tiles
from gridgames.games.forest.rules.events import Frightened, Heard, Walked
from gridgames.games.forest.rules.glade import ForestCampaignState
from gridgames.games.forest.vocabulary.content import ForestContent

_RINGS = 4  # Of a noise.


def frames(
    content: ForestContent, before: ForestCampaignState, events: Sequence[Event]
) -> Iterator[Frame]:
    glade, here = before.glade, before.glade.party.cell
    film = Film(piece_tiles(content, glade), calm_layers(content, glade, before.journey))
    party, haunts = film.tiles[here], {at: one for at, one in film.tiles.items() if at != here}
    steps = {haunt.cell: haunt.step for haunt in glade.haunts}
    for event in events:
        match event:
            case PanicStep(origin, direction, result):
                # The first step, which the player chose, has no event of its own.
                yield from film.travel({here: origin})
                yield from display.panic_frames(event, film)
                here = NEIGHBOURS[origin][direction] if result == "moved" else origin
                film.tiles = haunts | {here: party}  # It may have run through one.
            case Walked(_, target):
                # A haunt that touches the party keeps its cell, unless the party takes that.
                going = {cell: step for cell, step in steps.items() if step != target}
                going |= {target: here} if steps.get(target) == target else {}
                yield from film.travel(going | {here: target})
                here = target
            case Heard(cell, reach):
                for ring in sorted({-(-reach * part // _RINGS) for part in range(1, _RINGS + 1)}):
                    wave = [at for at in within(cell, ring) if distance(cell, at) == ring]
                    yield from film.flash(dict.fromkeys(wave, NOISE), 0.03)
            case Frightened(was, causes, now) if causes.keys() - {"dark", "toil"} and now < was:
                near = [one.step for one in glade.haunts if one.kind in causes]
                yield from film.shoot(
                    [(at, here) for at in near if at in ADJACENT[here]], Role.EERIE
                )
                yield from film.flash({here: Mark(str(now - was), Role.IMPACT)})
            case TokensLanded(_, cells):
                yield from display.landing_frames(film, [at for at in cells if at in glade.lit])
