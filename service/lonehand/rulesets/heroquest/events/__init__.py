"""What can happen in a game, by subject."""

from lonehand.engine import facts_in
from lonehand.rulesets.heroquest.events import (
    belongings,
    corrections,
    exploring,
    fighting,
    hidden,
    passages,
    quests,
    searching,
    spells,
    turns,
)

FACTS = facts_in(
    turns, exploring, searching, fighting, spells, belongings, corrections, passages, quests, hidden
)
