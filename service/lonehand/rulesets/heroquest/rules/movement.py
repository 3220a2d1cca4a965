"""Rolling for movement, and walking."""

from collections.abc import Mapping
from itertools import pairwise

from lonehand.engine import (
    D6,
    N_,
    Choice,
    Objection,
    Square,
    Table,
    _,
    cached,
    ngettext,
    offer,
    once_per_state,
    rule,
)
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.actions import Move, RollMovement
from lonehand.rulesets.heroquest.content.board import NEIGHBOURS
from lonehand.rulesets.heroquest.events.exploring import HeroMoved, MovementRolled
from lonehand.rulesets.heroquest.events.fighting import HeroDied
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.exploring import holds_news
from lonehand.rulesets.heroquest.rules.figures import can_stand
from lonehand.rulesets.heroquest.rules.paths import Path, Steps, routes
from lonehand.rulesets.heroquest.rules.quests.teleports import take_teleport, teleports
from lonehand.rulesets.heroquest.rules.sheets import movement_dice
from lonehand.rulesets.heroquest.rules.streams import MOVEMENT_DICE
from lonehand.rulesets.heroquest.rules.traps import any_trap_at, arrive, chance_unhurt
from lonehand.rulesets.heroquest.rules.wounds import end_effect
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state import Hero, State, Turn
from lonehand.rulesets.heroquest.state.chart import Chart
from lonehand.rulesets.heroquest.state.pieces import Effect
from lonehand.rulesets.heroquest.words import THE_TRAP, place


def moves_left(turn: Turn) -> int | None:
    """None until the dice are rolled. A move cannot be split around the action."""
    return 0 if turn.moved_first else turn.moves


def too_few_moves(turn: Turn, squares: int = 1) -> Objection | None:
    left = moves_left(turn)
    if left is None:
        return Objection("movement-not-rolled", _("Roll for movement first."), "movement")
    if turn.moved_first:
        message = _("A hero who has moved and then acted cannot move again.")
        return Objection("move-is-over", message, "movement")
    if left < squares:
        message = ngettext(
            "That takes {count} square of movement, with {left} left.",
            "That takes {count} squares of movement, with {left} left.",
            squares,
            left=left,
        )
        return Objection("too-few-moves", message, "movement")
    return None


def _cannot_roll_movement(state: State, action: RollMovement) -> Objection | None:
    if state.turn.moves is None:
        return None
    message = _("A hero rolls for movement once a turn.")
    return Objection("movement-rolled-already", message, "movement")


def _offer_roll_movement(state: State, action: RollMovement) -> Choice:
    dice = movement_dice(state, decider(state))
    label = ngettext("Roll {count} red die to move", "Roll {count} red dice to move", dice)
    return offer(action, label, N_("Move"), subject=state.turn.hero)


@rule(Decision.TURN, unless=_cannot_roll_movement, offer=_offer_roll_movement)
def roll_movement(table: Table[State], action: RollMovement) -> None:
    """The red dice give the most squares that the hero may move this turn."""
    hero = decider(table.state)
    dice = movement_dice(table.state, hero)
    total = table.roll(
        D6, words.move_of(hero.key), MOVEMENT_DICE.by(table.state.seat_of(hero.key)), dice
    )
    table.emit(MovementRolled(hero.key, total))
    end_effect(table, hero.key, Effect.SWIFT_WIND)


def _steps(chart: Chart, effects: tuple[Effect, ...]) -> Steps:
    return NEIGHBOURS if Effect.PASS_THROUGH_ROCK in effects else chart.terrain


@cached(256)
def _ways(
    chart: Chart,
    effects: tuple[Effect, ...],
    start: Square,
    moves: int,
    barred: frozenset[Square],
    traps: frozenset[Square],
) -> Mapping[Square, Path]:
    """The same ways are wanted when a move is offered, when it is checked and when it is made."""
    return routes(_steps(chart, effects), start, moves, barred, traps)


def _barred(state: State, hero: Hero) -> frozenset[Square]:
    misty, cards = Effect.VEIL_OF_MIST in hero.effects, state.content.monsters
    monsters = state.monsters.values()
    barred = frozenset(m.square for m in monsters if not misty or cards[m.card].impassable)
    return barred | state.terrain.furnished if Effect.PASS_THROUGH_ROCK in hero.effects else barred


def _can_end(state: State, hero: Hero, square: Square) -> bool:
    """In a written quest, Pass Through Rock may end on an unseen square, whatever it is."""
    unknown = state.options.dungeon is DungeonKind.WRITTEN and not state.chart.shows(square)
    return unknown or can_stand(state, hero, square)


@once_per_state
def destinations(state: State) -> dict[Square, Path]:
    """Where the hero can go, by shortest paths that cross no known trap. One may end on a trap."""
    if not (left := moves_left(state.turn)):
        return {}
    hero, traps = decider(state), frozenset(trap.square for trap in state.traps)
    paths = dict(_ways(state.chart, hero.effects, hero.square, left, _barred(state, hero), traps))
    del paths[hero.square]
    # Walking leads only over floor, so nothing but a figure can rule a square out.
    for square in list(paths) if Effect.PASS_THROUGH_ROCK in hero.effects else state.occupied:
        if square in paths and not _can_end(state, hero, square):
            del paths[square]
    return paths


