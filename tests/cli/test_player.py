import json
import re

import pytest
from click.testing import CliRunner

from lonehand.cli import main


@pytest.fixture
def run(server, tmp_path):
    def run(device, *args, typed="", status=0):
        env = {"LONEHAND_URL": server.url, "LONEHAND_DATA_DIR": str(tmp_path / device)}
        result = CliRunner().invoke(main, list(map(str, args)), typed, env, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stdout if status == 0 else result.stderr

    return run


def test_other_terminals_sign_in_and_lose_no_earlier_token(run, issuer, tmp_path):
    run("desk", "play", "hinterlands", typed="q\n")
    run("desk", "player", "link", "--id-token", "-", typed=(id_token := issuer.token("ann")))
    assert run("laptop", "games") == ""
    [earlier] = json.loads((tmp_path / "laptop/tokens.json").read_text()).values()

    run("laptop", "player", "sign-in", run("desk", "player", "code"), "--label", "Laptop")
    run("office", "player", "sign-in", "--id-token", "-", typed=id_token)
    assert run("laptop", "games") == run("office", "games") == run("desk", "games") != ""
    assert earlier in (tmp_path / "laptop/tokens.json").read_text()

    shown = run("desk", "player", "show")
    run("desk", "player", "revoke", re.search(r"(\w{32}) .* Laptop", shown)[1])
    run("desk", "player", "unlink", re.search(r"(\w{32})  ann at", shown)[1])
    assert "revoked" in run("laptop", "games", status=1)
    assert "Identity" not in run("desk", "player", "show")


def test_games_are_downloaded_deleted_with_their_player_and_imported_again(run, tmp_path):
    run("desk", "play", "hinterlands", typed="q\n")
    run("desk", "player", "download", file := tmp_path / "games.zip")
    run("desk", "player", "delete", typed="n\n", status=1)
    run("desk", "player", "delete", typed="y\n")
    assert run("desk", "games") == ""
    assert run("desk", "import", file).strip() in run("desk", "games")

    file.write_bytes(file.read_bytes()[:-30])
    assert "not a whole download" in run("desk", "import", file, status=1)
