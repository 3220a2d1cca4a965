"""Solo Heroes' map, foes and shops."""

import json
from itertools import combinations

from playwright.sync_api import expect

from tests.e2e.table.tab import PHONE

HALL = "The Great Hall of the Forgotten Kings"


def tower(client):
    """Three rooms in a row, and two stairs down from the last."""
    stairs = [{"to": room} for room in ("pit", "vault")]
    rooms = [
        {"key": "hall", "name": HALL, "exits": [{"to": "cell", "direction": "EAST"}]},
        {"key": "cell", "name": "Cell", "exits": [{"to": "landing", "direction": "EAST"}]},
        {"key": "landing", "name": "Landing", "exits": stairs},
        {"key": "pit", "name": "Pit", "level": 2},
        {"key": "vault", "name": "Vault", "level": 2},
    ]
    adventure = {
        "name": "Tower",
        "goal": {"aim": "REACH", "room": "vault", "text": "Go down."},
        "rooms": rooms,
    }
    return client.solo_heroes.create(seed="tower", setup={"adventureFile": json.dumps(adventure)})


def fight(client, *groups, **setup):
    game = client.solo_heroes.create(seed="fight", setup={"playStyle": "REFEREED", **setup})
    groups = [{"monster": monster, "number": str(number)} for monster, number in groups]
    game.act({"type": "startEncounter", "groups": groups, "mood": "NEUTRAL", "surprise": "NOBODY"})
    return game


def test_rooms_keep_their_names_stairs_stand_apart_and_a_tap_travels(visit, client):
    game = tower(client)
    game.act("setOut")
    while game.view.map.here != "landing":
        game.act(next(choice for choice in game.choices if choice.kind == "go"))
    tab = visit(game, **PHONE)
    hall, exits = tab.page.locator(".room", has_text=HALL), tab.page.locator(".exit")

    expect(exits).to_have_count(4)
    for a, b in combinations([mark.bounding_box() for mark in exits.all()], 2):
        assert max(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) >= a["width"] >= 35
    assert hall.evaluate("(room) => room.scrollHeight <= room.clientHeight")
    tab.check()
    hall.tap()

    expect(hall).to_have_attribute("aria-current", "location")


def test_any_of_like_foes_can_be_struck_and_no_fray_die_is_shown_that_is_not_rolled(visit, client):
    game = fight(client, ("ogre", 3))
    tab = visit(game, **PHONE)
    expect(tab.page.locator(".foe.spot")).to_have_count(3)
    encounter = tab.page.get_by_role("region", name="Encounter")
    expect(encounter).to_contain_text("No Fray die")
    expect(encounter).not_to_contain_text("Fray dice:")
    third = game.view.encounter.foes[2]

    tab.page.locator(".foe").last.tap()
    expect(tab.prompt).to_have_text(third.name)
    tab.page.locator(".turn").get_by_role("button", name="Attack · long sword").tap()

    tab.reaches(game.version + 1)
    game.refresh()
    [entry] = game.log(game.version - 1)
    assert entry.action.target == third.key


def test_a_webbed_foe_looks_it(visit, client):
    sheet = {"abilities": {}, "hitPoints": 40, "spells": ["web"]}
    game = fight(client, ("ogre", 1), heroClass="MAGIC_USER", level=3, sheet=sheet)
    tab = visit(game, **PHONE)
    cast = tab.page.locator('[data-choice="castSpell.web"]')
    expect(cast).to_contain_text("Traps 1d4 foes")

    cast.tap()

    expect(tab.page.locator(".foe.webbed")).to_contain_text("webbed")
    expect(tab.page.get_by_role("region", name="Encounter")).to_contain_text("Fray dice: 1")
    tab.check()


def test_the_shops_and_the_sheet_say_what_things_do(visit, client):
    tab = visit(client.solo_heroes.create(seed="table"), **PHONE)
    shops = tab.page.get_by_role("region", name="shops")

    expect(shops.get_by_role("button", name="Buy mace")).to_contain_text("Damage 1d6.")
    shops.get_by_role("button", name="Buy armour").tap()
    scale = shops.get_by_role("button", name="Buy scale mail")
    expect(scale).to_contain_text("Armour class 6")
    tab.check()
    scale.tap()
    tab.page.get_by_label("Character sheet").get_by_text("scale mail").tap()

    expect(tab.page.locator(".explanation")).to_contain_text("Armour class 6")
