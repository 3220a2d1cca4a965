"""The options for a new game, and laying it out."""

from lonehand import engine
from lonehand.engine import Invalid, Key, Stream, suggest
from lonehand.rulesets.hinterlands.board import PLOTS
from lonehand.rulesets.hinterlands.catalogue import (
    FOES,
    HEROES,
    ITEMS,
    LANDS,
    OUTPOST,
    TOWN_CARDS,
    whole_deck,
)
from lonehand.rulesets.hinterlands.decks import draw
from lonehand.rulesets.hinterlands.events.town import FounderChosen
from lonehand.rulesets.hinterlands.events.turns import (
    CardsDrawn,
    DecksShuffled,
    LandsLaid,
    TownFounded,
)
from lonehand.rulesets.hinterlands.state import DeckName, Phase, Table

STARTING_FAME = 10
STARTING_HAND = 6
LAND_DECK = Stream("land-deck")


class Setup(engine.Setup, frozen=True):
    """The options for a game of Heroes of the Hinterlands."""

    leader: Key | None = None
    """The key of any hero card. Leave it out to choose one as the first action."""


def set_up(table: Table, setup: Setup) -> Phase | None:
    if setup.leader is not None and setup.leader not in HEROES:
        message = f"There is no hero {setup.leader!r}.{suggest(setup.leader, HEROES)}"
        raise Invalid(message, field="setup.leader")
    table.emit(DecksShuffled(whole_deck(TOWN_CARDS), whole_deck(ITEMS), whole_deck(FOES)))
    table.emit(LandsLaid(table.sample(whole_deck(LANDS), len(PLOTS), LAND_DECK)))
    table.emit(TownFounded(OUTPOST, STARTING_FAME))
    return seat_founder(table, setup.leader) if setup.leader else None


def seat_founder(table: Table, hero: str) -> Phase:
    """Take the leader from the Town deck, and only then deal the hand."""
    table.emit(FounderChosen(hero))
    table.emit(CardsDrawn(draw(table, DeckName.TOWN, STARTING_HAND)))
    return Phase.SCOUT
