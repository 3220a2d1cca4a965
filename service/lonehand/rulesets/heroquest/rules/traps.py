"""Springing traps, and getting out from under a falling block."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain

from msgspec.structs import replace

from lonehand.engine import Choice, Illegal, Probability, Square, Table, listed, offer
from lonehand.rulesets.heroquest.actions import Dodge
from lonehand.rulesets.heroquest.content.board import SQUARES
from lonehand.rulesets.heroquest.content.dice import HERO_DICE
from lonehand.rulesets.heroquest.events.exploring import BlockFell, TrapSprung
from lonehand.rulesets.heroquest.events.turns import TurnLost
from lonehand.rulesets.heroquest.rules.figures import can_stand, vacant, vacant_near
from lonehand.rulesets.heroquest.words import place
from lonehand.rulesets.heroquest.state.pieces import Trap, TrapKind
from lonehand.rulesets.heroquest.rules.exploring import ahead_of, explore
from lonehand.rulesets.heroquest.rules.decisions import Decision, expect
from lonehand.rulesets.heroquest.rules.wounds import wound
from lonehand.rulesets.heroquest.state import Hero, Leap, State
from lonehand.rulesets.heroquest.rules.tables import roll_skulls

BLOCK_DICE = 3

UNHURT = {
    TrapKind.SPEAR: Probability.of(Fraction(1, 2)),
    TrapKind.FALLING_BLOCK: Probability.of(Fraction(1, 2) ** BLOCK_DICE),
}
"""The chance of walking onto a trap and losing no Body, where dice decide it."""


def any_trap_at(state: State, square: Square) -> Trap | None:
    """The trap on a square, whether it is known or not."""
    return next((t for t in (*state.traps, *state.secrets.traps) if t.square == square), None)


def arrive(table: Table[State], hero: Hero, came_from: Square) -> None:
    """A hero has stepped onto a square: they see what is there to see, and any trap springs."""
    explore(table, hero, came_from)
    if trap := any_trap_at(table.state, hero.square):
        spring(table, hero, trap, came_from)


def spring(
    table: Table[State], hero: Hero, trap: Trap, came_from: Square, *, fumbled: bool = False
) -> None:
    """Spring a trap on a hero. After a fumbled jump or disarm, a spear cannot be dodged."""
    if trap.kind is TrapKind.FALLING_BLOCK:
        skulls = roll_skulls(table, BLOCK_DICE, "the falling block", HERO_DICE)
        ways = _ways_from_under(table.state, hero, came_from)
        table.emit(TrapSprung(hero.key, trap, skulls * trap.damage, ways))
    else:
        rolls = trap.kind is TrapKind.SPEAR and not fumbled
        hit = roll_skulls(table, 1, "the spear trap", HERO_DICE) if rolls else 1
        left = replace(trap, sprung=trap.kind is TrapKind.PIT)
        table.emit(TrapSprung(hero.key, left, hit * trap.damage))
        if not hit:
            return
        wound(table, hero.key, trap.damage)
    if not table.state.turn.over:
        table.emit(TurnLost(hero.key))


def _ways_from_under(state: State, hero: Hero, came_from: Square) -> tuple[Square, ...]:
    """Behind or ahead, if free. If neither is, the nearest square that is."""
    beside = state.terrain[hero.square]
    ways = (way for way in (came_from, ahead_of(came_from, hero.square)) if way in beside)
    free = tuple(way for way in ways if can_stand(state, hero, way) and not state.trap_at(way))
    return free or (
        next(chain(vacant_near(state, hero.square), vacant(state, SQUARES)), came_from),
    )


def offer_dodges(hero: Hero, leap: Leap) -> Iterator[Choice]:
    for way, square in zip(("back", "ahead"), leap.squares, strict=True):
        label = f"Dive {way} to {place(square)}"
        yield offer(Dodge(square.x, square.y), label, "Dodge", subject=hero.key, path=(square,))


def dodge(table: Table[State], action: Dodge) -> None:
    expect(table.state, Decision.DODGE)
    leap = table.state.next_step
    assert isinstance(leap, Leap)
    if action.square not in leap.squares:
        ways = listed(map(place, leap.squares), "or")
        raise Illegal(f"The hero can dive only to {ways}.", rule="falling-block")
    dive(table, leap, action.square)


def dive(table: Table[State], leap: Leap, square: Square) -> None:
    hero = table.state.heroes[leap.figure]
    under = hero.square
    table.emit(BlockFell(hero.key, square, (under,)))
    wound(table, hero.key, leap.damage)
    (arrive if hero.body else explore)(table, hero, under)
