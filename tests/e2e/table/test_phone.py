"""What has happened can be seen on a phone, and the table installs to its home screen."""

from playwright.sync_api import expect

from tests.e2e.table.tab import PHONE, QUEST, SPEAR, advance, offers


def tells(tab, *sentences):
    for sentence in sentences:
        expect(tab.page.locator(".recap p", has_text=sentence)).to_be_in_viewport(ratio=1)


def test_the_recap_tells_a_traps_wound(visit, client):
    game = client.heroquest.create(setup=SPEAR, dice="OWN")
    game.act("rollMovement", rolls=[6, 6])
    events = game.act("move.12.8", rolls=["SKULL"])

    tab = visit(game, **PHONE)

    tells(tab, "spear", "loses 1 Body")
    expect(tab.page.locator(".recap")).not_to_contain_text(events[-1].text)


def test_the_recap_tells_a_battle_and_the_choices_leave_the_town_in_sight(visit, client):
    game = advance(client.hinterlands.create(seed="table"), offers("conquer"))
    events = game.act(next(choice for choice in game.choices if choice.kind == "conquer"))

    tab = visit(game, **PHONE)

    tells(tab, next(event.text for event in events if type(event).__name__ == "RoundFought"))
    board, choices = (tab.page.locator(part).bounding_box() for part in (".stage", ".turn"))
    assert board["y"] + board["height"] <= choices["y"] + 1
    town = tab.page.locator(".plot", has_text="Town").first
    town.scroll_into_view_if_needed()
    expect(town).to_be_in_viewport(ratio=0.99)
    expect(tab.prompt).to_be_in_viewport()


def test_an_introduction_the_oracle_and_a_kill_are_seen_at_once(visit, client):
    setup = {"heroes": ["barbarian"], "questFile": QUEST.read_text()}
    game = client.heroquest.create(seed="table", setup=setup)
    tab = visit(game, **PHONE)
    tells(tab, "Somebody is snoring next door.")

    for version in (1, 2):  # The second time, the same question stands before and after.
        tab.choose("askOracle.EVEN")
        tab.reaches(version)
        [entry] = game.log(version - 1)
        tells(tab, entry.events[-1].text)

    game.refresh()
    advance(game, lambda game: game.view.objective.met)
    tab.reaches(game.version)
    tells(tab, "Sergeant Snore is slain.")


def test_stepping_back_keeps_its_button_under_the_finger(visit, client):
    game = advance(client.hinterlands.create(seed="table"), lambda game: game.version == 2)
    tab = visit(game, **PHONE)
    tab.reaches(2)
    tab.click("Log")
    before = tab.page.get_by_label("Step back").bounding_box()

    tab.click("Step back")

    tab.reaches(1)
    assert tab.page.get_by_label("Step back").bounding_box() == before


def test_a_tap_says_what_an_item_does_until_the_next(visit, client):
    tab = visit(client.heroquest.create(), **PHONE)
    item = tab.page.locator(".tag[data-explains]").first

    tab.press(item)
    expect(tab.page.locator(".explanation p")).to_have_text(item.get_attribute("title"))
    tab.press(tab.page.locator(".explanation"))

    expect(tab.page.locator(".explanation")).to_be_empty()


def test_the_browser_finds_nothing_against_installing_it(visit):
    tab = visit(**PHONE)
    tab.page.locator(".offer").first.wait_for()

    answer = tab.page.context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")

    assert {error["errorId"] for error in answer["installabilityErrors"]} <= {"in-incognito"}
