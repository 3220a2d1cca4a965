"""A failover that loses what the old primary wrote last."""

import itertools
import json
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from lonehand.engine import Code, Refusal
from lonehand.games import creating, owning, playing, reading, sharing, watching
from lonehand.games.files.replay import replay
from lonehand.games.requests import NewAction, NewGame, NewShare, NewUndo
from lonehand.store import logs
from lonehand.store.scripts import Script
from lonehand_sdk import VersionConflict
from tests.faults.proxy import Proxy
from tests.faults.servers import HOST, Redis
from tests.faults.sites import Site, Watcher, actions, calling, elsewhere_at, move
from tests.support.service import eventually


class Pair(ExitStack):
    """A primary and its replica, behind one name at `url`, as a managed Redis has them."""

    def __init__(self, folder):
        super().__init__()
        self.primary, self.replica = Redis(folder / "a"), Redis(folder / "b")

    def __enter__(self):
        self.enter_context(self.primary)
        self.enter_context(self.replica)
        self._name = self.enter_context(Proxy(self.primary.url))
        self.url = self._name.url
        self.rejoin()
        return self

    def rejoin(self):
        self.replica("REPLICAOF", HOST, self.primary.port)
        eventually(lambda: self.replica.client.info("replication")["master_link_status"] == "up")
        self._catch_up()

    def part(self):
        """From now on, the replica misses what the primary writes."""
        self._catch_up()
        self.replica("REPLICAOF", "NO", "ONE")

    def fail_over(self, *, cut=True):
        self.primary, self.replica = self.replica, self.primary
        self._name.targets = [self.primary.url]
        self.rejoin()
        if cut:
            self._name.cut()

    def _catch_up(self):
        self.primary("INCR", "mark")
        eventually(lambda: self.primary.is_replicated)


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with Pair(tmp_path_factory.mktemp("pair")) as pair:
        yield pair


@pytest.fixture(scope="module")
def shared_site(pair):
    with Site(pair.url) as site:
        yield site


def test_a_replica_never_writes_on_top_of_a_state_that_was_lost(site, pair, client, elsewhere):
    game = client.hinterlands.create(seed="lost")
    opening = game.choices[0]
    move(game)
    pair.part()
    move(game)
    pair.fail_over()
    site.await_ready()

    elsewhere.game(game.id).undo()  # Version 2 again, but not the one in the first replica's cache.
    game.act(opening)

    assert actions(game) == [opening.action, None, opening.action]
    assert game.view == game.at(1).view
    assert replay(game.export().encode()).saved.header.verified


def test_a_watcher_of_a_lost_entry_is_told_to_reload(site, pair, client):
    game = client.hinterlands.create()
    with Watcher(site.replicas[0].url, client.token, game) as watcher:
        pair.part()
        move(game)
        assert watcher.next() == 1
        pair.fail_over()

        assert watcher.next() is VersionConflict


def test_so_is_one_whose_entry_was_replaced_by_another(pair):
    async def test(call):
        game, ask = await started(call)
        watch = await watching.watch(call, game, None, with_game=False)
        pair.part()
        await playing.act(call, game, ask)
        updates = watch.updates()
        assert (await anext(updates)).version == 2
        await elsewhere_at(pair.replica.url, call, playing.undo, game, NewUndo())
        pair.fail_over()

        assert await refusal(anext(updates)) is Code.VERSION_CONFLICT

    calling(test, pair.url)


def test_so_is_a_watcher_who_was_away(site, pair, client, elsewhere):
    game = client.hinterlands.create()
    move(game)
    pair.part()
    move(game)
    pair.fail_over()
    site.await_ready()
    other = elsewhere.game(game.id)
    other.undo()
    move(other)

    with pytest.raises(VersionConflict):
        next(game.watch())
    [error] = subscribe(site, client, game)["errors"]
    assert error["extensions"]["code"] == "VERSION_CONFLICT"
    assert subscribe(site, client, other.at(2))["data"]["gameUpdates"]["version"] == 3


