"""Nothing that has been released is taken away or changed. Additions are welcome."""

import json
import shutil

import pytest

from tests.compatibility.surfaces import BASELINE, SURFACES, breaks_in, refresh


@pytest.mark.parametrize("name", SURFACES)
def test_nothing_breaks_a_user_of_the_baseline(name):
    assert breaks_in(name) == []


def test_the_baseline_holds_what_users_touch():
    sdk, command = (json.loads((BASELINE / n).read_text()) for n in ("sdk.json", "command.json"))
    assert {
        "Client.__enter__",
        "AsyncClient.hinterlands.raid",
        "Game.act",
        "Game.version",
        "VersionConflict.current_version",
        "models.core.Choice.key",
        "models.hinterlands.Event",
    } <= sdk.keys()
    assert command["lonehand serve"]["--port"]["variable"] == "LONEHAND_PORT"


def test_a_refresh_is_refused_while_there_is_a_break_unless_forced(tmp_path):
    shutil.copy(BASELINE / "command.json", tmp_path)
    file = tmp_path / "command.json"
    file.write_text(before := file.read_text().replace("--port", "--harbour"))

    with pytest.raises(SystemExit, match="lonehand serve --harbour was removed"):
        refresh(tmp_path)
    assert file.read_text() == before

    refresh(tmp_path, force=True)
    assert breaks_in("command.json", tmp_path) == []
    assert {file.name for file in tmp_path.iterdir()} == SURFACES.keys()
