"""What callers are told while Redis cannot serve them."""

import asyncio

import pytest

from lonehand.engine import Code
from lonehand.games import creating, playing
from lonehand.games.requests import NewAction, NewGame
from lonehand.store.scripts import Script
from lonehand_sdk import NotFound, Unavailable
from tests.faults.servers import Redis
from tests.faults.sites import actions, calling, move, status


@pytest.mark.parametrize("fault", [Redis.killed, Redis.frozen])
def test_without_redis_the_service_is_alive_but_not_ready(site, store, client, fault):
    server, game = site.replicas[0], client.hinterlands.create()
    choice = game.choices[0]

    with fault(store):
        for attempt in (lambda: game.act(choice, idempotency_key="k"), game.refresh):
            with pytest.raises(Unavailable) as refused:
                attempt()
            assert refused.value.retry_after == 1  # The service's answer, and no client timeout.
        assert (status(server, "/healthz"), status(server, "/readyz")) == (200, 503)

    site.await_ready()
    game.act(choice, idempotency_key="k")
    assert actions(game) == [choice.action]


def test_requests_for_one_game_do_not_each_wait_for_a_hung_redis(store):
    async def test(call):
        game = await creating.create(call, NewGame("hinterlands"))
        ask = NewAction(choice=game.choices[0].key)
        with store.frozen():
            first, *others = (asyncio.create_task(playing.act(call, game.id, ask)) for _ in "abcde")
            await asyncio.wait([first])
            for _ in range(100):  # Turns of the loop, which take no waiting.
                await asyncio.sleep(0)
            assert {task.exception().code for task in (first, *others)} == {Code.UNAVAILABLE}

    calling(test, store.url, redis_timeout=1)


def test_the_service_never_sends_a_write_again_by_itself(network, client):
    game = client.hinterlands.create()
    move(game)
    mutation = "mutation($id: ID!, $c: String) { act(gameId: $id, choice: $c) { replayed } }"
    dropped = network.dropped

    with network.dropping_replies(Script.load("append").sha.encode()), pytest.raises(Unavailable):
        client.graphql(mutation, {"id": game.id, "c": game.choices[0].key})

    assert network.dropped == dropped + 1
    assert len(actions(game)) == 2


def test_with_memory_full_reads_replays_and_deletes_work(site, store, client):
    game, other = client.hinterlands.create(idempotency_key="new"), client.hinterlands.create()
    choice, share = game.choices[0], game.share()
    events = game.act(choice, idempotency_key="move")
    store("SCRIPT", "FLUSH")

    with store.configured("maxmemory", 1):
        for write in (lambda: move(game), client.hinterlands.create, game.fork, game.share):
            with pytest.raises(Unavailable, match="full, so nothing was written"):
                write()

        assert status(site.replicas[0], "/readyz") == 200
        assert client.game(game.id).view == game.view
        assert actions(game) == [choice.action]
        assert [summary.id for summary in client.games()] == [game.id, other.id]
        assert game.export()
        again = game.act(choice, idempotency_key="move")
        assert (again, again.replayed) == (events, True)
        assert client.hinterlands.create(idempotency_key="new").id == game.id
        game.revoke_share(share)
        other.delete()
        with pytest.raises(NotFound):
            other.refresh()

    move(game)
    assert game.version == 2
