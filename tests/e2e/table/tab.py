"""The table, as a player works it."""

import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

QUEST = Path(__file__).with_name("guardroom.yaml")
SPEAR = {
    "heroes": ["elf"],
    "questFile": """{name: Spear, wanderingMonster: orc, stairs: {x: 10, y: 7},
      goal: {kind: REACH, at: {x: 15, y: 11}}, traps: [{kind: SPEAR, x: 12, y: 8}]}""",
}
PACKAGES = Path(__file__).with_name("node_modules")
DESKTOP = {"viewport": {"width": 1440, "height": 860}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

USUAL = ("with a status of 4", "closed before the connection is established")
"""Chromium logs each of REST's refusals, and the socket of a game that is left as it opens."""

FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    const scrollers = document.querySelectorAll("html, .stage, .turn, .entries, dialog");
    return [
        ...violations
            .filter(({ impact }) => impact === "serious" || impact === "critical")
            .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
        ...[...scrollers]
            .filter((box) => box.scrollWidth > box.clientWidth)
            .map((box) => `scrolls sideways: ${box.className || box.tagName}`),
    ];
}"""

UNFOLD = """async (dialog) => {
    for (let add; (add = dialog.querySelector("fieldset:not(:has(> .row)) > .add")); ) {
        add.click();
        await null;
    }
    for (const fold of dialog.querySelectorAll("details")) fold.open = true;
}"""
CODE = re.compile(r"[`_]|\b[a-z]+[A-Z]|\w-\d|\bkey\b|undefined|null")
"""What a schema says, and a player would not."""

SCAN = """async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
    return jsQR(data, width, height).data;
}"""


class Tab:
    def __init__(self, page, url, touch=False):
        self.page, self.url, self.touch = page, url, touch
        self.errors = []
        self.dialog = page.get_by_role("dialog")
        self.refusal = page.locator(".refusal")
        self.prompt = page.locator(".prompt")
        self.dice = page.locator(".rolling")
        self.log = page.get_by_role("log")
        page.on("console", self._heard)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("request", self._requested)

    def _heard(self, message):
        if message.type in ("error", "warning") and not any(w in message.text for w in USUAL):
            self.errors.append(message.text)

    def _requested(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.url}/"):
            self.errors.append(f"Fetched from elsewhere: {request.url}")

    def forgive(self, *words):
        """Chromium itself logs each failed connection, and a test may have caused some."""
        self.errors[:] = [e for e in self.errors if not any(word in e for word in words)]

    @property
    def game_id(self):
        self.page.locator(".table").wait_for()
        return parse_qs(urlsplit(self.page.url).fragment)["game"][0]

    def press(self, locator):
        """Tap on a touch screen, and click on any other."""
        locator.tap() if self.touch else locator.click()

    def click(self, name):
        within = self.dialog if self.dialog.count() else self.page
        self.press(within.get_by_role("button", name=name, exact=True))

    def tool(self, name):
        """Use one of the tools that are under More."""
        self.click("More")
        self.press(self.dialog.get_by_text(name, exact=True))

    def roll(self, *faces):
        """Enter the faces of real dice, from the first die on."""
        for place, face in enumerate(faces):
            self.press(self.page.locator(".faces").nth(place).locator(f'[data-face="{face}"]'))

    def load(self, script):
        """Run a script from npm, which the page's policy would refuse as a tag."""
        assert PACKAGES.exists(), "Run `make e2e`, which installs the npm packages."
        self.page.evaluate(f"() => {{ {(PACKAGES / script).read_text()} }}")

    def check(self):
        """Fail if axe-core finds anything serious on the screen, or if it scrolls sideways."""
        if not self.page.evaluate("'axe' in window"):
            self.load("axe-core/axe.min.js")
        faults = self.page.evaluate(FAULTS)
        assert not faults, "\n".join(faults)

    def reaches(self, version):
        self.page.locator(f'.table[data-version="{version}"][aria-busy=false]').wait_for()

    def options(self, ruleset):
        self.press(self.page.locator(f".offer[data-ruleset={ruleset}]").get_by_text("Options"))
        self.dialog.wait_for()

    def field(self, name):
        return self.dialog.locator(f'[name="{name}"]').first

    def add(self, name):
        """Add a row to one of a form's lists."""
        self.press(self.field(name).locator("> .add"))

    def unfold(self):
        """Bring every field of a form into sight, with a row in each of its lists."""
        self.dialog.evaluate(UNFOLD)

    def form(self, title):
        """Open the form for a typed action."""
        self.click("Other actions")
        self.click(title)
        expect(self.dialog).to_have_accessible_name(title)

    def choose(self, key):
        """Make a choice by clicking: on the board if it is there. Says whether it was."""
        self.page.locator(".table .prompt").wait_for()
        spot = self.page.locator(f'.spot[data-choices~="{key}"]:not(details *)').first
        listed = self.page.locator(f'.turn [data-choice="{key}"]').first
        if on_board := bool(spot.count()):
            version = self.page.locator(".table").get_attribute("data-version")
            self.press(spot)
            moved = self.page.locator(f'.table:not([data-version="{version}"])')
            menu = self.page.get_by_text("All choices")
            moved.or_(menu).or_(self.dialog).or_(self.dice).first.wait_for()
            if not menu.count():
                return True
        if not listed.is_visible():
            self.press(self.page.locator(f'details:has([data-choice="{key}"]) > summary'))
        self.press(listed)
        return on_board

    def invite(self, part, *heroes, name=""):
        """Make an invitation, and give its link."""
        self.click("Invite")
        self.press(self.dialog.get_by_role("radio", name=part))
        for hero in heroes:
            self.click(hero)
        self.dialog.get_by_label("Their name").fill(name)
        self.click("Make a link")
        link = self.dialog.get_by_label("Link", exact=True).input_value()
        self.click("Close")
        expect(self.dialog).to_have_count(0)
        return link

    def scan(self):
        """Read the QR code from the screen, as a camera would."""
        self.load("jsqr/dist/jsQR.js")
        return self.page.evaluate(SCAN, list(self.page.locator(".qr").screenshot()))

    def watch_link(self):
        return self.invite("A watcher")


def advance(game, until, most=1000):
    """Play by the hints through the SDK, up to a position that a test wants."""
    for _ in range(most):
        if until(game):
            return game
        game.act(game.hint().choice, on_roll=lambda pause: [None] * pause.dice.count)
    raise AssertionError("the game never got there")


def offers(kind):
    return lambda game: any(choice.kind == kind for choice in game.choices)
