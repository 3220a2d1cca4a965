"""Damage, healing, saving throws and afflictions, for the hero and henchmen."""

from lonehand.engine import D6, D20, Interruption, Stream, Table, Words, d
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.monsters import Effect, Harm, Special
from lonehand.rulesets.solo_heroes.content.notation import DiceExpression, parse_dice
from lonehand.rulesets.solo_heroes.events.belongings import (
    HenchmanHurt,
    HenchmanLeft,
    HenchmanParalysed,
    HenchmanStayed,
    Parting,
)
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.events.hero import (
    DoomLanded,
    Fate,
    HeroHealed,
    HeroHurt,
    SaveRolled,
)
from lonehand.rulesets.solo_heroes.rules import clock, streams
from lonehand.rulesets.solo_heroes.rules.damage import (
    read_faces,
    roll_damage,
    roll_faces,
    roll_total,
)
from lonehand.rulesets.solo_heroes.rules.purse import lose_item
from lonehand.rulesets.solo_heroes.rules.sheet import Odds, save_needed
from lonehand.rulesets.solo_heroes.state import HERO, Doom, Henchman, Hero, State
from lonehand.rulesets.solo_heroes.words import purposes

DOOMS = frozenset(
    {
        Effect.DEATH,
        Effect.POISON,
        Effect.PETRIFY,
        Effect.PARALYSIS,
        Effect.FEAR,
        Effect.CHARM,
        Effect.DRAIN,
        Effect.SWALLOW,
    }
)


class Fell(Interruption):
    """The hero is brought down."""

    def __init__(self, fate: Fate) -> None:
        self.fate = fate


def succeeds(
    table: Table[State], odds: Odds, purpose: Words, stream: Stream = streams.FEAT
) -> bool:
    """Roll for something, unless it is certain or hopeless."""
    if not 0 < odds.faces < odds.sides:
        return odds.faces > 0
    return table.roll(d(odds.sides), purpose, stream) <= odds.faces


def resistance(content: Content, hero: Hero, harm: Harm | None) -> int:
    """The bonus to saves from Resist Cold or Resist Fire."""
    ward = content.tables.resistances.get(harm) if harm else None
    return ward.bonus if ward and ward.condition in hero.conditions else 0


def roll_against_hero(
    table: Table[State], dice: DiceExpression, stream: Stream, harm: Harm | None = None
) -> DamageRoll:
    faces = roll_faces(table, dice, purposes.DAMAGE, stream)
    if resistance(table.state.content, table.state.hero, harm):
        faces = [max(1, face - 1) for face in faces]
    return read_faces(table.state.content.scale, dice, faces)


def hurt(table: Table[State], roll: DamageRoll, source: Words, points: int | None = None) -> None:
    """`points` is the damage after any halving or doubling."""
    hero = table.state.hero
    damage = min(hero.hit_points, roll.points if points is None else points)
    table.emit(HeroHurt(source, roll, damage, hero.hit_points - damage))
    if not hero.hit_points:
        raise Fell(Fate.SLAIN)


def heal(table: Table[State], dice: DiceExpression, source: Words) -> None:
    hero = table.state.hero
    roll = roll_damage(table, dice, purposes.HEALING, streams.FEAT)
    amount = min(roll.points, hero.max_hit_points - hero.hit_points)
    table.emit(HeroHealed(source, roll, amount, hero.hit_points + amount))


def saves(table: Table[State], save: Save, source: Words, bonus: int = 0) -> bool:
    hero = table.state.hero
    needed = save_needed(table.state.content, hero, save, bonus)
    saved = table.roll(D20, purposes.SAVE, streams.SAVE) >= needed
    table.emit(SaveRolled(HERO, hero.name, save, source, needed, saved))
    return saved


def save_tries(hero: Hero, effect: Effect | None, bonus: int) -> tuple[int, ...]:
    """The bonus of each try at a save. Remove Fear gives a second one against fear."""
    fearless = effect is Effect.FEAR and Condition.FEARLESS in hero.conditions
    return (bonus, bonus + hero.level) if fearless else (bonus,)


def save_against(content: Content, special: Special) -> Save | None:
    return special.save or content.tables.usual_saves.get(special.effect)


def immune(hero: Hero, special: Special) -> bool:
    return special.spares_elves and hero.hero_class is HeroClass.ELF


