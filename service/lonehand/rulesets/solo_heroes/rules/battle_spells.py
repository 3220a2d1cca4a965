"""The spells that are cast only against foes."""

from fractions import Fraction

from lonehand.engine import D4
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.equipment import TOUCH
from lonehand.rulesets.solo_heroes.content.monsters import Harm, Monster, Trait
from lonehand.rulesets.solo_heroes.events.belongings import HenchmanJoined
from lonehand.rulesets.solo_heroes.events.fight import FoeRemoved, FoeWebbed
from lonehand.rulesets.solo_heroes.rules import harm, spell_odds, streams, wounds
from lonehand.rulesets.solo_heroes.rules.casting import (
    WOUNDS,
    Aiming,
    Aims,
    Casting,
    Spell,
    aim_if,
    at_foes,
    fails_save,
)
from lonehand.rulesets.solo_heroes.rules.combat import (
    close_in,
    find_foe,
    needed_to_hit,
    roll_to_hit,
)
from lonehand.rulesets.solo_heroes.rules.damage import pool, roll_damage, roll_total
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance, two_dice_at_most
from lonehand.rulesets.solo_heroes.state import Foe, Henchman, Standing, State
from lonehand.rulesets.solo_heroes.words import names, purposes


def _cause_wounds(cast: Casting) -> None:
    close_in(cast.table)
    if roll_to_hit(cast.table, TOUCH, cast.foe):
        roll = roll_damage(cast.table, WOUNDS, purposes.YOUR_DAMAGE, streams.DAMAGE)
        wounds.wound(cast.table, roll, cast.name, [cast.foe], (Harm.MAGIC,))


def _touches(cast: Aiming) -> Fraction:
    return d20_chance(needed_to_hit(cast.state, TOUCH, cast.foe))


def _is_person(content: Content, monster: Monster) -> bool:
    living = Trait.UNDEAD not in monster.traits
    return (
        Trait.PERSON in monster.traits
        and living
        and monster.hit_dice <= content.rules.ogre_hit_dice
    )


def _can_sleep(content: Content, monster: Monster) -> bool:
    wakeful = Trait.UNDEAD in monster.traits or Trait.SLEEPLESS in monster.traits
    return not wakeful and monster.hit_dice <= content.rules.ogre_hit_dice


def _remove(cast: Casting, foe: Foe, standing: Standing) -> None:
    cast.table.emit(FoeRemoved(foe.key, foe.name, standing))


def _some(cast: Casting, foes: list[Foe]) -> list[Foe]:
    return foes[: cast.table.roll(D4, purposes.FOES_CAUGHT, streams.FEAT)]


def _persons(state: State) -> list[Foe]:
    return [foe for foe in state.fight.fighting if _is_person(state.content, state.kind(foe))]


def _hold_person(cast: Casting) -> None:
    bonus = cast.state.content.rules.lone_hold_bonus if cast.aim else 0
    for foe in [cast.foe] if cast.aim else _some(cast, _persons(cast.state)):
        if not wounds.foe_saves(cast.table, foe, cast.name, bonus):
            _remove(cast, foe, Standing.HELD)


def _holds(cast: Aiming) -> Fraction:
    if cast.aim:
        return 1 - spell_odds.saves(cast.state, cast.foe, cast.state.content.rules.lone_hold_bonus)
    return spell_odds.one_of_d4_fails(cast.state, _persons(cast.state))


def _holdable(state: State) -> Aims:
    persons = at_foes(state, lambda monster: _is_person(state.content, monster))
    return aim_if(len(persons) > 1) + persons


def _charmable(state: State) -> Aims:
    return at_foes(
        state,
        lambda monster: _is_person(state.content, monster) and _can_sleep(state.content, monster),
    )


def _charm_person(cast: Casting) -> None:
    foe, state = cast.foe, cast.state
    if wounds.foe_saves(cast.table, foe, cast.name):
        return
    fight, monster = state.fight, state.kind(foe)
    _remove(cast, foe, Standing.CHARMED)
    friend = Henchman(
        key=f"ally{state.recruited + 1}",
        name=names.charmed(fight.names[foe.monster]),
        hit_dice=foe.hit_dice,
        full_hit_dice=monster.full_hit_dice,
        armour_class=monster.armour_class,
        damage=next((attack.damage for attack in monster.attacks if attack.damage), "1d2"),
        morale=monster.morale,
        charmed=True,
    )
    cast.table.emit(HenchmanJoined(friend))


