"""Tools: typed functions that need no game, such as odds, oracles and rolls."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self, get_type_hints

from lonehand.engine.dice import Dice, Roller
from lonehand.engine.model import HouseRules, Input, Seed, Shape


class SeededInput(Input, frozen=True, kw_only=True):
    """The input of a tool that rolls. Its answer should give back the seed and the rolls."""

    seed: Seed = ""
    """Any string: the same seed gives the same answer. Leave it out for a fresh one."""

    def roller(self) -> Roller:
        return Roller(Dice(self.seed))


class Question(Input, frozen=True, kw_only=True):
    """The input of a tool whose answer depends on the content."""

    house_rules: HouseRules | None = None
    """The text of the house rules to follow. A game's catalogue gives its own."""


class SeededQuestion(SeededInput, frozen=True, kw_only=True):
    """The input of a tool that rolls, and whose answer depends on the content."""

    house_rules: HouseRules | None = None
    """The text of the house rules to follow. A game's catalogue gives its own."""


@dataclass(frozen=True)
class Tool:
    """A function from one `Input` to one `Shape`, described by its name and docstring.

    If the function has a parameter called `content`, it is given the ruleset's, with any house
    rules that its `Question` names.
    """

    name: str
    description: str
    input: type[Input]
    output: type[Shape]
    run: Callable[[Any], Shape]

    @classmethod
    def of(cls, function: Callable[..., Shape]) -> Self:
        given, *_others, answer = get_type_hints(function).values()
        name = function.__name__.replace("_", "-")
        return cls(name, inspect.getdoc(function) or "", given, answer, function)
