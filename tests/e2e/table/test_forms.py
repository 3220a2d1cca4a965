"""Forms for typed actions: by name or from the board, and kept while the game moves on."""

from playwright.sync_api import expect

from tests.e2e.table.tab import CODE, PHONE, QUEST

ORCS = {
    "type": "startEncounter",
    "groups": [{"monster": "orc", "number": "2"}],
    "mood": "HOSTILE",
    "surprise": "NOBODY",
}


def guardroom(client):
    return client.heroquest.create(setup={"heroes": ["barbarian"], "questFile": QUEST.read_text()})


def refereed(client):
    return client.solo_heroes.create(seed="forms", setup={"playStyle": "REFEREED", "level": 9})


def test_the_longest_forms_are_in_words_and_fit_a_phone(visit, client):
    tab = visit(refereed(client), **PHONE)
    for title in ("Start an encounter", "Present a threat"):
        tab.form(title)
        tab.unfold()
        expect(tab.dialog).not_to_contain_text(CODE, use_inner_text=True)
        tab.check()
        tab.click("Close")


def test_a_correction_starts_from_the_figures_own_numbers(visit, client):
    tab = visit(guardroom(client))
    tab.form("Set Body Points")
    expect(tab.field("body")).to_have_value("8")
    expect(tab.field("body")).to_have_attribute("max", "8")

    tab.field("body").fill("3")
    tab.click("Set Body Points")

    expect(tab.page.get_by_role("meter", name="Body")).to_have_text("3 / 8")


def test_gold_is_given_without_an_item_and_a_long_question_is_not_cut_short(visit, client):
    party = [{"hero": "barbarian", "gold": 9, "items": ["potion-of-healing"]}, {"hero": "elf"}]
    game = client.heroquest.create(setup={"party": party, "armoury": False})
    tab = visit(game)
    tab.form("Ask the Skull Oracle")
    tab.field("note").fill("?" * 501)
    expect(tab.field("note")).to_have_js_property("validationMessage", "At most 500 characters.")
    tab.click("Close")

    tab.form("Give an item or gold")
    tab.field("item").select_option(index=1)
    tab.field("item").select_option(label="None")
    tab.field("gold").fill("4")
    tab.click("Give an item or gold")

    tab.reaches(1)
    [entry] = game.log(0)
    assert (entry.action.target, entry.action.item, entry.action.gold) == ("elf", "", 4)


def test_squares_and_walls_are_picked_on_the_board(visit, client):
    game = guardroom(client)
    tab = visit(game, **PHONE)
    tab.form("Place a monster")
    tab.field("monster").select_option(label="Mummy")
    tab.click("Pick on the board")
    tab.click("Cancel")
    tab.click("Pick on the board")
    tab.check()

    tab.press(tab.page.locator(".stage").get_by_role("button", name="(4, 3)"))
    tab.click("Place a monster")
    tab.reaches(1)
    tab.form("Reveal or unlock a door")
    tab.click("Pick on the board")
    tab.press(tab.page.locator(".stage").get_by_role("button", name="(4, 1)"))
    tab.press(tab.dialog.get_by_role("button", name="top wall"))
    tab.click("Reveal or unlock a door")
    tab.reaches(2)

    mummy, door = (entry.action for entry in game.log(0))
    assert (mummy.monster, mummy.x, mummy.y) == ("mummy", 4, 3)
    assert (door.x, door.y, door.wall) == (4, 1, "NORTH")


def test_the_referee_brings_on_monsters_by_name_and_of_their_own(visit, client):
    game = refereed(client)
    tab = visit(game)
    tab.page.get_by_label("Referee's panel").get_by_text("Start an encounter").click()
    tab.field("groups.monster").select_option(label="Goblin")
    tab.field("groups.number").fill("2")
    tab.add("groups")
    tab.dialog.locator('[name="groups.monster"]').last.select_option(label="Make one up")
    tab.field("groups.custom.name").fill("Grue")
    tab.field("groups.custom.hitDice").fill("3")
    tab.field("groups.custom.armourClass").fill("5")
    tab.field("mood").select_option(label="Neutral")
    tab.field("inMelee").select_option(label="At range")

    tab.click("Start an encounter")

    tab.reaches(1)
    [entry] = game.log(0)
    goblins, own = entry.action.groups
    assert (goblins.monster, goblins.number, entry.action.in_melee) == ("goblin", "2", False)
    assert (own.monster, own.custom.name, own.custom.hit_dice) == (None, "Grue", 3)


def test_a_referees_open_form_survives_the_players_move(visit, client, server):
    game = refereed(client)
    game.act(ORCS)
    tab = visit(f"{server.url}/#game={game.id}&token={game.share('REFEREE').token}", token=None)
    tab.form("Deal damage")
    tab.field("damageDice").fill("1d4")
    tab.field("note").fill("a falling anvil")
    send = tab.dialog.get_by_role("button", name="Deal damage")

    game.act({"type": "callForSave", "save": "WANDS"})
    expect(send).to_be_disabled()
    expect(tab.dialog).to_contain_text("What you have entered is kept.")
    game.act("answerCall")
    tab.reaches(game.version)
    send.click()

    tab.reaches(game.version + 1)
    [entry] = game.log(game.version)
    assert (entry.action.damage_dice, entry.action.note) == ("1d4", "a falling anvil")
    tab.form("Deal damage")
    expect(tab.field("note")).to_have_value("")


def test_a_target_who_has_left_the_fight_is_not_replaced_by_another(visit, client):
    game = refereed(client)
    game.act(ORCS)
    tab = visit(game)
    tab.form("Deal damage")
    tab.field("target").select_option(label="Orc 2")
    tab.field("damageDice").fill("1d4")

    game.act({"type": "endEncounter"})

    expect(tab.field("target")).to_have_value("")
    tab.click("Deal damage")
    expect(tab.field("target")).to_be_focused()
    game.refresh()
    assert game.version == 2
