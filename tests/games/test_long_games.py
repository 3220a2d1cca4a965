"""However long a log is, and however its undos branch, any version is near a snapshot."""

import asyncio
import random
import weakref

import pytest

from lonehand.engine import Position
from lonehand.games import creating, watching
from lonehand.games.log import history, loading, snapshots
from lonehand.games.requests import NewFork
from lonehand.store import keys
from tests.support.use_cases import Player

pytestmark = pytest.mark.anyio


@pytest.fixture
def reads(monkeypatch):
    """The versions of the entries that are decoded."""
    versions = []

    def read_record(*args, read=history.read_record):
        record = read(*args)
        versions.append(record.version)
        return record

    monkeypatch.setattr(history, "read_record", read_record)
    return versions


def awards(count):
    """Moves after which the points banked tell the version."""
    return [f"award.{version % 100}" for version in range(1, count + 1)]


@pytest.mark.parametrize("made_by", ["play", "fork", "import"])
async def test_an_undo_and_a_past_position_read_one_block(start, reads, made_by):
    player = await Player.new(start(cache_bytes=0))
    game = await player.create(*awards(200))
    if made_by == "fork":
        game = (await creating.fork(player.call, game, NewFork())).id
    if made_by == "import":
        game = (await player.load(await player.export(game))).id
    reads.clear()
    assert (await player.get(game, 131)).view.banked == 31
    assert (await player.undo(game, 66)).view.banked == 66
    assert (await player.get(game)).view.banked == 66
    head = list(range(193, 201))
    assert reads == [*head, 129, 130, 131, *head, 65, 66]


async def test_a_stream_with_the_game_reads_each_entry_twice_at_most(start, reads):
    player = await Player.new(start())
    game = await player.create(*awards(200))
    updates = (await watching.watch(player.call, game, 63, with_game=True)).updates()
    reads.clear()
    seen = [(await anext(updates)).game.view.banked for _ in range(64, 201)]
    await updates.aclose()
    assert seen == [version % 100 for version in range(64, 201)]
    assert max(map(reads.count, reads)) == 2


@pytest.mark.parametrize("seed", range(3))
async def test_every_version_of_a_branching_log_is_as_it_was_by_every_way(start, store, seed):
    chance, player = random.Random(seed), await Player.new(start())
    game = await player.create()
    seen, steps_back = [await player.get(game)], [None]
    for version in range(1, 140):
        if version > 1 and chance.random() < 0.3:
            target = chance.choice([chance.randrange(version - 1), version - 2])
            seen.append(await player.undo(game, target))
            steps_back.append(steps_back[target])
            assert seen[-1].view == seen[target].view
        else:
            seen.append(await player.act(game, chance.choice(["throw", f"award.{version % 20}"])))
            steps_back.append(version - 1)

    cold = player.on(start(cache_bytes=0))
    assert [await cold.get(game, version) for version in range(140)] == seen
    updates = (await watching.watch(cold.call, game, -1, with_game=True)).updates()
    assert [(await anext(updates)).game for _ in seen] == seen
    await updates.aclose()

    opened, where = await cold.call.open(game), keys.of_game(game).snapshots
    summaries = [(await cold.call.at_version(opened, n)).summary for n in range(140)]
    assert [s.undo_to for s in summaries] == [-1 if n is None else n for n in steps_back]
    kept = store.hgetall(where)
    for version in chance.sample(range(70, 139), 5):
        store.delete(where)
        assert (await cold.call.at_version(opened, version)).summary == summaries[version]
        assert store.hgetall(where) == kept


async def test_an_import_holds_few_positions_however_many_undos_it_has(start, monkeypatch):
    alive, most = weakref.WeakValueDictionary(), []

    def dump(position, dump=Position.dump):
        alive[len(most)] = dumped = memoryview(dump(position))  # Unlike bytes, it can be watched.
        most.append(len(alive))
        return dumped

    player = await Player.new(start())
    export = await player.export(await player.create("award.7", 0))
    _start, action, undo = export["entries"]
    for version in range(3, 1000, 3):  # A move that is taken back, and one that stands.
        steps = [action, undo | {"restoredVersion": version - 1}, action]
        export["entries"] += [step | {"version": version + n} for n, step in enumerate(steps)]
    monkeypatch.setattr(Position, "dump", dump)
    assert (await player.load(export | {"version": 1001})).view.banked == 7
    assert len(most) > 300
    assert max(most) <= 10


async def test_first_loads_after_a_release_all_succeed_and_rebuild_once(start, store, monkeypatch):
    player, rebuilt = await Player.new(start()), []
    original = await player.create(*awards(70))
    games = [(await creating.fork(player.call, original, NewFork())).id for _ in range(100)]
    for game in games:
        store.hset(keys.of_game(game).snapshots, "stamp", "an earlier release")

    def rebuild(*args, rebuild=loading.rebuild):
        rebuilt.append(args)
        return rebuild(*args)

    monkeypatch.setattr(loading, "rebuild", rebuild)
    player = player.on(start())
    loaded = await asyncio.gather(*map(player.get, games * 2))
    assert [game.view.banked for game in loaded] == [70] * 200
    assert len(rebuilt) == 100


async def test_a_large_position_is_kept_less_often_and_still_found(start, store, monkeypatch):
    monkeypatch.setattr(snapshots, "_BYTES_A_BLOCK", 80)
    monkeypatch.setattr(loading, "rebuild", None)
    player = await Player.new(start(cache_bytes=0))
    game = await player.create(*awards(130))
    assert store.hgetall(keys.of_game(game).snapshots).keys() == {b"stamp", b"0", b"64", b"128"}
    assert (await player.get(game, 127)).view.banked == 27


async def test_a_fork_too_large_for_the_serving_process_is_the_same(start, monkeypatch):
    player = await Player.new(start())
    game = await player.create(*awards(40), 3)
    monkeypatch.setattr(creating, "_SMALL_LOG", 0)
    fork = await creating.fork(player.call, game, NewFork(35))
    assert (fork.version, fork.view.banked) == (35, 35)
    assert (await player.export(fork.id))["entries"] == (await player.export(game))["entries"][:36]
