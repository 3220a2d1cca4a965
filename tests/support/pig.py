"""The smallest useful ruleset, for testing the engine: roll for points, and bank before a 1."""

import sys
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from lonehand import engine
from lonehand.engine import D6, Action, Event, Hint, Illegal, Prompt, Side, Status, Stream, Table

THROWS = Stream("throws", own=True)


class Setup(engine.Setup, frozen=True):
    """The options for a game of Pig."""

    goal: Annotated[int, Meta(ge=1, le=100)] = 20
    """The points that win."""


class State(engine.State):
    goal: int = 0
    held: int = 0
    banked: int = 0


class View(engine.View, frozen=True, tag="pig"):
    """The points so far."""

    held: int
    """Points that a 1 would lose."""
    banked: int
    """Points that are safe."""


class Catalogue(engine.Catalogue, frozen=True, tag="pig"):
    """Pig has no cards."""


class Throw(Action, frozen=True):
    """Roll two dice, one after the other."""


class Bank(Action, frozen=True):
    """Make the held points safe."""


class Award(Action, frozen=True):
    """Set the banked points."""

    side = Side.REFEREE
    correction = True

    points: Annotated[int, Meta(ge=0, le=99)]
    """The new total."""


class GoalSet(Event, frozen=True):
    """The game began."""

    goal: int
    """The points that win."""

    def apply(self, state: State) -> None:
        state.goal = self.goal

    def text(self) -> str:
        return f"Play to {self.goal}."


class PointsChanged(Event, frozen=True):
    """Points were won, lost or banked."""

    held: int
    """The points now held."""
    banked: int
    """The points now banked."""

    def apply(self, state: State) -> None:
        state.held, state.banked = self.held, self.banked

    def text(self) -> str:
        return f"You hold {self.held}, with {self.banked} banked."


def throw(table: Table[State], action: Throw) -> None:
    for purpose in ("the first throw", "the second throw"):
        face = table.roll(D6, purpose, THROWS)
        table.emit(PointsChanged(0 if face == 1 else table.state.held + face, table.state.banked))


def bank(table: Table[State], action: Bank) -> None:
    state = table.state
    if not state.held:
        raise Illegal("There is nothing to bank.", rule="bank")
    table.emit(PointsChanged(0, state.banked + state.held))
    if state.banked >= state.goal:
        table.end(Status.WON, "GOAL_REACHED", state.banked)


def award(table: Table[State], action: Award) -> None:
    table.emit(PointsChanged(table.state.held, action.points))


def choices(state: State) -> list[engine.Choice]:
    banking = [engine.offer(Bank(), f"Bank {state.held}", "Turn")] if state.held else []
    return [*banking, engine.offer(Throw(), "Throw", "Turn")]


def hint(view: View, choices: Sequence[engine.Choice]) -> Hint:
    return Hint(choices[0].key, "Take no risks.")


PIG = engine.Ruleset(
    id="pig",
    name="Pig",
    description="Roll for points, and bank them before a 1.",
    credit="A folk game.",
    version=1,
    setup=Setup,
    state=State,
    view_type=View,
    catalogue=Catalogue(),
    facts=engine.facts_in(sys.modules[__name__]),
    start=lambda table, setup: table.emit(GoalSet(setup.goal)),
    rules=[throw, bank, award],
    prompt=lambda state: Prompt("TURN", "Throw or bank?", typed_actions=("award",)),
    choices=choices,
    view=lambda state, role: View(state.held, state.banked),
    picture=lambda view: f"Held {view.held}, banked {view.banked}",
    check=lambda state: engine.ensure(state.held >= 0, "points are never negative"),
    hint=hint,
    score=lambda state: state.banked,
)
