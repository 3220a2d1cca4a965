"""Labyrinth Lord's tables, other than those that belong to one class."""

from typing import Annotated

from msgspec import Meta

from lonehand.engine import Shape
from lonehand.rulesets.solo_heroes.content.classes import TOP_LEVEL, Save, Saves, Skill, Tradition
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.monsters import DiceText, Effect, Harm, Modifier, Mood

_BY_LEVEL = Meta(min_length=TOP_LEVEL, max_length=TOP_LEVEL)
Slots = Annotated[tuple[Annotated[int, Meta(ge=0, le=9)], ...], Meta(max_length=9)]
Xp = Annotated[int, Meta(ge=0, le=100_000)]


class Award(Shape, frozen=True):
    """A party's XP for a monster that gives none of its own."""

    hit_dice: float
    """The most that it covers. A plus counts as a half."""
    base: Xp
    """For the monster itself."""
    extra: Xp
    """For each special ability."""


class AbilityBand(Shape, frozen=True):
    """What some ability scores are worth."""

    score: Annotated[int, Meta(ge=3, le=18)]
    """The highest in the band."""
    modifier: Annotated[int, Meta(ge=-5, le=5)]
    """For attacks, armour class, hit points, saves and henchmen."""
    reaction: Annotated[int, Meta(ge=-5, le=5)]
    """For Charisma. Lower is friendlier."""
    xp_bonus: Annotated[int, Meta(ge=-100, le=100)]
    """For a prime ability, as a percentage."""


class Affliction(Shape, frozen=True):
    """What an effect leaves the hero with."""

    condition: Condition
    """The condition, which cannot be changed."""
    turns: DiceText | None = None
    """A number or dice. With none, it lasts until something ends it."""


class Resistance(Shape, frozen=True):
    """A ward against one kind of harm."""

    condition: Condition
    """What gives it."""
    bonus: Annotated[int, Meta(ge=1, le=20)]
    """To saving throws."""


class Heirlooms(Shape, frozen=True):
    """From this level on, a ready-made hero has the first of these items that suits."""

    level: int
    """The level."""
    items: tuple[str, ...]
    """The items' keys."""


class Tables(Shape, frozen=True):
    """Lists by level or by hit dice start at 1."""

    normal_human: Saves
    """The saves of a monster whose `saveLevel` is 0."""
    monster_to_hit: Annotated[tuple[int, ...], Meta(min_length=1)]
    """The roll that hits armour class 0, by hit dice. The last serves from then on."""
    slots: dict[Tradition, Annotated[tuple[Slots, ...], _BY_LEVEL]]
    """By the caster's level, the slots of each spell level."""
    skills: dict[Skill, Annotated[tuple[Annotated[int, Meta(ge=0, le=200)], ...], _BY_LEVEL]]
    """A thief's percentages by level, but for HEAR, which is on a d6."""
    awards: Annotated[tuple[Award, ...], Meta(min_length=1)]
    """Smallest monsters first."""
    ability_bands: Annotated[tuple[AbilityBand, ...], Meta(min_length=1)]
    """Lowest scores first."""
    reactions: dict[Mood, int]
    """The highest 2d6 that gives each mood, lowest first. Anything higher is HOSTILE."""
    hit_modifiers: dict[Condition, Modifier]
    """What each condition adds to the hero's attack rolls."""
    usual_saves: dict[Effect, Save]
    """The save against each effect, where its monster names none."""
    afflictions: dict[Effect, Affliction]
    """How long the effects that leave a condition last."""
    resistances: dict[Harm, Resistance]
    """What Resist Cold and Resist Fire do."""
    heirlooms: tuple[Heirlooms, ...]
    """A ready-made hero's magic items."""
    favourite_spells: dict[Tradition, tuple[str, ...]]
    """What a ready-made hero prepares in each level of slot, from the highest."""
