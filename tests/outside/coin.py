"""Another author's game. It has no options, and uses Pig's names for other things."""

from lonehand import engine
from lonehand.engine import Action, Event, Hint, Input, Prompt, Shape, Status, Table, offer


class State(engine.State):
    held: str = "nothing"


class View(engine.View, frozen=True, tag="coin"):
    """What is in the hand."""

    held: str
    """A coin, or nothing."""


class Catalogue(engine.Catalogue, frozen=True, tag="coin"):
    """There are no cards."""


class Throw(Action, frozen=True, tag="throw"):
    """Toss the coin, and catch it."""


class PointsChanged(Event, frozen=True, tag="PointsChanged"):
    """The coin was caught."""

    held: str
    """What is now in the hand."""

    def apply(self, state):
        state.held = self.held

    def text(self):
        return "You catch it."


class Nothing(Input, frozen=True):
    """The question needs no values."""


class Answer(Shape, frozen=True):
    """How many sides there are."""

    sides: int
    """The number."""


def count_sides(question: Nothing) -> Answer:
    """Count the coin's sides."""
    return Answer(2)


def throw(table: Table[State], action: Throw) -> None:
    table.emit(PointsChanged("a coin"))
    table.end(Status.WON, "CAUGHT")


COIN = engine.Ruleset(
    id="coin",
    name="Coin",
    description="Catch a coin.",
    credit="A folk game.",
    version=1,
    state=State,
    view_type=View,
    catalogue=Catalogue(),
    facts=[PointsChanged],
    start=lambda table, setup: None,
    rules=[throw],
    prompt=lambda state: Prompt("TURN", "Ready?"),
    choices=lambda state: [offer(Throw(), "Throw", "Turn")],
    view=lambda state, role: View(state.held),
    picture=lambda view: view.held,
    check=lambda state: None,
    hint=lambda view, choices: Hint("throw", "There is no other move."),
    tool_functions=[count_sides],
)
