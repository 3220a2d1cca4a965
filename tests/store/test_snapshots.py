"""A snapshot is a cache: the log is the game."""

import json
import subprocess
import sys

import pytest

from lonehand.store import keys
from lonehand_sdk import GameDamaged, Unavailable
from tests.support.api import every_ruleset, play, position
from tests.support.plug_ins import installed
from tests.support.service import clean_environment


def snapshots_of(store, game):
    return store.hgetall(keys.of_game(game.id).snapshots)


@every_ruleset
def test_with_its_snapshots_deleted_a_game_loads_the_same_and_gets_them_back(
    client, elsewhere, store, ruleset
):
    game = play(client.ruleset(ruleset).create(seed="snap"), 3)
    while game.version < 70:
        play(game, 2).undo()
    play(game, 3)
    blocks = snapshots_of(store, game).keys()
    assert store.delete(keys.of_game(game.id).snapshots) == 1
    rebuilt = elsewhere.game(game.id)
    assert (position(rebuilt), rebuilt.provenance) == (position(game), game.provenance)
    assert snapshots_of(store, game).keys() == blocks >= {b"0", b"64"}


@every_ruleset
def test_a_short_game_that_is_over_keeps_no_snapshot(client, elsewhere, store, ruleset):
    game = play(client.ruleset(ruleset).create(seed="snap"), 17)
    if game.active:
        game.act("resign")
    assert position(elsewhere.game(game.id)) == position(game)
    assert snapshots_of(store, game) == {}
    game.undo()
    assert position(elsewhere.game(game.id)) == position(game)


def test_a_snapshot_is_used_only_if_this_code_made_it(client, elsewhere, store):
    """Another game's snapshot stands in for one that other code made: it reads, and is wrong."""
    game, other = (client.hinterlands.create(seed=seed) for seed in ("snap", "other"))
    where = keys.of_game(game.id).snapshots
    store.hset(where, mapping=snapshots_of(store, other))
    assert elsewhere.game(game.id).view == other.view != game.view
    store.hset(where, "stamp", "other code")
    assert elsewhere.game(game.id).view == game.view


def test_a_new_snapshot_does_not_vouch_for_those_that_other_code_made(client, store):
    game = play(client.hinterlands.create(seed="snap"), 31)
    store.hset(keys.of_game(game.id).snapshots, "stamp", "other code")
    play(game, 1)
    assert snapshots_of(store, game).keys() == {b"stamp", b"32"}


@pytest.mark.parametrize(
    "spoil", [lambda good: b"x", lambda good: good[:-9], lambda good: b"5" + good[1:]]
)
def test_a_spoilt_snapshot_is_passed_over(client, elsewhere, store, spoil):
    game = play(client.hinterlands.create(seed="snap"), 18)
    store.hset(keys.of_game(game.id).snapshots, "0", spoil(snapshots_of(store, game)[b"0"]))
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


def test_the_stamp_changes_with_the_code_of_an_outside_game(tmp_path):
    def stamp():
        program = "from lonehand.games.log.snapshots import code_stamp; print(code_stamp())"
        return subprocess.check_output([sys.executable, "-Bc", program], env=environment)

    environment = clean_environment(**installed(tmp_path, hog="hog:RULESET"))
    (package := tmp_path / "hog").mkdir()
    (package / "__init__.py").write_text("from tests.support.pig import PIG as RULESET")
    before = stamp()
    assert stamp() == before
    (package / "cards.yaml").write_text("goal: 30")
    assert stamp() != before
