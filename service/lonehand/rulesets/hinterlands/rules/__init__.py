"""The rules, by the rulebook's chapters."""

from lonehand.engine import Rulebook, rules_in
from lonehand.rulesets.hinterlands.rules import (
    building,
    conquest,
    decisions,
    decks,
    equipment,
    flow,
    leader,
    logistics,
    party,
    raids,
    turn,
)

RULEBOOK = Rulebook(
    rules_in(leader, building, raids, conquest, party, equipment, logistics, turn, decks),
    decision=decisions.decision,
    not_now=decisions.not_now,
    play_on=flow.play_on,
)
