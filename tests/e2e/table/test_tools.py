"""What the table offers in every game: hint, undo, history, and files."""

from playwright.sync_api import expect

from tests.e2e.table.tab import advance


def after(client, moves):
    return advance(client.hinterlands.create(seed="table"), lambda game: game.version == moves)


def test_a_hint_is_shown_taken_and_undone(visit, client):
    game = after(client, 3)
    hint, before = game.hint(), game.view
    tab = visit(game)

    tab.click("Hint")
    expect(tab.page.locator(".hint p")).to_have_text(hint.reason)
    tab.page.locator(f'.hint [data-choice="{hint.choice}"]').click()
    tab.reaches(4)
    tab.click("Undo")

    tab.reaches(5)
    game.refresh()
    assert game.view == before
    expect(tab.log.locator("li").first).to_have_text("Went back to move 3.")
    expect(tab.log.locator(".undone")).to_have_count(1)


def test_the_slider_shows_the_past_and_play_can_go_on_from_there(visit, client):
    game = after(client, 45)
    past = game.at(2)
    tab = visit(game)
    tab.reaches(45)
    tab.click("Earlier")
    expect(tab.log.locator("li")).to_have_count(46)

    tab.page.get_by_label("History").fill("2")

    tab.reaches(2)
    expect(tab.page.locator(".turn")).to_contain_text(past.prompt.text)
    expect(tab.page.locator(".spot, .choice")).to_have_count(0)
    expect(tab.log.locator("li")).to_have_count(3)
    tab.click("Play on from here")
    tab.reaches(46)
    game.refresh()
    assert game.view == past.view


def test_an_exported_game_is_imported_in_another_browser(visit, client):
    game = after(client, 6)
    tab, other = visit(game), visit(token=None)
    with tab.page.expect_download() as download:
        tab.tool("Export")
    other.page.locator(".offer").first.wait_for()

    other.page.get_by_label("Import a game").set_input_files(download.value.path())

    other.reaches(6)
    assert other.game_id != game.id
    assert other.page.locator(".stage").inner_text() == tab.page.locator(".stage").inner_text()


def test_a_game_is_continued_and_deleted_from_the_lobby(visit):
    tab = visit(token=None)
    tab.page.locator(".offer[data-ruleset=solo-heroes]").get_by_text("Play", exact=True).click()
    tab.reaches(0)
    tab.choose("setOut")
    tab.reaches(1)

    tab.page.goto(tab.url)
    tab.page.locator(".saved a").click()
    tab.reaches(1)
    tab.page.go_back()
    tab.click("Delete Solo Heroes")
    tab.click("Delete")

    expect(tab.page.locator(".saved li")).to_have_count(0)
    tab.page.reload()
    expect(tab.page.get_by_text("Games that you start")).to_be_visible()


def test_a_strict_game_offers_no_help_and_resigning_asks_first(visit, client):
    tab = visit(client.hinterlands.create(mode="STRICT"))
    tab.reaches(0)
    expect(tab.page.locator(".tool:visible")).to_have_text(["Invite", "More"])

    tab.choose("resign")
    expect(tab.dialog).to_contain_text("Are you sure?")
    tab.click("Resign")

    expect(tab.prompt).to_have_text("The game is over")
