"""Generates clients as the docs say to, from the document as an older release might have had it."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import httpx2
import pytest

PAGE = Path(__file__).parents[3] / "docs/generated-clients.md"


@pytest.fixture(scope="session")
def run():
    def run(*command, cwd=None):
        done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-6000:]
        return done.stdout

    return run


@pytest.fixture(scope="session")
def jar():
    assert "OPENAPI_GENERATOR_JAR" in os.environ, "Run .ci/generated, which installs the tools."
    return os.environ["OPENAPI_GENERATOR_JAR"]


@pytest.fixture(scope="session")
def unknown_events():
    return {"HeroquestAreaEntered", "HinterlandsTurnBegan", "SoloHeroesEncounterBegan"}


@pytest.fixture(scope="session")
def document(server, unknown_events):
    """It lacks an event of each game, a value of three enums, and a field of every game."""
    api = httpx2.get(f"{server.url}/openapi-portable.json", timeout=60).json()
    schemas = api["components"]["schemas"]
    for name in unknown_events:
        del schemas[name]
    lost = {"Role": "OWNER", "HinterlandsPhase": "BUILD", "Code": "ROLLS_NEEDED"}
    for name, value in lost.items():
        schemas[name]["enum"].remove(value)
    del schemas["Game"]["properties"]["rank"]
    return api


@pytest.fixture
def generate(run, jar, document, tmp_path):
    """Runs the docs' own command for a generator, and gives the folder that it made."""
    (tmp_path / "schema").mkdir()
    (tmp_path / "schema/openapi-portable.json").write_text(json.dumps(document))

    def generate(generator):
        page = PAGE.read_text("utf-8").replace("\\\n", "")
        [command] = re.findall(rf"openapi-generator-cli (generate -g {generator} .*)", page)
        no_extras = (
            "--global-property=apiTests=false,modelTests=false,apiDocs=false,modelDocs=false"
        )
        quick = "-XX:TieredStopAtLevel=1"
        run("java", quick, "-jar", jar, *shlex.split(command), no_extras, cwd=tmp_path)
        return tmp_path / "client"

    return generate
