import asyncio
import json
import subprocess
import sys
import time
from email.utils import formatdate
from pathlib import Path

import httpx2
import pytest

import lonehand_sdk
from lonehand.engine import Code
from lonehand.rulesets import RULESETS
from lonehand_sdk import (
    AsyncClient,
    Client,
    IllegalAction,
    InvalidInput,
    LonehandError,
    NotFound,
    Unavailable,
    UnknownAction,
    UnknownEvent,
    VersionConflict,
)
from lonehand_sdk.models import hinterlands
from tests.support.api import every_ruleset, first_faces, play
from tests.support.service import free_port

ROOT = Path(__file__).parents[2]


class Meddler(httpx2.HTTPTransport):
    """Passes requests to the real service, and meddles with what comes back."""

    def __init__(self):
        super().__init__()
        self.requests, self.lose, self.rewrite = [], 0, None

    def handle_request(self, request):
        self.requests.append(request)
        reply = super().handle_request(request)
        if self.lose:
            self.lose -= 1
            reply.close()
            raise httpx2.ReadError("the reply was lost")
        if self.rewrite:
            return httpx2.Response(reply.status_code, json=self.rewrite(json.loads(reply.read())))
        return reply


@pytest.fixture
def wire():
    return Meddler()


@pytest.fixture
def meddled(server, wire):
    with Client(server.url, transport=wire, retries=2) as client:
        yield client


def test_the_example_plays_a_game_to_its_end(server):
    told = subprocess.check_output([sys.executable, ROOT / "sdk/examples/play.py", server.url])
    assert b"The game is won" in told or b"The game is lost" in told


def test_a_lost_reply_is_retried_with_one_key_and_lands_once(meddled, wire):
    wire.lose = 1
    game = meddled.hinterlands.create()
    wire.requests, wire.lose = [], 2
    assert game.act(game.choices[0]).replayed
    assert len({request.headers["idempotency-key"] for request in wire.requests}) == 1
    assert (len(wire.requests), game.version, len(list(meddled.games()))) == (3, 1, 1)
    wire.lose = 1
    game.delete()
    assert list(meddled.games()) == []


def test_when_retries_run_out_the_error_has_the_key_to_go_on_with(meddled, wire):
    game = meddled.hinterlands.create()
    wire.lose = 3
    with pytest.raises(Unavailable, match="the reply was lost") as error:
        game.act(game.choices[0])
    assert game.act(game.choices[0], idempotency_key=error.value.idempotency_key).replayed


def test_a_conflict_and_a_call_that_mints_a_token_are_not_retried(meddled, wire):
    game = meddled.hinterlands.create()
    wire.requests = []
    with pytest.raises(VersionConflict):
        game.act("resign", expected_version=4)
    wire.lose = 1
    with pytest.raises(Unavailable):
        game.share()
    assert len(wire.requests) == 2


def test_graphql_has_the_same_retries_and_errors(meddled, wire):
    game = meddled.hinterlands.create()
    act = """mutation($id: ID!, $choice: String, $idempotencyKey: String) {
      act(gameId: $id, choice: $choice, idempotencyKey: $idempotencyKey) {
        replayed error { code message } } }"""
    with pytest.raises(IllegalAction, match="not one of"):
        meddled.graphql(act, {"id": game.id, "choice": "fly"})
    wire.lose = 1
    assert meddled.graphql(act, {"id": game.id, "choice": "resign"})["act"]["replayed"]
    with pytest.raises(NotFound):
        meddled.graphql('{ game(id: "x") { id } }')
    with pytest.raises(InvalidInput):
        meddled.graphql("{ nope }")


def test_newer_fields_events_actions_and_enum_values_do_not_break_it(meddled, wire):
    def newer(reply):
        reply["events"].insert(0, {"type": "CometSeen", "size": 3, "rolls": [], "text": "A comet!"})
        reply["game"]["view"] |= {"phase": "ECLIPSE", "comets": 1}
        reply["game"]["choices"][0]["action"] = {"type": "wish", "for": "rain"}
        return reply

    game = meddled.hinterlands.create()
    wire.rewrite = newer
    comet, known, *_ = game.act(game.choices[0])
    assert (type(comet), comet.type, comet.text) == (UnknownEvent, "CometSeen", "A comet!")
    assert (comet.fields["size"], type(known).__module__) == (3, hinterlands.__name__)
    assert (game.view.phase, type(game.choices[0].action)) == ("ECLIPSE", UnknownAction)

    wire.rewrite = lambda problem: problem | {"code": "NEWLY_REFUSED"}
    with pytest.raises(LonehandError) as error:
        game.act("fly")
    assert error.value.code == "NEWLY_REFUSED"


