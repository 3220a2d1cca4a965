"""A double click, tap or key does what one would have done."""

import time

import pytest
from playwright.sync_api import expect

from tests.e2e.table.tab import DESKTOP, PHONE, advance, offers

APART = 0.25


def press_at(tab, what, when):
    """Press a key or an element. The press says when it was made, so the machine's speed does not
    matter. Gives a function that presses the same place at another time."""
    browser = tab.page.context.new_cdp_session(tab.page)
    tab.page.evaluate("useRealTime()")
    if isinstance(what, str):
        text = "\r" if what == "Enter" else what
        method = "Input.dispatchKeyEvent"
        steps = [{"type": "keyDown", "key": what, "text": text}, {"type": "keyUp", "key": what}]
    else:
        what.scroll_into_view_if_needed()
        box = what.bounding_box()
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        if tab.touch:
            method = "Input.dispatchTouchEvent"
            steps = [{"type": "touchStart", "touchPoints": [at]}]
            steps += [{"type": "touchEnd", "touchPoints": []}]
        else:
            method, click = "Input.dispatchMouseEvent", at | {"button": "left", "clickCount": 1}
            steps = [click | {"type": "mousePressed"}, click | {"type": "mouseReleased"}]

    def press(when):
        for step in steps:
            browser.send(method, step | {"timestamp": when})

    press(when)
    return press


def twice(tab, what, taken):
    """The second press meets whatever the first has brought up, which `taken` waits for."""
    first = time.time() + 600  # Long after the last change to the page, as a reader's press is.
    tab.page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")
    again = press_at(tab, what, first)
    taken()
    again(first + APART)
    assert tab.page.evaluate("clicks") == 1


def rests_at(tab, game, version):
    tab.page.locator(".table[aria-busy=false]").wait_for()
    game.refresh()
    assert game.version == version


@pytest.mark.parametrize("how", ["click", "tap", "key"])
def test_ending_a_turn_twice_skips_no_hero(visit, client, how):
    game = client.heroquest.create(seed="table")
    tab = visit(game, **(PHONE if how == "tap" else DESKTOP))
    tab.reaches(0)
    end = tab.page.locator("[data-choice=endTurn]")

    key = end.get_attribute("aria-keyshortcuts")
    twice(tab, key if how == "key" else end, lambda: expect(tab.prompt).to_contain_text("Dwarf"))

    rests_at(tab, game, 1)


def test_a_double_click_on_the_board_makes_one_move(visit, client):
    game = client.heroquest.create(seed="table")
    game.act("rollMovement")
    tab = visit(game)
    tab.reaches(1)
    step = next(c.key for c in game.choices if c.kind == "move" and len(c.path) == 1)

    moved = tab.page.locator('.table:not([data-version="1"])')
    twice(tab, tab.page.locator(f'.spot[data-choices="{step}"]'), moved.wait_for)

    rests_at(tab, game, 2)
    expect(tab.page.get_by_text("All choices")).to_have_count(0)


def test_a_double_click_on_a_face_does_not_answer_the_next_roll(visit, client):
    game = advance(client.hinterlands.create(seed="table", dice="OWN"), offers("conquer"))
    tab = visit(game)
    tab.reaches(game.version)
    tab.press(tab.page.locator('.turn [data-choice^="conquer"]').first)
    tab.dice.wait_for()
    tab.roll(10)
    asked = tab.prompt.inner_text()

    face = tab.dice.locator('[data-face="1"]').last
    twice(tab, face, lambda: expect(tab.prompt).not_to_have_text(asked))

    expect(tab.dice.locator("[aria-pressed=false]").first).to_be_visible()
    expect(tab.dice.locator("[aria-pressed=true]")).to_have_count(0)


def test_a_press_as_another_devices_move_arrives_is_not_taken_for_the_next_hero(visit, client):
    game = client.heroquest.create(seed="table")
    tab = visit(game)
    tab.reaches(0)
    end = tab.page.locator("[data-choice=endTurn]")
    made_up_their_mind = time.time()
    game.act("endTurn")
    tab.reaches(1)

    again = press_at(tab, end, made_up_their_mind + 0.1)
    rests_at(tab, game, 1)

    again(time.time() + 1)
    tab.reaches(2)


def test_retiring_asks_first_even_when_it_wins_the_game(visit, client):
    game = client.solo_heroes.create(setup={"playStyle": "REFEREED"})
    game.act({"type": "endAdventure", "won": True})
    advance(game, lambda game: any(c.kind == "retire" and not c.concedes for c in game.choices))
    tab = visit(game)
    tab.reaches(game.version)

    tab.choose("retire")
    tab.check()
    tab.page.keyboard.press("Enter")

    expect(tab.dialog).to_have_count(0)
    rests_at(tab, game, game.version)
