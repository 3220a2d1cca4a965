"""The three ways to keep a result that is slow to work out. Each language has its own results."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast
from weakref import ref

from lonehand.engine.language import spoken

F = TypeVar("F", bound=Callable[..., Any])
A = TypeVar("A")
T = TypeVar("T")

_MOST_OFFERS = 2048
_UNKNOWN = object()


class Fleeting:
    """What house rules make and drop by the thousand, and so no cache may keep alive."""

    __slots__ = ()


def cached(size: int) -> Callable[[F], F]:
    """Keep the last `size` results of a pure function, whose arguments are given by position."""

    def decorate(function: F) -> F:
        @lru_cache(size)
        def kept(_translations: object, first: ref[Any] | None, values: tuple[Any, ...]) -> object:
            return function(first(), *values) if first else function(*values)

        @wraps(function)
        def call(*values: object) -> object:
            if values and isinstance(values[0], Fleeting):
                return kept(spoken(), ref(values[0]), values[1:])
            return kept(spoken(), None, values)

        return cast(F, call)

    return decorate


def once_per_state(function: F) -> F:
    """Keep the results of `function(state, ...)` until a fact changes the state. Never change one.

    They are kept while choices are listed, and at all times after `Position.remember`.
    """

    @wraps(function)
    def call(state: Any, *values: object) -> object:
        if (results := state._results) is None:
            return function(state, *values)
        if (result := results.get(key := (function, spoken(), *values), _UNKNOWN)) is _UNKNOWN:
            results[key] = result = function(state, *values)
        return result

    return cast(F, call)


def once_per_content(function: Callable[[Any, A], T]) -> Callable[[Any, A], T]:
    """For an offer that is the same in every position. It is given the content, not the state."""

    @wraps(function)
    def call(state: Any, action: A) -> T:
        kept: dict[object, T] = state.content.offers
        if (result := kept.get(key := (action, spoken()))) is None:
            if len(kept) >= _MOST_OFFERS:
                kept.clear()
            result = kept[key] = function(state.content, action)
        return result

    return call


@contextmanager
def unchanging(state: Any) -> Iterator[None]:
    """Nothing changes the state in this block, so `once_per_state` may keep its results."""
    state._results = {}
    try:
        yield
    finally:
        state._results = None
