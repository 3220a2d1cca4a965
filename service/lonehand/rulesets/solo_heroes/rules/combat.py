"""The hero's attacks, stances and flight."""

from fractions import Fraction

from lonehand.engine import D20, Table
from lonehand.rulesets.solo_heroes.actions import Flee, HoldDoorway, LookAway, Shoot, Strike
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import Delivery, Effect, Trait
from lonehand.rulesets.solo_heroes.events.fight import AttackRolled, MeleeJoined
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.events.meeting import Ending
from lonehand.rulesets.solo_heroes.rules import clock, foes, purse, streams, wounds
from lonehand.rulesets.solo_heroes.rules.damage import roll_damage
from lonehand.rulesets.solo_heroes.rules.flow import rule
from lonehand.rulesets.solo_heroes.rules.harm import succeeds
from lonehand.rulesets.solo_heroes.rules.rounds import end_encounter, finish_round, heros_round
from lonehand.rulesets.solo_heroes.rules.sheet import (
    Odds,
    can_see,
    hit_bonus,
    in_hand,
    move,
    to_hit,
    weapon_dice,
    weapon_harms,
)
from lonehand.rulesets.solo_heroes.rules.tables import face_to_hit
from lonehand.rulesets.solo_heroes.state import (
    HERO,
    Foe,
    Mark,
    Mood,
    Phase,
    Standing,
    State,
    Surprise,
)

HOLY_WATER = "holy-water"
FOOD = ("rations", "iron-rations")
_BAIT = Odds(3)
_UNSEEN = (Condition.HIDDEN, Condition.INVISIBLE)


def find_foe(state: State, key: str | None) -> Foe | None:
    fighting = state.encounter.fighting if state.encounter else ()
    return next((foe for foe in fighting if foe.key == key), None)


def _no_such_foe(state: State, key: str) -> str | None:
    return None if find_foe(state, key) else f"No foe in the fight has the key {key!r}."


def _unnoticed(state: State) -> bool:
    conditions = state.hero.conditions
    return state.fight.surprised(Surprise.FOES) or any(c in conditions for c in _UNSEEN)


def backstabs(state: State, weapon: Item) -> bool:
    thief = state.hero.hero_class is HeroClass.THIEF
    return thief and weapon.kind is ItemKind.WEAPON and _unnoticed(state)


def needed_to_hit(state: State, weapon: Item, foe: Foe) -> int:
    hero = state.hero
    bonus = hit_bonus(hero, weapon) + C_.rules.backstab_bonus * backstabs(state, weapon)
    if not can_see(state) or Condition.SWALLOWED in hero.conditions:
        bonus -= 4
    elif Condition.LOOKING_AWAY in hero.conditions:
        bonus -= 1 if foes.MIRROR in hero.items else 4
    return face_to_hit(to_hit(hero), state.fight.kind(foe).armour_class, bonus)


def roll_to_hit(table: Table[State], weapon: Item, foe: Foe) -> bool:
    needed = needed_to_hit(table.state, weapon, foe)
    hit = table.roll(D20, purposes.YOUR_ATTACK, streams.ATTACK) >= needed
    verb = "backstab" if backstabs(table.state, weapon) else "attack"
    note = f"you {verb} {foe.name} ({weapon.name})"
    table.emit(AttackRolled(HERO, foe.key, note, needed, int(hit)))
    return hit


def close_in(table: Table[State]) -> None:
    if not table.state.fight.engaged:
        table.emit(MeleeJoined())


def _attack(table: Table[State], weapon: Item, foe: Foe) -> None:
    """One attack, or two when hasted."""
    state, hero = table.state, table.state.hero
    for _ in range(1 + (Condition.HASTED in hero.conditions)):
        targets = [foe] if foe.standing is Standing.FIGHTING else _targets(state, weapon)
        if not targets or (weapon.ammunition and weapon.ammunition not in hero.items):
            break
        if weapon.ammunition:
            purse.use_up(table, weapon.ammunition)
        if roll_to_hit(table, weapon, targets[0]):
            dice = weapon_dice(hero, weapon, backstab=backstabs(state, weapon))
            roll = roll_damage(table, dice, purposes.YOUR_DAMAGE, streams.DAMAGE)
            source, harms = f"your {weapon.name}", weapon_harms(hero, weapon)
            if weapon.kind is ItemKind.FLASK:
                wounds.wound(table, roll, source, targets[:1], harms)
            else:
                wounds.weapon_hit(table, roll, source, targets[0], harms)
        clock.end(table, {Condition.INVISIBLE})


def _targets(state: State, weapon: Item) -> list[Foe]:
    fight = state.fight
    holy = weapon.key == HOLY_WATER
    return [foe for foe in fight.fighting if not holy or Trait.UNDEAD in fight.kind(foe).traits]


def _cannot_strike(state: State, action: Strike) -> str | None:
    return _no_such_foe(state, action.target)


@rule(Phase.ENCOUNTER, unless=_cannot_strike)
def strike(table: Table[State], action: Strike) -> None:
    with heros_round(table):
        close_in(table)
        _attack(table, in_hand(table.state.hero), table.state.fight.foe(action.target))


