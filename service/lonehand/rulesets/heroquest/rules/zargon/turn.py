"""Zargon's turn: each figure's activation, and then the Dread Clock."""

from lonehand.engine import D6, Table
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.dice import BLACK_SHIELD, COMBAT
from lonehand.rulesets.heroquest.events.fighting import (
    FigureActivated,
    MonsterWithdrew,
    Motive,
    Tactic,
)
from lonehand.rulesets.heroquest.events.turns import DreadClockRolled, ZargonTurnBegan
from lonehand.rulesets.heroquest.rules.combat import strike_hero
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.exploring import explore
from lonehand.rulesets.heroquest.rules.figures import (
    can_target,
    closest_first,
    live_monsters,
    vacant_near,
)
from lonehand.rulesets.heroquest.rules.paths import steps_to
from lonehand.rulesets.heroquest.rules.sheets import helpless, walking_dice
from lonehand.rulesets.heroquest.rules.streams import CLOCK_DICE, ZARGON_DICE
from lonehand.rulesets.heroquest.rules.wounds import end_effect, roll_mind, wound
from lonehand.rulesets.heroquest.rules.zargon.dread_spells import cast_dread_spell, choose_spell
from lonehand.rulesets.heroquest.rules.zargon.plans import Plan, prey
from lonehand.rulesets.heroquest.rules.zargon.priority import plan_by_priority
from lonehand.rulesets.heroquest.rules.zargon.ruthless import plan_ruthlessly, way_out
from lonehand.rulesets.heroquest.setup import ZargonKind
from lonehand.rulesets.heroquest.state import Figure, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster

_PLANNERS = {ZargonKind.PRIORITY: plan_by_priority, ZargonKind.RUTHLESS: plan_ruthlessly}
_ATTACKS = (Tactic.ATTACK_ADJACENT, Tactic.MOVE_AND_ATTACK, Tactic.ATTACK_AND_WITHDRAW)


def begin_zargon_turn(table: Table[State]) -> None:
    state = table.state
    commanded = (hero.key for hero in state.party if Effect.COMMAND in hero.effects)
    table.emit(ZargonTurnBegan((*closest_first(state, live_monsters(state)), *commanded)))


def activate(table: Table[State], key: str) -> None:
    state = table.state
    if key in state.monsters and Effect.SLEEP in state.monsters[key].effects:
        roll_mind(table, key, Effect.SLEEP)
    plan = _plan(table, state.figure(key))
    target = plan.target.key if plan.target else ""
    table.emit(FigureActivated(key, plan.tactic, target, plan.path, plan.motive))
    figure = state.figure(key)
    if isinstance(figure, Hero):
        explore(table, figure, figure.square)
    else:
        end_effect(table, key, Effect.TEMPEST)
    if plan.target is None:
        return
    end_effect(table, key, Effect.STIRRING)
    if isinstance(figure, Monster) and plan.tactic is Tactic.HUG:
        wound(table, plan.target.key, state.content.monsters[figure.card].hug)
    elif isinstance(figure, Monster) and (casting := choose_spell(state, figure)):
        cast_dread_spell(table, figure, *casting)
    elif isinstance(figure, Monster) and plan.tactic is Tactic.SHOOT:
        strike_hero(table, figure, plan.target, state.content.monsters[figure.card].shoots)
    elif plan.tactic in _ATTACKS:
        strike_hero(table, figure, plan.target)


def _plan(table: Table[State], figure: Figure) -> Plan:
    state = table.state
    # A hug outlasts Sleep, or monsters with no Mind could hold the whole party for ever.
    if isinstance(figure, Monster) and figure.hugging and Effect.TEMPEST not in figure.effects:
        return Plan(Tactic.HUG, state.heroes[figure.hugging])
    if helpless(figure) or Effect.TEMPEST in figure.effects or Effect.HUGGED in figure.effects:
        return Plan(Tactic.HELPLESS)
    if Effect.LURKING in figure.effects:
        return Plan(Tactic.LURK)
    if isinstance(figure, Hero):
        dice = walking_dice(state, figure)
        moves = table.roll(D6, words.move_of(figure.key), ZARGON_DICE, dice)
    elif casting := choose_spell(state, figure):
        ruthless = state.options.zargon is ZargonKind.RUTHLESS
        return Plan(Tactic.CAST, casting[1], motive=Motive.HARM if ruthless else None)
    elif state.content.monsters[figure.card].shoots and (mark := _mark(state, figure)):
        return Plan(Tactic.SHOOT, mark)
    else:
        moves = figure.stats.move
    return _PLANNERS[state.options.zargon](state, figure, moves)


def _mark(state: State, archer: Monster) -> Hero | None:
    """Whom a monster shoots at. With a hero beside it, it fights hand to hand instead."""
    heroes = prey(state, archer)
    if any(state.terrain.adjacent(archer.square, hero.square) for hero in heroes):
        return None
    return next((hero for hero in heroes if can_target(state, archer, hero)), None)


def withdraw(table: Table[State], key: str) -> None:
    table.emit(MonsterWithdrew(key, *way_out(table.state, table.state.monsters[key])))


def roll_dread_clock(table: Table[State]) -> None:
    state = table.state
    marked = table.faces(COMBAT, words.DREAD_CLOCK, CLOCK_DICE) == (BLACK_SHIELD,)
    marks, full = state.clock_marks + marked, state.content.rules.clock_marks
    table.emit(DreadClockRolled(marked, marks % full))
    if marks == full:
        hero = _clock_victim(state)
        dungeon_of(state).ambush(table, hero, vacant_near(state, hero.square))


def _clock_victim(state: State) -> Hero:
    """The hero who searched last, or else the one farthest from the stairs."""
    for hero in state.party:
        if hero.key == state.last_searcher:
            return hero
    stairs = state.chart.stairs or state.starts
    far = steps_to(state.terrain, stairs, [hero.square for hero in state.party])
    return max(state.party, key=lambda hero: far[hero.square])
