"""The numbers that follow from a hero's sheet."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from lonehand.engine import cached
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save, Saves, Skill
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.equipment import FISTS, Item, ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import Harm
from lonehand.rulesets.solo_heroes.content.notation import DiceExpression, parse_dice
from lonehand.rulesets.solo_heroes.rules.damage import distribution, pool
from lonehand.rulesets.solo_heroes.rules.tables import ability_band, modifier
from lonehand.rulesets.solo_heroes.setup import MOST_XP
from lonehand.rulesets.solo_heroes.state import Hero, State

_XP_PARTS = 400
"""What carries over is kept in these parts of a point."""

_DEMIHUMANS = (HeroClass.DWARF, HeroClass.ELF, HeroClass.HALFLING)


class Odds(NamedTuple):
    """A roll that succeeds on `faces` or less."""

    faces: int
    sides: int = 6

    @property
    def chance(self) -> Fraction:
        return Fraction(min(self.sides, max(0, self.faces)), self.sides)


def in_hand(content: Content, hero: Hero) -> Item:
    return content.item_list[hero.weapon] if hero.weapon else FISTS


def strength(content: Content, hero: Hero) -> int:
    """The modifier, after any weakness."""
    lost = hero.conditions.get(Condition.WEAKENED)
    return modifier(content, hero.abilities.strength - (lost.amount if lost else 0))


def _ring_bonus(content: Content, hero: Hero) -> int:
    """Only the best one counts."""
    return max((ring.bonus for ring in content.rings if ring.key in hero.items), default=0)


def armour_class(
    content: Content, hero: Hero, *, shield: bool = True, missile: bool = False
) -> int:
    armour = content.item_list[hero.armour] if hero.armour else None
    total = armour.armour_class - armour.bonus if armour else 9
    total -= modifier(content, hero.abilities.dexterity) + _ring_bonus(content, hero)
    if shield and not in_hand(content, hero).two_handed:
        held = (s for s in content.shields if s.key in hero.items and s.suits(hero.hero_class))
        total -= next((1 + shield.bonus for shield in held), 0)
    if Condition.SHIELDED in hero.conditions:
        return min(total, 2 if missile else 4)
    return total


def to_hit(content: Content, hero: Hero) -> int:
    """The roll that hits armour class 0."""
    return hero.rules(content).to_hit[hero.level - 1]


def hit_bonus(content: Content, hero: Hero, weapon: Item) -> int:
    modifiers = content.tables.hit_modifiers
    bonus = weapon.bonus + sum(modifiers.get(held, 0) for held in hero.conditions)
    if weapon.kind not in (ItemKind.MISSILE, ItemKind.FLASK):
        return bonus + strength(content, hero)
    halfling = hero.hero_class is HeroClass.HALFLING
    return bonus + modifier(content, hero.abilities.dexterity) + halfling


def weapon_dice(
    content: Content, hero: Hero, weapon: Item, *, backstab: bool = False
) -> DiceExpression:
    dice = parse_dice(weapon.damage or "0").dice * (2 if backstab else 1)
    if weapon.kind is ItemKind.FLASK:
        return DiceExpression(dice, weapon.bonus)
    conditions = hero.conditions
    bonus = weapon.bonus + (Condition.BLESSED in conditions) - (Condition.WEARY in conditions)
    if weapon.kind is ItemKind.WEAPON:
        bonus += strength(content, hero)
        dice += (6,) * (Condition.STRIKING in conditions)
    return DiceExpression(dice, bonus)


def weapon_harms(hero: Hero, weapon: Item) -> tuple[Harm, ...]:
    charged = weapon.kind is ItemKind.WEAPON and Condition.STRIKING in hero.conditions
    return (*weapon.harms, Harm.MAGIC) if charged else weapon.harms


def fray_harms(content: Content, hero: Hero) -> tuple[Harm, ...]:
    if hero.hero_class is HeroClass.MAGIC_USER:
        return (Harm.MAGIC,)
    return weapon_harms(hero, in_hand(content, hero))


def frays(hero: Hero, hit_dice: int) -> bool:
    """Whether the Fray die works on a foe with these full hit dice."""
    return hit_dice <= hero.level or hero.hero_class is HeroClass.MAGIC_USER


def saves(content: Content, hero: Hero) -> Saves:
    """With every standing bonus. Wisdom counts against wands and spells."""
    row, conditions = hero.rules(content).saves_at(hero.level), hero.conditions
    bonus = _ring_bonus(content, hero) + (Condition.PROTECTED in conditions)
    bonus -= 2 * (Condition.CURSED in conditions)
    magic = bonus + modifier(content, hero.abilities.wisdom)
    return Saves(
        breath=row.breath - bonus,
        poison=row.poison - bonus,
        petrify=row.petrify - bonus,
        wands=row.wands - magic,
        spells=row.spells - magic,
    )


def save_needed(content: Content, hero: Hero, save: Save, bonus: int = 0) -> int:
    return saves(content, hero).against(save) - bonus


def move(content: Content, hero: Hero) -> int:
    """Feet a turn."""
    feet = content.item_list[hero.armour].move if hero.armour else 120
    if Condition.FLYING in hero.conditions:
        feet = 360
    if Condition.HASTED in hero.conditions:
        feet *= 2
    return feet // 2 if Condition.SICK in hero.conditions else feet


def airborne(hero: Hero) -> bool:
    return Condition.FLYING in hero.conditions or Condition.LEVITATING in hero.conditions


def has_light(state: State) -> bool:
    return state.hero.light_until > state.turn or Condition.LIT in state.hero.conditions


def can_see(state: State) -> bool:
    if Condition.BLIND in state.hero.conditions:
        return False
    return not state.underground or has_light(state) or state.hero.rules(state.content).infravision


def skill_odds(content: Content, hero: Hero, skill: Skill) -> Odds:
    """A thief's skill, or the little that anyone else can do. It is never less than that."""
    anyone = Odds(0)
    if skill is Skill.HEAR:
        anyone = Odds(1 + (hero.hero_class in _DEMIHUMANS))
    elif skill is Skill.FIND_TRAPS:
        anyone = Odds(1 + (hero.hero_class is HeroClass.DWARF) + ("ten-foot-pole" in hero.items))
    elif skill is Skill.HIDE and hero.hero_class is HeroClass.HALFLING:
        anyone = Odds(2)
    if hero.hero_class is not HeroClass.THIEF:
        return anyone
    trained = Odds(content.tables.skills[skill][hero.level - 1], 6 if skill is Skill.HEAR else 100)
    return max(trained, anyone, key=lambda odds: odds.chance)


