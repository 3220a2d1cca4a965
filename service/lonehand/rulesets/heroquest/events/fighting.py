"""Attacks, spells and wounds."""

from enum import StrEnum

from msgspec.structs import replace

from lonehand.engine import Event, Square, counted
from lonehand.rulesets.heroquest.content.cards import DREAD_SPELLS, ITEMS, SPELLS
from lonehand.rulesets.heroquest.words import name_of, place, subject
from lonehand.rulesets.heroquest.state.pieces import Effect
from lonehand.rulesets.heroquest.state import (
    Activation,
    Defence,
    FollowUp,
    LastBreath,
    Standing,
    State,
    Withdrawal,
    without,
)


class Tactic(StrEnum):
    """The rule that a monster followed. ATTACK_ADJACENT, MOVE_AND_ATTACK, APPROACH and WAIT are
    the priority list's rules 1 to 4. ATTACK_AND_WITHDRAW is a RUTHLESS Zargon's."""

    ATTACK_ADJACENT = "ATTACK_ADJACENT"
    MOVE_AND_ATTACK = "MOVE_AND_ATTACK"
    APPROACH = "APPROACH"
    WAIT = "WAIT"
    ATTACK_AND_WITHDRAW = "ATTACK_AND_WITHDRAW"
    CAST = "CAST"
    HUG = "HUG"
    LURK = "LURK"
    HELPLESS = "HELPLESS"


_TACTICS = {
    Tactic.ATTACK_ADJACENT: "turns on {target}, who is adjacent (rule 1)",
    Tactic.MOVE_AND_ATTACK: "moves to {square} to attack {target} (rule 2)",
    Tactic.APPROACH: "closes on {target} as far as {square} (rule 3)",
    Tactic.WAIT: "stays where it is (rule 4)",
    Tactic.ATTACK_AND_WITHDRAW: "turns on {target}, meaning to make way afterwards",
    Tactic.CAST: "has {target} in sight, and a spell left",
    Tactic.HUG: "tightens its hug on {target}",
    Tactic.LURK: "lurks until a fight starts",
    Tactic.HELPLESS: "can do nothing this turn",
}


class FigureActivated(Event, frozen=True):
    """Zargon activated a monster, or a hero under Command. Its attack or spell follows."""

    figure: str
    """The figure."""
    tactic: Tactic
    """The rule that it followed."""
    target: str = ""
    """The hero whom it is after, if any."""
    path: tuple[Square, ...] = ()
    """The squares that it moved over, the destination last."""

    def apply(self, state: State) -> None:
        state.settle(self.figure, Activation)
        if self.path:
            state.change(self.figure, square=self.path[-1])
        if self.tactic is Tactic.ATTACK_AND_WITHDRAW:
            state.pending.append(Withdrawal(self.figure))

    def text(self) -> str:
        square = place(self.path[-1]) if self.path else "it can"
        did = _TACTICS[self.tactic].format(target=name_of(self.target), square=square)
        return f"{subject(self.figure)} {did}."


class MonsterWithdrew(Event, frozen=True):
    """A monster that had attacked made way for another."""

    monster: str
    """The monster."""
    path: tuple[Square, ...]
    """The squares that it moved over. There are none if it no longer had a reason to."""

    def apply(self, state: State) -> None:
        state.settle(self.monster, Withdrawal)
        if self.path:
            state.change(self.monster, square=self.path[-1])

    def text(self) -> str:
        did = f"steps away to {place(self.path[-1])}" if self.path else "holds its ground"
        return f"{subject(self.monster)} {did}."


class AttackMade(Event, frozen=True):
    """A hero attacked a monster."""

    attacker: str
    """The hero."""
    defender: str
    """The monster."""
    weapon: str
    """The weapon, or nothing for bare hands."""
    skulls: int
    """The skulls rolled."""
    follow_up: FollowUp | None = None
    """What the hero may still do as part of this action."""

    def apply(self, state: State) -> None:
        state.heroes[self.attacker].wielded = self.weapon
        state.turn.act(self.follow_up)

    def text(self) -> str:
        weapon = f"the {ITEMS[self.weapon].name}" if self.weapon else "bare hands"
        skulls = counted(self.skulls, "skull")
        return f"{subject(self.attacker)} attacks {name_of(self.defender)} with {weapon}: {skulls}."


class HeroAttacked(Event, frozen=True):
    """A monster, or a hero under Command, attacked a hero. Any skulls call for a defence."""

    attacker: str
    """The attacker."""
    defender: str
    """The hero."""
    skulls: int
    """The skulls rolled."""

    def apply(self, state: State) -> None:
        if self.skulls:
            state.pending.append(Defence(self.defender, self.attacker, self.skulls))

    def text(self) -> str:
        skulls = counted(self.skulls, "skull")
        return f"{subject(self.attacker)} attacks {name_of(self.defender)}: {skulls}."


class Defended(Event, frozen=True):
    """A figure defended against skulls, or rolled to save itself from a spell's damage."""

    defender: str
    """The figure."""
    blocked: int
    """How much of the damage it stopped."""
    damage: int
    """How much got through."""

    def apply(self, state: State) -> None:
        state.settle(self.defender, Defence)

    def text(self) -> str:
        amount = (self.blocked or "none") if self.damage else "all"
        return f"{subject(self.defender)} blocks {amount} of it."


