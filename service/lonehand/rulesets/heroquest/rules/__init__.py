"""The rulebook, by chapter."""

from lonehand.engine import Rulebook, rules_in
from lonehand.rulesets.heroquest.rules import (
    armoury,
    combat,
    corrections,
    crossing,
    decisions,
    exploring,
    flow,
    gear,
    movement,
    oracle,
    searching,
    spells,
    traps,
    travel,
    turns,
)
from lonehand.rulesets.heroquest.rules.quests import burdens, teleports

RULEBOOK = Rulebook(
    rules_in(
        movement,
        travel,
        crossing,
        traps,
        exploring,
        combat,
        spells,
        searching,
        gear,
        teleports,
        burdens,
        armoury,
        turns,
        oracle,
        corrections,
    ),
    decision=decisions.decision,
    not_now=decisions.not_now,
    play_on=flow.play_on,
)
