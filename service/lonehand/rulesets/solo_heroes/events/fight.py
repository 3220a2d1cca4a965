"""What happens in the rounds of a fight."""

from lonehand.engine import Event, Shape, counted, listed
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.events.meeting import Arrivals, muster
from lonehand.rulesets.solo_heroes.state import Mark, Standing, State
from lonehand.rulesets.solo_heroes.words import opening


class Wound(Shape, frozen=True):
    """The part of some damage that one foe took."""

    target: str
    """The foe's key."""
    name: str
    """Its name."""
    damage: int
    """The hit dice that it lost."""
    hit_dice: int
    """Hit dice now. At 0 it is slain."""

    def __str__(self) -> str:
        if not self.hit_dice:
            return f"{self.name} falls"
        return f"{self.name} has {counted(self.hit_dice, 'hit die', 'hit dice')} left"


class RoundBegan(Event, frozen=True):
    """A round of ten seconds began."""

    count: int
    """Its number."""
    foes_first: bool
    """Whether the foes won the initiative."""

    def apply(self, state: State) -> None:
        fight = state.fight
        fight.round, fight.foes_first = self.count, self.foes_first
        fight.hero_to_act, fight.hero_hit = True, False

    def text(self) -> str:
        return f"Round {self.count}{': the foes are quicker' * self.foes_first}."


class HeroSideActed(Event, frozen=True):
    """The hero's side has had its part of the round."""

    def apply(self, state: State) -> None:
        state.fight.hero_to_act = False

    def text(self) -> str:
        return "Your side has acted."


class MeleeJoined(Event, frozen=True):
    """One side closed with the other."""

    def apply(self, state: State) -> None:
        state.fight.engaged = True

    def text(self) -> str:
        return "The gap closes, and melee is joined."


class AttackRolled(Event, frozen=True):
    """Someone attacked, once or several times with the same weapon."""

    attacker: str
    """The attacker's key."""
    defender: str
    """The defender's key."""
    note: str
    """Who attacked whom with what, in words."""
    needed: int
    """The least that a d20 had to show."""
    count: int
    """The hits."""

    def text(self) -> str:
        hits = {0: "a miss", 1: "a hit"}.get(self.count, f"{self.count} hits")
        return f"{opening(self.note)}, needing {self.needed}: {hits}."


class FoesHurt(Event, frozen=True):
    """Damage was rolled against a foe, and any excess spilled to others."""

    source: str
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

    def text(self) -> str:
        result = listed(map(str, self.wounds)) if self.wounds else "no harm is done"
        roll = self.damage_roll
        return f"Damage {roll.points} (raw {roll}) from {self.source}: {result}."


class _ToFoe(Event, frozen=True):
    figure: str
    """The foe's key."""
    name: str
    """Its name."""


class FoeRemoved(_ToFoe, frozen=True):
    """A foe is out of the fight, though not by its wounds."""

    standing: Standing
    """What became of it."""

    def apply(self, state: State) -> None:
        state.fight.foe(self.figure).standing = self.standing

    def text(self) -> str:
        how = {
            Standing.SLAIN: "is destroyed",
            Standing.FLED: "flees",
            Standing.ASLEEP: "falls asleep",
            Standing.HELD: "is held fast",
            Standing.CHARMED: "takes you for a friend",
        }[self.standing]
        return f"{opening(self.name)} {how}."


class FoeMarked(_ToFoe, frozen=True):
    """Something befell a foe that lasts for the fight."""

    foe_mark: Mark
    """What."""

    def apply(self, state: State) -> None:
        state.fight.foe(self.figure).marks.append(self.foe_mark)

    def text(self) -> str:
        how = {
            Mark.BLINDED: "is blinded",
            Mark.SILENCED: "is silenced",
            Mark.CLINGING: "clings to you",
            Mark.GORGED: "gulps you down",
            Mark.SEARED: "is seared, and will not heal",
        }[self.foe_mark]
        return f"{opening(self.name)} {how}."


class FoeWebbed(_ToFoe, frozen=True):
    """A strong foe was caught in a web, or burnt out of it."""

    count: int
    """The last round that it will spend there, or 0 once it is free."""

    def apply(self, state: State) -> None:
        state.fight.foe(self.figure).webbed_until = self.count

    def text(self) -> str:
        how = f"is webbed until round {self.count} ends" if self.count else "is burnt free"
        return f"{opening(self.name)} {how}."


class FoeRegenerated(_ToFoe, frozen=True):
    """A foe's wounds closed."""

    hit_dice: int
    """Hit dice now."""

    def apply(self, state: State) -> None:
        state.fight.foe(self.figure).hit_dice = self.hit_dice

    def text(self) -> str:
        return f"{opening(self.name)} heals, to {self.hit_dice} hit dice."


class FoeSplit(_ToFoe, frozen=True):
    """A blow split a small copy from a foe."""

    offshoot: Arrivals
    """The copy."""

    def apply(self, state: State) -> None:
        muster(state.fight, self.offshoot)

    def text(self) -> str:
        return f"The blow only splits a piece from {self.name}, and the piece moves."


class PowerUsed(_ToFoe, frozen=True):
    """A foe used a power or loosed a volley."""

    weapon: str
    """Its name."""
    count: int
    """How often the foe has now used it."""

    def apply(self, state: State) -> None:
        state.fight.foe(self.figure).used[self.weapon] = self.count

    def text(self) -> str:
        return f"{opening(self.name)} uses its {self.weapon}."
