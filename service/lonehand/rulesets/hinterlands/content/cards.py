"""What is printed on each kind of card."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import N_, Shape, _, capitalised, card_text, listed, ngettext

# The cards that have rules of their own.
OUTPOST = "outpost"
FORTUNE_TELLER = "fortune-teller"
SWAMP = "swamp"
CLEARING = "clearing"
POTION = "potion"
CRYSTAL_BALL = "crystal-ball"
DRAGONS_EGG = "dragons-egg"
DRAGON = "dragon"


class Attribute(StrEnum):
    """A hero's talent, a foe's weakness, and a kind of support."""

    FIGHT = "FIGHT"
    MAGIC = "MAGIC"
    HOLY = "HOLY"
    ARMOR = "ARMOR"
    NATURE = "NATURE"
    BOW = "BOW"
    ROGUE = "ROGUE"
    DEATH = "DEATH"
    MUSIC = "MUSIC"


class Requirement(StrEnum):
    """Something that the town must have before a card can be played."""

    STONE = "STONE"
    IRON = "IRON"
    HERBS = "HERBS"
    MANDRAKE = "MANDRAKE"
    CLEAN_WATER = "CLEAN_WATER"
    WOODS = "WOODS"
    HUNTING_GROUNDS = "HUNTING_GROUNDS"
    DRUIDS_GROVE = "DRUIDS_GROVE"
    ELF_VILLAGE = "ELF_VILLAGE"
    DWARF_VILLAGE = "DWARF_VILLAGE"
    BOW_SUPPORT = "BOW_SUPPORT"
    CRYSTAL_BALL = "CRYSTAL_BALL"


class Trade(StrEnum):
    """A group of buildings that other cards refer to. ANY is every building."""

    FARM = "FARM"
    HERDER = "HERDER"
    SMITH = "SMITH"
    TRAPPER = "TRAPPER"
    MERCHANT = "MERCHANT"
    ANY = "ANY"


TERMS = {
    Attribute.FIGHT: N_("Fight"),
    Attribute.MAGIC: N_("Magic"),
    Attribute.HOLY: N_("Holy"),
    Attribute.ARMOR: N_("Armor"),
    Attribute.NATURE: N_("Nature"),
    Attribute.BOW: N_("Bow"),
    Attribute.ROGUE: N_("Rogue"),
    Attribute.DEATH: N_("Death"),
    Attribute.MUSIC: N_("Music"),
    Requirement.STONE: N_("Stone"),
    Requirement.IRON: N_("Iron"),
    Requirement.HERBS: N_("Herbs"),
    Requirement.MANDRAKE: N_("Mandrake"),
    Requirement.CLEAN_WATER: N_("Clean Water"),
    Requirement.WOODS: N_("Woods"),
    Requirement.HUNTING_GROUNDS: N_("Hunting Grounds"),
    Requirement.DRUIDS_GROVE: N_("Druid's Grove"),
    Requirement.ELF_VILLAGE: N_("Elf Village"),
    Requirement.DWARF_VILLAGE: N_("Dwarf Village"),
    Requirement.BOW_SUPPORT: N_("Bow Support"),
    Requirement.CRYSTAL_BALL: N_("Crystal Ball"),
    Trade.FARM: N_("farm"),
    Trade.HERDER: N_("herder"),
    Trade.SMITH: N_("smith"),
    Trade.TRAPPER: N_("trapper"),
    Trade.MERCHANT: N_("merchant"),
    Trade.ANY: N_("building"),
}
_SITES = {
    Trade.FARM: N_("a farm"),
    Trade.HERDER: N_("a herder"),
    Trade.SMITH: N_("a smith"),
    Trade.TRAPPER: N_("a trapper"),
    Trade.MERCHANT: N_("a merchant"),
    Trade.ANY: N_("any building"),
}


def term(member: Attribute | Requirement | Trade) -> str:
    """Gives "Clean Water" for CLEAN_WATER."""
    return _(TERMS[member])


class Benefit(Shape, frozen=True):
    """What a card gives the town while it is in play, attached or controlled."""

    food: int = 0
    """Food support."""
    gold: int = 0
    """Gold support."""
    board: int = 0
    """Board support."""
    defence: int = 0
    """Strength against raiders."""
    brews: int = 0
    """Strength in every fight, from potions that never run out."""
    visitors: int = 0
    """Extra cards drawn each turn."""
    hand_size: int = 0
    """Extra cards kept each turn."""
    fame: int = 0
    """Points added to the final score."""
    funeral_fame: int = 0
    """Fame gained at once whenever a hero is killed."""
    supports: Attribute | None = None
    """An attribute that recruits may have."""
    provides: Requirement | None = None
    """A requirement that it meets."""
    feeds: Trade | None = None
    """The buildings that each give 1 more food."""

    def figures(self) -> list[str]:
        amounts = [
            (self.food, _("+{count} food", count=self.food)),
            (self.gold, _("+{count} gold", count=self.gold)),
            (self.board, _("+{count} board", count=self.board)),
            (self.defence, _("+{count} defence", count=self.defence)),
            (self.brews, _("+{count} in every fight", count=self.brews)),
            (self.visitors, ngettext("+{count} visitor", "+{count} visitors", self.visitors)),
            (
                self.hand_size,
                ngettext("+{count} card in the hand", "+{count} cards in the hand", self.hand_size),
            ),
            (self.fame, _("+{count} score", count=self.fame)),
            (self.funeral_fame, _("+{count} Fame for each hero killed", count=self.funeral_fame)),
        ]
        figures = [words for amount, words in amounts if amount]
        if self.supports:
            figures.append(_("supports {attribute}", attribute=term(self.supports)))
        if self.provides:
            figures.append(_("provides {resource}", resource=term(self.provides)))
        if self.feeds:
            figures.append(_("+1 food for each {trade}", trade=term(self.feeds)))
        return figures


class Card(Shape, frozen=True, kw_only=True):
    """What every card has."""

    key: str
    """What actions, events and views call it. No two different cards share one."""
    name: str
    """Its name."""
    summary: str = ""
    """What it does, in a line."""
    copies: int = 1
    """How many of it the deck has."""

    def figures(self) -> list[str]:
        """Its figures in words."""
        raise NotImplementedError

    def effect(self) -> str:
        """What it does, with no closing stop: its data file's summary, and then its figures."""
        summary, figures = card_text(self.key, self.summary), self.figures()
        if summary and figures:
            return _(
                "{summary}. {figures}", summary=summary, figures=capitalised(", ".join(figures))
            )
        return summary or capitalised(", ".join(figures))

    def description(self) -> str:
        """Its effect and what it takes to play it. The catalogue gives this as the summary."""
        return _("{effect}.", effect=self.effect()) if self.effect() else ""


