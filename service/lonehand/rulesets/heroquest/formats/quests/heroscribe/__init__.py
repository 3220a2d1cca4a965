"""Converts the XML in which HeroScribe saves a quest's map."""

from lonehand.rulesets.heroquest.formats.quests.heroscribe.conversion import read_heroscribe

__all__ = ["read_heroscribe"]
