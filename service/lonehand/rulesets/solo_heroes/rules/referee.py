"""One referee and one player: the referee runs the module, and these rules do the arithmetic."""

from fractions import Fraction
from math import prod

from msgspec.structs import replace

from lonehand.engine import Invalid, Table, suggest
from lonehand.rulesets.solo_heroes.actions import AnswerCall
from lonehand.rulesets.solo_heroes.actions import referee as rulings
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.monsters import MOST_FOES
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.adventure import (
    CallAnswered,
    NoteAdded,
    ObstaclePosed,
    ObstacleSimplified,
    RollCalled,
    StatBlockRead,
    ThreatPresented,
)
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.events.meeting import Arrivals, Ending, FrayDiceGranted
from lonehand.rulesets.solo_heroes.formats.custom import check_monster, from_bestiary, read_damage
from lonehand.rulesets.solo_heroes.formats.stat_blocks.reader import read_stat_block
from lonehand.rulesets.solo_heroes.rules import clock, harm, meeting, purse, safety, streams, wounds
from lonehand.rulesets.solo_heroes.rules.combat import find_foe
from lonehand.rulesets.solo_heroes.rules.damage import roll_damage
from lonehand.rulesets.solo_heroes.rules.flow import rule
from lonehand.rulesets.solo_heroes.rules.rounds import end_encounter
from lonehand.rulesets.solo_heroes.rules.sheet import save_needed, skill_odds
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance
from lonehand.rulesets.solo_heroes.rules.town import no_adventure
from lonehand.rulesets.solo_heroes.setup import Stack
from lonehand.rulesets.solo_heroes.state import HERO, Call, Hero, Phase, State, Threat
from lonehand.rulesets.solo_heroes.words import spoken

_AFIELD = (Phase.SCENE, Phase.ENCOUNTER, Phase.OBSTACLE)


@rule(Phase.SCENE)
def present_threat(table: Table[State], action: rulings.PresentThreat) -> None:
    table.emit(ThreatPresented(Threat(action.note, action.retreats)))


def _arrivals(table: Table[State], group: rulings.FoeGroup, place: int) -> Arrivals:
    field, key, number = f"action.groups[{place}]", f"custom{place + 1}", group.number
    if sum(given is not None for given in (group.monster, group.custom, group.stat_block)) != 1:
        raise Invalid("Give one of monster, custom and statBlock.", field=field)
    if group.stat_block:
        block = read_stat_block(group.stat_block, f"{field}.statBlock")
        monster, number = check_monster(block.monster, f"{field}.statBlock"), number or block.number
        table.emit(StatBlockRead(monster.name, block.echo, block.ambiguities))
    elif group.custom:
        monster = check_monster(group.custom, f"{field}.custom")
    else:
        key = group.monster or ""
        monster = from_bestiary(key, f"{field}.monster")
    number = number or monster.number
    if parse_dice(number, f"{field}.number").highest < 1:
        raise Invalid("A group has at least one monster.", field=f"{field}.number")
    return meeting.arrivals_of(key, monster, meeting.roll_number(table, number, streams.MEETING))


@rule(Phase.SCENE)
def start_encounter(table: Table[State], action: rulings.StartEncounter) -> None:
    groups = list(action.groups)
    if action.bestiary_key:
        from_bestiary(action.bestiary_key, "action.bestiaryKey")
        groups.append(rulings.FoeGroup(action.bestiary_key))
    if not groups:
        raise Invalid("An encounter needs groups, or a bestiaryKey.", field="action.groups")
    arrivals = [_arrivals(table, group, place) for place, group in enumerate(groups)]
    if (count := sum(group.count for group in arrivals)) > MOST_FOES:
        message = f"That makes {count} foes, and a fight holds {MOST_FOES}."
        raise Invalid(message, field="action.groups")
    meeting.begin_encounter(
        table, arrivals, mood=action.mood, surprise=action.surprise, in_melee=action.in_melee
    )


@rule(Phase.ENCOUNTER)
def call_off(table: Table[State], action: rulings.EndEncounter) -> None:
    end_encounter(table, Ending.OUTWITTED if action.outwitted else Ending.PARTED)


@rule(Phase.ENCOUNTER)
def grant_fray_dice(table: Table[State], action: rulings.GrantFrayDice) -> None:
    table.emit(FrayDiceGranted(action.count, action.note))


@rule(*_AFIELD)
def call_for_save(table: Table[State], action: rulings.CallForSave) -> None:
    if action.halved_damage:
        read_damage(action.halved_damage, "action.halvedDamage")
    if action.avoided_effect in harm.MELEE_EFFECTS:
        message = f"{action.avoided_effect} belongs to a monster's attack, and not to a save."
        raise Invalid(message, field="action.avoidedEffect")
    call = Call(
        note=action.note,
        save=action.save,
        bonus=action.save_bonus,
        damage=action.halved_damage,
        effect=action.avoided_effect,
        harm=action.harm,
    )
    table.emit(RollCalled(call))


def _unskilled(state: State, action: rulings.CallForSkill) -> str | None:
    if skill_odds(state.hero, action.skill).faces:
        return None
    return f"This {state.hero.rules.name} cannot {spoken(action.skill)}."


@rule(*_AFIELD, unless=_unskilled)
def call_for_skill(table: Table[State], action: rulings.CallForSkill) -> None:
    table.emit(RollCalled(Call(action.note, skill=action.skill)))


def _tries(hero: Hero, call: Call) -> tuple[int, ...]:
    return harm.save_tries(hero, call.effect, call.bonus + harm.resistance(hero, call.harm))


