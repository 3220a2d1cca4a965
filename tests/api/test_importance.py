"""Each event says how much it matters, so that a front end can tell a move in a few words."""

import json

import pytest

from lonehand.engine import Importance
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.events.fight import FoesHurt, Wound
from tests.support.pig import PIG

SPEAR = """{name: Spear, wanderingMonster: orc, stairs: {x: 10, y: 7}, introduction: Tread softly.,
  goal: {kind: REACH, at: {x: 15, y: 11}}, traps: [{kind: SPEAR, x: 12, y: 8}]}"""


def test_a_trap_and_its_wound_outweigh_the_rest_of_their_move_in_both_apis(client, http):
    game = client.heroquest.create(setup={"heroes": ["elf"], "questFile": SPEAR}, dice="OWN")
    game.act("rollMovement", rolls=[6, 6])

    events = game.act("move.12.8", rolls=["SKULL"])

    weights = {type(event).__name__: event.importance for event in events}
    assert [weights[name] for name in ("TrapSprung", "Wounded", "HeroMoved")] == [3, 2, 1]
    assert weights["TurnBegan"] == 0
    query = f'{{ log(gameId: "{game.id}") {{ nodes {{ events {{ text importance }} }} }} }}'
    start, _, step = http.post("/graphql", json={"query": query}).json()["data"]["log"]["nodes"]
    assert [event["importance"] for event in step["events"]] == [e.importance for e in events]
    [read_out] = [event["text"] for event in start["events"] if event["importance"] == 4]
    assert "Tread softly." in read_out
    assert "importance" not in json.dumps(http.get(f"/v1/games/{game.id}/export").json())


@pytest.mark.parametrize(
    ("left", "expected"),
    [([], Importance.ORDINARY), ([2], Importance.NOTABLE), ([0, 2], Importance.MAJOR)],
)
def test_damage_matters_by_what_it_did(left, expected):
    wounds = tuple(Wound("orc", "orc", 1, hit_dice) for hit_dice in left)
    assert FoesHurt("a sword", DamageRoll((4,), (1,), 1), wounds).weigh() is expected


def test_a_game_that_says_nothing_of_it_has_ordinary_events():
    assert {event.matters for event in PIG.events if "pig" in event.__module__} == {1}
