"""The bytes that a player, an address, an entry, a page and a stream may take."""

import asyncio
import threading
from dataclasses import replace

import pytest

from lonehand import engine
from lonehand.games import advising, creating, owning, reading, watching
from lonehand.games.files.replay import replay
from lonehand.games.requests import LogRange, NewFork
from lonehand.rulesets import RULESETS
from lonehand.store import keys
from tests.support import pig
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


class Squealed(engine.Event, frozen=True):
    noise: str

    def text(self):
        return "The pig squeals."


def squeal(table: engine.Table, action: pig.Award):
    table.emit(Squealed("e" * 10_000 * action.points))


@pytest.fixture(autouse=True)
def _noisy_pig(start, monkeypatch):
    """Here `award.N` stores N times 10,000 bytes."""
    noisy = replace(pig.PIG, facts=[*pig.PIG.facts, Squealed], rules=[pig.throw, squeal])
    monkeypatch.setitem(RULESETS, "pig", noisy)


def bytes_in(store, *games):
    logs = (store.xrange(keys.of_game(game).log) for game in games)
    return sum(len(fields[b"entry"]) for log in logs for _id, fields in log)


async def test_an_entry_past_its_limit_is_not_stored_and_play_goes_on(start):
    player = await Player.new(start())
    game = await player.create("award.26")
    with refused("entry-too-large"):
        await player.act(game, "award.27")
    assert (await player.act(game, "throw")).version == 2


async def test_a_log_that_is_full_of_bytes_can_still_be_resigned(start):
    player = await Player.new(start(max_log_bytes=25_000))
    game = await player.create("award.1", "award.1")
    with refused("game-is-full"):
        await player.act(game, "award.1")
    assert (await player.act(game, "resign")).version == 3


async def test_a_fork_of_large_entries_is_written_half_a_megabyte_at_a_time(start, monkeypatch):
    player = await Player.new(start())
    game, nodes, sent = await player.create(*["award.20"] * 7), player.call.service.nodes, []
    send = nodes.send

    def counting(key, command, *more):
        if command[0] == "EVALSHA":
            sent.append(sum(len(part) > 200_000 for part in command if isinstance(part, bytes)))
        return send(key, command, *more)

    monkeypatch.setattr(nodes, "send", counting)
    await creating.fork(player.call, game, NewFork())
    assert [entries for entries in sent if entries] == [3, 3, 1]


async def test_a_player_has_so_many_bytes_and_deleting_makes_room(start, store):
    player = await Player.new(start(max_player_bytes=50_000))
    game = await player.create("award.2")
    fork = (await creating.fork(player.call, game, NewFork())).id
    for more in (
        lambda: creating.fork(player.call, game, NewFork()),
        lambda: player.act(game, "award.1"),
    ):
        with refused("player-is-full"):
            await more()
    with refused("player-is-full"):
        await player.load(await player.export(game))
    await (await Player.new(player.call.service)).create("award.4")

    sizes = keys.sizes(game[: keys.PLAYER_LENGTH])
    assert int(store.hget(sizes, "total")) == bytes_in(store, game, fork)
    await owning.delete_game(player.call, fork)
    await player.act(game, "award.2")
    size = str(bytes_in(store, game)).encode()
    assert store.hgetall(sizes) == {b"total": size, game.encode(): size}


async def test_a_player_past_their_bytes_can_still_read_and_resign(start):
    player = await Player.new(start())
    game = await player.create("award.2")
    player = player.on(start(max_player_bytes=1000))
    with refused("player-is-full"):
        await player.act(game, "throw")
    assert (await player.act(game, "resign")).version == (await player.export(game))["version"] == 2


@pytest.mark.parametrize("way", ["move", "fork"])
async def test_games_that_have_expired_make_room(start, store, way):
    player = await Player.new(start(max_player_bytes=50_000, retention_days=1))
    game, expired = await player.create("award.2"), await player.create("award.2")
    store.delete(*keys.of_game(expired))
    store.zadd(keys.index(game[: keys.PLAYER_LENGTH]), {expired: 1})
    if way == "move":
        assert (await player.act(game, "award.2")).version == 2
    else:
        assert (await creating.fork(player.call, game, NewFork())).version == 1


@pytest.mark.parametrize("way", ["move", "fork"])
async def test_games_that_release_0_1_0_has_deleted_make_room(start, store, way):
    player = await Player.new(start(max_player_bytes=50_000))
    game, deleted = await player.create("award.2"), await player.create("award.2")
    store.delete(*keys.of_game(deleted))
    store.zrem(keys.index(game[: keys.PLAYER_LENGTH]), deleted)
    if way == "move":
        assert (await player.act(game, "award.2")).version == 2
    else:
        assert (await creating.fork(player.call, game, NewFork())).version == 1
    with refused("player-is-full"):
        await player.act(game, "award.2")


