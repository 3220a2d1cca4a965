"""Each game, from the lobby to its end, and what its board shows."""

import json

import pytest
from playwright.sync_api import expect

from lonehand.rulesets.heroquest.formats.quests import SHIPPED
from tests.e2e.table.tab import QUEST, advance, offers
from tests.rulesets.heroquest.test_expansion import SETUP

FIRST_CLICKS, LAST_CLICKS = 12, 4
ENDINGS = {"WON": "Victory", "LOST": "Defeat", "ENDED": "The game is over"}


def guardroom(client, **options):
    setup = {"heroes": ["barbarian"], "questFile": QUEST.read_text()}
    return client.heroquest.create(seed="table", setup=setup, **options)


@pytest.mark.parametrize("ruleset", ["hinterlands", "heroquest", "solo-heroes"])
def test_a_game_is_played_by_clicks_while_a_second_tab_follows(visit, client, ruleset):
    tab = visit()
    tab.options(ruleset)
    tab.field("seed").fill("table")
    if ruleset == "heroquest":
        tab.field("dungeon").select_option(label="From a file")
        tab.field("questFile").set_input_files(QUEST)
    tab.click("Start")
    game = client.game(tab.game_id)
    watcher = visit(tab.watch_link(), token=None)
    watcher.reaches(0)
    rehearsal, keys = game.fork(), []
    while rehearsal.active:
        keys.append(rehearsal.hint().choice)
        rehearsal.act(keys[-1])

    on_board = 0
    for version, key in enumerate(keys):
        # The middle of a long game is played from outside, and both tabs must keep up with it.
        if FIRST_CLICKS <= version < len(keys) - LAST_CLICKS:
            game.refresh()
            game.act(key)
        else:
            tab.reaches(version)
            on_board += tab.choose(key)
            watcher.reaches(version + 1)

    game.refresh()
    assert (game.version, game.view) == (len(keys), rehearsal.view)
    assert on_board > 0
    for each in (tab, watcher):
        expect(each.prompt).to_have_text(ENDINGS[game.status.value])
    expect(watcher.log.locator("li").first).to_have_text(tab.log.locator("li").first.text_content())


def test_picking_a_party_changes_its_odds(visit, client):
    game = advance(client.hinterlands.create(seed="a"), offers("recruit"))
    game.act(next(choice for choice in game.choices if choice.kind == "recruit"))
    advance(game, offers("planAttack"))
    territory = next(choice.target for choice in game.choices if choice.kind == "planAttack")
    tab = visit(game)
    tab.reaches(game.version)
    expect(tab.page.locator(".plot")).to_have_count(25)
    chances = []

    for thing in (f'.plot[data-choices="planAttack.{territory}"]', ".member.going"):
        tab.page.locator(thing).first.click()
        tab.reaches(game.version + 1)
        game.refresh()
        chances.append(game.view.battle.odds.win)
        shown = tab.page.get_by_label("Odds").locator("span").first
        expect(shown).to_have_attribute("title", chances[-1].fraction)

    assert chances[1].value < chances[0].value


def test_every_shipped_quest_is_on_offer(visit):
    tab = visit()
    tab.options("heroquest")

    offered = tab.field("dungeon").evaluate("(list) => [...list.options].map((one) => one.value)")

    assert set(offered) > set(SHIPPED)


def test_opening_a_door_lifts_the_fog_from_one_room(visit, client):
    game = advance(guardroom(client), offers("openDoor"))
    tab = visit(game)
    floor, sergeant = tab.page.locator(".floor"), tab.page.locator(".figure", has_text="Snore")
    expect(floor).to_have_count(4 * 3)
    expect(sergeant).to_have_count(0)

    tab.page.locator(".door.spot").click()

    expect(floor).to_have_count(2 * 4 * 3)
    expect(sergeant).to_have_attribute("data-at", "8,3")
    expect(tab.page.locator(".furniture")).to_have_text("Chest")
    expect(tab.page.get_by_label("Dread Clock")).to_be_visible()


