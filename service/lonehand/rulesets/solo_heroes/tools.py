"""Rolls, exact odds and conversions that need no game."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from lonehand.authoring import CheckReport, FileToCheck, check_house_rules
from lonehand.engine import (
    Invalid,
    Key,
    Probability,
    Quantity,
    Question,
    Roll,
    SeededQuestion,
    Shape,
    Stream,
    TooLarge,
    Words,
    _,
)
from lonehand.rulesets.solo_heroes import odds
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save
from lonehand.rulesets.solo_heroes.content.damage import Scale, check_monster
from lonehand.rulesets.solo_heroes.content.monsters import ArmourClass, Modifier, Monster
from lonehand.rulesets.solo_heroes.content.notation import MAX_LENGTH, DiceExpression, parse_dice
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.formats.adventures.building import import_summary
from lonehand.rulesets.solo_heroes.formats.adventures.drawing import draw
from lonehand.rulesets.solo_heroes.formats.adventures.reading import examine, open_adventure
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import StatBlock, StatBlockText
from lonehand.rulesets.solo_heroes.formats.stat_blocks.reader import read_stat_block
from lonehand.rulesets.solo_heroes.rules.damage import distribution, mean, read_faces, roll_faces
from lonehand.rulesets.solo_heroes.rules.heroes import create_hero
from lonehand.rulesets.solo_heroes.rules.sheet import (
    defiance_chance,
    defiance_dice,
    hit_bonus,
    in_hand,
    save_needed,
    to_hit,
)
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance, face_to_hit
from lonehand.rulesets.solo_heroes.setup import Level, Setup, Sheet
from lonehand.rulesets.solo_heroes.state import Hero
from lonehand.rulesets.solo_heroes.words import purposes

MOST_ODDS_DICE = 40
MOST_CONVERTED_MULTIPLIER = 1000
FRAY_DICE = (4, 6, 8, 10, 12)

Expression = Annotated[str, Meta(min_length=1, max_length=MAX_LENGTH)]
HitPoints = Annotated[int, Meta(ge=1, le=1000)]


class DiceToRoll(SeededQuestion, frozen=True):
    """A roll."""

    dice: Expression
    """Such as 2d4+1, D20, d%, 1-6 or 1d6x10."""
    converted: bool = False
    """Read it as damage or healing, on the compressed scale."""


class RolledDice(Shape, frozen=True):
    """What a roll came to."""

    seed: str
    """The seed that gives this roll again."""
    dice: str
    """How the expression was read."""
    rolls: tuple[Roll, ...]
    """The faces."""
    total: int
    """The result: converted, if that was asked for."""
    damage_roll: DamageRoll | None
    """Each die before and after conversion, if that was asked for."""


def roll(given: DiceToRoll, content: Content) -> RolledDice:
    """Roll any dice expression, raw or converted."""
    dice, roller = _dice(given.dice, converted=given.converted), given.roller()
    faces = roll_faces(roller, dice, purposes.ROLL, Stream("roll"))
    damage = read_faces(content.scale, dice, faces) if given.converted else None
    total = damage.points if damage else dice.total(sum(faces))
    return RolledDice(given.seed, str(dice), roller.take_rolls(), total, damage)


def _dice(text: str, *, converted: bool) -> DiceExpression:
    dice = parse_dice(text, "dice")
    if converted and dice.multiplier > MOST_CONVERTED_MULTIPLIER:
        message = _("Damage is multiplied by {most} at most.", most=MOST_CONVERTED_MULTIPLIER)
        raise TooLarge(message, key="multiplier-too-high", field="dice")
    return dice


class DamageQuestion(Question, frozen=True):
    """Some damage, as a module prints it."""

    dice: Expression
    """An expression of up to 40 dice, or a flat number."""


class DamageChance(Shape, frozen=True):
    """One possible result."""

    points: int
    """The converted damage."""
    chance: Probability
    """Its chance."""


class DamageOdds(Shape, frozen=True):
    """What some damage dice come to, once converted."""

    dice: str
    """How the expression was read."""
    mean: Quantity
    """The mean."""
    results: tuple[DamageChance, ...]
    """Every possible result, least first."""


def damage(given: DamageQuestion, content: Content) -> DamageOdds:
    """The exact distribution of converted damage."""
    dice = _dice(given.dice, converted=True)
    if len(dice.dice) > MOST_ODDS_DICE:
        message = _("Odds are worked out for {most} dice at most.", most=MOST_ODDS_DICE)
        raise TooLarge(message, key="too-many-dice-for-odds", field="dice")
    return _damage_odds(content.scale, dice)


def _damage_odds(scale: Scale, dice: DiceExpression) -> DamageOdds:
    results = (DamageChance(n, Probability.of(p)) for n, p in distribution(scale, dice).items())
    return DamageOdds(str(dice), Quantity.of(mean(scale, dice)), tuple(results))


class _AboutHero(Question, frozen=True, kw_only=True):
    hero_class: HeroClass = HeroClass.FIGHTER
    """The hero's class."""
    level: Level = 1
    """The hero's level."""
    sheet: Sheet | None = None
    """Where the hero differs from a ready-made one."""

    def hero(self, content: Content) -> Hero:
        setup = Setup(hero_class=self.hero_class, level=self.level, sheet=self.sheet)
        return create_hero(content, setup, field="").hero()