async def test_an_address_stores_so_much_in_an_hour_and_can_then_still_play(start):
    service = start(stored_bytes_per_hour=50_000, move_bytes_per_minute=25_000)
    player = await Player.new(service)
    game = await player.create("award.2")
    export, neighbour = await player.export(game), await Player.new(service, player.call.address)
    await neighbour.load(export)
    with refused("too-many-stored-bytes") as refusal:
        await neighbour.load(export)
    assert 60 < refusal.value.retry_after <= 3600
    assert (await player.act(game, "award.2")).version == 2
    assert (await (await Player.new(service)).load(export)).version == 1


async def test_even_the_smallest_moves_count_towards_what_an_address_stores(start, store):
    player = await Player.new(start(stored_bytes_per_hour=1000, move_bytes_per_minute=1000))
    game = await player.create()
    with refused("too-many-move-bytes") as refusal:
        for _ in range(50):
            await player.act(game, "throw")
    assert refusal.value.retry_after <= 60
    assert 1000 < bytes_in(store, game) <= 2000


async def test_a_stored_game_never_waits_behind_an_import(start, monkeypatch):
    player = await Player.new(start())
    game = await player.create("throw")
    export, begun, over = await player.export(game), threading.Event(), threading.Event()

    def slow_replay(*given):
        begun.set()
        assert over.wait(10), "The export waited."
        return replay(*given)

    monkeypatch.setattr(creating, "replay", slow_replay)
    importing = asyncio.create_task(player.load(export))
    await asyncio.to_thread(begun.wait)
    assert await player.export(game) == export
    over.set()
    await importing


async def test_a_page_of_a_log_is_cut_short_by_bytes_but_never_to_nothing(start):
    player = await Player.new(start(max_entry_bytes=1 << 20))
    game = await player.create("award.20", "award.20", "award.20", "award.60", "throw")
    pages, after = [], -1
    while after is not None:
        page = await reading.get_log(player.call, game, LogRange(after))
        pages.append([entry.version for entry in page.entries])
        after = page.next
    assert pages == [[0, 1, 2], [3], [4], [5]]


async def test_a_watcher_reads_only_a_little_ahead_of_its_client(start, monkeypatch):
    player = await Player.new(start())
    game = await player.create(*["award.1"] * 10)
    logs, pages = player.call.service.logs, []

    async def page(*args, page=logs.page, **kwargs):
        pages.append(await page(*args, **kwargs))
        return pages[-1]

    monkeypatch.setattr(logs, "page", page)
    updates = (await watching.watch(player.call, game, 0, with_game=False)).updates()
    assert [(await anext(updates)).version for _ in range(4)] == [1, 2, 3, 4]
    assert [len(page.entries) for page in pages] == [3, 3]
    await updates.aclose()


async def test_an_entry_past_the_limit_goes_to_one_watcher_at_a_time(start):
    player = await Player.new(start(max_entry_bytes=1 << 20))
    game = await player.create("award.30", "throw")
    stalled, other, further_on = [
        (await watching.watch(player.call, game, after, with_game=False)).updates()
        for after in (0, 0, 1)
    ]
    assert (await anext(stalled)).version == 1
    waiting = asyncio.ensure_future(anext(other))
    assert (await anext(further_on)).version == 2
    for _ in range(10):
        await player.get(game)
    assert not waiting.done()
    await stalled.aclose()
    assert (await waiting).version == 1
    assert [update and update.version for update in [await anext(other), await anext(other)]] == [
        None,
        2,
    ]
    await other.aclose()
    await further_on.aclose()


async def test_all_that_replays_history_is_a_costly_call(start):
    player = await Player.new(start())
    game = await player.create("throw", "throw")
    export = await player.export(game)
    player = await Player.new(start(costly_per_minute=1))
    game = (await player.load(export)).id
    for costly in (
        lambda: player.get(game, 0),
        lambda: player.undo(game),
        lambda: player.export(game),
        lambda: player.load(export),
        lambda: creating.fork(player.call, game, NewFork()),
        lambda: advising.get_hint(player.call, game),
        lambda: advising.use_tool(player.call, "pig", "any", NewFork()),
        lambda: player.create(ruleset="heroquest", setup={"questFile": "#" * 2000}),
    ):
        with refused("too-many-costly-calls"):
            await costly()
    assert (await player.act(game, "throw")).version == (await player.get(game, 3)).version
