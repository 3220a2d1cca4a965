"""The rulebook, by chapter."""

from lonehand.engine import Rulebook, rules_in
from lonehand.rulesets.solo_heroes.rules import (
    combat,
    decisions,
    dooms,
    exploring,
    flow,
    magic,
    obstacles,
    ploys,
    referee,
    scenes,
    town,
)

RULEBOOK = Rulebook(
    rules_in(combat, dooms, exploring, magic, obstacles, ploys, town, referee, scenes),
    decision=decisions.decision,
    not_now=decisions.not_now,
    unless=decisions.no_referee,
    play_on=flow.play_on,
    on_interruption=flow.after_falling,
)