class HitQuestion(_AboutHero, frozen=True):
    """A hero's attack with the weapon in hand."""

    armour_class: ArmourClass
    """The defender's armour class."""
    bonus: Modifier = 0
    """Any bonus besides those of the sheet."""


class SaveQuestion(_AboutHero, frozen=True):
    """A hero's saving throw."""

    save: Save
    """Which one."""
    bonus: Modifier = 0
    """Any bonus besides those of the sheet."""


class RollOdds(Shape, frozen=True):
    """The odds of one d20."""

    needed: int
    """The least that it must show."""
    chance: Probability
    """The chance that it does."""


def hit(given: HitQuestion, content: Content) -> RollOdds:
    """The exact chance that a hero hits."""
    hero = given.hero(content)
    bonus = hit_bonus(content, hero, in_hand(content, hero)) + given.bonus
    needed = face_to_hit(to_hit(content, hero), given.armour_class, bonus)
    return RollOdds(needed, Probability.of(d20_chance(needed)))


def save(given: SaveQuestion, content: Content) -> RollOdds:
    """The exact chance that a hero saves."""
    needed = save_needed(content, given.hero(content), given.save, given.bonus)
    return RollOdds(needed, Probability.of(d20_chance(needed)))


class DefianceQuestion(Question, frozen=True):
    """An attempt to Defy Death."""

    hit_points: HitPoints
    """The hero's hit points now."""
    level: Level = 1
    """The hero's level."""
    attempt: Annotated[int, Meta(ge=1, le=1000)] = 1
    """Which attempt of the adventure it is."""


class DefianceOdds(Shape, frozen=True):
    """The odds of an attempt to Defy Death."""

    survives: Probability
    """The chance of escaping the doom."""
    cost: DamageOdds
    """What it costs."""


def defy_death(given: DefianceQuestion, content: Content) -> DefianceOdds:
    """The exact chance of surviving Defy Death, and its cost."""
    chance = defiance_chance(content, given.level, given.attempt - 1, given.hit_points)
    cost = _damage_odds(content.scale, defiance_dice(content, given.level, given.attempt - 1))
    return DefianceOdds(Probability.of(chance), cost)


class DuelQuestion(_AboutHero, frozen=True):
    """A hero and a monster. Give one of `monster`, `custom` and `statBlock`."""

    monster: Key | None = None
    """A key of the bestiary."""
    custom: Monster | None = None
    """A monster of your own, of up to 20 HD, or 10 if it regenerates."""
    stat_block: StatBlockText | None = None
    """A stat block, as pasted from a module."""
    automatic_initiative: bool = True
    """Whether the hero acts first, or each round's order is rolled."""


