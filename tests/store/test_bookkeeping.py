"""What the scripts keep beside a log: lifetimes, lists, sizes, wake-ups and rates."""

import asyncio
from uuid import uuid4

import pytest

from lonehand.games import creating, owning, reading, sharing
from lonehand.games.requests import GameFilter, NewGame, NewShare
from lonehand.store import keys
from lonehand.store.rates import Rate
from lonehand.store.records import Snapshot
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio

DAY = 86_400


def owner_of(game):
    return game[: keys.PLAYER_LENGTH]


def keys_like(store, game, pattern):
    return set(store.scan_iter(keys.of_player(owner_of(game), pattern), 10_000))


def days_left(store, *names):
    """To the nearest hundredth, or None for a key that is kept for good."""
    return [None if (left := store.ttl(name)) == -1 else round(left / DAY, 2) for name in names]


async def listed(player, **filters):
    return [
        game.id for game in (await reading.list_games(player.call, GameFilter(**filters))).games
    ]


@pytest.mark.parametrize(("days", "left"), [(2, 2), (0, None)])
async def test_every_part_of_a_game_lasts_as_long_as_the_game(start, store, days, left):
    player = await Player.new(start(retention_days=days, cache_bytes=0))
    game = await player.create()
    where = keys.of_game(game)
    await sharing.share_game(player.call, game, NewShare())
    parts = where.meta, where.log, where.snapshots, where.shares
    assert days_left(store, *parts) == [left] * 4

    log = (await player.call.open(game)).log
    store.delete(where.snapshots)
    await player.call.service.logs.keep_snapshots(log, [Snapshot(0, 0, b"made again")])
    assert days_left(store, where.snapshots, keys.tokens(owner_of(game))) == [left, None]


@pytest.mark.parametrize(("days", "left"), [(2, 2), (0, None)])
async def test_a_move_gives_a_game_the_lifetime_that_is_set_now(start, store, days, left):
    player = await Player.new(start(retention_days=1))
    game = await player.create()
    await sharing.share_game(player.call, game, NewShare())
    await player.act(game, "throw", "a key")
    await player.on(start(retention_days=days)).act(game, "throw")
    assert days_left(store, *keys.of_game(game)) == [left] * 5


async def test_only_a_request_with_a_key_leaves_a_receipt_and_a_new_games_lasts_a_day(start, store):
    player = await Player.new(start())
    game = await player.create("throw")
    assert keys_like(store, game, "*receipt*") == set()
    await creating.create(player.call, NewGame("pig"), "a key")
    assert days_left(store, *keys_like(store, game, "*receipt*")) == [1]


async def test_a_move_brings_a_game_to_the_front_of_both_its_lists(start, store):
    player = await Player.new(start())
    first, second = [await player.create(external_id="ann") for _ in range(2)]
    await player.act(first, "throw")
    assert await listed(player) == await listed(player, external_id="ann") == [first, second]
    await owning.delete_game(player.call, first)
    for name in (None, "ann"):
        assert store.zrange(keys.index(owner_of(first), name), 0, -1) == [second.encode()]


async def test_an_expired_game_leaves_the_list_and_the_quota_when_the_list_is_read(start, store):
    player = await Player.new(start())
    kept = await player.create()
    sizes = store.hgetall(keys.sizes(owner_of(kept)))
    store.delete(*keys.of_game(await player.create()))
    assert await listed(player) == [kept]
    assert store.zcard(keys.index(owner_of(kept))) == 1
    assert store.hgetall(keys.sizes(owner_of(kept))) == sizes


async def test_a_damaged_game_is_not_listed_but_keeps_its_place_until_deleted(start, store):
    player = await Player.new(start())
    game = await player.create()
    store.hset(keys.of_game(game).meta, "header", "{")
    assert (await listed(player), store.zcard(keys.index(owner_of(game)))) == ([], 1)
    await owning.delete_game(player.call, game)
    assert keys_like(store, game, "*") == {keys.tokens(owner_of(game)).encode()}


async def test_a_move_a_revocation_and_a_deletion_each_wake_a_watcher(start):
    player = await Player.new(start())
    game = await player.create()
    with start().wakeups.alarm(game) as alarm:
        await asyncio.wait_for(alarm.wait(), 30)  # It rings once when the subscription begins.
        for change in (
            lambda: player.act(game, "throw"),
            lambda: sharing.revoke_share(player.call, game, None),
            lambda: owning.delete_game(player.call, game),
        ):
            alarm.clear()
            await change()
            await asyncio.wait_for(alarm.wait(), 30)


@pytest.mark.parametrize("limit", [3, 401])
async def test_a_rate_allows_exactly_its_limit_and_says_when_its_period_ends(start, store, limit):
    address = uuid4().hex
    rate, other = (
        Rate(start().nodes, "tests", limit=limit, seconds=600, refusal="Only {limit}.")
        for _ in range(2)
    )
    for _ in range(limit):
        await rate.charge(address)
    for replica in (rate, other):
        with refused("too-many-tests") as refusal:
            await replica.charge(address)
        assert refusal.value.message == f"Only {limit}."
        assert 500 < refusal.value.retry_after <= 600


async def test_a_rate_begins_again_in_its_next_period(start):
    rate, address = Rate(start().nodes, "tests", limit=1, seconds=1, refusal="One."), uuid4().hex
    await rate.charge(address)
    with refused("too-many-tests"):
        await rate.charge(address, 2)
    await asyncio.sleep(1.05)
    await rate.charge(address)
