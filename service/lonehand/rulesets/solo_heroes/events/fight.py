"""What happens in the rounds of a fight."""

from lonehand.engine import N_, Event, Importance, Shape, Words, _, listed, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.events.meeting import Arrivals, muster
from lonehand.rulesets.solo_heroes.state import Mark, Standing, State
from lonehand.rulesets.solo_heroes.words import names


class Wound(Shape, frozen=True):
    """The part of some damage that one foe took."""

    target: str
    """The foe's key."""
    name: Words
    """Its name."""
    damage: int
    """The hit dice that it lost."""
    hit_dice: int
    """Hit dice now. At 0 it is slain."""

    def tell(self) -> str:
        if not self.hit_dice:
            return _("{name} falls", name=self.name)
        return ngettext(
            "{name} has {count} hit die left",
            "{name} has {count} hit dice left",
            self.hit_dice,
            name=self.name,
        )


class RoundBegan(Event, frozen=True, tag="RoundBegan"):
    """A round of ten seconds began."""

    matters = Importance.ROUTINE

    count: int
    """Its number."""
    foes_first: bool
    """Whether the foes won the initiative."""

    def apply(self, state: State) -> None:
        fight = state.fight
        fight.round, fight.foes_first = self.count, self.foes_first
        fight.hero_to_act, fight.hero_hit, fight.fleeing = True, False, False

    def tell(self, content: Content) -> str:
        if self.foes_first:
            return _("Round {number}: the foes are quicker.", number=self.count)
        return _("Round {number}.", number=self.count)


class HeroSideActed(Event, frozen=True, tag="HeroSideActed"):
    """The hero's side has had its part of the round."""

    matters = Importance.ROUTINE

    def apply(self, state: State) -> None:
        state.fight.hero_to_act = False

    def tell(self, content: Content) -> str:
        return _("Your side has acted.")


class MeleeJoined(Event, frozen=True, tag="MeleeJoined"):
    """One side closed with the other."""

    def apply(self, state: State) -> None:
        state.fight.engaged = True

    def tell(self, content: Content) -> str:
        return _("The gap closes, and melee is joined.")


class AttackRolled(Event, frozen=True, tag="AttackRolled"):
    """Someone attacked, once or several times with the same weapon."""

    attacker: str
    """The attacker's key."""
    defender: str
    """The defender's key."""
    note: Words
    """Who attacked whom with what, in words."""
    needed: int
    """The least that a d20 had to show."""
    count: int
    """The hits."""

    def tell(self, content: Content) -> str:
        if not self.count:
            return _("{attack}, needing {needed}: a miss.", attack=self.note, needed=self.needed)
        return ngettext(
            "{attack}, needing {needed}: a hit.",
            "{attack}, needing {needed}: {count} hits.",
            self.count,
            attack=self.note,
            needed=self.needed,
        )


class FoesHurt(Event, frozen=True, tag="FoesHurt"):
    """Damage was rolled against a foe, and any excess spilled to others."""

    source: Words
    """What it came from, such as "the Fray die"."""
    damage_roll: DamageRoll
    """The dice, raw and converted."""
    wounds: tuple[Wound, ...]
    """Who lost what."""

    def apply(self, state: State) -> None:
        for wound in self.wounds:
            state.fight.provoked = True
            foe = state.fight.foe(wound.target)
            foe.hit_dice = wound.hit_dice
            if not wound.hit_dice:
                foe.standing = Standing.SLAIN

    def tell(self, content: Content) -> str:
        roll = self.damage_roll
        if self.wounds:
            result = N_("Damage {points} (raw {raw}) from {source}: {wounds}.")
        else:
            result = N_("Damage {points} (raw {raw}) from {source}: no harm is done.")
        wounds = listed(wound.tell() for wound in self.wounds)
        return _(result, points=roll.points, raw=roll, source=self.source, wounds=wounds)

    def weigh(self) -> Importance:
        if any(not wound.hit_dice for wound in self.wounds):
            return Importance.MAJOR
        return Importance.NOTABLE if self.wounds else Importance.ORDINARY


class _ToFoe(Event, frozen=True):
    figure: str
    """The foe's key."""
    name: Words
    """Its name."""


class FoeRemoved(_ToFoe, frozen=True, tag="FoeRemoved"):
    """A foe is out of the fight, though not by its wounds."""

    matters = Importance.MAJOR

    standing: Standing
    """What became of it."""

    def apply(self, state: State) -> None:
        state.fight.foe(self.figure).standing = self.standing

    def tell(self, content: Content) -> str:
        removal = {
            Standing.SLAIN: N_("{name} is destroyed."),
            Standing.FLED: N_("{name} flees."),
            Standing.ASLEEP: N_("{name} falls asleep."),
            Standing.HELD: N_("{name} is held fast."),
            Standing.CHARMED: N_("{name} takes you for a friend."),
        }[self.standing]
        return _(removal, name=self.name)


class FoeMarked(_ToFoe, frozen=True, tag="FoeMarked"):
    """Something befell a foe that lasts for the fight."""

    matters = Importance.NOTABLE

    foe_mark: Mark
    """What."""

    def apply(self, state: State) -> None:
        state.fight.foe(self.figure).marks.append(self.foe_mark)

    def tell(self, content: Content) -> str:
        marking = {
            Mark.BLINDED: N_("{name} is blinded."),
            Mark.SILENCED: N_("{name} is silenced."),
            Mark.CLINGING: N_("{name} clings to you."),
            Mark.GORGED: N_("{name} gulps you down."),
            Mark.SEARED: N_("{name} is seared, and will not heal."),
        }[self.foe_mark]
        return _(marking, name=self.name)


class FoeWebbed(_ToFoe, frozen=True, tag="FoeWebbed"):
    """A strong foe was caught in a web, or burnt out of it."""

    matters = Importance.NOTABLE

    count: int
    """The last round that it will spend there, or 0 once it is free."""

    def apply(self, state: State) -> None:
        state.fight.foe(self.figure).webbed_until = self.count

    def tell(self, content: Content) -> str:
        if not self.count:
            return _("{name} is burnt free.", name=self.name)
        return _("{name} is webbed until round {number} ends.", name=self.name, number=self.count)


class FoeRegenerated(_ToFoe, frozen=True, tag="FoeRegenerated"):
    """A foe's wounds closed."""

    hit_dice: int
    """Hit dice now."""

    def apply(self, state: State) -> None:
        state.fight.foe(self.figure).hit_dice = self.hit_dice

    def tell(self, content: Content) -> str:
        return _("{name} heals, to {hit_dice} hit dice.", name=self.name, hit_dice=self.hit_dice)


class FoeSplit(_ToFoe, frozen=True, tag="FoeSplit"):
    """A blow split a small copy from a foe."""

    matters = Importance.NOTABLE

    offshoot: Arrivals
    """The copy."""

    def apply(self, state: State) -> None:
        muster(state.fight, self.offshoot)

    def tell(self, content: Content) -> str:
        return _("The blow only splits a piece from {name}, and the piece moves.", name=self.name)


class PowerUsed(_ToFoe, frozen=True, tag="PowerUsed"):
    """A foe used a power or loosed a volley."""

    matters = Importance.NOTABLE

    weapon: Words
    """Its name."""
    count: int
    """How often the foe has now used it."""

    def apply(self, state: State) -> None:
        name = names.attack_on_card(state.content, self.weapon)
        state.fight.foe(self.figure).used[name] = self.count

    def tell(self, content: Content) -> str:
        return _("{name} uses its {weapon}.", name=self.name, weapon=self.weapon)
