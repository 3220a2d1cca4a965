import json
from dataclasses import replace
from pathlib import Path

import pytest

from lonehand.engine import Illegal, Table
from lonehand.local import load, new_game
from lonehand.rulesets import RULESETS
from lonehand_sdk import GameOver, IllegalAction, InvalidInput, LonehandError, Status
from lonehand_sdk.models import hinterlands
from tests.support import pig

SHIPPED = pytest.mark.parametrize("ruleset", ["hinterlands", "heroquest", "solo-heroes"])


def policy(game):
    """The hinted move, in each of the forms that `act` takes."""
    hinted = game.hint().choice
    choice = next(choice for choice in game.choices if choice.key == hinted)
    return [choice, choice.key, choice.action][game.version % 3]


def play(game, moves):
    return [game.act(policy(game)) for _ in range(moves) if game.active]


def seen(game):
    names = ("ruleset", "seed", "version", "status", "outcome", "rank", "prompt", "choices", "view")
    return [getattr(game, name) for name in names], game.picture()


def story(game):
    return [
        (entry.kind, entry.action, entry.events, entry.restored_version) for entry in game.log()
    ]


@SHIPPED
def test_one_policy_meets_the_same_game_here_and_through_the_service(client, ruleset):
    here, there = new_game(ruleset, seed="twins"), client.ruleset(ruleset).create(seed="twins")
    while here.active and here.version < 30:
        assert seen(here) == seen(there)
        assert here.act(policy(here)) == there.act(policy(there))
    for game in (here, there):
        game.undo()
        game.undo()
        game.act(policy(game))
        game.undo(5)
        game.undo()
        game.act("resign")
    assert here.status is Status.ENDED
    assert (seen(here), story(here)) == (seen(there), story(there))
    assert seen(here.fork(7)) == seen(there.fork(7))


@pytest.mark.parametrize(
    "attempt",
    [
        lambda game: game.act("recruit.nobody"),
        lambda game: game.act("dance"),
        lambda game: game.act(hinterlands.Build(card="nothing")),
        lambda game: game.act({"type": "build", "crad": "church"}),
        lambda game: game.undo(),
        lambda game: game.undo(3),
        lambda game: game.undo(-1),
        lambda game: game.fork(3),
        lambda game: (game.act("resign"), game.act("dance")),
    ],
)
def test_a_refusal_is_the_one_that_the_sdk_raises(client, attempt):
    def refusal(game):
        with pytest.raises(LonehandError) as caught:
            attempt(game)
        error = caught.value
        return type(error), error.message, error.key, error.field, error.rule

    here, there = new_game("hinterlands", seed="no"), client.hinterlands.create(seed="no")
    assert refusal(here) == refusal(there)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: new_game("hinterland"), "Did you mean 'hinterlands'"),
        (lambda: new_game("hinterlands", seed=7), "seed must be text"),
        (lambda: new_game("hinterlands", seed="\udcff"), "cannot be written as JSON"),
        (lambda: new_game("hinterlands", setup={"leeder": "wizard"}), "Did you mean 'leader'"),
        (lambda: new_game("hinterlands").fork(seed=7), "seed must be text"),
        (lambda: new_game("hinterlands").act(None), "A move is a choice"),
        (lambda: load("game.json"), "not whole JSON"),
        (lambda: load(Path("game.json")), "cannot be written as JSON"),
    ],
)
def test_bad_input_is_named(attempt, cause):
    with pytest.raises(InvalidInput, match=cause):
        attempt()


def test_a_move_that_is_refused_halfway_changes_nothing(monkeypatch):
    def bank(table: Table, action: pig.Bank):
        pig.throw(table, pig.Throw())
        raise Illegal("The bank is shut.")

    monkeypatch.setitem(RULESETS, "pig", replace(pig.PIG, rules=[pig.throw, bank]))
    game, untouched = new_game("pig", seed="shut"), new_game("pig", seed="shut")
    for _ in range(5):
        with pytest.raises(IllegalAction, match="The bank is shut"):
            game.act("bank")
        assert game.act("throw") == untouched.act("throw")
        assert seen(game) == seen(untouched)


@SHIPPED
def test_exports_go_to_the_service_and_back_verified(client, ruleset):
    here = new_game(ruleset, seed="travels")
    play(here, 8)
    here.undo()
    here = here.fork()
    play(here, 2)
    there = client.import_game(here.export())
    assert there.provenance.verified
    assert play(there, 3) == play(here, 3)
    back = load(there.export())
    assert (seen(back), story(back)) == (seen(here), story(here))
    assert play(back, 3) == play(there, 3)
    assert client.import_game(back.export()).provenance.verified


def test_a_game_with_own_dice_goes_on_with_the_seeds(client):
    game = load(client.heroquest.create(seed="own", dice="OWN").export())
    assert play(game, 12) == play(new_game("heroquest", seed="own"), 12)
    assert client.import_game(game.export()).provenance.verified


def test_an_edited_export_is_refused():
    game = new_game("hinterlands", seed="honest")
    play(game, 3)
    document = json.loads(game.export())
    assert load(document).version == 3
    with pytest.raises(InvalidInput, match="not what the seed and the action give"):
        load(document | {"seed": "lucky"})


@SHIPPED
def test_a_fork_keeps_the_position_and_its_seed_decides_the_dice(ruleset):
    game = new_game(ruleset, seed="trunk")
    play(game, 4)
    before, forks = seen(game), [game.fork(seed=seed) for seed in (None, "a", "a", "b")]
    assert all((fork.view, story(fork)) == (game.view, story(game)) for fork in forks)
    same, first, again, second = (play(fork, 25) for fork in forks)
    assert seen(game) == before
    assert same == play(game, 25)
    assert same != first == again != second


def test_a_fork_with_other_dice_is_never_exported():
    fork = new_game("hinterlands", seed="trunk").fork(seed="branch")
    play(fork, 10)
    for game in (fork, fork.fork(), fork.fork(seed="trunk")):
        with pytest.raises(IllegalAction, match="cannot be exported"):
            game.export()


def test_a_finished_game_can_be_undone_but_not_played():
    game = new_game("hinterlands")
    game.act("resign")
    assert (game.active, game.choices, game.outcome.reason) == (False, [], "RESIGNED")
    with pytest.raises(GameOver):
        game.hint()
    game.undo()
    assert (game.active, game.version, game.outcome) == (True, 2, None)


def test_house_rules_hold_through_refusals_undos_forks_and_exports(client):
    setup = {"houseRules": "rules: {startingFame: 33}"}
    game, plain = new_game("hinterlands", seed="house", setup=setup), new_game("hinterlands")
    assert game.view.fame == 33 != plain.view.fame
    play(game, 3)
    game.undo()
    with pytest.raises(IllegalAction):
        game.act("recruit.nobody")
    there = client.import_game(game.export())
    assert (there.provenance.verified, there.provenance.house_rules) == (True, True)
    for copy in (game, game.fork(1), game.fork(seed="other"), load(there.export())):
        assert copy.catalogue() == there.catalogue() != plain.catalogue()
