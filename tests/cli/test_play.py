import gzip
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from lonehand.cli import main
from tests.rulesets.heroquest.scenes import STAGE
from tests.support import tables
from tests.support.api import every_ruleset, until_own_dice
from tests.support.service import Server, lonehand

RELEASED = Path(__file__).parents[1] / "releases/0.1.0/hinterlands.json.gz"


@pytest.fixture
def run(server, tmp_path):
    def run(*args, typed=""):
        env = {"LONEHAND_URL": server.url, "LONEHAND_DATA_DIR": str(tmp_path)}
        return CliRunner().invoke(main, list(map(str, args)), typed, env, catch_exceptions=False)

    return run


def game_id(output):
    return re.search(r"Game ([0-9a-f]{32})", output)[1]


def test_with_no_url_it_uses_the_embedded_store_or_the_service_on_it(tmp_path):
    folder = ("--data-dir", tmp_path)
    alone = lonehand("play", "hinterlands", *folder, input="1\nq\n")
    assert (alone.returncode, "   1 Make the Warrior leader" in alone.stdout) == (0, True)
    with Server(data_dir=tmp_path) as service:
        resumed = lonehand("play", "--resume", game_id(alone.stdout), *folder, input="resign\n")
        assert "/v1/games/{id}/actions" in service.log
    assert "The Warrior leads the town." in resumed.stdout
    assert "ENDED: resigned." in resumed.stdout


@every_ruleset
def test_auto_follows_the_hints_to_the_end(run, ruleset):
    assert re.search(
        r"^(WON|LOST|ENDED): ", run("play", ruleset, "--seed", "3", "--auto").output, re.M
    )


def test_mistakes_are_explained_and_the_game_goes_on(run):
    typed = [
        "999",
        "fly",
        "'",
        "{",
        "chooseLeader wizard",
        "u",
        "h",
        "chooseLeader hero=wizard",
        "u",
    ]
    output = run("play", "hinterlands", typed="\n".join(typed)).output
    for line in ("choices run from 1", "'fly' is not one of", "name=value", "nothing left to undo"):
        assert line in output
    assert output.count("check its quotes and brackets") == 2
    assert "The Wizard leads the town." in output
    assert output.endswith(f"--resume {game_id(output)}\n")


def test_own_dice_are_asked_for_until_they_make_sense(run, client):
    game = client.hinterlands.create(seed="own", dice="OWN")
    choice, pause = until_own_dice(game)
    nines = " ".join(["9"] * pause.dice.count)
    typed = "\n".join([choice.key, "11", nines, "", "q"])
    output = run("play", "--resume", game.id, "--token", client.token, typed=typed).output
    assert f"Type {pause.dice.count} of those faces" in output
    assert f"{pause.dice.purpose} (d10): {nines}" in output


def test_export_verify_and_import(run, tmp_path):
    first, file = game_id(run("play", "hinterlands", typed="1\n1\n").output), tmp_path / "game.json"
    run("export", first, "-o", file)
    assert run("verify", file).output.startswith("Consistent with its seed: hinterlands, 2 steps")
    second = run("import", file).output.strip()
    assert [line[:32] for line in run("games").output.splitlines()] == [second, first]
    assert game_id(run("play", "--resume", "last").output) == second
    assert run("export", second, "--journal").output.startswith("# Heroes of the Hinterlands")

    document = json.loads(file.read_text())
    released = json.loads(gzip.decompress(RELEASED.read_bytes()))["games"][0]["export"]
    forged, unverified = document | {"seed": "forged"}, document | {"verified": False}
    for export, status in ((forged, 1), (json.loads(released), 0), (unverified, 3)):
        file.write_text(json.dumps(export))
        assert run("verify", file).exit_code == status


def test_a_name_cannot_steer_the_terminal(run, client):
    client.hinterlands.create(name="a\x1b]0;title\x07\nb")
    assert run("games", "--token", client.token).output.endswith("a ]0;title  b\n")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["chess"], "no ruleset 'chess'"),
        (["hinterlands", "--setup", "{"], "not valid JSON"),
        (["hinterlands", "--setup", "easy"], "no preset 'easy'"),
        (["hinterlands", "--resume", "x/y"], "no such"),
        (["--resume", "last"], "no unfinished game"),
    ],
)
def test_a_bad_start_gets_one_line(run, args, message):
    result = run("play", *args)
    assert (result.exit_code, result.output.count("\n"), message in result.output) == (1, 1, True)


