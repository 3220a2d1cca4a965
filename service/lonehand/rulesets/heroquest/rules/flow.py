"""What happens between decisions: pending steps, and the end of the quest."""

from typing import NoReturn

from lonehand.engine import N_, Status, Table
from lonehand.rulesets.heroquest.events.turns import TurnLost
from lonehand.rulesets.heroquest.rules.combat import fights_alone, meet_blow
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.figures import sees_a_monster
from lonehand.rulesets.heroquest.rules.gear import can_drink, lose_unguarded_gear
from lonehand.rulesets.heroquest.rules.quests.upkeep import conclude, keep_up
from lonehand.rulesets.heroquest.rules.scoring import score
from lonehand.rulesets.heroquest.rules.sheets import HELPLESS
from lonehand.rulesets.heroquest.rules.spells import can_cast_on_themselves
from lonehand.rulesets.heroquest.rules.traps import dive
from lonehand.rulesets.heroquest.rules.turns import pass_turn
from lonehand.rulesets.heroquest.rules.wounds import die, end_effect
from lonehand.rulesets.heroquest.rules.zargon.turn import activate, roll_dread_clock, withdraw
from lonehand.rulesets.heroquest.state import (
    Activation,
    ClockRoll,
    Defence,
    LastBreath,
    Leap,
    Pending,
    Standing,
    State,
    Withdrawal,
)
from lonehand.rulesets.heroquest.state.pieces import Effect, ObjectiveKind

_TURN_ENDERS = HELPLESS | {Effect.COMMAND, Effect.HUGGED, Effect.TEMPEST}


def play_on(table: Table[State], result: None = None) -> None:
    """Run the game until a player has something to decide. Every action ends with this."""
    state = table.state
    while party := state.party:
        if party[0].captive and not state.survivors:
            break
        if fights_alone(party):  # With nobody to break it, a hug would be certain death.
            for member in party:
                end_effect(table, member.key, Effect.HUGGED)
        if step := state.next_step:
            if _is_a_decision(state, step):
                return
            _take_step(table, step)
            continue
        if state.secrets.quest and keep_up(table):
            continue
        _take_stock(table)
        if state.shopping:
            return
        hero = state.heroes.get(state.turn.hero)
        if hero is None or hero.standing is not Standing.ON_BOARD or state.turn.over:
            pass_turn(table)
        elif _TURN_ENDERS.isdisjoint(hero.effects):
            return
        else:
            table.emit(TurnLost(hero.key))
            end_effect(table, hero.key, Effect.TEMPEST)
    _end_quest(table)


def _is_a_decision(state: State, step: Pending) -> bool:
    """Play waits only for a hero who has something to drink or cast, or two ways to dive."""
    match step:
        case Defence():
            return can_drink(state, state.heroes[step.figure])
        case LastBreath():
            hero = state.heroes[step.figure]
            return can_drink(state, hero) or can_cast_on_themselves(state, hero)
        case Leap():
            return len(step.squares) > 1
    return False


def _take_step(table: Table[State], step: Pending) -> None:
    match step:
        case Activation():
            activate(table, step.figure)
        case Withdrawal():
            withdraw(table, step.figure)
        case ClockRoll():
            roll_dread_clock(table)
        case Defence():
            meet_blow(table, step)
        case LastBreath():
            die(table, table.state.heroes[step.figure])
        case Leap():
            dive(table, step, step.squares[0])


def _take_stock(table: Table[State]) -> None:
    """Apply the rules that wait on a condition rather than on an action."""
    state = table.state
    for hero in state.party:
        if Effect.COURAGE in hero.effects and not sees_a_monster(state, hero):
            end_effect(table, hero.key, Effect.COURAGE)
    lose_unguarded_gear(table)
    if not state.objective.met:
        dungeon_of(state).review_objective(table)
    if state.objective.met and state.objective.kind is ObjectiveKind.EMPTY_DECK:
        table.end(Status.WON, N_("DECK_EMPTIED"), score(state))


def _end_quest(table: Table[State]) -> NoReturn:
    state = table.state
    if not state.survivors:
        table.end(Status.LOST, N_("ALL_HEROES_DEAD"), 0)
    if state.objective.kind is ObjectiveKind.EMPTY_DECK:
        if not state.deck.size:
            table.end(Status.WON, N_("DECK_EMPTIED"), score(state))
    elif not state.objective.met:  # What felled the last hero may have felled the villain too.
        dungeon_of(state).review_objective(table)
    if state.secrets.quest:
        conclude(table)
    if state.objective.met:
        table.end(Status.WON, N_("QUEST_COMPLETED"), score(state))
    table.end(Status.ENDED, N_("QUEST_ABANDONED"), score(state))
