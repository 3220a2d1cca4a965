"""Where rules code runs: it reads the state, rolls, and says what happened."""

from collections.abc import Callable, Sequence
from typing import Generic, NoReturn, TypeVar

from msgspec.structs import replace

from lonehand.engine.dice import Dice, Roller
from lonehand.engine.model import (
    DiceRolled,
    Event,
    Face,
    Fact,
    GameEnded,
    Outcome,
    State,
    Status,
    Words,
)
from lonehand.engine.naming import with_names
from lonehand.engine.seats import Seats

S = TypeVar("S", bound=State)


class Finished(Exception):
    """Unwinds the rules when the game ends in the middle of an action."""


def apply(fact: Fact, state: State) -> None:
    """Change a state, and forget what was worked out from it."""
    fact.apply(state)
    if state._results:
        state._results.clear()


class Table(Roller, Generic[S]):
    """One action in progress, on a private copy of the state."""

    def __init__(
        self,
        state: S,
        dice: Dice,
        entered: Sequence[Face | None] | None = None,
        say: Callable[[Words], str] = str,
        *,
        foes: bool = False,
        seats: Seats = (),
    ) -> None:
        super().__init__(dice, entered, say, foes=foes)
        self.state = state
        self.facts: list[Fact] = []
        self._seats = seats

    def may_play(self, seat: str) -> bool:
        """Whether whoever took this action may make a seat's moves, if it goes on to make any."""
        return not self._seats or seat in self._seats

    def emit(self, fact: Fact) -> None:
        """Record a fact and apply it at once. A public one carries the rolls that led to it."""
        if self._shown and isinstance(fact, Event):
            fact = replace(fact, rolls=self.take_rolls())
        if self.state.user_names and isinstance(fact, Event):
            fact = with_names(fact, self.state.user_names)
        apply(fact, self.state)
        self.facts.append(fact)

    def end(self, status: Status, reason: str, score: int | None = None) -> NoReturn:
        """End the game now. `reason` is a code that reads as words: `N_("ALL_HEROES_DEAD")`."""
        self.emit(GameEnded(status, Outcome(reason, score)))
        raise Finished

    def show_rolls(self) -> None:
        """Give an event to rolls that none has carried."""
        if self._shown:
            self.emit(DiceRolled())