class Wounded(Event, frozen=True):
    """A figure lost Body."""

    figure: str
    """The figure."""
    damage: int
    """The Body lost."""
    body: int
    """The Body left. A hero at 0 dies, unless they heal themselves at once."""

    def apply(self, state: State) -> None:
        state.change(self.figure, body=self.body)
        if not self.body and self.figure in state.heroes:
            state.pending.append(LastBreath(self.figure))

    def text(self) -> str:
        return f"{subject(self.figure)} loses {self.damage} Body, and has {self.body} left."


class Healed(Event, frozen=True):
    """A hero regained Body."""

    hero: str
    """The hero."""
    amount: int
    """The Body regained."""
    body: int
    """Their Body now."""

    def apply(self, state: State) -> None:
        state.heroes[self.hero].body = self.body
        state.settle(self.hero, LastBreath)

    def text(self) -> str:
        return f"{subject(self.hero)} regains {self.amount} Body, and has {self.body}."


class MonsterSlain(Event, frozen=True):
    """A monster died."""

    monster: str
    """The monster."""

    def apply(self, state: State) -> None:
        state.take_off(self.monster)
        state.secrets.spells.pop(self.monster, None)

    def text(self) -> str:
        return f"{subject(self.monster)} is slain."


class HeroDied(Event, frozen=True):
    """A hero died."""

    hero: str
    """The hero."""
    in_rock: bool = False
    """Whether they ended a move in solid rock."""

    def apply(self, state: State) -> None:
        state.take_off(self.hero)
        state.change(self.hero, body=0, items=(), gold=0, in_rock=self.in_rock)

    def text(self) -> str:
        return f"{subject(self.hero)} {'is lost in solid rock' if self.in_rock else 'dies'}."


class HeroRevived(Event, frozen=True):
    """The Elixir of Life brought a hero back."""

    hero: str
    """The hero."""
    square: Square
    """Where they stand."""
    body: int
    """Their Body."""
    mind: int
    """Their Mind."""

    def apply(self, state: State) -> None:
        state.change(self.hero, standing=Standing.ON_BOARD, square=self.square)
        state.change(self.hero, body=self.body, mind=self.mind)

    def text(self) -> str:
        return f"{subject(self.hero)} returns to life at {place(self.square)}."


class SpellCast(Event, frozen=True):
    """A hero cast a spell."""

    hero: str
    """The caster."""
    spell: str
    """The spell."""
    target: str
    """A hero, a monster or a door."""
    follow_up: FollowUp | None = None
    """What the hero may still do as part of this action."""

    def apply(self, state: State) -> None:
        hero = state.heroes[self.hero]
        hero.spells = without(hero.spells, self.spell)
        if state.turn.hero == self.hero:
            state.turn.spells += (self.spell,)
            state.turn.act(self.follow_up)

    def text(self) -> str:
        target = "a door" if self.target.startswith("door-") else name_of(self.target)
        on = "" if self.target == self.hero else f" on {target}"
        return f"{subject(self.hero)} casts {SPELLS[self.spell].name}{on}."


class DreadSpellCast(Event, frozen=True):
    """A monster cast a spell."""

    monster: str
    """The caster."""
    spell: str
    """The Dread spell."""
    target: str
    """The hero in its sight."""

    def apply(self, state: State) -> None:
        spells = state.secrets.spells
        spells[self.monster] = without(spells[self.monster], self.spell)

    def text(self) -> str:
        return f"{subject(self.monster)} casts {DREAD_SPELLS[self.spell].name}."


class MonsterEscaped(Event, frozen=True):
    """A monster vanished by the Escape spell. It is placed again when its refuge is in view."""

    monster: str
    """The monster."""

    def apply(self, state: State) -> None:
        refuge = state.secrets.refuges[self.monster]
        state.secrets.escaped.append(replace(state.monsters[self.monster], square=refuge))
        state.take_off(self.monster)

    def text(self) -> str:
        return f"{subject(self.monster)} vanishes."


class EffectBegan(Event, frozen=True):
    """A spell or potion took hold of a figure."""

    figure: str
    """The figure."""
    figure_effect: Effect
    """The effect."""

    def apply(self, state: State) -> None:
        state.change(self.figure, effects=(*state.figure(self.figure).effects, self.figure_effect))

    def text(self) -> str:
        return f"{self.figure_effect.label} takes hold of {name_of(self.figure)}."


class EffectEnded(Event, frozen=True):
    """An effect was used up, faded or was shaken off."""

    figure: str
    """The figure."""
    figure_effect: Effect
    """The effect."""

    def apply(self, state: State) -> None:
        if self.figure_effect is Effect.HUGGED:
            state.release(self.figure)
        state.lift(self.figure, self.figure_effect)

    def text(self) -> str:
        if self.figure_effect is Effect.HUGGED:
            return f"{subject(self.figure)} breaks out of the hug."
        if self.figure_effect is Effect.LURKING:
            return f"{subject(self.figure)} stops lurking."
        return f"{self.figure_effect.label} ends for {name_of(self.figure)}."


class EffectHeld(Event, frozen=True):
    """A figure rolled its Mind dice against a spell, and no 6."""

    figure: str
    """The figure."""
    figure_effect: Effect
    """The effect."""

    def text(self) -> str:
        return f"{subject(self.figure)} cannot shake off {self.figure_effect.label}."


class HugBegan(Event, frozen=True):
    """A monster seized the hero whom it had wounded."""

    monster: str
    """The monster."""
    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.change(self.monster, hugging=self.hero)
        state.heroes[self.hero].effects += (Effect.HUGGED,)

    def text(self) -> str:
        return f"{subject(self.monster)} seizes {name_of(self.hero)} in a hug."
