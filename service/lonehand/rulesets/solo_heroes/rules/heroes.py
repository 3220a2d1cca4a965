"""Making a hero: ready-made, rolled, or from an existing sheet."""

from collections import Counter
from collections.abc import Callable
from itertools import islice

from lonehand.engine import D6, D8, Invalid, Roller, _, card_name, d, suggest
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Ability, ClassRules, HeroClass
from lonehand.rulesets.solo_heroes.content.equipment import ItemKind
from lonehand.rulesets.solo_heroes.events.hero import HeroCreated
from lonehand.rulesets.solo_heroes.rules import streams
from lonehand.rulesets.solo_heroes.rules.sheet import spells_fit
from lonehand.rulesets.solo_heroes.rules.tables import modifier
from lonehand.rulesets.solo_heroes.setup import MOST_OF_AN_ITEM, Abilities, Setup, Sheet, Stack
from lonehand.rulesets.solo_heroes.state import Hero
from lonehand.rulesets.solo_heroes.words import names, purposes, terms


def hit_points_gained(
    content: Content,
    rules: ClassRules,
    abilities: Abilities,
    level: int,
    roll: Callable[[int], int],
) -> int:
    if level > content.rules.last_hit_die_level:
        return rules.late_hit_points
    return max(1, roll(rules.hit_die) + modifier(content, abilities.constitution))


def create_hero(
    content: Content, setup: Setup, roller: Roller | None = None, field: str = "setup"
) -> HeroCreated:
    """`roller` is for a rolled hero. The others need no dice."""
    rules, sheet = content.classes[setup.hero_class], setup.sheet or Sheet()
    _check(content, rules, setup, sheet, field)
    roller = roller if setup.rolled else None
    abilities = sheet.abilities or (
        _rolled(content, rules, roller) if roller else _ready(content, rules)
    )
    hit_points = _hit_points(content, rules, abilities, setup, roller)
    if sheet.hit_points and not setup.enduring:
        hit_points = sheet.hit_points
    gold = (
        10 * roller.roll(D8, purposes.STARTING_GOLD, streams.CREATION, 3)
        if roller
        else content.rules.ready_gold_a_level * setup.level
    )
    gold = gold if sheet.gold is None else sheet.gold
    carried: Counter[str] = Counter()
    if sheet.items is not None:
        for stack in sheet.items:
            carried[stack.item] += stack.count
    elif roller:
        gold = _buy_kit(content, rules, gold, carried)
    else:
        _ready_kit(content, rules, setup.level, carried)

    def first(kind: ItemKind) -> str | None:
        items = (content.item_list[key] for key in carried)
        usable = (item.key for item in items if item.kind is kind and item.suits(rules.hero_class))
        return next(usable, None)

    return HeroCreated(
        name=(setup.name or "").strip() or names.nameless_hero(names.hero_class(setup.hero_class)),
        hero_class=setup.hero_class,
        level=setup.level,
        abilities=abilities,
        hit_points=hit_points,
        xp=rules.xp[setup.level - 1] if sheet.xp is None else sheet.xp,
        gold=gold,
        stacks=tuple(Stack(item, min(MOST_OF_AN_ITEM, count)) for item, count in carried.items()),
        wielded=first(ItemKind.WEAPON),
        worn=first(ItemKind.ARMOUR),
        spells=_favourites(content, setup.hero_class, setup.level)
        if sheet.spells is None
        else sheet.spells,
    )


