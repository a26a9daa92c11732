"""The campaign's pages of help."""

from msgspec.structs import replace

from gridgames.core.game import Sample, Topic
from gridgames.core.scene import HULL, SHIELDS, Danger
from gridgames.games.trek.present.descriptions import SIGNS, describe, span
from gridgames.games.trek.present.score import SCORING
from gridgames.games.trek.rules.enemies.reinforcements import WAVE_TURNS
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
        "would hit a friend. A beam forgets whoever is behind you.",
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
        "shot or shove, all other fire, and burns, flares and the fleet. Only then do rams, throws "
        "and currents move ships. A wreck stays until that is over: it still stops beams, and "
        "still fires unless a crash made it.",
    ),
    Topic(
        "Moving",
        "No enemy's move is left to chance. Each takes the open cell that best suits its habit, "
        "after your move. Look at one to see where it goes if you stay put.",
    ),
    Topic(
        "Reinforcements",
        "Every sector has a limited number to come. Until "
        f"they run out a flare & appears every {WAVE_TURNS} turns, or sooner when few enemies "
        "are on the board. Its ship aims as it arrives, and may fire that turn. Any ship that is "
        "on a flare in its last turn takes a little damage, and the newcomer is destroyed.",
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
        "shoots. An enemy wrecked by other fire, a hazard or a blocked flare is a set-up, and "
        "gives you energy. The keypad shows what each key costs.",
        "Damage takes shields first, then hull. Shields and energy come back after each sector. "
        f"Hull and torpedoes do not, though beating a boss mends {numbers.refit} hull, besides its "
        "reward. A route's reward is paid when you clear it, and mending stops at your full hull. "
        f"Linger, and the fleet's guns sweep in from the left, a column every {FLEET_PACE} turns, "
        f"and deal {numbers.fleet} to your hull. They spare its own ships.",
    )


def samples(content: TrekContent) -> tuple[Sample, ...]:
    name = content.rules.usual_enemy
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
        Sample("Fire will land here on a later turn.", (content.tile(content.rules.warning),)),
    )


def _weapons(content: TrekContent) -> tuple[Topic, ...]:
    numbers = content.rules
    damage = ", ".join(f"{ship.name} {ship.damage}" for ship in in_use(content.starts).values())
    return (
        Topic(
            "Five places",
            "A ship has one main weapon, and one system on each of `a`, `s`, `d` and `f`. A new "
            "one replaces what had its key, and upgrades to a key help whatever has it.",
        ),
        Topic("Main weapon", f"After moving: a direction fires it, free. It deals: {damage}."),
        Topic("`a`, `s`", "After moving, at a ship in a line. Whatever is on `a` uses a torpedo."),
        Topic(
            "`d`, `f`", "The drive `d` is your move. The device `f` comes before it, once a turn."
        ),
        Topic(
            "Crashes",
            f"A ship that is moved into a rock or a ship takes {numbers.collision}, and so does "
            "the other. Only your own shields help. An enemy that a crash destroys never fires. "
            "Terrain that blows up stops a shove. The board's edge is no crash.",
        ),
        Topic(
            "Striking from cloak",
            f"The shot deals {numbers.stats.first_strike} more and costs the target its own. It "
            "ends the cloak, unless it wrecks a ship.",
        ),
    )


def reference(content: TrekContent) -> dict[str, tuple[Topic, ...]]:
    veterans = [
        Topic(
            act.name,
            f"Above difficulty 0, every enemy deals {act.fury} more, and all but bosses have "
            f"{span(min(act.hardening), max(act.hardening))} more shields.",
        )
        for act in content.acts
        if any(act.hardening) or act.fury
    ]
    who = Topic("Who comes", "Each run draws its own cast, and a route names those that wait.")
    ships = [one for one in in_use(content.ships).values() if one.id != content.rules.scenario_ship]
    board = {
        "Signs": _SIGNS,
        "Weapons and systems": _weapons(content),
        "How enemies fight": (*_TACTICS, who, *veterans),
        "Ships": tuple(topic(content, ship, describe(content, ship)) for ship in ships),
        "Elites": tuple(
            topic(content, one, describe(content, one)) for one in content.elites.values()
        ),
        "Regions": tuple(Topic(one.title, one.text) for one in in_use(content.regions).values()),
        "Terrain": tuple(
            topic(content, one, describe(content, one)) for one in in_use(content.terrain).values()
        ),
    }
    return help_text.reference(content, board, SCORING)
