"""The first core rule: every damage die is read on a compressed scale."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import prod

from lonehand.engine import Roller, Stream, Words, cached, d
from lonehand.rulesets.solo_heroes.content.notation import DiceExpression
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll

FLAT_DAMAGE_A_POINT = 4

Distribution = dict[int, Fraction]


def convert(roll: int) -> int:
    """What one die is worth."""
    if roll >= 10:
        return 4
    if roll >= 6:
        return 2
    return 1 if roll >= 2 else 0


def read_faces(dice: DiceExpression, faces: Sequence[int]) -> DamageRoll:
    """Convert each die alone, with the modifier where it does its roller most good."""
    if not faces:
        flat = max(0, dice.total(0))
        return DamageRoll((flat,), (flat // FLAT_DAMAGE_A_POINT,), flat // FLAT_DAMAGE_A_POINT)
    raw = list(faces)
    if dice.modifier:
        raw[raw.index(max(raw, key=lambda face: _gain(face, dice.modifier)))] += dice.modifier
    converted = tuple(map(convert, raw))
    return DamageRoll(tuple(raw), converted, sum(converted) * dice.multiplier)


def roll_faces(roller: Roller, dice: DiceExpression, purpose: Words, stream: Stream) -> list[int]:
    return [
        face
        for count, sides in dice.groups
        for face in roller.faces(d(sides), purpose, stream, count)
    ]


def roll_damage(roller: Roller, dice: DiceExpression, purpose: Words, stream: Stream) -> DamageRoll:
    return read_faces(dice, roll_faces(roller, dice, purpose, stream))


def roll_total(roller: Roller, dice: DiceExpression, purpose: Words, stream: Stream) -> int:
    """A roll that is not damage, and so is not converted."""
    return dice.total(sum(roll_faces(roller, dice, purpose, stream)))


def pool(count: int, sides: int) -> DiceExpression:
    return DiceExpression((sides,) * count)


@cached(512)
def distribution(dice: DiceExpression) -> Distribution:
    """The exact chance of each converted total. Callers must not change it."""
    if not dice.dice:
        return {read_faces(dice, ()).points: Fraction(1)}
    # Ways to roll each (sum without the modifier, most that the modifier can add to one die).
    ways = Counter({(0, -convert(10)): 1})
    for count, sides in dice.groups:
        die = Counter((convert(face), _gain(face, dice.modifier)) for face in d(sides).sides)
        for _die in range(count):
            before, ways = ways, Counter()
            for (total, best), so_far in before.items():
                for (worth, gain), faces in die.items():
                    ways[total + worth, max(best, gain)] += so_far * faces
    totals: Counter[int] = Counter()
    for (total, best), so_far in ways.items():
        totals[(total + best) * dice.multiplier] += so_far
    return {total: Fraction(totals[total], prod(dice.dice)) for total in sorted(totals)}


@cached(512)
def mean(dice: DiceExpression) -> Fraction:
    return sum((total * chance for total, chance in distribution(dice).items()), Fraction(0))


def most(dice: DiceExpression) -> int:
    return max(distribution(dice))


def _gain(face: int, modifier: int) -> int:
    return convert(face + modifier) - convert(face)
