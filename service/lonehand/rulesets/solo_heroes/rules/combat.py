"""The hero's attacks, stances and flight."""

from fractions import Fraction

from lonehand.engine import D20, N_, Choice, Objection, Table, _, card_name, offer, rule
from lonehand.rulesets.solo_heroes.actions import Flee, HoldDoorway, LookAway, Shoot, Strike
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import Delivery, Mood, Trait
from lonehand.rulesets.solo_heroes.events.fight import AttackRolled, MeleeJoined
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.events.meeting import Ending, FlightChecked
from lonehand.rulesets.solo_heroes.rules import clock, foes, purse, streams, wounds
from lonehand.rulesets.solo_heroes.rules.damage import roll_damage
from lonehand.rulesets.solo_heroes.rules.decisions import Decision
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
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance, face_to_hit, probability
from lonehand.rulesets.solo_heroes.state import HERO, Foe, Mark, Standing, State, Surprise
from lonehand.rulesets.solo_heroes.words import PHRASES, names, notes, purposes, terms

HOLY_WATER = "holy-water"
FOOD = ("rations", "iron-rations")
_BAIT = Odds(3)
_UNSEEN = (Condition.HIDDEN, Condition.INVISIBLE)


def find_foe(state: State, key: str | None) -> Foe | None:
    fighting = state.encounter.fighting if state.encounter else ()
    return next((foe for foe in fighting if foe.key == key), None)


def _no_such_foe(state: State, key: str) -> Objection | None:
    if find_foe(state, key):
        return None
    return Objection("no-such-foe", _("No foe in the fight has the key {key!r}.", key=key))


def _unnoticed(state: State) -> bool:
    conditions = state.hero.conditions
    return state.fight.surprised(Surprise.FOES) or any(c in conditions for c in _UNSEEN)


def backstabs(state: State, weapon: Item) -> bool:
    thief = state.hero.hero_class is HeroClass.THIEF
    return thief and weapon.kind is ItemKind.WEAPON and _unnoticed(state)


def needed_to_hit(state: State, weapon: Item, foe: Foe) -> int:
    content, hero = state.content, state.hero
    bonus = hit_bonus(content, hero, weapon)
    if backstabs(state, weapon):
        bonus += content.rules.backstab_bonus
    if not can_see(state) or Condition.SWALLOWED in hero.conditions:
        bonus -= 4
    elif Condition.LOOKING_AWAY in hero.conditions:
        bonus -= 1 if foes.MIRROR in hero.items else 4
    return face_to_hit(to_hit(content, hero), state.kind(foe).armour_class, bonus)


def roll_to_hit(table: Table[State], weapon: Item, foe: Foe) -> bool:
    needed = needed_to_hit(table.state, weapon, foe)
    hit = table.roll(D20, purposes.YOUR_ATTACK, streams.ATTACK) >= needed
    blow = notes.you_backstab if backstabs(table.state, weapon) else notes.you_attack
    note = blow(foe.name, names.item(weapon.key))
    table.emit(AttackRolled(HERO, foe.key, note, needed, int(hit)))
    return hit


def close_in(table: Table[State]) -> None:
    if not table.state.fight.engaged:
        table.emit(MeleeJoined())


def _attack(table: Table[State], weapon: Item, foe: Foe) -> None:
    """One attack, or two when hasted."""
    state, hero = table.state, table.state.hero
    for _blow in range(1 + (Condition.HASTED in hero.conditions)):
        targets = [foe] if foe.standing is Standing.FIGHTING else _targets(state, weapon)
        if not targets or (weapon.ammunition and weapon.ammunition not in hero.items):
            break
        if weapon.ammunition:
            purse.use_up(table, weapon.ammunition)
        if roll_to_hit(table, weapon, targets[0]):
            dice = weapon_dice(state.content, hero, weapon, backstab=backstabs(state, weapon))
            roll = roll_damage(table, dice, purposes.YOUR_DAMAGE, streams.DAMAGE)
            source, harms = notes.your_weapon(names.item(weapon.key)), weapon_harms(hero, weapon)
            if weapon.kind is ItemKind.FLASK:
                wounds.wound(table, roll, source, targets[:1], harms)
            else:
                wounds.weapon_hit(table, roll, source, targets[0], harms)
        clock.end(table, {Condition.INVISIBLE})


