"""What any release stored or exported opens whole, and plays on."""

import gzip
import json
from base64 import b64decode
from pathlib import Path

import pytest

from lonehand.rulesets import RULESETS
from lonehand_sdk import Client, InvalidInput
from tests.support.api import play, rest
from tests.support.identities import BACKEND_KEY

FILES = sorted(Path(__file__).parent.glob("*/*.json.gz"))
MAY_CHANGE = {"prompt", "choices"}
"""Corrected rules may offer other choices."""
PLAYS_DIFFERENTLY_FROM = {
    # In each of these, a hero who was getting away rolled the Fray die.
    ("solo-heroes", "default"): 9,
    ("solo-heroes", "caster"): 33,
    ("solo-heroes", "thief"): 33,
    ("solo-heroes", "veteran"): 81,
    ("solo-heroes", "lighthouse"): 33,
    # A short game's last room was no throne room.
    ("heroquest", "lone-hero"): 72,
    ("heroquest", "short"): 94,
    # A RUTHLESS Zargon played worse, and gave no reasons of his own.
    ("heroquest", "hansinger"): 26,
    ("heroquest", "ruthless"): 42,
}
"""By ruleset and game of release 0.1.0, the first version that a corrected rule changes."""


def holds(new, old):
    """Whether a reply has all that an older one had."""
    if isinstance(old, dict):
        return all(key in MAY_CHANGE or (key in new and holds(new[key], old[key])) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture(params=FILES, ids=lambda file: f"{file.parent.name}-{file.name.partition('.')[0]}")
def saved(request):
    return json.loads(gzip.decompress(request.param.read_bytes()))


def test_every_ruleset_has_been_recorded():
    assert {file.name.partition(".")[0] for file in FILES} == set(RULESETS)


def test_stored_games_open_and_play_on(server, store, saved):
    commands = [list(map(b64decode, command)) for command in saved["redis"]]
    for key in {command[1] for command in commands}:
        store.delete(key)
    for command in commands:
        store.execute_command(command[0].decode(), *command[1:])
    with Client(server.url, token=saved["token"]) as client, rest(server, client.token) as http:
        listed = [summary.id for summary in client.games(external_id="fixture")]
        assert listed == [old["id"] for old in reversed(saved["games"])]
        for old in saved["games"]:
            path = f"/v1/games/{old['id']}"
            assert holds(http.get(path).json(), old["game"])
            assert holds(http.get(f"{path}/log?limit=200").json()["entries"], old["log"])
            assert client.with_token(old["watchToken"]).game(old["id"]).role == "WATCH"
            game = client.game(old["id"])
            rolls = json.loads(old["export"])["entries"][1].get("rolls", [])
            assert game.act(old["first"], rolls=rolls, idempotency_key="first").replayed
            assert play(game, 3).version > old["game"]["version"]
        if old := saved.get("together"):
            assert holds(http.get(f"/v1/games/{old['id']}").json(), old["game"])
            plays_on_together(server, old)


def plays_on_together(server, old):
    with Client(server.url, backend_key=BACKEND_KEY) as backend:
        owner = backend.sign_in(external_id=old["identity"])
        assert len(owner.game(old["id"]).campaign()) == 2
        for game in (
            owner.with_token(old["seatToken"]).game(old["id"]),
            owner.import_game(old["export"]),
        ):
            game.roll([6, 6])
            assert (game.pending_roll, game.provenance.verified) == (None, True)


def test_exports_open_and_play_on(client, http, saved):
    for old in saved["games"]:
        game = client.import_game(old["export"])
        assert holds(http.get(f"/v1/games/{game.id}").json()["view"], old["game"]["view"])
        assert holds(http.get(f"/v1/games/{game.id}/log?limit=200").json()["entries"], old["log"])
        export = json.loads(old["export"])
        changed = PLAYS_DIFFERENTLY_FROM.get((export["ruleset"], export["name"]))
        changed = changed if export["rulesVersion"] == 1 else None
        assert game.provenance.verified is (changed is None)
        if changed:
            export |= {"version": changed - 1, "entries": export["entries"][:changed]}
            assert client.import_game(export).provenance.verified
        assert play(game, 3).version > old["game"]["version"]


def test_an_export_verifies_though_other_things_were_said_of_its_stat_blocks(client):
    def reworded(part):
        return {"echo": "Hm.", "doubts": ["Hm."]} if "echo" in part else part

    file = Path(__file__).parent / "0.1.0/solo-heroes.json.gz"
    old = json.loads(gzip.decompress(file.read_bytes()))["games"][-1]["export"]
    export = json.loads(old, object_hook=reworded)
    export |= {"version": 0, "entries": export["entries"][:1]}
    assert "Hm." in json.dumps(export)
    assert client.import_game(export).provenance.verified


def test_what_a_release_would_misread_names_rules_that_it_does_not_have(client, saved):
    """A process answers UNAVAILABLE to an entry from a version of the rules above its own."""
    for old in saved["games"]:
        then = json.loads(old["export"])
        now = json.loads(client.import_game(then).export())
        assert now["entries"] == then["entries"] or now["rulesVersion"] > then["rulesVersion"]


@pytest.mark.parametrize("forgery", ["Forged", ["sale", []], ["offshoot", []]])
def test_an_export_whose_words_were_edited_is_not_verified(client, forgery):
    def forged(export):
        next(fact for fact in export["entries"][0]["events"] if "name" in fact)["name"] = forgery
        return export

    file = Path(__file__).parent / "0.1.0/solo-heroes.json.gz"
    then = json.loads(json.loads(gzip.decompress(file.read_bytes()))["games"][0]["export"])
    then |= {"version": 0, "entries": then["entries"][:1]}
    with pytest.raises(InvalidInput, match="not what the seed and the action give"):
        client.import_game(forged(json.loads(client.import_game(then).export())))
    if forgery == ["offshoot", []]:  # It lacks a value, so it cannot be said.
        with pytest.raises(InvalidInput, match="do not follow"):
            client.import_game(forged(then))
    else:
        assert not client.import_game(forged(then)).provenance.verified
