"""What a referee can ask to do."""

from typing import Annotated

from msgspec import Meta

from lonehand.engine import N_, Action, Input, Key, Name, Side, Text
from lonehand.rulesets.solo_heroes.content.classes import Save, Skill
from lonehand.rulesets.solo_heroes.content.dungeon import Cost
from lonehand.rulesets.solo_heroes.content.monsters import (
    DiceText,
    Effect,
    Harm,
    Modifier,
    Monster,
    Mood,
)
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import StatBlockText
from lonehand.rulesets.solo_heroes.setup import Stacks
from lonehand.rulesets.solo_heroes.state import HERO, Setback, Surprise

Amount = Annotated[int, Meta(ge=0, le=1_000_000)]


class FoeGroup(Input, frozen=True):
    """Some monsters of one kind. Give one of `monster`, `custom` and `statBlock`."""

    monster: Key | None = None
    """A key of the bestiary."""
    custom: Monster | None = None
    """A monster of your own."""
    stat_block: StatBlockText | None = None
    """A stat block, as pasted from a module."""
    number: DiceText | None = None
    """How many: a number or dice. Null means the monster's own number."""


class _Ruling(Action, frozen=True):
    side = Side.REFEREE


class PresentThreat(_Ruling, frozen=True, tag=N_("presentThreat")):
    """Say what the danger is, and how the hero could back away from it."""

    note: Text
    """The danger."""
    retreats: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=6)]
    """The ways to retreat."""


class StartEncounter(_Ruling, frozen=True, tag=N_("startEncounter")):
    """Bring on monsters. What is left null is rolled."""

    bestiary_key: Key | None = None
    """Short for one group of this bestiary monster, in its usual number."""
    groups: Annotated[tuple[FoeGroup, ...], Meta(max_length=6)] = ()
    """The monsters: 40 at most."""
    mood: Mood | None = None
    """How they take to the hero."""
    surprise: Surprise | None = None
    """Who is surprised."""
    in_melee: bool | None = None
    """Whether they start in melee, and not at range."""


class EndEncounter(_Ruling, frozen=True, tag=N_("endEncounter")):
    """Stop the encounter where it stands."""

    outwitted: bool = False
    """Whether the foes that are left count for XP."""


class GrantFrayDice(_Ruling, frozen=True, tag=N_("grantFrayDice")):
    """Give extra Fray dice for the strongest circumstance. A grant replaces the one before."""

    count: Annotated[int, Meta(ge=0, le=10)]
    """1 for an edge, 2 for a strong advantage, 3 or more for a decisive one, and 0 when it ends."""
    note: Text = "the situation"
    """The circumstance."""


class CallForSave(_Ruling, frozen=True, tag=N_("callForSave")):
    """Ask the hero for a saving throw."""

    save: Save
    """Which one."""
    note: Text = "the danger"
    """What it is against."""
    save_bonus: Modifier = 0
    """Added to the roll."""
    halved_damage: DiceText | None = None
    """Damage, as printed, that the save halves."""
    avoided_effect: Effect | None = None
    """A doom or a condition that the save avoids."""
    harm: Harm | None = None
    """What the danger is made of, for Resist Cold and Resist Fire."""


class CallForSkill(_Ruling, frozen=True, tag=N_("callForSkill")):
    """Ask the hero to roll for a thief's skill, or for what anyone can hear or find."""

    skill: Skill
    """Which one."""
    note: Text = "the attempt"
    """What it is for."""


class DealDamage(_Ruling, frozen=True, tag=N_("dealDamage")):
    """Roll and convert damage."""

    damage_dice: DiceText
    """The damage as printed: dice, or a flat number."""
    target: Key = HERO
    """The key of a foe or a henchman, or "hero"."""
    note: Text = "the referee's ruling"
    """What it comes from."""
    harm: Harm | None = None
    """What it is made of."""


class GrantHealing(_Ruling, frozen=True, tag=N_("grantHealing")):
    """Roll and convert healing for the hero."""

    healing_dice: DiceText
    """The healing as printed: dice, or a flat number."""
    note: Text = "the referee's ruling"
    """What it comes from."""


class DeclareDoom(_Ruling, frozen=True, tag=N_("declareDoom")):
    """Land a doom, which the hero may defy."""

    doom_effect: Effect = Effect.DEATH
    """DEATH, POISON, PETRIFY, PARALYSIS, FEAR, CHARM, DRAIN or SWALLOW."""
    note: Text = "a deadly peril"
    """What it comes from."""


class PoseObstacle(_Ruling, frozen=True, tag=N_("poseObstacle")):
    """Put something in the way that may need more hands than the hero has."""

    name: Name
    """What it is."""
    actors: Annotated[int, Meta(ge=1, le=20)] = 2
    """How many it takes."""
    climbable: bool = False
    """Whether a climber, or a hero in the air, can pass it."""


class SimplifyObstacle(_Ruling, frozen=True, tag=N_("simplifyObstacle")):
    """Give the obstacle a version for one pair of hands."""

    lone_cost: Cost
    """What that version costs."""


class AwardTreasure(_Ruling, frozen=True, tag=N_("awardTreasure")):
    """Give gold, items or XP."""

    gold: Amount = 0
    """Gold pieces, each worth 1 XP to a party."""
    stacks: Stacks = ()
    """Items."""
    party_xp: Amount = 0
    """Further XP, as a party would earn it."""
    note: Text = "treasure"
    """What it is."""


class TakeAway(_Ruling, frozen=True, tag=N_("takeAway")):
    """Strike off gold or items that were spent, used or lost."""

    gold: Amount = 0
    """Gold pieces."""
    stacks: Stacks = ()
    """Items."""
    note: Text = "the referee's ruling"
    """Why."""


class PassTime(_Ruling, frozen=True, tag=N_("passTime")):
    """Move the clock on, so that spells run out."""

    count: Annotated[int, Meta(ge=1, le=144)] = 1
    """Turns of ten minutes."""


class AddNote(_Ruling, frozen=True, tag=N_("addNote")):
    """Write in the log."""

    note: Text
    """The words."""


class ReachSafety(_Ruling, frozen=True, tag=N_("reachSafety")):
    """Bring the hero to town, with the adventure still under way."""


class EndAdventure(_Ruling, frozen=True, tag=N_("endAdventure")):
    """End the adventure, and bring the hero to town."""

    won: bool = True
    """Whether its goal was met."""


class ChooseSetback(_Ruling, frozen=True, tag=N_("chooseSetback")):
    """Say what a fallen, enduring hero suffers."""

    setback: Setback
    """The setback."""