def _targets(state: State, weapon: Item) -> list[Foe]:
    fight = state.fight
    holy = weapon.key == HOLY_WATER
    return [foe for foe in fight.fighting if not holy or Trait.UNDEAD in state.kind(foe).traits]


def _offer_attack(state: State, action: Strike | Shoot, weapon: Item, label: str) -> Choice:
    content, foe = state.content, state.fight.foe(action.target)
    label = _(
        label, foe=PHRASES.say(content, foe.name), weapon=card_name(content.equipment, weapon.key)
    )
    chance = probability(d20_chance(needed_to_hit(state, weapon, foe)))
    return offer(action, label, N_("Attack"), target=foe.key, chance=chance)


def _cannot_strike(state: State, action: Strike) -> Objection | None:
    return _no_such_foe(state, action.target)


def _offer_strike(state: State, action: Strike) -> Choice:
    weapon = in_hand(state.content, state.hero)
    if backstabs(state, weapon):
        return _offer_attack(state, action, weapon, N_("Backstab {foe} with the {weapon}"))
    return _offer_attack(state, action, weapon, N_("Strike {foe} with the {weapon}"))


@rule(Decision.ENCOUNTER, unless=_cannot_strike, offer=_offer_strike)
def strike(table: Table[State], action: Strike) -> None:
    """The hero closes to melee if need be, and attacks with the weapon in hand."""
    state = table.state
    with heros_round(table):
        close_in(table)
        _attack(table, in_hand(state.content, state.hero), state.fight.foe(action.target))


def _cannot_shoot(state: State, action: Shoot) -> Objection | None:
    content = state.content
    hero, weapon = state.hero, content.item_list.get(action.weapon)
    if not weapon or weapon.kind not in (ItemKind.MISSILE, ItemKind.FLASK):
        return Objection(
            "not-a-missile",
            _("{weapon!r} is not a missile weapon or a flask.", weapon=action.weapon),
        )
    if weapon.kind is ItemKind.MISSILE and state.fight.engaged:
        return Objection("shooting-in-melee", _("You cannot shoot in melee."))
    if weapon.key not in hero.items or not weapon.suits(hero.hero_class):
        return Objection(
            "no-usable-weapon",
            _(
                "You have no {weapon} that you can use.",
                weapon=card_name(content.equipment, weapon.key),
            ),
        )
    if weapon.ammunition and weapon.ammunition not in hero.items:
        return Objection(
            "no-ammunition",
            _(
                "You have nothing left to shoot from the {weapon}.",
                weapon=card_name(content.equipment, weapon.key),
            ),
        )
    if not (foe := find_foe(state, action.target)):
        return _no_such_foe(state, action.target)
    if foe in _targets(state, weapon):
        return None
    return Objection("not-undead", _("Holy water harms only the undead."))


def _offer_shoot(state: State, action: Shoot) -> Choice:
    weapon = state.content.item_list[action.weapon]
    return _offer_attack(state, action, weapon, N_("Aim at {foe} with the {weapon}"))


@rule(Decision.ENCOUNTER, unless=_cannot_shoot, offer=_offer_shoot)
def shoot(table: Table[State], action: Shoot) -> None:
    """A missile needs range. A flask can be thrown in melee too."""
    state = table.state
    with heros_round(table, shooting=True):
        _attack(table, state.content.item_list[action.weapon], state.fight.foe(action.target))


def _pinned(state: State) -> Objection | None:
    for condition in (Condition.SWALLOWED, Condition.WEBBED):
        if condition in state.hero.conditions:
            return Objection(
                "pinned",
                _("You cannot move while {condition}.", condition=_(terms.CONDITIONS[condition])),
            )
    return None


def _cannot_hold_doorway(state: State, action: HoldDoorway) -> Objection | None:
    if state.refereed:
        return Objection(
            "referee-grants-fray-dice", _("The referee grants the Fray dice for a good position.")
        )
    if Condition.IN_DOORWAY in state.hero.conditions:
        return Objection("doorway-held", _("You already hold the doorway."))
    return _pinned(state)


def _offer_hold_doorway(state: State, action: HoldDoorway) -> Choice:
    return offer(action, _("Fall back to the doorway"), N_("Tactics"))


@rule(Decision.ENCOUNTER, unless=_cannot_hold_doorway, offer=_offer_hold_doorway)
def hold_doorway(table: Table[State], action: HoldDoorway) -> None:
    """Falling back to the doorway takes the round, and adds to the Fray dice."""
    with heros_round(table):
        clock.gain(table, Condition.IN_DOORWAY)


