"""Whether a quest's triggers, notes and teleports name things that are there."""

from collections.abc import Collection, Iterable, Iterator

from lonehand.authoring import Document
from lonehand.engine import N_, _, listed, suggest
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.board import ROOM_AT, on_board
from lonehand.rulesets.heroquest.content.cards import Slot
from lonehand.rulesets.heroquest.content.catalogue import QUESTS
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import (
    TOTALS,
    GoalKind,
    Presence,
    Quest,
    QuestDoorKind,
)
from lonehand.rulesets.heroquest.formats.quests.names import targets
from lonehand.rulesets.heroquest.formats.quests.triggers import (
    AT_THE_END,
    PLACELESS,
    REPEATABLE,
    Cue,
    Trigger,
)

Remarks = Iterator[tuple[str, str]]
"""Places in the file, each with what to say of it."""

_CUE_KEYS = {
    "at": [cue for cue in Cue if cue not in PLACELESS],
    "door": [Cue.OPENED],
    "round": [Cue.ROUND],
    "target": [Cue.DEFEATED],
    "repeats": REPEATABLE,
    "tile": [Cue.STEPPED_ON],
}
_REQUIRED = ("at", "door", "round")
_AFTER_PLAY = {"when", "name", "after", "everyone", "text", "spoiler", "by_hand", "give"}
"""All that a trigger can have when nobody is on the board any more."""


def check_wiring(layout: Layout, document: Document[Quest]) -> None:
    quest = layout.quest
    for place, message in (*_notes(layout), *_teleports(quest), *_others(layout)):
        document.mistake(place, message)
    for n, trigger in enumerate(quest.triggers):
        faults = (*_cue(layout, trigger), *_references(quest, trigger), *_places(layout, trigger))
        for key, message in faults:
            document.mistake(f"triggers[{n}].{key}", message)
    for place, message in _loose_ends(quest):
        document.notice(place, message)


def _cue(layout: Layout, trigger: Trigger) -> Remarks:
    when = trigger.when
    for key, cues in _CUE_KEYS.items():
        if getattr(trigger, key) and when not in cues:
            yield key, _("The cue {cue} takes no `{key}`.", cue=when, key=key)
        elif not getattr(trigger, key) and when in cues and key in _REQUIRED:
            yield key, _("The cue {cue} needs `{key}`.", cue=when, key=key)
    given = {key for key in trigger.__struct_fields__ if getattr(trigger, key)}
    if when in AT_THE_END and given - _AFTER_PLAY:
        yield "when", _("Once the quest is over, a trigger can only read out words and give.")
    if trigger.repeats and trigger.give:
        yield "give", _("A trigger that repeats cannot give anything.")
    if trigger.at and (fault := _nothing_there(layout, trigger)):
        yield "at", fault


def _nothing_there(layout: Layout, trigger: Trigger) -> str | None:
    quest, squares = layout.quest, set(trigger.at.squares if trigger.at else ())
    if not all(map(on_board, squares)):
        return _("It runs off the board.")
    match trigger.when:
        case Cue.SPRUNG if squares.isdisjoint(trap.square for trap in quest.traps):
            return _("There is no trap there.")
        case Cue.TELEPORTED if squares.isdisjoint(each.square for each in quest.teleports):
            return _("There is no teleport there.")
        case Cue.STEPPED_ON | Cue.PASSED if not layout.floor(squares):
            return _("No hero can stand there.")
        case Cue.SEARCHED_FOR_TREASURE if squares.isdisjoint(ROOM_AT):
            return _("That is in a corridor, and only rooms are searched for treasure.")
    return None


def _references(quest: Quest, trigger: Trigger) -> Remarks:
    foes, triggers = targets(quest, GoalKind.DEFEAT), targets(quest, GoalKind.SPECIAL)
    if trigger.target and trigger.target not in foes:
        yield "target", _unknown(N_("No monster is named {name!r}."), trigger.target, foes)
    for name in _missing(trigger.after, triggers):
        yield "after", _unknown(N_("No trigger is named {name!r}."), name, triggers)
    for name in _missing(trigger.wake, sleepers := _sleepers(quest)):
        sentence = N_("No DORMANT or ABSENT monster, and no held prisoner, is named {name!r}.")
        yield "wake", _unknown(sentence, name, sleepers)


def _places(layout: Layout, trigger: Trigger) -> Remarks:
    quest, doors = layout.quest, layout.door_kinds
    locked = [wall for wall, kind in doors.items() if kind is QuestDoorKind.LOCKED]
    opening = locked + [wall for wall, kind in doors.items() if kind is QuestDoorKind.PLAIN]
    if trigger.door and trigger.door.wall not in opening:
        yield "door", _("There is no door there that can open.")
    for key, walls, message in (
        ("open", opening, N_("There is no door there that can open.")),
        ("unlock", locked, N_("There is no LOCKED door there.")),
        ("reveal", [d.wall for d in quest.secret_doors], N_("There is no secret door there.")),
    ):
        for n, door in enumerate(getattr(trigger, key)):
            if door.wall not in walls:
                yield f"{key}[{n}]", _(message)
    for n, spot in enumerate(trigger.remove):
        if spot.square not in layout.furnished:
            yield f"remove[{n}]", _("There is no furniture there.")
    for n, spot in enumerate(trigger.block):
        if not layout.floor([spot.square]) or spot.square in layout.ways_out:
            yield f"block[{n}]", _("Only bare floor can be blocked.")
    if trigger.move_to and not layout.floor([trigger.move_to.square]):
        yield "moveTo", _("No hero can stand there.")


