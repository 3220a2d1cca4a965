"""One stream for all of a player's games."""

import asyncio
from contextlib import aclosing

import pytest

from lonehand.games import accounts, following, owning, watching
from lonehand.games.requests import GameChanges
from lonehand.store import keys
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def player(start):
    return await Player.new(start(heartbeat=0.01))


async def now(player):
    return (await following.create_cursor(player.call)).cursor


async def since(player, cursor):
    """All that a new connection gets before its first heartbeat."""
    found = []
    async with aclosing((await following.follow(player.call, cursor)).updates()) as changes:
        while change := await anext(changes):
            found.append(change)
    return found


def told(change):
    game, ending = change.game, change.ending
    return change.game_id, game and game.version, ending and (ending.version, ending.status)


async def test_each_kind_of_change_wakes_a_follower_on_another_replica(player, start):
    follower = await following.follow(player.on(start(heartbeat=3600)).call, None)
    async with aclosing(follower.updates()) as changes:

        async def heard(change):
            waiting = asyncio.create_task(anext(changes))
            await change
            return told(await asyncio.wait_for(waiting, 30))

        first, *_ = await heard(player.create())
        await (await Player.new(player.call.service)).create()
        assert await heard(player.act(first, "throw")) == (first, 1, None)
        second, *rest = await heard(player.create())
        assert (second != first, rest) == (True, [0, None])
        assert await heard(player.act(first, "resign")) == (first, 2, (2, "ENDED"))
        renaming = owning.update_game(player.call, first, GameChanges(name="lost"))
        assert await heard(renaming) == (first, 2, None)
        assert await heard(owning.delete_game(player.call, second)) == (second, None, None)


async def test_no_ending_is_missed_even_if_it_was_undone_or_deleted(player):
    undone, deleted, busy = [await player.create() for _ in range(3)]
    cursor = await now(player)
    for game in (undone, deleted):
        await player.act(game, "resign")
    await player.undo(undone)
    await owning.delete_game(player.call, deleted)
    for _ in range(3):
        await player.act(busy, "throw")

    changes = await since(player, cursor)
    assert list(map(told, changes)) == [
        (undone, 2, (1, "ENDED")),
        (deleted, None, (1, "ENDED")),
        (undone, 2, None),
        (deleted, None, None),
        (busy, 3, None),
    ]
    for place, change in enumerate(changes):
        assert await since(player, change.cursor) == changes[place + 1 :]


async def test_the_endings_of_more_games_than_a_page_all_come(player):
    cursor = await now(player)
    games = await asyncio.gather(*(player.create("resign") for _ in range(40)))
    assert sorted(c.game_id for c in await since(player, cursor) if c.ending) == sorted(games)


async def test_a_cursor_from_which_changes_may_be_missing_is_refused(player, store):
    changes = keys.changes((await accounts.get_player(player.call)).id)
    await player.create()
    assert not store.exists(changes)  # A player who does not follow pays nothing for it.
    expired = await now(player)
    assert 30 <= store.ttl(changes) / 86_400 < 31
    store.delete(changes)
    for cursor in (expired, "9" * 16):
        with refused("cursor-is-lost"):
            await since(player, cursor)
    with refused("not-a-stream-cursor"):
        await since(player, "-1")


async def test_a_full_list_drops_its_oldest_change_and_the_cursors_before_it(player, store):
    changes = keys.changes((await accounts.get_player(player.call)).id)
    first = int(await now(player))
    store.zadd(changes, {f"{number:032x}": first + number for number in range(1, 30_001)})
    await player.create()
    assert store.zcard(changes) == 30_001
    with refused("cursor-is-lost"):
        await since(player, str(first))
    async with aclosing((await following.follow(player.call, str(first + 1))).updates()) as rest:
        assert (await anext(rest)).game_id == f"{2:032x}"


async def test_a_players_stream_counts_as_one_of_their_watchers(start):
    player = await Player.new(start(max_watchers=1, heartbeat=0.01))
    game = await player.create()
    async with aclosing((await following.follow(player.call, None)).updates()) as changes:
        await anext(changes)
        with refused("too-many-watchers"):
            await watching.watch(player.call, game, None, with_game=False)
        with refused("too-many-watchers"):
            await following.follow(player.call, None)
