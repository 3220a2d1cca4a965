"""What clients are shown of the content."""

from lonehand import engine
from lonehand.rulesets.hinterlands.content.board import Plot
from lonehand.rulesets.hinterlands.content.cards import FoeCard, ItemCard, LandCard, TownCard


class Catalogue(engine.Catalogue, frozen=True, tag="hinterlands"):
    """The four decks and the map."""

    building_cards: tuple[TownCard, ...]
    """The buildings of the Town deck."""
    shipment_cards: tuple[TownCard, ...]
    """The shipments of the Town deck."""
    hero_cards: tuple[TownCard, ...]
    """The heroes of the Town deck."""
    land_cards: tuple[LandCard, ...]
    """The Land deck."""
    item_cards: tuple[ItemCard, ...]
    """The Item deck."""
    foe_cards: tuple[FoeCard, ...]
    """The Foe deck."""
    plots: tuple[Plot, ...]
    """The squares around the town."""
