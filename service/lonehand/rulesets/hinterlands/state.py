"""A game in progress. Every card that leaves a deck is seen, so there are no secrets."""

from enum import StrEnum
from typing import ClassVar

from msgspec import field

from lonehand import engine
from lonehand.engine import Deck, Part
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import DRAGON


class Phase(StrEnum):
    """The eight phases of a turn, after SETUP. A game never waits in SCOUT or VISITORS."""

    SETUP = "SETUP"
    SCOUT = "SCOUT"
    VISITORS = "VISITORS"
    BUILD = "BUILD"
    RECRUIT = "RECRUIT"
    RAIDERS = "RAIDERS"
    CONQUEST = "CONQUEST"
    EQUIP = "EQUIP"
    LOGISTICS = "LOGISTICS"


class DeckName(StrEnum):
    """A deck that is drawn from during play."""

    TOWN = "TOWN"
    ITEM = "ITEM"
    FOE = "FOE"


class Raid(Part):
    foe: str
    strength: int
    dropped: list[str] = field(default_factory=list)
    """The items of what the raiders have killed or destroyed, until the raid is over."""


class Party(Part):
    """What has been picked for the next round of a fight."""

    territory: str | None = None
    """The territory to attack. In a raid there is none, and every hero fights."""
    attackers: list[str] = field(default_factory=list)
    picks: dict[str, str] = field(default_factory=dict)
    """The item of each hero who is not simply using the best lasting one."""
    potions: int = 0


class State(engine.State):
    content: ClassVar[Content]

    phase: Phase = Phase.SETUP
    turn: int = 0
    fame: int = 0
    decks: dict[DeckName, Deck[str]] = field(default_factory=dict)
    hand: list[str] = field(default_factory=list)

    buildings: list[str] = field(default_factory=list)
    shipments: list[str] = field(default_factory=list)
    heroes: list[str] = field(default_factory=list)
    """The Dragon is one of them while it stays."""
    leader: str | None = None
    attached: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The items of each hero and building that has any."""

    lands: dict[str, str] = field(default_factory=dict)
    foes: dict[str, str] = field(default_factory=dict)
    captured: list[str] = field(default_factory=list)
    last_capture: int | None = None
    """The turn of the latest capture."""

    raid: Raid | None = None
    party: Party = field(default_factory=Party)
    shipping: str | None = None
    """The shipment whose cost is being picked."""
    marked: list[str] = field(default_factory=list)
    """The cards of the hand picked so far for discarding."""
    loose_item: str | None = None
    """An item in the hand that must be attached before the Equip phase ends."""
    fortune_told: bool = False

    @property
    def townsfolk(self) -> list[str]:
        """The heroes who can lead and who need support: all but the Dragon."""
        return [hero for hero in self.heroes if hero != DRAGON]

    @property
    def needs_leader(self) -> bool:
        return self.leader is None and (self.phase is Phase.SETUP or bool(self.townsfolk))

    def items_of(self, holder: str) -> tuple[str, ...]:
        return self.attached.get(holder, ())
