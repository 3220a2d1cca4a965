"""Real dice: a player's own, and the table's."""

import pytest
from playwright.sync_api import expect

from tests.e2e.table.tab import PHONE, SPEAR


def rolled(game):
    game.refresh()
    [entry] = game.log(game.version - 1)
    return [roll for event in entry.events for roll in event.rolls]


def called_for_a_save(client):
    game = client.solo_heroes.create(setup={"playStyle": "REFEREED"}, dice="OWN")
    game.act("callForSave.POISON")
    return game


def test_a_face_is_put_right_and_the_rest_are_left_to_the_service(visit, client):
    game = client.heroquest.create(dice="OWN")
    tab = visit(game, **PHONE)
    tab.reaches(0)

    tab.choose("rollMovement")
    tab.roll(2)
    tab.roll(4)
    tab.check()
    tab.click("Roll the rest for me")

    tab.reaches(1)
    [roll] = rolled(game)
    assert (roll.faces[0], len(roll.faces), list(roll.entered)) == (4, 2, [0])


def test_typing_15_records_15_and_no_face_that_the_die_lacks(visit, client):
    game = called_for_a_save(client)
    tab = visit(game)
    tab.reaches(1)
    tab.choose(game.choices[0].key)
    tab.dice.wait_for()

    tab.page.keyboard.type("21\n")
    expect(tab.refusal).to_contain_text("not the faces")
    tab.check()
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.type("15\n")

    tab.reaches(2)
    assert list(rolled(game)[0].faces) == [15]


def test_escape_takes_a_move_back_only_until_a_face_is_entered(visit, client):
    tab = visit(client.heroquest.create(dice="OWN"))
    tab.reaches(0)
    tab.choose("rollMovement")
    tab.dice.wait_for()
    tab.page.keyboard.press("Escape")
    expect(tab.dice).to_have_count(0)

    tab.choose("rollMovement")
    tab.roll(6)
    tab.page.keyboard.press("Escape")
    tab.dice.get_by_role("textbox").press_sequentially("5\n")

    expect(tab.prompt).to_contain_text("11 squares")


def test_a_move_that_has_shown_a_trap_cannot_be_swapped_for_another(visit, client):
    game = client.heroquest.create(setup=SPEAR, dice="OWN")
    game.act("rollMovement", rolls=[6, 6])
    tab = visit(game)
    tab.reaches(1)

    tab.choose("move.12.8")
    tab.dice.wait_for()
    tab.page.keyboard.press("Escape")

    expect(tab.page.locator(".turn .buttons button")).to_have_text(["Roll for me"])
    expect(tab.page.locator(".spot, .choice")).to_have_count(0)


@pytest.mark.parametrize("dice", ["OWN", "TABLE"])
def test_a_reload_keeps_the_faces_that_were_entered_until_the_roll_is_made(visit, client, dice):
    tab = visit(client.heroquest.create(dice=dice), **PHONE)
    tab.reaches(0)
    tab.choose("rollMovement")
    tab.roll(6)

    tab.page.reload()
    expect(tab.dice.locator("[aria-pressed=true]")).to_have_count(1)
    tab.press(tab.page.locator('.faces [data-face="5"]').last)

    expect(tab.prompt).to_contain_text("11 squares")
    assert tab.page.evaluate("Object.keys(localStorage)") == ["lonehand.tokens"]


def test_a_reload_keeps_a_moves_earlier_rolls(visit, client):
    game = client.solo_heroes.create(setup={"playStyle": "REFEREED"}, dice="OWN")
    fight = {"groups": [{"monster": "ogre"}], "mood": "HOSTILE", "surprise": "FOES"}
    game.act({"type": "startEncounter", **fight, "inMelee": True})
    tab = visit(game)
    tab.reaches(1)
    tab.choose(next(choice.key for choice in game.choices if choice.kind == "strike"))
    tab.roll(19)
    expect(tab.prompt).to_contain_text("damage")

    tab.page.reload()

    expect(tab.prompt).to_contain_text("damage")
    expect(tab.page.locator(".recap [data-face='19']")).to_be_visible()
    expect(tab.page.get_by_text("Choose another move")).to_have_count(0)


def test_a_player_is_told_when_anothers_move_overtakes_their_roll(visit, client):
    game = client.heroquest.create(dice="OWN")
    tab = visit(game)
    tab.reaches(0)
    tab.choose("rollMovement")
    tab.roll(6)

    game.act({"type": "correctGold", "hero": "elf", "amount": 7})

    expect(tab.refusal).to_contain_text("moved on")
    expect(tab.dice).to_have_count(0)
