"""What only the TypeScript SDK does. Each test uses the package that `npm pack` made."""

import json

import pytest
from markdown_it import MarkdownIt

from lonehand_sdk import Client, VersionConflict
from tests.e2e.sdks.bridge import Bridge
from tests.support.plug_ins import ROOT
from tests.support.service import eventually, run_in

STRICT = ["--strict", "--noUncheckedIndexedAccess", "--target", "ES2022", "--module", "NodeNext"]


@pytest.fixture(scope="module")
def compiled(app, service):
    """The example, the manual's examples and the claims about types, under strict TypeScript."""
    fences = MarkdownIt().parse((ROOT / "docs/typescript.md").read_text("utf-8"))
    manual = "".join(fence.content for fence in fences if fence.info == "ts")
    (app / "manual.ts").write_text(manual.replace("http://localhost:8000", service.url))
    run_in(app, ROOT / "node_modules/.bin/tsc", *STRICT, "--types", "node", *app.glob("*.ts"))
    return app


def test_the_example_plays_each_game_to_its_end(compiled, service):
    endings = run_in(compiled, "node", "play.js", service.url).splitlines()
    assert [line.split(":")[0] for line in endings if line.endswith(("WON.", "LOST."))] == [
        "hinterlands",
        "heroquest",
        "solo-heroes",
    ]


def test_the_manuals_examples_run(compiled):
    assert "Welcome" in run_in(compiled, "node", "manual.js")


def test_it_has_every_member_of_the_python_sdk(app, service):
    def members(client):
        game = client.hinterlands.create()
        return [client, game, client.hinterlands, client.heroquest, client.solo_heroes]

    with Client(service.url) as client, Bridge(app, "node") as bridge:
        for python, twin in zip(members(client), members(bridge.client(service.url)), strict=True):
            names = {name for name in dir(python) if name[0] != "_"}
            missing = {name for name in names if getattr(python, name) and not getattr(twin, name)}
            assert missing <= {"typed"}  # In TypeScript that is a type argument.


def test_its_socket_storage_and_retries(app, service):
    told = run_in(app, "node", "--test-reporter=tap", "checks.js", LONEHAND_URL=service.url)
    assert "# fail 0" in told


@pytest.mark.parametrize("runtime", ["node", "react-native"])
def test_two_tabs_that_are_killed_each_leave_a_move_to_send_again(
    app, service, network, runtime, tmp_path
):
    def stored():
        return [
            move for file in tmp_path.iterdir() for move in json.loads(file.read_text() or "[]")
        ]

    with Client(service.url) as client:
        played = client.hinterlands.create(seed="tuesday")
        options = {"token": client.token, "storage": tmp_path, "retries": 1000}
        with Bridge(app, runtime) as one, Bridge(app, runtime) as other:
            games = [tab.client(network.url, **options).game(played.id) for tab in (one, other)]
            network.lose(b"HTTP/1.1 ", times=1000)
            one.write({"handle": games[0].handle, "name": "act", "args": [played.choices[0].key]})
            eventually(lambda: client.game(played.id).version == 1)
            other.write({"handle": games[1].handle, "name": "act", "args": ["resign"]})
            eventually(lambda: len(stored()) == 2)
        assert client.token not in str([*tmp_path.iterdir(), stored()])

        with Bridge(app, runtime) as reopened:
            share = played.share("PLAY").token
            assert (
                reopened.client(service.url, **options | {"token": share}).game(played.id).resend()
                == []
            )
            game = reopened.client(service.url, **options).game(played.id)
            with pytest.raises(VersionConflict):
                game.resend()
            assert (game.version, game.active, stored(), game.resend()) == (1, True, [], [])
