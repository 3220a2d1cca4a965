import json

import pytest
from click.testing import CliRunner

from lonehand.cli import main


def odds(*arguments):
    return CliRunner().invoke(main, ["odds", *arguments])


def rows(*arguments):
    result = odds(*arguments)
    assert result.exit_code == 0, result.output
    assert max(map(len, result.stdout.splitlines())) <= 80
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_a_duel_has_its_exact_figures_and_a_bar_chart():
    printed = rows("barbarian", "goblin")
    assert "The hero wins unhurt 90.70% 39/43" in printed
    assert f"8 90.70% {'#' * 45}" in printed
    assert "7 6.33% ###" in printed
    assert "dead 0.000125%" in printed
    assert "2 89.71%" in printed


def test_fighters_go_by_any_of_their_names():
    printed = rows("Barbarian", "warbear")
    assert "against Polar Warbear (attack 4+4, defend 3, Body 6)." in printed
    assert "The hero dies 90.34%" in printed


def test_the_whole_table():
    printed = rows("--stats", "classic")
    assert printed[0] == "The hero dies 1 time in Barbarian Dwarf Elf Wizard"
    assert printed[2].startswith("Skeleton 152,263 ")
    assert "Goblin 0.13 0.28 0.28 0.73" in printed
    assert "Gargoyle 0.82 1.54 1.48 2.27" in printed


def test_options_change_the_fight_and_json_gives_the_tools_answer():
    answer = json.loads(
        odds("elf", "goblin", "--hero-attack=3", "--monster-first", "--json").stdout
    )
    assert answer["unhurtWin"]["fraction"] == "65/129"
    hugged = json.loads(odds("barbarian", "yeti", "--hug", "--json").stdout)
    assert hugged["heroDies"]["value"] == pytest.approx(0.940536, abs=5e-7)


def test_a_fight_that_cannot_end_says_so():
    harmless = ("--hero-attack=0", "--monster-attack=0")
    assert rows("elf", "orc", *harmless)[-1].endswith("the fight never ends.")
    assert rows(*harmless)[1] == "Goblin never never never never"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["barbarain", "orc"], "Did you mean 'barbarian'?"),
        (["elf", ""], "There is no monster ''."),
        (["elf", "orc\nogre"], "There is no monster 'orc\\nogre'."),
        (["elf"], "Name a hero and a monster"),
        (["elf", "chaos", "warrior"], "extra argument"),
        (["--hero-body", "13"], "1<=x<=12"),
        (["--monster-attack", "many"], "--monster-attack"),
        (["--stats", "european"], "'modern', 'classic'"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    result = odds(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert cause in line