def _check(content: Content, rules: ClassRules, setup: Setup, sheet: Sheet, field: str) -> None:
    def refuse(key: str, message: str, place: str) -> Invalid:
        return Invalid(message, key=key, field=f"{field}.{place}".lstrip("."))

    if setup.level > rules.top_level:
        raise refuse(
            "level-too-high",
            _(
                "The {hero_class} stops at level {level}.",
                hero_class=card_name(content.classes, rules.hero_class),
                level=rules.top_level,
            ),
            "level",
        )
    for ability in rules.needs if sheet.abilities else ():
        if sheet.abilities and sheet.abilities.score(ability) < content.rules.least_needed_score:
            message = _(
                "The {hero_class} needs {ability} {least} or more.",
                hero_class=card_name(content.classes, rules.hero_class),
                ability=_(terms.ABILITIES[ability]),
                least=content.rules.least_needed_score,
            )
            raise refuse("ability-too-low", message, f"sheet.abilities.{ability.lower()}")
    if sheet.xp is not None and (due := sum(sheet.xp >= xp for xp in rules.xp)) != setup.level:
        raise refuse(
            "xp-does-not-fit-level",
            _("{xp} XP is level {due}, not {level}.", xp=sheet.xp, due=due, level=setup.level),
            "sheet.xp",
        )
    for place, stack in enumerate(sheet.items or ()):
        if stack.item not in content.item_list:
            message = _("There is no item {item!r}.", item=stack.item)
            message += suggest(stack.item, content.item_list)
            raise refuse("no-such-item", message, f"sheet.items[{place}].item")
    for place, spell in enumerate(sheet.spells or ()):
        if spell not in content.spell_list:
            message = _("There is no spell {spell!r}.", spell=spell)
            message += suggest(spell, content.spell_list)
            raise refuse("no-such-spell", message, f"sheet.spells[{place}]")
    caster = Hero(hero_class=setup.hero_class, level=setup.level)
    if not spells_fit(content, caster, sheet.spells or ()):
        message = _(
            "A level {level} {hero_class} cannot prepare all of those spells.",
            level=setup.level,
            hero_class=card_name(content.classes, rules.hero_class),
        )
        raise refuse("spells-do-not-fit", message, "sheet.spells")


def _ready(content: Content, rules: ClassRules) -> Abilities:
    scores = dict.fromkeys((Ability.DEXTERITY, Ability.CONSTITUTION, *rules.primes), 13)
    scores[rules.primes[0]] = 16
    return _fit_for_class(content, rules, dict.fromkeys(Ability, 10) | scores)


def _rolled(content: Content, rules: ClassRules, roller: Roller) -> Abilities:
    """3d6 in order."""
    scores = {
        ability: roller.roll(D6, purposes.ABILITIES[ability], streams.CREATION, 3)
        for ability in Ability
    }
    return _fit_for_class(content, rules, scores)


def _fit_for_class(content: Content, rules: ClassRules, scores: dict[Ability, int]) -> Abilities:
    """A score that is too low for the class is raised to what it needs."""
    for ability in rules.needs:
        scores[ability] = max(content.rules.least_needed_score, scores[ability])
    return Abilities(**{ability.lower(): score for ability, score in scores.items()})


def _hit_points(
    content: Content, rules: ClassRules, abilities: Abilities, setup: Setup, roller: Roller | None
) -> int:
    def at(level: int) -> int:
        def roll(sides: int) -> int:
            if roller and not setup.enduring:
                return roller.roll(d(sides), purposes.HIT_POINTS, streams.CREATION)
            return sides if setup.enduring or level == 1 else sides // 2 + 1

        return hit_points_gained(content, rules, abilities, level, roll)

    return sum(at(level) for level in range(1, setup.level + 1))


def _buy_kit(content: Content, rules: ClassRules, gold: int, carried: Counter[str]) -> int:
    """Buy what the gold runs to, most needed first, and give the change."""
    for item in (content.item_list[key] for key in rules.kit):
        if item.price <= gold:
            gold -= item.price
            carried[item.key] += item.bundle
    return gold


def _ready_kit(content: Content, rules: ClassRules, level: int, carried: Counter[str]) -> None:
    for row in content.tables.heirlooms:
        if level >= row.level:
            suited = (key for key in row.items if content.item_list[key].suits(rules.hero_class))
            carried.update(islice(suited, 1))
    for key in (*rules.kit, "potion-of-healing"):
        carried[key] += content.item_list[key].bundle


def _favourites(content: Content, hero_class: HeroClass, level: int) -> tuple[str, ...]:
    hero, spells = Hero(hero_class=hero_class, level=level), list[str]()
    tradition = content.classes[hero_class].tradition
    for spell in content.tables.favourite_spells[tradition] if tradition else ():
        while spells_fit(content, hero, [*spells, spell]):
            spells.append(spell)
    return tuple(spells)
