"""The contract between a game and everything else."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from types import ModuleType
from typing import Any, Generic, TypeVar, get_type_hints

import msgspec

from lonehand.engine.choices import action_type
from lonehand.engine.model import (
    Action,
    Catalogue,
    Choice,
    DiceRolled,
    Event,
    Fact,
    GameEnded,
    Hint,
    Prompt,
    Resign,
    Role,
    Setup,
    Shape,
    State,
    View,
)
from lonehand.engine.refusals import Invalid, parse, suggest
from lonehand.engine.table import Table
from lonehand.engine.tools import Tool

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset(Generic[S, V]):
    """One game. Everything in it is pure: no I/O, no clock, no chance but the table's."""

    id: str
    name: str
    description: str
    credit: str
    """Whose game this is."""
    version: int
    """Raised when, after a release, outcomes or event types change."""

    setup: type[Setup]
    state: type[S]
    """Called with no arguments, it gives the blank state that a game's first events fill."""
    view_type: type[V]
    catalogue: Catalogue
    facts: Sequence[type[Fact]]
    """Every event type that was ever stored, public or secret."""

    start: Callable[[Table[S], Any], None]
    """Set up a game from a `setup`, and play on to the first decision. Raises `Invalid`."""
    rules: Sequence[Callable[[Table[S], Any], None]]
    """One function for each type of action, found by the annotation of its second parameter.

    It raises `Illegal`, or emits events up to the next decision. It must cope with any value that
    the action's type allows, in any position.
    """

    prompt: Callable[[S], Prompt]
    """What an active game is waiting for."""
    choices: Callable[[S], list[Choice]]
    """What either side may do in an active game. Each succeeds, and one does not concede.

    Always taking the first must make progress. The engine adds resigning, and leaves out what the
    caller's role may not do.
    """
    view: Callable[[S, Role], V]
    picture: Callable[[V], str]
    """The position as plain text, at most 80 columns wide."""
    check: Callable[[S], None]
    """Raises `Broken` unless the state is one that play could have reached."""
    hint: Callable[[V, Sequence[Choice]], Hint]
    """A good move for the hero's side. It is deterministic, and following it ends the game."""
    score: Callable[[S], int | None] = lambda state: None
    """The score of a game that is resigned here."""

    presets: Mapping[str, Setup] = field(default_factory=dict)
    """Named setups besides the default. The conformance suite plays each one."""
    tool_functions: Sequence[Callable[[Any], Shape]] = ()
    file_formats: Mapping[str, type[msgspec.Struct]] = field(default_factory=dict)
    """The files that people write for this game, by name. Each gets a JSON Schema.

    The ruleset then has a tool called `check`, and setup fields NAME and NAME_file.
    """

    @cached_property
    def deciders(self) -> dict[type[Action], Callable[[Table[S], Any], None]]:
        return {list(get_type_hints(rule).values())[1]: rule for rule in self.rules}

    @cached_property
    def actions(self) -> dict[str, type[Action]]:
        actions: list[type[Action]] = [*self.deciders, Resign]
        return {action_type(action): action for action in actions}

    @cached_property
    def events(self) -> tuple[type[Event], ...]:
        """The facts that players may be shown."""
        return (*(fact for fact in self.facts if issubclass(fact, Event)), DiceRolled, GameEnded)

    @cached_property
    def tools(self) -> dict[str, Tool]:
        return {tool.name: tool for tool in map(Tool.of, self.tool_functions)}

    @cached_property
    def facts_decoder(self) -> msgspec.json.Decoder[list[Fact]]:
        union = reduce(operator.or_, (*self.facts, DiceRolled, GameEnded))
        return msgspec.json.Decoder(list[union])  # type: ignore[valid-type]

    @cached_property
    def snapshot_decoder(self) -> msgspec.msgpack.Decoder[tuple[S, dict[str, int]]]:
        return msgspec.msgpack.Decoder(tuple[self.state, dict[str, int]])  # type: ignore[name-defined]

    def read_setup(self, given: object) -> Setup:
        """A setup from decoded JSON, or the default one from None."""
        return parse({} if given is None else given, self.setup, "setup")

    def read_action(self, given: object) -> Action:
        """An action from decoded JSON."""
        kind = given.get("type") if isinstance(given, dict) else None
        if not isinstance(kind, str):
            raise Invalid("An action is an object with a `type`.", field="action.type")
        if kind not in self.actions:
            raise Invalid(
                f"{self.name} has no action {kind[:100]!r}.{suggest(kind, self.actions)}",
                field="action.type",
            )
        return parse(given, self.actions[kind], "action")


def facts_in(*modules: ModuleType) -> list[type[Fact]]:
    """The event types that some modules define."""
    return [
        member
        for module in modules
        for name, member in vars(module).items()
        if isinstance(member, type)
        and issubclass(member, Fact)
        and member.__module__ == module.__name__
        and not name.startswith("_")
    ]
