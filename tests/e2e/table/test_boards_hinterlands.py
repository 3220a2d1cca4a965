"""Hinterlands' board on a phone."""

from playwright.sync_api import expect

from tests.e2e.table.tab import PHONE, advance, offers


def test_a_tap_tells_of_a_land_or_opens_its_attack_in_sight_with_every_part(visit, client):
    rules = "buildingCards: {outpost: {gives: {defence: 3, brews: 2}}}"
    game = client.hinterlands.create(seed="a", setup={"houseRules": rules})
    advance(game, offers("planAttack"))
    tab = visit(game, **PHONE)
    page = tab.page

    expect(page.locator(".plot.town")).to_be_in_viewport(ratio=0.99)
    page.locator(".plot.town").tap(trial=True)
    page.locator(".plot", has_text="Iron Mine").first.tap()
    expect(page.locator(".explanation")).to_contain_text("Provides Iron.")
    tab.check()
    page.locator(".plot.spot").first.tap()

    attack = page.get_by_role("region", name="Attack on")
    expect(attack).to_be_in_viewport(ratio=0.99)
    expect(attack.locator(".member.aid")).to_have_text("Potions+2")
    parts = sum(map(int, attack.locator(".member > b").all_text_contents()))
    game.refresh()
    assert parts == game.view.battle.town_strength
    expect(attack.locator(".versus b").first).to_have_text(str(parts))
    tab.check()


def test_the_leaders_are_listed_and_no_german_total_is_cut_short(visit, client):
    game = client.hinterlands.create(seed="a")
    tab = visit(game, locale="de", **PHONE)

    tab.press(tab.page.locator(".turn .choice:visible").first)
    tab.reaches(1)

    cut = "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length"
    assert tab.page.locator(".stat > :is(b, span), .plot > b").evaluate_all(cut) == 0


def test_a_phone_on_its_side_shows_the_towns_end_of_the_map(visit, client):
    game = advance(client.hinterlands.create(seed="a"), offers("planAttack"))
    tab = visit(game, **PHONE | {"viewport": {"width": 844, "height": 390}})

    expect(tab.page.locator(".plot.town")).to_be_in_viewport(ratio=0.9)
