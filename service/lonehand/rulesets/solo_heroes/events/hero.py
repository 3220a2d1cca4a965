"""What happens to the hero's body and soul."""

from enum import StrEnum

from lonehand.engine import N_, Event, Importance, Words, _, card_name, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save
from lonehand.rulesets.solo_heroes.content.conditions import ActiveCondition, Condition
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.setup import Abilities, Stack
from lonehand.rulesets.solo_heroes.state import Doom, Hero, Setback, State
from lonehand.rulesets.solo_heroes.words import feats, terms


class Fate(StrEnum):
    """What brought the hero down. It is also the reason why a game is lost."""

    SLAIN = N_("SLAIN")
    POISONED = N_("POISONED")
    PETRIFIED = N_("PETRIFIED")
    DRAINED = N_("DRAINED")
    HELPLESS = N_("HELPLESS")


class HeroCreated(Event, frozen=True, tag="HeroCreated"):
    """The hero's sheet was filled in."""

    matters = Importance.ROUTINE

    name: Words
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

    def tell(self, content: Content) -> str:
        return ngettext(
            "You are {name}, a level {level} {hero_class} with {count} hit point.",
            "You are {name}, a level {level} {hero_class} with {count} hit points.",
            self.hit_points,
            name=self.name,
            level=self.level,
            hero_class=card_name(content.classes, self.hero_class),
        )


class HeroHurt(Event, frozen=True, tag="HeroHurt"):
    """Damage was rolled against the hero."""

    source: Words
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

    def tell(self, content: Content) -> str:
        return ngettext(
            "You take {damage} (raw {raw}) from {source}, leaving {count} hit point.",
            "You take {damage} (raw {raw}) from {source}, leaving {count} hit points.",
            self.hit_points,
            damage=self.damage,
            raw=self.damage_roll,
            source=self.source,
        )

    def weigh(self) -> Importance:
        return Importance.MAJOR if self.damage else Importance.ORDINARY


class HeroHealed(Event, frozen=True, tag="HeroHealed"):
    """Healing was rolled for the hero."""

    matters = Importance.NOTABLE

    source: Words
    """What it came from."""
    damage_roll: DamageRoll
    """The dice, raw and converted."""
    amount: int
    """The hit points regained."""
    hit_points: int
    """Hit points now."""

    def apply(self, state: State) -> None:
        state.hero.hit_points = self.hit_points

    def tell(self, content: Content) -> str:
        return ngettext(
            "You regain {amount} (raw {raw}) from {source}, and have {count} hit point.",
            "You regain {amount} (raw {raw}) from {source}, and have {count} hit points.",
            self.hit_points,
            amount=self.amount,
            raw=self.damage_roll,
            source=self.source,
        )


class FirstAidGiven(Event, frozen=True, tag="FirstAidGiven"):
    """The hero bound the wounds of a fight."""

    matters = Importance.NOTABLE

    amount: int
    """The hit points regained."""
    hit_points: int
    """Hit points now."""

    def apply(self, state: State) -> None:
        state.hero.hit_points, state.hero.first_aid_to = self.hit_points, 0

    def tell(self, content: Content) -> str:
        return _(
            "First aid restores {amount}: you have {hit_points} hit points.",
            amount=self.amount,
            hit_points=self.hit_points,
        )


class SaveRolled(Event, frozen=True, tag="SaveRolled"):
    """The hero, a henchman or a foe made a saving throw."""

    figure: str
    """Its key."""
    name: Words
    """Its name."""
    save: Save
    """Which saving throw."""
    source: Words
    """What it was against."""
    needed: int
    """The least that the d20 had to show."""
    succeeded: bool
    """Whether it did."""

    def tell(self, content: Content) -> str:
        if self.succeeded:
            result = N_("{name} saves against {source}, needing {needed}.")
        else:
            result = N_("{name} fails to save against {source}, needing {needed}.")
        return _(result, name=self.name, source=self.source, needed=self.needed)


class FeatTried(Event, frozen=True, tag="FeatTried"):
    """The hero rolled for a skill, or to get away."""

    matters = Importance.NOTABLE

    tells_by_phrase = True

    note: Words
    """What was tried, such as "climb the wall"."""
    succeeded: bool
    """Whether it worked."""

    def tell(self, content: Content) -> str:
        return feats.outcome(content, self.note, succeeded=self.succeeded)


class ConditionGained(Event, frozen=True, tag="ConditionGained"):
    """A condition began, or changed."""

    matters = Importance.NOTABLE

    active_condition: ActiveCondition
    """The condition, as it now is."""

    def apply(self, state: State) -> None:
        state.hero.conditions[self.active_condition.condition] = self.active_condition

    def tell(self, content: Content) -> str:
        active = self.active_condition
        condition = _(terms.CONDITIONS[active.condition])
        if active.amount > 1:
            condition = _("{condition} ({amount})", condition=condition, amount=active.amount)
        if active.until_turn is None:
            return _("You are {condition}.", condition=condition)
        return _(
            "You are {condition} until turn {turn}.", condition=condition, turn=active.until_turn
        )


