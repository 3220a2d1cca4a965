"""Reading Labyrinth Lord's tables, and the chances of its dice."""

from fractions import Fraction

from lonehand.engine import Probability, cached
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.monsters import Monster, Trait
from lonehand.rulesets.solo_heroes.content.tables import AbilityBand


def ability_band(content: Content, score: int) -> AbilityBand:
    return next(band for band in content.tables.ability_bands if score <= band.score)


@cached(64)
def modifier(content: Content, score: int) -> int:
    return ability_band(content, score).modifier


def face_to_hit(to_hit: int, armour_class: int, bonus: int = 0) -> int:
    """The least that a d20 must show. A 20 always hits, and a 1 always misses."""
    target = min(20, max(2, to_hit - armour_class))
    return min(20, max(2, target - bonus))


def monster_to_hit(content: Content, hit_dice: int, plus: int = 0) -> int:
    """The roll that hits armour class 0. Any plus counts as another die."""
    row = content.tables.monster_to_hit
    return row[min(len(row), max(1, hit_dice + (plus > 0))) - 1]


def monster_save(content: Content, monster: Monster, save: Save) -> int:
    level = monster.hit_dice if monster.save_level is None else monster.save_level
    saves = (
        content.classes[monster.save_class].saves_at(level)
        if level
        else content.tables.normal_human
    )
    return saves.against(save) - monster.save_bonus


def monster_xp(content: Content, monster: Monster) -> int:
    """A party's award for one monster."""
    if monster.xp is not None:
        return monster.xp
    plus = monster.hit_dice_bonus
    size = monster.hit_dice + ((plus > 0) - (plus < 0 and monster.hit_dice == 1)) / 2
    award = next(award for award in content.tables.awards if size <= award.hit_dice)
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


def probability(chance: Fraction | None) -> Probability | None:
    """A chance as a choice shows it, if there is one."""
    return None if chance is None else Probability.of(chance)
