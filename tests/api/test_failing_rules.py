"""Rules that fail in the middle of a request leave the game as it was."""

import asyncio
import gzip
import json
from pathlib import Path

import httpx2
import pytest

from lonehand.api.app import create_app
from lonehand.games import playing
from lonehand.settings import Settings
from lonehand_sdk import IllegalAction

RELEASED = Path(__file__).parents[1] / "releases/0.1.0/solo-heroes.json.gz"


def test_a_move_whose_sentences_fail_is_not_stored(redis_url, client, monkeypatch):
    def fail(ruleset, facts):
        raise KeyError("a word")

    game = client.hinterlands.create()
    monkeypatch.setattr(playing, "show_events", fail)

    async def act():
        app = create_app(Settings(redis_url=redis_url, rate_limits=False, access_log=False))
        scopes = []

        async def noting(scope, receive, send):
            scopes.append(scope)
            await app(scope, receive, send)

        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(noting)) as http:
            reply = await http.post(
                f"http://localhost/v1/games/{game.id}/actions",
                headers={"Authorization": client.token},
                json={"choice": game.choices[0].key},
            )
        await scopes[0]["lonehand.call"].service.close()
        return reply

    assert asyncio.run(act()).json()["code"] == "INTERNAL"
    assert [entry.version for entry in game.log()] == [0]


def test_an_unverified_import_with_a_room_renamed_is_refused_at_that_room(client):
    export = json.loads(json.loads(gzip.decompress(RELEASED.read_bytes()))["games"][0]["export"])
    start = export["entries"][0]
    [dungeon] = [event["dungeon"] for event in start["events"] if "dungeon" in event]
    dungeon["rooms"][1]["key"] = "renamed"
    edits = {"rulesVersion": 0, "dice": "SEEDED", "version": 0, "entries": [start]}
    game = client.import_game(export | edits)

    def play_on():
        while game.active:
            game.act(game.hint().choice)

    with pytest.raises(IllegalAction, match="could not be verified"):
        play_on()
    game.act("resign")
    assert not game.active