def _missing(names: Iterable[str], known: Collection[str]) -> list[str]:
    """Only the first, since finding the nearest name is slow."""
    return [name for name in names if name not in known][:1]


def _unknown(sentence: str, name: str, known: Collection[str]) -> str:
    return _(sentence, name=name) + suggest(name, known)


def _sleepers(quest: Quest) -> list[str]:
    monsters = (m for m in quest.monsters if m.starts is not Presence.AWAKE)
    labels = [label for monster in monsters for label in sorted(monster.labels)]
    return [*labels, *(prisoner.name for prisoner in quest.prisoners if prisoner.held)]


def _notes(layout: Layout) -> Remarks:
    for n, note in enumerate(layout.quest.notes):
        if note.when in PLACELESS:
            message = _("A note waits at a square. For {cue}, write a trigger.", cue=note.when)
            yield f"notes[{n}].when", message
        elif fault := _nothing_there(layout, note.trigger):
            yield f"notes[{n}]", fault


def _teleports(quest: Quest) -> Remarks:
    doors = (door.kind is QuestDoorKind.TELEPORT for door in (*quest.doors, *quest.secret_doors))
    if any(doors) or quest.numbered_squares or not all(each.to for each in quest.teleports):
        totals = [total for square in quest.numbered_squares for total in square.totals]
        if wrong := [str(total) for total in TOTALS if totals.count(total) != 1]:
            message = _(
                "Each total from 2 to 12 needs one numbered square. Look at {totals}.",
                totals=listed(wrong),
            )
            yield "numberedSquares", message


def _others(layout: Layout) -> Remarks:
    quest, keys = layout.quest, [entry.key for entry in QUESTS]
    if quest.next and quest.next not in keys:
        yield "next", _unknown(N_("There is no shipped quest {name!r}."), quest.next, keys)
    if quest.gear_at and quest.gear_at.square not in ROOM_AT:
        yield "gearAt", _("That is in a corridor, and only rooms are searched for treasure.")
    for n, monster in enumerate(quest.monsters):
        if any(layout.content.items[item].slot is not Slot.WEAPON for item in monster.harmed_by):
            yield f"monsters[{n}].harmedBy", _("Only a weapon can be named here.")
    for field, names in (
        ("triggers", [trigger.name for trigger in quest.triggers]),
        ("prisoners", [prisoner.name for prisoner in quest.prisoners]),
        ("numberedSquares", [words.place(spot.square) for spot in quest.numbered_squares]),
        ("bounties", [bounty.kind for bounty in quest.bounties]),
    ):
        for n, name in enumerate(names):
            if name and name in names[:n]:
                yield f"{field}[{n}]", _("{name!r} is given twice.", name=name)


def _loose_ends(quest: Quest) -> Remarks:
    """What waits for a trigger that the quest does not have, or that may never fire."""
    woken = {name for trigger in quest.triggers for name in trigger.wake}
    freed = {door.wall for trigger in quest.triggers for door in trigger.doorways}
    for n, monster in enumerate(quest.monsters):
        if monster.starts is not Presence.AWAKE and woken.isdisjoint(monster.labels):
            yield f"monsters[{n}]", _("No trigger wakes this monster.")
    for n, prisoner in enumerate(quest.prisoners):
        if prisoner.held and prisoner.name not in woken:
            yield f"prisoners[{n}]", _("No trigger wakes this prisoner.")
    for field, doors in (("doors", quest.doors), ("secretDoors", quest.secret_doors)):
        for n, door in enumerate(doors):
            if door.kind is QuestDoorKind.LOCKED and door.wall not in freed:
                yield f"{field}[{n}]", _("No trigger unlocks this door, so a correction must.")
    fired: set[str | None] = set()
    for _round in quest.triggers:
        fired |= {trigger.name for trigger in quest.triggers if fired.issuperset(trigger.after)}
    for n, trigger in enumerate(quest.triggers):
        if not fired.issuperset(trigger.after):
            yield f"triggers[{n}].after", _("What this waits for can never fire.")
        leads_on = trigger.name or trigger.meet_goal or trigger.doorways or trigger.give
        if leads_on and trigger.when is Cue.STEPPED_ON and not trigger.tile:
            message = _("Nothing shows the heroes or the hints where to step. Give it a `tile`.")
            yield f"triggers[{n}].at", message
