"""A watcher sleeps until its own game changes, and leaves nothing behind."""

import asyncio

import pytest

from lonehand.games import watching
from lonehand.store import keys
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


@pytest.fixture
async def player(start):
    """No heartbeat comes to hide a wake-up that was lost."""
    return await Player.new(start(heartbeat=3600))


async def test_a_watcher_reads_only_when_woken_and_is_sent_away_at_a_stop(player, monkeypatch):
    service, game, reads = player.call.service, await player.create(), []
    updates = (await watching.watch(player.call, game, None, with_game=False)).updates()
    read = service.logs.read
    monkeypatch.setattr(service.logs, "read", lambda *args: reads.append(args) or read(*args))

    waiting = asyncio.ensure_future(anext(updates))
    await until(lambda: len(reads) >= 2)  # At the start, and once it has subscribed.
    await player.act(game, "throw")
    assert (await asyncio.wait_for(waiting, 30)).version == 1

    waiting = asyncio.ensure_future(anext(updates))
    await asyncio.sleep(0.1)
    assert len(reads) <= 4
    assert await service.trouble() is None
    service.begin_stopping()
    assert await service.trouble() == "it is stopping"
    with refused("stopping"):
        await asyncio.wait_for(waiting, 30)


async def test_an_alarm_rings_for_its_own_game_alone(player):
    wakeups, games = player.call.service.wakeups, [await player.create(), await player.create()]
    with wakeups.alarm(games[0]) as played, wakeups.alarm(games[1]) as idle:
        await until(lambda: played.is_set() and idle.is_set())
        played.clear()
        idle.clear()
        await player.act(games[0], "throw")
        await until(played.is_set)
        assert not idle.is_set()


async def test_a_players_channel_is_left_with_the_last_of_their_watchers(player, store):
    wakeups, game = player.call.service.wakeups, await player.create()
    owner = game[: keys.PLAYER_LENGTH]

    def listeners():
        return store.spublish(keys.channel(owner), "another game")

    with wakeups.alarm(game):
        with wakeups.alarm(game):
            await until(lambda: listeners() == 1)
            assert wakeups.count(owner) == 2
        assert (wakeups.count(owner), listeners()) == (1, 1)
    await until(lambda: listeners() == 0)


async def test_an_idle_watcher_lets_go_of_its_position_and_can_still_fall_behind(start):
    player = await Player.new(start(heartbeat=0.05))
    game = await player.create("throw", seed="idle")
    watch = await watching.watch(player.call, game, 0, with_game=True)
    updates = watch.updates()
    assert ((await anext(updates)).version, watch.shown is None) == (1, False)
    assert (await anext(updates), watch.shown) == (None, None)

    shown = [await player.act(game, "throw") for _ in range(2)]
    assert [(await anext(updates)).game for _ in range(2)] == shown
    await updates.aclose()
