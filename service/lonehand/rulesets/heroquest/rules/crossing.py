"""Crossing a known trap on purpose, by jumping it or disarming it."""

from msgspec.structs import replace

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Probability,
    Square,
    Table,
    _,
    offer,
    rule,
    suggest,
)
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.actions import Disarm, Jump
from lonehand.rulesets.heroquest.content.board import share_area
from lonehand.rulesets.heroquest.content.dice import BLACK_SHIELD, COMBAT, SKULL, CombatFace
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.events.searching import DisarmTried
from lonehand.rulesets.heroquest.odds.strike import face_chance
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider, has_acted
from lonehand.rulesets.heroquest.rules.exploring import explore
from lonehand.rulesets.heroquest.rules.figures import can_stand
from lonehand.rulesets.heroquest.rules.movement import step_along, too_few_moves
from lonehand.rulesets.heroquest.rules.objections import second_action
from lonehand.rulesets.heroquest.rules.quests.teleports import take_teleport, teleports
from lonehand.rulesets.heroquest.rules.sheets import kit
from lonehand.rulesets.heroquest.rules.streams import HERO_DICE
from lonehand.rulesets.heroquest.rules.tables import roll_skulls
from lonehand.rulesets.heroquest.rules.traps import arrive, spring
from lonehand.rulesets.heroquest.rules.wounds import dice_of
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.state.pieces import Trap
from lonehand.rulesets.heroquest.words import THE_TRAP, place


def traps_beside(state: State) -> dict[str, Trap]:
    """The traps in the floor that are one step from the hero."""
    here = decider(state).square
    return {trap.key: trap for trap in state.traps if trap.square in state.terrain[here]}


def _is_a_landing(state: State, trap: Trap, square: Square) -> bool:
    hero = decider(state)
    return (
        square in state.terrain[trap.square]
        and square != hero.square
        and not state.trap_at(square)
        and can_stand(state, hero, trap.square)
        and can_stand(state, hero, square)
    )


def _cannot_jump(state: State, action: Jump) -> Objection | None:
    if objection := too_few_moves(state.turn, state.content.rules.jump_cost):
        return objection
    if action.target not in (traps := traps_beside(state)):
        message = _("{key!r} is not an adjacent trap.", key=action.target)
        message += suggest(action.target, traps)
        return Objection("not-an-adjacent-trap", message, field="action.target")
    if _is_a_landing(state, traps[action.target], action.square):
        return None
    message = _("A jump goes over a free trap to a free square beside it.")
    return Objection("nowhere-to-land", message, "jump")


def _offer_jump(state: State, action: Jump) -> Choice:
    trap = traps_beside(state)[action.target]
    return offer(
        action,
        _("Jump {trap} to {square}", trap=_(THE_TRAP[trap.kind]), square=place(action.square)),
        N_("Traps"),
        subject=state.turn.hero,
        target=trap.key,
        chance=Probability.of(1 - face_chance(SKULL)),
        path=(trap.square, action.square),
    )


@rule(Decision.TURN, unless=_cannot_jump, offer=_offer_jump)
def jump(table: Table[State], action: Jump) -> None:
    """Roll a combat die. On a skull the hero lands on the trap, and springs it."""
    hero, trap = decider(table.state), traps_beside(table.state)[action.target]
    if roll_skulls(table, 1, words.jump_of(hero.key), dice_of(table.state, hero.key)):
        came_from = step_along(table, hero, (trap.square,))
        explore(table, hero, came_from)
        spring(table, hero, trap, came_from, fumbled=True)
    else:
        arrive(table, hero, step_along(table, hero, (trap.square, action.square), jumped=True))
        if hero.square in teleports(table.state):
            take_teleport(table, hero)


def _known_traps(state: State) -> dict[str, Trap]:
    return {trap.key: trap for trap in state.traps}


def _fumble(state: State) -> CombatFace:
    """The face of the combat die on which the hero fails to disarm a trap."""
    return BLACK_SHIELD if state.content.heroes[state.turn.hero].disarms else SKULL


def _cannot_disarm(state: State, action: Disarm) -> Objection | None:
    if action.target not in (traps := _known_traps(state)):
        message = _("{key!r} is not a known trap.", key=action.target)
        message += suggest(action.target, traps)
        return Objection("not-a-known-trap", message, field="action.target")
    hero, trap = decider(state), traps[action.target]
    if hero.captive:
        return second_action(state, "disarm")
    if not state.content.heroes[hero.key].disarms and "tool-kit" not in kit(state, hero).usable:
        message = _("This hero cannot disarm a trap without a tool kit.")
        return Objection("no-tool-kit", message, "disarm")
    if trap.sprung:
        return Objection("pit-is-open", _("An open pit cannot be disarmed."), "disarm")
    if trap.kind is TrapKind.CHEST:
        if not share_area(hero.square, trap.square):
            message = _("A hero must be in a chest's room to disarm it.")
            return Objection("chest-is-elsewhere", message, "disarm")
    elif trap.square not in state.terrain[hero.square] or not can_stand(state, hero, trap.square):
        message = _("A hero must be able to step onto a trap to disarm it.")
        return Objection("trap-out-of-reach", message, "disarm")
    if has_acted(state):
        return second_action(state, "disarm")
    if trap.kind is not TrapKind.CHEST and (objection := too_few_moves(state.turn)):
        return replace(objection, rule="disarm")
    return None


def _offer_disarm(state: State, action: Disarm) -> Choice:
    trap = _known_traps(state)[action.target]
    return offer(
        action,
        _("Disarm {trap} at {square}", trap=_(THE_TRAP[trap.kind]), square=place(trap.square)),
        N_("Traps"),
        subject=state.turn.hero,
        target=trap.key,
        chance=Probability.of(1 - face_chance(_fumble(state))),
    )


@rule(Decision.TURN, unless=_cannot_disarm, offer=_offer_disarm)
def disarm(table: Table[State], action: Disarm) -> None:
    """Roll a combat die. The Dwarf fails on a black shield, and a tool kit on a skull."""
    state = table.state
    hero, trap = decider(state), _known_traps(state)[action.target]
    came_from = hero.square
    failed = _fumble(state) in table.faces(
        COMBAT, words.disarming_of(hero.key), HERO_DICE.by(hero.key)
    )
    table.emit(DisarmTried(hero.key, trap.square, not failed))
    if trap.kind is not TrapKind.CHEST:
        explore(table, hero, step_along(table, hero, (trap.square,)))
    if failed:
        spring(table, hero, trap, came_from, fumbled=True)
