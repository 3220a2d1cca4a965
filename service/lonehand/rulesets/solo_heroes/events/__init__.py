"""Everything that can happen, by the part of the game that it happens in."""

from lonehand.engine import facts_in
from lonehand.rulesets.solo_heroes.events import adventure, belongings, delve, fight, hero, meeting

FACTS = facts_in(adventure, belongings, delve, fight, hero, meeting)
