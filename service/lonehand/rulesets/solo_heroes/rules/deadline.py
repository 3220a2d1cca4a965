"""An expedition's time: the road, the days that can be spared, and being too late."""

from lonehand.engine import Table
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.events.adventure import DeadlineMissed, RoadWalked
from lonehand.rulesets.solo_heroes.rules import clock
from lonehand.rulesets.solo_heroes.state import Progress, State


def turns_left(state: State) -> int | None:
    """For a goal that has a deadline, and is still to be achieved."""
    venture = state.venture
    if venture.deadline is None or venture.progress is not Progress.UNDER_WAY:
        return None
    return max(0, venture.deadline - state.turn)


def days_to_spare(content: Content, left: int, road_turns: int) -> int:
    """The whole days that a hero can spend in town, and still be back with some turns in hand."""
    return max(0, (left - road_turns - content.rules.turns_in_hand) // content.rules.turns_a_day)


def walk_the_road(table: Table[State]) -> None:
    if turns := table.state.venture.road_turns:
        table.emit(RoadWalked(turns, table.state.turn + turns))
        clock.expire(table)


def watch(table: Table[State]) -> None:
    if turns_left(table.state) == 0 and not table.state.venture.too_late:
        table.emit(DeadlineMissed())
