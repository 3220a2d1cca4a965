"""What each script checks for itself, since anything can change after its caller has looked."""

from contextlib import suppress
from datetime import UTC, datetime

import pytest
from redis import WatchError

from lonehand.engine import Refusal, Role
from lonehand.games import accounts, creating, owning, sharing, tokens
from lonehand.games.requests import NewGame, NewShare, Revocation
from lonehand.store import keys
from lonehand.store.logs import NO_RECEIPT
from lonehand.store.records import Grant, Snapshot
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio

GRANT = Grant(Role.WATCH, datetime(2020, 1, 1, tzinfo=UTC))


@pytest.fixture
async def player(start):
    return await Player.new(start())


def holder_of(role, scope):
    return tokens.claim_of(tokens.mint(role, scope))


def keys_of(store, bearer):
    return {
        key: store.dump(key) for key in store.scan_iter(keys.of_player(bearer.player, "*"), 10_000)
    }


@pytest.mark.parametrize("write", ["delete", "share", "revoke"])
async def test_a_token_that_was_revoked_after_its_check_writes_nothing(player, store, write):
    game, service = await player.create(), player.call.service
    bearer = await player.call.as_player()
    await accounts.add_token(player.call)
    await accounts.revoke_token(player.call, Revocation())
    before = keys_of(store, bearer)
    writes = {
        "delete": lambda: service.logs.delete(bearer, game),
        "share": lambda: service.players.grant(bearer, holder_of(Role.WATCH, game), GRANT),
        "revoke": lambda: service.players.revoke(bearer, None),
    }
    with refused("unknown-token"):
        await writes[write]()
    assert keys_of(store, bearer) == before


async def test_a_token_that_is_revoked_while_a_game_is_made_stores_none(player, store, monkeypatch):
    bearer = await player.call.as_player()

    async def revoke(*_):
        store.delete(keys.tokens(bearer.player))

    monkeypatch.setattr(player.call.service.players, "require_room", revoke)
    with refused("unknown-token"):
        await player.create()
    assert keys_of(store, bearer) == {}


async def test_a_create_that_loses_a_race_for_its_key_gives_the_winners_game(
    player, start, store, monkeypatch
):
    rival, won = player.on(start()), []

    async def overtake(*_):
        won.append(await creating.create(rival.call, NewGame("pig"), "once"))

    monkeypatch.setattr(player.call.service.players, "require_room", overtake)
    game = await creating.create(player.call, NewGame("pig"), "once")
    assert won == [game]
    assert store.zcard(keys.index(game.id[: keys.PLAYER_LENGTH])) == 1


async def test_a_new_player_cannot_be_given_the_id_of_another(player, store):
    bearer = await player.call.as_player()
    with refused("too-many-tokens"):
        await player.call.service.players.grant(None, holder_of(Role.OWNER, bearer.player), GRANT)
    assert store.hlen(keys.tokens(bearer.player)) == 1


async def test_a_player_has_a_hundred_tokens_and_a_game_a_hundred_shares(player):
    game = await player.create()
    for _ in range(99):
        await accounts.add_token(player.call)
    with refused("too-many-tokens"):
        await accounts.add_token(player.call)
    for _ in range(100):
        await sharing.share_game(player.call, game, NewShare())
    with refused("too-many-shares"):
        await sharing.share_game(player.call, game, NewShare())


async def test_a_deleted_game_is_missing_to_its_owner_and_to_its_shares(player, store):
    game = await player.create()
    share = await sharing.share_game(player.call, game, NewShare())
    friend = Player(player.call.service, "elsewhere", share.token)
    await owning.delete_game(player.call, game)
    for ask in (
        lambda: player.get(game),
        lambda: sharing.share_game(player.call, game, NewShare()),
        lambda: owning.delete_game(player.call, game),
        lambda: friend.get(game),
        lambda: owning.delete_game(friend.call, game),
    ):
        with refused("no-such-game"):
            await ask()
    assert not store.exists(*keys.of_game(game))