def test_a_newer_ruleset_can_be_played_with_a_dict_for_a_view(meddled, wire):
    wire.rewrite = lambda game: game | {"ruleset": "newer"}
    game = meddled.hinterlands.create()
    wire.rewrite = None
    assert game.act(game.choices[0])[0].text
    assert game.view["ruleset"] == "hinterlands"


def test_with_no_service_there_is_a_clear_error():
    url = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(Unavailable, match=f"No answer from {url}"), Client(url, retries=1):
        pass


@every_ruleset
def test_a_game_and_its_catalogue_are_typed_for_their_ruleset(client, ruleset):
    module = getattr(lonehand_sdk.models, ruleset.replace("-", "_"))
    game = client.game(play(client.ruleset(ruleset).create(setup=module.Setup()), 10).id)
    events = [event for entry in game.log() for event in entry.events]
    assert isinstance(game.view, module.View)
    assert isinstance(client.ruleset(ruleset).catalogue(), module.Catalogue)
    assert all(isinstance(e, module.Event) and not isinstance(e, UnknownEvent) for e in events)
    assert all(
        hasattr(client.ruleset(ruleset), name.replace("-", "_")) for name in RULESETS[ruleset].tools
    )


def test_a_game_object_has_every_field_of_a_game():
    declared = lonehand_sdk.Game.__mro__[1].__annotations__
    assert list(declared) == list(lonehand_sdk.models.core.Game.__struct_fields__)


def test_every_code_has_its_own_exported_exception():
    exported = {getattr(lonehand_sdk, name) for name in lonehand_sdk.__all__}
    assert {code for code, cls in LonehandError._by_code.items() if cls in exported} == set(Code)


def test_the_async_client_mirrors_the_blocking_one(server):
    async def roll(pause):
        return first_faces(pause)

    async def session():
        async with AsyncClient(server.url) as client:
            game = await client.hinterlands.create(seed="async", dice="OWN")
            watched = await client.with_token((await game.share()).token).game(game.id)
            updates = watched.watch()
            while game.active:
                await game.act(
                    (await game.hint()).choice if game.version < 40 else "resign", on_roll=roll
                )
                assert (await anext(updates)).game.view == game.view
            await updates.aclose()
            return [entry async for entry in game.log()], [g.id async for g in client.games()], game

    entries, listed, game = asyncio.run(session())
    assert (len(entries), listed) == (42, [game.id])
    assert any(roll.entered for entry in entries for event in entry.events for roll in event.rolls)


def failure_behind_a_proxy(status, **reply):
    proxy = httpx2.MockTransport(lambda request: httpx2.Response(status, **reply))
    with pytest.raises(LonehandError) as failure:
        Client(transport=proxy, retries=0).rulesets()
    return failure.value


@pytest.mark.parametrize("reply", [{"text": "Oops"}, {"json": {"code": "GATEWAY_ERROR"}}])
def test_a_proxys_500_leaves_the_outcome_unknown(reply):
    assert type(failure_behind_a_proxy(500, **reply)) is Unavailable


def test_a_proxys_retry_after_is_read_as_seconds_or_as_a_date():
    def wait(header):
        return failure_behind_a_proxy(429, headers={"Retry-After": header}).retry_after

    assert (wait("7"), wait("Sun, 06 Nov 1994 08:49:37 GMT"), wait("soon")) == (7, 0, None)
    assert 3000 < wait(formatdate(time.time() + 3600, usegmt=True)) <= 3600


def test_a_redirect_says_where_it_leads():
    there = "https://games.example/v1/rulesets"
    assert there in failure_behind_a_proxy(308, headers={"Location": there}).message


def test_a_service_on_this_machine_is_never_reached_through_a_proxy(server, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("http_proxy", "all_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    with Client(server.url, retries=0) as client:
        assert client.hinterlands.create().active
