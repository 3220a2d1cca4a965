"""Exact combat odds, after Peter Collingridge's analysis of HeroQuest combat."""

from lonehand.rulesets.heroquest.odds.strike import (
    Defender,
    chance_to_wound,
    mean_damage,
    net_damage,
    wound_probability,
)
from lonehand.rulesets.heroquest.odds.tools import attack, duel

TOOLS = (attack, duel)

__all__ = ["TOOLS", "Defender", "chance_to_wound", "mean_damage", "net_damage", "wound_probability"]
