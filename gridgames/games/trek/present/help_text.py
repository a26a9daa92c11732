"""The campaign's pages of help."""

from msgspec.structs import replace

from gridgames.core.game import Sample, Topic
from gridgames.core.scene import HULL, SHIELDS, Danger
from gridgames.games.trek.present.descriptions import SIGNS, describe
from gridgames.games.trek.present.score import SCORING
from gridgames.games.trek.rules.reinforcements import WAVE_TURNS
from gridgames.games.trek.rules.sector import FLEET_PACE
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.modes import help_text
from gridgames.modes.content import in_use
from gridgames.modes.help_text import topic

_SIGNS = (
    *SIGNS.values(),
    Topic(
        "A narrow cell",
        "On one line, 4R→ is a ship with 4 shields and hull in all (+ is 10 or more, and † that "
        "it is doomed), H! is you under fire, and $-3 is fire that lands on terrain.",
    ),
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
        "Do what the panel asks before your hull runs out. Enemies aim first; you move, and then "
        "may fire at a ship beside you. All fire lands at once, so a ship that you destroy still "
        "shoots, and enemies can hit each other. The keypad shows what each key costs.",
        "Damage takes shields first, then hull. Shields and energy come back after each sector. "
        f"Hull and torpedoes do not, though beating a boss mends {numbers.refit} hull, besides its "
        "reward. A route's reward is paid when you clear it, and mending stops at your full hull. "
        f"Linger, and the fleet's guns sweep in from the left, a column every {FLEET_PACE} turns, "
        f"and deal {numbers.fleet} to your hull. They spare its own ships.",
    )


def samples(content: TrekContent) -> tuple[Sample, ...]:
    name = content.rules.flare_guess
    foe = replace(content.tile(name), aim="←", shields=2, hull=3)
    return (
        Sample("Your ship.", tuple(content.start_cast(next(iter(content.starts))))),
        Sample(
            f"An enemy that aims left, with 2 shields {SHIELDS} and 3 hull {HULL}. Damage takes "
            "shields first.",
            (foe,),
        ),
        Sample("Its fire: whatever ends the turn here takes 3.", danger=Danger(3, (foe,))),
        Sample(
            "Some or all of this fire goes straight to the hull.",
            danger=Danger(3, (foe,), piercing=True),
        ),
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
        "Signs": _SIGNS,
        "Weapons and systems": _weapons(content),
        "How enemies fight": (*_TACTICS, who, *veterans),
        "Ships": tuple(topic(content, ship, describe(content, ship)) for ship in ships),
        "Terrain": tuple(
            topic(content, one, describe(content, one)) for one in in_use(content.terrain).values()
        ),
    }
    return help_text.reference(content, board, SCORING)
