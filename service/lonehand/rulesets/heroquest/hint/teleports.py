"""Going on by teleport, for a hero who has nothing left to do within walking reach."""

from collections.abc import Callable

from lonehand.engine import N_, Hint, Square, _
from lonehand.rulesets.heroquest.actions import GoThrough, RollMovement
from lonehand.rulesets.heroquest.hint.errands import Errand
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.hint.travel import make_for
from lonehand.rulesets.heroquest.rules.travel_routes import Costs

TELEPORT = N_("There is no more to do here, and a teleport leads on.")

Wanted = Callable[[Costs], object]
"""Whether some squares, which are all within one walk, are worth going to."""


def way_on(outlook: Outlook, start: Square, wanted: Wanted, *, gamble: bool) -> Square | None:
    """The square from which to teleport: the first of the fewest that lead to what is wanted.

    One that has not been tried will do, and so will a throw of the dice if the hero may `gamble`.
    """
    ends: list[tuple[Square, Square | None]] = [(start, None)]
    visited, chancy = set[Square](), list[Square]()
    doors = (door for door in outlook.view.doors if door.key in outlook.chart.portals)
    portals = {side for door in doors for side in door.sides}
    for end, first in ends if outlook.teleports or portals else ():
        if end in visited:
            continue
        near = dict(outlook.outward([end]))
        visited.update(near)
        if first and wanted(near):
            return first
        for square in near:
            if (tile := outlook.teleports.get(square)) and tile.leads_to:
                ends.append((tile.leads_to, first or square))
            elif tile or square in portals:
                chancy.append(first or square)
    return chancy[0] if chancy and gamble else None


def teleport_from(outlook: Outlook, square: Square) -> Hint | None:
    """The next step towards a teleport, or through it."""
    reason = _(TELEPORT)
    if square not in outlook.teleports:
        return outlook.first(GoThrough, reason) or make_for(outlook, Errand([square], TELEPORT))
    for choice in outlook.teleport_moves:
        if choice.path and choice.path[-1] == square:
            return Hint(choice.key, reason)
    if square in outlook.steps[outlook.here]:
        return outlook.first(RollMovement, reason)
    beside = [each for each in outlook.steps[square] if each not in outlook.teleports]
    return make_for(outlook, Errand(beside, TELEPORT)) if beside else None
