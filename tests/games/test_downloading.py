import pytest

from lonehand.games import accounts, downloading, reading
from lonehand.store import keys
from lonehand.store.replies import Unavailable
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("limit", "sizes"), [("_PAGE_GAMES", [2, 1]), ("_PAGE_BYTES", [1, 1, 1])])
async def test_pages_are_bounded_and_play_between_them_hides_no_game(
    start, monkeypatch, limit, sizes
):
    monkeypatch.setattr(downloading, limit, 2)
    player = await Player.new(start())
    games = sorted([await player.create() for _ in range(3)])
    pages = [await downloading.export_page(player.call, None)]
    await player.act(games[-1], "throw")
    while pages[-1].next:
        pages.append(await downloading.export_page(player.call, pages[-1].next))
    assert [len(page.games) for page in pages] == sizes
    assert [game.game_id for page in pages for game in page.games] == games


async def test_a_download_outlasts_a_short_outage_and_never_skips_a_game_for_one(
    start, monkeypatch
):
    player, export = await Player.new(start()), reading.export_game
    games, failures = [await player.create()] * 2, iter([True, False])

    async def unsteady(*arguments):
        if next(failures, True):
            outage = Unavailable("a test")
            outage.retry_after = 0
            raise outage
        return await export(*arguments)

    monkeypatch.setattr(reading, "export_game", unsteady)
    exports = downloading.exports(player.call, games)
    assert (await anext(exports)).document
    with refused("store-unavailable"):
        await anext(exports)


async def test_a_download_stops_when_its_player_is_deleted(start):
    player = await Player.new(start())
    exports = downloading.exports(player.call, [await player.create()])
    await accounts.delete_player(player.call)
    with refused("unknown-token"):
        await anext(exports)


async def test_a_game_whose_ruleset_is_gone_holds_no_other_back(start, store):
    player = await Player.new(start())
    stranded, whole = await player.create(), await player.create()
    meta = keys.of_game(stranded).meta
    store.hset(meta, "header", store.hget(meta, "header").replace(b'"pig"', b'"hog"'))
    page = await downloading.export_page(player.on(start()).call, None)
    games = {game.game_id: game for game in page.games}
    assert "'hog', is not installed" in games[stranded].left_out
    assert games[whole].document
