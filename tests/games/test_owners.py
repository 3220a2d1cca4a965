"""What is a player's own, whichever of their tokens asks."""

import pytest

from lonehand.games import accounts, reading
from lonehand.games.requests import GameFilter, Revocation
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def player(start):
    return await Player.new(start())


async def test_an_idempotency_key_is_the_players_whichever_token_sent_it(player):
    game = await player.create()
    other = Player(player.call.service, "elsewhere", (await accounts.add_token(player.call)).token)
    assert await player.act(game, "throw", "once") == await other.act(game, "throw", "once")


async def test_a_revoked_token_is_told_so_even_about_the_game_of_another(player):
    game = await (await Player.new(player.call.service)).create()
    await accounts.add_token(player.call)
    await accounts.revoke_token(player.call, Revocation())
    with refused("unknown-token"):
        await player.get(game)


async def test_a_list_of_one_ruleset_has_no_other_and_shows_the_owners_references(player):
    await player.create(external_id="ann")
    await player.create(ruleset="hinterlands")
    page = await reading.list_games(player.call, GameFilter(ruleset="pig"))
    assert [(game.ruleset, game.external_id) for game in page.games] == [("pig", "ann")]
