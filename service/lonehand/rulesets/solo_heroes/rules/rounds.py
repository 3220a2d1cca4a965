"""The order of a round, and how an encounter ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from lonehand.engine import D6, Table
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS
from lonehand.rulesets.solo_heroes.content.conditions import FOR_THE_FIGHT, HELPLESS, Condition
from lonehand.rulesets.solo_heroes.content.equipment import ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import Trait
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.belongings import HenchmanFreed
from lonehand.rulesets.solo_heroes.events.delve import RoomRevisited
from lonehand.rulesets.solo_heroes.events.fight import HeroSideActed, RoundBegan
from lonehand.rulesets.solo_heroes.events.hero import Fate
from lonehand.rulesets.solo_heroes.events.meeting import EncounterEnded, Ending, FightBegan
from lonehand.rulesets.solo_heroes.rules import clock, foes, purse, rooms, streams, wounds
from lonehand.rulesets.solo_heroes.rules.damage import most, pool, roll_total
from lonehand.rulesets.solo_heroes.rules.harm import Fell
from lonehand.rulesets.solo_heroes.rules.safety import come_home
from lonehand.rulesets.solo_heroes.rules.sheet import FISTS, fray_harms, weapon_dice, weapon_harms
from lonehand.rulesets.solo_heroes.rules.tables import monster_xp
from lonehand.rulesets.solo_heroes.state import Encounter, Mark, Mood, Standing, State, Surprise



def carry_on(table: Table[State]) -> None:
    """Play on from wherever an action has left things, to the next decision."""
    state = table.state
    while not (state.dooms or state.fallen):
        hero, fight = state.hero, state.encounter
        if hero.helpless and not state.helpers:
            raise Fell(Fate.HELPLESS)
        if not fight:
            _recover(table)
            return
        _release(table)
        if not fight.fighting:
            end_encounter(table, Ending.VICTORY)
        elif fight.mood is not Mood.HOSTILE:
            if not hero.helpless:
                return
            table.emit(FightBegan())
        elif not fight.hero_to_act:
            _next_round(table)
        elif hero.helpless or fight.surprised(Surprise.HERO):
            finish_round(table)
        else:
            return


def _recover(table: Table[State]) -> None:
    """Outside a fight, henchmen watch over a helpless hero for 2d4 turns."""
    clock.end(table, FOR_THE_FIGHT)
    if table.state.hero.helpless:
        clock.pass_turns(table, roll_total(table, pool(2, 4), purposes.TURNS_HELPLESS, streams.PERIL))
        clock.end(table, HELPLESS)


def _release(table: Table[State]) -> None:
    swallowed = Condition.SWALLOWED in table.state.hero.conditions
    if swallowed and not any(Mark.GORGED in foe.marks for foe in table.state.fight.fighting):
        clock.end(table, {Condition.SWALLOWED})


def _next_round(table: Table[State]) -> None:
    state, fight = table.state, table.state.fight
    if fight.round and _deadlocked(state):
        end_encounter(table, Ending.STALEMATE)
        return
    foes_first = False
    if not state.automatic_initiative and (fight.round or fight.surprise is Surprise.NOBODY):
        foes_first = _foes_win_initiative(table)
    table.emit(RoundBegan(fight.round + 1, foes_first))
    foes.foes_act(table, early=True)


def _foes_win_initiative(table: Table[State]) -> bool:
    while True:
        ours = table.roll(D6, purposes.INITIATIVE, streams.FEAT)
        theirs = table.roll(D6, purposes.THEIR_INITIATIVE, streams.FOES)
        if ours != theirs:
            return theirs > ours


def _deadlocked(state: State) -> bool:
    fight = state.fight
    if state.hero.helpless and fight.round >= C_.rules.rounds_a_turn:
        return True
    return not any(foes.dangerous(state, foe) for foe in fight.fighting) and not _can_harm(state)


def _can_harm(state: State) -> bool:
    hero, fight = state.hero, state.fight
    if state.helpers and wounds.open_to_plain_weapons(fight):
        return True
    carried = [ITEMS[key] for key in hero.items if ITEMS[key].kind is ItemKind.WEAPON]
    blows = [
        (most(weapon_dice(hero, weapon)), weapon_harms(hero, weapon), fight.fighting)
        for weapon in (FISTS, *carried)
        if weapon.suits(hero.hero_class)
    ]
    blows.append((most(pool(1, hero.rules.fray_die)), fray_harms(hero), wounds.fray_targets(state)))
    return any(
        0 < wounds.divisor(fight.kind(foe), harms) <= points
        for points, harms, targets in blows
        for foe in targets
    )


@contextmanager
def heros_round(table: Table[State]) -> Iterator[None]:
    """Wraps what the hero does with a round. A hero who starts a fight acts first in it."""
    first_blow = table.state.fight.mood is not Mood.HOSTILE
    if first_blow:
        table.emit(FightBegan())
        table.emit(RoundBegan(1, False))
    # The Fray die cannot be declined, so it spares an invisibility that this round brings.
    was_invisible = Condition.INVISIBLE in table.state.hero.conditions
    yield
    wounds.fray(table, reveals=was_invisible)
    clock.end(table, {Condition.HIDDEN})
    finish_round(table, first_blow=first_blow)


def finish_round(table: Table[State], *, fleeing: bool = False, first_blow: bool = False) -> None:
    """After the hero's `first_blow`, even the foes that always act first have yet to act."""
    fight = table.state.fight
    if not (fleeing or fight.surprised(Surprise.HERO)):
        wounds.henchmen_attack(table)
    foes.check_morale(table)
    if fight.fighting:
        table.emit(HeroSideActed())
        _release(table)
        if first_blow:
            foes.foes_act(table, early=True)
        foes.foes_act(table, early=False, fleeing=fleeing)
        foes.regenerate(table)


