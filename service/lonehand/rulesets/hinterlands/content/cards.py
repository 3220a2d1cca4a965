"""What is printed on each kind of card."""

from enum import StrEnum

from lonehand.engine import Shape, listed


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


def spoken(member: StrEnum) -> str:
    """Gives "Clean Water" for CLEAN_WATER."""
    return member.replace("_", " ").title().replace("Druids", "Druid's")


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

    def phrases(self) -> list[str]:
        amounts = {
            "food": self.food,
            "gold": self.gold,
            "board": self.board,
            "defence": self.defence,
            "in every fight": self.brews,
            "visitor": self.visitors,
            "card in the hand": self.hand_size,
            "score": self.fame,
            "Fame for each hero killed": self.funeral_fame,
        }
        phrases = [f"+{amount} {what}" for what, amount in amounts.items() if amount]
        if self.supports:
            phrases.append(f"supports {spoken(self.supports)}")
        if self.provides:
            phrases.append(f"provides {spoken(self.provides)}")
        if self.feeds:
            phrases.append(f"+1 food for each {self.feeds.lower()}")
        return phrases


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

    def phrases(self) -> list[str]:
        """Its figures in words, for the summary."""
        raise NotImplementedError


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

    def phrases(self) -> list[str]:
        levels = [f"{spoken(a)} {self.attributes.count(a)}" for a in dict.fromkeys(self.attributes)]
        return [*levels, *self.gives.phrases()]


class LandCard(Card, frozen=True, kw_only=True):
    """The land of a territory."""

    gives: Benefit = Benefit()
    """What it gives once captured."""
    foe_bonus: int = 0
    """Strength added to the foe here."""

    def phrases(self) -> list[str]:
        return [f"+{self.foe_bonus} to its foe"] if self.foe_bonus else self.gives.phrases()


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

    def phrases(self) -> list[str]:
        phrases = self.gives.phrases()
        if self.site:
            place = "any building" if self.site is Trade.ANY else f"a {self.site.lower()}"
            phrases = [f"{listed(phrases) if phrases else 'goes'} on {place}"]
        if self.wielders:
            heroes = listed(map(spoken, self.wielders), "or")
            phrases.insert(0, f"+{self.bonus} for a hero with {heroes}")
        return [*phrases, "one use"] if self.one_use else phrases


class FoeCard(Card, frozen=True, kw_only=True):
    """A foe that holds a territory or raids the town."""

    strength: int
    """Its base strength."""
    weakness: Attribute
    """Heroes add their levels in this attribute against it."""

    def phrases(self) -> list[str]:
        return [f"strength {self.strength}", f"weak to {spoken(self.weakness)}"]
