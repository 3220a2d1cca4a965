"""Springing traps, and getting out from under a falling block."""

from itertools import chain

from msgspec.structs import replace

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Probability,
    Square,
    Table,
    _,
    listed,
    offer,
    rule,
)
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.actions import Dodge
from lonehand.rulesets.heroquest.content.board import SQUARES
from lonehand.rulesets.heroquest.content.dice import SKULL
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.events.searching import BlockFell, TrapSprung
from lonehand.rulesets.heroquest.events.turns import TurnLost
from lonehand.rulesets.heroquest.odds.strike import face_chance
from lonehand.rulesets.heroquest.rules.decisions import Decision
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.exploring import ahead_of, explore
from lonehand.rulesets.heroquest.rules.figures import can_stand, vacant, vacant_near
from lonehand.rulesets.heroquest.rules.streams import HERO_DICE, UNWARY_DICE
from lonehand.rulesets.heroquest.rules.tables import roll_skulls
from lonehand.rulesets.heroquest.rules.wounds import wound
from lonehand.rulesets.heroquest.state import Hero, Leap, State
from lonehand.rulesets.heroquest.state.pieces import Trap
from lonehand.rulesets.heroquest.words import place


def chance_unhurt(state: State, trap: Trap) -> Probability | None:
    """The chance of walking onto a trap and losing no Body, where dice decide it."""
    dice = {TrapKind.SPEAR: 1, TrapKind.FALLING_BLOCK: state.content.rules.falling_block_dice}
    if trap.kind not in dice:
        return None
    return Probability.of((1 - face_chance(SKULL)) ** dice[trap.kind])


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
    seat = table.state.seat_of(hero.key)
    stream = (HERO_DICE if trap in table.state.traps else UNWARY_DICE).by(seat)
    dungeon_of(table.state).spring(table, hero, trap)
    if trap.kind is TrapKind.FALLING_BLOCK:
        dice = table.state.content.rules.falling_block_dice
        skulls = roll_skulls(table, dice, words.FALLING_BLOCK, stream)
        ways = _ways_from_under(table.state, hero, came_from)
        table.emit(TrapSprung(hero.key, trap, skulls * trap.damage, ways))
    else:
        rolls = trap.kind is TrapKind.SPEAR and not fumbled
        hit = roll_skulls(table, 1, words.SPEAR_TRAP, stream) if rolls else 1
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


def pending_leap(state: State) -> Leap:
    assert isinstance(state.next_step, Leap)
    return state.next_step


def _cannot_dodge(state: State, action: Dodge) -> Objection | None:
    if action.square in (ways := pending_leap(state).squares):
        return None
    message = _("The hero can dive only to {squares}.", squares=listed(map(place, ways), "or"))
    return Objection("cannot-dive-there", message, "falling-block")


def _offer_dodge(state: State, action: Dodge) -> Choice:
    leap, square = pending_leap(state), action.square
    if square == leap.squares[0]:
        label = _("Dive back to {square}", square=place(square))
    else:
        label = _("Dive ahead to {square}", square=place(square))
    return offer(action, label, N_("Dodge"), subject=leap.figure, path=(square,))


@rule(Decision.DODGE, unless=_cannot_dodge, offer=_offer_dodge)
def dodge(table: Table[State], action: Dodge) -> None:
    """The hero goes ahead or back, and the block fills the square between for good."""
    dive(table, pending_leap(table.state), action.square)


def dive(table: Table[State], leap: Leap, square: Square) -> None:
    hero = table.state.heroes[leap.figure]
    under = hero.square
    table.emit(BlockFell(hero.key, square, (under,)))
    wound(table, hero.key, leap.damage)
    (arrive if hero.body else explore)(table, hero, under)
