import subprocess
import sys
import threading
from functools import partial

import pytest

from examples.policies import rollouts
from lonehand.local import Difference, Ending, Played, Report, compare, new_game, simulate
from lonehand.local.reports import WinRate
from lonehand.rulesets import RULESETS
from lonehand_sdk import IllegalAction, InvalidInput, Status
from tests.support import pig


@pytest.fixture(autouse=True)
def _with_pig(monkeypatch):
    monkeypatch.setitem(RULESETS, "pig", pig.PIG)


def cautious(game):
    return "bank" if any(choice.key == "bank" for choice in game.choices) else "throw"


def test_each_row_is_the_game_that_its_seed_and_the_policy_give():
    report = simulate("pig", policy=cautious, games=3, seed="s", setup={"goal": 40}, jobs=1)
    assert [row.seed for row in report.games] == ["s-1", "s-2", "s-3"]
    for row in report.games:
        game = new_game("pig", seed=row.seed, setup={"goal": 40})
        while game.active:
            game.act(cautious(game))
        assert (row.status, row.actions, row.score) == (
            Status.WON,
            game.version,
            game.outcome.score,
        )


@pytest.mark.parametrize("copy", [lambda game: game, lambda game: game.fork(seed=game.seed)])
def test_a_policy_can_neither_move_the_real_game_nor_see_its_dice(copy):
    peeked, real = [], []

    def peek(game):
        real.append([entry.events for entry in game.log()][-1])
        with pytest.raises(IllegalAction):
            game.export()
        peeked.append(copy(game).act("throw"))
        assert game.seed == "simulation-1"
        return "throw"

    [row] = simulate("pig", policy=peek, games=1, max_actions=12).games
    honest = new_game("pig", seed=row.seed)
    assert real[1:] == [honest.act("throw") for _ in range(11)] != peeked[:-1]


def test_a_policy_that_never_ends_a_game_is_stopped():
    [row] = simulate("pig", policy=lambda game: "throw", games=1, max_actions=50).games
    assert (row.status, row.ending, row.actions) == (Status.ACTIVE, Ending.CAPPED, 50)


def test_conceding_is_known_in_any_form():
    [row] = simulate("pig", policy=lambda game: {"type": "resign"}, games=1).games
    assert (row.status, row.ending, row.reason) == (Status.ENDED, Ending.CONCEDED, "RESIGNED")


SCRIPT = """
import os
from lonehand.local import simulate

def first(game):
    return game.choices[0]

def run(jobs):
    parent = os.getpid()
    policy = lambda game: first(game) if (os.getpid() == parent) == (jobs == 1) else None
    return simulate("hinterlands", policy=policy, games=4, max_actions=40, jobs=jobs)

assert run(2) == run(1)
print("Once.")
"""


def test_a_lambda_in_a_bare_script_runs_in_other_processes(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    result = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert (result.stdout, result.stderr) == ("Once.\n", "")


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.filterwarnings("error")
def test_a_refused_move_is_raised_with_its_place(jobs):
    with pytest.raises(IllegalAction, match="seed was 'simulation-1', at version 0"):
        simulate("hinterlands", policy=lambda game: "dance", games=200, jobs=jobs)


@pytest.mark.filterwarnings("error")
def test_a_policy_that_cannot_be_sent_to_a_process_is_told_what_to_do():
    lock = threading.Lock()
    with pytest.raises(InvalidInput, match="Use one job"):
        simulate("hinterlands", policy=lambda game: lock, games=50, jobs=2)


@pytest.mark.parametrize(
    "wrong", [{"games": 0}, {"jobs": 0}, {"max_actions": 0}, {"seed": 1}, {"policy": "best"}]
)
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(InvalidInput) as caught:
        simulate("pig", **wrong)
    assert [caught.value.field] == list(wrong)


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (81, 263, 0.2553, 0.3662)],
)
def test_the_interval_is_wilsons(wins, games, low, high):
    rate = WinRate.of(wins, games)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=5e-5)


def test_the_win_rate_is_of_all_games_but_lengths_and_scores_are_of_finished_ones():
    found = Report.of(
        [
            Played("a", Status.WON, Ending.WON, 10, "GOAL", 30),
            Played("b", Status.LOST, Ending.LOST, 20, "DIED", 10),
            Played("c", Status.ENDED, Ending.CONCEDED, 1, "RESIGNED", 0),
            Played("d", Status.ACTIVE, Ending.CAPPED, 99),
        ]
    )
    assert (found.win_rate.value, found.actions.mean, found.score.mean) == (0.25, 15, 20)
    assert (found.actions_when_won.mean, found.causes_of_loss) == (10, {"DIED": 1})


def results(letters):
    endings = {"w": (Status.WON, Ending.WON), "l": (Status.LOST, Ending.LOST)}
    return Report.of([Played(str(n), *endings[letter], 1) for n, letter in enumerate(letters)])


def test_a_comparison_pairs_the_games_by_seed():
    # By hand: 2/23 - 8/23 = -0.2609, give or take 1.96 * sqrt((10/23 - 0.2609^2) / 23) = 0.2475.
    gap = compare(results("ww" + "l" * 19), results("wl" + "w" * 7 + "l" * 12))
    assert (gap.gained, gap.lost, gap.value) == (1, 7, -6 / 21)
    assert (gap.low, gap.high) == pytest.approx((-0.508, -0.013), abs=5e-4)
    assert Difference.of(gained=3, lost=0, games=3).high == 1
    with pytest.raises(InvalidInput, match="the same `seed` and `games`"):
        compare(results("ww"), results("w"))


TWO_DOORS = """
name: Two doors
goal: {aim: FIND, room: 3, text: Fetch the cup.}
rooms:
  - {key: 1, name: Porch, exits: [{to: 2, direction: NORTH}, {to: 3, direction: EAST}]}
  - {key: 2, name: Vault, trap: {name: a falling roof, damage: 20d12, onEntry: true}}
  - {key: 3, name: Pantry, treasure: {finds: [cup]}}
"""


def test_the_example_that_looks_ahead_beats_the_policy_that_it_rolls_out_with(monkeypatch):
    monkeypatch.setattr(rollouts, "LONGEST_TRY", 6)
    trial = partial(simulate, "solo-heroes", games=6, setup={"adventureFile": TWO_DOORS}, jobs=1)
    wise, blind = (trial(policy=each) for each in (rollouts.look_ahead, rollouts.first_choice))
    assert compare(wise, blind).gained == 6
