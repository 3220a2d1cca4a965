import asyncio
import time
from contextlib import suppress
from itertools import count
from uuid import uuid4

import pytest

from lonehand.api import app
from lonehand.engine import Refusal, Role
from lonehand.games import accounts, creating, following, sharing, watching
from lonehand.games.player_model import Proof, SignIn
from lonehand.games.requests import NewGame, NewShare
from lonehand.store import erasing, keys
from lonehand.store.embedded import embedded_redis
from lonehand.store.replies import Unavailable
from tests.support.api import raw_redis
from tests.support.identities import BACKEND_KEY, traces_of
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


async def settled(service, store):
    """A player with every kind of key, their id, a game of theirs, and a friend who plays it."""
    player = await Player.new(service)
    player.call.backend_key = BACKEND_KEY
    me = await accounts.link_identity(player.call, Proof(external_id=player.call.address))
    await accounts.create_code(player.call)
    await following.create_cursor(player.call)
    game = (await creating.create(player.call, NewGame("pig", external_id="a"), "a key")).id
    await player.act(game, "throw", "a key")
    share = await sharing.share_game(player.call, game, NewShare(Role.PLAY))
    store.delete(*keys.of_game(await player.create(external_id="expired")))
    return player, me.id, game, Player(service, uuid4().hex, share.token)


@pytest.fixture(scope="module")
def redis_url(tmp_path_factory):
    """One of their own, since these tests finish every deletion that is under way in it."""
    with embedded_redis(tmp_path_factory.mktemp("redis")) as url:
        yield url


@pytest.fixture(scope="module")
def store(redis_url):
    return raw_redis(redis_url)


@pytest.fixture
def service(start):
    return start(backend_key=BACKEND_KEY, heartbeat=3600)


async def test_nothing_is_left_and_the_streams_end(service, start, store):
    player, id_, game, friend = await settled(service, store)
    neighbour, neighbours_id, *_ = await settled(service, store)
    other = start(heartbeat=3600)
    streams = [
        await following.follow(player.on(other).call, None),
        await watching.watch(player.on(other).call, game, None, with_game=False),
        await watching.watch(friend.on(other).call, game, None, with_game=False),
    ]
    waiting = asyncio.gather(*(anext(s.updates()) for s in streams), return_exceptions=True)
    await neighbour.on(other).create()
    kept = traces_of(store, neighbours_id)

    with refused("share-opens-one-game"):
        await accounts.delete_player(friend.call)
    await accounts.delete_player(player.call)

    endings = [refusal.key for refusal in await asyncio.wait_for(waiting, 30)]
    assert endings == ["unknown-token", "unknown-token", "no-such-game"]
    assert (traces_of(store, id_), traces_of(store, neighbours_id)) == (set(), kept)
    with refused("unknown-token"):
        await accounts.delete_player(player.call)
    again = await accounts.create_player(player.call, SignIn(external_id=player.call.address))
    assert again.created


@pytest.mark.parametrize("damage", [None, "lost", "wrong type"])
async def test_writes_that_race_it_leave_nothing(service, start, store, damage):
    player, id_, game, friend = await settled(service, store)
    if damage:
        store.delete(keys.index(id_))
    if damage == "wrong type":
        store.set(keys.index(id_), "")
    racer = player.on(start(backend_key=BACKEND_KEY))
    racer.call.backend_key = BACKEND_KEY
    writes = [
        lambda: racer.create(external_id=uuid4().hex),
        lambda: friend.act(game, "throw", uuid4().hex),
        lambda: sharing.share_game(racer.call, game, NewShare()),
        lambda: accounts.create_code(racer.call),
        lambda: accounts.link_identity(racer.call, Proof(external_id=uuid4().hex)),
        lambda: following.create_cursor(racer.call),
    ]
    deleting = asyncio.create_task(accounts.delete_player(player.call))

    async def keep_writing(write):
        while not deleting.done():
            with suppress(Refusal):
                await write()

    await asyncio.gather(deleting, *map(keep_writing, writes))
    assert traces_of(store, id_) == set()


@pytest.mark.parametrize("finisher", ["the player", "the service"])
async def test_one_that_is_cut_short_at_any_step_is_finished(service, store, monkeypatch, finisher):
    send = service.nodes.send
    for steps in count():
        player, id_, game, _ = await settled(service, store)
        sent = count()

        async def failing(*command, steps=steps, sent=sent, **options):
            if next(sent) >= steps:
                raise Unavailable("a test")
            return await send(*command, **options)

        with monkeypatch.context() as outage, suppress(Unavailable):
            outage.setattr(service.nodes, "send", failing)
            await accounts.delete_player(player.call)
            break
        if store.exists(keys.tokens(id_)):  # It had not begun, and so must never go on by itself.
            await service.eraser.finish_abandoned(before=time.time() + 1)
            assert (await player.get(game)).version == 1
            continue
        if finisher == "the player" and store.exists(keys.leaving(id_)):
            await accounts.delete_player(player.call)
        else:
            await service.eraser.finish_abandoned(before=time.time() + 1)
        assert traces_of(store, id_) == set()
    assert steps > 10


async def test_a_search_too_long_to_wait_for_is_finished_later(service, store, monkeypatch):
    player, id_, game, _ = await settled(service, store)
    monkeypatch.setattr(erasing, "_PATIENCE", 0)
    await accounts.delete_player(player.call)
    assert not store.exists(*keys.of_game(game))
    assert store.exists(keys.leaving(id_))

    monkeypatch.setattr(erasing, "_ROUND", 0.01)
    monkeypatch.setattr(app, "_before_shutdown", lambda action: None)
    async with app._lifespan(service, None), asyncio.timeout(30):
        while traces_of(store, id_):
            await asyncio.sleep(0.01)
