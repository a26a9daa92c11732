"""The campaign's pages of help."""

from gridgames.core.game import Topic
from gridgames.core.scene import Role, Tile
from gridgames.games.trek.present.descriptions import SIGNS, describe, topic
from gridgames.games.trek.present.score import SCORING
from gridgames.games.trek.present.tiles import PLAYER
from gridgames.games.trek.rules.reinforcements import WAVE_TURNS
from gridgames.games.trek.rules.sector import FLEET_PACE
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.modes import help_text
from gridgames.modes.content import in_use

_READING = (
    Topic("You", "Your ship. H! means that it is being aimed at; the keypad has the cost.", PLAYER),
    Topic(
        "An enemy",
        "Its shields plus hull (+ is 10 or more), its class, and its aim; ○ is all round. "
        "One that fires several ways shows just one.",
        Tile("R", Role.ENEMY, "4", "→"),
    ),
    Topic(
        "Coming fire",
        "A ship that ends the turn here takes 3; ! is 10 or more.",
        Tile("-", Role.DANGER, "", "3"),
    ),
    Topic(
        "Piercing fire",
        "The same, but some or all of it goes straight to the hull.",
        Tile("=", Role.DANGER, "", "3"),
    ),
    Topic(
        "Doomed", "Its own side's fire will destroy it this turn.", Tile("R", Role.ENEMY, "†", "→")
    ),
    *SIGNS.values(),
    Topic("Two marks", "Fire that lands on terrain has the terrain at its left, as in $-3."),
    Topic(
        "[R], [ ]", "While you aim: where a shoved ship, or your jump, will end; [=] is in fire."
    ),
    Topic("2+3-2", "In the panel: shields, hull, and what the coming fire will take; † is all."),
)
_KEYPAD = (
    Topic("-3, -3!, die", "What you take if you then hold fire; ! reaches the hull."),
    Topic("·", "That way is blocked, or has no target."),
    Topic("act!", "Fatal, unless you then take the right shot or shove."),
    Topic("*", "An enemy will be in phaser reach."),
    Topic("down", "The terrain there drops your shields."),
    Topic("5>2, h5>2, 5>†", "The target's strength, or hull, before and after; † is other fire."),
    Topic("kill, break, done", "It is destroyed; a boss loses a life; the sector is cleared."),
    Topic(
        "kill 2 or x2, 4>1 +1", "It destroys two ships; it hurts the target, and kills one more."
    ),
    Topic("push, pass", "A shove that ends in no crash; holding your fire."),
    Topic("· shove 1e", "It cannot be used now; its key tells why. 1e is its cost in energy."),
    Topic("4 6: ...", "Beneath the keypad: whatever else those keys would do."),
    Topic("F hurt, F lost", "What it would do to the ship that you guard."),
)
_TACTICS = (
    Topic(
        "Aim",
        "It is fixed before you move, and what is shown is all that will land. Gunners work "
        "together, to cover your ways out, so not every one aims straight at you.",
    ),
    Topic(
        "Holding fire",
        "A ship with no arrow does not fire this turn: it is resting, has no shot near you, or "
        "would hit its boss. It will risk hitting any other friend.",
    ),
    Topic(
        "Cover",
        "Solid terrain stops beams, and shelters a cell from a cone if the line to it crosses "
        "it. A line that runs just between two cells crosses the one level with, or straight "
        "below, its upper end; so a rock ahead may shelter only one side. Ships aim as if there "
        "were no rocks, and can be fooled into shooting one. A ship stops a beam too, unless it "
        "pierces, so moving one can change where fire lands.",
    ),
    Topic(
        "Order",
        "Your move comes first, with any terrain or warp effect. Then strikes from cloak, your "
        "shot or shove, all other fire, and burns and the fleet. A wreck stays until that is "
        "over: it still stops beams, and still fires unless a crash made it.",
    ),
    Topic(
        "Reinforcements",
        "Every sector has a limited number to come. Until "
        f"they run out a flare & appears every {WAVE_TURNS} turns, or sooner when few enemies "
        "are on the board. Its ship aims as it arrives, and may fire that turn. Any ship on the "
        "flare, yours too, holds it up, and comes to no harm.",
    ),
    Topic(
        "Bosses",
        "One that loses a life jumps clear with fresh hull; spare damage is lost. The sector ends "
        "with its last life, whatever else is left.",
    ),
)