def _drowsy(state: State) -> tuple[list[Foe], list[Foe]]:
    """The foes who can sleep, weakest first, and those of them that the dice can reach."""

    def size(foe: Foe) -> tuple[int, int]:
        return state.kind(foe).hit_dice, state.kind(foe).hit_dice_bonus

    drowsy = sorted(
        (foe for foe in state.fight.fighting if _can_sleep(state.content, state.kind(foe))),
        key=size,
    )
    return drowsy, [foe for foe in drowsy if size(foe) <= (state.content.rules.ogre_hit_dice, 0)]


def _sleepy(state: State) -> Aims:
    return aim_if(at_foes(state, lambda monster: _can_sleep(state.content, monster)))


def _sleep(cast: Casting) -> None:
    drowsy, lesser = _drowsy(cast.state)
    if not lesser:
        _remove(cast, drowsy[0], Standing.ASLEEP)
        return
    budget = roll_total(cast.table, pool(2, 8), purposes.HIT_DICE_ASLEEP, streams.FEAT)
    for foe in lesser:
        budget -= cast.state.kind(foe).full_hit_dice
        if budget >= 0:
            _remove(cast, foe, Standing.ASLEEP)


def _lulls(cast: Aiming) -> Fraction:
    lesser = _drowsy(cast.state)[1]
    least = cast.state.kind(lesser[0]).full_hit_dice if lesser else 0
    return 1 - two_dice_at_most(least - 1, sides=8)


def _unwebbed(state: State) -> list[Foe]:
    return [foe for foe in state.fight.fighting if not state.fight.webbed(foe)]


def _web(cast: Casting) -> None:
    fight = cast.state.fight
    for foe in _some(cast, _unwebbed(cast.state)):
        if cast.state.kind(foe).hit_dice < cast.state.content.rules.ogre_hit_dice:
            _remove(cast, foe, Standing.HELD)
        else:
            cast.table.emit(
                FoeWebbed(foe.key, foe.name, fight.round + cast.state.content.rules.web_rounds - 1)
            )


def _catches(cast: Aiming) -> Fraction:
    return Fraction(bool(_unwebbed(cast.state)))


def _missiles(cast: Aiming) -> int:
    return 1 + 2 * ((cast.level - 1) // 5)


def _magic_missile(cast: Casting) -> None:
    fight = cast.state.fight
    for _missile in range(_missiles(cast)):
        if foe := find_foe(cast.state, cast.aim) or next(iter(fight.fighting), None):
            roll = roll_damage(cast.table, WOUNDS, purposes.MISSILE, streams.DAMAGE)
            wounds.wound(cast.table, roll, cast.name, [foe], (Harm.MAGIC,))


def _pierces(cast: Aiming) -> Fraction:
    return spell_odds.missiles_wound(cast.state, cast.foe, WOUNDS, _missiles(cast))


def _blast(cast: Casting, victims: list[Foe], element: Harm, *, backlash: bool = False) -> None:
    table = cast.table
    roll = roll_damage(table, pool(cast.level, 6), cast.name, streams.DAMAGE)
    for foe in victims:
        points = roll.points // (1 + wounds.foe_saves(table, foe, cast.name))
        wounds.wound(table, roll, cast.name, [foe], (element, Harm.MAGIC), points)
    if backlash:
        harm.engulf(table, roll, Save.SPELLS, cast.name, element)


def _fireball(cast: Casting) -> None:
    fight = cast.state.fight
    _blast(cast, fight.fighting, Harm.FIRE, backlash=fight.engaged)


def _burns(cast: Aiming) -> Fraction:
    fight = cast.state.fight
    return spell_odds.blast_wounds(cast.state, fight.fighting, cast.level, Harm.FIRE)


def _in_line(cast: Aiming) -> list[Foe]:
    behind = [foe for foe in cast.state.fight.fighting if foe is not cast.foe]
    return [cast.foe, *behind][: cast.state.content.rules.bolt_victims]


def _lightning_bolt(cast: Casting) -> None:
    _blast(cast, _in_line(cast), Harm.LIGHTNING)


def _shocks(cast: Aiming) -> Fraction:
    return spell_odds.blast_wounds(cast.state, _in_line(cast), cast.level, Harm.LIGHTNING)


BATTLE_SPELLS = {
    "cause-light-wounds": Spell(at_foes, _cause_wounds, _touches),
    "hold-person": Spell(_holdable, _hold_person, _holds, hostile=True),
    "charm-person": Spell(_charmable, _charm_person, fails_save),
    "magic-missile": Spell(at_foes, _magic_missile, _pierces),
    "sleep": Spell(_sleepy, _sleep, _lulls, hostile=True),
    "web": Spell(lambda state: aim_if(state.encounter), _web, _catches, hostile=True),
    "fireball": Spell(lambda state: aim_if(state.encounter), _fireball, _burns, hostile=True),
    "lightning-bolt": Spell(at_foes, _lightning_bolt, _shocks),
}
