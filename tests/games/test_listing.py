import pytest

from lonehand_sdk import NotFound
from tests.support.api import code_of, play


def test_games_are_listed_last_played_first_and_filtered(client):
    a, b, c = (client.hinterlands.create(external_id=user) for user in ("ann", "{bob}", "ann"))
    play(a, 1)
    b.act("resign")

    def listed(**only):
        return [summary.id for summary in client.games(**only)]

    assert listed() == listed(ruleset="hinterlands") == [b.id, a.id, c.id]
    assert listed(external_id="ann") == listed(status="ACTIVE") == [a.id, c.id]
    assert listed(external_id="{bob}", status="ENDED") == [b.id]
    assert listed(external_id="nobody") == []


def test_pages_cover_a_list_once(client, http):
    made = [client.hinterlands.create().id for _ in range(6)]
    pages, after = [], ""
    while after is not None:
        page = http.get(f"/v1/games?ruleset=&status=&externalId=&limit=2&after={after}").json()
        pages.append([game["id"] for game in page["games"]])
        after = page["next"]
    assert pages == [made[::-1][n : n + 2] for n in (0, 2, 4)]
    assert code_of(http.get("/v1/games?after=x")) == (400, "INVALID_INPUT")


def test_pages_of_a_log_follow_an_exclusive_version(client, http):
    game = play(client.hinterlands.create(seed="log"), 4)

    def page(query):
        found = http.get(f"/v1/games/{game.id}/log?{query}").json()
        return [entry["version"] for entry in found["entries"]], found["next"]

    assert page("limit=2") == ([0, 1], 1)
    assert page("after=1&limit=3") == ([2, 3, 4], None)
    assert page("after=4") == page("after=99") == ([], None)


def test_a_deleted_game_leaves_nothing_behind(client, elsewhere, store):
    game = play(client.hinterlands.create(external_id="ann"), 2)
    game.share()
    elsewhere.game(game.id).delete()
    for attempt in (game.refresh, game.delete, lambda: game.act("resign")):
        with pytest.raises(NotFound):
            attempt()
    left = {key.decode().split(":")[2] for key in store.scan_iter(f"*{game.id[:16]}*", 10_000)}
    assert left == {"tokens", "receipt"}