class ConditionEnded(Event, frozen=True, tag="ConditionEnded"):
    """A condition ended."""

    condition: Condition
    """Which one."""

    def apply(self, state: State) -> None:
        del state.hero.conditions[self.condition]

    def tell(self, content: Content) -> str:
        return _("You are no longer {condition}.", condition=_(terms.CONDITIONS[self.condition]))


class DoomLanded(Event, frozen=True, tag="DoomLanded"):
    """The hero must defy a doom, or accept it."""

    matters = Importance.MAJOR

    doom: Doom
    """The doom."""

    def apply(self, state: State) -> None:
        state.dooms.append(self.doom)

    def tell(self, content: Content) -> str:
        doom = _(terms.DOOMS[self.doom.effect])
        return _("You face {doom} from {source}.", doom=doom, source=self.doom.source)


class DeathDefied(Event, frozen=True, tag="DeathDefied"):
    """The hero tried to Defy Death."""

    matters = Importance.MAJOR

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

    def tell(self, content: Content) -> str:
        cost, raw = self.damage_roll.points, self.damage_roll
        if self.succeeded:
            return ngettext(
                "You defy death for {cost} (raw {raw}), leaving {count} hit point.",
                "You defy death for {cost} (raw {raw}), leaving {count} hit points.",
                self.hit_points,
                cost=cost,
                raw=raw,
            )
        return _(
            "Defying death would cost {cost} (raw {raw}): you fail, and are left with 1 hit point.",
            cost=cost,
            raw=raw,
        )


class DoomSettled(Event, frozen=True, tag="DoomSettled"):
    """A doom was escaped, or took its course."""

    matters = Importance.NOTABLE

    doom: Doom
    """The doom."""
    escaped: bool
    """Whether the hero escaped it."""

    def apply(self, state: State) -> None:
        state.dooms.remove(self.doom)

    def tell(self, content: Content) -> str:
        doom = _(terms.DOOMS[self.doom.effect])
        if self.escaped:
            return _("You escape {doom}.", doom=doom)
        return _("You suffer {doom}.", doom=doom)


class XpEarned(Event, frozen=True, tag="XpEarned"):
    """The hero earned XP, to be banked in town."""

    amount: int
    """A party's award."""
    total: int
    """All that now waits to be banked."""

    def apply(self, state: State) -> None:
        state.hero.unbanked_xp = self.total

    def tell(self, content: Content) -> str:
        return _("That is worth {amount} XP to a party.", amount=self.amount)


class XpShared(XpEarned, frozen=True, tag="XpShared"):
    """Henchmen took their share of the XP that was waiting to be banked."""

    def tell(self, content: Content) -> str:
        return _("Your henchmen take {amount} XP as their share.", amount=self.amount)


class XpBanked(Event, frozen=True, tag="XpBanked"):
    """The hero reached safety, and was paid a part of a party's XP."""

    matters = Importance.NOTABLE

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

    def tell(self, content: Content) -> str:
        return _(
            "You bank {amount} XP of a party's {total}, and have {xp}.",
            amount=self.amount,
            total=self.total,
            xp=self.xp,
        )


class LevelGained(Event, frozen=True, tag="LevelGained"):
    """The hero went up a level."""

    matters = Importance.MAJOR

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

    def tell(self, content: Content) -> str:
        return _(
            "You reach level {level}, with {max_hit_points} hit points when unhurt.",
            level=self.level,
            max_hit_points=self.max_hit_points,
        )


class LevelDrained(LevelGained, frozen=True, tag="LevelDrained"):
    """The hero lost a level."""

    xp: int
    """Experience now."""

    def apply(self, state: State) -> None:
        super().apply(state)
        state.hero.xp = self.xp

    def tell(self, content: Content) -> str:
        return _("You are drained to level {level}, with {xp} XP.", level=self.level, xp=self.xp)


class HeroFell(Event, frozen=True, tag="HeroFell"):
    """The hero was brought down."""

    matters = Importance.MAJOR

    fate: Fate
    """How."""

    def apply(self, state: State) -> None:
        state.fallen, state.hero.hit_points = True, 0
        state.encounter, state.dooms, state.call = None, [], None

    def tell(self, content: Content) -> str:
        fall = {
            Fate.SLAIN: N_("You fall, slain."),
            Fate.POISONED: N_("You fall, poisoned."),
            Fate.PETRIFIED: N_("You fall, petrified."),
            Fate.DRAINED: N_("You fall, drained."),
            Fate.HELPLESS: N_("You fall, helpless."),
        }[self.fate]
        return _(fall)


class SetbackSuffered(Event, frozen=True, tag="SetbackSuffered"):
    """An enduring hero lived on, at a price."""

    matters = Importance.MAJOR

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

    def tell(self, content: Content) -> str:
        price = {
            Setback.LOST_TIME: N_("You come round days later, too late for your goal."),
            Setback.CAPTURE: N_("You are captured and ransomed, and your unbanked XP is lost."),
            Setback.LOST_GEAR: N_("You are stripped and left for dead, but crawl home."),
            Setback.SECOND_TRY: N_("You drag yourself clear for one more try, with no spells."),
        }[self.setback]
        return _(price)
