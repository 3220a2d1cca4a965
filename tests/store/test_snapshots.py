"""A snapshot is a cache: the log is the game."""

import json

import pytest

from lonehand.store import keys
from lonehand_sdk import GameDamaged, Unavailable
from tests.support.api import every_ruleset, play, position


@every_ruleset
def test_with_its_snapshot_deleted_a_game_loads_the_same(client, elsewhere, store, ruleset):
    game = play(client.ruleset(ruleset).create(seed="snap"), 3)
    while game.version < 70:
        play(game, 2).undo()
    play(game, 3)
    snapshot = keys.of_game(game.id).snapshot
    assert store.delete(snapshot) == 1
    rebuilt = elsewhere.game(game.id)
    assert (position(rebuilt), rebuilt.provenance) == (position(game), game.provenance)
    assert int(store.hget(snapshot, "version")) == game.version


@every_ruleset
def test_a_short_game_that_is_over_keeps_no_snapshot(client, elsewhere, store, ruleset):
    game = play(client.ruleset(ruleset).create(seed="snap"), 17)
    if game.active:
        game.act("resign")
    assert position(elsewhere.game(game.id)) == position(game)
    assert not store.exists(keys.of_game(game.id).snapshot)
    game.undo()
    assert position(elsewhere.game(game.id)) == position(game)
    assert int(store.hget(keys.of_game(game.id).snapshot, "version")) == game.version


@pytest.mark.parametrize(
    "spoilt",
    [
        {"stamp": "other code", "position": b"\xc0"},
        {"tag": "another history", "position": b"\xc0"},
        {"position": b"not a position"},
        {"version": "x"},
    ],
)
def test_a_stale_or_spoilt_snapshot_is_passed_over(client, elsewhere, store, spoilt):
    game = play(client.hinterlands.create(seed="snap"), 18)
    store.hset(keys.of_game(game.id).snapshot, mapping=spoilt)
    assert position(elsewhere.game(game.id)) == position(game)


def test_an_entry_from_newer_rules_is_unavailable_and_nothing_is_written(client, elsewhere, store):
    game = play(client.hinterlands.create(), 1)
    stale, where = elsewhere.game(game.id), keys.of_game(game.id)
    summary = json.loads(store.hget(where.meta, "summary")) | {"rulesVersion": 99}
    store.hset(where.meta, "summary", json.dumps(summary))
    with pytest.raises(Unavailable, match="newer release"):
        stale.act("resign")
    assert store.xlen(where.log) == 2


def test_a_log_with_a_hole_is_damaged_and_can_still_be_deleted(client, store):
    game, other = (play(client.hinterlands.create(), 3) for _ in range(2))
    store.xdel(keys.of_game(game.id).log, "2-1")
    with pytest.raises(GameDamaged):
        game.act("resign")
    assert play(other, 1).version == 4
    game.delete()
    assert [summary.id for summary in client.games()] == [other.id]
