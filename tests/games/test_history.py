"""Undo, forks, own dice, export and import."""

import codecs
import json
import random
from pathlib import Path

import jsonschema_rs
import pytest

from lonehand.local.simulation import random_choice
from lonehand_sdk import IllegalAction, InvalidInput, RollsNeeded
from tests.support.api import every_ruleset, first_faces, play, position, until_own_dice

SCHEMA = json.loads((Path(__file__).parents[2] / "schema/export.schema.json").read_text())


@every_ruleset
def test_undo_goes_back_step_by_step_and_the_same_dice_come_again(client, elsewhere, ruleset):
    game, rng, steps = client.ruleset(ruleset).create(seed="undo"), random.Random(1), []
    while game.active and len(steps) < 20:
        choice = random_choice(game.choices, rng)
        steps.append((position(game), choice, game.act(choice)))
    for before, _, _ in reversed(steps):
        game.undo()
        assert position(game) == position(elsewhere.game(game.id)) == before
    with pytest.raises(IllegalAction, match="nothing left to undo"):
        game.undo()
    assert [game.act(choice) for _, choice, _ in steps] == [events for _, _, events in steps]
    assert (game.version, game.provenance.undos) == (3 * len(steps), len(steps))


def test_undo_to_a_version_can_revive_a_game_or_redo(client):
    game = play(client.hinterlands.create(seed="redo"), 3)
    at_three = position(game)
    game.act("resign")
    game.undo(1)
    game.undo(3)
    assert (game.version, position(game)) == (6, at_three)
    game.undo()
    entries = [(entry.kind, entry.restored_version) for entry in game.log(after=4)]
    assert entries == [("UNDO", 1), ("UNDO", 3), ("UNDO", 2)]
    with pytest.raises(InvalidInput):
        game.undo(7)


def test_a_fork_has_its_parents_past_and_future_and_outlives_it(client):
    game = play(client.hinterlands.create(seed="fork", name="first"), 6)
    fork, entries = game.fork(3), list(game.log())
    assert (fork.version, fork.name, fork.provenance.origin) == (3, "first", "FORK")
    assert list(fork.log()) == entries[:4]
    game.delete()
    assert [fork.act(entry.action) for entry in entries[4:]] == [e.events for e in entries[4:]]


@every_ruleset
def test_own_dice_are_asked_for_checked_and_marked(client, ruleset):
    game = client.ruleset(ruleset).create(seed="own", dice="OWN")
    choice, pause = until_own_dice(game)
    version, face = game.version, pause.dice.faces[0]
    assert pause.dice.purpose in pause.message
    with pytest.raises(InvalidInput, match="cannot show") as refusal:
        game.act(choice, rolls=[999])
    assert refusal.value.field == "rolls[0]"
    game.refresh()
    assert game.version == version

    while game.version == version:
        try:
            pause.resume(first_faces(pause))
        except RollsNeeded as another:
            pause = another
    [entry] = game.log(after=version)
    entered = [roll for event in entry.events for roll in event.rolls if roll.entered]
    assert (entered[0].faces[0], entered[0].entered) == (face, [0])


def test_a_seeded_game_takes_no_rolls(client):
    game = client.hinterlands.create()
    with pytest.raises(InvalidInput, match="OWN"):
        game.act(game.choices[0], rolls=[6])


@every_ruleset
def test_export_then_import_gives_the_same_view_and_the_same_future(client, elsewhere, ruleset):
    parent = play(client.ruleset(ruleset).create(seed="trip", dice="OWN", name="é"), 30)
    parent.undo()
    parent.undo()
    game = play(parent.fork(), 10, seed="fork")
    game.undo()
    document = game.export()
    jsonschema_rs.validate(SCHEMA, json.loads(document))
    assert '"rolls":[' in document

    copy = elsewhere.import_game(document)
    assert (copy.provenance.origin, copy.provenance.verified) == ("IMPORT", True)
    assert (position(copy), list(copy.log())) == (position(game), list(game.log()))
    assert copy.export() == document
    assert position(play(copy, 15, "on")) == position(play(game, 15, "on"))