def rules(content: TrekContent) -> tuple[str, ...]:
    numbers = content.rules
    return (
        "Each turn the enemies move and aim, and the board shows where their fire will land. "
        "You move; then, if a ship is in reach, you may fire. All fire lands at once, so a "
        "ship that you destroy still shoots, and enemies can hit each other.",
        "Damage takes shields first, then hull. Shields and energy come back after each sector. "
        f"Hull and torpedoes do not, though beating a boss mends {numbers.refit} hull, besides its "
        "reward. A route's reward is paid when you clear it, and mending stops at your full hull. "
        f"Linger, and the fleet's guns sweep in from the left, a column every {FLEET_PACE} turns, "
        f"and deal {numbers.fleet} to your hull. They spare its own ships.",
    )


def _weapons(content: TrekContent) -> tuple[Topic, ...]:
    numbers, stats = content.rules, content.rules.stats
    phasers = ", ".join(f"{ship.name} {ship.damage}" for ship in in_use(content.starts).values())
    return (
        Topic("Your ship", "The panel lists the systems that it has. Upgrades can add the others."),
        Topic(
            "Phasers",
            f"After moving: a direction hits the enemy beside you, free. They deal: {phasers}.",
        ),
        Topic(
            "Torpedo, `a`",
            f"After moving: {numbers.torpedo} straight to the hull, up to {stats.torpedo_range} "
            "cells off in a line.",
        ),
        Topic(
            "Shove, `s`",
            f"After moving: pushes a ship within {stats.tractor_range} cells {stats.shove_cells} "
            f"further, aim and all. A crash into a rock or a ship deals {numbers.collision} to the "
            "hull of each ship in it; one that it destroys never fires. Terrain that blows up "
            "stops a shove. The board's edge is no crash.",
        ),
        Topic(
            "Warp, `d`",
            f"As your move: a jump over anything to a free cell, for {stats.warp_cost} energy. "
            "It goes two cells, or more with a better drive.",
        ),
        Topic("Other damage", "That of upgrades takes shields first; a crash does not."),
        Topic(
            "Cloak, `f`",
            f"Before moving: for {stats.cloak_turns} turns enemies aim at where you were. A shot "
            f"from it deals {stats.first_strike} more and costs the target its own. Firing ends "
            "it, unless the shot wrecks a ship.",
        ),
    )


def reference(content: TrekContent) -> dict[str, tuple[Topic, ...]]:
    boards = {content.ships[kind].name: board for kind, board in content.ranks.items()}
    veterans = [
        Topic(
            act.name,
            f"Every enemy has {act.hardening} more shield and, above difficulty 0, deals "
            f"{act.fury} more.",
        )
        for act in content.acts
        if act.hardening or act.fury
    ]
    who = Topic(
        "Who comes", f"Chance picks among the classes so far: {help_text.first_met(boards)}."
    )
    ships = [one for one in in_use(content.ships).values() if one.id != content.rules.scenario_ship]
    board = {
        "Reading the board": _READING,
        "Reading the keypad": _KEYPAD,
        "Weapons and systems": _weapons(content),
        "How enemies fight": (*_TACTICS, who, *veterans),
        "Ships": tuple(topic(ship, describe(content, ship)) for ship in ships),
        "Terrain": tuple(
            topic(one, describe(content, one)) for one in in_use(content.terrain).values()
        ),
    }
    return help_text.reference(content, board, SCORING)
