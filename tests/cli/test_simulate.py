import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from lonehand.cli import main
from lonehand.engine import Hint, Prompt, Side, Status, Table
from lonehand.local.simulation import Ending, Played, Policy, Trial, WinRate, summarise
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
        (["hinterlands", "--setup", '{"leeder": 1}'], "unknown field `leeder`"),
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


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (81, 263, 0.2553, 0.3662)],
)
def test_the_interval_is_wilsons(wins, games, low, high):
    rate = WinRate.of(wins, games)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=5e-5)


def test_the_win_rate_is_of_all_games_but_lengths_and_scores_are_of_finished_ones():
    games = [
        Played(Ending.WON, 10, "GOAL", 30),
        Played(Ending.LOST, 20, "DIED", 10),
        Played(Ending.CONCEDED, 1, "RESIGNED", 0),
        Played(Ending.CAPPED, 99),
    ]
    found = summarise(Trial("pig", pig.Setup(), Policy.HINT, 4, "s", 99), games)
    assert (found.win_rate.value, found.actions.mean, found.score.mean) == (0.25, 15, 20)
    assert (found.actions_when_won.mean, found.causes_of_loss) == (10, {"DIED": 1})
