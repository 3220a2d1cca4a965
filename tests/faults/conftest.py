import math
import os
import time
from collections import Counter

import pytest

from lonehand_sdk import Client

pytest.register_assert_rewrite("tests.faults.crowd")

from tests.faults.crowd import Crowd  # noqa: E402
from tests.faults.proxy import Proxy  # noqa: E402
from tests.faults.servers import Redis  # noqa: E402
from tests.faults.sites import Followed, Site, move  # noqa: E402

ACTIONS = int(os.environ.get("FAULT_ACTIONS", "120"))
"""The fewest acknowledged actions for each fault, which strikes once in every 400."""
STRIKES = math.ceil(ACTIONS / 400)
COLUMNS = ("strikes", "acknowledged", "logged", "watched", "replayed", "reloads", "games")


@pytest.fixture(scope="session")
def store(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as store:
        yield store


@pytest.fixture(scope="session")
def network(store):
    """What lies between the service and Redis."""
    with Proxy(store.url) as network:
        yield network


@pytest.fixture(scope="session")
def shared_site(network):
    with Site(network.url) as site:
        yield site


@pytest.fixture
def site(shared_site):
    shared_site.await_ready()
    return shared_site


@pytest.fixture
def client(site):
    """A new player on the first replica, who retries nothing."""
    with Client(site.replicas[0].url, retries=0) as client:
        yield client


@pytest.fixture
def elsewhere(site, client):
    """The same player on the second replica, which has none of their games in memory."""
    with Client(site.replicas[1].url, token=client.token, retries=0) as elsewhere:
        yield elsewhere


@pytest.fixture
def survive(record_property):
    """Strike again and again while a crowd plays, then audit every game. Gives the counts."""

    def survive(site, strike, *, may_reload=False):
        with Crowd(site.url) as crowd:
            stretch = math.ceil(ACTIONS / (STRIKES + 1))
            crowd.play(stretch)
            for turn in range(STRIKES):
                strike(crowd, turn)
                crowd.play(stretch)
            crowd.audit()
        assert may_reload or not crowd.counts["reloads"]
        record_property("counts", {"strikes": STRIKES, **crowd.counts})
        return crowd.counts

    return survive


def pytest_collection_modifyitems(items):
    """The minute of silence begins before the other tests, and is judged after them."""
    items.sort(key=lambda item: "silence" in item.fixturenames)


@pytest.fixture(scope="session", autouse=True)
def _begin_silence(request):
    if any("silence" in item.fixturenames for item in request.session.items):
        request.getfixturevalue("silence")


@pytest.fixture(scope="session")
def silence(tmp_path_factory):
    with Followed(tmp_path_factory.mktemp("silence")) as followed:
        move(followed.game)
        assert followed.watcher.next() == 1
        yield followed, time.monotonic(), followed.wire.connections


def pytest_terminal_summary(terminalreporter):
    rows = {
        report.head_line.removeprefix("test_"): Counter(dict(report.user_properties)["counts"])
        for report in terminalreporter.stats.get("passed", [])
        if "counts" in dict(report.user_properties)
    }
    if rows:
        rows["in all"] = sum(rows.values(), Counter())
        terminalreporter.section("actions across the faults")
        terminalreporter.line(" " * 52 + "".join(f"{name:>13}" for name in COLUMNS))
        for fault, counts in rows.items():
            terminalreporter.line(f"{fault:52}" + "".join(f"{counts[c]:13}" for c in COLUMNS))