def threaten(table: Table[State], special: Special, source: Words, foe: str | None = None) -> None:
    """Bring an effect on the hero, who gets whatever save it allows."""
    hero, save = table.state.hero, save_against(table.state.content, special)
    if immune(hero, special):
        return
    bonuses = save_tries(hero, special.effect, special.save_bonus)
    if not (save and any(saves(table, save, source, bonus) for bonus in bonuses)):
        afflict(table, special.effect, source, special.levels, foe)


def afflict(
    table: Table[State], effect: Effect, source: Words, levels: int = 1, foe: str | None = None
) -> None:
    """An effect takes hold. Those that only a monster in melee can have are ignored."""
    content, hero = table.state.content, table.state.hero
    if effect in DOOMS:
        table.emit(DoomLanded(Doom(effect, source, levels, foe)))
    elif affliction := content.tables.afflictions.get(effect):
        lasts = affliction.turns
        turns = (
            roll_total(table, parse_dice(lasts), purposes.DURATION, streams.PERIL)
            if lasts
            else None
        )
        clock.gain(table, affliction.condition, turns)
    elif effect is Effect.WEAKNESS:
        before = hero.conditions.get(Condition.WEAKENED)
        lost = min(hero.abilities.strength, before.amount + 1 if before else 1)
        clock.gain(table, Condition.WEAKENED, content.rules.weakness_turns, lost)
        if lost == hero.abilities.strength:
            table.emit(DoomLanded(Doom(Effect.DEATH, source, foe=foe)))
    elif effect is Effect.CORRODE and hero.armour and not content.item_list[hero.armour].bonus:
        lose_item(table, hero.armour)


def _henchman_saves(table: Table[State], henchman: Henchman, save: Save, source: Words) -> bool:
    needed = (
        table.state.content.classes[HeroClass.FIGHTER]
        .saves_at(henchman.full_hit_dice)
        .against(save)
    )
    saved = table.roll(D20, purposes.SAVE, streams.HENCHMEN) >= needed
    table.emit(SaveRolled(henchman.key, henchman.name, save, source, needed, saved))
    return saved


def hurt_henchman(table: Table[State], key: str, roll: DamageRoll, points: int) -> None:
    """The fifth core rule: a henchman loses hit dice, as a monster does."""
    henchman = table.state.henchmen[key]
    damage = min(points, henchman.hit_dice)
    table.emit(HenchmanHurt(key, henchman.name, roll, damage, henchman.hit_dice - damage))
    if damage == henchman.hit_dice:
        _lose(table, henchman)


def engulf(
    table: Table[State],
    roll: DamageRoll,
    save: Save,
    source: Words,
    harm: Harm | None,
    *,
    spares_hero: bool = False,
) -> None:
    """Damage to the hero's whole side. Each who saves takes half."""
    state = table.state
    if not spares_hero:
        saved = saves(table, save, source, resistance(state.content, state.hero, harm))
        hurt(table, roll, source, roll.points // (1 + saved))
    for key in list(state.henchmen):
        if key in state.henchmen:  # One who falls can frighten off another.
            saved = _henchman_saves(table, state.henchmen[key], save, source)
            hurt_henchman(table, key, roll, roll.points // (1 + saved))


def threaten_henchman(table: Table[State], key: str, special: Special, source: Words) -> None:
    """A henchman cannot defy a doom, and is not tracked for anything less."""
    henchman, save = table.state.henchmen.get(key), save_against(table.state.content, special)
    if not henchman or henchman.paralysed or special.effect not in DOOMS:
        return
    if save and _henchman_saves(table, henchman, save, source):
        return
    if special.effect in (Effect.PARALYSIS, Effect.FEAR, Effect.CHARM):
        table.emit(HenchmanParalysed(key, henchman.name))
    else:
        _lose(table, henchman)


def check_loyalty(table: Table[State]) -> None:
    state = table.state
    if Condition.FEARLESS in state.hero.conditions:
        return
    bonus = Condition.BLESSED in state.hero.conditions
    for henchman in state.helpers:
        if henchman.charmed:
            continue
        if table.roll(D6, purposes.LOYALTY, streams.HENCHMEN, 2) > henchman.morale + bonus:
            table.emit(HenchmanLeft(henchman.key, henchman.name, Parting.DESERTED))
        else:
            table.emit(HenchmanStayed(henchman.key, henchman.name))


def _lose(table: Table[State], henchman: Henchman) -> None:
    table.emit(HenchmanLeft(henchman.key, henchman.name, Parting.FELL))
    check_loyalty(table)
