"""Whether a well-formed quest can be played and won."""

from collections.abc import Iterator

from lonehand.authoring import Document
from lonehand.engine import N_, _, ngettext, suggest
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import (
    GoalKind,
    GoalPart,
    Presence,
    Quest,
    QuestTrapKind,
)
from lonehand.rulesets.heroquest.formats.quests.names import targets
from lonehand.rulesets.heroquest.formats.quests.placement import (
    Fault,
    cut_off,
    misplaced,
    out_of_reach,
    stranded,
)
from lonehand.rulesets.heroquest.formats.quests.wiring import check_wiring
from lonehand.rulesets.heroquest.setup import FULL_PARTY

_TARGET_FAULTS = {
    GoalKind.DEFEAT: (
        N_("No monster is named {name!r}."),
        N_("Give one monster this `name`."),
        N_("More than one monster is named {name!r}."),
    ),
    GoalKind.SPECIAL: (
        N_("No trigger is named {name!r}."),
        N_("Give one trigger this `name`."),
        N_("More than one trigger is named {name!r}."),
    ),
    GoalKind.FIND: (
        N_("No treasure is named {name!r}."),
        N_("Give one treasure this `name`."),
        N_("More than one treasure is named {name!r}."),
    ),
}


def validate(layout: Layout, document: Document[Quest]) -> None:
    """Add a quest's mistakes and notices to its document."""
    quest = layout.quest
    if len(set(quest.heroes)) < len(quest.heroes):
        document.mistake("heroes", _("A party has each hero once."))
    if not layout.ways_out:
        document.mistake("stairs", _("A quest needs a way out: give it `stairs` or `exits`."))
    _check_parts(layout, document)
    check_wiring(layout, document)
    for fault in misplaced(layout):
        document.mistake(fault.place, fault.message)
    # One misplaced door can cut off half the map, and that is still one mistake.
    if not document.mistakes:
        _check_paths(layout, document)
        _check_escapes(layout, document)
        _check_traps(layout, document)


def _goals(quest: Quest) -> dict[str, GoalPart]:
    """The goal and its parts, by their places in the file."""
    parts = {f"goal.parts[{n}]": part for n, part in enumerate(quest.goal.parts)}
    return {"goal": quest.goal, **parts}


def _check_parts(layout: Layout, document: Document[Quest]) -> None:
    whole = layout.quest.goal
    if (whole.kind is GoalKind.ALL) != bool(whole.parts):
        document.mistake("goal", _("An ALL goal, and no other, has `parts`."))
    for place, goal in _goals(layout.quest).items():
        if goal is not whole and goal.kind in (GoalKind.ALL, GoalKind.ESCAPE):
            document.mistake(place, _("A part cannot be of the kind {kind}.", kind=goal.kind))
        else:
            _check_goal(layout, goal, place, document)


def _check_goal(layout: Layout, goal: GoalPart, place: str, document: Document[Quest]) -> None:
    quest = layout.quest
    if goal.kind is not GoalKind.REACH and goal.at is not None:
        document.mistake(f"{place}.at", _("Only a REACH goal has a square."))
    if goal.target is not None and (fault := _bad_target(quest, goal.kind, goal.target)):
        document.mistake(f"{place}.target", fault)
    match goal.kind:
        case GoalKind.REACH if goal.at is None:
            document.mistake(place, _("A REACH goal needs `at`, the square to reach."))
        case GoalKind.ESCAPE if set(layout.starts) <= set(layout.ways_out):
            document.mistake(place, _("An ESCAPE goal needs a `start` away from the way out."))
        case GoalKind.DEFEAT if not quest.monsters:
            document.mistake(place, _("There is no monster to defeat."))
        case GoalKind.FIND if goal.target is None:
            document.mistake(place, _("A FIND goal needs a `target`, the name of a treasure."))
        case GoalKind.RESCUE if not quest.prisoners:
            document.mistake(place, _("There is no prisoner to rescue."))
        case GoalKind.CARRY if not quest.burdens:
            document.mistake(place, _("There is no burden to carry."))
        case GoalKind.SPECIAL if not (goal.target or any(t.meet_goal for t in quest.triggers)):
            document.notice(place, _("No trigger meets this goal, so a correction must."))