def test_zargons_turn_is_played_out_a_step_at_a_time(visit, client):
    game = advance(guardroom(client), offers("openDoor"))
    game.act(next(choice for choice in game.choices if choice.kind == "openDoor"))
    tab = visit(game, reduced_motion="no-preference")
    tab.reaches(game.version)
    sergeant = tab.page.locator(".figure", has_text="Snore")
    sergeant.evaluate("""(figure) => {
        window.steps = [];
        const prompt = () => document.querySelector(".prompt").innerText;
        const note = () => steps.push([figure.dataset.at, prompt()]);
        new MutationObserver(note).observe(figure, { attributeFilter: ["data-at"] });
    }""")

    tab.click("End the turn")

    tab.reaches(game.version + 1)
    game.refresh()
    expect(tab.prompt).to_have_text(game.prompt.text)
    [entry] = game.log(game.version - 1)
    path = [square for event in entry.events for square in getattr(event, "path", ())]
    assert len(path) > 1
    assert tab.page.evaluate("steps") == [[f"{s.x},{s.y}", "Zargon's turn"] for s in path]


def test_an_added_hero_and_monster_are_drawn_and_their_rules_go_on_to_a_new_quest(visit, client):
    rules = SETUP["houseRules"] + "rules: {clockMarks: 12}"
    game = client.heroquest.create(setup=SETUP | {"houseRules": rules})
    tab = visit(game)

    expect(tab.page.get_by_role("region", name="Warden")).to_contain_text("Glaive")
    expect(tab.page.get_by_role("img", name="Dread Clock: 0 of 12")).to_be_visible()
    expect(tab.page.locator("svg title", has_text="Cave Troll 1")).to_have_count(1)

    game.act("resign")
    tab.click("Next quest")

    tab.reaches(0)
    sequel = client.game(tab.game_id)
    assert (sequel.id != game.id, sequel.view.heroes[0].key) == (True, "warden")


def test_every_shipped_adventure_is_on_offer(visit):
    tab = visit()
    tab.options("solo-heroes")

    expect(tab.field("dungeon")).to_contain_text("The Dark Lighthouse")


def test_an_imported_dungeon_shows_what_was_guessed(visit, client):
    dungeon = '{"rects": [{"x": 1, "y": 0, "w": 3, "h": 3}], "doors": []}'
    tab = visit(client.solo_heroes.create(setup={"adventureFile": dungeon}))

    expect(tab.page.locator("details.panel")).to_contain_text("The file has no goal")


def test_the_explored_map_has_each_room_entered(visit, client):
    game = client.solo_heroes.create(seed="table")
    advance(game, lambda game: len(game.view.map.rooms) == 3)

    tab = visit(game)

    expect(tab.page.locator(".room")).to_have_count(3)
    here = next(room for room in game.view.map.rooms if room.key == game.view.map.here)
    expect(tab.page.locator(".room[aria-current]")).to_contain_text(here.name)


def test_a_written_quests_pieces_are_drawn_and_its_spoilers_wait_to_be_asked_for(visit, client):
    quest = {
        "name": "Odds and Ends",
        "heroes": ["elf"],
        "goal": {"kind": "ALL", "parts": [{"kind": "RESCUE"}, {"kind": "CARRY"}]},
        "stairs": {"x": 10, "y": 7},
        "start": [{"x": 15, "y": 9}],
        "doors": [{"x": 15, "y": 9, "side": "EAST", "kind": "FALSE"}],
        "prisoners": [{"x": 12, "y": 11, "name": "Ada"}],
        "burdens": [{"x": 13, "y": 8, "name": "A bell"}],
        "teleports": [{"x": 14, "y": 11, "to": {"x": 2, "y": 2}}],
        "notes": [{"x": 13, "y": 9, "text": "A lever.", "spoiler": "It bites.", "byHand": True}],
        "importSummary": [{"kind": "GOAL_GUESSED"}],
    }
    tab = visit(client.heroquest.create(setup={"questFile": json.dumps(quest)}))
    tab.reaches(0)
    for version, key in enumerate(("openDoor.door-15-9-east", "pickUp.burden-1"), 1):
        assert tab.choose(key)
        tab.reaches(version)
    for piece in (".door.locked", ".tile", '.figure:has-text("Ada")'):
        expect(tab.page.locator(piece)).to_have_count(1)
    expect(tab.page.get_by_role("region", name="Elf")).to_contain_text("A bell")
    expect(tab.page.locator(".quest")).to_contain_text("The goal is a guess.")
    assert "It bites." not in tab.page.locator("body").inner_text()
    tab.log.get_by_text("Show the spoiler").click()
    assert "It bites." in tab.log.inner_text()
