import json
import random

import pytest

from lonehand import local
from lonehand.engine import Illegal, RollsNeeded
from lonehand.local.simulation import random_choice
from lonehand.rulesets.heroquest import RULESET
from lonehand.store.records import DiceMode
from lonehand_sdk import Forbidden, GameOver, IllegalAction, InvalidInput
from tests.support import tables
from tests.support.api import every_ruleset, graphql
from tests.support.pig import PIG, Throw
from tests.support.play import Match
from tests.support.tables import fresh, seated
from tests.support.use_cases import Player

S, W, B = "SKULL", "WHITE_SHIELD", "BLACK_SHIELD"


@pytest.fixture
def game(client):
    """An orc will attack the Barbarian, who is hurt, once the Elf ends the round."""
    game = client.heroquest.create(dice="TABLE_ALL", setup=tables.setup(monsters=[tables.ORC]))
    game.act({"type": "correctSquare", "figure": "barbarian", "x": 13, "y": 10})
    game.act({"type": "correctBody", "figure": "barbarian", "body": 4})
    game.act("endTurn")
    return game


def test_each_player_rolls_their_own_defence_in_zargons_turn(client, elsewhere, game):
    ann, bob = seated(elsewhere, game, "barbarian"), seated(client, game, "elf")
    assert bob.act("endTurn") == []
    assert (bob.pending_roll.count, bob.pending_roll.seat, bob.choices) == (3, None, [])
    bob.roll([S, S, W])

    roll = fresh(ann).pending_roll
    assert (roll.die, roll.count, roll.seat, roll.may_roll) == ("combat", 2, "barbarian", True)
    assert (ann.prompt.kind, ann.prompt.seat, ann.view) == ("ROLL", "barbarian", game.view)
    assert (roll.events[-1].type, roll.events[-1].skulls) == ("HeroAttacked", 2)
    assert not bob.pending_roll.may_roll
    with pytest.raises(Forbidden):
        bob.roll([B, B])

    events = ann.roll([W, B])
    assert (ann.pending_roll, ann.view.heroes[0].body, ann.view.round) == (None, 3, 2)
    entries = list(game.log(after=3))
    assert [(e.kind, e.paused, e.events) for e in entries] == [
        ("ACTION", True, []),
        ("ROLL", True, []),
        ("ROLL", False, events),
    ]
    assert client.import_game(game.export()).provenance.verified


def test_the_mover_is_held_to_the_action_but_the_game_can_be_resigned(game):
    game.act("rollMovement")
    for deed in (lambda: game.act("endTurn"), game.hint):
        with pytest.raises(IllegalAction, match=r"waiting for dice\. Roll 2 d6"):
            deed()
    game.act("resign")
    assert (game.status, game.pending_roll) == ("ENDED", None)
    with pytest.raises(GameOver):
        game.roll([1, 1])


def test_wrong_faces_are_refused_by_their_place_and_nothing_is_lost(game):
    with pytest.raises(IllegalAction, match="not waiting"):
        game.roll([1])
    with pytest.raises(InvalidInput, match="action alone"):
        game.act("rollMovement", rolls=[1, 1])
    game.act("rollMovement")
    for faces, field in [([], "faces"), ([1, 2, 3], "faces"), ([1, 7], "faces[1]")]:
        with pytest.raises(InvalidInput) as caught:
            game.roll(faces)
        assert caught.value.field == field
    first = game.roll([6, 5], idempotency_key="once")
    assert (game.roll([6, 5], idempotency_key="once"), game.version) == (first, 5)
    assert game.view.hero_turn.moves_left == 11


def test_an_undo_takes_back_one_callers_move_with_its_rolls(client, elsewhere, game):
    ann, bob = seated(client, game, "barbarian"), seated(elsewhere, game, "elf")
    bob.act("endTurn")
    bob.roll([S, S, S])
    fresh(ann).roll([B, B])
    ann.undo()
    assert (ann.pending_roll.seat, ann.pending_roll.events[-1].skulls) == ("barbarian", 3)
    fresh(bob).undo()
    assert (bob.pending_roll, bob.prompt.seat) == (None, "elf")
    fresh(game).undo(5)
    game.roll([W, W])
    assert game.view.heroes[0].body == 3
    assert client.import_game(game.export()).view == game.view


