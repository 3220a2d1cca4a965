"""Refusals and lost connections are shown, and the game goes on."""

import pytest
from playwright.sync_api import expect

from tests.support.service import Server, free_port

FIRST_MOVE = "chooseLeader.warrior"


def test_a_refused_action_keeps_its_form_to_be_put_right(visit, client):
    tab = visit(client.solo_heroes.create(setup={"playStyle": "REFEREED"}))
    tab.page.get_by_label("Referee's panel").get_by_text("Deal damage").click()
    tab.field("damageDice").fill("lots")
    tab.field("note").fill("a falling anvil")

    tab.click("Deal damage")
    expect(tab.refusal).to_contain_text("lots")
    tab.field("damageDice").fill("1d4")
    tab.click("Deal damage")

    expect(tab.log).to_contain_text("a falling anvil")
    expect(tab.refusal.or_(tab.dialog)).to_have_count(0)


@pytest.mark.parametrize("content", [b"shopping list", b"x" * (24 << 20)], ids=["wrong", "huge"])
def test_a_file_that_is_no_export_is_refused(visit, tmp_path, content):
    (tmp_path / "game.json").write_bytes(content)
    tab = visit()
    tab.page.locator(".offer").first.wait_for()

    tab.page.get_by_label("Import a game").set_input_files(tmp_path / "game.json")

    expect(tab.refusal).to_be_visible()
    expect(tab.page.locator(".lobby")).to_have_attribute("aria-busy", "false")
    tab.forgive("413")


def test_another_players_game_is_not_opened(visit, client):
    tab = visit(client.hinterlands.create(), token=None)

    expect(tab.page.get_by_text("This game could not be opened.")).to_be_visible()
    expect(tab.refusal).to_be_visible()


def test_a_move_made_on_a_stale_position_is_refused_and_the_table_catches_up(visit, client):
    game = client.hinterlands.create()
    tab = visit(sockets=False)
    tab.page.route("**/stream*", lambda never_answered: None)
    tab.page.locator(".saved a").click()
    tab.reaches(0)
    game.act("chooseLeader.wizard")

    tab.page.locator(f'[data-choices="{FIRST_MOVE}"]').click()

    expect(tab.refusal).to_contain_text("moved on")
    tab.reaches(1)
    tab.choose(game.hint().choice)
    tab.reaches(2)
    expect(tab.refusal).to_have_count(0)


def test_a_move_whose_answer_is_lost_lands_once(visit, client):
    game = client.hinterlands.create()
    tab = visit(game, sockets=False)
    tab.reaches(0)
    sent = []

    def lose_the_first_answer(route):
        sent.append((route.request.post_data_json, route.request.headers["idempotency-key"]))
        if len(sent) > 1:
            return route.continue_()
        route.fetch()
        route.abort()

    tab.page.route("**/actions", lose_the_first_answer)
    tab.choose(FIRST_MOVE)

    tab.reaches(1)
    game.refresh()
    assert game.version == 1
    assert sent == [({"choice": FIRST_MOVE, "rolls": [], "expectedVersion": 0}, sent[0][1])] * 2
    expect(tab.page.get_by_role("alert")).to_have_count(0)
    tab.forgive("net::ERR_FAILED")


def test_a_move_made_offline_survives_a_reload(visit, client):
    tab = visit(client.hinterlands.create(), sockets=False)
    tab.reaches(0)
    tab.page.context.set_offline(True)
    tab.page.locator(f'[data-choices="{FIRST_MOVE}"]').click()
    expect(tab.page.get_by_role("alert")).to_contain_text("Connection lost")
    address = tab.page.url

    tab.page.goto("about:blank")
    tab.page.context.set_offline(False)
    tab.page.goto(address)

    tab.reaches(1)
    tab.forgive("net::ERR_INTERNET_DISCONNECTED")


def test_player_and_watcher_outlast_a_crash_of_the_service(visit, client, redis_url):
    game, port = client.hinterlands.create(), free_port()
    with Server(redis_url=redis_url, port=port) as doomed:
        tab = visit(game, url=doomed.url)
        watcher = visit(tab.watch_link(), url=doomed.url, token=None)
        watcher.reaches(0)
        doomed.kill()
    for each in (tab, watcher):
        expect(each.page.get_by_role("alert")).to_contain_text("Connection lost")

    tab.page.locator(f'[data-choices="{FIRST_MOVE}"]').click()

    with Server(redis_url=redis_url, port=port):
        for each in (tab, watcher):
            each.reaches(1)
            expect(each.page.get_by_role("alert")).to_have_count(0)
            each.page.close()
            each.forgive("net::ERR_CONNECTION", "WebSocket connection")
