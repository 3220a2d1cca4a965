"""What can happen in a game, by subject."""

from lonehand.engine import facts_in
from lonehand.rulesets.heroquest.events import (
    belongings,
    corrections,
    exploring,
    fighting,
    hidden,
    searching,
    turns,
)

FACTS = facts_in(turns, exploring, searching, fighting, belongings, corrections, hidden)
