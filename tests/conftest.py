import os

import pytest

from lonehand.store.embedded import embedded_redis
from lonehand_sdk import Client
from tests.support.api import raw_redis, rest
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
def server(redis_url):
    with Server(redis_url=redis_url, heartbeat=0.5, rate_limits=False) as server:
        yield server


@pytest.fixture
def client(server):
    """A new player."""
    with Client(server.url, retries=0) as client:
        yield client


@pytest.fixture(scope="session")
def replica(redis_url):
    """A second process on the same Redis. It keeps no game in memory."""
    with Server(redis_url=redis_url, heartbeat=0.5, rate_limits=False, cache_bytes=0) as server:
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
