"""The dice streams. Each purpose has its own, so using one never changes what another gives."""

from lonehand.engine import Stream
from lonehand.rulesets.hinterlands.state import DeckName

LAND_DECK = Stream("land-deck")
DECKS = {deck: Stream(f"{deck.lower()}-deck") for deck in DeckName}
FORTUNES = Stream("fortunes")
DISCARDS = Stream("discards")

# Raids come on the same turns, and as strong, however the player has fought.
RAIDS = Stream("raids")
RAID_STRENGTH = Stream("raid-strength")
RAID_RESULTS = Stream("raid-results")

FIGHTS = Stream("fights", own=True)
CASUALTIES = Stream("casualties")
LOYALTY = Stream("dragon")