class DuelOdds(Shape, frozen=True):
    """The odds of a melee to the end, with no morale, flight, magic or Defy Death."""

    hero_wins: Probability
    """The chance that the monster falls."""
    hero_falls: Probability
    """The chance that the hero is slain, or meets a doom."""
    never_ends: bool
    """Whether neither can harm the other."""
    left_out: tuple[str, ...]
    """The monster's abilities that these odds take no account of."""
    reading: tuple[Words, ...]
    """How a stat block was read, and then anything that was ambiguous in it."""


def duel(given: DuelQuestion, content: Content) -> DuelOdds:
    """The exact odds of a fight to the end between a hero and one monster."""
    if sum(one is not None for one in (given.monster, given.custom, given.stat_block)) != 1:
        message = _("Give one of monster, custom and statBlock.")
        raise Invalid(message, key="one-way-to-give-a-monster", field="monster")
    reading: tuple[Words, ...] = ()
    if given.stat_block:
        block = read_stat_block(content, given.stat_block, "statBlock")
        monster = check_monster(block.monster, "statBlock")
        reading = (block.echo, *block.ambiguities)
    elif given.custom:
        monster = check_monster(given.custom, "custom")
    else:
        monster = content.from_bestiary(given.monster or "", "monster")
    hero = given.hero(content)
    result = odds.duel(content, hero, monster, automatic_initiative=given.automatic_initiative)
    return DuelOdds(
        hero_wins=Probability.of(result.hero_wins),
        hero_falls=Probability.of(result.hero_falls),
        never_ends=result.never_ends,
        left_out=tuple(odds.left_out(content, hero, monster)),
        reading=reading,
    )


class ForeignHero(Question, frozen=True):
    """A character from another old-school system."""

    level: Annotated[int, Meta(ge=1, le=40)]
    """Its level."""
    hit_points: HitPoints
    """Its hit points in that system."""
    like: HeroClass = HeroClass.FIGHTER
    """The class that it is most like. Fighters and dwarves are tough."""
    attacks: Annotated[int, Meta(ge=1, le=10)] = 1
    """Its attacks in a round."""


class Conversion(Shape, frozen=True):
    """That character under these rules. It makes one attack a round."""

    hit_points: int
    """Between the rules' least and most for its level, and the most for a tough class."""
    larger_fray: str
    """Its Fray dice, if each extra attack makes the die larger. Past a d12, it adds a die."""
    additional_fray: str
    """Its Fray dice, if each extra attack adds one."""


def convert(given: ForeignHero, content: Content) -> Conversion:
    """Convert a character from another system: its hit points, and its extra attacks."""
    rules = content.classes[given.like]
    least = content.rules.frail_hit_points_a_level * given.level
    most = content.rules.tough_hit_points_a_level * given.level
    tough = given.like in (HeroClass.FIGHTER, HeroClass.DWARF)
    sizes = [rules.fray_die, *(sides for sides in FRAY_DICE if sides > rules.fray_die)]
    sizes = sizes[: given.attacks]
    return Conversion(
        hit_points=most if tough else min(most, max(least, given.hit_points)),
        larger_fray=f"{1 + given.attacks - len(sizes)}d{sizes[-1]}",
        additional_fray=f"{given.attacks}d{rules.fray_die}",
    )


class PastedStatBlock(Question, frozen=True):
    """One monster's stat block."""

    text: StatBlockText
    """The block, on one line or several."""


def stat_block(given: PastedStatBlock, content: Content) -> StatBlock:
    """Read a stat block pasted from a module, and say how each part of it was understood."""
    return read_stat_block(content, given.text, "text")


def check(file: FileToCheck, content: Content) -> CheckReport:
    """Check an adventure, or convert a dungeon from Watabou or donjon, and draw its map."""
    document = open_adventure(content, file.content())
    dungeon = examine(content, document)
    name = document.value.name if document.value else None
    report = document.report("adventure", name, draw(content, dungeon) if dungeon else None)
    return replace(report, import_summary=import_summary(document.value) if document.value else ())


TOOLS = (roll, damage, hit, save, defy_death, duel, convert, stat_block, check, check_house_rules)