def _cannot_look_away(state: State, action: LookAway) -> Objection | None:
    fight = state.fight
    powers = (power for foe in fight.fighting for power in state.kind(foe).powers)
    gazed = any(power.delivery is Delivery.GAZE for power in powers)
    averted = Condition.LOOKING_AWAY in state.hero.conditions
    return None if gazed or averted else Objection("no-gaze", _("There is no gaze to avoid."))


def _offer_look_away(state: State, action: LookAway) -> Choice:
    averted = Condition.LOOKING_AWAY in state.hero.conditions
    return offer(action, _("Look at them again") if averted else _("Look away"), N_("Tactics"))


@rule(Decision.ENCOUNTER, unless=_cannot_look_away, offer=_offer_look_away)
def look_away(table: Table[State], action: LookAway) -> None:
    """Looking away from a gaze, or back at it, takes no time."""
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
    fastest = max((state.kind(foe).move for foe in chasers), default=0)
    lead = move(state.content, state.hero) - fastest
    if _slips_away(state) or (lead > 0 and not any(Mark.CLINGING in f.marks for f in chasers)):
        return Odds(6)
    if any(Trait.RELENTLESS in state.kind(foe).traits for foe in chasers):
        return Odds(0)
    return Odds(3 if lead == 0 or not fight.engaged else 2)


def escape_chance(state: State, *, bait: bool = False) -> Fraction:
    on_foot = _chase(state).chance
    return _BAIT.chance + (1 - _BAIT.chance) * on_foot if bait else on_foot


def _all_are(state: State, trait: Trait) -> bool:
    return all(trait in state.kind(foe).traits for foe in state.fight.fighting)


def _cannot_flee(state: State, action: Flee) -> Objection | None:
    on_foot = _chase(state)
    if not on_foot.faces:
        return _pinned(state) or Objection(
            "relentless-foes", _("They never give up a chase. Only defying death gets you away.")
        )
    if not action.bait:
        return None
    if on_foot.faces == on_foot.sides:
        return Objection("bait-not-needed", _("You need no bait to get away."))
    if _all_are(state, Trait.CLEVER):
        if state.hero.gold >= state.content.rules.least_bribe:
            return None
        return Objection("no-gold-for-bait", _("You have too little gold to drop."))
    if _all_are(state, Trait.BEAST):
        if any(food in state.hero.items for food in FOOD):
            return None
        return Objection("no-food-for-bait", _("You have no food."))
    return Objection("bait-is-useless", _("Nothing that you could drop would stop them."))


def _offer_flee(state: State, action: Flee) -> Choice:
    label = _("Drop bait and flee") if action.bait else _("Flee")
    chance = probability(escape_chance(state, bait=action.bait))
    return offer(action, label, N_("Retreat"), chance=chance)


@rule(Decision.ENCOUNTER, unless=_cannot_flee, offer=_offer_flee)
def flee(table: Table[State], action: Flee) -> None:
    """There is no Fray die, and foes in melee strike whether or not the hero gets away."""
    state, fight = table.state, table.state.fight
    odds, unopposed = _chase(state), _slips_away(state)
    if action.bait:
        _drop_bait(table)
    baited = action.bait and succeeds(table, _BAIT, purposes.BAIT)
    away = baited or succeeds(table, odds, purposes.ESCAPE)
    if not unopposed:
        table.emit(FeatTried(notes.BREAK_AWAY, away))
        if fight.engaged or not away:
            finish_round(table, fleeing=True)
    if away and state.dooms:
        table.emit(FlightChecked())
    elif away and fight.fighting:
        get_clear(table)


def get_clear(table: Table[State]) -> None:
    """A hero who has broken away is gone, unless the parting blows have left them unable to run."""
    if _pinned(table.state) or table.state.hero.helpless:
        table.emit(FeatTried(notes.GET_CLEAR, False))
    else:
        end_encounter(table, Ending.ESCAPED)


def _drop_bait(table: Table[State]) -> None:
    hero = table.state.hero
    if _all_are(table.state, Trait.CLEVER):
        bribe = max(table.state.content.rules.least_bribe, hero.gold // 10)
        purse.spend_gold(table, bribe, notes.BAIT)
    else:
        purse.use_up(table, next(food for food in FOOD if food in hero.items))
