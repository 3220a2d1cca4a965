"""Each check that stands between a decision and the log, with the others out of its way."""

import pytest

from lonehand.engine import Role
from lonehand.games import sharing
from lonehand.games.requests import NewShare
from lonehand.store import keys
from lonehand.store.records import DiceMode
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def player(start):
    return await Player.new(start())


async def test_a_move_is_not_written_on_a_head_that_another_has_replaced(player, start, store):
    """As after a failover: the log is as long as the process thinks, but ends in another entry."""
    game = await player.create()
    where = keys.of_game(game)
    backup = {key: store.dump(key) for key in (where.meta, where.log)}
    await player.act(game, "award.1")
    for key, dumped in backup.items():
        store.restore(key, 0, dumped, replace=True)
    await player.on(start()).act(game, "award.2")

    assert (await player.act(game, "throw")).view.banked == 2


async def test_a_move_is_not_written_to_a_log_with_a_hole(player, store):
    game = await player.create("throw", "throw")
    store.xdel(keys.of_game(game).log, "1-1")
    with refused("game-damaged"):
        await player.act(game, "throw")
    assert store.xlen(keys.of_game(game).log) == 2


async def test_a_move_is_not_written_for_a_token_that_has_just_been_revoked(player, start):
    game = await player.create()
    share = await sharing.share_game(player.call, game, NewShare(Role.PLAY))
    friend = Player(player.call.service, "elsewhere", share.token)
    await friend.act(game, "throw")
    await sharing.revoke_share(player.on(start()).call, game, share.id)
    with refused("unknown-token"):
        await friend.act(game, "throw")
    assert (await player.get(game)).version == 1


async def test_a_move_that_is_still_legal_is_not_written_again_under_its_key(player):
    game = await player.create()
    assert await player.act(game, "throw", "once") == await player.act(game, "throw", "once")
    assert (await player.get(game)).version == 1


async def test_a_position_that_a_refusal_has_spoilt_is_not_used_again(player):
    """Pig adds the first die to the points held before it asks for the second."""
    game = await player.create("award.1", dice=DiceMode.OWN)
    with refused("rolls-needed"):
        await player.act(game, "throw", rolls=(6,))
    with refused("rolls-needed"):
        await player.act(game, "throw", rolls=(6,))
    assert (await player.act(game, "throw", rolls=(2, 3))).view.held == 5


async def test_an_ordinary_move_takes_one_trip_to_redis(player, monkeypatch):
    game, nodes, trips = await player.create("throw"), player.call.service.nodes, []

    def send(*args, send=nodes.send):
        trips.append(args)
        return send(*args)

    monkeypatch.setattr(nodes, "send", send)
    await player.act(game, "throw", "a key")
    assert len(trips) == 1
