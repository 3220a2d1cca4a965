"""Clients from openapi-generator compile, and play each game to its end on a real service."""

import json
import os
import shutil
from pathlib import Path

import pytest

from lonehand.contract.names import pascal
from lonehand.rulesets import RULESETS
from tests.support.api import play

HERE = Path(__file__).parent
ANNOTATIONS = "/usr/share/java/jakarta-annotation-api.jar"
GSON = "/usr/share/java/gson.jar"


@pytest.fixture
def java(run, generate, jar):
    folder = generate("java")
    # The generator's own jar holds Jackson, with the module for times that Debian lacks.
    path = os.pathsep.join([str(folder / "classes"), ANNOTATIONS, jar])
    javac = [
        "javac",
        "-J-XX:TieredStopAtLevel=1",
        "-proc:none",
        "-cp",
        path,
        "-d",
        folder / "classes",
    ]
    run(*javac, *folder.glob("src/main/**/*.java"))
    run(*javac, "-Xlint:all", "-Werror", HERE / "Play.java")
    return ["java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-cp", path, "Play"]


@pytest.fixture
def dart(run, generate):
    folder = generate("dart")
    packages = [{"name": "openapi", "rootUri": f"{folder.as_uri()}/", "packageUri": "lib/"}]
    for name in ("collection", "http", "intl", "meta"):
        (package := folder.parent / name).mkdir()
        (package / f"{name}.dart").write_text(f"export '{(HERE / 'stand_ins.dart').as_uri()}';")
        packages.append({"name": name, "rootUri": f"{package.as_uri()}/"})
    (folder / ".dart_tool").mkdir()
    config = folder / ".dart_tool/package_config.json"
    config.write_text(json.dumps({"configVersion": 2, "packages": packages}))
    program = shutil.copy(HERE / "play.dart", folder)
    dart = ["dart", "--suppress-analytics"]
    run(*dart, "format", "--page-width=100", "--output=none", "--set-exit-if-changed", HERE)
    run(*dart, "analyze", "--fatal-infos", program, HERE / "stand_ins.dart")
    return ["dart", f"--packages={config}", "--enable-asserts", program]


def essence(value):
    """Clients differ in whether they write a null, and Dart reads a null list as an empty one."""
    if isinstance(value, dict):
        return {name: essence(held) for name, held in value.items() if held not in (None, [])}
    return list(map(essence, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("language", ["java", "dart"])
def test_a_client_plays_every_game(request, language, run, server, client, unknown_events):
    printed = run(*request.getfixturevalue(language), server.url, client.token)
    lines = [json.loads(line) for line in printed.splitlines()]

    played = [client.game(each.id) for each in client.games(external_id="played")]
    games = {game.ruleset: game for game in played if game.provenance.origin != "IMPORT"}
    assert sorted(games) == sorted(RULESETS)
    assert [(game.active, game.name) for game in played] == [(False, "Tuesday")] * 6
    assert all(game.provenance.verified for game in played)
    events = [
        event
        for ruleset in ("heroquest", "hinterlands", "solo-heroes")
        for entry in list(games[ruleset].log())[1:]
        for event in entry.events
    ]
    assert [line["text"] for line in lines if "text" in line] == [event.text for event in events]
    entered = [roll.faces[0] for event in events for roll in event.rolls if roll.entered]
    assert {type(face) for face in entered} == {int, str}

    converted = [line["converted"] for line in lines if "converted" in line]
    assert {name for name, sent, read in converted if sent and not read} == unknown_events
    for name, sent, read in converted:
        assert name in unknown_events or essence(read) == essence(sent), name
    views = [read for name, _sent, read in converted if name == "HinterlandsView"]
    assert None in views, "A lean answer has no view."
    assert "BUILD" in {view["phase"] for view in views if view}


def test_kotlins_models_compile_and_hold_all_that_is_sent(run, generate, client, http, tmp_path):
    """The rest of that client needs OkHttp 4, which Debian lacks."""
    sent = []
    for ruleset in RULESETS:
        path = f"/v1/games/{play(client.ruleset(ruleset).create(seed='tuesday'), 30).id}"
        game, prefix = http.get(path).json(), pascal(ruleset)
        log = http.get(f"{path}/log").json()
        sent += [("GameSummary", http.get("/v1/games").json()["games"][0]), ("LogPage", log)]
        sent += [("Game", game | {"rank": None}), (f"{prefix}View", game["view"])]
        sent += [(f"{prefix}Catalogue", http.get(f"{path}/catalogue").json())]
    (lines := tmp_path / "sent.txt").write_text(
        "".join(f"{name} {json.dumps(value)}\n" for name, value in sent)
    )
    [models] = generate("kotlin").glob("src/main/**/models")
    classes, quick = tmp_path / "classes", "-J-XX:TieredStopAtLevel=1"
    run("kotlinc", quick, "-J-Xmx2g", "-cp", GSON, "-d", classes, models, HERE / "Convert.kt")
    path = os.pathsep.join([str(classes), GSON])
    printed = run("kotlin", "-Dfile.encoding=UTF-8", "-cp", path, "ConvertKt", lines)
    for (name, value), read in zip(sent, printed.splitlines(), strict=True):
        assert essence(json.loads(read)) == essence(value), name