def _cannot_shoot(state: State, action: Shoot) -> str | None:
    hero, weapon = state.hero, ITEMS.get(action.weapon)
    if not weapon or weapon.kind not in (ItemKind.MISSILE, ItemKind.FLASK):
        return f"{action.weapon!r} is not a missile weapon or a flask."
    if weapon.kind is ItemKind.MISSILE and state.fight.engaged:
        return "You cannot shoot in melee."
    if weapon.key not in hero.items or not weapon.suits(hero.hero_class):
        return f"You have no {weapon.name} that you can use."
    if weapon.ammunition and weapon.ammunition not in hero.items:
        return f"You have nothing left to shoot from the {weapon.name}."
    if not (foe := find_foe(state, action.target)):
        return _no_such_foe(state, action.target)
    return None if foe in _targets(state, weapon) else "Holy water harms only the undead."


@rule(Phase.ENCOUNTER, unless=_cannot_shoot)
def shoot(table: Table[State], action: Shoot) -> None:
    with heros_round(table):
        _attack(table, ITEMS[action.weapon], table.state.fight.foe(action.target))


def _pinned(state: State) -> str | None:
    for condition in (Condition.SWALLOWED, Condition.WEBBED):
        if condition in state.hero.conditions:
            return f"You cannot move while {condition.words}."
    return None


def _no_doorway(state: State, action: HoldDoorway) -> str | None:
    if state.refereed:
        return "The referee grants the Fray dice for a good position."
    if Condition.IN_DOORWAY in state.hero.conditions:
        return "You already hold the doorway."
    return _pinned(state)


@rule(Phase.ENCOUNTER, unless=_no_doorway)
def hold_doorway(table: Table[State], action: HoldDoorway) -> None:
    with heros_round(table):
        clock.gain(table, Condition.IN_DOORWAY)


def _no_gaze(state: State, action: LookAway) -> str | None:
    fight = state.fight
    powers = (power for foe in fight.fighting for power in fight.kind(foe).powers)
    gazed = any(power.delivery is Delivery.GAZE for power in powers)
    averted = Condition.LOOKING_AWAY in state.hero.conditions
    return None if gazed or averted else "There is no gaze to avoid."


@rule(Phase.ENCOUNTER, unless=_no_gaze)
def look_away(table: Table[State], action: LookAway) -> None:
    if Condition.LOOKING_AWAY in table.state.hero.conditions:
        clock.end(table, {Condition.LOOKING_AWAY})
    else:
        clock.gain(table, Condition.LOOKING_AWAY)


def _slips_away(state: State) -> bool:
    """Whether the hero can leave with no chase and no parting blows."""
    held = Condition.PORTAL_HELD in state.hero.conditions
    return held or state.fight.mood is not Mood.HOSTILE or _unnoticed(state)


def _chase(state: State) -> Odds:
    """The odds of getting away on foot."""
    fight = state.fight
    if _pinned(state):
        return Odds(0)
    chasers = [foe for foe in fight.fighting if not fight.webbed(foe)]
    lead = move(state.hero) - max((fight.kind(foe).move for foe in chasers), default=0)
    if _slips_away(state) or (lead > 0 and not any(Mark.CLINGING in f.marks for f in chasers)):
        return Odds(6)
    if any(Trait.RELENTLESS in fight.kind(foe).traits for foe in chasers):
        return Odds(0)
    return Odds(3 if lead == 0 or not fight.engaged else 2)


def escape_chance(state: State, *, bait: bool = False) -> Fraction:
    on_foot = _chase(state).chance
    return _BAIT.chance + (1 - _BAIT.chance) * on_foot if bait else on_foot


def _all_are(state: State, trait: Trait) -> bool:
    return all(trait in state.fight.kind(foe).traits for foe in state.fight.fighting)


def _cannot_flee(state: State, action: Flee) -> str | None:
    on_foot = _chase(state)
    if not on_foot.faces:
        return _pinned(state) or "They never give up a chase. Only defying death gets you away."
    if not action.bait:
        return None
    if on_foot.faces == on_foot.sides:
        return "You need no bait to get away."
    if _all_are(state, Trait.CLEVER):
        return None if state.hero.gold >= C_.rules.least_bribe else "You have too little gold to drop."
    if _all_are(state, Trait.BEAST):
        return None if any(food in state.hero.items for food in FOOD) else "You have no food."
    return "Nothing that you could drop would stop them."


@rule(Phase.ENCOUNTER, unless=_cannot_flee)
def flee(table: Table[State], action: Flee) -> None:
    state, fight = table.state, table.state.fight
    odds, unopposed = _chase(state), _slips_away(state)
    if action.bait:
        _drop_bait(table)
    if fight.mood is Mood.HOSTILE:
        wounds.fray(table)
    if not fight.fighting:
        return
    away = (action.bait and succeeds(table, _BAIT, purposes.BAIT)) or succeeds(table, odds, purposes.ESCAPE)
    if not unopposed:
        table.emit(FeatTried(notes.BREAK_AWAY, away))
        if fight.engaged or not away:
            finish_round(table, fleeing=True)
    if away and fight.fighting:
        if _caught(state):
            table.emit(FeatTried(notes.GET_CLEAR, False))
        else:
            end_encounter(table, Ending.ESCAPED)


def _caught(state: State) -> bool:
    """Whether a parting attack has webbed the hero, or is about to swallow."""
    return bool(_pinned(state)) or any(doom.effect is Effect.SWALLOW for doom in state.dooms)


def _drop_bait(table: Table[State]) -> None:
    hero = table.state.hero
    if _all_are(table.state, Trait.CLEVER):
        purse.spend_gold(table, max(C_.rules.least_bribe, hero.gold // 10), notes.BAIT)
    else:
        purse.use_up(table, next(food for food in FOOD if food in hero.items))
