"""What can happen, in the order of a turn."""

from lonehand.engine import facts_in
from lonehand.rulesets.hinterlands.events import fights, items, town, turns

FACTS = facts_in(turns, town, fights, items)
