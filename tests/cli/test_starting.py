"""What is not loaded, which is what makes starting quick."""

import pkgutil
import subprocess
import sys

import pytest

from lonehand.cli import COMMANDS, commands


def test_every_command_is_listed():
    assert [m.name.rstrip("_") for m in pkgutil.iter_modules(commands.__path__)] == list(COMMANDS)


@pytest.mark.parametrize(
    ("arguments", "unloaded"),
    [
        (["-m", "lonehand", "--help"], {"lonehand.engine", "lonehand_sdk"}),
        (["-c", "import lonehand.cli.serving, lonehand.api.app"], {"graphql", "jwt", "httpx2"}),
    ],
)
def test_slow_parts_are_not_loaded_until_they_are_needed(arguments, unloaded):
    command = [sys.executable, "-X", "importtime", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition(" ")[2] for line in imports.splitlines()}
    assert ("click" in loaded, loaded & unloaded) == (True, set())
