"""What happens to the hero's body and soul."""

from enum import StrEnum

from lonehand.engine import Event, counted
from lonehand.rulesets.solo_heroes.content.catalogue import CLASSES
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save
from lonehand.rulesets.solo_heroes.content.conditions import ActiveCondition, Condition
from lonehand.rulesets.solo_heroes.content.monsters import Effect
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.setup import Abilities, Stack
from lonehand.rulesets.solo_heroes.state import Doom, Hero, Setback, State
from lonehand.rulesets.solo_heroes.words import opening, spoken

DOOM_WORDS = {
    Effect.DEATH: "death",
    Effect.POISON: "death by poison",
    Effect.PETRIFY: "being turned to stone",
    Effect.PARALYSIS: "paralysis",
    Effect.FEAR: "paralysing terror",
    Effect.CHARM: "being charmed",
    Effect.DRAIN: "level drain",
    Effect.SWALLOW: "being swallowed",
}


class Fate(StrEnum):
    """What brought the hero down. It is also the reason why a game is lost."""

    SLAIN = "SLAIN"
    POISONED = "POISONED"
    PETRIFIED = "PETRIFIED"
    DRAINED = "DRAINED"
    HELPLESS = "HELPLESS"


class HeroCreated(Event, frozen=True):
    """The hero's sheet was filled in."""

    name: str
    """The hero's name."""
    hero_class: HeroClass
    """The class."""
    level: int
    """The level."""
    abilities: Abilities
    """The ability scores."""
    hit_points: int
    """Hit points."""
    xp: int
    """Experience."""
    gold: int
    """Gold pieces."""
    stacks: tuple[Stack, ...]
    """All that is carried."""
    wielded: str | None
    """The key of the weapon in hand."""
    worn: str | None
    """The key of the armour."""
    spells: tuple[str, ...]
    """The keys of the spells prepared."""

    def hero(self) -> Hero:
        return Hero(
            name=self.name,
            hero_class=self.hero_class,
            level=self.level,
            abilities=self.abilities,
            hit_points=self.hit_points,
            max_hit_points=self.hit_points,
            xp=self.xp,
            gold=self.gold,
            items={stack.item: stack.count for stack in self.stacks},
            weapon=self.wielded,
            armour=self.worn,
            prepared=self.spells,
            spells=list(self.spells),
        )

    def apply(self, state: State) -> None:
        state.hero = self.hero()

    def text(self) -> str:
        return (
            f"You are {self.name}, a level {self.level} {CLASSES[self.hero_class].name} "
            f"with {counted(self.hit_points, 'hit point')}."
        )


class HeroHurt(Event, frozen=True):
    """Damage was rolled against the hero."""

    source: str
    """What it came from."""
    damage_roll: DamageRoll
    """The dice, raw and converted."""
    damage: int
    """The hit points lost, after any halving or doubling."""
    hit_points: int
    """Hit points now."""

    def apply(self, state: State) -> None:
        state.hero.hit_points = self.hit_points
        if state.encounter and self.damage:
            state.encounter.hero_hit = True

    def text(self) -> str:
        return (
            f"You take {self.damage} (raw {self.damage_roll}) from {self.source}, "
            f"leaving {counted(self.hit_points, 'hit point')}."
        )


class HeroHealed(Event, frozen=True):
    """Healing was rolled for the hero."""

    source: str
    """What it came from."""
    damage_roll: DamageRoll
    """The dice, raw and converted."""
    amount: int
    """The hit points regained."""
    hit_points: int
    """Hit points now."""

    def apply(self, state: State) -> None:
        state.hero.hit_points = self.hit_points

    def text(self) -> str:
        return (
            f"You regain {self.amount} (raw {self.damage_roll}) from {self.source}, "
            f"and have {counted(self.hit_points, 'hit point')}."
        )


class FirstAidGiven(Event, frozen=True):
    """The hero bound the wounds of a fight."""

    amount: int
    """The hit points regained."""
    hit_points: int
    """Hit points now."""

    def apply(self, state: State) -> None:
        state.hero.hit_points, state.hero.first_aid_to = self.hit_points, 0

    def text(self) -> str:
        return f"First aid restores {self.amount}: you have {self.hit_points} hit points."


class SaveRolled(Event, frozen=True):
    """The hero, a henchman or a foe made a saving throw."""

    figure: str
    """Its key."""
    name: str
    """Its name."""
    save: Save
    """Which saving throw."""
    source: str
    """What it was against."""
    needed: int
    """The least that the d20 had to show."""
    succeeded: bool
    """Whether it did."""

    def text(self) -> str:
        result = "saves" if self.succeeded else "fails to save"
        return f"{opening(self.name)} {result} against {self.source}, needing {self.needed}."


class FeatTried(Event, frozen=True):
    """The hero rolled for a skill, or to get away."""

    note: str
    """What was tried, such as "climb the wall"."""
    succeeded: bool
    """Whether it worked."""

    def text(self) -> str:
        return f"You {'manage' if self.succeeded else 'fail'} to {self.note}."