def _bad_path(state: State, path: Path, end: Square) -> Objection | None:
    if path[-1] != end:
        message = _("The path must end on {square}.", square=place(end))
        return Objection("path-ends-elsewhere", message, "path")
    hero = decider(state)
    steps, barred = _steps(state.chart, hero.effects), _barred(state, hero)
    for here, there in pairwise((hero.square, *path)):
        if there not in steps[here] or there in barred:
            message = _(
                "A hero cannot step from {here} to {there}.", here=place(here), there=place(there)
            )
            return Objection("step-is-barred", message, "path")
    if _can_end(state, hero, end):
        return None
    message = _("A hero cannot end a move on {square}.", square=place(end))
    return Objection("cannot-end-there", message, "path")


@cached(2048)
def _move_label(square: Square, seen: bool) -> str:
    if seen:
        return _("Move to {square}", square=place(square))
    return _("Move to {square}, which may be solid rock", square=place(square))


def _cannot_move(state: State, action: Move) -> Objection | None:
    if action.path:
        too_far = too_few_moves(state.turn, len(action.path))
        return too_far or _bad_path(state, action.path, action.square)
    if action.square in destinations(state):
        return None
    message = ngettext(
        "No move of up to {count} square can end on {square}.",
        "No move of up to {count} squares can end on {square}.",
        state.turn.moves or 0,
        square=place(action.square),
    )
    return too_few_moves(state.turn) or Objection("no-path-there", message, "path")


def _offer_move(state: State, action: Move) -> Choice:
    square, chance = action.square, None
    if trap := state.trap_at(square):
        name, chance = _(THE_TRAP[trap.kind]), chance_unhurt(state, trap)
        label = _("Move to {square}, onto {trap}", square=place(square), trap=name)
    elif state.tiles and square in teleports(state):
        label = _("Move to {square}, and through the teleport", square=place(square))
    else:
        label = _move_label(square, state.chart.shows(square))
    path = destinations(state)[square]
    return offer(action, label, N_("Move"), subject=state.turn.hero, chance=chance, path=path)


@rule(Decision.TURN, unless=_cannot_move, offer=_offer_move)
def move(table: Table[State], action: Move) -> None:
    """A hero steps along rows and columns, past friends but not through monsters or walls."""
    state, hero = table.state, decider(table.state)
    rest = _walk_towards(table, hero, action.path or destinations(state)[action.square])
    if rest and state.chart.shows(rest[-1]):
        _finish(table, hero, rest)
    elif rest:
        _finish_in_the_unknown(table, hero, rest)
    if rest and hero.square in teleports(state):
        take_teleport(table, hero)


def step_along(table: Table[State], hero: Hero, path: Path, *, jumped: bool = False) -> Square:
    """Move the figure, and give the square that it came from last."""
    came_from = (hero.square, *path)[-2]
    cost = table.state.content.rules.jump_cost if jumped else len(path)
    table.emit(HeroMoved(hero.key, path, (table.state.turn.moves or 0) - cost, jumped))
    dungeon_of(table.state).tread(table, hero, path[-1:] if jumped else path)
    return came_from


def _walk_towards(table: Table[State], hero: Hero, path: Path) -> Path:
    """Deal with what happens before a path's last square, and give the steps still to take.
    There are none if a monster, a trap, a wound or the quest has stopped the hero."""
    state, dungeon, done = table.state, dungeon_of(table.state), 0
    for count, square in enumerate(path[:-1], 1):
        eventful = any_trap_at(state, square) or holds_news(state, square)
        eventful = eventful or dungeon.watches(state, square)
        if eventful and can_stand(state, hero, square) and square not in teleports(state):
            placed, traps, body = state.monsters_placed, set(state.traps), hero.body
            arrive(table, hero, step_along(table, hero, path[done:count]))
            done = count
            danger = state.monsters_placed > placed or not traps.issuperset(state.traps)
            if danger or hero.body < body or state.turn.over or dungeon.interrupts(state):
                return ()
    return path[done:]


def _finish(table: Table[State], hero: Hero, path: Path) -> None:
    # Passing through rock, the hero may by now have seen that the last square is not free.
    if can_stand(table.state, hero, path[-1]):
        arrive(table, hero, step_along(table, hero, path))


def _finish_in_the_unknown(table: Table[State], hero: Hero, path: Path) -> None:
    state, dungeon = table.state, dungeon_of(table.state)
    if path[-1] in dungeon.rock(state):
        step_along(table, hero, path)
        table.emit(HeroDied(hero.key, in_rock=True))
    else:
        arrive(table, hero, step_along(table, hero, (*path[:-1], dungeon.footing(state, path[-1]))))
