"""Reads a monster's stat block as it is pasted from a module."""

from lonehand.engine import Input
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import (
    PartReading,
    StatBlock,
    StatBlockText,
)
from lonehand.rulesets.solo_heroes.formats.stat_blocks.reader import read_stat_block

__all__ = ["TOOLS", "PartReading", "StatBlock", "StatBlockText", "read_stat_block"]


class PastedStatBlock(Input, frozen=True):
    """One monster's stat block."""

    text: StatBlockText
    """The block, on one line or several."""


def stat_block(given: PastedStatBlock) -> StatBlock:
    """Read a stat block pasted from a module, and say how each part of it was understood."""
    return read_stat_block(given.text, "text")


TOOLS = (stat_block,)