def subscribe(site, client, game):
    """The first message of a GraphQL subscription that resumes from a position."""
    resume = f'after: {game.version}, seenAt: "{game.updated_at.isoformat()}"'
    query = f'subscription {{ gameUpdates(id: "{game.id}", {resume}) {{ version }} }}'
    url = site.url.replace("http", "ws") + "/graphql"
    with connect(url, subprotocols=["graphql-transport-ws"], proxy=None) as socket:
        for message in (
            {"type": "connection_init", "payload": {"authorization": client.token}},
            {"type": "subscribe", "id": "1", "payload": {"query": query}},
        ):
            socket.send(json.dumps(message))
            reply = json.loads(socket.recv(40))
    return reply["payload"]


async def refusal(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return refused.value.code


async def started(call):
    """A game at version 1, and its next move."""
    game = await creating.create(call, NewGame("hinterlands", seed="failover"))
    game = (await playing.act(call, game.id, NewAction(game.choices[0].key))).game
    return game.id, NewAction(game.choices[0].key)


def test_no_write_is_acknowledged_before_a_replica_has_it_even_when_sent_again(pair):
    async def test(call):
        (game, ask), (doomed, _) = await started(call), await started(call)
        share = await sharing.share_game(call, game, NewShare())
        pair.part()
        for write in (
            (playing.act, game, ask, "move"),
            (creating.create, NewGame("hinterlands"), "new"),
            (sharing.revoke_share, game, share.id),
            (owning.delete_game, doomed),
        ):
            for _ in range(2):
                assert await refusal(elsewhere_at(pair.url, call, *write)) is Code.UNAVAILABLE
        pair.fail_over()

        result = await elsewhere_at(pair.url, call, playing.act, game, ask, "move")
        assert (result.game.version, result.replayed) == (2, False)

    calling(test, pair.url, wait_replicas=1, redis_timeout=1)


def test_the_service_leaves_a_primary_that_has_become_a_replica(pair):
    async def test(call):
        game, ask = await started(call)
        pair.part()
        pair.fail_over(cut=False)

        assert await refusal(playing.act(call, game, ask)) is Code.UNAVAILABLE
        await playing.act(call, game, ask)
        with pair.replica.frozen():
            assert (await reading.get_game(call, game)).version == 2

    calling(test, pair.url, wait_replicas=1)


def failing_over_before(read, pair, call, monkeypatch):
    """Have the failover fall between two trips to Redis: just before that page, from 1."""
    nodes, reads = call.service.nodes, itertools.count(1)
    call_with, page = nodes.call_with, Script.load("page")

    async def interrupted(script, *more):
        if script == page and next(reads) == read:
            pair.fail_over(cut=False)
            nodes.reconnect()
        return await call_with(script, *more)

    monkeypatch.setattr(nodes, "call_with", interrupted)


def test_a_replay_does_not_acknowledge_the_entry_that_took_its_place(pair, monkeypatch):
    async def test(call):
        game, ask = await started(call)
        pair.part()
        await playing.act(call, game, ask, "move")
        await playing.undo(call, game, NewUndo())
        await elsewhere_at(pair.replica.url, call, playing.undo, game, NewUndo())
        failing_over_before(1, pair, call, monkeypatch)

        assert await refusal(playing.act(call, game, ask, "move")) is Code.UNAVAILABLE

    calling(test, pair.url)


def test_a_log_is_never_pieced_together_from_two_histories(pair, monkeypatch):
    async def test(call):
        game, ask = await started(call)
        pair.part()
        for url, first in ((pair.url, 0), (pair.replica.url, 1)):
            await elsewhere_at(url, call, playing.act, game, ask)
            for version in (first, 1, 1):
                await elsewhere_at(url, call, playing.undo, game, NewUndo(version))
        monkeypatch.setattr(logs, "_ENTRIES_AT_ONCE", 3)
        failing_over_before(2, pair, call, monkeypatch)

        assert await refusal(reading.export_game(call, game)) is Code.UNAVAILABLE

    calling(test, pair.url)
