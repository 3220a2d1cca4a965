"""The order of play: pending steps, turns, and the end of the quest."""

from collections.abc import Iterator
from typing import NoReturn

from lonehand.engine import Choice, Illegal, Status, Table, offer
from lonehand.rulesets.heroquest.actions import EndTurn, Leave, LeaveArmoury, Succumb
from lonehand.rulesets.heroquest.content.board import NEIGHBOURS
from lonehand.rulesets.heroquest.state.chart import spread
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.events.turns import HeroLeft, TurnBegan, TurnLost
from lonehand.rulesets.heroquest.rules.figures import sees_a_monster
from lonehand.rulesets.heroquest.words import name_of
from lonehand.rulesets.heroquest.state.pieces import Effect, ObjectiveKind
from lonehand.rulesets.heroquest.rules.combat import meet_blow
from lonehand.rulesets.heroquest.rules.gear import lose_unguarded_gear, offer_potions
from lonehand.rulesets.heroquest.rules.decisions import Decision, expect
from lonehand.rulesets.heroquest.rules.spells import offer_spells
from lonehand.rulesets.heroquest.rules.traps import dive
from lonehand.rulesets.heroquest.rules.wounds import die, end_effect, roll_mind
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.rules.sheets import HELPLESS
from lonehand.rulesets.heroquest.state import (
    Activation,
    ClockRoll,
    Defence,
    Hero,
    LastBreath,
    Leap,
    Pending,
    Standing,
    State,
    Turn,
    Withdrawal,
)
from lonehand.rulesets.heroquest.rules.zargon.turn import (
    activate,
    begin_zargon_turn,
    roll_dread_clock,
    withdraw,
)

_MIND_SPELLS = (Effect.SLEEP, Effect.CLOUD_OF_DREAD, Effect.COMMAND, Effect.FEAR)
_TURN_ENDERS = HELPLESS | {Effect.COMMAND, Effect.HUGGED, Effect.TEMPEST}
_MOVE_SPELLS = ("pass-through-rock", "veil-of-mist")


def play_on(table: Table[State]) -> None:
    """Run the game until a player has something to decide. Every action ends with this."""
    state = table.state
    while party := state.party:
        if len(party) == 1:  # With nobody to break it, a hug would be certain death.
            end_effect(table, party[0].key, Effect.HUGGED)
        if step := state.next_step:
            if _is_a_decision(state, step):
                return
            _take_step(table, step)
            continue
        _take_stock(table)
        if state.shopping:
            return
        hero = state.heroes.get(state.turn.hero)
        if hero is None or hero.standing is not Standing.ON_BOARD or state.turn.over:
            _pass_turn(table)
        elif _TURN_ENDERS.isdisjoint(hero.effects):
            return
        else:
            table.emit(TurnLost(hero.key))
            end_effect(table, hero.key, Effect.TEMPEST)
    _end_quest(table)


def offer_last_resorts(state: State, hero: Hero) -> list[Choice]:
    """What a hero can drink or cast against the pending blow, or at 0 Body."""
    spells = offer_spells(state, hero) if isinstance(state.next_step, LastBreath) else ()
    return [*offer_potions(state, hero), *spells]


def _is_a_decision(state: State, step: Pending) -> bool:
    if isinstance(step, Defence | LastBreath):
        return bool(offer_last_resorts(state, state.heroes[step.figure]))
    return isinstance(step, Leap) and len(step.squares) > 1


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
        table.end(Status.WON, "DECK_EMPTIED", score(state))


def _pass_turn(table: Table[State]) -> None:
    """Begin the next hero's turn, or Zargon's after the last hero's."""
    state, turn = table.state, table.state.turn
    order = list(state.heroes)
    if turn.hero:
        order = order[order.index(turn.hero) + 1 :]
        _spend_move_spells(table, turn)
    waiting = [key for key in order if state.heroes[key].standing is Standing.ON_BOARD]
    if not waiting:
        begin_zargon_turn(table)
        return
    table.emit(TurnBegan(waiting[0], state.round + (not turn.hero)))
    for effect in _MIND_SPELLS:
        if effect in state.heroes[waiting[0]].effects:
            roll_mind(table, waiting[0], effect)


def _spend_move_spells(table: Table[State], turn: Turn) -> None:
    """A spell for the next move is spent by a move, unless it was cast once the move was over."""
    for spell in _MOVE_SPELLS:
        if turn.moved and not (turn.moved_first and spell in turn.spells):
            end_effect(table, turn.hero, Effect.of(spell))


def _end_quest(table: Table[State]) -> NoReturn:
    state = table.state
    if not state.survivors:
        table.end(Status.LOST, "ALL_HEROES_DEAD", 0)
    if state.objective.met:
        table.end(Status.WON, "QUEST_COMPLETED", score(state))
    if not state.deck.size:
        table.end(Status.WON, "DECK_EMPTIED", score(state))
    table.end(Status.ENDED, "QUEST_ABANDONED", score(state))


def score(state: State) -> int:
    """The gold that the living heroes hold."""
    return sum(hero.gold for hero in state.survivors)


def end_turn(table: Table[State], action: EndTurn) -> None:
    expect(table.state)
    _pass_turn(table)


def leave_armoury(table: Table[State], action: LeaveArmoury) -> None:
    expect(table.state, Decision.ARMOURY)
    _pass_turn(table)


def _sealed_in(state: State, hero: Hero) -> bool:
    """Whether a hero can walk to no way out, no closed door and nothing unseen."""
    chart, terrain = state.chart, state.terrain
    onward = {*chart.ways_out, *(side for d in chart.doors if not d.open for side in d.sides)}
    return not any(
        square in onward
        or any(not chart.shows(s) and terrain.joined(square, s) for s in NEIGHBOURS[square])
        for square, _ in spread(terrain, [hero.square])
    )


def offer_giving_up(state: State, hero: Hero) -> Iterator[Choice]:
    """A hero who can never leave would keep the others from winning. Only a written quest can
    wall one in, and a secret door may yet be found, so it is the player who calls them lost."""
    at_stake = state.objective.met and state.options.dungeon is DungeonKind.WRITTEN
    if at_stake and len(state.survivors) > 1 and _sealed_in(state, hero):
        yield offer(Succumb(), f"Give {name_of(hero.key)} up for lost", "Turn", subject=hero.key)


def succumb(table: Table[State], action: Succumb) -> None:
    state = table.state
    hero = expect(state, Decision.LAST_BREATH, Decision.TURN)
    if hero.body and not any(offer_giving_up(state, hero)):
        raise Illegal(
            "A hero succumbs only at 0 Body, or when walled in with the goal met and a friend "
            "alive.",
            rule="death",
        )
    die(table, hero)


def offer_leaving(state: State, hero: Hero) -> Iterator[Choice]:
    if hero.square in state.chart.ways_out:
        met = state.objective.met
        label = "Leave the dungeon" if met else "Leave the dungeon, with the goal unmet"
        yield offer(Leave(), label, "Turn", subject=hero.key, concedes=not met)


def leave(table: Table[State], action: Leave) -> None:
    hero = expect(table.state)
    if not any(offer_leaving(table.state, hero)):
        raise Illegal("A hero can leave only from the stairs or an exit.", rule="leaving")
    table.emit(HeroLeft(hero.key))