def end_encounter(table: Table[State], ending: Ending) -> None:
    state, fight = table.state, table.state.fight
    if ending is Ending.ESCAPED:
        rooms.yield_room(table)
    first_aid_to = fight.starting_hit_points if fight.round else 0
    table.emit(EncounterEnded(ending, first_aid_to, state.turn + 1))
    clock.end(table, FOR_THE_FIGHT)
    for henchman in list(state.henchmen.values()):
        if henchman.paralysed:
            table.emit(HenchmanFreed(henchman.key, henchman.name))
    _spoils(table, fight, ending)
    clock.pass_turns(table, 1)
    if not state.underground:
        return
    if ending is Ending.ESCAPED:
        _retreat(table)
        return
    if not fight.wandering:
        rooms.secure(table, peacefully=ending in (Ending.PARTED, Ending.OUTWITTED))
    if fight.mood is Mood.FRIENDLY:
        rooms.spot_trap(table)
        rooms.reveal_secret_doors(table)


def _spoils(table: Table[State], fight: Encounter, ending: Ending) -> None:
    """Foes that are routed or outwitted are worth as much XP as the slain."""
    outwitted = ending is Ending.OUTWITTED
    beaten = [foe for foe in fight.foes if outwitted or foe.standing is not Standing.FIGHTING]
    purse.earn_xp(table, sum(monster_xp(fight.kind(foe)) for foe in beaten))
    if ending is Ending.ESCAPED:
        return
    fallen = [fight.kind(f) for f in beaten if f.standing not in (Standing.FIGHTING, Standing.FLED)]
    purses = [parse_dice(monster.carries) for monster in fallen if monster.carries]
    gold = sum(roll_total(table, dice, purposes.THEIR_GOLD, streams.FOES) for dice in purses)
    purse.win_treasure(table, gold, notes.FALLEN)
    glows = any(Trait.GLOWS in monster.traits for monster in fallen)
    if glows and Condition.LIT not in table.state.hero.conditions:
        days = table.roll(D6, purposes.DAYS_OF_LIGHT, streams.PERIL)
        clock.gain(table, Condition.LIT, days * C_.rules.turns_a_day)


def _retreat(table: Table[State]) -> None:
    clock.end(table, {Condition.PORTAL_HELD})
    if back := rooms.way_back(table.state):
        table.emit(RoomRevisited(back, table.state.venture.rooms[back].name, None))
    else:
        come_home(table)
