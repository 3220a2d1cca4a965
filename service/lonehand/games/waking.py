"""What every stream does between one change and the next."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from typing import TypeVar

from lonehand.engine import Code, Refusal, _
from lonehand.games.service import Service

T = TypeVar("T")

_RETRY = 0.5


def require_room_to_watch(service: Service, player: str) -> None:
    if service.wakeups.count(player) >= (most := service.settings.max_watchers):
        message = _("A player's games may have {most} watchers.", most=most)
        raise Refusal(Code.LIMIT_REACHED, message, key="too-many-watchers")


async def whenever_woken(
    service: Service,
    subject: str,
    catch_up: Callable[[], AsyncGenerator[T]],
    on_heartbeat: Callable[[], None] = lambda: None,
) -> AsyncGenerator[T | None]:
    """What `catch_up` gives each time that a game or a player may have changed, and None as a
    heartbeat. It ends only in a refusal."""
    now = asyncio.get_running_loop().time
    with service.wakeups.alarm(subject) as alarm:
        beat = now() + service.settings.heartbeat
        while not service.stopping:
            alarm.clear()
            try:
                async with aclosing(catch_up()) as updates:
                    async for update in updates:
                        yield update
                        del update  # Or each idle watcher would hold on to a whole view.
                wake = beat
            except Refusal as refusal:
                if refusal.code not in (Code.UNAVAILABLE, Code.RATE_LIMITED):
                    raise
                wake = min(beat, now() + _RETRY)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(wake):
                    await alarm.wait()
            if now() >= beat - 0.01:
                beat = now() + service.settings.heartbeat
                on_heartbeat()
                yield None
    message = _("This process is stopping. Connect again, from the last update that you saw.")
    raise Refusal(Code.UNAVAILABLE, message, key="stopping", retry_after=1)
