import csv
import json
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

from lonehand.cli import main
from lonehand.engine import Hint, Prompt, Side, Status, Table
from lonehand.rulesets import RULESETS
from tests.support import pig
from tests.support.play import Match


@pytest.fixture
def register(monkeypatch):
    """Puts Pig in the registry, with some changes."""
    return lambda **changes: monkeypatch.setitem(RULESETS, "pig", replace(pig.PIG, **changes))


def simulate(*arguments):
    return CliRunner().invoke(main, ["simulate", "--jobs", "1", *arguments])


def report(*arguments):
    result = simulate(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def endings(**counts):
    return {"won": 0, "lost": 0, "ended": 0, "conceded": 0, "capped": 0, **counts}


def test_a_simulated_game_is_the_game_that_its_seed_and_the_hints_give(register):
    register()
    match = Match(pig.PIG, seed="monday-1")
    while match.active:
        match.act(match.position.hint().choice)
    found = report("pig", "--games", "1", "--seed", "monday")
    assert found["endings"] == endings(won=1)
    assert found["actions"]["mean"] == len(match.steps) - 1
    assert found["score"]["mean"] == match.state.banked


@pytest.mark.parametrize("setup", ["long", '{"goal": 90}'])
def test_a_setup_is_a_preset_or_json(register, setup):
    register(presets={"long": pig.Setup(90)})
    found = report("pig", "--games", "5", "--setup", setup)
    assert found["setup"] == {"goal": 90}
    assert found["scoreWhenWon"]["least"] >= 90


def test_games_stopped_at_the_cap_are_counted_apart(register):
    register()
    found = report("pig", "--games", "4", "--max-actions", "1")
    assert found["endings"] == endings(capped=4)
    assert (found["winRate"]["value"], found["actions"], found["causesOfLoss"]) == (0, None, {})


def test_conceded_games_are_counted_apart_and_random_play_never_concedes(register):
    register(hint=lambda view, choices: Hint("resign", "It is hopeless."))
    assert report("pig", "--games", "3")["endings"] == endings(conceded=3)
    assert report("pig", "--games", "3", "--policy", "random")["endings"] == endings(won=3)


def test_the_report_in_words_names_the_causes_of_loss(register):
    def bank(table: Table, action: pig.Bank):
        table.end(Status.LOST, "BANK_FAILED", 7)

    register(rules=[pig.throw, bank])
    lines = [" ".join(line.split()) for line in simulate("pig").stdout.splitlines()]
    assert lines[0] == "100 games of pig by the hint policy, seeds simulation-1 to simulation-100"
    assert {
        "Win rate 0.0% (95% interval 0.0% to 3.7%)",
        "Lost 100",
        "100 bank failed",
        "Capped 0 at 10000 actions",
        "Score mean 7.0, median 7, from 7 to 7",
    } <= set(lines)


def test_only_the_random_policy_plays_a_referee(register):
    register(prompt=lambda state: Prompt("TURN", "Referee?", Side.REFEREE))
    result = simulate("pig")
    assert result.exit_code == 1
    assert result.stderr.startswith("Error: This game waits for a referee")
    assert report("pig", "--games", "2", "--policy", "random")["endings"] == endings(won=2)


def test_several_processes_give_the_same_report_as_one():
    trial = ("hinterlands", "--games", "6", "--policy", "random")
    assert report(*trial, "--jobs", "2") == report(*trial)


@pytest.mark.parametrize("ruleset", list(RULESETS))
@pytest.mark.parametrize("policy", ["hint", "random"])
def test_every_ruleset_can_be_simulated(ruleset, policy):
    found = report(ruleset, "--games", "2", "--policy", policy, "--max-actions", "30")
    assert sum(found["endings"].values()) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hinterland"], "Did you mean 'hinterlands'?"),
        (["hinterlands", "--setup", "easy"], "has no preset 'easy'"),
        (["hinterlands", "--setup", ""], "has no preset ''"),
        (["hinterlands", "--setup", "{leader}"], "not valid JSON"),
        (["hinterlands", "--setup", '{"leader": "\udcff"}'], "not valid JSON"),
        (["hinterlands", "--setup", '{"a":' + "[" * 100_000], "not valid JSON"),
        (["hinterlands", "--setup", '{"leeder": 1}'], "no field 'setup.leeder'"),
        (["hinterlands", "--setup", '{"leader": "wizzard"}'], "Did you mean 'wizard'?"),
        (["hinterlands", "--seed", "x" * 201], "at most 200 characters"),
        (["hinterlands", "--seed", "\udcff"], "printable"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    result = simulate(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert cause in line


@pytest.mark.parametrize("option", ["--games", "--jobs", "--max-actions", "--policy"])
def test_an_option_out_of_range_is_named(option):
    result = simulate("hinterlands", option, "0")
    assert result.exit_code == 2
    assert f"Invalid value for '{option}'" in result.stderr


@pytest.fixture
def mine(register, tmp_path, monkeypatch):
    """A module of policies for Pig, in the working folder."""
    register()
    (tmp_path / "mine.py").write_text(
        "quit = lambda game: 'resign'\ndance = lambda game: 'dance'\nnumber = 3\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def test_a_policy_is_a_function_of_a_module_in_the_working_folder(mine):
    found = report("pig", "--games", "2", "--policy", "mine:quit")
    assert (found["policy"], found["endings"]) == ("mine:quit", endings(conceded=2))


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        ("yours:quit", "No module named 'yours'"),
        ("mine:stay", "has no attribute 'stay'"),
        ("mine:number", "is not a function"),
        ("./mine.py", "MODULE:FUNCTION"),
        ("mine:dance", "The seed was 'simulation-1', at version 0."),
    ],
)
def test_a_policy_that_cannot_play_says_why(mine, policy, cause):
    assert cause in simulate("pig", "--policy", policy).stderr.splitlines()[-1]


def test_csv_has_a_row_for_each_game_and_no_formula(mine):
    result = simulate("pig", "--games", "2", "--policy", "mine:quit", "--seed", '=A1,"é', "--csv")
    assert list(csv.reader(result.stdout.splitlines())) == [
        ["seed", "status", "ending", "actions", "reason", "score"],
        ["'=A1,\"é-1", "ENDED", "conceded", "1", "RESIGNED", "0"],
        ["'=A1,\"é-2", "ENDED", "conceded", "1", "RESIGNED", "0"],
    ]


def test_two_setups_are_compared_on_the_same_seeds(register):
    register()
    near, far = '{"goal": 10}', '{"goal": 100}'
    trial = ("pig", "--games", "8", "--max-actions", "20")
    both = (*trial, "--setup", near, "--against", far)
    found = report(*both)
    assert found.pop("against") == report(*trial, "--setup", far)
    gap = found.pop("difference")
    assert found == report(*trial, "--setup", near)
    rows = list(csv.DictReader(simulate(*both, "--csv").stdout.splitlines()))
    gained = sum((row["status"], row["against_status"]) == ("WON", "ACTIVE") for row in rows)
    assert gained == gap["gained"] == gap["value"] * 8 > 0
    assert f"Difference    +{gained / 8 * 100:.1f} points" in simulate(*both).stdout


def test_each_side_of_a_comparison_has_its_own_house_rules(tmp_path):
    for fame in (1, 60):
        (tmp_path / f"{fame}.yaml").write_text(f"rules: {{startingFame: {fame}}}")
    poor, famous = str(tmp_path / "1.yaml"), str(tmp_path / "60.yaml")
    trial = ("hinterlands", "--games", "3", "--policy", "random", "--max-actions", "150")
    both = report(*trial, "--house-rules", poor, "--against-house-rules", famous)
    assert both["against"] == report(*trial, "--house-rules", famous)
    assert both["endings"]["lost"] > both["against"]["endings"]["lost"]
    assert report(*trial, "--house-rules", poor, "--against", "default")["against"] == report(
        *trial
    )
