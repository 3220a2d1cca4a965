"""The hero's part of a round, what follows it, and how an encounter ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from lonehand.engine import D6, Table
from lonehand.rulesets.solo_heroes.content.conditions import FOR_THE_FIGHT, Condition
from lonehand.rulesets.solo_heroes.content.monsters import Mood, Trait
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.belongings import HenchmanFreed
from lonehand.rulesets.solo_heroes.events.delve import RoomRevisited
from lonehand.rulesets.solo_heroes.events.fight import HeroSideActed, RoundBegan
from lonehand.rulesets.solo_heroes.events.meeting import EncounterEnded, Ending, FightBegan
from lonehand.rulesets.solo_heroes.rules import clock, foes, purse, rooms, streams, wounds
from lonehand.rulesets.solo_heroes.rules.damage import roll_total
from lonehand.rulesets.solo_heroes.rules.safety import come_home
from lonehand.rulesets.solo_heroes.rules.tables import monster_xp
from lonehand.rulesets.solo_heroes.state import Encounter, Mark, Standing, State, Surprise
from lonehand.rulesets.solo_heroes.words import notes, purposes


def release(table: Table[State]) -> None:
    """A swallowed hero is free once the swallower is out of the fight."""
    swallowed = Condition.SWALLOWED in table.state.hero.conditions
    if swallowed and not any(Mark.GORGED in foe.marks for foe in table.state.fight.fighting):
        clock.end(table, {Condition.SWALLOWED})


@contextmanager
def heros_round(table: Table[State], *, shooting: bool = False) -> Iterator[None]:
    """Wraps what the hero does with a round. A hero who starts a fight acts first in it."""
    first_blow = table.state.fight.mood is not Mood.HOSTILE
    if first_blow:
        table.emit(FightBegan())
        table.emit(RoundBegan(1, False))
    # The Fray die cannot be declined, so it spares an invisibility that this round brings.
    was_invisible = Condition.INVISIBLE in table.state.hero.conditions
    yield
    wounds.fray(table, shooting=shooting, reveals=was_invisible)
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
        release(table)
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
    purse.earn_xp(
        table,
        sum(
            monster_xp(table.state.content, fight.kind(table.state.content, foe)) for foe in beaten
        ),
    )
    if ending is Ending.ESCAPED:
        return
    fallen = [
        fight.kind(table.state.content, f)
        for f in beaten
        if f.standing not in (Standing.FIGHTING, Standing.FLED)
    ]
    purses = [parse_dice(monster.carries) for monster in fallen if monster.carries]
    gold = sum(roll_total(table, dice, purposes.THEIR_GOLD, streams.FOES) for dice in purses)
    purse.win_treasure(table, gold, notes.FALLEN)
    glows = any(Trait.GLOWS in monster.traits for monster in fallen)
    if glows and Condition.LIT not in table.state.hero.conditions:
        days = table.roll(D6, purposes.DAYS_OF_LIGHT, streams.PERIL)
        clock.gain(table, Condition.LIT, days * table.state.content.rules.turns_a_day)


def _retreat(table: Table[State]) -> None:
    clock.end(table, {Condition.PORTAL_HELD})
    if back := rooms.way_back(table.state):
        table.emit(RoomRevisited(back, table.state.venture.rooms[back].name, None))
    else:
        come_home(table)
