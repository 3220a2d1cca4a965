import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from lonehand.games.log import workers
from lonehand.games.service import Service
from lonehand.rulesets import RULESETS
from lonehand.settings import Settings
from lonehand.store.embedded import embedded_redis
from lonehand_sdk import Client
from tests.support.api import raw_redis, rest
from tests.support.identities import BACKEND_KEY, Issuer
from tests.support.pig import PIG
from tests.support.service import Server


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    """A real server, got as `lonehand serve` gets one, unless TEST_REDIS_URL names another."""
    if url := os.environ.get("TEST_REDIS_URL"):
        yield url
    else:
        with embedded_redis(tmp_path_factory.mktemp("redis")) as url:
            yield url


@pytest.fixture(scope="session")
def issuer():
    with Issuer() as issuer:
        yield issuer


@pytest.fixture(scope="session")
def usual(redis_url, issuer):
    """The settings of the shared services."""
    signing_in = {"backend_key": BACKEND_KEY, **issuer.settings}
    return {"redis_url": redis_url, "heartbeat": 0.5, "rate_limits": False, **signing_in}


@pytest.fixture(scope="session")
def server(usual):
    with Server(**usual) as server:
        yield server


@pytest.fixture
def client(server):
    """A new player."""
    with Client(server.url, retries=0) as client:
        yield client


@pytest.fixture(scope="session")
def replica(usual):
    """A second process on the same Redis. It keeps no game in memory."""
    with Server(**usual, cache_bytes=0) as server:
        yield server


@pytest.fixture
def elsewhere(replica, client):
    """The same player, through the second process."""
    with Client(replica.url, token=client.token, retries=0) as other:
        yield other


@pytest.fixture
def http(server, client):
    """The same player, with no SDK."""
    with rest(server, client.token) as http:
        yield http


@pytest.fixture(scope="session")
def store(redis_url):
    return raw_redis(redis_url)


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def start(redis_url, monkeypatch):
    """Makes a `Service` in this process, with Pig among its games and threads for its workers."""
    monkeypatch.setitem(RULESETS, "pig", PIG)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))
    services = []

    def start(**settings):
        services.append(Service(Settings(redis_url=redis_url, redis_timeout=60, **settings)))
        return services[-1]

    yield start
    for service in services:
        await service.close()
