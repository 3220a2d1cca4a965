"""HeroQuest's board shows what the log speaks of, and can be worked by finger."""

import json

from playwright.sync_api import expect

from tests.e2e.table.tab import PHONE

HALL = {
    "name": "The Hall",
    "goal": {"kind": "REACH", "at": {"x": 0, "y": 0}},
    "wanderingMonster": "orc",
    "stairs": {"x": 10, "y": 7},
    "doors": [{"x": 15, "y": 9, "side": "EAST"}, {"x": 10, "y": 11, "side": "SOUTH"}],
}
TRAPS = {"PIT": "Pit trap", "SPEAR": "Spear trap", "FALLING_BLOCK": "Falling block trap"}
PARTY = [{"hero": "barbarian", "name": "Conan"}, {"hero": "wizard"}]


def hall(client, party=PARTY, **quest):
    setup = {"questFile": json.dumps(HALL | quest), "party": party, "dreadClock": False}
    return client.heroquest.create(seed="hall", setup=setup)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_board_shows_the_numbers_letters_and_traps_that_the_log_names(visit, client):
    traps = [{"kind": kind, "x": 11 + n, "y": 10} for n, kind in enumerate(TRAPS)]
    game = hall(client, traps=traps)
    game.act("searchForTraps")
    game.act({"type": "correctSquare", "figure": "wizard", "x": 10, "y": 7})
    for x in (12, 13):
        game.act({"type": "placeMonster", "monster": "goblin", "x": x, "y": 8})
    tab = visit(game, **PHONE)
    page, goblin = tab.page, tab.page.get_by_role("button", name="Goblin 2 · (13, 8)")

    expect(goblin.locator(".number")).to_have_text("2")
    column, row = (page.locator(f".ruler.{s}") for s in ("columns", "rows"))
    assert abs(middle(column.get_by_text("13"))[0] - middle(goblin.locator(".base"))[0]) < 1
    assert abs(middle(row.get_by_text("8"))[1] - middle(goblin.locator(".base"))[1]) < 1
    expect(page.locator(".letter text")).to_have_text("K")
    drawings = set()
    for kind, name in TRAPS.items():
        expect(page.locator(f"[data-trap={kind}] title")).to_have_text(name)
        drawings.add(page.locator(f"[data-trap={kind}] path").get_attribute("d"))
    assert len(drawings) == len(TRAPS)
    for hero in ("barbarian", "wizard"):
        page.locator(f'.figure[data-hero={hero}][data-at="10,7"] .base').tap(trial=True)
    expect(tab.prompt).to_contain_text("Conan's turn")

    goblin.tap()
    expect(page.locator(".explanation, .turn").get_by_text("Move 10, Attack 2")).to_be_visible()
    tab.click("Rock Skin")
    expect(page.locator(".explanation")).to_contain_text("defend")
    tab.check()


def test_hansingers_dungeon_shows_the_cards_that_are_left(visit, client):
    game = client.heroquest.create(seed="hall", setup={"dungeon": "HANSINGER"})
    tab = visit(game)

    cards = tab.page.locator(".dial", has_text="Cards left").locator("b")
    expect(cards).to_have_text(str(game.view.treasure_cards_left))
    tab.check()


def test_a_tap_travels_to_a_door_a_room_or_a_square(visit, client):
    game = hall(client, party=PARTY[:1])
    tab = visit(game, **PHONE)
    conan = tab.page.locator(".figure")

    tab.page.locator(".door", has_text="(15, 9)").tap()
    expect(conan).to_have_attribute("data-at", "15,9")
    expect(conan).to_be_in_viewport(ratio=1)

    tab.page.locator('[data-choices="openDoor.door-15-9-east"]').tap()
    tab.reaches(2)
    tab.click("End the turn")
    tab.reaches(3)
    tab.page.locator(".floor", has_text="(16, 9)").tap()
    tab.click("Send Conan here")
    expect(conan).to_have_attribute("data-at", "16,9")

    tab.click("End the turn")
    tab.reaches(5)
    tab.page.locator(".letter.spot").tap()
    expect(conan).to_have_attribute("data-at", "15,9")


def test_squares_fit_a_finger_until_the_whole_map_is_asked_for(visit, client):
    tab = visit(hall(client), **PHONE)
    tab.click("Roll 2 red dice to move")
    tab.reaches(1)
    squares, last_row = tab.page.locator(".floor"), tab.page.locator(".ruler.rows span").last

    assert squares.first.bounding_box()["width"] >= 36
    expect(last_row).not_to_be_in_viewport()
    tab.check()
    tab.click("Show the whole map")
    expect(last_row).to_be_in_viewport()


def test_the_armoury_is_open_and_says_what_each_thing_does(visit, client):
    tab = visit(hall(client, party=[PARTY[0] | {"gold": 200}, PARTY[1]]), **PHONE)
    wares = tab.page.locator(".ware")
    helmet = wares.filter(has_text="Helmet")

    expect(wares.first).to_be_in_viewport()
    expect(helmet).to_contain_text("125 gold1 more defend die.")
    tab.check()
    helmet.get_by_role("button", name="Conan").tap()

    expect(tab.page.get_by_role("region", name="Conan")).to_contain_text("Helmet")


def test_a_square_that_heroes_share_is_pressed_as_one(visit, client):
    game = hall(client)
    game.act({"type": "correctSquare", "figure": "wizard", "x": 10, "y": 7})
    tab = visit(game, **PHONE)
    tab.reaches(1)
    square = tab.page.locator(".figure .handle").bounding_box()

    tab.page.touchscreen.tap(square["x"] + square["width"] - 3, square["y"] + 3)

    assert square["width"] >= 33
    tab.reaches(2)
    expect(tab.page.locator(".recap")).to_contain_text("Conan may move")