def defiance_dice(content: Content, level: int, attempts: int) -> DiceExpression:
    """The cost of the next attempt to Defy Death."""
    return pool(
        level, content.rules.defiance_dice[min(attempts, len(content.rules.defiance_dice) - 1)]
    )


@cached(1024)
def defiance_chance(content: Content, level: int, attempts: int, hit_points: int) -> Fraction:
    costs = distribution(content.scale, defiance_dice(content, level, attempts))
    return sum((chance for cost, chance in costs.items() if cost < hit_points), Fraction(0))


def first_aid(state: State) -> int:
    """The hit points that first aid would restore now."""
    hero = state.hero
    if state.turn > hero.first_aid_turn:
        return 0
    return max(
        0,
        min(
            state.content.rules.first_aid,
            min(hero.first_aid_to, hero.max_hit_points) - hero.hit_points,
        ),
    )


def slots(content: Content, hero: Hero) -> tuple[int, ...]:
    tradition = hero.rules(content).tradition
    return content.tables.slots[tradition][hero.level - 1] if tradition else ()


def spells_fit(content: Content, hero: Hero, spells: Iterable[str]) -> bool:
    """Whether the hero can prepare all these at once. A slot can hold a lower spell."""
    levels = [
        content.spell_list[spell].level_for(hero.rules(content).tradition) or 0 for spell in spells
    ]
    return 0 not in levels and all(
        sum(level >= least for level in levels) <= sum(slots(content, hero)[least - 1 :])
        for least in set(levels)
    )


def xp_bonus(content: Content, hero: Hero) -> int:
    """The percentage that the prime abilities add."""
    scores = [hero.abilities.score(prime) for prime in hero.rules(content).primes]
    if hero.hero_class is HeroClass.HALFLING:
        return 5 * sum(score >= 13 for score in scores)
    if hero.hero_class is HeroClass.ELF:
        return 5 * (min(scores) >= 13) * (1 + (hero.abilities.intelligence >= 16))
    return ability_band(content, scores[0]).xp_bonus


def henchmens_share(state: State, amount: int) -> int:
    """The hero has two half shares, and each hired henchman has one."""
    hired = sum(not henchman.charmed for henchman in state.henchmen.values())
    return amount * hired // (2 + hired)


def xp_for(content: Content, hero: Hero, award: int) -> tuple[int, int]:
    """The fifth core rule: the XP that a party's award brings, and the fraction that carries over.

    It stops short of a second new level.
    """
    thresholds = hero.rules(content).xp
    percents = content.rules.xp_percent * (100 + xp_bonus(content, hero))
    parts = award * _XP_PARTS * percents // (100 * 100)
    earned, fraction = divmod(parts + hero.xp_fraction, _XP_PARTS)
    most = thresholds[hero.level + 1] - 1 if hero.level + 1 < len(thresholds) else MOST_XP
    return min(most - hero.xp, earned), fraction
