"""What can be true of the hero for a while."""

from enum import StrEnum

from lonehand.engine import Shape


class Condition(StrEnum):
    """A spell on the hero, an affliction, or a stance in a fight."""

    BLESSED = "BLESSED"
    DETECTING_EVIL = "DETECTING_EVIL"
    DETECTING_MAGIC = "DETECTING_MAGIC"
    FEARLESS = "FEARLESS"
    FINDING_TRAPS = "FINDING_TRAPS"
    FLYING = "FLYING"
    HASTED = "HASTED"
    INVISIBLE = "INVISIBLE"
    LEVITATING = "LEVITATING"
    LIT = "LIT"
    MIRRORED = "MIRRORED"
    MISSILE_PROOF = "MISSILE_PROOF"
    PORTAL_HELD = "PORTAL_HELD"
    PROTECTED = "PROTECTED"
    RESISTING_COLD = "RESISTING_COLD"
    RESISTING_FIRE = "RESISTING_FIRE"
    SHIELDED = "SHIELDED"
    SILENCED = "SILENCED"
    STRIKING = "STRIKING"

    BLIND = "BLIND"
    CHARMED = "CHARMED"
    CURSED = "CURSED"
    DISEASED = "DISEASED"
    LYCANTHROPY = "LYCANTHROPY"
    NAUSEATED = "NAUSEATED"
    PARALYSED = "PARALYSED"
    ROTTING = "ROTTING"
    SICK = "SICK"
    SWALLOWED = "SWALLOWED"
    WEAKENED = "WEAKENED"
    WEARY = "WEARY"
    WEBBED = "WEBBED"

    HIDDEN = "HIDDEN"
    IN_DOORWAY = "IN_DOORWAY"
    LOOKING_AWAY = "LOOKING_AWAY"


class ActiveCondition(Shape, frozen=True):
    """A condition that holds now."""

    condition: Condition
    """Which one."""
    until_turn: int | None = None
    """The turn at which it ends, unless it lasts for the fight or until something ends it."""
    amount: int = 1
    """The number of mirror images, or the Strength lost."""


_ORDER = list(Condition)
MAGICAL = frozenset(_ORDER[: _ORDER.index(Condition.STRIKING) + 1])
HELPLESS = frozenset({Condition.PARALYSED, Condition.CHARMED})
FOR_THE_FIGHT = frozenset(
    {
        Condition.NAUSEATED,
        Condition.SWALLOWED,
        Condition.WEBBED,
        Condition.HIDDEN,
        Condition.IN_DOORWAY,
        Condition.LOOKING_AWAY,
    }
)
NEED_A_TEMPLE = frozenset({Condition.CURSED, Condition.LYCANTHROPY, Condition.ROTTING})
