"""What each spell can be aimed at, and what it does."""

from collections.abc import Callable
from fractions import Fraction

from lonehand.engine import D4
from lonehand.rulesets.solo_heroes.content.classes import Tradition
from lonehand.rulesets.solo_heroes.content.conditions import MAGICAL, Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Way
from lonehand.rulesets.solo_heroes.content.monsters import Delivery, Monster
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.adventure import ObstacleLeft
from lonehand.rulesets.solo_heroes.events.belongings import HenchmanFreed
from lonehand.rulesets.solo_heroes.events.delve import DoorUnfastened
from lonehand.rulesets.solo_heroes.events.fight import FoeMarked
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.rules import clock, harm, rooms, streams, wounds
from lonehand.rulesets.solo_heroes.rules.battle_spells import BATTLE_SPELLS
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
from lonehand.rulesets.solo_heroes.rules.damage import roll_total
from lonehand.rulesets.solo_heroes.rules.sheet import Odds
from lonehand.rulesets.solo_heroes.state import OBSTACLE, Mark, State
from lonehand.rulesets.solo_heroes.words import notes, purposes

_DISEASES = frozenset({Condition.SICK, Condition.DISEASED, Condition.ROTTING})
_DISPELLED = MAGICAL | {Condition.BLIND, Condition.WEAKENED}


def _afflicted(*conditions: Condition) -> Callable[[State], Aims]:
    return lambda state: aim_if(any(condition in state.hero.conditions for condition in conditions))


def _lacking(condition: Condition) -> Callable[[State], Aims]:
    return lambda state: aim_if(condition not in state.hero.conditions)


def _on_hero(condition: Condition, turns: str | None, *, plus_level: bool = False) -> Spell:
    def work(cast: Casting) -> None:
        lasts = None
        if turns:
            lasts = roll_total(cast.table, parse_dice(turns), purposes.DURATION, streams.PERIL)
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
        keys = at_foes(state, lambda monster: state.refereed or matters(monster))
        unmarked = (key for key in keys if key and mark not in state.fight.foe(key).marks)
        return [*on_hero.aims(state), *unmarked]

    def work(cast: Casting) -> None:
        if cast.aim is None:
            on_hero.work(cast)
        elif not wounds.foe_saves(cast.table, cast.foe, cast.name):
            cast.table.emit(FoeMarked(cast.foe.key, cast.foe.name, mark))

    return Spell(aims, work, fails_save)


def _sings(monster: Monster) -> bool:
    return any(power.delivery is Delivery.SONG for power in monster.powers)


def _light(cast: Casting) -> None:
    divine = cast.state.hero.rules(cast.state.content).tradition is Tradition.DIVINE
    clock.gain(cast.table, Condition.LIT, 12 if divine else 6 + cast.level)


def _not_lit_for_good(state: State) -> Aims:
    lit = state.hero.conditions.get(Condition.LIT)
    return aim_if(not lit or lit.until_turn is not None)


def _before_melee(state: State) -> Aims:
    in_melee = state.encounter and state.encounter.engaged and state.encounter.round
    return aim_if(not in_melee and Condition.BLESSED not in state.hero.conditions)


def _curable(state: State) -> Aims:
    hero = state.hero
    hurt = hero.hit_points < hero.max_hit_points and Condition.ROTTING not in hero.conditions
    return [
        *aim_if(hurt),
        *(key for key, henchman in state.henchmen.items() if henchman.paralysed),
    ]


def _cure_wounds(cast: Casting) -> None:
    if cast.aim:
        cast.table.emit(HenchmanFreed(cast.aim, cast.state.henchmen[cast.aim].name))
    else:
        harm.heal(cast.table, WOUNDS, notes.HEALING_MAGIC)


def _remove_curse(cast: Casting) -> None:
    cursed = Condition.CURSED in cast.state.hero.conditions
    clock.end(cast.table, {Condition.CURSED if cursed else Condition.LYCANTHROPY})


def _mirror_image(cast: Casting) -> None:
    clock.gain(
        cast.table, Condition.MIRRORED, 6, cast.table.roll(D4, purposes.IMAGES, streams.FEAT)
    )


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


def _breaks_seal(cast: Aiming) -> Fraction | None:
    return _dispelling_odds(cast.state).chance if cast.aim else None


def _dispel_magic(cast: Casting) -> None:
    if not cast.aim:
        clock.end(cast.table, _DISPELLED)
        if cast.state.underground:
            clock.keep_light(cast.table)
    elif harm.succeeds(cast.table, _dispelling_odds(cast.state), purposes.DISPELLING):
        cast.table.emit(DoorUnfastened(cast.aim, cast.name))
    else:
        cast.table.emit(FeatTried(notes.BREAK_THE_SEAL, False))


def _dispellable(state: State) -> Aims:
    return aim_if(state.refereed or _afflicted(*_DISPELLED)(state)) + _doors(state, Way.SEALED)


SPELL_BOOK = BATTLE_SPELLS | {
    "cure-light-wounds": Spell(_curable, _cure_wounds),
    "detect-evil": _on_hero(Condition.DETECTING_EVIL, "6"),
    "detect-magic": _on_hero(Condition.DETECTING_MAGIC, "2"),
    "light": _or_on_foe(Spell(_lacking(Condition.LIT), _light), Mark.BLINDED),
    "protection-from-evil": _on_hero(Condition.PROTECTED, "12"),
    "remove-fear": _on_hero(Condition.FEARLESS, "2"),
    "resist-cold": _on_hero(Condition.RESISTING_COLD, "6"),
    "bless": Spell(_before_melee, _on_hero(Condition.BLESSED, "6").work),
    "find-traps": _on_hero(Condition.FINDING_TRAPS, "2"),
    "resist-fire": _on_hero(Condition.RESISTING_FIRE, "6"),
    "silence": _or_on_foe(_on_hero(Condition.SILENCED, "12"), Mark.SILENCED, _sings),
    "cure-disease": Spell(_afflicted(*_DISEASES), lambda cast: clock.end(cast.table, _DISEASES)),
    "remove-curse": Spell(_afflicted(Condition.CURSED, Condition.LYCANTHROPY), _remove_curse),
    "striking": _on_hero(Condition.STRIKING, "1"),
    "continual-light": _or_on_foe(
        Spell(_not_lit_for_good, _on_hero(Condition.LIT, None).work), Mark.BLINDED
    ),
    "hold-portal": _on_hero(Condition.PORTAL_HELD, "2d6"),
    "shield": _on_hero(Condition.SHIELDED, "2"),
    "invisibility": _on_hero(Condition.INVISIBLE, None),
    "knock": Spell(_knockable, _knock),
    "levitate": _on_hero(Condition.LEVITATING, "6", plus_level=True),
    "mirror-image": Spell(_lacking(Condition.MIRRORED), _mirror_image),
    "dispel-magic": Spell(_dispellable, _dispel_magic, _breaks_seal),
    "fly": _on_hero(Condition.FLYING, "1d6", plus_level=True),
    "haste": _on_hero(Condition.HASTED, "3"),
    "protection-from-normal-missiles": _on_hero(Condition.MISSILE_PROOF, "12"),
}
