"""Data that somebody or something has spoilt inside Redis."""

import pytest

from lonehand.store import keys
from lonehand_sdk import GameDamaged, NotFound
from tests.faults.crowd import player_of
from tests.faults.sites import actions, move


def rewritten(store, where, field, value):
    """The log with one field of its last entry changed."""
    entries = store.client.xrange(where.log)
    entries[-1][1][field] = value
    store("DEL", where.log, where.snapshots)
    for entry_id, fields in entries:
        store.client.xadd(where.log, fields, entry_id)


def summary_of_another_version(store, where):
    summary = store("HGET", where.meta, "summary")
    store("HSET", where.meta, "summary", summary.replace(b'"version":3', b'"version":2'))


DAMAGE = {
    "log gone": lambda store, where: store("DEL", where.log),
    "entry gone": lambda store, where: store("XDEL", where.log, "1-1"),
    "entry added": lambda store, where: store("XADD", where.log, "*", "a", "b"),
    "entry garbled": lambda store, where: rewritten(store, where, b"entry", b"\xff{"),
    "tag changed": lambda store, where: rewritten(store, where, b"tag", b"other"),
    "log of another type": lambda store, where: store("SET", where.log, "text"),
    "meta of another type": lambda store, where: store("SET", where.meta, "text"),
    "header garbled": lambda store, where: store("HSET", where.meta, "header", "{"),
    "head garbled": lambda store, where: store("HSET", where.meta, "head", "none"),
    "summary behind": summary_of_another_version,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_affects_no_other(store, client, elsewhere, damage):
    spoilt, sound = client.hinterlands.create(), client.hinterlands.create()
    for _ in range(3):
        move(spoilt)

    DAMAGE[damage](store, keys.of_game(spoilt.id))

    with pytest.raises(GameDamaged):
        elsewhere.game(spoilt.id)
    move(elsewhere.game(sound.id))
    assert len(actions(sound)) == 1
    assert sound.id in [summary.id for summary in elsewhere.games()]
    spoilt.delete()
    with pytest.raises(NotFound):
        elsewhere.game(spoilt.id)


@pytest.mark.parametrize("command", [("HSET", "0", "0.5"), ("HSET", "0", "0:x"), ("SET", "text")])
def test_a_damaged_snapshot_is_passed_over(store, client, elsewhere, command):
    game = client.hinterlands.create()
    move(game)
    store(command[0], keys.of_game(game.id).snapshots, *command[1:])

    assert elsewhere.game(game.id).view == game.view


def test_a_damaged_list_of_games_does_not_make_a_stored_move_look_refused(store, client):
    game = client.hinterlands.create()
    store("SET", keys.index(player_of(game)), "text")

    move(game)

    assert len(actions(game)) == 1
