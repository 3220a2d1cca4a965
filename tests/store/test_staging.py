"""A long log is written ahead of its game, in stretches, and still lands whole or not at all."""

import asyncio

import pytest

from lonehand.engine import Code, Refusal
from lonehand.games import tokens
from lonehand.games.files.replay import replay
from lonehand.settings import Settings
from lonehand.store import keys
from lonehand.store.logs import NO_RECEIPT, Log, Logs
from lonehand.store.nodes import Nodes
from lonehand.store.replies import Unavailable
from tests.support.api import position


@pytest.fixture
def long_game(client):
    game = client.hinterlands.create(seed="long")
    while game.version < 210:
        game.act(game.choices[0])
        game.undo()
    return game


def create(nodes, client, original, game, **settings):
    saved, entries, snapshots = replay(original.export().encode())
    log = Log(game, tokens.claim_of(client.token), saved.header, saved.summary)

    async def run():
        try:
            await Logs(nodes, "stamp", Settings(**settings)).create(
                log, entries=entries, snapshots=snapshots, receipt=NO_RECEIPT
            )
        finally:
            await nodes.close()

    asyncio.run(run())


def test_a_long_fork_has_the_whole_log_and_does_not_expire(long_game, elsewhere, store):
    fork = long_game.fork()
    original, copy = (keys.of_game(game.id).log for game in (long_game, fork))
    assert store.xrange(copy) == store.xrange(original)
    assert store.ttl(copy) == -1
    assert position(elsewhere.game(fork.id)) == position(long_game)


@pytest.mark.parametrize("limit", [{"max_games": 1}, {"max_player_bytes": 1000}])
def test_a_refused_long_game_leaves_nothing(long_game, client, store, redis_url, limit):
    game = tokens.new_game_id(long_game.id[: keys.PLAYER_LENGTH])
    with pytest.raises(Refusal) as refusal:
        create(Nodes(redis_url, 60), client, long_game, game, **limit)
    assert refusal.value.code is Code.LIMIT_REACHED
    assert not store.exists(*keys.of_game(game))


def test_a_game_is_not_made_from_a_log_that_lost_a_stretch(long_game, client, store, redis_url):
    game = tokens.new_game_id(long_game.id[: keys.PLAYER_LENGTH])
    log = keys.of_game(game).log

    class Forgetful(Nodes):
        async def send(self, *args):
            if store.xlen(log) == 100:
                assert store.ttl(log) > 0
                store.delete(log)
            return await super().send(*args)

    with pytest.raises(Unavailable):
        create(Forgetful(redis_url, 60), client, long_game, game)
    assert not store.exists(*keys.of_game(game))