def call_chance(state: State, call: Call) -> Fraction:
    if call.skill:
        return skill_odds(state.hero, call.skill).chance
    hero, save = state.hero, call.save or Save.SPELLS
    failures = (1 - d20_chance(save_needed(hero, save, bonus)) for bonus in _tries(hero, call))
    return 1 - prod(failures, start=Fraction(1))


@rule(Phase.CALL)
def answer_call(table: Table[State], action: AnswerCall) -> None:
    call = table.state.call
    assert call
    table.emit(CallAnswered())
    if call.skill:
        odds = skill_odds(table.state.hero, call.skill)
        table.emit(FeatTried(spoken(call.skill), harm.succeeds(table, odds, purposes.SKILL)))
        return
    save, tries = call.save or Save.SPELLS, _tries(table.state.hero, call)
    saved = any(harm.saves(table, save, call.note, bonus) for bonus in tries)
    if call.damage:
        roll = harm.roll_against_hero(table, parse_dice(call.damage), streams.PERIL, call.harm)
        harm.hurt(table, roll, call.note, roll.points // (1 + saved))
    if call.effect and not saved:
        harm.afflict(table, call.effect, call.note)


def _nobody(state: State, action: rulings.DealDamage) -> str | None:
    if action.target in (HERO, *state.henchmen) or find_foe(state, action.target):
        return None
    return f"Nobody here has the key {action.target!r}."


@rule(*_AFIELD, unless=_nobody)
def deal_damage(table: Table[State], action: rulings.DealDamage) -> None:
    dice = read_damage(action.damage_dice, "action.damageDice")
    if action.target == HERO:
        roll = harm.roll_against_hero(table, dice, streams.PERIL, action.harm)
        harm.hurt(table, roll, action.note)
        return
    roll = roll_damage(table, dice, purposes.DAMAGE, streams.PERIL)
    if foe := find_foe(table.state, action.target):
        wounds.wound(table, roll, action.note, [foe], [action.harm] if action.harm else [])
    else:
        harm.hurt_henchman(table, action.target, roll, roll.points)


@rule(*_AFIELD)
def grant_healing(table: Table[State], action: rulings.GrantHealing) -> None:
    harm.heal(table, read_damage(action.healing_dice, "action.healingDice"), action.note)


@rule(*_AFIELD)
def declare_doom(table: Table[State], action: rulings.DeclareDoom) -> None:
    if action.doom_effect not in harm.DOOMS:
        dooms = ", ".join(sorted(harm.DOOMS))
        raise Invalid(f"A doom is one of: {dooms}.", field="action.doomEffect")
    harm.afflict(table, action.doom_effect, action.note)


@rule(Phase.SCENE)
def pose_obstacle(table: Table[State], action: rulings.PoseObstacle) -> None:
    table.emit(ObstaclePosed(action.name, action.actors, action.climbable))


@rule(Phase.OBSTACLE)
def simplify_obstacle(table: Table[State], action: rulings.SimplifyObstacle) -> None:
    obstacle = table.state.venture.obstacle
    assert obstacle
    table.emit(ObstacleSimplified(replace(obstacle, cost=action.lone_cost)))


def _check_goods(gold: int, stacks: tuple[Stack, ...]) -> None:
    if not gold and not stacks:
        raise Invalid("Name some gold or items.", field="action")
    for place, stack in enumerate(stacks):
        if stack.item not in ITEMS:
            message = f"There is no item {stack.item!r}.{suggest(stack.item, ITEMS)}"
            raise Invalid(message, field=f"action.stacks[{place}].item")


@rule(*_AFIELD, Phase.TOWN)
def award_treasure(table: Table[State], action: rulings.AwardTreasure) -> None:
    _check_goods(action.gold + action.party_xp, action.stacks)
    purse.win_treasure(table, action.gold, action.note)
    purse.earn_xp(table, action.party_xp)
    for stack in action.stacks:
        purse.gain_item(table, stack.item, stack.count)
    if table.state.in_town:
        safety.bank_xp(table)


def _not_owned(state: State, action: rulings.TakeAway) -> str | None:
    if action.gold > state.hero.gold:
        return f"The hero has only {state.hero.gold} gold."
    for item in (stack.item for stack in action.stacks):
        held = state.hero.items.get(item, 0)
        if sum(stack.count for stack in action.stacks if stack.item == item) > held:
            return f"The hero has {held} of {item!r}."
    return None


@rule(*_AFIELD, Phase.TOWN, unless=_not_owned)
def take_away(table: Table[State], action: rulings.TakeAway) -> None:
    _check_goods(action.gold, action.stacks)
    purse.spend_gold(table, action.gold, action.note)
    for stack in action.stacks:
        purse.lose_item(table, stack.item, stack.count)


@rule(Phase.SCENE)
def pass_time(table: Table[State], action: rulings.PassTime) -> None:
    clock.pass_turns(table, action.count)


@rule(*Phase)
def add_note(table: Table[State], action: rulings.AddNote) -> None:
    table.emit(NoteAdded(action.note))


@rule(Phase.SCENE)
def reach_safety(table: Table[State], action: rulings.ReachSafety) -> None:
    safety.come_home(table)


@rule(Phase.SCENE, Phase.TOWN, unless=no_adventure)
def end_adventure(table: Table[State], action: rulings.EndAdventure) -> None:
    if not table.state.in_town:
        safety.come_home(table)
    safety.end_adventure(table, won=action.won)


def _no_second_try(state: State, action: rulings.ChooseSetback) -> str | None:
    possible = safety.setback_possible(state, action.setback)
    return None if possible else "There is one second try in an adventure."


@rule(Phase.SETBACK, unless=_no_second_try)
def choose_setback(table: Table[State], action: rulings.ChooseSetback) -> None:
    safety.suffer_setback(table, action.setback)
