"""Each limit allows all that it states, and nothing more."""

import pytest

from lonehand.games import reading
from lonehand.games.requests import GameFilter
from lonehand.store import keys
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def player(start):
    return await Player.new(start())


async def test_an_idempotency_key_has_1_to_255_characters(player):
    game = await player.create()
    for key in ("", "k" * 256):
        with refused("idempotency-key-length"):
            await player.act(game, "throw", key)
    assert [(await player.act(game, "throw", key)).version for key in ("k", "k" * 255)] == [1, 2]


async def test_a_file_may_hold_a_full_game_and_its_resignation(start):
    player = await Player.new(start(max_actions=2))
    game = await player.create("throw", "throw")
    with refused("game-is-full"):
        await player.act(game, "throw")
    await player.act(game, "resign")
    export = await player.export(game)
    assert (await player.load(export)).version == 3
    with refused("export-too-long"):
        await player.on(start(max_actions=1)).load(export)


async def test_an_undo_to_a_finished_game_is_not_let_past_the_limit(start):
    player = await Player.new(start(max_actions=2))
    game = await player.create("resign", 0)
    with refused("game-is-full"):
        await player.undo(game, 1)


async def test_a_players_games_may_fill_their_bytes_exactly(player, start, store):
    export = await player.export(await player.create("throw"))
    game = (await player.load(export)).id
    size = sum(len(fields[b"entry"]) for _, fields in store.xrange(keys.of_game(game).log))
    assert (await (await Player.new(start(max_player_bytes=size))).load(export)).version == 1
    with refused("player-is-full"):
        await (await Player.new(start(max_player_bytes=size - 1))).load(export)


async def test_a_filtered_page_that_has_looked_far_enough_says_where_to_go_on(player, monkeypatch):
    monkeypatch.setattr(reading, "_MOST_SCANNED", 100)
    resigned = await player.create("resign")
    for _ in range(100):
        await player.create()
    first = await reading.list_games(player.call, GameFilter(status="ENDED"))
    second = await reading.list_games(player.call, GameFilter(status="ENDED", after=first.next))
    assert (first.games, [game.id for game in second.games], second.next) == ([], [resigned], None)


async def test_an_entry_and_a_log_may_have_exactly_their_bytes(start, player, store):
    async def play(**limit):
        return await (await Player.new(start(**limit))).create("throw", seed="same")

    log = store.xrange(keys.of_game(await player.create("throw", seed="same")).log)
    first, second = (len(fields[b"entry"]) for _id, fields in log)
    await play(max_entry_bytes=second, max_log_bytes=first + second)
    with refused("entry-too-large"):
        await play(max_entry_bytes=second - 1)
    with refused("game-is-full"):
        await play(max_log_bytes=first + second - 1)
