"""What each spell can be aimed at, and what it does."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from lonehand.engine import D4, Table
from lonehand.rulesets.solo_heroes.catalogue import SPELLS
from lonehand.rulesets.solo_heroes.classes import Save, Tradition
from lonehand.rulesets.solo_heroes.conditions import MAGICAL, Condition
from lonehand.rulesets.solo_heroes.damage import pool, roll_damage, roll_total
from lonehand.rulesets.solo_heroes.dungeon import Way
from lonehand.rulesets.solo_heroes.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.events.adventure import ObstacleLeft
from lonehand.rulesets.solo_heroes.events.belongings import HenchmanFreed, HenchmanJoined
from lonehand.rulesets.solo_heroes.events.delve import DoorUnfastened
from lonehand.rulesets.solo_heroes.events.fight import FoeMarked, FoeRemoved, FoeWebbed
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.monsters import Delivery, Harm, Monster, Trait
from lonehand.rulesets.solo_heroes.notation import parse_dice
from lonehand.rulesets.solo_heroes.rules import clock, harm, rooms, streams, wounds
from lonehand.rulesets.solo_heroes.rules.combat import (
    close_in,
    find_foe,
    needed_to_hit,
    roll_to_hit,
)
from lonehand.rulesets.solo_heroes.sheet import Odds
from lonehand.rulesets.solo_heroes.state import OBSTACLE, Foe, Henchman, Mark, Standing, State
from lonehand.rulesets.solo_heroes.tables import d20_chance, monster_save

Aims = list[str | None]
"""The keys that a spell can be aimed at now. None is the hero, or the foes as a whole."""

_WOUNDS = parse_dice("1d6+1")
_TOUCH = Item("touch", "touch", ItemKind.GEAR, 0)
_OGRE_HIT_DICE = 4
_LONE_HOLD_BONUS = -2
_WEB_ROUNDS = 4
_BOLT_VICTIMS = 3
_DISEASES = frozenset({Condition.SICK, Condition.DISEASED, Condition.ROTTING})
_DISPELLED = MAGICAL | {Condition.BLIND, Condition.WEAKENED}


@dataclass(frozen=True, slots=True)
class Casting:
    table: Table[State]
    spell: str
    level: int
    aim: str | None

    @property
    def state(self) -> State:
        return self.table.state

    @property
    def name(self) -> str:
        return SPELLS[self.spell].name

    @property
    def foe(self) -> Foe:
        return self.state.fight.foe(self.aim or "")


@dataclass(frozen=True, slots=True)
class Spell:
    aims: Callable[[State], Aims]
    work: Callable[[Casting], None]
    chance: Callable[[State, str], Fraction] | None = None
    """Of working on one target."""
    hostile: bool = False
    """Whether it is an attack even with no target."""


def _foes(state: State, able: Callable[[Monster], bool] = lambda monster: True) -> Aims:
    fight = state.encounter
    return [foe.key for foe in fight.fighting if able(fight.kind(foe))] if fight else []


def _if(condition: object) -> Aims:
    return [None] if condition else []


def _afflicted(*conditions: Condition) -> Callable[[State], Aims]:
    return lambda state: _if(any(condition in state.hero.conditions for condition in conditions))


def _lacking(condition: Condition) -> Callable[[State], Aims]:
    return lambda state: _if(condition not in state.hero.conditions)


def _fails_save(bonus: int = 0) -> Callable[[State, str], Fraction]:
    def chance(state: State, aim: str) -> Fraction:
        monster = state.fight.kind(state.fight.foe(aim))
        return 1 - d20_chance(monster_save(monster, Save.SPELLS) - bonus)

    return chance


def _on_hero(condition: Condition, turns: str | None, *, plus_level: bool = False) -> Spell:
    def work(cast: Casting) -> None:
        lasts = None
        if turns:
            lasts = roll_total(cast.table, parse_dice(turns), "its turns", streams.PERIL)
            lasts += cast.level * plus_level
        clock.gain(cast.table, condition, lasts)
        rooms.sense(cast.table)

    return Spell(_lacking(condition), work)


def _or_on_foe(
    on_hero: Spell, mark: Mark, matters: Callable[[Monster], bool] = lambda monster: True
) -> Spell:
    """A spell that can instead be fixed on a foe who fails a save."""

    def aims(state: State) -> Aims:
        # A referee may know of an effect that the monster's numbers do not show.
        keys = _foes(state, lambda monster: state.refereed or matters(monster))
        unmarked = (key for key in keys if key and mark not in state.fight.foe(key).marks)
        return [*on_hero.aims(state), *unmarked]

    def work(cast: Casting) -> None:
        if cast.aim is None:
            on_hero.work(cast)
        elif not wounds.foe_saves(cast.table, cast.foe, cast.name):
            cast.table.emit(FoeMarked(cast.foe.key, cast.foe.name, mark))

    return Spell(aims, work, _fails_save())


def _sings(monster: Monster) -> bool:
    return any(power.delivery is Delivery.SONG for power in monster.powers)


def _light(cast: Casting) -> None:
    divine = cast.state.hero.rules.tradition is Tradition.DIVINE
    clock.gain(cast.table, Condition.LIT, 12 if divine else 6 + cast.level)


def _not_lit_for_good(state: State) -> Aims:
    lit = state.hero.conditions.get(Condition.LIT)
    return _if(not lit or lit.until_turn is not None)


def _before_melee(state: State) -> Aims:
    in_melee = state.encounter and state.encounter.engaged and state.encounter.round
    return _if(not in_melee and Condition.BLESSED not in state.hero.conditions)


def _curable(state: State) -> Aims:
    hero = state.hero
    hurt = hero.hit_points < hero.max_hit_points and Condition.ROTTING not in hero.conditions
    return [*_if(hurt), *(key for key, henchman in state.henchmen.items() if henchman.paralysed)]


def _cure_wounds(cast: Casting) -> None:
    if cast.aim:
        cast.table.emit(HenchmanFreed(cast.aim, cast.state.henchmen[cast.aim].name))
    else:
        harm.heal(cast.table, _WOUNDS, "healing magic")


def _cause_wounds(cast: Casting) -> None:
    close_in(cast.table)
    if roll_to_hit(cast.table, _TOUCH, cast.foe):
        roll = roll_damage(cast.table, _WOUNDS, "your damage", streams.DAMAGE)
        wounds.wound(cast.table, roll, cast.name, [cast.foe], (Harm.MAGIC,))


def _touches(state: State, aim: str) -> Fraction:
    return d20_chance(needed_to_hit(state, _TOUCH, state.fight.foe(aim)))


def _remove_curse(cast: Casting) -> None:
    cursed = Condition.CURSED in cast.state.hero.conditions
    clock.end(cast.table, {Condition.CURSED if cursed else Condition.LYCANTHROPY})


def _is_person(monster: Monster) -> bool:
    living = Trait.UNDEAD not in monster.traits
    return Trait.PERSON in monster.traits and living and monster.hit_dice <= _OGRE_HIT_DICE


def _can_sleep(monster: Monster) -> bool:
    wakeful = Trait.UNDEAD in monster.traits or Trait.SLEEPLESS in monster.traits
    return not wakeful and monster.hit_dice <= _OGRE_HIT_DICE


def _remove(cast: Casting, foe: Foe, standing: Standing) -> None:
    cast.table.emit(FoeRemoved(foe.key, foe.name, standing))


def _some(cast: Casting, keys: Aims) -> list[Foe]:
    count = cast.table.roll(D4, "the foes caught", streams.FEAT)
    return [cast.state.fight.foe(key) for key in keys[:count] if key]


def _hold_person(cast: Casting) -> None:
    for foe in [cast.foe] if cast.aim else _some(cast, _foes(cast.state, _is_person)):
        if not wounds.foe_saves(cast.table, foe, cast.name, _LONE_HOLD_BONUS if cast.aim else 0):
            _remove(cast, foe, Standing.HELD)


def _holdable(state: State) -> Aims:
    persons = _foes(state, _is_person)
    return _if(len(persons) > 1) + persons


def _charmable(state: State) -> Aims:
    return _foes(state, lambda monster: _is_person(monster) and _can_sleep(monster))


def _charm_person(cast: Casting) -> None:
    foe, state = cast.foe, cast.state
    if wounds.foe_saves(cast.table, foe, cast.name):
        return
    monster = state.fight.kind(foe)
    _remove(cast, foe, Standing.CHARMED)
    friend = Henchman(
        key=f"ally{state.recruited + 1}",
        name=f"the charmed {monster.name}",
        hit_dice=foe.hit_dice,
        full_hit_dice=monster.full_hit_dice,
        armour_class=monster.armour_class,
        damage=next((attack.damage for attack in monster.attacks if attack.damage), "1d2"),
        morale=monster.morale,
        charmed=True,
    )
    cast.table.emit(HenchmanJoined(friend))


def _sleep(cast: Casting) -> None:
    fight = cast.state.fight

    def size(foe: Foe) -> tuple[int, int]:
        return fight.kind(foe).hit_dice, fight.kind(foe).hit_dice_bonus

    drowsy = sorted((foe for foe in fight.fighting if _can_sleep(fight.kind(foe))), key=size)
    lesser = [foe for foe in drowsy if size(foe) <= (_OGRE_HIT_DICE, 0)]
    if not lesser:
        _remove(cast, drowsy[0], Standing.ASLEEP)
        return
    budget = roll_total(cast.table, pool(2, 8), "hit dice put to sleep", streams.FEAT)
    for foe in lesser:
        budget -= fight.kind(foe).full_hit_dice
        if budget >= 0:
            _remove(cast, foe, Standing.ASLEEP)


def _web(cast: Casting) -> None:
    fight = cast.state.fight
    for foe in _some(cast, [foe.key for foe in fight.fighting if not fight.webbed(foe)]):
        if fight.kind(foe).hit_dice < _OGRE_HIT_DICE:
            _remove(cast, foe, Standing.HELD)
        else:
            cast.table.emit(FoeWebbed(foe.key, foe.name, fight.round + _WEB_ROUNDS - 1))


def _magic_missile(cast: Casting) -> None:
    fight = cast.state.fight
    for _ in range(1 + 2 * ((cast.level - 1) // 5)):
        if foe := find_foe(cast.state, cast.aim) or next(iter(fight.fighting), None):
            roll = roll_damage(cast.table, _WOUNDS, "a missile", streams.DAMAGE)
            wounds.wound(cast.table, roll, cast.name, [foe], (Harm.MAGIC,))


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


def _lightning_bolt(cast: Casting) -> None:
    behind = [foe for foe in cast.state.fight.fighting if foe is not cast.foe]
    _blast(cast, [cast.foe, *behind][:_BOLT_VICTIMS], Harm.LIGHTNING)


def _mirror_image(cast: Casting) -> None:
    clock.gain(cast.table, Condition.MIRRORED, 6, cast.table.roll(D4, "images", streams.FEAT))


def _doors(state: State, *ways: Way) -> Aims:
    if state.encounter or not state.underground:
        return []
    return [exit.key for exit in state.venture.exits_here if exit.way in ways]


def _knockable(state: State) -> Aims:
    """With a referee, the door may be an obstacle or exist only in the telling."""
    if state.refereed and not state.encounter:
        return [OBSTACLE if state.venture.obstacle else None]
    return _doors(state, Way.STUCK, Way.LOCKED, Way.SEALED)


def _knock(cast: Casting) -> None:
    if obstacle := cast.state.venture.obstacle:
        cast.table.emit(ObstacleLeft(obstacle.name, True))
    elif cast.aim:
        cast.table.emit(DoorUnfastened(cast.aim, cast.name))


def _dispelling_odds(state: State) -> Odds:
    """A seal was set by a caster of twice the dungeon level, and resists 5% a level."""
    return Odds(20 - max(0, 2 * state.venture.room.level - state.hero.level), 20)


def _dispel_magic(cast: Casting) -> None:
    if not cast.aim:
        clock.end(cast.table, _DISPELLED)
        if cast.state.underground:
            clock.keep_light(cast.table)
    elif harm.succeeds(cast.table, _dispelling_odds(cast.state), "dispelling"):
        cast.table.emit(DoorUnfastened(cast.aim, cast.name))
    else:
        cast.table.emit(FeatTried("break the seal", False))


def _dispellable(state: State) -> Aims:
    return _if(state.refereed or _afflicted(*_DISPELLED)(state)) + _doors(state, Way.SEALED)


SPELL_BOOK = {
    "cure-light-wounds": Spell(_curable, _cure_wounds),
    "cause-light-wounds": Spell(_foes, _cause_wounds, _touches),
    "detect-evil": _on_hero(Condition.DETECTING_EVIL, "6"),
    "detect-magic": _on_hero(Condition.DETECTING_MAGIC, "2"),
    "light": _or_on_foe(Spell(_lacking(Condition.LIT), _light), Mark.BLINDED),
    "protection-from-evil": _on_hero(Condition.PROTECTED, "12"),
    "remove-fear": _on_hero(Condition.FEARLESS, "2"),
    "resist-cold": _on_hero(Condition.RESISTING_COLD, "6"),
    "bless": Spell(_before_melee, _on_hero(Condition.BLESSED, "6").work),
    "find-traps": _on_hero(Condition.FINDING_TRAPS, "2"),
    "hold-person": Spell(_holdable, _hold_person, _fails_save(_LONE_HOLD_BONUS), hostile=True),
    "resist-fire": _on_hero(Condition.RESISTING_FIRE, "6"),
    "silence": _or_on_foe(_on_hero(Condition.SILENCED, "12"), Mark.SILENCED, _sings),
    "cure-disease": Spell(_afflicted(*_DISEASES), lambda cast: clock.end(cast.table, _DISEASES)),
    "remove-curse": Spell(_afflicted(Condition.CURSED, Condition.LYCANTHROPY), _remove_curse),
    "striking": _on_hero(Condition.STRIKING, "1"),
    "continual-light": _or_on_foe(
        Spell(_not_lit_for_good, _on_hero(Condition.LIT, None).work), Mark.BLINDED
    ),
    "charm-person": Spell(_charmable, _charm_person, _fails_save()),
    "hold-portal": _on_hero(Condition.PORTAL_HELD, "2d6"),
    "magic-missile": Spell(_foes, _magic_missile),
    "shield": _on_hero(Condition.SHIELDED, "2"),
    "sleep": Spell(lambda state: _if(_foes(state, _can_sleep)), _sleep, hostile=True),
    "invisibility": _on_hero(Condition.INVISIBLE, None),
    "knock": Spell(_knockable, _knock),
    "levitate": _on_hero(Condition.LEVITATING, "6", plus_level=True),
    "mirror-image": Spell(_lacking(Condition.MIRRORED), _mirror_image),
    "web": Spell(lambda state: _if(state.encounter), _web, hostile=True),
    "dispel-magic": Spell(
        _dispellable, _dispel_magic, lambda state, aim: _dispelling_odds(state).chance
    ),
    "fireball": Spell(lambda state: _if(state.encounter), _fireball, hostile=True),
    "fly": _on_hero(Condition.FLYING, "1d6", plus_level=True),
    "haste": _on_hero(Condition.HASTED, "3"),
    "lightning-bolt": Spell(_foes, _lightning_bolt),
    "protection-from-normal-missiles": _on_hero(Condition.MISSILE_PROOF, "12"),
}
