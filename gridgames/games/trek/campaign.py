"""The Trek campaign as a Game."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.game import Bot, Coach, GameInfo
from gridgames.core.grid import DIRECTIONS, distance
from gridgames.games.trek.present import animation, picture
from gridgames.games.trek.present import help_text as guide
from gridgames.games.trek.present import messages as prose
from gridgames.games.trek.present.book import ARRIVAL, BOOK, TERRAIN_TOPICS, WAKE
from gridgames.games.trek.rules import outfitting
from gridgames.games.trek.rules import turn as rules
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER
from gridgames.games.trek.rules.generation import generate
from gridgames.games.trek.rules.outfitting import UPGRADES
from gridgames.games.trek.rules.sector import SHIP_LIMIT, VoyageState
from gridgames.games.trek.starship import check_ships
from gridgames.modes.campaign import DRAFT, ROUTE, Campaign
from gridgames.modes.journey import Journey, Route


class TrekCampaign(Campaign[VoyageState]):
    book = BOOK
    info = GameInfo(
        name="trek",
        variant="campaign",
        summary="The long way home: nine sectors of tactics, with a fleet at your back.",
        rules=guide.RULES,
        vital="hull",
        undo_phase="fire",
        reference=guide.REFERENCE,
        own_keys=(("a", "torpedo"), ("s", "shove"), ("d", "warp"), ("f", "cloak, if you have one")),
        takes_scenarios=True,
        starts=BOOK.starts,
        difficulties=BOOK.difficulties,
    )
    state_type = VoyageState

    board_actions = staticmethod(rules.actions)
    board_step = staticmethod(rules.step)
    board_scene = staticmethod(picture.scene)
    board_pieces = staticmethod(picture.pieces)
    board_messages = staticmethod(prose.messages)
    board_ending = staticmethod(prose.ending)
    frames = staticmethod(animation.frames)
    trace = staticmethod(prose.trace)

    def set_out(self, journey: Journey, dice: Dice) -> dict[str, Any]:
        ship = outfitting.launch(journey.start, journey.difficulty)
        return {"sector": generate(journey, ship, dice)}

    def stage_scenario(self, text: str, dice: Dice) -> tuple[Any, dict[str, Any]]:
        from gridgames.games.trek import scenario

        return scenario.load(text, dice)

    def enter_board(self, state: VoyageState, dice: Dice) -> VoyageState:
        last = state.sector
        sector = generate(state.journey, last.player, dice)
        sector = replace(sector, kills=last.kills, salvaged=last.salvaged)
        return replace(state, sector=sector, dice=dice.state)

    def rest(self, state: VoyageState, reward: Route | None) -> VoyageState:
        player = outfitting.rested(state.sector.player, reward)
        return replace(state, sector=replace(state.sector, player=player))

    def owned(self, seen: VoyageState) -> tuple[str, ...]:
        # A ship's own tractor beam is no upgrade.
        gear = seen.sector.player.gear
        return tuple([name for name in gear if name != "tractor" or name in seen.journey.upgrades])

    def can_use(self, state: VoyageState, upgrade: str) -> bool:
        return outfitting.can_fit(state.sector.player, upgrade)

    def equip(self, state: VoyageState, upgrade: str) -> VoyageState:
        player = outfitting.fit(state.sector.player, upgrade)
        return replace(state, sector=replace(state.sector, player=player))

    def in_sight(self, state: VoyageState) -> Iterable[str]:
        sector = state.sector
        here, met = sector.player.cell, state.journey.met
        new = [ship for ship in sector.ships if not ship.letter and ship.glyph not in met]
        new.sort(key=lambda ship: (not CLASSES[ship.kind].boss, distance(here, ship.cell)))
        signs = WAKE * bool(sector.lurkers) + ARRIVAL * bool(sector.arrivals)
        terrain = [
            glyph for glyph in TERRAIN_TOPICS if glyph not in met and glyph in sector.terrain
        ]
        return [*[ship.glyph for ship in new], *signs, *terrain]

    def observe(self, state: VoyageState) -> VoyageState:
        seen, sector = super().observe(state), state.sector
        if not sector.lurkers and not sector.arrivals:
            return seen
        lurkers = tuple([replace(ship, cell=ship.came_from) for ship in sector.lurkers])
        # A flare does not tell what is coming; a bot may as well expect a raider.
        arrivals = tuple([replace(arrival, kind="raider") for arrival in sector.arrivals])
        return replace(seen, sector=replace(sector, lurkers=lurkers, arrivals=arrivals))

    def validate_board(self, state: VoyageState) -> None:
        sector = state.sector
        ships = sector.ships + sector.lurkers
        kinds = [ship.kind for ship in ships + sector.arrivals] + list(sector.pool)
        known = CLASSES.keys() >= set(kinds) and UPGRADES.keys() >= set(sector.player.gear)
        if not known or state.phase not in ("move", "fire", DRAFT, ROUTE):
            raise ValueError("it names content that this version does not have")
        check_ships([sector.player], afloat=state.status != "lost")
        check_ships(ships, afloat=True)
        cells = {sector.player.cell, *[ship.cell for ship in sector.ships]}
        crowded = len(cells) <= len(sector.ships) or len(ships + sector.arrivals) > SHIP_LIMIT
        wanted = int(sector.objective == "protect")
        on_board = sum(ship.kind == FREIGHTER for ship in sector.ships)
        wrong_convoy = on_board != wanted or kinds.count(FREIGHTER) != wanted
        if crowded or wrong_convoy or (sector.reserve and not sector.pool):
            raise ValueError("its ships do not add up")
        if sector.lacks_its_gate:
            raise ValueError("its sector has no gate")
        for ship in ships:
            pattern = CLASSES[ship.kind].pattern
            if ship.aim and not (
                pattern in ("shell", "ring") or (pattern and ship.aim in DIRECTIONS)
            ):
                raise ValueError(f"ship {ship.id} cannot aim there")

    def bots(self) -> dict[str, Bot[VoyageState]]:
        from gridgames.games.trek.bots.players import BOTS

        return BOTS

    def coach(self) -> Coach[VoyageState]:
        from gridgames.games.trek.present import coach

        return coach


GAME = TrekCampaign()