def test_control_characters_are_stored_as_typed_and_never_displayed(run, client):
    name = "A\x1b[2J\x00\x07\x9b\u202eZ"
    game = client.solo_heroes.create(name=name, seed=name, setup={"name": name})
    token = ("--token", client.token)
    shown = [
        game.journal(),
        game.picture(),
        run("games", *token).output,
        run("play", "--resume", game.id, *token, typed="q\n").output,
    ]

    assert (game.name, game.seed) == (name, name)
    for text in shown:
        assert re.search(r"A \\?\[2J +Z", text)
        assert not set(text) & set("\x1b\x00\x07\x9b\u202e")


def test_a_file_is_played_without_its_spoilers(run, tmp_path):
    file = tmp_path / "den.json"
    rooms = '[{"id": 1, "contents": {"detail": {"monster": ["1 x Brine Lurker"]}}}]'
    file.write_text(f'{{"cells": [[66]], "rooms": {rooms}}}')

    output = run("play", "--adventure", str(file), typed="quit\n").output

    assert "1 kind of monster is not in the bestiary" in " ".join(output.split())
    assert "Lurker" not in output


def test_house_rules_are_played_or_refused_with_their_line(run, tmp_path):
    (file := tmp_path / "house.yaml").write_text("rules: {startingFame: 33}", "utf-16")
    assert "and 33 Fame." in run("play", "hinterlands", "--house-rules", file, typed="q\n").output
    file.write_text("\nrules: {startingFame: 0}")
    refused = run("play", "hinterlands", "--house-rules", file)
    assert (refused.exit_code, "line 2, rules.startingFame" in refused.output) == (1, True)


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_a_file_of_house_rules_never_drops_those_of_the_setup(run, tmp_path, command):
    (file := tmp_path / "house.yaml").write_text("rules: {startingFame: 33}")
    setup = '{"houseRules": "rules: {visitors: 1}"}'
    refused = run(command, "hinterlands", "--setup", setup, "--house-rules", file)
    assert (refused.exit_code, "has houseRules already" in refused.output) == (2, True)


def test_a_seat_rolls_table_dice_and_its_campaign_goes_on(run):
    setup = json.dumps(tables.setup())
    first = game_id(run("play", "heroquest", "--table-dice", "--setup", setup, typed="q\n").output)
    token = run("share", first, "play", "--seat", "barbarian", "--label", "Ann").output.strip()
    left = run("play", "--resume", first, "--token", token, typed="rollMovement\nq\n1 1\n")
    assert "(d6)" not in left.output
    seat = run("play", "--resume", first, "--token", token, typed="6 5\nresign\nq\n")
    assert "Roll 2 d6 dice for the Barbarian's move" in seat.output
    assert seat.output.count("(d6): 6 5") == 1
    assert "cannot resign" in seat.output

    run("play", "--resume", first, typed="leave\nleave\n")
    second = game_id(run("play", "--continue", first, typed="q\n").output)
    run("rename", second, "The sequel")
    listed = [line.split() for line in run("games", "--campaign", first).output.splitlines()]
    assert [(line[0], line[-1]) for line in listed] == [(first, "WON"), (second, "sequel")]


def test_the_last_spoiler_is_shown_without_the_earlier_ones(run, tmp_path):
    triggers = [{"when": "ROUND", "round": n, "spoiler": f"Secret {n}."} for n in (1, 2)]
    quest = tmp_path / "quest.json"
    quest.write_text(json.dumps(STAGE | {"heroes": ["elf"], "triggers": triggers}))
    output = run("play", "heroquest", "--quest", quest, typed="endTurn\ns\nspoilers\nq\n").output
    assert re.findall(r"Secret (\d)", output) == ["2", "1", "2"]


def test_a_converted_quest_tells_its_summary_and_no_spoiler_until_it_is_asked_for(run, tmp_path):
    quest = tmp_path / "quest.xml"
    icons = '<object id="Stairway" left="2" top="2"/><object id="Orc" left="20" top="3"/>'
    quest.write_text(f"<quest><board>{icons}</board><note>The abbot did it.</note></quest>")
    output = run("play", "heroquest", "--quest", quest, typed="q\n").output
    assert "The goal is a guess." in output
    assert "1 monster was left out." in output
    assert not re.search(r"abbot|\(19, 2\)", output)
    assert "The abbot did it." in run("play", "--resume", game_id(output), typed="s\nq\n").output