@pytest.fixture
def document(client):
    game = play(client.hinterlands.create(seed="file"), 8)
    exported = json.loads(game.export())
    game.delete()
    return exported


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda d: d.update(seed="other"), "Version 0 .* not what the seed"),
        (lambda d: d["entries"][5]["events"].pop(), "Version 5 .* not what the seed"),
        (lambda d: d["entries"][3].update(counters={"x": 1}), "Version 3"),
        (lambda d: d["entries"][4].update(action={"type": "resign"}), "Version 4"),
        (lambda d: d["entries"][4].update(action={"type": "fly"}), "Version 4 .* no action"),
        (lambda d: d["entries"][2].update(events=[{"type": "Miracle"}]), "Version 2"),
        (lambda d: d["entries"][2].update(rolls=[6]), "Version 2 .* own dice"),
        (lambda d: d["entries"][2].update(kind="UNDO", restoredVersion=2), "Version 2"),
        (lambda d: d["entries"][0].update(restoredVersion=0), "Version 0"),
        (lambda d: d["entries"][2].update(role="WATCH"), "Version 2"),
        (lambda d: d["entries"][0].update(role="PLAY"), "Version 0 .* owner"),
        (lambda d: d["entries"][0].update(action={"type": "resign"}), "Version 0 .* no action"),
        (lambda d: d["entries"][8].update(at="0001-01-01T00:00:00Z"), "Version 8 .* year 1"),
        (lambda d: d.update(mode="STRICT", dice="OWN"), "strict game has no"),
        (lambda d: d.pop("ruleset"), "ruleset is missing"),
        (lambda d: d["entries"].reverse(), "Version 0"),
        (lambda d: d["entries"].pop(), "should have 9 entries, and has 8"),
        (lambda d: d.update(rulesVersion=99, novelty=1), "newer Lonehand"),
        (lambda d: d.update(formatVersion=99), "newer Lonehand"),
        (lambda d: d.update(ruleset="chess"), "no ruleset 'chess'"),
        (lambda d: d.pop("seed"), "seed"),
        (lambda d: d.clear(), "not a Lonehand export"),
    ],
)
def test_an_edited_file_is_refused_and_nothing_is_stored(client, document, edit, message):
    edit(document)
    with pytest.raises(InvalidInput, match=message):
        client.import_game(document)
    assert list(client.games()) == []


def test_a_truncated_file_is_refused_and_a_resaved_one_is_not(client, document):
    text = json.dumps(document, indent=2, sort_keys=True).replace("\n", "\r\n")
    with pytest.raises(InvalidInput, match="not whole JSON"):
        client.import_game(text[:-50])
    for saved in (codecs.BOM_UTF8 + text.encode(), text.encode("utf-16")):
        assert client.import_game(saved).version == 8


def test_the_journal_tells_the_game_and_keeps_users_text_as_text(client):
    game = client.hinterlands.create(seed="`", name="<b>*Mine*</b>\n# [x](y)")
    [event, *_] = game.act(game.choices[0])
    game.undo()
    journal = game.journal()
    assert journal.startswith("# \\<b\\>\\*Mine\\*\\</b\\> \\# \\[x\\](y)\n")
    assert f"- {event.text}" in journal
    assert "**0. Start**" in journal
    assert "**1. Choose leader**" in journal
    assert "**2. Undo, back to 0**" in journal


def test_a_file_with_an_undo_cannot_claim_to_be_strict(client):
    game = play(client.hinterlands.create(), 2)
    game.undo()
    with pytest.raises(InvalidInput, match=r"Version 3 .* strict game has no undo"):
        client.import_game(json.loads(game.export()) | {"mode": "STRICT"})
