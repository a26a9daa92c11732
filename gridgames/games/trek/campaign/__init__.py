"""The Trek campaign as a Game."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from gridgames.campaign import telling
from gridgames.campaign.frame import DRAFT, ROUTE, Campaign
from gridgames.campaign.journey import Journey, Route
from gridgames.core.dice import Dice
from gridgames.core.game import Bot, Coach, GameInfo, Topic
from gridgames.core.grid import DIRECTIONS, distance
from gridgames.core.scene import Role, Tile
from gridgames.games.trek.campaign import animation, outfitting, picture, prose, rules
from gridgames.games.trek.campaign.book import (
    ARRIVAL,
    BOOK,
    SHIP_TOPICS,
    SIGNS,
    TERRAIN_TOPICS,
    WAKE,
    described,
)
from gridgames.games.trek.campaign.classes import CLASSES, FREIGHTER
from gridgames.games.trek.campaign.generation import generate
from gridgames.games.trek.campaign.sector import SHIP_LIMIT, VoyageState
from gridgames.games.trek.campaign.tiles import PLAYER
from gridgames.games.trek.starship import check_ships

_READING = (
    Topic("You", "Your ship. H! means that fire will land here.", PLAYER),
    Topic(
        "An enemy",
        "Its shields plus hull (+ is 10 or more), its class, and its aim; ○ is all round.",
        Tile("R", Role.ENEMY, "4", "→"),
    ),
    Topic(
        "Coming fire",
        "A ship that ends the turn here takes 3; ! is 10 or more.",
        Tile("-", Role.DANGER, "", "3"),
    ),
    Topic("Piercing fire", "The same, straight to the hull.", Tile("=", Role.DANGER, "", "3")),
    Topic(
        "Doomed", "Its own side's fire will destroy it this turn.", Tile("R", Role.ENEMY, "†", "→")
    ),
    *SIGNS.values(),
    Topic("2+3-2", "In the panel: shields, hull, and what the coming fire will take from it."),
)
_KEYPAD = (
    Topic("-3, -3!, die", "What you take if you then hold fire; ! reaches the hull."),
    Topic("act!", "Fatal, unless you then take the right shot."),
    Topic("*", "An enemy will be in phaser reach."),
    Topic("down", "A nebula there drops your shields."),
    Topic("5>2, h5>2, 5>†", "The target's strength, or hull, before and after; † is other fire."),
    Topic("kill, break, done", "It is destroyed; a boss loses a life; the sector is cleared."),
    Topic("F hurt, F lost", "What it would do to your freighter."),
)
_WEAPONS = (
    Topic(
        "Phasers", "After moving: a direction hits the enemy beside you for 3 (the Ox: 2). Free."
    ),
    Topic("Torpedo, `a`", "After moving: 5 straight to the hull, up to three cells off in a line."),
    Topic(
        "Shove, `s`",
        "After moving: pushes a ship within two cells two further, aim and all. A crash deals 3 "
        "to the hull, and a ship that it destroys never fires. The board's edge is no crash.",
    ),
    Topic("Warp, `d`", "As your move: a jump of two cells, over anything."),
    Topic(
        "Cloak, `f`",
        "Before moving: for three turns enemies aim at where you were. A shot from it deals 1 more "
        "and costs the target its own. Firing ends it, unless the shot wrecks a ship.",
    ),
)


class TrekCampaign(Campaign[VoyageState]):
    book = BOOK
    info = GameInfo(
        name="trek",
        variant="campaign",
        summary="The long way home: nine sectors of tactics, with a fleet at your back.",
        rules=(
            "Each turn the enemies move and aim, and the board shows where their fire will land. "
            "You move; then, if a ship is in reach, you may fire. All fire lands at once, so a "
            "ship that you destroy still shoots, and enemies can hit each other.",
            "Shields and energy come back after each sector. Hull and torpedoes do not, though "
            f"beating a boss mends {outfitting.REFIT} hull. Linger, and the fleet's guns sweep in "
            "from the left, a column every two turns. They spare its own ships.",
        ),
        vital="hull",
        reference=telling.reference(
            BOOK,
            {
                "Reading the board": _READING,
                "Reading the keypad": _KEYPAD,
                "Weapons and systems": _WEAPONS,
                "Ships": tuple(
                    replace(topic, text=described(CLASSES[name]))
                    for name, topic in SHIP_TOPICS.items()
                    if name != "classic"
                ),
                "Terrain": tuple(TERRAIN_TOPICS.values()),
            },
            prose.SCORING,
        ),
        own_keys=(("a", "torpedo"), ("s", "shove"), ("d", "warp"), ("f", "cloak")),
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
        from gridgames.games.trek.campaign import scenario

        return scenario.load(text, dice)

    def enter_board(self, state: VoyageState, dice: Dice) -> VoyageState:
        last = state.sector
        sector = generate(state.journey, last.player, dice)
        sector = replace(sector, kills=last.kills, salvaged=last.salvaged)
        return replace(state, sector=sector, dice=dice.state)

    def rest(self, state: VoyageState, reward: Route | None) -> VoyageState:
        player = outfitting.rested(state.sector.player, reward)
        return replace(state, sector=replace(state.sector, player=player))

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
        if not all(kind in CLASSES for kind in kinds) or state.phase not in (
            "move",
            "fire",
            DRAFT,
            ROUTE,
        ):
            raise ValueError("it names content that this version does not have")
        check_ships([sector.player], afloat=state.status != "lost")
        check_ships(ships, afloat=True)
        cells = {sector.player.cell, *[ship.cell for ship in sector.ships]}
        crowded = len(cells) <= len(sector.ships) or len(ships + sector.arrivals) > SHIP_LIMIT
        no_convoy = sector.objective == "protect" and all(s.kind != FREIGHTER for s in sector.ships)
        if crowded or no_convoy or (sector.reserve and not sector.pool):
            raise ValueError("its ships do not add up")
        for ship in ships:
            pattern = CLASSES[ship.kind].pattern
            if ship.aim and not (
                pattern in ("shell", "ring") or (pattern and ship.aim in DIRECTIONS)
            ):
                raise ValueError(f"ship {ship.id} cannot aim there")

    def bots(self) -> dict[str, Bot[VoyageState]]:
        from gridgames.games.trek.campaign.bots import BOTS

        return BOTS

    def coach(self) -> Coach[VoyageState]:
        from gridgames.games.trek.campaign import coach

        return coach


GAME = TrekCampaign()
