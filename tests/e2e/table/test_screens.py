"""No screen or dialog of the table's own has a serious fault by axe-core, or scrolls sideways."""

import pytest
from playwright.sync_api import expect

from tests.e2e.table.tab import DESKTOP, PHONE

SIZES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def check_after(tab, button, shown):
    tab.click(button)
    tab.page.locator(shown).first.wait_for()
    tab.check()


@SIZES
def test_the_lobby_and_its_dialogs(visit, client, server, device):
    client.hinterlands.create(name="Lost").act("resign")
    tab = visit(url=server.url.replace("127.0.0.1", "table.test"), **device)
    tab.page.locator(".saved a").wait_for()
    tab.check()

    for buttons, shown in [
        (["Delete Lost"], "dialog .danger"),
        (["Devices"], "dialog .list"),
        (["Devices", "Link another device to these games"], ".qr"),
        (["Devices", "Enter a code from another device"], "[name=code]"),
    ]:
        for button in buttons[:-1]:
            tab.click(button)
            tab.dialog.wait_for()
        check_after(tab, buttons[-1], shown)
        tab.click("Close")

    tab.page.goto(f"{tab.url}/#game=none")
    tab.refusal.wait_for()
    tab.check()


@SIZES
def test_a_table_and_its_dialogs(visit, client, device):
    game = client.heroquest.create(seed="table")
    game.act("rollMovement")
    game.undo()
    tab = visit(game, **device)
    tab.reaches(2)

    check_after(tab, "Hint", ".hint")
    check_after(tab, "More", "dialog .list")
    tab.click("Close")
    tab.click("Invite")
    tab.dialog.wait_for()
    check_after(tab, "Make a link", ".link")
    check_after(tab, "Invite someone else", ".invited")
    tab.click("Close")
    if tab.touch:
        check_after(tab, "Log", ".undone")
    check_after(tab, "Step back", ".past")
    tab.click("Back to now")
    if tab.touch:
        tab.click("Log")
    game.act("resign")
    expect(tab.prompt).to_have_text("The game is over")
    tab.check()


def test_a_language_is_picked_on_either_screen_for_the_tables_words_and_the_games(visit, client):
    client.heroquest.create()
    tab = visit(**PHONE)

    tab.page.locator("select.language").select_option("de")
    tab.press(tab.page.locator("html[lang=de] .saved a"))
    tab.reaches(0)
    expect(tab.page.locator("[data-choice=endTurn]")).not_to_contain_text("End the turn")
    tab.check()
    tab.press(tab.page.locator(".tool").last)
    tab.dialog.locator("select.language").select_option("en")

    expect(tab.page.locator("[data-choice=endTurn]")).to_contain_text("End the turn")
