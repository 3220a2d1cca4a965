"""Time: conditions that run out, light that burns down, and the hour's rest."""

from collections.abc import Container

from lonehand.engine import Table
from lonehand.rulesets.solo_heroes.content.conditions import ActiveCondition, Condition
from lonehand.rulesets.solo_heroes.events.adventure import TimePassed
from lonehand.rulesets.solo_heroes.events.delve import DarknessFell, LightKindled
from lonehand.rulesets.solo_heroes.events.hero import ConditionEnded, ConditionGained
from lonehand.rulesets.solo_heroes.rules.sheet import has_light
from lonehand.rulesets.solo_heroes.state import State


def gain(
    table: Table[State], condition: Condition, turns: int | None = None, amount: int = 1
) -> None:
    until = None if turns is None else table.state.turn + turns
    active = ActiveCondition(condition, until, amount)
    if table.state.hero.conditions.get(condition) != active:
        table.emit(ConditionGained(active))


def end(table: Table[State], conditions: Container[Condition]) -> None:
    """End whichever of these the hero has."""
    for condition in [held for held in table.state.hero.conditions if held in conditions]:
        table.emit(ConditionEnded(condition))


def expire(table: Table[State]) -> None:
    for active in list(table.state.hero.conditions.values()):
        if active.until_turn is not None and active.until_turn <= table.state.turn:
            table.emit(ConditionEnded(active.condition))


def pass_turns(table: Table[State], turns: int) -> None:
    """Move the clock, with no check for wandering monsters."""
    state = table.state
    table.emit(TimePassed(turns, state.turn + turns))
    expire(table)
    if state.underground:
        keep_light(table)
        if state.turn - state.venture.rested_turn >= state.content.rules.turns_between_rests:
            gain(table, Condition.WEARY)


def keep_light(table: Table[State]) -> None:
    """A hero who needs light lights the lantern, or else a torch, without being asked."""
    content, state, hero = table.state.content, table.state, table.state.hero
    if has_light(state) or hero.rules(content).infravision:
        return
    if "lantern" in hero.items and "oil-flask" in hero.items:
        left = hero.items["oil-flask"] - 1
        table.emit(LightKindled("oil-flask", left, state.turn + content.rules.lantern_turns))
    elif "torch" in hero.items:
        table.emit(
            LightKindled("torch", hero.items["torch"] - 1, state.turn + content.rules.torch_turns)
        )
    elif hero.light_until:
        table.emit(DarknessFell())