class TownCard(Card, frozen=True, kw_only=True):
    """A building, a shipment or a hero."""

    attributes: tuple[Attribute, ...] = ()
    """A hero's attributes, each listed once for every level."""
    gives: Benefit = Benefit()
    """What it gives in play."""
    requires: Requirement | None = None
    """What the town must have to play it."""
    trade: Trade | None = None
    """The group that a building belongs to."""

    def figures(self) -> list[str]:
        levels = [f"{term(a)} {self.attributes.count(a)}" for a in dict.fromkeys(self.attributes)]
        return [*levels, *self.gives.figures()]

    def description(self) -> str:
        if not self.requires:
            return super().description()
        return " ".join([super().description(), _("Needs {needs}.", needs=term(self.requires))])


class LandCard(Card, frozen=True, kw_only=True):
    """The land of a territory."""

    gives: Benefit = Benefit()
    """What it gives once captured."""
    foe_bonus: int = 0
    """Strength added to the foe here."""

    def figures(self) -> list[str]:
        danger = [_("+{count} to its foe", count=self.foe_bonus)] if self.foe_bonus else []
        return [*danger, *self.gives.figures()]


class ItemCard(Card, frozen=True, kw_only=True):
    """An item."""

    wielders: tuple[Attribute, ...] = ()
    """A hero with any of these attributes can hold it."""
    bonus: int = 0
    """The strength that it adds when used in a fight."""
    one_use: bool = False
    """Whether it is discarded after one round. It can then be used straight from the hand."""
    site: Trade | None = None
    """The buildings that can hold it."""
    gives: Benefit = Benefit()
    """What it gives while attached. If it has a site, it gives this only there."""

    def suits(self, hero: TownCard) -> bool:
        return any(attribute in self.wielders for attribute in hero.attributes)

    def goes_on(self, building: TownCard) -> bool:
        return self.site is not None and self.site in (Trade.ANY, building.trade)

    def figures(self) -> list[str]:
        figures = self.gives.figures()
        if self.site and figures:
            figures = [_("{gifts} on {site}", gifts=listed(figures), site=_(_SITES[self.site]))]
        elif self.site:
            figures = [_("goes on {site}", site=_(_SITES[self.site]))]
        if self.key == POTION:
            figures.insert(0, _("drunk from the hand for +{count} in a fight", count=self.bonus))
        elif self.wielders:
            attributes = listed(map(term, self.wielders), "or")
            figures.insert(
                0,
                _("+{count} for a hero with {attributes}", count=self.bonus, attributes=attributes),
            )
        return [*figures, _("one use")] if self.one_use else figures


class FoeCard(Card, frozen=True, kw_only=True):
    """A foe that holds a territory or raids the town."""

    strength: Annotated[int, Meta(ge=1)]
    """Its base strength."""
    weakness: Attribute
    """Heroes add their levels in this attribute against it."""

    def figures(self) -> list[str]:
        return [
            _("strength {strength}", strength=self.strength),
            _("weak to {attribute}", attribute=term(self.weakness)),
        ]


def to_capture(lands: Iterable[str]) -> int:
    """How many of the lands that were laid out must be taken to win."""
    return sum(land != SWAMP for land in lands)


def whole_deck(cards: Mapping[str, Card]) -> tuple[str, ...]:
    """A key for every copy of every card."""
    return tuple(key for key, card in cards.items() for _copy in range(card.copies))
