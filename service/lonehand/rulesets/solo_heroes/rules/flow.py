"""What happens between one decision and the next."""

from lonehand.engine import D6, Table
from lonehand.rulesets.solo_heroes.content.conditions import FOR_THE_FIGHT, HELPLESS
from lonehand.rulesets.solo_heroes.content.equipment import FISTS, ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import Mood
from lonehand.rulesets.solo_heroes.events.fight import RoundBegan
from lonehand.rulesets.solo_heroes.events.hero import Fate
from lonehand.rulesets.solo_heroes.events.meeting import Ending, FightBegan
from lonehand.rulesets.solo_heroes.rules import clock, foes, streams, wounds
from lonehand.rulesets.solo_heroes.rules.combat import get_clear
from lonehand.rulesets.solo_heroes.rules.damage import most, pool, roll_total
from lonehand.rulesets.solo_heroes.rules.harm import Fell
from lonehand.rulesets.solo_heroes.rules.rounds import end_encounter, finish_round, release
from lonehand.rulesets.solo_heroes.rules.safety import fall, mind_the_deadline
from lonehand.rulesets.solo_heroes.rules.sheet import fray_harms, weapon_dice, weapon_harms
from lonehand.rulesets.solo_heroes.state import State, Surprise
from lonehand.rulesets.solo_heroes.words import purposes


def play_on(table: Table[State], result: None) -> None:
    """Play on from wherever an action has left things, to the next decision."""
    state = table.state
    while not (state.dooms or state.fallen):
        hero, fight = state.hero, state.encounter
        if hero.helpless and not state.helpers:
            raise Fell(Fate.HELPLESS)
        if not fight:
            _recover(table)
            mind_the_deadline(table)
            return
        release(table)
        if not fight.fighting:
            end_encounter(table, Ending.VICTORY)
        elif fight.mood is not Mood.HOSTILE:
            if not hero.helpless:
                return
            table.emit(FightBegan())
        elif not fight.hero_to_act:
            if fight.fleeing:
                get_clear(table)
            if state.encounter:
                _next_round(table)
        elif hero.helpless or fight.surprised(Surprise.HERO):
            finish_round(table)
        else:
            return


def after_falling(table: Table[State], fell: Fell) -> None:
    fall(table, fell.fate)
    mind_the_deadline(table)


def _recover(table: Table[State]) -> None:
    """Outside a fight, henchmen watch over a helpless hero for 2d4 turns."""
    clock.end(table, FOR_THE_FIGHT)
    if table.state.hero.helpless:
        clock.pass_turns(
            table, roll_total(table, pool(2, 4), purposes.TURNS_HELPLESS, streams.PERIL)
        )
        clock.end(table, HELPLESS)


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
    if state.hero.helpless and fight.round >= state.content.rules.rounds_a_turn:
        return True
    return not any(foes.dangerous(state, foe) for foe in fight.fighting) and not _can_harm(state)


def _can_harm(state: State) -> bool:
    content, hero, fight = state.content, state.hero, state.fight
    if state.helpers and wounds.open_to_plain_weapons(state):
        return True
    carried = [
        content.item_list[key]
        for key in hero.items
        if content.item_list[key].kind is ItemKind.WEAPON
    ]
    blows = [
        (
            most(content.scale, weapon_dice(content, hero, weapon)),
            weapon_harms(hero, weapon),
            fight.fighting,
        )
        for weapon in (FISTS, *carried)
        if weapon.suits(hero.hero_class)
    ]
    blows.append(
        (
            most(content.fray_scale, pool(1, hero.rules(content).fray_die)),
            fray_harms(content, hero),
            wounds.fray_targets(state),
        )
    )
    return any(
        0 < wounds.divisor(state.kind(foe), harms) <= points
        for points, harms, targets in blows
        for foe in targets
    )
