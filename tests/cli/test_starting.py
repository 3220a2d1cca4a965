"""What is not loaded, which is what makes starting quick."""

import gc
import pkgutil
import subprocess
import sys
from unittest.mock import Mock

import pytest

from lonehand.api import app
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


def test_the_collector_is_on_again_once_the_app_is_loaded(monkeypatch, request):
    for name in ("Settings", "create_app", "log_as_json", "when_orphaned"):
        monkeypatch.setattr(app, name, Mock())
    for name in ("freeze", "set_threshold"):
        monkeypatch.setattr(gc, name, Mock())
    request.addfinalizer(gc.enable)
    gc.disable()
    app.serve_app()
    assert gc.isenabled()
