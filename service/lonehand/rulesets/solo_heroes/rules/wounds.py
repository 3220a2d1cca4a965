"""Damage to foes: immunities, spill-over, the Fray die and the henchmen's blows."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec.structs import replace

from lonehand.engine import D20, Table, Words
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.monsters import (
    MOST_FOES,
    OFFSHOOT,
    Harm,
    Monster,
    Trait,
)
from lonehand.rulesets.solo_heroes.content.notation import DiceExpression, parse_dice
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.events.fight import (
    AttackRolled,
    FoeMarked,
    FoesHurt,
    FoeSplit,
    FoeWebbed,
    Wound,
)
from lonehand.rulesets.solo_heroes.events.hero import SaveRolled
from lonehand.rulesets.solo_heroes.events.meeting import Arrivals
from lonehand.rulesets.solo_heroes.rules import clock, streams
from lonehand.rulesets.solo_heroes.rules.damage import (
    most,
    pool,
    read_faces,
    roll_damage,
    roll_faces,
)
from lonehand.rulesets.solo_heroes.rules.sheet import fray_harms, frays
from lonehand.rulesets.solo_heroes.rules.tables import face_to_hit, monster_save, monster_to_hit
from lonehand.rulesets.solo_heroes.state import Foe, Mark, Standing, State, Surprise
from lonehand.rulesets.solo_heroes.words import names, notes, purposes


class NoFray(StrEnum):
    """Why the Fray die will not be rolled.

    TOO_STRONG foes have more hit dice than the hero has levels. IMMUNE ones need another weapon, or
    more damage than the die can do. AT_RANGE, it is rolled only if the hero closes or shoots.
    """

    TOO_STRONG = "TOO_STRONG"
    IMMUNE = "IMMUNE"
    AT_RANGE = "AT_RANGE"


def divisor(monster: Monster, harms: Sequence[Harm]) -> int:
    """What damage of this kind is divided by: 1, 2, or 0 if it does no harm."""
    if any(harm in monster.immune_to for harm in harms):
        return 0
    if not monster.harmed_only_by:
        return 2 if any(harm in monster.halves for harm in harms) else 1
    telling = [harm for harm in harms if harm in monster.harmed_only_by]
    if not telling:
        return 0
    return 2 if all(harm in monster.halves for harm in telling) else 1


def wound(
    table: Table[State],
    roll: DamageRoll,
    source: Words,
    foes: Sequence[Foe],
    harms: Sequence[Harm],
    points: int | None = None,
) -> None:
    """Harm the first foe, and spill any excess to those others whose armour is no better."""
    fight = table.state.fight
    left = roll.points if points is None else points
    armour = table.state.kind(foes[0]).armour_class
    wounds = []
    for foe in foes:
        share = divisor(table.state.kind(foe), harms)
        spills = 0 < share <= left and table.state.kind(foe).armour_class >= armour
        if foe is not foes[0] and not spills:
            continue
        damage = min(foe.hit_dice, left // share) if share else 0
        if damage:
            wounds.append(Wound(foe.key, foe.name, damage, foe.hit_dice - damage))
        if damage < foe.hit_dice:
            break
        left -= damage * share
    table.emit(FoesHurt(source, roll, tuple(wounds)))
    if Harm.FIRE in harms or Harm.ACID in harms:
        for hurt in wounds:
            _sear(table, fight.foe(hurt.target), harms)


def _sear(table: Table[State], foe: Foe, harms: Sequence[Harm]) -> None:
    fight = table.state.fight
    if foe.standing is not Standing.FIGHTING:
        return
    if Trait.REGENERATES in table.state.kind(foe).traits and Mark.SEARED not in foe.marks:
        table.emit(FoeMarked(foe.key, foe.name, Mark.SEARED))
    if Harm.FIRE in harms and fight.webbed(foe):
        table.emit(FoeWebbed(foe.key, foe.name, 0))
        flames = roll_damage(table, pool(1, 6), notes.BURNING_WEB, streams.DAMAGE)
        wound(table, flames, notes.BURNING_WEB, [foe], (Harm.FIRE,))


def weapon_hit(
    table: Table[State], roll: DamageRoll, source: Words, foe: Foe, harms: Sequence[Harm]
) -> None:
    fight, monster = table.state.fight, table.state.kind(foe)
    spills = table.state.content.rules.weapons_spill_over
    others = [other for other in fight.fighting if spills and other is not foe]
    wound(table, roll, source, [foe, *others], harms)
    splits = Trait.SPLITS in monster.traits and not divisor(monster, harms)
    if splits and len(fight.foes) < MOST_FOES:
        table.emit(FoeSplit(foe.key, foe.name, _offshoot(table.state, foe, monster)))


def _offshoot(state: State, foe: Foe, parent: Monster) -> Arrivals:
    rules = state.content.rules
    small = replace(
        parent,
        name=OFFSHOOT,
        hit_dice=rules.offshoot_hit_dice,
        attacks=(rules.offshoot_attack,),
        traits=tuple(trait for trait in parent.traits if trait not in (Trait.SPLITS, Trait.LARGE)),
        save_level=None,
        xp=None,
    )
    name = names.offshoot(state.fight.names[foe.monster])
    return Arrivals(f"small-{foe.monster}", name, 1, small.hit_dice, small)


def needed_to_save(state: State, foe: Foe, bonus: int = 0) -> int:
    return monster_save(state.content, state.kind(foe), Save.SPELLS) - bonus


def foe_saves(table: Table[State], foe: Foe, source: Words, bonus: int = 0) -> bool:
    """Against a spell."""
    needed = needed_to_save(table.state, foe, bonus)
    saved = table.roll(D20, purposes.SAVE, streams.FOES) >= needed
    table.emit(SaveRolled(foe.key, foe.name, Save.SPELLS, source, needed, saved))
    return saved


def extra_fray_dice(state: State) -> int:
    """From the single strongest circumstance: they never stack."""
    fight, conditions, rules = state.fight, state.hero.conditions, state.content.rules
    return max(
        fight.granted_fray_dice,
        rules.hidden_fray_dice * (Condition.HIDDEN in conditions),
        rules.doorway_fray_dice * (Condition.IN_DOORWAY in conditions),
        rules.surprise_fray_dice * (fight.surprised(Surprise.FOES) and not state.refereed),
    )


def _fray_dice(state: State) -> DiceExpression:
    return pool(1 + extra_fray_dice(state), state.hero.rules(state.content).fray_die)


def _hurt_by_fray(state: State, points: int) -> list[Foe]:
    """Best armoured first, so that the excess can spill."""
    harms = fray_harms(state.content, state.hero)
    eligible = [
        foe
        for foe in state.fight.fighting
        if frays(state.hero, state.kind(foe).full_hit_dice)
        and 0 < divisor(state.kind(foe), harms) <= points
    ]
    return sorted(eligible, key=lambda foe: (state.kind(foe).armour_class, foe.hit_dice))


def fray_targets(state: State) -> list[Foe]:
    """The foes that the best roll of the Fray dice would harm."""
    return _hurt_by_fray(state, most(state.content.fray_scale, _fray_dice(state)))


def no_fray(state: State, *, shooting: bool = False) -> NoFray | None:
    hero, fight = state.hero, state.fight
    if not fray_targets(state):
        weak = any(frays(hero, state.kind(foe).full_hit_dice) for foe in fight.fighting)
        return NoFray.IMMUNE if weak else NoFray.TOO_STRONG
    reaches = fight.engaged or shooting or hero.hero_class is HeroClass.MAGIC_USER
    return None if reaches else NoFray.AT_RANGE


def fray(table: Table[State], *, shooting: bool, reveals: bool) -> None:
    """The second core rule: damage every round, with no attack roll and no modifier.

    Like any attack, one that does damage ends invisibility.
    """
    state = table.state
    if no_fray(state, shooting=shooting):
        return
    dice = _fray_dice(state)
    faces = roll_faces(table, dice, notes.FRAY, streams.FRAY)
    roll = read_faces(state.content.fray_scale, dice, faces)
    targets = _hurt_by_fray(state, roll.points) or fray_targets(state)
    wound(table, roll, notes.FRAY, targets, fray_harms(state.content, state.hero))
    if reveals and roll.points:
        clock.end(table, {Condition.INVISIBLE})


def open_to_plain_weapons(state: State) -> list[Foe]:
    return [foe for foe in state.fight.fighting if divisor(state.kind(foe), ())]


def henchmen_attack(table: Table[State]) -> None:
    state, fight = table.state, table.state.fight
    blessed = Condition.BLESSED in state.hero.conditions
    for henchman in state.helpers if fight.engaged else ():
        if not (targets := open_to_plain_weapons(state)):
            return
        foe = min(targets, key=lambda foe: foe.hit_dice)
        to_hit = monster_to_hit(state.content, henchman.full_hit_dice)
        needed = face_to_hit(to_hit, state.kind(foe).armour_class, blessed)
        hit = table.roll(D20, purposes.ATTACK, streams.HENCHMEN) >= needed
        note = notes.henchman_attacks(henchman.name, foe.name)
        table.emit(AttackRolled(henchman.key, foe.key, note, needed, int(hit)))
        if hit:
            dice = parse_dice(henchman.damage)
            dice = replace(dice, modifier=dice.modifier + blessed)
            roll = roll_damage(table, dice, purposes.DAMAGE, streams.HENCHMEN)
            weapon_hit(table, roll, henchman.name, foe, ())
