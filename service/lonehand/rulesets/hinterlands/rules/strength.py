"""What heroes and foes are worth in a fight, before any dice."""

from collections.abc import Iterable

from lonehand.rulesets.hinterlands.board import PLOTS
from lonehand.rulesets.hinterlands.catalogue import DRAGON, FOES, HEROES, ITEMS, LANDS

MOST_ATTACKERS = 6


def best_item(held: Iterable[str]) -> str | None:
    """The item that a hero uses unless told otherwise. A one-use item is never spent unasked."""
    best = None
    for item in held:
        if not ITEMS[item].one_use and bonus(item) > bonus(best):
            best = item
    return best


def bonus(item: str | None) -> int:
    return ITEMS[item].bonus if item else 0


def hero_strength(hero: str, item: str | None, foe: str) -> int:
    if hero == DRAGON:
        return FOES[DRAGON].strength
    return 1 + bonus(item) + HEROES[hero].attributes.count(FOES[foe].weakness)


def foe_strength(foe: str, territory: str, land: str) -> int:
    return FOES[foe].strength + PLOTS[territory].danger + LANDS[land].foe_bonus
