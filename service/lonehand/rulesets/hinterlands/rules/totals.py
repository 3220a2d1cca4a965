"""Record keeping: what the cards in play add up to."""

from lonehand.engine import Shape, cached, once_per_state
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import Attribute, Requirement
from lonehand.rulesets.hinterlands.state import State


class Support(Shape, frozen=True):
    """The town's support for one attribute. One source is enough for any number of heroes."""

    attribute: Attribute
    """The attribute."""
    sources: int
    """How many cards give it."""


class Totals(Shape, frozen=True, cache_hash=True):
    """What the town's buildings, shipments, heroes, items and lands add up to."""

    food: int
    """Food support."""
    gold: int
    """Gold support."""
    board: int
    """Board support."""
    upkeep: int
    """How much of each of those three the heroes use: 1 a hero, but for the leader and Dragon."""
    support: tuple[Support, ...]
    """The support for each of the nine attributes."""
    resources: tuple[Requirement, ...]
    """The requirements that the town's lands and shipments meet."""
    defence: int
    """The buildings' strength against raiders."""
    brews: int
    """The strength that the Herbalist and the Alchemist add to every fight."""
    visitors: int
    """How many Town cards are drawn each turn."""
    hand_limit: int
    """How many cards can be kept at the end of a turn."""
    funeral_fame: int
    """The Fame gained whenever a hero is killed."""
    fame_bonus: int
    """What the cards' own Fame will add to the score."""

    def supports(self, attribute: Attribute) -> bool:
        return Support(attribute, sources=0) not in self.support


@once_per_state
def totals(state: State) -> Totals:
    content = state.content
    lands = [state.lands[territory] for territory in state.captured]
    items = [
        item
        for holder, held in state.attached.items()
        for item in held
        if holder in content.building_cards or not content.item_cards[item].site
    ]
    others = [c for c in (*state.shipments, *state.heroes, *lands, *items) if c in content.givers]
    return _add_up(content, tuple(state.buildings), tuple(others), len(state.townsfolk))


@cached(512)
def _add_up(
    content: Content, buildings: tuple[str, ...], others: tuple[str, ...], heroes: int
) -> Totals:
    gifts = [content.benefits[card] for card in buildings + others]
    trades = [content.building_cards[card].trade for card in buildings]
    fed = sum(trades.count(gift.feeds) for gift in gifts if gift.feeds)
    supported = [gift.supports for gift in gifts]
    return Totals(
        food=sum(gift.food for gift in gifts) + fed,
        gold=sum(gift.gold for gift in gifts),
        board=sum(gift.board for gift in gifts),
        upkeep=max(0, heroes - 1),
        support=tuple(Support(attribute, supported.count(attribute)) for attribute in Attribute),
        resources=tuple(sorted({gift.provides for gift in gifts if gift.provides})),
        defence=sum(gift.defence for gift in gifts),
        brews=sum(gift.brews for gift in gifts),
        visitors=content.rules.visitors + sum(gift.visitors for gift in gifts),
        hand_limit=content.rules.hand_limit + sum(gift.hand_size for gift in gifts),
        funeral_fame=sum(gift.funeral_fame for gift in gifts),
        fame_bonus=sum(gift.fame for gift in gifts),
    )
