"""What a monster is: for the bestiary, an adventure file and a referee alike."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from lonehand.engine import Input, Name
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save

MOST_FOES = 40
"""In one fight."""

DiceText = Annotated[str, Meta(min_length=1, max_length=40)]
"""A dice expression, such as 2d4+1."""
ArmourClass = Annotated[int, Meta(ge=-10, le=12)]
Modifier = Annotated[int, Meta(ge=-20, le=20)]


class Harm(StrEnum):
    """What damage is made of. A spell's fire is both FIRE and MAGIC."""

    SILVER = "SILVER"
    MAGIC = "MAGIC"
    FIRE = "FIRE"
    COLD = "COLD"
    LIGHTNING = "LIGHTNING"
    ACID = "ACID"


class Trait(StrEnum):
    """Something that is always true of a monster.

    UNDEAD can be turned, and ignores sleep, charm and hold. PERSON can be charmed and held.
    CLEVER talks, and stops for dropped gold; BEAST stops for food; MINDLESS always attacks.
    LARGE is bigger than a human. ENCHANTED is kept off by Protection from Evil. SLEEPLESS ignores
    sleep and charm. RELENTLESS never gives up a chase. CHARGES does double damage as it closes.
    SPLITS sheds a small copy when a weapon fails to harm it. GLOWS leaves a light when slain.
    REGENERATES regains 1 HD every second round, until fire or acid harms it.
    """

    UNDEAD = "UNDEAD"
    PERSON = "PERSON"
    CLEVER = "CLEVER"
    BEAST = "BEAST"
    MINDLESS = "MINDLESS"
    LARGE = "LARGE"
    FLIES = "FLIES"
    ENCHANTED = "ENCHANTED"
    SLEEPLESS = "SLEEPLESS"
    ACTS_FIRST = "ACTS_FIRST"
    ACTS_LAST = "ACTS_LAST"
    RELENTLESS = "RELENTLESS"
    CHARGES = "CHARGES"
    SPLITS = "SPLITS"
    GLOWS = "GLOWS"
    REGENERATES = "REGENERATES"


class Effect(StrEnum):
    """What an attack, a power or a trap does besides damage.

    These are dooms, which the hero may defy: DEATH, POISON (which kills), PETRIFY, PARALYSIS,
    FEAR (which paralyses), CHARM, DRAIN (of levels) and SWALLOW (on a 20, or a very good hit).
    These leave a condition: SICKNESS, DISEASE, ROT, LYCANTHROPY, CURSE, BLINDNESS, STENCH,
    WEAKNESS and WEB. CLING hits every later round without a roll. CORRODE ruins armour. REND adds
    damage when every attack of its kind hits. PIN helps the round's later attacks to hit.
    """

    DEATH = "DEATH"
    POISON = "POISON"
    PETRIFY = "PETRIFY"
    PARALYSIS = "PARALYSIS"
    FEAR = "FEAR"
    CHARM = "CHARM"
    DRAIN = "DRAIN"
    SWALLOW = "SWALLOW"
    SICKNESS = "SICKNESS"
    DISEASE = "DISEASE"
    ROT = "ROT"
    LYCANTHROPY = "LYCANTHROPY"
    CURSE = "CURSE"
    BLINDNESS = "BLINDNESS"
    STENCH = "STENCH"
    WEAKNESS = "WEAKNESS"
    WEB = "WEB"
    CLING = "CLING"
    CORRODE = "CORRODE"
    REND = "REND"
    PIN = "PIN"


MELEE_EFFECTS = frozenset({Effect.CLING, Effect.REND, Effect.PIN})
"""These mean something only as part of a monster's attack."""


class Mood(StrEnum):
    """How monsters take to the hero. UNFRIENDLY ones bar the way, and HOSTILE ones fight."""

    FRIENDLY = "FRIENDLY"
    INDIFFERENT = "INDIFFERENT"
    NEUTRAL = "NEUTRAL"
    UNFRIENDLY = "UNFRIENDLY"
    HOSTILE = "HOSTILE"


class Special(Input, frozen=True):
    """An effect, and how it is resisted."""

    effect: Effect
    """What it does."""
    save: Save | None = None
    """The saving throw that avoids it. Null means the usual one for the effect, if it has one."""
    save_bonus: Modifier = 0
    """Added to the victim's saving throw."""
    one_in: Annotated[int, Meta(ge=1, le=100)] = 1
    """It comes with one hit in this many."""
    levels: Annotated[int, Meta(ge=1, le=4)] = 1
    """How many levels a DRAIN takes."""
    damage: DiceText | None = None
    """The extra damage of a REND, or the damage each round after a SWALLOW."""
    spares_elves: bool = False
    """Whether elves are immune."""


