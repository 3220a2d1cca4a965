"""The use cases that both APIs measure."""

from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing

from lonehand.api.observing import ACTIONS, WATCHERS
from lonehand.games.model import ActionResult, Update
from lonehand.games.watching import Watch
from lonehand.rulesets import RULESETS

_ACTIONS = {ruleset: ACTIONS.labels(ruleset) for ruleset in RULESETS}


async def count_action(change: Awaitable[ActionResult]) -> ActionResult:
    result = await change
    if not result.replayed:
        _ACTIONS[result.game.ruleset].inc()
    return result


async def count_watcher(watch: Watch) -> AsyncGenerator[Update | None]:
    with WATCHERS.track_inprogress():
        async with aclosing(watch.updates()) as updates:
            async for update in updates:
                yield update
