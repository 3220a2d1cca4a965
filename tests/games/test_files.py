"""Exports that say what no game could have done, and those that only look odd."""

import pytest

from lonehand.games import creating, reading
from lonehand.games.requests import NewGame
from lonehand.store.records import DiceMode, Mode
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def player(start):
    return await Player.new(start())


@pytest.mark.parametrize(
    ("version", "edit", "message"),
    [
        (1, {"version": 2}, "says that it is version 2"),
        (1, {"kind": "START"}, "one START"),
        (1, {"restoredVersion": 0}, "An undo, and nothing else"),
        (2, {"restoredVersion": None}, "An undo, and nothing else"),
        (2, {"restoredVersion": 2}, "restores an earlier version"),
        (2, {"action": {"type": "throw"}}, "An undo has no action"),
        (2, {"counters": {"throws": 9}}, "An undo has no action"),
        (2, {"events": [{"type": "GoalSet", "goal": 1}]}, "An undo has no action"),
        (2, {"role": "PLAY"}, "Only a game's owner"),
        (2, {"rulesVersion": 0}, "out of order"),
    ],
)
async def test_an_entry_must_have_the_form_of_its_kind(player, version, edit, message):
    export = await player.export(await player.create("throw", 0))
    export["entries"][version] |= edit
    with refused("malformed-entry") as refusal:
        await player.load(export)
    assert refusal.value.field == f"entries[{version}]"
    assert message in refusal.value.message


@pytest.mark.parametrize(
    ("document", "key"), [(b"[]", "not-an-export"), (rb'{"name": "\ud800"}', "export-is-not-json")]
)
async def test_json_that_could_be_no_export_is_refused(player, document, key):
    with refused(key):
        await creating.import_game(player.call, document)


async def test_a_friends_own_dice_are_replayed_and_exported_as_they_came(player):
    game = await player.create(dice=DiceMode.OWN, setup={"goal": 7})
    await player.act(game, "throw", rolls=(3, 4))
    export = await player.export(game)
    export["entries"][1]["role"] = "PLAY"
    copy = await player.load(export)
    assert (copy.view.held, copy.provenance.verified) == (7, True)
    assert (await player.export(copy.id))["entries"] == export["entries"]
    assert [{"setup", "action"} & set(e) for e in export["entries"]] == [{"setup"}, {"action"}]


async def test_a_strict_game_that_is_over_can_be_imported(player):
    export = await player.export(await player.create("throw", "resign", mode=Mode.STRICT))
    assert (await player.load(export)).mode is Mode.CASUAL


async def test_an_imports_key_is_for_one_file(player):
    games = [await player.create() for _ in range(2)]
    one, other = [await reading.export_game(player.call, game) for game in games]
    first = await creating.import_game(player.call, one, "once")
    assert await creating.import_game(player.call, one, "once") == first
    for attempt in (
        lambda: creating.import_game(player.call, other, "once"),
        lambda: creating.create(player.call, NewGame("pig"), "once"),
    ):
        with refused("idempotency-key-reused"):
            await attempt()


async def test_the_journal_ends_with_the_position(player):
    journal = await reading.get_journal(player.call, await player.create("award.3"))
    assert journal.endswith("## The position\n\n    Held 0, banked 3\n")
