"""What heroes and foes are worth in a fight, before any dice."""

from collections.abc import Iterable

from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import DRAGON


def best_item(content: Content, held: Iterable[str]) -> str | None:
    """The item that a hero uses unless told otherwise. A one-use item is never spent unasked."""
    best = None
    for item in held:
        if not content.item_cards[item].one_use and bonus(content, item) > bonus(content, best):
            best = item
    return best


def bonus(content: Content, item: str | None) -> int:
    return content.item_cards[item].bonus if item else 0


def hero_strength(content: Content, hero: str, item: str | None, foe: str) -> int:
    if hero == DRAGON:
        return content.foe_cards[DRAGON].strength
    levels = content.hero_cards[hero].attributes.count(content.foe_cards[foe].weakness)
    return 1 + bonus(content, item) + levels


def foe_strength(content: Content, foe: str, territory: str, land: str) -> int:
    danger = content.plots[territory].danger
    return content.foe_cards[foe].strength + danger + content.land_cards[land].foe_bonus