def test_a_pause_is_kept_by_forks_exports_and_snapshots(client, elsewhere, game):
    while game.version < 31:  # The pause is then the version that has a snapshot.
        game.act("askOracle.EVEN")
    game.act("endTurn")
    for copy in (elsewhere.game(game.id), game.fork(), client.import_game(game.export())):
        assert copy.pending_roll == game.pending_roll != None  # noqa: E711
    assert local.load(game.export()).view == game.view


def test_a_seats_journey_still_stops_at_another_players_turn_after_its_roll(client):
    game = client.heroquest.create(dice="TABLE", setup=tables.setup())
    ann = seated(client, game, "barbarian")
    ann.act("travel.~.~.15.11")
    ann.roll([1, 1])
    assert (ann.pending_roll, ann.prompt.seat) == (None, "elf")


@pytest.mark.anyio
@pytest.mark.parametrize("is_refused", [False, True])
async def test_a_pause_lapses_once_the_rules_have_no_such_roll(start, monkeypatch, is_refused):
    def throw(table, action):
        if is_refused:
            raise Illegal("Nobody throws now.", key="no-throwing")

    player = await Player.new(start())
    game = await player.create("throw", dice=DiceMode.TABLE)
    assert (await player.get(game)).pending_roll
    monkeypatch.setitem(PIG.deciders, Throw, throw)
    lapsed = await player.get(game)
    assert (lapsed.pending_roll, lapsed.choices) == (None, (await player.get(game, 0)).choices)
    assert (await player.act(game, "award.2")).version == 2


def test_a_file_whose_rolls_do_not_follow_is_refused(client, game):
    game.act("rollMovement")
    game.roll([3, 4])
    export = game.export()
    for version, change in [
        (5, {"rolls": [6, 6]}),
        (5, {"action": {"type": "endTurn"}}),
        (4, {"paused": False}),
        (3, {"paused": True, "events": []}),
        (3, {"kind": "ROLL"}),
    ]:
        edited = json.loads(export)
        edited["entries"][version] |= change
        with pytest.raises(InvalidInput, match=f"Version {version} "):
            client.import_game(edited)


def test_graphql_shows_the_pause_and_takes_the_roll(http, game):
    game.act("rollMovement")
    asked = graphql(
        http, "query ($id: ID!) { game(id: $id) { pendingRoll { die count seat } } }", id=game.id
    )
    assert asked["data"]["game"]["pendingRoll"] == {"die": "d6", "count": 2, "seat": "elf"}
    roll = """mutation ($id: ID!) {
      roll(gameId: $id, faces: [2, null]) { events { rolls { entered } } } }"""
    assert graphql(http, roll, id=game.id)["data"]["roll"]["events"][0]["rolls"] == [
        {"entered": [0]}
    ]


@every_ruleset
def test_dice_left_to_the_service_give_the_seeded_game(client, ruleset):
    seeded, table = (
        client.ruleset(ruleset).create(seed="same", dice=dice) for dice in ("SEEDED", "TABLE_ALL")
    )
    rng, rolls = random.Random("table"), 0
    while seeded.active and rolls < 5:
        choice = random_choice(seeded.choices, rng)
        events = table.act(choice)
        while table.pending_roll:
            events, rolls = table.roll([None] * table.pending_roll.count), rolls + 1
        assert events == seeded.act(choice)
    assert (rolls > 0, table.view) == (True, seeded.view)


def test_every_roll_of_a_heros_names_that_hero():
    rng, asked = random.Random("seats"), set()
    position = Match(RULESET, RULESET.read_setup({"dungeon": "HANSINGER"}), "rolls").position
    for _move in range(150):
        action, entered = random_choice(position.choices(), rng).action, []
        while True:
            try:
                (after := position.copy()).decide(action, position.dice("rolls"), entered=entered)
                break
            except RollsNeeded as pause:
                asked.add((pause.wanted.seat, pause.wanted.purpose))
                entered += [None] * pause.wanted.count
        if not (position := after).active:
            break
    assert {seat for seat, _purpose in asked} == set(position.state.heroes)
    for seat, purpose in asked:
        assert all(hero == seat for hero in position.state.heroes if hero.title() in purpose)
