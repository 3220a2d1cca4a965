import asyncio
import json
from itertools import islice

import httpx2
import pytest

from lonehand_sdk import NotFound, Unauthenticated, VersionConflict
from tests.support.api import code_of, every_ruleset, play, position, rest, socket
from tests.support.service import eventually

UPDATES = """subscription($id: ID!, $after: Int) {
  gameUpdates(id: $id, after: $after) { version events { text } ...on Update { game { version } } }
}"""


@every_ruleset
def test_a_watcher_on_another_process_sees_each_entry_with_its_game(client, elsewhere, ruleset):
    game = play(client.ruleset(ruleset).create(seed="watch"), 20)
    game.undo()
    play(game, 2)
    watcher = elsewhere.with_token(game.share().token).game(game.id)
    updates = watcher.watch(after=-1)
    seen = list(islice(updates, game.version + 1))
    for _ in range(3):
        game.undo()
        seen.append(next(updates))
    assert [(u.version, u.events) for u in seen] == [(e.version, e.events) for e in game.log()]
    assert [position(u.game) for u in seen] == [position(watcher.at(u.version)) for u in seen]
    assert watcher.version == game.version


def test_a_stream_has_ids_and_heartbeats_and_resumes_from_the_last_event_id(server, client):
    game = play(client.hinterlands.create(), 3)
    token = game.share().token
    url = f"/v1/games/{game.id}/stream?after=0&token={token}"
    with rest(server, **{"Last-Event-ID": "1"}) as http, http.stream("GET", url) as stream:
        lines = list(islice(filter(None, stream.iter_lines()), 6))
    assert stream.headers["content-type"] == "text/event-stream"
    assert [lines[1], lines[3], lines[5]] == ["id: 2", "id: 3", ": heartbeat"]
    assert json.loads(lines[2].removeprefix("data: "))["game"] is None
    assert token[-40:] not in server.log


def test_only_a_watch_token_may_go_in_a_url(client, http):
    game = client.hinterlands.create()
    for token in (client.token, game.share("PLAY").token):
        assert code_of(http.get(f"/v1/games/{game.id}/stream?token={token}")) == (403, "FORBIDDEN")


@pytest.mark.parametrize(
    ("end", "reason"),
    [
        (lambda game, share: game.delete(), NotFound),
        (lambda game, share: game.revoke_share(share), Unauthenticated),
    ],
)
def test_a_stream_ends_with_its_reason(client, elsewhere, end, reason):
    game = client.hinterlands.create()
    share = game.share()
    updates = elsewhere.with_token(share.token).game(game.id).watch(after=-1)
    assert next(updates).kind == "START"
    end(game, share)
    with pytest.raises(reason):
        next(updates)


def test_a_watcher_whose_cursor_is_not_in_the_log_is_told_to_reload(client):
    with pytest.raises(VersionConflict, match="Reload") as conflict:
        next(client.hinterlands.create().watch(after=5))
    assert conflict.value.current_version == 0


def test_a_subscription_resumes_follows_and_ends_with_its_reason(replica, client):
    game = play(client.hinterlands.create(), 2)
    with socket(replica, game.share().token) as ws:
        ws.subscribe(UPDATES, id=game.id, after=1)
        first = ws.receive()["payload"]["data"]["gameUpdates"]
        events = game.act(game.choices[0])
        second = ws.receive()["payload"]["data"]["gameUpdates"]
        game.delete()
        assert ws.receive()["payload"]["errors"][0]["extensions"]["code"] == "NOT_FOUND"
        assert ws.receive()["type"] == "complete"
    assert (first["version"], first["game"], second["version"]) == (2, {"version": 2}, 3)
    assert second["events"] == [{"text": event.text} for event in events]


def test_after_a_thousand_watchers_come_and_go_none_is_left(replica, client, store):
    game, url = client.hinterlands.create(), httpx2.URL(replica.url)
    request = f"GET /v1/games/{game.id}/stream?after=-1&token={game.share().token} HTTP/1.1\r\n\r\n"

    def watchers():
        metrics = httpx2.get(f"{replica.url}/metrics").text
        return float(metrics.partition("\nlonehand_watchers ")[2].split()[0])

    def subscriptions():
        return sum(count for _, count in store.pubsub_shardnumsub(f"lh:{{{game.id[:16]}}}:wake"))

    async def watch():
        reader, writer = await asyncio.open_connection(url.host, url.port)
        writer.write(request.encode())
        await reader.readuntil(b"id: 0")
        return writer

    async def crowd():
        writers = await asyncio.gather(*(watch() for _ in range(200)))
        eventually(lambda: watchers() == 200 and subscriptions() == 1)
        for writer in writers:
            writer.close()
            await writer.wait_closed()

    for _ in range(5):
        asyncio.run(crowd())
    assert eventually(lambda: (watchers(), subscriptions()) == (0, 0))
