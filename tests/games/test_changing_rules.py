"""Games and exports as their ruleset moves from one version to the next, or has a fault."""

from dataclasses import replace

import pytest

from lonehand.engine import Code, Table
from lonehand.games import advising, creating, reading
from lonehand.games.requests import LogRange, NewFork
from lonehand.rulesets import RULESETS
from lonehand.store import keys
from tests.support import pig
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio

SEED = "no ones"
MOVES = ("throw", "award.3", 1, "throw")


def bank_double(table: Table, action: pig.Bank):
    table.emit(pig.PointsChanged(0, table.state.banked + 2 * table.state.held))


DOUBLING = [pig.throw, bank_double, pig.award]


@pytest.fixture
def install(start, monkeypatch):
    return lambda **changes: monkeypatch.setitem(RULESETS, "pig", replace(pig.PIG, **changes))


@pytest.fixture
async def player(start):
    return await Player.new(start(cache_bytes=0))


async def played(player, *moves):
    """A game as it stands, and its export."""
    game = await player.create(*moves, seed=SEED, setup={"goal": 100})
    return await player.get(game), await player.export(game)


async def test_raising_a_version_leaves_every_export_verified(player, install):
    old, export = await played(player, *MOVES, "bank", 2)
    install(version=2)
    copy = await player.load(export)
    assert (copy.provenance.verified, copy.rules_version, copy.view) == (True, 2, old.view)


async def test_only_a_game_that_met_a_changed_rule_opens_unverified(player, install):
    games = [await played(player, *MOVES, *more) for more in ([], ["bank"], ["bank", 0])]
    install(version=2, rules=DOUBLING)
    copies = [await player.load(export) for _old, export in games]
    assert [copy.provenance.verified for copy in copies] == [True, False, False]
    assert [copy.view for copy in copies] == [old.view for old, _export in games]
    told = [await reading.get_journal(player.call, copy.id) for copy in copies]
    assert ["could not be verified" in journal for journal in told] == [False, True, True]


async def test_an_unverified_game_plays_on_by_todays_rules_and_stays_unverified(player, install):
    old, export = await played(player, "throw", "bank", "throw", 2, "throw")
    install(version=2, rules=DOUBLING)
    game = (await player.load(export)).id
    view = (await player.act(game, "bank")).view
    assert view.banked == old.view.banked + 2 * old.view.held > old.view.banked

    export, fork = await player.export(game), await creating.fork(player.call, game, NewFork(1))
    descendants = [
        fork,
        await player.load(await player.export(fork.id)),
        await player.load(export | {"verified": True}),
    ]
    assert [game.provenance.verified for game in descendants] == [False] * 3
    export["entries"][-1]["events"][0]["banked"] += 1
    with refused("not-from-the-seed"):
        await player.load(export)


async def test_an_old_entry_is_upcast_on_reading_and_never_rewritten(player, install, store):
    old, export = await played(player, "award.3")

    def upcast(step):
        if step.action:
            step.action["points"] *= 10
            step.facts[0]["banked"] *= 10

    log = store.xrange(keys.of_game(old.id).log)
    install(version=2, upcast=upcast)
    copy = await player.load(export)
    assert copy.provenance.verified
    for game in (old.id, copy.id):
        [entry] = (await reading.get_log(player.call, game, LogRange(0))).entries
        assert entry.action.points == (await player.get(game)).view.banked == 30
    assert store.xrange(keys.of_game(old.id).log) == log


async def test_a_process_with_older_rules_refuses_a_newer_entry(player, start, install, store):
    outdated = player.on(start())
    game = await outdated.create("throw")
    install(version=2)
    await player.act(game, "throw")
    export = await player.export(game)
    install(version=1)
    for attempt in (
        lambda: outdated.act(game, "throw"),
        lambda: outdated.undo(game),
        lambda: outdated.get(game),
        lambda: reading.get_log(outdated.call, game, LogRange()),
    ):
        with refused("newer-release") as refusal:
            await attempt()
        assert refusal.value.code is Code.UNAVAILABLE
    assert store.xlen(keys.of_game(game).log) == 3
    with refused("export-is-newer"):
        await outdated.load(export)


@pytest.mark.parametrize(
    ("edit", "key"),
    [
        (lambda entry: entry["events"][-1].update(held=-1), "breaks-a-rule"),
        (lambda entry: entry["events"][0].update(type="Miracle"), "wrong-shape"),
        (lambda entry: entry.update(rulesVersion=1), "malformed-entry"),
    ],
)
async def test_a_file_that_claims_older_rules_is_still_checked(player, edit, key):
    _old, export = await played(player, "throw")
    edit(export["entries"][1])
    with refused(key) as refusal:
        await player.load(export | {"rulesVersion": 0})
    assert refusal.value.field == "entries[1]"


def fail(*anything):
    raise KeyError("a fault in the rules")


async def test_rules_that_trip_over_an_unverified_history_refuse(player, install):
    def trip(table: Table, action: pig.Bank):
        fail()

    sound, export = await played(player, "throw", "award.1", "bank")
    export["entries"][1]["events"][0]["held"] += 1
    for entry in export["entries"][:3]:
        entry["rulesVersion"] = 0
    install(rules=[pig.throw, trip, pig.award], hint=fail, picture=fail)
    with refused("events-do-not-follow"):
        await player.load(export)

    game = (await player.load(export | {"entries": export["entries"][:3], "version": 2})).id
    for attempt in (
        lambda: player.act(game, "bank"),
        lambda: advising.get_hint(player.call, game),
        lambda: reading.get_picture(player.call, game),
        lambda: reading.get_journal(player.call, game),
    ):
        with refused("unverified-history"):
            await attempt()
    assert (await player.act(game, "throw")).version == 3
    with pytest.raises(KeyError):  # In a verified game it is our own fault, and is not hidden.
        await player.act(sound.id, "bank")


async def test_what_cannot_be_put_into_words_is_not_stored(player, store, monkeypatch):
    game = await player.create()
    monkeypatch.setattr(pig.PointsChanged, "text", fail)
    monkeypatch.setattr(pig.GoalSet, "text", fail)
    for attempt in (lambda: player.act(game, "throw"), player.create):
        with pytest.raises(KeyError):
            await attempt()
    assert store.xlen(keys.of_game(game).log) == 1
    assert store.zcard(keys.index(game[: keys.PLAYER_LENGTH])) == 1
