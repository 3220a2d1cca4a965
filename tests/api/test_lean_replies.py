from contextlib import aclosing

import pytest

from lonehand.api.graphql.execution import Executor, Parameters
from lonehand.engine import Position
from tests.support.use_cases import Player


def test_a_lean_reply_is_the_whole_one_less_the_choices_and_the_view(client, http):
    game = client.heroquest.create(dice="TABLE")
    for path, move in [("actions", {"choice": "rollMovement"}), ("rolls", {"faces": [1, 2]})]:
        lean, whole, lean_again = (
            http.post(
                f"/v1/games/{game.id}/{path}",
                json=move | {"reply": reply},
                headers={"Idempotency-Key": path},
            ).json()
            for reply in ("EVENTS", "FULL", "EVENTS")
        )
        del whole["game"]["choices"], whole["game"]["view"]
        assert lean | {"replayed": True} == whole == lean_again
    assert lean["events"]


def test_the_sdk_keeps_no_old_view_after_a_lean_reply(client):
    game = client.heroquest.create()
    [rolled] = game.act("rollMovement", reply="EVENTS")
    assert (game.version, hasattr(game, "view"), hasattr(game, "choices")) == (1, False, False)
    game.refresh()
    assert game.view.hero_turn.moves_left == sum(rolled.rolls[0].faces)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("selection", "built"),
    [
        ("version prompt { text }", set()),
        ("...on Game { c: choices { key } }", {"choices"}),
        ("view { ruleset } choices @skip(if: true) { key }", {"view"}),
    ],
)
async def test_graphql_builds_only_the_parts_that_are_selected(
    start, monkeypatch, selection, built
):
    player, executor, made = await Player.new(start()), Executor(), set()
    game = await player.create(ruleset="hinterlands")
    move = (await player.get(game)).choices[0].key
    for part in ("choices", "view"):
        real = getattr(Position, part)
        monkeypatch.setattr(Position, part, lambda *a, p=part, f=real: made.add(p) or f(*a))
    for query in (
        f'{{ game(id: "{game}") {{ {selection} }} }}',
        f'mutation {{ act(gameId: "{game}", choice: "{move}") {{ game {{ {selection} }} }} }}',
    ):
        operation = await executor.operation(player.call, Parameters(query))
        prepared = await executor.prepare(player.call, operation, {})
        assert ((await executor.execute(player.call, prepared)).errors, made) == ([], built)
    query = f'subscription {{ gameUpdates(id: "{game}", after: 0) {{ game {{ {selection} }} }} }}'
    operation = await executor.operation(player.call, Parameters(query))
    updates = executor.subscribe(player.call, await executor.prepare(player.call, operation, {}))
    async with aclosing(updates):
        assert ((await anext(updates)).errors, made) == (None, built)
