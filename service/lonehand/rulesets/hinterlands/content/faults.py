"""What house rules must leave standing for a game to be played."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from lonehand.engine import _
from lonehand.rulesets.hinterlands.content.board import COLUMNS, SIZE, TOWN
from lonehand.rulesets.hinterlands.content.cards import (
    DRAGON,
    OUTPOST,
    POTION,
    SWAMP,
    Benefit,
    Card,
    whole_deck,
)
from lonehand.rulesets.hinterlands.content.rules import Harm

if TYPE_CHECKING:
    from lonehand.rulesets.hinterlands.content import Content

_MOST_CARDS = 200
_SQUARES = {f"{COLUMNS[x]}{y + 1}": (x, y) for x in range(SIZE) for y in range(SIZE)}


def faults(content: "Content") -> Iterator[tuple[str, str]]:
    decks: dict[str, Mapping[str, Card]] = {
        "buildingCards": content.building_cards,
        "shipmentCards": content.shipment_cards,
        "heroCards": content.hero_cards,
        "landCards": content.land_cards,
        "itemCards": content.item_cards,
        "foeCards": content.foe_cards,
    }
    uses = Counter(key for cards in decks.values() for key in cards)
    for section, cards in decks.items():
        least = {"landCards": len(content.plots), "shipmentCards": 0}.get(section, 1)
        if not least <= (size := len(whole_deck(cards))) <= _MOST_CARDS:
            message = _(
                "A game needs {least} to {most} of these cards, not {size}.",
                least=least,
                most=_MOST_CARDS,
                size=size,
            )
            yield section, message
        for key in cards:
            if uses[key] > 1:
                yield f"{section}.{key}", _("A card of another kind has this key too.")
    if not content.building_cards[OUTPOST].copies:
        yield f"buildingCards.{OUTPOST}.copies", _("The town starts with one of these.")
    if content.land_cards[SWAMP].copies > 1:
        yield f"landCards.{SWAMP}.copies", _("Two of these could wall the town in.")
    if content.foe_cards[DRAGON].copies > 1:
        yield f"foeCards.{DRAGON}.copies", _("There can be only one of these.")
    potion = content.item_cards[POTION]
    if potion.wielders or potion.site or not potion.one_use:
        yield (
            f"itemCards.{POTION}",
            _("A Potion is drunk once from the hand, and nothing holds it."),
        )
    if Harm.LOOT not in content.harms:
        yield "harms", _("One face must be LOOT, or a raid that cannot be won would never end.")
    for key, plot in content.plots.items():
        if key == TOWN or _SQUARES.get(key) != (plot.x, plot.y):
            yield f"plots.{key}", _("The map is fixed, and only a plot's danger can change.")
    yield from _fields_that_do_nothing(content)


def _fields_that_do_nothing(content: "Content") -> Iterator[tuple[str, str]]:
    """The card's summary would promise what the rules never give."""
    for section, cards in (
        ("buildingCards", content.building_cards),
        ("shipmentCards", content.shipment_cards),
        ("heroCards", content.hero_cards),
    ):
        for key, card in cards.items():
            if card.attributes and section != "heroCards":
                message = _("Only a hero has attributes. To support one, use gives.supports.")
                yield f"{section}.{key}.attributes", message
            if card.trade and section != "buildingCards":
                yield f"{section}.{key}.trade", _("Only a building has a trade.")
    for key, item in content.item_cards.items():
        if item.bonus and not item.wielders and key != POTION:
            yield f"itemCards.{key}.bonus", _("No hero can use this: the item needs wielders.")
        if item.gives != Benefit() and not (item.wielders or item.site):
            message = _("An item gives this only while it is held, so it needs wielders or a site.")
            yield f"itemCards.{key}.gives", message
