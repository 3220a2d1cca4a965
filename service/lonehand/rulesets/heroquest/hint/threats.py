"""How dangerous monsters are, and which of them are better left alone."""

from collections.abc import Iterable
from itertools import takewhile

from lonehand.engine import Square, cached
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOM_AT
from lonehand.rulesets.heroquest.rules.paths import spread
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.setup import ZargonKind
from lonehand.rulesets.heroquest.state.chart import Chart
from lonehand.rulesets.heroquest.state.pieces import Monster, ObjectiveKind
from lonehand.rulesets.heroquest.view import View

EARSHOT = 12
"""Steps within which a monster is part of a fight."""
TOO_DANGEROUS = 15
"""The danger of a room that costs more than its furniture is worth."""


def attack_dice(content: Content, monster: Monster) -> int:
    return monster.stats.attack * content.monsters[monster.card].attacks


def threat(content: Content, monster: Monster) -> float:
    """Its attack dice, less about what a hero blocks."""
    return max(1, attack_dice(content, monster)) - 0.5


def danger(content: Content, monsters: Iterable[Monster]) -> float:
    """Each one's threat, for as long as it should last."""
    return sum(threat(content, monster) * monster.body for monster in monsters)


def shunned(content: Content, view: View) -> tuple[Monster, ...]:
    """Any furniture will do to empty the deck, and PRIORITY monsters who see nobody stay put.

    So a room that is too dangerous can be passed by, for as long as no hero has entered it.
    """
    any_room_will_do = view.objective.kind is ObjectiveKind.EMPTY_DECK
    if not any_room_will_do or view.quest_options.zargon is not ZargonKind.PRIORITY:
        return ()
    garrisons: dict[str, list[Monster]] = {}
    for monster in view.monsters:
        if (room := ROOM_AT.get(monster.square)) and room not in view.entered_areas:
            garrisons.setdefault(room, []).append(monster)
    dangerous = (each for each in garrisons.values() if danger(content, each) >= TOO_DANGEROUS)
    return tuple(monster for garrison in dangerous for monster in garrison)


@cached(64)
def watched_squares(chart: Chart, monsters: tuple[Monster, ...]) -> frozenset[Square]:
    """Where a hero would be attacked or seen by one of some monsters."""
    return frozenset(
        square
        for monster in monsters
        for square, steps in takewhile(_in_earshot, spread(chart.terrain, [monster.square]))
        if steps <= monster.stats.move + 1 or in_sight(chart.terrain, monster.square, square)
    )


def _in_earshot(step: tuple[Square, int]) -> bool:
    return step[1] <= EARSHOT
