"""A browser's EventSource and graphql-ws, used as the guide says, while replicas come and go."""

import shutil
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.deploy.tools import shipped_proxy
from tests.support.service import Server, free_port

GRAPHQL_WS = Path(__file__).parent / "node_modules/graphql-ws/umd/graphql-ws.js"
WATCH = """({ url, id, token }) => {
  window.seen = { source: [], socket: [] };
  const source = new EventSource(`${url}/v1/games/${id}/stream?token=${token}&after=0`);
  source.onmessage = ({ data }) => seen.source.push(JSON.parse(data).version);

  const client = graphqlWs.createClient({
    url: `${url.replace("http", "ws")}/graphql`,
    connectionParams: { authorization: `Bearer ${token}` },
    shouldRetry: () => true,
  });
  const query = `subscription ($id: ID!, $after: Int) {
    gameUpdates(id: $id, after: $after) { version }
  }`;
  const variables = { id, after: 0 };
  client.subscribe({ query, variables }, {
    next: ({ data }) => seen.socket.push((variables.after = data.gameUpdates.version)),
    error: () => seen.socket.push("error"),
    complete: () => seen.socket.push("complete"),
  });
}"""


@pytest.fixture
def page(server):
    """A page on another origin than the replicas'."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.goto(f"{server.url}/healthz")
        page.add_script_tag(path=GRAPHQL_WS)
        yield page
        browser.close()


@pytest.mark.parametrize("behind_proxy", [False, True], ids=["direct", "behind the proxy"])
def test_both_see_every_version_across_restarts_and_ten_seconds_with_no_replica(
    page, client, redis_url, tmp_path, behind_proxy
):
    game = client.hinterlands.create(seed="resuming")  # Played through a service that stays up.
    ports = [free_port() for _ in range(2 if behind_proxy else 1)]

    def move():
        """Each action is undone by the next move, so that the game never ends."""
        if game.version % 2:
            game.undo()
        else:
            game.act(game.choices[0])

    def assert_both_catch_up():
        move()
        versions = list(range(1, game.version + 1))
        page.wait_for_function(
            "last => seen.source.includes(last) && seen.socket.includes(last)",
            arg=game.version,
            timeout=60_000,
        )
        assert page.evaluate("seen") == {"source": versions, "socket": versions}

    with ExitStack() as stack:

        def start(port):
            return stack.enter_context(Server(redis_url=redis_url, port=port, drain_seconds=2))

        replicas = site, *_ = [start(port) for port in ports]
        if behind_proxy:
            addresses = [f"127.0.0.1:{port}" for port in ports]
            site = stack.enter_context(shipped_proxy(addresses, tmp_path))
        page.evaluate(WATCH, {"url": site.url, "id": game.id, "token": game.share().token})
        assert_both_catch_up()

        for place, port in enumerate(ports):
            assert replicas[place].stop() == 0
            move()
            replicas[place] = start(port)
            assert_both_catch_up()

        for replica in replicas:
            replica.stop()
        for _ in range(10):
            move()
            time.sleep(1)
        start(ports[0])
        assert_both_catch_up()
