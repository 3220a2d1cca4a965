"""Under the pseudo-language, whatever can be brought onto a screen has no English in it."""

import re

import pytest

from tests.e2e.table.tab import advance, offers
from tests.support import pseudo

PRESS_ALL = """async (most) => {
    const NOT_OURS = ":is(noscript, kbd, .brand, [data-ruleset=pearl-diver])";
    const MOVES = ".danger, .primary, dialog header, [data-choices], [data-choice]";
    const SPOKEN = /^(title|placeholder|alt|aria-(label|description|valuetext))$/;
    const shown = new Set(), pressed = new Set();
    const kind = (one) => one.className + (one.ariaLabel ?? one.textContent).replace(/[0-9]/g, "");
    const all = (within, what) =>
        [...within.querySelectorAll(what)].filter((one) => !one.closest(NOT_OURS));
    while (pressed.size < most) {
        do await new Promise((go) => setTimeout(go, 60));
        while (document.querySelector("[aria-busy=true]"));
        for (const element of all(document.body, "*")) {
            for (const node of element.childNodes) if (node.nodeType === 3) shown.add(node.data);
            for (const { name, value } of element.attributes) SPOKEN.test(name) && shown.add(value);
        }
        const dialog = document.querySelector("dialog[open]");
        const next = all(dialog ?? document, "button:enabled, [role=button]")
            .find((one) => !pressed.has(kind(one)) && !one.closest(MOVES));
        if (next) {
            pressed.add(kind(next));
            next.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        } else if (dialog) dialog.requestClose();
        else break;
    }
    return [...shown];
}"""
"""It presses each kind of button that makes no move, and gives all the text that it has seen."""

NOT_WORDS = re.compile(r"Lonehand|--host|https?://\S+|\b[0-9a-f]{8,}\b|lh[a-z]_\w+")


@pytest.fixture
def english_on(visit, pseudo_server):
    def english_on(game=None):
        # The browser words dates and lists itself, and Greek has no Latin letters either.
        tab = visit("about:blank", url=pseudo_server.url, locale="el")
        tab.page.route(
            "**/table-words.json*", lambda asked: asked.fulfill(json=pseudo.table_words())
        )
        tab.page.goto(f"{tab.url}/#game={game.id}" if game else tab.url)
        tab.reaches(game.version) if game else tab.page.locator(".saved a").first.wait_for()
        shown = tab.page.evaluate(PRESS_ALL, 80)
        assert len(shown) > 50
        return {text for text in shown if re.search("[A-Za-z][a-z]{2}", NOT_WORDS.sub("", text))}

    return english_on


def test_the_lobby(english_on, client):
    client.hinterlands.create().act("resign")
    assert english_on() == {"An original game, made as an example for Lonehand."}  # The plug-in's.


@pytest.mark.parametrize(
    ("ruleset", "asked", "until"),
    [
        ("heroquest", {"dice": "TABLE"}, lambda game: game.pending_roll),
        ("heroquest", {"setup": {"dungeon": "HANSINGER"}}, offers("attack")),
        ("heroquest", {"setup": {"heroes": ["elf"], "rooms": 4}}, lambda game: not game.active),
        ("hinterlands", {}, offers("addAttacker")),
        ("solo-heroes", {}, offers("buy")),
        ("solo-heroes", {}, offers("strike")),
        ("solo-heroes", {"setup": {"playStyle": "REFEREED"}}, lambda game: True),
    ],
)
def test_a_game(english_on, client, ruleset, asked, until):
    assert english_on(advance(client.ruleset(ruleset).create(seed="1", **asked), until)) == set()
