"""Whether a well-formed quest can be played and won."""

from lonehand.authoring import Document
from lonehand.engine import counted, suggest
from lonehand.rulesets.heroquest.content.cards import HEROES
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import GoalKind, Quest, QuestTrapKind
from lonehand.rulesets.heroquest.formats.quests.names import targets
from lonehand.rulesets.heroquest.formats.quests.placement import (
    at,
    cut_off,
    misplaced,
    out_of_reach,
    stranded,
)


def validate(layout: Layout, document: Document[Quest]) -> None:
    """Add a quest's mistakes and notices to its document."""
    quest = layout.quest
    if len(set(quest.heroes)) < len(quest.heroes):
        document.mistake("heroes", "A party has each hero once.")
    if not layout.ways_out:
        document.mistake("stairs", "A quest needs a way out: give it `stairs` or `exits`.")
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
        document.mistake("goal", "A REACH goal needs `at`, the square to reach.")
    if goal.kind is not GoalKind.REACH and goal.at is not None:
        document.mistake("goal.at", "Only a REACH goal has a square.")
    if goal.kind is GoalKind.ESCAPE and set(layout.starts) <= set(layout.ways_out):
        document.mistake("goal", "An ESCAPE goal needs a `start` away from the way out.")
    if goal.kind is GoalKind.DEFEAT and not quest.monsters:
        document.mistake("goal", "There is no monster to defeat.")
    if goal.target is not None:
        _check_target(quest, goal.target, document)
    elif goal.kind is GoalKind.FIND:
        document.mistake("goal", "A FIND goal needs a `target`, the name of a treasure.")


def _check_target(quest: Quest, target: str, document: Document[Quest]) -> None:
    noun = {GoalKind.DEFEAT: "monster", GoalKind.FIND: "treasure"}.get(quest.goal.kind)
    names = targets(quest)
    if noun is None:
        document.mistake("goal.target", "Only a DEFEAT or FIND goal has a target.")
    elif target not in names:
        advice = suggest(target, names) or f" Give one {noun} this `name`."
        document.mistake("goal.target", f"No {noun} is named {target!r}.{advice}")
    elif names.count(target) > 1:
        document.mistake("goal.target", f"More than one {noun} is named {target!r}.")


def _check_paths(layout: Layout, document: Document[Quest]) -> None:
    quest, goal = layout.quest, layout.quest.goal
    for fault in stranded(layout):
        document.mistake(fault.place, fault.message)
    if len(layout.starts) < len(HEROES):
        room = counted(len(layout.starts), "hero", "heroes")
        document.mistake("start", f"There is room for only {room} to start. Name four squares.")
    if goal.at and (why := cut_off(layout, goal.at)):
        document.mistake("goal.at", f"The goal cannot be reached. {why}")
    needed = _goal_places(quest)
    for fault in out_of_reach(layout):
        if fault.place in needed:
            document.mistake(fault.place, f"The goal cannot be reached. {fault.message}")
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
            document.mistake(place, "The Escape spell and `escapesTo` need each other.")
        elif monster.escapes_to and (why := cut_off(layout, monster.escapes_to)):
            document.mistake(place, why)


def _check_traps(layout: Layout, document: Document[Quest]) -> None:
    for n, trap in enumerate(layout.quest.traps):
        if trap.kind is not QuestTrapKind.CHEST and trap.damage != 1:
            document.notice(f"traps[{n}].damage", "Only a CHEST trap uses this.")
        if trap.kind is QuestTrapKind.FALLING_BLOCK:
            left = layout.walk(layout.ways_out, avoiding=[trap.square])
            if (lost := len(layout.reachable) - len(left) - 1) > 0:
                squares = counted(lost, "square")
                message = f"If the block falls on {at(trap.square)}, it seals off {squares}."
                document.notice(f"traps[{n}]", message)
