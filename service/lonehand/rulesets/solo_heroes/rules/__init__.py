"""The rulebook, by chapter."""

from lonehand.engine import Rulebook, rules_in
from lonehand.rulesets.solo_heroes.rules import (
    combat,
    decisions,
    dooms,
    equipment,
    exploring,
    flow,
    magic,
    obstacles,
    ploys,
    referee,
    retiring,
    scenes,
    services,
    town,
)

_IN_THE_FIELD = (combat, dooms, exploring, magic, obstacles, ploys)
_IN_TOWN = (town, equipment, services, retiring)

RULEBOOK = Rulebook(
    rules_in(*_IN_THE_FIELD, *_IN_TOWN, referee, scenes),
    decision=decisions.decision,
    not_now=decisions.not_now,
    unless=decisions.no_referee,
    play_on=flow.play_on,
    on_interruption=flow.after_falling,
)
