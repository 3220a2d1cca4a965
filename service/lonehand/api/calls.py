"""The use cases that both APIs measure."""

from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing
from typing import TypeVar

from lonehand.api.observing import ACTIONS, WATCHERS
from lonehand.games.model import ActionResult
from lonehand.rulesets import RULESETS

T = TypeVar("T")

_ACTIONS = {ruleset: ACTIONS.labels(ruleset) for ruleset in RULESETS}


async def count_action(change: Awaitable[ActionResult]) -> ActionResult:
    result = await change
    if not result.replayed:
        _ACTIONS[result.game.ruleset].inc()
    return result


async def count_watcher(updates: AsyncGenerator[T]) -> AsyncGenerator[T]:
    with WATCHERS.track_inprogress():
        async with aclosing(updates):
            async for update in updates:
                yield update
