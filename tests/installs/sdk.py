"""Run by .ci/installs where only the SDK has been installed."""

import re
import sys
from importlib import metadata, util
from pathlib import Path

import lonehand_sdk

INSTALLED = Path(lonehand_sdk.__file__).parent
SERVICE_ONLY = ["lonehand", "graphql", "rattler", "redis", "starlette", "strawberry", "uvicorn"]

assert INSTALLED.is_relative_to(sys.prefix), f"{INSTALLED} is not the installed package."
assert (INSTALLED / "py.typed").is_file()
assert [name for name in SERVICE_ONLY if util.find_spec(name)] == []

needs = {re.match(r"[\w-]+", line)[0] for line in metadata.requires("lonehand-sdk")}
assert needs == {"httpx2", "msgspec"}, needs
