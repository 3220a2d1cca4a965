"""Labyrinth Lord's tables, other than those that belong to one class."""

from bisect import bisect_left
from fractions import Fraction

from lonehand.engine import Shape, load_data
from lonehand.rulesets.solo_heroes.content.catalogue import CLASSES, PACKAGE
from lonehand.rulesets.solo_heroes.content.classes import Save, Saves, Skill, Tradition
from lonehand.rulesets.solo_heroes.content.monsters import Monster, Trait


class _Award(Shape, frozen=True):
    hit_dice: float
    """The most that it covers. A plus counts as a half."""
    base: int
    extra: int


class _Tables(Shape, frozen=True):
    normal_human: Saves
    monster_to_hit: tuple[int, ...]
    slots: dict[Tradition, tuple[tuple[int, ...], ...]]
    skills: dict[Skill, tuple[int, ...]]
    awards: tuple[_Award, ...]


_TABLES = load_data(PACKAGE, "tables", _Tables)
_BANDS = (3, 5, 8, 12, 15, 17, 18)
_REACTIONS = (2, 1, 1, 0, -1, -1, -2)
_PRIME_BONUSES = (-10, -10, -5, 0, 5, 10, 10)

SLOTS = _TABLES.slots
THIEF_SKILLS = _TABLES.skills
"""Percentages by level, but for HEAR, which is on a d6."""


def modifier(score: int) -> int:
    """From -3 to +3."""
    return bisect_left(_BANDS, score) - 3


def reaction_modifier(charisma: int) -> int:
    """Lower is friendlier."""
    return _REACTIONS[modifier(charisma) + 3]


def prime_bonus(score: int) -> int:
    """A percentage of XP."""
    return _PRIME_BONUSES[modifier(score) + 3]


def face_to_hit(to_hit: int, armour_class: int, bonus: int = 0) -> int:
    """The least that a d20 must show. A 20 always hits, and a 1 always misses."""
    target = min(20, max(2, to_hit - armour_class))
    return min(20, max(2, target - bonus))


def monster_to_hit(hit_dice: int, plus: int = 0) -> int:
    """The roll that hits armour class 0. Any plus counts as another die."""
    row = _TABLES.monster_to_hit
    return row[min(len(row), max(1, hit_dice + (plus > 0))) - 1]


def monster_save(monster: Monster, save: Save) -> int:
    level = monster.hit_dice if monster.save_level is None else monster.save_level
    saves = CLASSES[monster.save_class].saves_at(level) if level else _TABLES.normal_human
    return saves.against(save) - monster.save_bonus


def monster_xp(monster: Monster) -> int:
    """A party's award for one monster."""
    if monster.xp is not None:
        return monster.xp
    plus = monster.hit_dice_bonus
    size = monster.hit_dice + ((plus > 0) - (plus < 0 and monster.hit_dice == 1)) / 2
    award = next(award for award in _TABLES.awards if size <= award.hit_dice)
    abilities = len({special.effect for special in monster.specials})
    abilities += sum(power.special is None for power in monster.powers)
    abilities += bool(monster.harmed_only_by) + (Trait.REGENERATES in monster.traits)
    return award.base + award.extra * abilities


def turning_needed(level: int, hit_dice: int) -> int:
    """What a cleric must roll on 2d6. Over 12 has no effect, and 2 or less always works."""
    return 7 - 2 * (level - hit_dice)


def d20_chance(needed: int) -> Fraction:
    return Fraction(min(20, max(0, 21 - needed)), 20)


def two_dice_at_most(total: int, sides: int = 6) -> Fraction:
    ways = (sides - abs(sides + 1 - roll) for roll in range(2, min(2 * sides, total) + 1))
    return Fraction(sum(ways), sides**2)
