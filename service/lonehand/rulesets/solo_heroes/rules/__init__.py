"""The rules, by chapter. Importing a chapter declares its actions' rules."""

from lonehand.rulesets.solo_heroes.rules import (
    combat,
    dooms,
    exploring,
    magic,
    obstacles,
    ploys,
    referee,
    town,
)
from lonehand.rulesets.solo_heroes.rules.flow import RULES

__all__ = [
    "RULES",
    "combat",
    "dooms",
    "exploring",
    "magic",
    "obstacles",
    "ploys",
    "referee",
    "town",
]
