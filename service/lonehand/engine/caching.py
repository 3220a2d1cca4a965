"""The two ways to keep a result that is slow to work out. Each language has its own results."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from lonehand.engine.language import spoken

F = TypeVar("F", bound=Callable[..., Any])


def cached(size: int) -> Callable[[F], F]:
    """Keep the last `size` results of a pure function, whose arguments are given by position."""

    def decorate(function: F) -> F:
        @lru_cache(size)
        def in_language(_translations: object, values: tuple[object, ...]) -> object:
            return function(*values)

        return cast(F, wraps(function)(lambda *values: in_language(spoken(), values)))

    return decorate


def once_per_state(function: F) -> F:
    """Keep the results of `function(state, ...)` until a fact changes the state. Never change one.

    They are kept while choices are listed, and at all times after `Position.remember`.
    """

    @wraps(function)
    def call(state: Any, *values: object) -> object:
        if (results := state._results) is None:
            return function(state, *values)
        if (key := (function, values, spoken())) in results:
            return results[key]
        results[key] = result = function(state, *values)
        return result

    return cast(F, call)


@contextmanager
def unchanging(state: Any) -> Iterator[None]:
    """Nothing changes the state in this block, so `once_per_state` may keep its results."""
    state._results = {}
    try:
        yield
    finally:
        state._results = None
