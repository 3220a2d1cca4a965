"""Rolling for movement, walking, and crossing traps on purpose."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from lonehand.engine import D6, Choice, Illegal, Probability, Square, Table, counted, offer
from lonehand.rulesets.heroquest.actions import Disarm, Jump, Move, RollMovement
from lonehand.rulesets.heroquest.content.board import NEIGHBOURS, SQUARES, share_area
from lonehand.rulesets.heroquest.content.cards import HEROES, MONSTERS
from lonehand.rulesets.heroquest.state.chart import Path, Steps, routes
from lonehand.rulesets.heroquest.content.dice import BLACK_SHIELD, COMBAT, HERO_DICE, MOVEMENT_DICE, SKULL
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.events.exploring import DisarmTried, HeroMoved, MovementRolled
from lonehand.rulesets.heroquest.events.fighting import HeroDied
from lonehand.rulesets.heroquest.rules.figures import can_stand
from lonehand.rulesets.heroquest.words import name_of, place
from lonehand.rulesets.heroquest.state.pieces import Effect, Trap, TrapKind
from lonehand.rulesets.heroquest.rules.exploring import explore, holds_news
from lonehand.rulesets.heroquest.rules.decisions import Objection, acted, expect, forbid, one_of
from lonehand.rulesets.heroquest.rules.traps import UNHURT, any_trap_at, arrive, spring
from lonehand.rulesets.heroquest.rules.wounds import end_effect
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.rules.sheets import movement_dice
from lonehand.rulesets.heroquest.state import Hero, State, Turn
from lonehand.rulesets.heroquest.rules.tables import roll_skulls

JUMP_COST = 2
_EVEN = Probability.of(Fraction(1, 2))
_DWARF_DISARMS = Probability.of(Fraction(5, 6))
_MOVES = {s: (Move(s.x, s.y), f"Move to {place(s)}") for s in SQUARES}


def moves_left(turn: Turn) -> int | None:
    """None until the dice are rolled. A move cannot be split around the action."""
    return 0 if turn.moved_first else turn.moves


def _cannot_step(turn: Turn, squares: int = 1) -> Objection:
    left = moves_left(turn)
    if left is None:
        return "Roll for movement first."
    if turn.moved_first:
        return "A hero who has moved and then acted cannot move again."
    if left < squares:
        return f"That takes {counted(squares, 'square')} of movement, with {left} left."
    return None


def offer_roll(state: State, hero: Hero) -> Iterator[Choice]:
    if state.turn.moves is None:
        label = f"Roll {counted(movement_dice(hero), 'red die', 'red dice')} to move"
        yield offer(RollMovement(), label, "Move", subject=hero.key)


def roll_movement(table: Table[State], action: RollMovement) -> None:
    hero = expect(table.state)
    if table.state.turn.moves is not None:
        raise Illegal("A hero rolls for movement once a turn.", rule="movement")
    total = table.roll(D6, f"{name_of(hero.key)}'s move", MOVEMENT_DICE, movement_dice(hero))
    table.emit(MovementRolled(hero.key, total))
    end_effect(table, hero.key, Effect.SWIFT_WIND)


def _steps(state: State, hero: Hero) -> Steps:
    return NEIGHBOURS if Effect.PASS_THROUGH_ROCK in hero.effects else state.terrain


def _barred(state: State, hero: Hero) -> set[Square]:
    misty = Effect.VEIL_OF_MIST in hero.effects
    barred = {m.square for m in state.monsters.values() if not misty or MONSTERS[m.card].impassable}
    return barred | state.terrain.furnished if Effect.PASS_THROUGH_ROCK in hero.effects else barred


def _can_end(state: State, hero: Hero, square: Square) -> bool:
    """In a written quest, Pass Through Rock may end on an unseen square, whatever it is."""
    unknown = state.options.dungeon is DungeonKind.WRITTEN and not state.chart.shows(square)
    return unknown or can_stand(state, hero, square)


def destinations(state: State, hero: Hero) -> dict[Square, Path]:
    """Where the hero can go, by shortest paths that cross no known trap. One may end on a trap."""
    if not (left := moves_left(state.turn)):
        return {}
    traps = {trap.square for trap in state.traps}
    paths = routes(_steps(state, hero), hero.square, left, _barred(state, hero), traps)
    del paths[hero.square]
    # Walking leads only over floor, so nothing but a figure can rule a square out.
    for square in list(paths) if Effect.PASS_THROUGH_ROCK in hero.effects else state.occupied:
        if square in paths and not _can_end(state, hero, square):
            del paths[square]
    return paths


def offer_moves(state: State, hero: Hero) -> Iterator[Choice]:
    traps = {trap.square: trap for trap in state.traps}
    ghostly = Effect.PASS_THROUGH_ROCK in hero.effects
    for square, path in destinations(state, hero).items():
        action, label = _MOVES[square]
        chance = None
        if trap := traps.get(square):
            label, chance = f"{label}, onto the {trap.kind.label}", UNHURT.get(trap.kind)
        elif ghostly and not state.chart.shows(square):
            label = f"{label}, which may be solid rock"
        yield offer(action, label, "Move", subject=hero.key, chance=chance, path=path)


def move(table: Table[State], action: Move) -> None:
    state = table.state
    hero = expect(state)
    forbid(_cannot_step(state.turn, len(action.path) or 1), "movement")
    if action.path:
        forbid(_bad_path(state, hero, action.path, action.square), "path")
    path = action.path or destinations(state, hero).get(action.square)
    if not path:
        left = counted(state.turn.moves or 0, "square")
        raise Illegal(f"No move of up to {left} can end on {place(action.square)}.", rule="path")
    rest = _walk_towards(table, hero, path)
    if rest and state.chart.shows(rest[-1]):
        _finish(table, hero, rest)
    elif rest:
        _finish_in_the_unknown(table, hero, rest)


def _bad_path(state: State, hero: Hero, path: Path, end: Square) -> Objection:
    if path[-1] != end:
        return f"The path must end on {place(end)}."
    steps, barred = _steps(state, hero), _barred(state, hero)
    for here, there in pairwise((hero.square, *path)):
        if there not in steps[here] or there in barred:
            return f"A hero cannot step from {place(here)} to {place(there)}."
    return None if _can_end(state, hero, end) else f"A hero cannot end a move on {place(end)}."


def _step(table: Table[State], hero: Hero, path: Path, *, jumped: bool = False) -> Square:
    """Move the figure, and give the square that it came from last."""
    came_from = (hero.square, *path)[-2]
    table.emit(HeroMoved(hero.key, path, (table.state.turn.moves or 0) - len(path), jumped))
    return came_from


def _walk_towards(table: Table[State], hero: Hero, path: Path) -> Path:
    """Deal with what happens before a path's last square, and give the steps still to take.
    There are none if a monster, a trap or a wound has stopped the hero."""
    state, done = table.state, 0
    for count, square in enumerate(path[:-1], 1):
        eventful = any_trap_at(state, square) or holds_news(state, square)
        if eventful and can_stand(state, hero, square):
            placed, traps, body = state.monsters_placed, set(state.traps), hero.body
            arrive(table, hero, _step(table, hero, path[done:count]))
            done = count
            danger = state.monsters_placed > placed or not traps.issuperset(state.traps)
            if danger or hero.body < body or state.turn.over:
                return ()
    return path[done:]


def _finish(table: Table[State], hero: Hero, path: Path) -> None:
    # Passing through rock, the hero may by now have seen that the last square is not free.
    if can_stand(table.state, hero, path[-1]):
        arrive(table, hero, _step(table, hero, path))


def _finish_in_the_unknown(table: Table[State], hero: Hero, path: Path) -> None:
    state, dungeon = table.state, dungeon_of(table.state)
    if path[-1] in dungeon.rock(state):
        _step(table, hero, path)
        table.emit(HeroDied(hero.key, in_rock=True))
    else:
        arrive(table, hero, _step(table, hero, (*path[:-1], dungeon.footing(state, path[-1]))))


def _floor_traps_beside(state: State, hero: Hero) -> dict[str, Trap]:
    return {trap.key: trap for trap in state.traps if trap.square in state.terrain[hero.square]}


def _landings(state: State, hero: Hero, trap: Trap) -> list[Square]:
    if not can_stand(state, hero, trap.square):
        return []
    sides = (s for s in state.terrain[trap.square] if s != hero.square and not state.trap_at(s))
    return [square for square in sides if can_stand(state, hero, square)]


def offer_jumps(state: State, hero: Hero) -> Iterator[Choice]:
    if not state.traps or _cannot_step(state.turn, JUMP_COST):
        return
    for trap in _floor_traps_beside(state, hero).values():
        for square in _landings(state, hero, trap):
            yield offer(
                Jump(square.x, square.y, trap.key),
                f"Jump the {trap.kind.label} to {place(square)}",
                "Traps",
                subject=hero.key,
                target=trap.key,
                chance=_EVEN,
                path=(trap.square, square),
            )


def jump(table: Table[State], action: Jump) -> None:
    state = table.state
    hero = expect(state)
    forbid(_cannot_step(state.turn, JUMP_COST), "movement")
    trap = one_of(_floor_traps_beside(state, hero), action.target, "an adjacent trap", "target")
    if action.square not in _landings(state, hero, trap):
        raise Illegal("A jump goes over a free trap to a free square beside it.", rule="jump")
    if roll_skulls(table, 1, f"{name_of(hero.key)}'s jump", HERO_DICE):
        came_from = _step(table, hero, (trap.square,))
        explore(table, hero, came_from)
        spring(table, hero, trap, came_from, fumbled=True)
    else:
        arrive(table, hero, _step(table, hero, (trap.square, action.square), jumped=True))


def _cannot_disarm(state: State, hero: Hero, trap: Trap) -> Objection:
    if not HEROES[hero.key].disarms and "tool-kit" not in hero.items:
        return "Only the Dwarf can disarm a trap without a tool kit."
    if trap.sprung:
        return "An open pit cannot be disarmed."
    if trap.kind is TrapKind.CHEST:
        near = share_area(hero.square, trap.square)
        return acted(state) if near else "A hero must be in a chest's room to disarm it."
    if trap.square not in state.terrain[hero.square] or not can_stand(state, hero, trap.square):
        return "A hero must be able to step onto a trap to disarm it."
    return acted(state) or _cannot_step(state.turn)


def offer_disarms(state: State, hero: Hero) -> Iterator[Choice]:
    for trap in state.traps:
        if not _cannot_disarm(state, hero, trap):
            yield offer(
                Disarm(trap.key),
                f"Disarm the {trap.kind.label} at {place(trap.square)}",
                "Traps",
                subject=hero.key,
                target=trap.key,
                chance=_DWARF_DISARMS if HEROES[hero.key].disarms else _EVEN,
            )


def disarm(table: Table[State], action: Disarm) -> None:
    state = table.state
    hero = expect(state)
    trap = one_of({trap.key: trap for trap in state.traps}, action.target, "a known trap", "target")
    forbid(_cannot_disarm(state, hero, trap), "disarm")
    came_from = hero.square
    (face,) = table.faces(COMBAT, f"{name_of(hero.key)}'s disarming", HERO_DICE)
    failed = face is (BLACK_SHIELD if HEROES[hero.key].disarms else SKULL)
    table.emit(DisarmTried(hero.key, trap.square, not failed))
    if trap.kind is not TrapKind.CHEST:
        explore(table, hero, _step(table, hero, (trap.square,)))
    if failed:
        spring(table, hero, trap, came_from, fumbled=True)
