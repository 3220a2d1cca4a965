import json
from importlib.resources import files
from pathlib import Path

import pytest
from click.testing import CliRunner

from lonehand.cli import main

ADVENTURE = """\
name: Den
goal: {aim: DEFEAT, room: 2, text: Clear it.}
rooms:
  - {key: 1, name: Mouth, exits: [{to: 2}]}
  - {key: 2, name: Lair, monsters: [{monster: wolf}]}
"""
QUEST = (
    files("lonehand.rulesets.heroquest.formats.quests") / "data" / "the-toll-keeper.yaml"
).read_bytes()
HEROSCRIBE = """\
<?xml version="1.0" encoding="ISO-8859-1"?>
<quest name="Caf\u00e9" width="1" height="1"><board>
  <object id="Stairs" left="2" top="2" rotation="downward" zorder="0"/>
  <object id="Orc" left="5" top="4" rotation="downward" zorder="0"/>
</board></quest>
""".encode("latin-1")


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *options):
        Path("file.txt").write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(main, ["check", "file.txt", *options], catch_exceptions=False)

    return run


@pytest.mark.parametrize(
    ("content", "format"),
    [(ADVENTURE.encode("utf-16"), "adventure"), (QUEST, "quest"), (HEROSCRIBE, "heroscribe")],
    ids=["adventure", "quest", "heroscribe"],
)
def test_a_file_is_known_by_its_content(check, content, format):
    result = check(content, "--json")
    assert (result.exit_code, json.loads(result.stdout)["format"]) == (0, format)


def test_the_map_is_drawn_unless_it_would_spoil_the_game(check):
    assert "[ 1 ]--D--[ 2 ]" in check(ADVENTURE).stdout
    assert check(ADVENTURE, "--no-map").stdout == "file.txt: 'Den' (adventure) is ready to play.\n"


def test_a_mistake_is_printed_with_its_line_and_nothing_is_written(check):
    result = check(ADVENTURE.replace("wolf", "wolff"), "--output", "clean.yaml")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "file.txt:5: mistake: rooms[1].monsters[0].monster: "
        "There is no monster 'wolff'. Did you mean 'wolf'?",
        "file.txt: 1 mistake.",
    ]
    assert not Path("clean.yaml").exists()


def test_a_converted_file_is_a_quest(check):
    assert check(HEROSCRIBE, "--output", "clean.yaml").exit_code == 0
    clean = Path("clean.yaml").read_bytes()
    assert check(HEROSCRIBE, "--output", "-").stdout_bytes == clean
    assert "'Caf\u00e9' (quest) will not play as it was written" in check(clean).stdout


def test_a_converted_file_is_ready_only_if_it_kept_its_goal(check):
    assert "is ready" not in check(HEROSCRIBE).stdout
    whole = HEROSCRIBE.replace(b"</quest>", b"<speech>Kill all the monsters.</speech></quest>")
    assert "(heroscribe) is ready to play" in check(whole.replace(b'"4"', b'"1"')).stdout


def test_a_generators_dungeon_is_an_adventure(check):
    dungeon = '{"title": "Den", "rects": [{"x": 1, "y": 0, "w": 3, "h": 3}], "doors": []}'
    assert "'Den' (adventure) is ready" in check(dungeon).stdout


def test_the_kind_can_be_given_when_the_content_does_not_tell(check):
    assert "Give --as quest or --as adventure" in check("name: Den").stderr
    assert "'rooms' is missing" in check("name: Den", "--as", "adventure").stdout


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("#" * 300_000, [], "at most 256 KB"),
        ("rooms: [\n", [], "file.txt:1: mistake: This is not valid YAML"),
        (b"\x89PNG\r\n", [], "not Unicode text"),
        (ADVENTURE, ["--output", "file.txt"], "would overwrite"),
        (ADVENTURE, ["--output", "no/such.yaml"], "Cannot write"),
    ],
    ids=["large", "syntax", "binary", "overwrite", "no folder"],
)
def test_a_failure_names_its_cause(check, content, options, cause):
    result = check(content, *options)
    assert result.exit_code != 0
    assert cause in result.output


TURNED = ADVENTURE.replace("Mouth", '"P\\u202eq"')


@pytest.mark.parametrize("options", [[], ["--json"], ["-o", "-"]])
def test_a_files_text_cannot_steer_the_terminal(check, monkeypatch, options):
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True)
    shown = check(TURNED, *options).output
    assert ("P q" in shown, "\u202e" in shown) == (True, False)


def test_a_program_gets_a_files_text_exactly(check):
    assert "P\u202eq" in json.loads(check(TURNED, "--json").stdout)["document"]


def test_an_error_that_quotes_a_file_cannot_steer_the_terminal():
    export = json.dumps({"format": "lonehand-game", "P\u202eq": 1})
    assert r"P\u202eq" in CliRunner().invoke(main, ["verify", "-"], input=export).output


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("rules: {startingFame: 20}", "file.txt (house-rules) is ready to play."),
        ("rules: {startingFame: 0}", "file.txt:1: mistake: rules.startingFame: 0 is too small"),
        ("rules: {startingFam: 20}", "Did you mean 'startingFame'?"),
        ("heros: {elf: {body: 7}}", "Did you mean 'heroes'?"),
    ],
)
def test_house_rules_are_known_by_the_keys_inside_their_sections(check, content, said):
    assert said in check(content).output
