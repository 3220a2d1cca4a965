"""Getting a hero nearer to an errand: by travel if the way is clear, and else move by move."""

from lonehand.engine import Choice, Hint, Square, _
from lonehand.rulesets.heroquest.actions import Disarm, Jump, Move, OpenDoor, RollMovement, Travel
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS
from lonehand.rulesets.heroquest.hint.errands import EXPLORE, SEARCH_FURNITURE, Errand, next_errand
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.rules.paths import OUT_OF_REACH, steps_to
from lonehand.rulesets.heroquest.rules.travel_routes import Costs, costs_until, journey_end
from lonehand.rulesets.heroquest.state.pieces import Door, Trap

CLOSE = 5
"""Steps within which the party counts as together."""


def make_for(outlook: Outlook, errand: Errand) -> Hint | None:
    """None when the hero has got as far as they should this turn."""
    costs = costs_until(outlook.outward(errand.squares), outlook.squares.values())
    if outlook.here in _watched(outlook, errand) and (fleeing := _slip_away(outlook, errand)):
        return fleeing
    if not costs[outlook.here] and (opening := _open_the_unknown(outlook)):
        return opening
    if journey := _journey(outlook, errand, costs):
        return Hint(journey.key, _(errand.reason))
    return _walk(outlook, errand, costs) if costs[outlook.here] else None


def _watched(outlook: Outlook, errand: Errand) -> frozenset[Square]:
    """Where a hero would stir up a shunned room, unless that is where the errand leads."""
    heedless = outlook.at_wits_end or not outlook.shunned_floor.isdisjoint(errand.squares)
    return frozenset() if heedless else outlook.watched


def _slip_away(outlook: Outlook, errand: Errand) -> Hint | None:
    reason = _("That room is too dangerous, so keep out of its monsters' way.")
    costs = dict(outlook.outward(errand.squares))
    ends = {choice.path[-1]: choice for choice in outlook.offered(Move) if choice.path}
    safe = [s for s in ends if s in costs and s not in outlook.watched and s not in outlook.traps]
    if safe:
        return Hint(ends[min(safe, key=costs.__getitem__)].key, reason)
    return outlook.first(RollMovement, reason)


def _journey(outlook: Outlook, errand: Errand, costs: Costs) -> Choice | None:
    """One that the whole party can make, with no trap or monster on anybody's best way."""
    for square in outlook.squares.values():
        while costs.get(square):
            if (square := _onward(outlook, costs, square)) in outlook.tolls:
                return None
    if outlook.long_haul and _still_searching(outlook, errand):
        return None
    for choice in outlook.offered(Travel):
        assert isinstance(choice.action, Travel)
        if choice.action.hero or (choice.target in ROOMS and errand.reason == EXPLORE):
            continue
        end = journey_end(outlook.chart, outlook.monsters, choice.action)
        if any(square in errand.squares for square in end):
            return choice
    return None


def _still_searching(outlook: Outlook, errand: Errand) -> bool:
    """Whether a journey would take a hero past their turn to search some furniture."""
    for hero in outlook.party:
        own = next_errand(outlook, hero)
        if own and own.reason == SEARCH_FURNITURE and own != errand:
            return True
    return False


def _onward(outlook: Outlook, costs: Costs, here: Square) -> Square:
    beside = (square for square in outlook.steps[here] if square in costs)
    return min(beside, key=lambda square: costs[square] + outlook.tolls.get(square, 0))


def _walk(outlook: Outlook, errand: Errand, costs: Costs) -> Hint | None:
    here, reason = outlook.here, _(errand.reason)
    onward = _onward(outlook, costs, here)
    if opening := outlook.first(OpenDoor, reason, Door.between(here, onward).key):
        return opening
    if outlook.turn.moves_left is None:
        return None if onward in outlook.held else outlook.first(RollMovement, reason)

    avoided = _left_to_the_leader(outlook, errand).union(outlook.traps, _watched(outlook, errand))
    safe = [c for c in outlook.offered(Move) if c.path and c.path[-1] not in avoided]
    if best := _nearest(safe, costs, here):
        return Hint(best.key, reason)
    trap = outlook.traps.get(onward)
    return _cross(outlook, trap, costs) if trap else _unjam(outlook, costs)


def _nearest(choices: list[Choice], costs: Costs, here: Square) -> Choice | None:
    """The move that gains most, if any gains."""
    gains = [
        (costs[c.path[-1]], n) for n, c in enumerate(choices) if c.path and c.path[-1] in costs
    ]
    cost, number = min(gains, default=(costs[here], 0))
    return choices[number] if cost < costs[here] else None


def _cross(outlook: Outlook, trap: Trap, costs: Costs) -> Hint | None:
    reason = _("The only good way lies over the trap, so disarm it.")
    if disarming := outlook.first(Disarm, reason, trap.key):
        return disarming
    jumps = [choice for choice in outlook.offered(Jump) if choice.target == trap.key]
    if best := _nearest(jumps, costs, outlook.here):
        return Hint(best.key, _("The only good way lies over the trap, so jump it."))
    if outlook.turn.moved or not outlook.out_of_patience:
        return None
    onto = (choice for choice in outlook.offered(Move) if choice.path == (trap.square,))
    reason = _("The only good way lies over the trap, with nowhere to jump to.")
    return next((Hint(choice.key, reason) for choice in onto), None)


def _unjam(outlook: Outlook, costs: Costs) -> Hint | None:
    """Heroes with different errands can each be standing where the other wants to be."""
    if outlook.turn.moved or not outlook.out_of_patience:
        return None
    if opening := _open_the_unknown(outlook):
        return opening
    if not outlook.at_wits_end:
        return None
    best = _nearest(outlook.offered(Move), costs, outlook.here)
    return Hint(best.key, _("The party is in its own way, so go past it.")) if best else None


def _doors_to_the_unknown(outlook: Outlook, square: Square) -> list[Door]:
    doors = (
        door for door in outlook.chart.passable_doors if not door.open and square in door.sides
    )
    return [door for door in doors if not outlook.chart.shows(door.beyond(square))]


def _left_to_the_leader(outlook: Outlook, errand: Errand) -> set[Square]:
    """The first hero in the round should open a room, so that all act before its monsters do."""
    if outlook.hero is outlook.party[0] or errand.reason != EXPLORE or outlook.out_of_patience:
        return set()
    doors = ((s, door) for s in errand.squares for door in _doors_to_the_unknown(outlook, s))
    return {square for square, door in doors if door.beyond(square) in ROOM_AT}


def _open_the_unknown(outlook: Outlook) -> Hint | None:
    """A room is best opened with the party close behind, and given time, a whole turn in hand."""
    here, turn = outlook.here, outlook.turn
    for door in _doors_to_the_unknown(outlook, here):
        far = steps_to(outlook.steps, [here], outlook.squares.values()).values()
        together = all(steps <= CLOSE or steps == OUT_OF_REACH for steps in far)
        fresh = not turn.acted and not (turn.moved and outlook.unhurried)
        if (fresh and (together or outlook.out_of_patience)) or door.beyond(here) not in ROOM_AT:
            return outlook.first(OpenDoor, _("See what is behind the door."), door.key)
    return None
