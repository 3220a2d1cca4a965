"""Whether a well-formed quest can be played and won."""

from lonehand.authoring import Document
from lonehand.engine import N_, _, ngettext, suggest
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import GoalKind, Quest, QuestTrapKind
from lonehand.rulesets.heroquest.formats.quests.names import targets
from lonehand.rulesets.heroquest.formats.quests.placement import (
    cut_off,
    misplaced,
    out_of_reach,
    stranded,
)
from lonehand.rulesets.heroquest.setup import FULL_PARTY

_TARGET_FAULTS = {
    GoalKind.DEFEAT: (
        N_("No monster is named {name!r}."),
        N_("Give one monster this `name`."),
        N_("More than one monster is named {name!r}."),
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
    _check_goal(layout, document)
    for fault in misplaced(layout):
        document.mistake(fault.place, fault.message)
    # One misplaced door can cut off half the map, and that is still one mistake.
    if not document.mistakes:
        _check_paths(layout, document)
        _check_escapes(layout, document)
        _check_traps(layout, document)


def _check_goal(layout: Layout, document: Document[Quest]) -> None:
    quest, goal = layout.quest, layout.quest.goal
    if goal.kind is GoalKind.REACH and goal.at is None:
        document.mistake("goal", _("A REACH goal needs `at`, the square to reach."))
    if goal.kind is not GoalKind.REACH and goal.at is not None:
        document.mistake("goal.at", _("Only a REACH goal has a square."))
    if goal.kind is GoalKind.ESCAPE and set(layout.starts) <= set(layout.ways_out):
        document.mistake("goal", _("An ESCAPE goal needs a `start` away from the way out."))
    if goal.kind is GoalKind.DEFEAT and not quest.monsters:
        document.mistake("goal", _("There is no monster to defeat."))
    if goal.target is not None:
        _check_target(quest, goal.target, document)
    elif goal.kind is GoalKind.FIND:
        document.mistake("goal", _("A FIND goal needs a `target`, the name of a treasure."))


def _check_target(quest: Quest, target: str, document: Document[Quest]) -> None:
    names = targets(quest)
    if quest.goal.kind not in _TARGET_FAULTS:
        document.mistake("goal.target", _("Only a DEFEAT or FIND goal has a target."))
        return
    missing, remedy, repeated = _TARGET_FAULTS[quest.goal.kind]
    if target not in names:
        advice = suggest(target, names) or " " + _(remedy)
        document.mistake("goal.target", _(missing, name=target) + advice)
    elif names.count(target) > 1:
        document.mistake("goal.target", _(repeated, name=target))


def _check_paths(layout: Layout, document: Document[Quest]) -> None:
    quest, goal = layout.quest, layout.quest.goal
    for fault in stranded(layout):
        document.mistake(fault.place, fault.message)
    if len(layout.starts) < FULL_PARTY:
        message = ngettext(
            "There is room for only {count} hero to start. Name four squares.",
            "There is room for only {count} heroes to start. Name four squares.",
            len(layout.starts),
        )
        document.mistake("start", message)
    if goal.at and (why := cut_off(layout, goal.at)):
        document.mistake("goal.at", _("The goal cannot be reached.") + " " + why)
    needed = _goal_places(quest)
    for fault in out_of_reach(layout):
        if fault.place in needed:
            document.mistake(fault.place, _("The goal cannot be reached.") + " " + fault.message)
        else:
            document.notice(fault.place, fault.message)


def _goal_places(quest: Quest) -> set[str]:
    """The places of the pieces that the heroes must get to."""
    target = quest.goal.target
    if quest.goal.kind is GoalKind.DEFEAT:
        return {f"monsters[{n}]" for n, m in enumerate(quest.monsters) if target in (None, m.name)}
    if quest.goal.kind is GoalKind.FIND:
        return {f"treasures[{n}]" for n, t in enumerate(quest.treasures) if t.name == target}
    return set()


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
