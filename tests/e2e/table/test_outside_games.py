"""A game from another package is played from its picture."""

import pytest
from playwright.sync_api import expect

from lonehand_sdk import Client
from tests.support.plug_ins import installed
from tests.support.service import Server

GAMES = {"pearl-diver": "pearl_diver:RULESET", "coin": "tests.outside.coin:COIN"}


@pytest.fixture(scope="module")
def host(redis_url, tmp_path_factory):
    with_games = installed(tmp_path_factory.mktemp("packages"), **GAMES)
    with Server(with_games, redis_url=redis_url, rate_limits=False) as server:
        yield server


@pytest.mark.parametrize("ruleset", GAMES)
def test_it_is_started_from_its_options_played_and_undone(visit, host, ruleset):
    with Client(host.url) as guest:
        tab = visit(token=guest.token, url=host.url)
        tab.options(ruleset)
        tab.click("Start")
        game = guest.game(tab.game_id)
        at_the_start = game.picture()
        expect(tab.prompt).to_have_text(game.prompt.text)

        tab.choose(game.choices[0].key)
        tab.reaches(1)
        game.refresh()
        expect(tab.page.locator(".picture")).to_have_text(game.picture())
        expect(tab.log).to_contain_text(next(game.log(after=0)).events[0].text)

        tab.page.keyboard.press("u")
        tab.reaches(2)
        expect(tab.page.locator(".picture")).to_have_text(at_the_start)
