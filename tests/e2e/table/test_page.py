"""The keyboard, a phone's screen, and users' text."""

import json

import httpx2
import pytest
from playwright.sync_api import expect

from tests.e2e.table.tab import PACKAGES, QUEST, advance, offers

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}
MARKUP = "<img src=x><b>bold</b>&amp;"


def test_heroquest_is_played_by_keyboard_alone(visit, client):
    setup = {"heroes": ["barbarian"], "questFile": QUEST.read_text()}
    game = client.heroquest.create(setup=setup)
    game.act({"type": "correctSquare", "figure": "barbarian", "x": 3, "y": 1})
    tab = visit(game)
    press = tab.page.keyboard.press
    tab.reaches(1)

    press(tab.page.locator("[data-choice=rollMovement] kbd").inner_text())
    tab.reaches(2)
    for key in ("b", "ArrowDown", "ArrowRight", "Enter"):
        press(key)
    tab.reaches(3)
    expect(tab.page.locator(".figure[data-hero]")).to_have_attribute("data-at", "4,2")

    press("ArrowRight")
    press("Enter")
    tab.reaches(4)
    expect(tab.page.locator(".door.open")).to_have_count(1)

    press("h")
    tab.page.locator(".hint").wait_for()
    for key, version in [("h", 5), ("u", 6), ("[", 5), ("[", 4), ("]", 5), ("Escape", 6)]:
        press(key)
        tab.reaches(version)
    press("?")
    expect(tab.dialog).to_contain_text("Undo")
    press("Escape")
    expect(tab.dialog).to_have_count(0)


def test_a_game_is_started_by_keyboard_and_typing_is_no_shortcut(visit):
    tab = visit()
    tab.page.locator(".offer").first.get_by_text("Options").press("Enter")
    tab.dialog.wait_for()

    tab.page.get_by_label("Name of the game").focus()
    tab.page.keyboard.type("hub 1?\n")

    expect(tab.page.get_by_role("heading", level=1)).to_have_text("hub 1?")
    tab.reaches(0)


def overflow(tab):
    return tab.page.evaluate("""() =>
        [document.documentElement, ...document.querySelectorAll(".stage, .turn, .entries, dialog")]
            .filter((box) => box.scrollWidth > box.clientWidth)
            .map((box) => box.className || box.tagName)""")


@pytest.mark.parametrize(
    ("ruleset", "kind"),
    [("hinterlands", "planAttack"), ("heroquest", "move"), ("solo-heroes", "strike")],
)
def test_a_phone_never_scrolls_sideways_and_plays_by_touch(visit, client, ruleset, kind):
    game = advance(client.ruleset(ruleset).create(seed="table", name="W" * 60), offers(kind))
    key = next(choice.key for choice in game.choices if choice.kind == kind)
    tab = visit(**PHONE)
    tab.options(ruleset)
    assert overflow(tab) == []
    tab.click("Close")
    tab.page.locator(".saved a").tap()
    tab.reaches(game.version)
    assert overflow(tab) == []

    assert tab.choose(key)

    tab.reaches(game.version + 1)
    assert overflow(tab) == []
    expect(tab.prompt).to_be_in_viewport()


def test_users_text_stays_text(visit, client):
    quest = QUEST.read_text()
    for words in ("The Guardroom", "Sergeant Snore", "Silence the sergeant."):
        quest = quest.replace(words, json.dumps(MARKUP))
    setup = {"party": [{"hero": "elf", "name": MARKUP}], "questFile": quest}
    client.heroquest.create(name=MARKUP, seed=MARKUP, setup=setup)
    refereed = client.solo_heroes.create(setup={"playStyle": "REFEREED", "name": MARKUP})
    refereed.act({"type": "addNote", "note": MARKUP})
    tab = visit()

    def shows(*selectors):
        for selector in selectors:
            expect(tab.page.locator(selector).first).to_contain_text(MARKUP)
        expect(tab.page.locator("img[src=x], b:text-is('bold')")).to_have_count(0)

    shows(".saved [data-ruleset=heroquest]")
    tab.page.locator(".saved [data-ruleset=heroquest] a").click()
    shows("h1", ".quest h2", ".quest p", ".sheet h2", ".figure title")
    tab.page.goto(f"{tab.url}/#game={refereed.id}")
    shows(".solo-heroes .sheet h2", ".entries li")


@pytest.mark.parametrize(("path", "media"), [("/", "text/html"), ("/main.js", "text/javascript")])
def test_files_are_served_under_a_strict_policy(server, path, media):
    headers = httpx2.get(server.url + path).headers

    policy = headers["content-security-policy"]
    assert headers["content-type"].startswith(media)
    assert "default-src 'none'" in policy
    assert "require-trusted-types-for 'script'" in policy
    assert "unsafe" not in policy


def test_the_vendored_qr_library_is_npms_own_file_with_its_licence(server):
    served = httpx2.get(f"{server.url}/vendor/uqr.js").text

    comment, _, code = served.partition("*/\n")
    assert code == (PACKAGES / "uqr/dist/index.mjs").read_text()
    assert (PACKAGES / "uqr/LICENSE").read_text() in comment
