"""Whether a written quest's goal has been met."""

from msgspec.structs import replace

from lonehand.engine import Table
from lonehand.rulesets.heroquest.events.quests import GoalPartAdvanced
from lonehand.rulesets.heroquest.events.turns import ObjectiveMet
from lonehand.rulesets.heroquest.formats.quests.model import GoalKind, GoalPart
from lonehand.rulesets.heroquest.rules.quests.cues import fired, labels_left, layout_of, looted
from lonehand.rulesets.heroquest.state import Standing, State
from lonehand.rulesets.heroquest.state.pieces import Objective, ObjectiveKind
from lonehand.rulesets.heroquest.words import goal_words


def as_told(goal: GoalPart) -> Objective:
    kind = ObjectiveKind(goal.kind)
    return Objective(kind, goal_words(kind, goal.text))


def review_goal(table: Table[State]) -> None:
    state, goal = table.state, layout_of(table.state).quest.goal
    for number, (written, part) in enumerate(zip(goal.parts, state.goal_parts, strict=True)):
        if written.at and not part.square and state.chart.shows(written.at.square):
            part = replace(part, square=written.at.square)
            table.emit(GoalPartAdvanced(number, part))
        if not part.met and _achieved(state, written):
            table.emit(GoalPartAdvanced(number, replace(part, met=True)))
    if _achieved(state, goal):
        table.emit(ObjectiveMet())


def _achieved(state: State, goal: GoalPart) -> bool:
    """An ESCAPE is met by leaving, and so is not asked about here."""
    quest = layout_of(state).quest
    match goal.kind:
        case GoalKind.DEFEAT:
            return goal.target not in labels_left(state)
        case GoalKind.FIND:
            given = any(each.give and each.give.name == goal.target for each in fired(state))
            return given or looted(
                state, (t.square for t in quest.treasures if t.name == goal.target)
            )
        case GoalKind.REACH:
            return any(goal.at and hero.square == goal.at.square for hero in state.party)
        case GoalKind.RESCUE:
            out = (hero for hero in state.heroes.values() if hero.standing is Standing.LEFT)
            return sum(bool(hero.captive) for hero in out) == len(quest.prisoners)
        case GoalKind.CARRY:
            return sum(burden.safe for burden in state.burdens) == len(quest.burdens)
        case GoalKind.SPECIAL:
            return bool(goal.target) and any(each.name == goal.target for each in fired(state))
        case GoalKind.ALL:
            return all(part.met for part in state.goal_parts)
    return False
