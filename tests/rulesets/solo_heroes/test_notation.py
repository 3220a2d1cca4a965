import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from lonehand.engine import Invalid
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.notation import (
    DiceExpression,
    parse_dice,
    range_readings,
)
from lonehand.rulesets.solo_heroes.rules.damage import distribution, read_faces


@pytest.mark.parametrize(
    ("text", "spelling", "lowest", "highest"),
    [
        ("2d4+1", "2d4+1", 3, 9),
        (" 2 D 4 \u00a0+ 1\n", "2d4+1", 3, 9),
        ("D20", "1d20", 1, 20),
        ("d%", "1d100", 1, 100),
        ("d00", "1d100", 1, 100),
        ("1d4\u22121", "1d4-1", 0, 3),
        ("D20+5+D6", "1d20+1d6+5", 7, 31),
        ("d6+d6", "2d6", 2, 12),
        ("1d6+1-4", "1d6-3", -2, 3),
        ("1-6", "1d6", 1, 6),
        ("1\u20136", "1d6", 1, 6),
        ("8-32", "8d4", 8, 32),
        ("2-7", "1d6+1", 2, 7),
        ("5-10", "1d6+4", 5, 10),
        ("4-14", "2d6+2", 4, 14),
        ("0-5", "1d6-1", 0, 5),
        ("1-6+1", "1d6+1", 2, 7),
        ("3-18+1-4", "3d6+1d4", 4, 22),
        ("100-600", "1d6x100", 100, 600),
        ("1d6x10", "1d6x10", 10, 60),
        ("3d8*10", "3d8x10", 30, 240),
        ("1d6 \u00d7 1,000sp", "1d6x1000 sp", 1000, 6000),
        ("(1d6+1)x10", "(1d6+1)x10", 20, 70),
        ("d66", "1d66", 11, 66),
        ("1-66", "1d066", 1, 66),
        ("0-87+1d4", "1d088+1d4-1", 1, 91),
        ("d066", "1d066", 1, 66),
        ("2d666+1", "2d666+1", 223, 1333),
        ("1d20+-5", "1d20-5", -4, 15),
        ("3W6", "3d6", 3, 18),
        ("4d6kh3", "4d6kh3", 3, 18),
        ("4d6dl1+2", "4d6kh3+2", 5, 20),
        ("2d20kl", "2d20kl1", 1, 20),
        ("0", "0", 0, 0),
        ("1,070", "1070", 1070, 1070),
    ],
)
def test_each_form_has_its_spelling_and_span(text, spelling, lowest, highest):
    expression = parse_dice(text)
    assert (str(expression), expression.lowest, expression.highest) == (spelling, lowest, highest)


def test_each_die_is_kept_apart():
    assert parse_dice("2d4+3+d8") == DiceExpression(dice=(4, 4, 8), modifier=3)


def test_a_range_lists_its_readings_with_the_plain_dice_first():
    assert list(map(str, range_readings(3, 12))) == ["3d4", "1d10+2"]
    assert list(map(str, range_readings(10, 60))) == ["10d6", "1d6x10"]
    assert list(map(str, range_readings(1, 6))) == ["1d6"]


def test_every_reading_of_a_range_spans_it():
    for low in range(25):
        for high in range(low + 1, 125):
            spans = {(r.lowest, r.highest) for r in range_readings(low, high)}
            assert spans == {(low, high)}


def test_the_roll_tool_reads_digits_and_keeps_the_best():
    tool = RULESET.tools["roll"]
    for seed in "abcde":
        rolled = tool.run(tool.input(dice="d66", seed=seed))
        tens, units = rolled.rolls[0].faces
        assert rolled.total == 10 * tens + units
        rolled = tool.run(tool.input(dice="1-66", seed=seed))
        assert rolled.rolls[0].faces == (rolled.total,)
        rolled = tool.run(tool.input(dice="4d6kh3", seed=seed))
        assert rolled.total == sum(sorted(rolled.rolls[0].faces)[1:])


@pytest.mark.parametrize("text", ["4d6kh3", "3d10kl2+3", "3d12kh1-2", "d66-5", "1-66"])
def test_the_odds_of_kept_dice_are_those_of_counting_every_roll(text):
    dice = parse_dice(text)
    rolls = product(*map(dice.faces, dice.dice))
    counted = Counter(read_faces(CONTENT.scale, dice, dice.kept(faces)).points for faces in rolls)
    chances = {points: Fraction(ways, counted.total()) for points, ways in counted.items()}
    assert distribution(CONTENT.scale, dice) == chances


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there are none"),
        ("d", "'d' is out of place"),
        ("2d", "'d' is out of place"),
        ("1d6+", "'\\+' is out of place"),
        ("1 2d6", "out of place"),
        ("1d6 2", "out of place"),
        ("1.5d6", "out of place"),
        ("1,5", "out of place"),
        ("1d6\u00b2", "out of place"),
        ("0d6", "from 1 to 100 dice"),
        ("60d6+60d4", "from 1 to 100 dice"),
        ("99999999999d6", "from 1 to 100 dice"),
        ("1d0", "from 1 to 1000 sides"),
        ("6-1", "no dice roll from 6 up to 1"),
        ("1d6-1d4", "not taken away"),
        ("10-1d4", "not taken away"),
        ("1d6+1x10", "in brackets"),
        ("2d6kh3", "keep some of up to 10 like dice"),
        ("4d6kh3+1d4", "keep some of up to 10 like dice"),
        ("1d6x0", "at least 1"),
        ("-3", "cannot be negative"),
        ("1d1000x10000000", "at most 1,000,000,000"),
        ("1+" * 60 + "1", "at most 100 characters"),
    ],
)
def test_a_malformed_expression_is_refused_with_its_cause(text, cause):
    with pytest.raises(Invalid, match=cause) as refused:
        parse_dice(text, "damage")
    assert refused.value.field == "damage"


def test_any_text_is_refused_or_reads_the_same_as_its_spelling():
    rng = random.Random(1)
    pieces = [*"0123466dddD%+-x(), \n\u00bd", "10", "gp", "kh", "dl"]
    read = 0
    for _ in range(5000):
        try:
            expression = parse_dice("".join(rng.choices(pieces, k=rng.randint(1, 7))))
        except Invalid:
            continue
        read += 1
        assert parse_dice(str(expression)) == expression
    assert read > 300
