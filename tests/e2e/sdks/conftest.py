import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.faults.proxy import Proxy
from tests.support.plug_ins import ROOT, installed
from tests.support.service import Server

HERE = Path(__file__).parent
_OFFER_TO_COMPRESS = re.compile(rb"(?i)\r\n(?:accept-encoding|sec-websocket-extensions):[^\r]*")


class Network(Proxy):
    """Between an SDK and the service. Nothing on it is compressed, so replies can be read."""

    def __init__(self, target):
        super().__init__(target)
        self.traffic = bytearray()
        self.rewrites = {}
        """Bytes to replace, each by as many others."""
        self._to_lose = []

    def lose(self, marker, times=1):
        """Hang up in place of passing on the next replies that hold `marker`."""
        self._to_lose = [marker] * times

    async def _pump(self, reader, writer, hangs_up):
        with suppress(OSError):
            while data := await reader.read(1 << 20):
                self.traffic += data
                if self._to_lose and self._to_lose[0] in data:
                    self._to_lose.pop()
                    break
                for old, new in self.rewrites.items():
                    data = data.replace(old, new)
                writer.write(_OFFER_TO_COMPRESS.sub(b"", data))
        writer.close()


@pytest.fixture(scope="session")
def service(usual, tmp_path_factory):
    """It has a plug-in ruleset too, for which neither SDK has types."""
    plug_in = installed(
        tmp_path_factory.mktemp("plug-in"), **{"pearl-diver": "pearl_diver:RULESET"}
    )
    with Server(env=plug_in, **usual) as service:
        yield service


@pytest.fixture
def network(service):
    with Network(service.url) as network:
        yield network


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """A project that has installed the SDK from `npm pack`, away from the checkout."""
    assert (ROOT / "node_modules").exists(), "Run `make e2e`, which installs the npm packages."
    app = tmp_path_factory.mktemp("app")
    (app / "package.json").write_text('{"type": "module"}')
    pack = ["npm", "pack", "--silent", "--pack-destination", app]
    subprocess.run(pack, cwd=ROOT / "sdk/typescript", check=True)
    subprocess.run(["npm", "install", "--offline", *app.glob("*.tgz")], cwd=app, check=True)
    assert [each.name for each in app.glob("node_modules/[!.]*")] == ["lonehand-sdk"]
    for tool in ("ws", "@types"):
        (app / "node_modules" / tool).symlink_to(ROOT / "node_modules" / tool)
    for file in [*HERE.glob("*.[jt]s"), ROOT / "sdk/typescript/examples/play.ts"]:
        shutil.copy(file, app)
    return app
