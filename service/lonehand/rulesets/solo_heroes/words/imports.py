"""What an importer left out or guessed, in words that give away no place and no monster."""

from collections.abc import Callable

from lonehand.engine import _, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import ImportNote
from lonehand.rulesets.solo_heroes.words import PHRASES

_SENTENCES: dict[ImportNote, Callable[[int], str]] = {
    ImportNote.MADE_FOR_LEVEL: lambda count: _(
        "This dungeon was made for a party of level {level}.", level=count
    ),
    ImportNote.LEVEL_GUESSED: lambda count: _(
        "The file gives no dungeon level, so it is played as level {level}.", level=count
    ),
    ImportNote.GOAL_GUESSED: lambda count: _(
        "The file has no goal, so yours is to reach the end that it marks."
    ),
    ImportNote.GOAL_FURTHEST: lambda count: _(
        "The file has no goal, so yours is to reach its furthest room."
    ),
    ImportNote.STOCKED: lambda count: ngettext(
        "{count} room had no monsters, and was rolled for from the seed.",
        "{count} rooms had no monsters, and were rolled for from the seed.",
        count,
    ),
    ImportNote.STAND_INS: lambda count: ngettext(
        "{count} kind of monster is not in the bestiary, and has a stand-in.",
        "{count} kinds of monster are not in the bestiary, and have stand-ins.",
        count,
    ),
    ImportNote.NOTES: lambda count: ngettext(
        "{count} note is read out, but what it describes is not played.",
        "{count} notes are read out, but what they describe is not played.",
        count,
    ),
    ImportNote.NOTES_LOST: lambda count: ngettext(
        "{count} note lies in no room, and is left out.",
        "{count} notes lie in no room, and are left out.",
        count,
    ),
    ImportNote.TREASURE_AS_GOLD: lambda count: ngettext(
        "{count} treasure is counted as gold, without any item that has no price.",
        "{count} treasures are counted as gold, without any item that has no price.",
        count,
    ),
    ImportNote.DOOR_TRAPS: lambda count: ngettext(
        "{count} trap on a door is moved into the room beside it.",
        "{count} traps on doors are moved into the rooms beside them.",
        count,
    ),
    ImportNote.TRAPS_GUESSED: lambda count: ngettext(
        "The harm that {count} trap does is a guess.",
        "The harm that {count} traps do is a guess.",
        count,
    ),
    ImportNote.TRAPS_LOST: lambda count: ngettext(
        "{count} trap is left out, as it only hinders or its room has another.",
        "{count} traps are left out, as they only hinder or their rooms have others.",
        count,
    ),
    ImportNote.SECOND_DOORS: lambda count: ngettext(
        "{count} door is left out, as the two places that it joins have another.",
        "{count} doors are left out, as the places that they join have others.",
        count,
    ),
    ImportNote.UNKNOWN_DOORS: lambda count: ngettext(
        "{count} door of an unknown kind is played as a plain one.",
        "{count} doors of unknown kinds are played as plain ones.",
        count,
    ),
    ImportNote.WAYS_OFF_THE_MAP: lambda count: ngettext(
        "{count} stair or way out leads off the map, and cannot be taken.",
        "{count} stairs or ways out lead off the map, and cannot be taken.",
        count,
    ),
}


@PHRASES.computed("import-note")
def tally(content: Content, note: str, count: int) -> str:
    return _SENTENCES[ImportNote(note)](count)
