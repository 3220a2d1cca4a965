from concurrent.futures import ThreadPoolExecutor

import pytest

from lonehand.rulesets import RULESETS
from lonehand_sdk import (
    GameOver,
    IdempotencyMismatch,
    IllegalAction,
    NotFound,
    RollsNeeded,
    VersionConflict,
)
from tests.support.api import code_of, every_ruleset, first_faces, play, position, rest
from tests.support.play import Match


@every_ruleset
def test_two_processes_take_turns_and_play_what_the_engine_alone_plays(client, elsewhere, ruleset):
    here = client.ruleset(ruleset).create(seed="turns")
    handles, match = [here, elsewhere.game(here.id)], Match(RULESETS[ruleset], seed="turns")
    for turn in range(40):
        if not match.active:
            break
        game, key = handles[turn % 2], match.position.hint().choice
        told = [event.text for event in game.act(key, expected_version=turn)]
        assert told == [event.text() for event in match.act(key)]
        assert (game.version, [c.key for c in game.choices]) == (turn + 1, list(match.choices))


@every_ruleset
def test_a_refusal_in_mid_action_leaves_no_trace_in_the_next(client, elsewhere, ruleset):
    """A pause for own dice comes after the rules have changed the process's kept position."""
    game, pauses = client.ruleset(ruleset).create(seed="pauses", dice="OWN"), 0
    while game.active and game.version < 40:
        key, before = game.hint().choice, position(game)
        try:
            game.act(key)
        except RollsNeeded:
            pauses += 1
            assert position(client.game(game.id)) == before
            game.act(key, on_roll=first_faces)
        assert position(elsewhere.game(game.id)) == position(game)
    assert pauses


def race(server, replica, client, game, body, **headers):
    def send(number):
        with rest((server, replica)[number % 2], client.token, **headers) as http:
            return http.post(f"/v1/games/{game.id}/actions", json=body)

    with ThreadPoolExecutor(50) as pool:
        return list(pool.map(send, range(50)))


def test_of_fifty_racing_actions_with_one_expected_version_one_lands(server, replica, client):
    game = client.hinterlands.create()
    body = {"choice": game.choices[0].key, "expectedVersion": 0}
    replies = race(server, replica, client, game, body)
    losers = [reply for reply in replies if not reply.is_success]
    assert [code_of(reply) for reply in losers] == [(409, "VERSION_CONFLICT")] * 49
    assert {reply.json()["currentVersion"] for reply in losers} == {1}
    assert [entry.version for entry in game.log()] == [0, 1]


def test_fifty_racing_copies_of_one_request_all_get_its_answer(server, replica, client):
    game = client.hinterlands.create()
    body, key = {"choice": game.choices[0].key}, {"Idempotency-Key": "once"}
    answers = [reply.json() for reply in race(server, replica, client, game, body, **key)]
    assert sorted(answer.pop("replayed") for answer in answers) == [False] + [True] * 49
    assert answers == [answers[0]] * 50
    assert [entry.version for entry in game.log()] == [0, 1]


def test_a_retry_gets_its_first_answer_when_no_longer_legal_or_after_the_end(client, http):
    game = client.hinterlands.create()
    path = f"/v1/games/{game.id}/actions"
    requests = [
        {"json": {"choice": choice, "expectedVersion": n}, "headers": {"Idempotency-Key": choice}}
        for n, choice in enumerate([game.choices[0].key, "resign"])
    ]
    first = [http.post(path, **request).json() for request in requests]
    again = [http.post(path, **request).json() for request in requests]
    assert again == [answer | {"replayed": True} for answer in first]
    assert [answer["game"]["status"] for answer in again] == ["ACTIVE", "ENDED"]


def test_a_key_is_for_one_request_and_a_refusal_does_not_use_it_up(client):
    game = client.hinterlands.create()
    choice = game.choices[0]
    with pytest.raises(IllegalAction):
        game.act("no-such-choice", idempotency_key="k")
    assert not game.act(choice, idempotency_key="k").replayed
    assert game.act(choice.action, idempotency_key="k").replayed
    for other in ("resign", "no-such-choice"):
        with pytest.raises(IdempotencyMismatch):
            game.act(other, idempotency_key="k")
    assert game.version == 1


def test_each_share_token_has_keys_of_its_own(client):
    game = client.hinterlands.create()
    game.act(game.choices[0], idempotency_key="k")
    friend = client.with_token(game.share("PLAY").token).game(game.id)
    assert not friend.act(friend.choices[0], idempotency_key="k").replayed


def test_a_conflict_comes_before_the_rules_and_the_end_before_the_choice(client):
    game = client.hinterlands.create()
    with pytest.raises(VersionConflict) as conflict:
        game.act("no-such-choice", expected_version=5)
    assert conflict.value.current_version == 0
    game.act("resign")
    with pytest.raises(GameOver):
        game.act("no-such-choice")


def test_a_stale_copy_in_memory_never_decides(client, elsewhere):
    game = client.hinterlands.create(seed="stale")
    leader = game.choices[0]
    moved = elsewhere.game(game.id)
    moved.act(leader)
    with pytest.raises(IllegalAction):
        game.act(leader, expected_version=None)
    moved.undo()
    game.act(leader, expected_version=None)
    assert game.version == 3


def test_a_refused_build_or_recruit_says_what_is_lacking(client):
    game = client.hinterlands.create(seed="tuesday", setup={"leader": "minstrel"})
    before = position(game)
    assert {"church", "knight"} <= {card.card for card in game.view.hand_cards}
    with pytest.raises(IllegalAction, match="Stone"):
        game.act("build.church")
    with pytest.raises(IllegalAction, match=r"(?i)food.*armor"):
        game.act({"type": "recruit", "hero": "knight"})
    game.refresh()
    assert position(game) == before


def test_a_retried_create_makes_one_game_and_gives_it_as_it_began(client):
    game = client.hinterlands.create(idempotency_key="k")
    began = position(game)
    play(game, 3)
    again = client.hinterlands.create(idempotency_key="k")
    assert (again.id, again.version, position(again)) == (game.id, 0, began)
    with pytest.raises(IdempotencyMismatch):
        client.hinterlands.create(seed="another", idempotency_key="k")
    assert len(list(client.games())) == 1


def test_a_generated_seed_has_128_bits_and_a_chosen_one_is_any_string(client):
    generated, chosen = (client.hinterlands.create(seed=seed) for seed in (None, "é \n\0 {x}"))
    assert (len(bytes.fromhex(generated.seed)), generated.provenance.seed_chosen) == (16, False)
    assert (chosen.seed, chosen.provenance.seed_chosen) == ("é \n\0 {x}", True)


@every_ruleset
def test_every_past_position_is_as_it_was(client, ruleset):
    game = client.ruleset(ruleset).create(seed="past")
    seen = {0: position(game)}
    for move in range(20):
        play(game, 1, seed=move)
        seen[game.version] = position(game)
    assert {version: position(game.at(version)) for version in seen} == seen
    with pytest.raises(NotFound, match="no version 99"):
        game.at(99)
