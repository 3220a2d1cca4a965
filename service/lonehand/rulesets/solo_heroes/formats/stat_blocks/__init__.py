"""Reads a monster's stat block as it is pasted from a module."""

from lonehand.engine import Input
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import (
    PartReading,
    StatBlock,
    StatBlockText,
)
from lonehand.rulesets.solo_heroes.formats.stat_blocks.reader import read_stat_block

__all__ = ["TOOLS", "PartReading", "StatBlock", "StatBlockText", "read_stat_block"]






TOOLS = (stat_block,)
