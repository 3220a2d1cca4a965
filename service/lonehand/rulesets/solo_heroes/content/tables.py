"""Labyrinth Lord's tables, other than those that belong to one class."""

from lonehand.engine import Shape
from lonehand.rulesets.solo_heroes.content.classes import Save, Saves, Skill, Tradition
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.monsters import Effect, Harm, Mood


class Award(Shape, frozen=True):
    hit_dice: float
    """The most that it covers. A plus counts as a half."""
    base: int
    extra: int
    """For each special ability."""


class AbilityBand(Shape, frozen=True):
    score: int
    """The highest in the band."""
    modifier: int
    reaction: int
    """For Charisma. Lower is friendlier."""
    xp_bonus: int
    """For a prime ability, as a percentage."""


class Affliction(Shape, frozen=True):
    condition: Condition
    turns: str | None = None
    """A number or dice. With none, it lasts until something ends it."""


class Resistance(Shape, frozen=True):
    condition: Condition
    bonus: int
    """To saving throws."""


class Heirlooms(Shape, frozen=True):
    """From this level on, a ready-made hero has the first of these items that suits."""

    level: int
    items: tuple[str, ...]


class Tables(Shape, frozen=True):
    """Lists by level or by hit dice start at 1."""

    normal_human: Saves
    monster_to_hit: tuple[int, ...]
    slots: dict[Tradition, tuple[tuple[int, ...], ...]]
    skills: dict[Skill, tuple[int, ...]]
    """A thief's percentages by level, but for HEAR, which is on a d6."""
    awards: tuple[Award, ...]
    ability_bands: tuple[AbilityBand, ...]
    reactions: dict[Mood, int]
    """The highest 2d6 that gives each mood, lowest first. Anything higher is HOSTILE."""
    hit_modifiers: dict[Condition, int]
    usual_saves: dict[Effect, Save]
    afflictions: dict[Effect, Affliction]
    resistances: dict[Harm, Resistance]
    heirlooms: tuple[Heirlooms, ...]
    favourite_spells: dict[Tradition, tuple[str, ...]]
    """What a ready-made hero prepares in each level of slot, from the highest."""
