"""The two ways to keep a result that is slow to work out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from lonehand.engine.language import spoken
from lonehand.engine.model import State

F = TypeVar("F", bound=Callable[..., Any])


def cached(size: int) -> Callable[[F], F]:
    """Keep the last `size` results of a pure function. Each language has its own."""

    def decorate(function: F) -> F:
        @lru_cache(size)
        def in_language(_translations: object, /, *values: object, **named: object) -> object:
            return function(*values, **named)

        @wraps(function)
        def call(*values: object, **named: object) -> object:
            return in_language(spoken(), *values, **named)

        return cast(F, call)

    return decorate


def once_per_listing(function: F) -> F:
    """Work out `function(state, ...)` only once while the state's choices are being listed."""

    @wraps(function)
    def call(state: State, *values: object) -> object:
        known = vars(state).get("_known")
        if known is None:
            return function(state, *values)
        if (key := (function, values)) not in known:
            known[key] = function(state, *values)
        return known[key]

    return cast(F, call)


@contextmanager
def listing(state: State) -> Iterator[None]:
    """The state does not change in this block, so `once_per_listing` may keep its results."""
    vars(state)["_known"] = {}
    try:
        yield
    finally:
        vars(state).pop("_known", None)
