import subprocess
import sys

from lonehand.store.embedded import running_at
from tests.support.service import clean_environment

THEIR_TESTS = """
import pytest

@pytest.mark.parametrize("again", [1, 2])
def test_a_game(lonehand_client, again):
    assert list(lonehand_client.games()) == []
    game = lonehand_client.hinterlands.create()
    assert game.act(game.choices[0])
"""


def test_another_project_gets_a_service_that_ignores_its_settings_and_then_stops(tmp_path):
    (tmp_path / "conftest.py").write_text('pytest_plugins = ["lonehand.testing.fixtures"]\n')
    (tmp_path / "test_theirs.py").write_text(THEIR_TESTS)
    settings = {"LONEHAND_REDIS_URL": f"unix://{tmp_path}/none.sock", "LONEHAND_API_KEY": "key"}
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "--basetemp", tmp_path / "scratch"],
        cwd=tmp_path,
        env=clean_environment(**settings, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"),
        capture_output=True,
        text=True,
        check=False,
    )
    assert "2 passed in" in result.stdout, result.stdout
    assert running_at(tmp_path / "scratch/lonehand0") is None
    assert (tmp_path / "scratch/lonehand0/service.lock").exists()
