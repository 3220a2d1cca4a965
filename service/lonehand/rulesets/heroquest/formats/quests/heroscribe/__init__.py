"""Converts the XML in which HeroScribe saves a quest's map."""

from lonehand.rulesets.heroquest.formats.quests.heroscribe.conversion import read_heroscribe
from lonehand.rulesets.heroquest.formats.quests.heroscribe.markup import is_xml

__all__ = ["is_xml", "read_heroscribe"]
