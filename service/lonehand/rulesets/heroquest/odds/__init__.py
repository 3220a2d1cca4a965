"""Exact combat odds, after Peter Collingridge's analysis of HeroQuest combat."""

from lonehand.rulesets.heroquest.odds.strike import (
    Defender,
    chance_to_wound,
    mean_damage,
    net_damage,
    spell_damage,
    wound_probability,
)

__all__ = [
    "Defender",
    "chance_to_wound",
    "mean_damage",
    "net_damage",
    "spell_damage",
    "wound_probability",
]