class ConditionGained(Event, frozen=True):
    """A condition began, or changed."""

    active_condition: ActiveCondition
    """The condition, as it now is."""

    def apply(self, state: State) -> None:
        state.hero.conditions[self.active_condition.condition] = self.active_condition

    def text(self) -> str:
        active = self.active_condition
        amount = f" ({active.amount})" if active.amount > 1 else ""
        until = "" if active.until_turn is None else f" until turn {active.until_turn}"
        return f"You are {active.condition.words}{amount}{until}."


class ConditionEnded(Event, frozen=True):
    """A condition ended."""

    condition: Condition
    """Which one."""

    def apply(self, state: State) -> None:
        del state.hero.conditions[self.condition]

    def text(self) -> str:
        return f"You are no longer {self.condition.words}."


class DoomLanded(Event, frozen=True):
    """The hero must defy a doom, or accept it."""

    doom: Doom
    """The doom."""

    def apply(self, state: State) -> None:
        state.dooms.append(self.doom)

    def text(self) -> str:
        return f"You face {DOOM_WORDS[self.doom.effect]} from {self.doom.source}."


class DeathDefied(Event, frozen=True):
    """The hero tried to Defy Death."""

    damage_roll: DamageRoll
    """The cost, raw and converted."""
    succeeded: bool
    """Whether the hero could pay it."""
    hit_points: int
    """Hit points now."""
    count: int
    """The attempts made in this adventure."""

    def apply(self, state: State) -> None:
        state.hero.hit_points, state.hero.defiances = self.hit_points, self.count

    def text(self) -> str:
        cost = f"{self.damage_roll.points} (raw {self.damage_roll})"
        if self.succeeded:
            return f"You defy death for {cost}, leaving {counted(self.hit_points, 'hit point')}."
        return f"Defying death would cost {cost}: you fail, and are left with 1 hit point."


class DoomSettled(Event, frozen=True):
    """A doom was escaped, or took its course."""

    doom: Doom
    """The doom."""
    escaped: bool
    """Whether the hero escaped it."""

    def apply(self, state: State) -> None:
        state.dooms.remove(self.doom)

    def text(self) -> str:
        return f"You {'escape' if self.escaped else 'suffer'} {DOOM_WORDS[self.doom.effect]}."


class XpEarned(Event, frozen=True):
    """The hero earned XP, to be banked in town."""

    amount: int
    """A party's award."""
    total: int
    """All that now waits to be banked."""

    def apply(self, state: State) -> None:
        state.hero.unbanked_xp = self.total

    def text(self) -> str:
        return f"That is worth {self.amount} XP to a party."


class XpBanked(Event, frozen=True):
    """The hero reached safety, and was paid a quarter of a party's XP."""

    total: int
    """A party's award."""
    amount: int
    """The hero's part."""
    xp: int
    """Experience now."""
    xp_fraction: int
    """What carries over, in four-hundredths of a point."""

    def apply(self, state: State) -> None:
        hero = state.hero
        hero.xp, hero.xp_fraction, hero.unbanked_xp = self.xp, self.xp_fraction, 0

    def text(self) -> str:
        return f"You bank {self.amount} XP of a party's {self.total}, and have {self.xp}."


class LevelGained(Event, frozen=True):
    """The hero went up a level."""

    level: int
    """The new level."""
    hit_points: int
    """Hit points now."""
    max_hit_points: int
    """Hit points when unhurt."""

    def apply(self, state: State) -> None:
        hero = state.hero
        hero.level, hero.hit_points = self.level, self.hit_points
        hero.max_hit_points = self.max_hit_points

    def text(self) -> str:
        return f"You reach level {self.level}, with {self.max_hit_points} hit points when unhurt."


class LevelDrained(LevelGained, frozen=True):
    """The hero lost a level."""

    xp: int
    """Experience now."""

    def apply(self, state: State) -> None:
        super().apply(state)
        state.hero.xp = self.xp

    def text(self) -> str:
        return f"You are drained to level {self.level}, with {self.xp} XP."


class HeroFell(Event, frozen=True):
    """The hero was brought down."""

    fate: Fate
    """How."""

    def apply(self, state: State) -> None:
        state.fallen, state.hero.hit_points = True, 0
        state.encounter, state.dooms, state.call = None, [], None

    def text(self) -> str:
        return f"You fall, {spoken(self.fate)}."


class SetbackSuffered(Event, frozen=True):
    """An enduring hero lived on, at a price."""

    setback: Setback
    """The price."""
    hit_points: int
    """Hit points now."""
    unbanked_xp: int
    """The party's award that still waits to be banked."""
    spells: tuple[str, ...]
    """The keys of the spells that are still ready."""

    def apply(self, state: State) -> None:
        hero = state.hero
        state.fallen, hero.hit_points, hero.first_aid_to = False, self.hit_points, 0
        hero.unbanked_xp, hero.spells = self.unbanked_xp, list(self.spells)
        state.venture.second_try_used |= self.setback is Setback.SECOND_TRY

    def text(self) -> str:
        return {
            Setback.LOST_TIME: "You come round days later, too late for your goal.",
            Setback.CAPTURE: "You are captured and ransomed, and your unbanked XP is lost.",
            Setback.LOST_GEAR: "You are stripped and left for dead, but crawl home.",
            Setback.SECOND_TRY: "You drag yourself clear for one more try, with no spells.",
        }[self.setback]
