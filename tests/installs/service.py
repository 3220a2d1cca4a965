"""Run by .ci/installs in a fresh install, with the URL of that install's `lonehand serve`."""

import subprocess
import sys
from pathlib import Path

import httpx2

import lonehand
from lonehand_sdk import Client

URL = sys.argv[1]
ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "service" / "lonehand"
INSTALLED = Path(lonehand.__file__).parent

assert INSTALLED.is_relative_to(sys.prefix), f"{INSTALLED} is not the installed package."

committed = ["git", "ls-tree", "-r", "--name-only", "HEAD"]
files = subprocess.check_output(committed, cwd=SOURCE, text=True).splitlines()
sdk = subprocess.check_output(committed, cwd=ROOT / "sdk/typescript/src", text=True).splitlines()
files += [f"web/sdk/{name}" for name in sdk if name.endswith(".js")]
missing = [name for name in files if not (INSTALLED / name).is_file()]
assert not missing, f"Not installed: {missing}"

with Client(URL) as client:
    rulesets = client.rulesets()
    assert {"hinterlands", "heroquest", "solo-heroes"} <= {ruleset.id for ruleset in rulesets}
    for ruleset in rulesets:
        assert client.ruleset(ruleset.id).catalogue()
        for preset in ruleset.presets:
            assert client.ruleset(ruleset.id).create(setup=preset.setup).active
        game = client.ruleset(ruleset.id).create(seed="installed")
        assert game.act(game.hint().choice)
        read = client.graphql("query ($id: ID!) { game(id: $id) { version } }", {"id": game.id})
        assert read == {"game": {"version": 1}}

page_files = {f"/{name[4:]}": name for name in files if name.startswith("web/")}
with httpx2.Client(base_url=URL, timeout=60) as http:
    for path, name in {"/": "web/index.html", **page_files}.items():
        assert http.get(path).content == (INSTALLED / name).read_bytes(), f"{path} is not served."
