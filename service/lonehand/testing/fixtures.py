"""For the tests of a program that uses Lonehand.

Put `pytest_plugins = ["lonehand.testing.fixtures"]` in the top conftest.py.
"""

import os
from collections.abc import Iterator

import pytest

from lonehand.child_service import child_service
from lonehand_sdk import Client


@pytest.fixture(scope="session")
def lonehand_url(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """A real service on a free port, with an empty store of its own, until the tests end."""
    # The developer's own settings could lead it to a Redis with real games in it.
    environment = {name: v for name, v in os.environ.items() if not name.startswith("LONEHAND_")}
    with child_service(tmp_path_factory.mktemp("lonehand"), environment) as url:
        yield url


@pytest.fixture
def lonehand_client(lonehand_url: str) -> Iterator[Client]:
    """A new player of that service, who has no games."""
    with Client(lonehand_url) as client:
        yield client
