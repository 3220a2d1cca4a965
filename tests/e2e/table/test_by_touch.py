"""A whole short game of each ruleset on a phone, by nothing but taps."""

import pytest
from playwright.sync_api import expect

from tests.e2e.table.tab import PHONE, QUEST

MOST_MOVES = 60


def take_a_hint(tab, version):
    """Make the hinted move, on the board if it is marked there. Says whether it was."""
    page = tab.page
    tab.click("Hint")
    page.locator(".turn .hint").wait_for()
    marked, listed = page.locator(".spot.hinted:visible"), page.locator(".turn .choice.hinted")
    if on_board := marked.count() > 0:
        marked.last.tap()
        menu = page.get_by_text("All choices")
        page.locator(f'.table[data-version="{version}"]').or_(menu).first.wait_for()
    if not on_board or menu.count():
        listed.first.tap()
    tab.reaches(version)
    return on_board


@pytest.mark.parametrize(
    ("ruleset", "seed", "ending"),
    [
        ("hinterlands", "s24", "Defeat"),
        ("heroquest", "table", "Victory"),
        ("solo-heroes", "s53", "Defeat"),
    ],
)
def test_a_game_is_played_from_the_lobby_to_its_end(visit, ruleset, seed, ending):
    tab = visit(token=None, **PHONE)
    tab.options(ruleset)
    tab.field("seed").fill(seed)
    if ruleset == "heroquest":
        tab.field("dungeon").select_option(label="From a file")
        tab.field("questFile").set_input_files(QUEST)
    tab.click("Start")
    tab.reaches(0)

    on_board = []
    while not tab.page.locator(".ending").count() and len(on_board) < MOST_MOVES:
        on_board.append(take_a_hint(tab, len(on_board) + 1))

    expect(tab.prompt).to_have_text(ending)
    assert sum(on_board) > len(on_board) / 3
    tab.check()
