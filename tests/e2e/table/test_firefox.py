"""A smoke test in the machine's own Firefox. Playwright drives only its own build of that, so this
speaks WebDriver BiDi."""

import json
import os
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

PATIENCE = 60
OFFLINE = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'
"""A new profile would call its makers' servers."""
FIRST_MOVES = {
    "hinterlands": '.spot[data-choices="chooseLeader.warrior"]',
    "heroquest": "[data-choice=rollMovement]",
    "solo-heroes": "[data-choice=setOut]",
}
FIND = """(selector) => new Promise((found) => {
    const look = () => {
        const element = document.querySelector(selector);
        element?.scrollIntoView({ block: "nearest" });
        element ? found(element) : setTimeout(look, 20);
    };
    look();
})"""


class Firefox:
    def __init__(self, socket):
        self.socket, self.errors = socket, []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(PATIENCE)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def find(self, selector):
        return self.call(
            "script.callFunction",
            functionDeclaration=FIND,
            arguments=[{"type": "string", "value": selector}],
            target={"context": self.tab},
            awaitPromise=True,
        )["result"]

    def click(self, selector):
        element = {"type": "element", "element": {"sharedId": self.find(selector)["sharedId"]}}
        actions = [
            {"type": "pause", "duration": 400},  # Any sooner, and it would be a double click.
            {"type": "pointerMove", "x": 0, "y": 0, "origin": element},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        self.call("input.performActions", context=self.tab, actions=[mouse])

    def reaches(self, version):
        self.find(f'.table[data-version="{version}"][aria-busy=false]')


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which(os.environ.get("TEST_FIREFOX", "firefox-esr"))
    if not program:
        advice = "No Firefox: run `apt-get install firefox-esr`, or set TEST_FIREFOX to its path."
        pytest.fail(advice, pytrace=False)
    (tmp_path / "user.js").write_text(OFFLINE)
    command = [program, "--headless", "--profile", tmp_path, "--remote-debugging-port", "0"]
    home = os.environ | {"HOME": str(tmp_path)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=home) as process:
        try:
            address = next(line for line in process.stderr if "BiDi listening" in line).split()[-1]
            with connect(f"{address}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_a_game_is_watched_and_each_is_started_and_played(firefox, server, client):
    game = client.heroquest.create()
    firefox.open(f"{server.url}/#game={game.id}&token={game.share().token}")
    firefox.reaches(0)
    game.act("rollMovement")
    firefox.reaches(1)
    assert firefox.errors == []

    for ruleset, move in FIRST_MOVES.items():
        firefox.click(".brand")
        firefox.click(f".offer[data-ruleset={ruleset}] .primary")
        firefox.reaches(0)
        firefox.click(move)
        firefox.reaches(1)
    # Firefox complains of a socket that is closed while it opens, as on leaving a game at once.
    assert [error for error in firefox.errors if "ws://" not in error] == []