class MonsterAttack(Input, frozen=True):
    """One kind of attack that a monster makes every round."""

    name: Name = "attack"
    """What it strikes with, such as "claw"."""
    damage: DiceText | None = None
    """The damage as printed, before conversion. Null for none."""
    count: Annotated[int, Meta(ge=1, le=12)] = 1
    """How many it makes in a round."""
    hit_bonus: Modifier = 0
    """Added to its attack rolls."""
    specials: Annotated[tuple[Special, ...], Meta(max_length=4)] = ()
    """What else a hit does."""
    volleys: Annotated[int, Meta(ge=0, le=20)] = 0
    """For a missile, the rounds for which it can be used at range, in place of closing."""


class Delivery(StrEnum):
    """How a power reaches its victim.

    AURA works once, as the fight begins. GAZE works every round on all who do not look away.
    BREATH and SONG replace a round's attacks; silence stops a SONG.
    """

    AURA = "AURA"
    GAZE = "GAZE"
    BREATH = "BREATH"
    SONG = "SONG"


class Power(Input, frozen=True):
    """Something that a monster does with no attack roll."""

    name: Name
    """What it is, such as "fiery breath"."""
    delivery: Delivery
    """How it reaches its victim."""
    special: Special | None = None
    """Its effect."""
    damage: DiceText | None = None
    """Its damage, which a save against breath halves. A BREATH with neither damage nor a special
    does one d8 for each hit die that the monster has left."""
    harm: Harm | None = None
    """What the damage is made of."""
    uses: Annotated[int, Meta(ge=1, le=20)] = 3
    """How often a BREATH or a SONG can be used in one fight."""


OFFSHOOT = "offshoot"
"""Stored as the name of a piece that split off. A `Monster` is an input, so it holds no phrase."""


class Monster(Input, frozen=True):
    """A kind of monster, with its numbers as a module prints them."""

    name: Name
    """What one of them is called."""
    hit_dice: Annotated[int, Meta(ge=0, le=40)]
    """Whole hit dice: 4 for 4+1, and 0 for less than one."""
    armour_class: ArmourClass
    """Descending: 9 is unarmoured."""
    attacks: Annotated[tuple[MonsterAttack, ...], Meta(max_length=8)] = ()
    """All that it does in a round."""
    hit_dice_bonus: Annotated[int, Meta(ge=-20, le=100)] = 0
    """The 1 of 4+1, or the -1 of 1-1. It counts for attack rolls and XP only."""
    save_class: HeroClass = HeroClass.FIGHTER
    """The class that it saves as."""
    save_level: Annotated[int, Meta(ge=0, le=40)] | None = None
    """The level that it saves as, 0 being a normal human. Null means its hit dice."""
    save_bonus: Modifier = 0
    """Added to its saving throws."""
    morale: Annotated[int, Meta(ge=2, le=12)] = 8
    """It breaks when 2d6 shows more. 12 never breaks, and 2 never fights."""
    move: Annotated[int, Meta(ge=0, le=10_000)] = 120
    """Feet a turn, by its fastest means."""
    number: DiceText = "1"
    """How many appear."""
    xp: Annotated[int, Meta(ge=0, le=100_000)] | None = None
    """A party's award for one. Null means the award for its hit dice and special abilities."""
    surprise: Annotated[int, Meta(ge=0, le=6)] = 2
    """It surprises the hero on this or less, on a d6."""
    traits: Annotated[tuple[Trait, ...], Meta(max_length=16)] = ()
    """What is always true of it."""
    powers: Annotated[tuple[Power, ...], Meta(max_length=4)] = ()
    """What it does with no attack roll."""
    harmed_only_by: Annotated[tuple[Harm, ...], Meta(max_length=6)] = ()
    """If any are listed, nothing else harms it."""
    halves: Annotated[tuple[Harm, ...], Meta(max_length=6)] = ()
    """What does half damage to it."""
    immune_to: Annotated[tuple[Harm, ...], Meta(max_length=6)] = ()
    """What does no damage to it."""
    turned_as: Annotated[int, Meta(ge=1, le=40)] | None = None
    """The hit dice that it counts as when a cleric turns it. Null means its own."""
    carries: DiceText | None = None
    """The gold that one of them carries."""

    @property
    def full_hit_dice(self) -> int:
        """The points of damage that it takes to fell one."""
        return max(1, self.hit_dice)

    @property
    def specials(self) -> list[Special]:
        """The effects of all its attacks and powers."""
        of_attacks = [special for attack in self.attacks for special in attack.specials]
        return of_attacks + [power.special for power in self.powers if power.special]

    def called(self, name: str) -> "Monster":
        """As clients are shown it: an offshoot takes the name that play gave it."""
        return replace(self, name=name[:100]) if self.name == OFFSHOOT else self
