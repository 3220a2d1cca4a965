"""Giving a hero up, leaving the dungeon, and passing the turn."""

from lonehand.engine import N_, Choice, Objection, Table, _, offer, rule
from lonehand.rulesets.heroquest.actions import EndTurn, Leave, LeaveArmoury, Succumb
from lonehand.rulesets.heroquest.content.board import NEIGHBOURS
from lonehand.rulesets.heroquest.events.turns import HeroLeft, TurnBegan
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider
from lonehand.rulesets.heroquest.rules.figures import called
from lonehand.rulesets.heroquest.rules.paths import spread
from lonehand.rulesets.heroquest.rules.quests.teleports import teleports
from lonehand.rulesets.heroquest.rules.wounds import die, end_effect, roll_mind
from lonehand.rulesets.heroquest.rules.zargon.turn import begin_zargon_turn
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state import Hero, Standing, State, Turn
from lonehand.rulesets.heroquest.state.pieces import Effect

_MIND_SPELLS = (Effect.SLEEP, Effect.CLOUD_OF_DREAD, Effect.COMMAND, Effect.FEAR)
_MOVE_SPELLS = ("pass-through-rock", "veil-of-mist")


def _cannot_succumb(state: State, action: Succumb) -> Objection | None:
    hero = decider(state)
    at_stake = state.objective.time_to_leave and state.options.dungeon is DungeonKind.WRITTEN
    if not hero.body or (
        at_stake and any(h is not hero for h in state.survivors) and _sealed_in(state, hero)
    ):
        return None
    message = _(
        "A hero succumbs only at 0 Body, or when walled in with the goal met and a friend alive."
    )
    return Objection("no-cause-to-succumb", message, "death")


def _offer_succumb(state: State, action: Succumb) -> Choice:
    hero = decider(state)
    name = called(state, hero.key)
    label = _("Give {hero} up for lost", hero=name) if hero.body else _("Let {hero} die", hero=name)
    return offer(action, label, N_("Turn"), subject=hero.key)


@rule(Decision.TURN, Decision.LAST_BREATH, unless=_cannot_succumb, offer=_offer_succumb)
def succumb(table: Table[State], action: Succumb) -> None:
    """A hero at 0 Body may keep their healing, and die.

    A hero who can never leave would keep the others from winning. Only a written quest can wall
    one in, and a secret door may yet be found, so it is the player who calls them lost.
    """
    die(table, decider(table.state))


def _sealed_in(state: State, hero: Hero) -> bool:
    """Whether a hero can walk to no way out, no door or teleport to try, and nothing unseen."""
    chart, terrain = state.chart, state.terrain
    doors = (door for door in chart.doors if not door.open and door.key not in chart.locked)
    onward = {*chart.ways_out, *teleports(state), *(side for door in doors for side in door.sides)}
    return not any(
        square in onward
        or any(not chart.shows(s) and terrain.joined(square, s) for s in NEIGHBOURS[square])
        for square, _steps in spread(terrain, [hero.square])
    )


def _cannot_leave(state: State, action: Leave) -> Objection | None:
    if decider(state).square in state.chart.ways_out:
        return None
    message = _("A hero can leave only from the stairs or an exit.")
    return Objection("not-on-a-way-out", message, "leaving")


def _offer_leave(state: State, action: Leave) -> Choice:
    met = state.objective.time_to_leave
    label = _("Leave the dungeon") if met else _("Leave the dungeon, with the goal unmet")
    return offer(action, label, N_("Turn"), subject=state.turn.hero, concedes=not met)


@rule(Decision.TURN, unless=_cannot_leave, offer=_offer_leave)
def leave(table: Table[State], action: Leave) -> None:
    """A hero on the stairs or an exit may leave the dungeon, and does not come back."""
    table.emit(HeroLeft(table.state.turn.hero))


def _offer_end_turn(state: State, action: EndTurn) -> Choice:
    return offer(action, _("End the turn"), N_("Turn"), subject=state.turn.hero)


@rule(Decision.TURN, offer=_offer_end_turn)
def end_turn(table: Table[State], action: EndTurn) -> None:
    """A hero need neither move nor act."""
    pass_turn(table)


def _offer_leave_armoury(state: State, action: LeaveArmoury) -> Choice:
    return offer(action, _("Begin the quest"), N_("Turn"))


@rule(Decision.ARMOURY, offer=_offer_leave_armoury)
def leave_armoury(table: Table[State], action: LeaveArmoury) -> None:
    """The first hero's turn begins."""
    pass_turn(table)


def pass_turn(table: Table[State]) -> None:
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