async def test_a_revoked_share_of_a_game_that_is_still_there_is_unknown(player):
    game = await player.create()
    share, kept = [await sharing.share_game(player.call, game, NewShare()) for _ in range(2)]
    await sharing.revoke_share(player.call, game, share.id)
    with refused("unknown-token"):
        await owning.delete_game(Player(player.call.service, "elsewhere", share.token).call, game)
    with refused("no-such-share"):
        await sharing.revoke_share(player.call, game, share.id)
    with refused("empty-share-id"):
        await sharing.revoke_share(player.call, game, "")
    assert [s.id for s in (await sharing.list_shares(player.call, game)).shares] == [kept.id]


@pytest.mark.parametrize("use", ["page", "seek", "confirm", "snapshot"])
async def test_a_log_is_not_used_once_its_head_has_been_replaced(player, start, store, use):
    game, logs = await player.create("throw"), player.call.service.logs
    log, where = (await player.call.open(game)).log, keys.of_game(game)
    [(_, first), (_, last)] = store.xrange(where.log)
    store.delete(where.log, where.snapshots)
    store.xadd(where.log, first, "0-1")
    store.xadd(where.log, last | {b"tag": b"other"}, "1-1")
    uses = {
        "page": lambda: logs.page(log, 0, 1),
        "seek": lambda: logs.seek(log, 0),
        "confirm": lambda: logs.confirm(log),
    }
    if use == "snapshot":
        await logs.keep_snapshots(log, [Snapshot(0, 0, b"of the lost history")])
        assert not store.exists(where.snapshots)
    else:
        with refused("changed-while-read"):
            await uses[use]()
    with refused("game-damaged"):
        await player.on(start()).get(game)


@pytest.mark.parametrize("field", ["head", "summary"])
async def test_a_game_that_lacks_part_of_its_record_is_damaged_though_cached(player, store, field):
    game = await player.create("throw")
    store.hdel(keys.of_game(game).meta, field)
    with refused("game-damaged"):
        await player.get(game)


async def test_a_game_that_is_stored_twice_keeps_its_log(player):
    game, logs = await player.create("throw"), player.call.service.logs
    log = (await player.call.open(game)).log
    entries = await logs.entries(log, 1)
    with refused("store-unavailable"):
        await logs.create(log, entries=entries, snapshots=[Snapshot(0, 0, b"")], receipt=NO_RECEIPT)
    assert await logs.entries(log, 1) == entries


@pytest.mark.parametrize("again", ["move", "delete", "revoke"])
async def test_a_request_that_is_sent_again_writes_so_that_replicas_are_waited_for(
    player, store, again
):
    """WAIT vouches only for its own connection's writes. WATCH sees even an idle write."""
    game = await player.create()
    request, key = {
        "move": (lambda: player.act(game, "throw", "once"), keys.of_game(game).meta),
        "delete": (lambda: owning.delete_game(player.call, game), None),
        "revoke": (lambda: sharing.revoke_share(player.call, game, None), None),
    }[again]
    await request()
    with store.pipeline(transaction=True) as watcher:
        watcher.watch(key := key or keys.tokens(game[: keys.PLAYER_LENGTH]))
        with suppress(Refusal):
            await request()
        watcher.multi()
        with pytest.raises(WatchError):
            watcher.exists(key).execute()


async def test_a_revoked_token_is_not_told_whether_a_game_is_there(player):
    await owning.delete_game(player.call, game := await player.create())
    await accounts.add_token(player.call)
    await accounts.revoke_token(player.call, Revocation())
    with refused("unknown-token"):
        await player.get(game)


async def test_a_page_is_not_read_across_a_hole(player, store):
    game = await player.create("throw", "throw")
    log = (await player.call.open(game)).log
    store.xdel(keys.of_game(game).log, "1-1")
    with refused("game-damaged"):
        await player.call.service.logs.page(log, 0, 2)
