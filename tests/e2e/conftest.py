"""A service that has gained the pseudo-language from a plug-in's folder."""

import shutil

import pytest

from tests.support import pseudo
from tests.support.plug_ins import ROOT, installed
from tests.support.service import Server


@pytest.fixture(scope="session")
def plug_in(tmp_path_factory):
    """A copy of the example game: its `locale` folder, and the environment that installs it."""
    folder = tmp_path_factory.mktemp("plug-in")
    shutil.copytree(ROOT / "examples/pearl-diver/pearl_diver", folder / "pearl_diver")
    (locale := folder / "pearl_diver/locale").mkdir()
    return locale, installed(folder, diver="pearl_diver:RULESET")


@pytest.fixture(scope="session")
def pseudo_server(plug_in, redis_url):
    locale, env = plug_in
    pseudo.write_file(locale / f"{pseudo.TAG}.po")
    with Server(env, redis_url=redis_url, rate_limits=False) as server:
        yield server
