"""The first core rule: every damage die is read on a compressed scale."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import comb

from lonehand.engine import Roller, Stream, Table, Words, cached, d
from lonehand.rulesets.solo_heroes.content.damage import Scale
from lonehand.rulesets.solo_heroes.content.notation import DiceExpression, as_digits
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.state import State

Distribution = dict[int, Fraction]
_Ways = Counter[tuple[int, int]]
"""The ways to roll each (sum without the modifier, most that the modifier can add to one die)."""


def read_faces(scale: Scale, dice: DiceExpression, faces: Sequence[int]) -> DamageRoll:
    """Convert each die alone, with the modifier where it does its roller most good."""
    if not faces:
        flat = max(0, dice.total(0))
        return DamageRoll((flat,), (flat // scale.flat,), flat // scale.flat)
    raw = list(faces)
    if dice.modifier:
        best = max(raw, key=lambda face: _gain(scale, face, dice.modifier))
        raw[raw.index(best)] += dice.modifier
    converted = tuple(map(scale.convert, raw))
    return DamageRoll(tuple(raw), converted, sum(converted) * dice.multiplier)


def roll_faces(roller: Roller, dice: DiceExpression, purpose: Words, stream: Stream) -> list[int]:
    """The faces that count. The roller shows them all."""
    faces: list[int] = []
    for count, sides in dice.groups:
        if rolled := dice.digits(sides):
            digits, each = rolled
            faces += [
                as_digits(roller.faces(d(each), purpose, stream, digits)) for _ in range(count)
            ]
        else:
            faces += roller.faces(d(sides), purpose, stream, count)
    return dice.kept(faces)


def roll_damage(
    table: Table[State], dice: DiceExpression, purpose: Words, stream: Stream
) -> DamageRoll:
    return read_faces(table.state.content.scale, dice, roll_faces(table, dice, purpose, stream))


def roll_total(roller: Roller, dice: DiceExpression, purpose: Words, stream: Stream) -> int:
    """A roll that is not damage, and so is not converted."""
    return dice.total(sum(roll_faces(roller, dice, purpose, stream)))


def pool(count: int, sides: int) -> DiceExpression:
    return DiceExpression((sides,) * count)


@cached(512)
def distribution(scale: Scale, dice: DiceExpression) -> Distribution:
    """The exact chance of each converted total. Callers must not change it."""
    if not dice.dice:
        return {read_faces(scale, dice, ()).points: Fraction(1)}
    ways = _ways_to_keep(scale, dice) if dice.keep else _ways(scale, dice)
    totals: Counter[int] = Counter()
    for (total, best), so_far in ways.items():
        totals[(total + best) * dice.multiplier] += so_far
    return {total: Fraction(totals[total], ways.total()) for total in sorted(totals)}


def _ways(scale: Scale, dice: DiceExpression) -> _Ways:
    ways = Counter({(0, -scale.steps[-1].points): 1})
    for count, sides in dice.groups:
        die = Counter(_worths(scale, dice, sides))
        for _die in range(count):
            before, ways = ways, Counter()
            for (total, best), so_far in before.items():
                for (worth, gain), faces in die.items():
                    ways[total + worth, max(best, gain)] += so_far * faces
    return ways


def _ways_to_keep(scale: Scale, dice: DiceExpression) -> _Ways:
    """Deal the dice out to each run of like faces, starting from the end that is kept."""
    worths = _worths(scale, dice, dice.dice[0])
    count, keep = len(dice.dice), abs(dice.keep)
    ways = Counter({(0, 0, -scale.steps[-1].points): 1})
    for (worth, gain), run in groupby(reversed(worths) if dice.keep > 0 else worths):
        faces, before, ways = len(list(run)), ways, Counter()
        for (dealt, total, best), so_far in before.items():
            for more in range(count - dealt + 1):
                kept = max(0, min(more, keep - dealt))
                after = dealt + more, total + kept * worth, max(best, gain) if kept else best
                ways[after] += so_far * comb(count - dealt, more) * faces**more
    return Counter({(total, best): n for (dealt, total, best), n in ways.items() if dealt == count})


def _worths(scale: Scale, dice: DiceExpression, sides: int) -> list[tuple[int, int]]:
    return [(scale.convert(face), _gain(scale, face, dice.modifier)) for face in dice.faces(sides)]


@cached(512)
def mean(scale: Scale, dice: DiceExpression) -> Fraction:
    return sum((total * chance for total, chance in distribution(scale, dice).items()), Fraction(0))


def most(scale: Scale, dice: DiceExpression) -> int:
    return max(distribution(scale, dice))


def _gain(scale: Scale, face: int, modifier: int) -> int:
    return scale.convert(face + modifier) - scale.convert(face)