def _bad_target(quest: Quest, kind: GoalKind, target: str) -> str | None:
    if kind not in _TARGET_FAULTS:
        return _("Only a DEFEAT, FIND or SPECIAL goal has a target.")
    names, (missing, remedy, repeated) = targets(quest, kind), _TARGET_FAULTS[kind]
    if target not in names:
        return _(missing, name=target) + (suggest(target, names) or " " + _(remedy))
    return _(repeated, name=target) if names.count(target) > 1 else None


def _check_paths(layout: Layout, document: Document[Quest]) -> None:
    quest = layout.quest
    for fault in stranded(layout):
        document.mistake(fault.place, fault.message)
    if len(layout.starts) < FULL_PARTY:
        message = ngettext(
            "There is room for only {count} hero to start. Name four squares.",
            "There is room for only {count} heroes to start. Name four squares.",
            len(layout.starts),
        )
        document.mistake("start", message)
    for place, goal in _goals(quest).items():
        if goal.at and (why := cut_off(layout, goal.at)):
            document.mistake(f"{place}.at", _("The goal cannot be reached.") + " " + why)
    if quest.gear_at and (why := cut_off(layout, quest.gear_at, whole_room=True)):
        document.notice("gearAt", why)
    needed = {place for goal in quest.goals for place in _goal_places(quest, goal)}
    for fault in (*out_of_reach(layout), *_never_cued(layout)):
        if fault.place in needed:
            document.mistake(fault.place, _("The goal cannot be reached.") + " " + fault.message)
        else:
            document.notice(fault.place, fault.message)


def _never_cued(layout: Layout) -> Iterator[Fault]:
    for n, trigger in enumerate(layout.quest.triggers):
        if not layout.can_cue(trigger, layout.reachable):
            yield Fault("triggers", n, _("No hero can get to where this trigger waits."))


def _goal_places(quest: Quest, goal: GoalPart) -> list[str]:
    """The places of the pieces that the heroes must get to."""
    match goal.kind:
        case GoalKind.DEFEAT:
            labels = (
                m.labels | ({None} if m.starts is Presence.AWAKE else set()) for m in quest.monsters
            )
            foes = (n for n, its in enumerate(labels) if goal.target in its)
            return [f"monsters[{n}]" for n in foes]
        case GoalKind.FIND:
            finds = (n for n, each in enumerate(quest.treasures) if each.name == goal.target)
            gifts = (
                n for n, t in enumerate(quest.triggers) if t.give and t.give.name == goal.target
            )
            return [*(f"treasures[{n}]" for n in finds), *(f"triggers[{n}]" for n in gifts)]
        case GoalKind.SPECIAL if goal.target:
            return [f"triggers[{n}]" for n, t in enumerate(quest.triggers) if t.name == goal.target]
        case GoalKind.RESCUE:
            return [f"prisoners[{n}]" for n in range(len(quest.prisoners))]
        case GoalKind.CARRY:
            return [f"burdens[{n}]" for n in range(len(quest.burdens))]
    return []


def _check_escapes(layout: Layout, document: Document[Quest]) -> None:
    for n, monster in enumerate(layout.quest.monsters):
        place = f"monsters[{n}].escapesTo"
        if ("escape" in monster.spells) != (monster.escapes_to is not None):
            document.mistake(place, _("The Escape spell and `escapesTo` need each other."))
        elif monster.escapes_to and (why := cut_off(layout, monster.escapes_to)):
            document.mistake(place, why)


def _check_traps(layout: Layout, document: Document[Quest]) -> None:
    for n, trap in enumerate(layout.quest.traps):
        if trap.kind is not QuestTrapKind.CHEST and trap.damage != 1:
            document.notice(f"traps[{n}].damage", _("Only a CHEST trap uses this."))
        if trap.kind is QuestTrapKind.FALLING_BLOCK:
            left = layout.walk(layout.ways_out, avoiding=[trap.square])
            if (lost := len(layout.reachable) - len(left) - 1) > 0:
                message = ngettext(
                    "If the block falls on {square}, it seals off {count} square.",
                    "If the block falls on {square}, it seals off {count} squares.",
                    lost,
                    square=words.place(trap.square),
                )
                document.notice(f"traps[{n}]", message)
