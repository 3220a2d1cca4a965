"""Getting a hero nearer to an errand."""

from lonehand.engine import Choice, Hint, Square, _
from lonehand.rulesets.heroquest.actions import Disarm, Jump, Move, OpenDoor, RollMovement
from lonehand.rulesets.heroquest.content.board import ROOM_AT
from lonehand.rulesets.heroquest.hint.errands import Errand
from lonehand.rulesets.heroquest.hint.outlook import Costs, Outlook
from lonehand.rulesets.heroquest.hint.purposes import EXPLORE
from lonehand.rulesets.heroquest.rules.paths import OUT_OF_REACH, steps_to
from lonehand.rulesets.heroquest.state.pieces import Door, Trap
from lonehand.rulesets.heroquest.view import HeroTurn

CLOSE = 5
"""Steps within which the party counts as together."""
LAST_RESORT = 24
"""Once in so many rounds, a hero who is held up by the others walks past them onto a trap."""


def travel(outlook: Outlook, turn: HeroTurn, errand: Errand) -> Hint | None:
    """None when the hero has got as far as they should this turn."""
    here = outlook.squares[turn.hero]
    costs = outlook.costs(errand.squares, here)
    if not costs[here]:
        return _open_the_unknown(outlook, turn, here)
    why = errand.purpose
    onward = min(
        (s for s in outlook.steps[here] if s in costs), key=lambda s: _cost_via(outlook, costs, s)
    )
    if opening := outlook.first(OpenDoor, _(why.opening), Door.between(here, onward).key):
        return opening
    if turn.moves_left is None:
        return None if onward in outlook.held else outlook.first(RollMovement, _(why.rolling))

    shunned = _left_to_the_leader(outlook, turn.hero, errand).union(outlook.traps)
    safe = [c for c in outlook.offered(Move) if c.path and c.path[-1] not in shunned]
    if best := _nearest(safe, costs, here):
        return Hint(best.key, _(why.moving))
    trap = outlook.traps.get(onward)
    return _cross(outlook, turn, trap, costs) if trap else _unjam(outlook, turn, costs)


def _cost_via(outlook: Outlook, costs: Costs, square: Square) -> int:
    return costs[square] + outlook.toll(square)


def _nearest(choices: list[Choice], costs: Costs, here: Square) -> Choice | None:
    """The move that gains most, if any gains."""
    gains = [
        (costs[c.path[-1]], n) for n, c in enumerate(choices) if c.path and c.path[-1] in costs
    ]
    cost, number = min(gains, default=(costs[here], 0))
    return choices[number] if cost < costs[here] else None


def _cross(outlook: Outlook, turn: HeroTurn, trap: Trap, costs: Costs) -> Hint | None:
    here = outlook.squares[turn.hero]
    reason = _("The only good way lies over the trap, so disarm it.")
    if disarming := outlook.first(Disarm, reason, trap.key):
        return disarming
    jumps = [choice for choice in outlook.offered(Jump) if choice.target == trap.key]
    if best := _nearest(jumps, costs, here):
        return Hint(best.key, _("The only good way lies over the trap, so jump it."))
    if turn.moved or not outlook.out_of_patience:
        return None
    onto = (choice for choice in outlook.offered(Move) if choice.path == (trap.square,))
    reason = _("The only good way lies over the trap, with nowhere to jump to.")
    return next((Hint(choice.key, reason) for choice in onto), None)


def _unjam(outlook: Outlook, turn: HeroTurn, costs: Costs) -> Hint | None:
    """Heroes with different errands can each be standing where the other wants to be."""
    here = outlook.squares[turn.hero]
    if turn.moved or not outlook.out_of_patience:
        return None
    if opening := _open_the_unknown(outlook, turn, here):
        return opening
    if outlook.view.round % LAST_RESORT:
        return None
    best = _nearest(outlook.offered(Move), costs, here)
    return Hint(best.key, _("The party is in its own way, so go past it.")) if best else None


def _doors_to_the_unknown(outlook: Outlook, square: Square) -> list[Door]:
    doors = (door for door in outlook.view.doors if not door.open and square in door.sides)
    return [door for door in doors if not outlook.chart.shows(door.beyond(square))]


def _left_to_the_leader(outlook: Outlook, hero: str, errand: Errand) -> set[Square]:
    """The first hero in the round should open a room, so that all act before its monsters do."""
    if hero == next(iter(outlook.squares)) or errand.purpose != EXPLORE or outlook.out_of_patience:
        return set()
    doors = ((s, door) for s in errand.squares for door in _doors_to_the_unknown(outlook, s))
    return {square for square, door in doors if door.beyond(square) in ROOM_AT}


def _open_the_unknown(outlook: Outlook, turn: HeroTurn, here: Square) -> Hint | None:
    """A room is best opened with a whole turn in hand, and the party close behind."""
    for door in _doors_to_the_unknown(outlook, here):
        far = steps_to(outlook.steps, [here], outlook.squares.values()).values()
        together = all(steps <= CLOSE or steps == OUT_OF_REACH for steps in far)
        ready = not turn.moved and not turn.acted and (together or outlook.out_of_patience)
        if ready or door.beyond(here) not in ROOM_AT:
            return outlook.first(OpenDoor, _("See what is behind the door."), door.key)
    return None
