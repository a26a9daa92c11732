"""What an entry's words mean, in sentences."""

from msgspec.structs import replace

from gridgames.content.entry import Entry
from gridgames.core.game import Topic
from gridgames.core.scene import Role, Tile
from gridgames.core.text import counted, listed, sentences
from gridgames.games.forest.rules.glade import Haunt
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.entries import Friend, HauntKind
from gridgames.modes.help_text import topic

_MOOD_WORDS = {
    "prowls": "prowling",
    "seeks": "searching",
    "hunts": "hunting",
    "lured": "lured",
    "held": "harmless",
}
STRAY = "@"
OMEN = Tile("+", Role.EERIE, "Omen", "...... ..p... .pPp.. ..p... ...... ......")
STEP = Tile("*", Role.DANGER, "Next step", "...... .R.... .R.... ...R.. ...R.. ......")


def stray_tile(content: ForestContent, friend: str) -> Tile:
    return replace(content.tile(friend), glyph=STRAY, role=Role.GOAL, form="thing")


def signs(content: ForestContent) -> dict[str, Topic]:
    return {
        "omen": Topic(
            "Omen", "A token lands here after your move, unless you or a friend is on it.", OMEN
        ),
        "stray": Topic(
            "A friend",
            "Step on them before you exit, or they are lost. A new one gives "
            f"{content.rules.rescue_cheer} courage.",
            stray_tile(content, next(iter(content.friends))),
        ),
        "step": Topic(
            "A haunt's next step",
            "Do not be here, or beside it. One that touches you is sated.",
            STEP,
        ),
    }


def introduction(content: ForestContent, name: str) -> Topic:
    return signs(content).get(name) or topic(
        content, content.haunts.get(name) or content.terrain[name]
    )


def mood_words(haunt: Haunt) -> str:
    mood = _MOOD_WORDS[haunt.mood]
    return f"{mood}, {counted(haunt.timer, 'turn')}" if haunt.timer else mood


def the(content: ForestContent, cause: str) -> str:
    """An entry, or one of the rules' own causes."""
    if cause in content.entries:
        return f"the {content.entries[cause].name.removeprefix('The ').lower()}"
    return {"dark": "the dark", "toil": "the ground"}.get(cause, cause)


def friend_names(content: ForestContent, names: list[str]) -> str:
    return listed([content.friends[name].name for name in names])


def describe(content: ForestContent, entry: Entry) -> str:
    if isinstance(entry, HauntKind):
        costs = f"Costs {entry.dread} beside it, and {entry.touch} at its touch."
        return sentences(entry.text, senses(entry, entry.sight), costs)
    if isinstance(entry, Friend):
        return f"{entry.text} {counted(entry.uses, 'use')} in each glade."
    return entry.text


def senses(kind: HauntKind, sight: tuple[int, int]) -> str:
    low, bright = sight
    notices = f"Notices you within {counted(low, 'cell')}" if low >= 0 else "Cannot notice you"
    if bright > low:
        notices += f", or {bright} with the lantern up"
    hearing = ""
    if kind.hearing is None:
        hearing = "Deaf, so no noise lures it."
    elif kind.hearing:
        hearing = f"Hears {kind.hearing} cells beyond a noise's reach."
    return sentences(f"{notices}.", hearing, f"Rests one turn in {kind.rests_every}.")
