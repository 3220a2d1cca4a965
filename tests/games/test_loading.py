"""What a process keeps of a game, and what it makes of a log that is not as it was written."""

import json
from datetime import timedelta

import pytest

from lonehand.games import creating, owning, reading, watching
from lonehand.games.log.cache import Recent
from lonehand.games.requests import LogRange, NewGame
from lonehand.rulesets import RULESETS
from lonehand.store import keys
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def player(start):
    return await Player.new(start())


def rewrite(store, game, version, changes):
    log = keys.of_game(game).log
    entries = store.xrange(log)
    fields = entries[version][1]
    fields[b"entry"] = json.dumps(json.loads(fields[b"entry"]) | changes)
    store.delete(log)
    for entry_id, fields in entries:
        store.xadd(log, fields, entry_id)


def test_the_value_put_longest_ago_makes_room_and_one_put_again_counts_once():
    recent = Recent(10)
    for key, size in [("a", 3), ("b", 3), ("a", 3), ("c", 4)]:
        recent.put(key, key, size)
    assert [recent.get(key) for key in "abc"] == ["a", "b", "c"]
    recent.put("d", "d", 1)
    assert [recent.get(key) for key in "abcd"] == ["a", None, "c", "d"]


async def test_a_kept_position_is_not_taken_for_that_of_another_version(player):
    game = await player.create("award.1", "throw")
    earlier = await player.call.at_version(await player.call.open(game), 0)
    await player.act(game, "award.2")
    assert player.call.service.cache.thaw(game, earlier).state.banked == 0


async def test_a_game_is_in_memory_from_its_creation_or_first_reading_until_deleted(player, start):
    game, other = await player.create(), player.on(start())
    await other.get(game)
    assert None not in (player.call.recall(game), other.call.recall(game))
    await owning.delete_game(player.call, game)
    assert player.call.recall(game) is None


async def test_another_players_game_is_not_played_or_shared_from_memory(player):
    game, stranger = await player.create(), await Player.new(player.call.service)
    await stranger.create()
    with refused("no-such-game"):
        await stranger.act(game, "throw")
    with refused("no-such-game"):
        await owning.delete_game(stranger.call, game)
    with refused("no-such-game"):  # This id would spell the key of the game's log.
        await player.get(f"{game}:log")
    assert (await player.get(game)).version == 0


@pytest.mark.parametrize("snapshots", ["kept", "lost"])
@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"version": 7}, "game-damaged"),
        ({"restoredVersion": 1}, "game-damaged"),
        ({"rulesVersion": 99}, "newer-release"),
    ],
)
async def test_an_entry_that_is_out_of_place_is_never_applied(
    player, start, store, changes, key, snapshots
):
    game = await player.create("throw", "throw")
    rewrite(store, game, 1, changes)
    if snapshots == "lost":  # A spoilt one sends the whole log to a worker.
        store.hset(keys.of_game(game).snapshots, "0", "0:spoilt")
    with refused(key):
        await player.on(start()).get(game)


@pytest.mark.parametrize(
    ("field", "changes", "key"),
    [("header", {"format": 99}, "newer-release"), ("summary", {"tag": "other"}, "game-damaged")],
)
async def test_a_record_that_cannot_be_trusted_is_refused(
    player, start, store, field, changes, key
):
    meta = keys.of_game(game := await player.create()).meta
    store.hset(meta, field, json.dumps(json.loads(store.hget(meta, field)) | changes))
    with refused(key):
        await player.on(start()).get(game)


async def test_a_game_whose_ruleset_is_away_opens_once_it_is_back(player, start, monkeypatch):
    game, other = await player.create("throw"), player.on(start())
    with monkeypatch.context() as patch, refused("ruleset-not-installed"):
        patch.delitem(RULESETS, "pig")
        await other.get(game)
    assert (await other.get(game)).version == 1


async def test_a_write_is_confirmed_before_it_is_acknowledged_again(player, monkeypatch):
    confirmed = []

    async def confirm(log):
        confirmed.append(log.head.version)

    monkeypatch.setattr(player.call.service.logs, "confirm", confirm)
    for _ in range(2):
        game = await creating.create(player.call, NewGame("pig"), "create")
    for _ in range(2):
        await player.act(game.id, "throw", "move")
    assert confirmed == [0, 1]


@pytest.mark.parametrize("version", [0, 1])
async def test_a_watcher_goes_on_only_from_the_entry_that_it_saw(player, version):
    game = await player.create("throw", "throw")
    seen = (await reading.get_log(player.call, game, LogRange())).entries[version].at

    async def resume(seen_at):
        watch = await watching.watch(player.call, game, version, with_game=False, seen_at=seen_at)
        updates = watch.updates()
        update = await anext(updates)
        await updates.aclose()
        return update.version, update.game

    assert await resume(seen - timedelta(microseconds=999)) == (version + 1, None)
    with refused("entry-is-lost"):
        await resume(seen - timedelta(milliseconds=1))


async def test_a_snapshot_from_later_in_its_block_is_no_way_to_an_earlier_version(player):
    """The undo at version 34 takes the place of the snapshot of version 32."""
    game = await player.create(*(f"award.{n}" for n in range(1, 34)), 5)
    log = (await player.call.open(game)).log
    assert [(await player.call.service.logs.seek(log, v)).after for v in (33, 34)] == [0, 34]


async def test_a_long_game_that_is_over_keeps_its_snapshots(player, store):
    game = await player.create(*["award.1"] * 63, "resign")
    assert set(store.hkeys(keys.of_game(game).snapshots)) == {b"stamp", b"0", b"32", b"64"}
