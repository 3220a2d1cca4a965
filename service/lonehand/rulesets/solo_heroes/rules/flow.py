"""Declares a rule once, for both checking an action and listing it as a choice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, get_type_hints

from lonehand.engine import Action, Illegal, Side, Table, action_type
from lonehand.rulesets.solo_heroes.rules.harm import Fell
from lonehand.rulesets.solo_heroes.rules.rounds import carry_on
from lonehand.rulesets.solo_heroes.rules.safety import fall
from lonehand.rulesets.solo_heroes.state import Phase, State

A = TypeVar("A", bound=Action)
Perform = Callable[[Table[State], A], None]
Objection = Callable[[State, A], str | None]
"""Why an action cannot be taken, if it cannot. It reads no secrets."""

AT_LEISURE = (Phase.TOWN, Phase.EXPLORING, Phase.SCENE, Phase.OBSTACLE)

_WAITING = {
    Phase.TOWN: "in town",
    Phase.EXPLORING: "while exploring",
    Phase.SCENE: "between the referee's encounters",
    Phase.ENCOUNTER: "during an encounter",
    Phase.DOOM: "until the doom is defied or accepted",
    Phase.CALL: "until the referee's call is answered",
    Phase.OBSTACLE: "at an obstacle",
    Phase.SETBACK: "until the referee has chosen a setback",
}


@dataclass(frozen=True, slots=True)
class _Gate:
    phases: tuple[Phase, ...]
    unless: Objection[Any] | None


_GATES: dict[type[Action], _Gate] = {}
RULES: list[Perform[Any]] = []


def rule(
    *phases: Phase, unless: Objection[Any] | None = None
) -> Callable[[Perform[A]], Perform[A]]:
    """An action is legal in these phases, unless there is an objection to it."""

    def declare(perform: Perform[A]) -> Perform[A]:
        @wraps(perform)
        def decide(table: Table[State], action: A) -> None:
            if reason := objection(table.state, action):
                raise Illegal(reason, rule=action_type(type(action)))
            try:
                perform(table, action)
                carry_on(table)
            except Fell as fell:
                fall(table, fell.fate)

        _GATES[get_type_hints(perform)["action"]] = _Gate(phases, unless)
        RULES.append(decide)
        return decide

    return declare


def objection(state: State, action: Action) -> str | None:
    gate = _GATES[type(action)]
    if action.side is Side.REFEREE and not state.refereed:
        return "A delve has no referee."
    if state.phase not in gate.phases:
        return f"That cannot be done {_WAITING[state.phase]}."
    return gate.unless(state, action) if gate.unless else None


def actions_in(phase: Phase) -> list[type[Action]]:
    return [action for action, gate in _GATES.items() if phase in gate.phases]
