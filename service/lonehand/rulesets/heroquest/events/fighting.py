"""Attacks and wounds."""

from enum import StrEnum

from lonehand.engine import N_, Event, Importance, Square, _, card_name, ngettext
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.state import (
    Activation,
    Defence,
    FollowUp,
    LastBreath,
    Standing,
    State,
    Withdrawal,
)
from lonehand.rulesets.heroquest.words import name_of, place


class Tactic(StrEnum):
    """What a monster did. For a PRIORITY Zargon, ATTACK_ADJACENT, MOVE_AND_ATTACK, APPROACH and
    WAIT are the list's rules 1 to 4. Only a RUTHLESS one will ATTACK_AND_WITHDRAW."""

    ATTACK_ADJACENT = "ATTACK_ADJACENT"
    MOVE_AND_ATTACK = "MOVE_AND_ATTACK"
    APPROACH = "APPROACH"
    WAIT = "WAIT"
    ATTACK_AND_WITHDRAW = "ATTACK_AND_WITHDRAW"
    CAST = "CAST"
    HUG = "HUG"
    LURK = "LURK"
    HELPLESS = "HELPLESS"
    SHOOT = "SHOOT"


class Motive(StrEnum):
    """Why a RUTHLESS Zargon's figure did what it did. It attacks for a KILL or to do HARM. Out of
    reach, it will CLOSE_IN, stop short to STRIKE_FIRST, or has NO_WAY to a hero. It steps away to
    MAKE_WAY for another, or to AVOID_BLOWS."""

    KILL = "KILL"
    HARM = "HARM"
    CLOSE_IN = "CLOSE_IN"
    STRIKE_FIRST = "STRIKE_FIRST"
    NO_WAY = "NO_WAY"
    MAKE_WAY = "MAKE_WAY"
    AVOID_BLOWS = "AVOID_BLOWS"


_TACTICS = {
    Tactic.ATTACK_ADJACENT: N_("{figure} turns on {hero}, who is adjacent (rule {rule})."),
    Tactic.MOVE_AND_ATTACK: N_("{figure} moves to {square} to attack {hero} (rule {rule})."),
    Tactic.APPROACH: N_("{figure} closes on {hero} as far as {square} (rule {rule})."),
    Tactic.WAIT: N_("{figure} stays where it is (rule {rule})."),
    Tactic.ATTACK_AND_WITHDRAW: N_("{figure} turns on {hero}, meaning to make way afterwards."),
    Tactic.CAST: N_("{figure} has {hero} in sight, and a spell left."),
    Tactic.HUG: N_("{figure} tightens its hug on {hero}."),
    Tactic.LURK: N_("{figure} lurks until a fight starts."),
    Tactic.HELPLESS: N_("{figure} can do nothing this turn."),
    Tactic.SHOOT: N_("{figure} takes aim at {hero}."),
}
_WITHOUT_MOVING = {
    Tactic.MOVE_AND_ATTACK: _TACTICS[Tactic.ATTACK_ADJACENT],
    Tactic.APPROACH: N_("{figure} closes on {hero} as far as it can (rule {rule})."),
}
_MOTIVES = {
    Motive.KILL: N_("{figure} picks {hero} as its target, with a chance of a kill."),
    Motive.HARM: N_("{figure} picks {hero} as the target that gains it most."),
    Motive.CLOSE_IN: N_("{figure} gets as near to {hero} as it can."),
    Motive.STRIKE_FIRST: N_("{figure} keeps one move away from {hero}, so as to strike first."),
    Motive.NO_WAY: N_("{figure} has no way to a hero."),
    Motive.MAKE_WAY: N_("{figure} steps away to {square}, to let another in."),
    Motive.AVOID_BLOWS: N_("{figure} steps away to {square}, where it is harder to hit."),
}


class FigureActivated(Event, frozen=True, tag="FigureActivated"):
    """Zargon activated a monster, or a hero under Command. Its attack or spell follows."""

    matters = Importance.ROUTINE

    figure: str
    """The figure."""
    tactic: Tactic
    """What it did."""
    target: str = ""
    """The hero whom it is after, if any."""
    path: tuple[Square, ...] = ()
    """The squares that it moved over, the destination last."""
    motive: Motive | None = None
    """A RUTHLESS Zargon's reason."""

    def apply(self, state: State) -> None:
        state.settle(self.figure, Activation)
        if self.path:
            state.change(self.figure, square=self.path[-1])
        if self.tactic is Tactic.ATTACK_AND_WITHDRAW or (
            self.tactic is Tactic.CAST and self.motive
        ):
            state.pending.append(Withdrawal(self.figure))

    def tell(self, content: Content) -> str:
        figure, hero = name_of(content, self.figure), name_of(content, self.target)
        if self.motive:
            why = _(_MOTIVES[self.motive], figure=figure, hero=hero)
            if not self.path:
                return why
            return why + " " + _("It moves to {square}.", square=place(self.path[-1]))
        sentence = _TACTICS[self.tactic]
        if not self.path:
            sentence = _WITHOUT_MOVING.get(self.tactic, sentence)
        square = place(self.path[-1]) if self.path else ""
        rules = [*content.rules.priorities, self.tactic]  # Staying put comes after them all.
        number = rules.index(self.tactic) + 1
        return _(sentence, figure=figure, hero=hero, square=square, rule=number)


class MonsterWithdrew(Event, frozen=True, tag="MonsterWithdrew"):
    """A RUTHLESS monster made its move after its attack or spell."""

    matters = Importance.ROUTINE

    monster: str
    """The monster."""
    path: tuple[Square, ...]
    """The squares that it moved over. There are none if it had no reason to."""
    motive: Motive | None = None
    """Why it moved."""

    def apply(self, state: State) -> None:
        state.settle(self.monster, Withdrawal)
        if self.path:
            state.change(self.monster, square=self.path[-1])

    def tell(self, content: Content) -> str:
        monster = name_of(content, self.monster)
        if not self.path:
            return _("{monster} holds its ground.", monster=monster)
        square = place(self.path[-1])
        if self.motive:
            return _(_MOTIVES[self.motive], figure=monster, square=square)
        return _("{monster} steps away to {square}.", monster=monster, square=square)


class AttackMade(Event, frozen=True, tag="AttackMade"):
    """A hero attacked a monster."""

    matters = Importance.NOTABLE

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

    def tell(self, content: Content) -> str:
        hero, monster = name_of(content, self.attacker), name_of(content, self.defender)
        if not self.weapon:
            return ngettext(
                "{hero} attacks {monster} with bare hands: {count} skull.",
                "{hero} attacks {monster} with bare hands: {count} skulls.",
                self.skulls,
                hero=hero,
                monster=monster,
            )
        return ngettext(
            "{hero} attacks {monster} with the {weapon}: {count} skull.",
            "{hero} attacks {monster} with the {weapon}: {count} skulls.",
            self.skulls,
            hero=hero,
            monster=monster,
            weapon=card_name(content.items, self.weapon),
        )


class HeroAttacked(Event, frozen=True, tag="HeroAttacked"):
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

    def tell(self, content: Content) -> str:
        return ngettext(
            "{figure} attacks {hero}: {count} skull.",
            "{figure} attacks {hero}: {count} skulls.",
            self.skulls,
            figure=name_of(content, self.attacker),
            hero=name_of(content, self.defender),
        )


class Defended(Event, frozen=True, tag="Defended"):
    """A figure defended against skulls, or rolled to save itself from a spell's damage."""

    defender: str
    """The figure."""
    blocked: int
    """How much of the damage it stopped."""
    damage: int
    """How much got through."""

    def apply(self, state: State) -> None:
        state.settle(self.defender, Defence)

    def tell(self, content: Content) -> str:
        figure = name_of(content, self.defender)
        if not self.damage:
            return _("{figure} blocks all of it.", figure=figure)
        if not self.blocked:
            return _("{figure} blocks none of it.", figure=figure)
        return _("{figure} blocks {blocked} of it.", figure=figure, blocked=self.blocked)


class Wounded(Event, frozen=True, tag="Wounded"):
    """A figure lost Body."""

    matters = Importance.NOTABLE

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

    def tell(self, content: Content) -> str:
        return _(
            "{figure} loses {damage} Body, and has {body} left.",
            figure=name_of(content, self.figure),
            damage=self.damage,
            body=self.body,
        )


class Healed(Event, frozen=True, tag="Healed"):
    """A hero regained Body."""

    matters = Importance.NOTABLE

    hero: str
    """The hero."""
    amount: int
    """The Body regained."""
    body: int
    """Their Body now."""

    def apply(self, state: State) -> None:
        state.heroes[self.hero].body = self.body
        state.settle(self.hero, LastBreath)

    def tell(self, content: Content) -> str:
        return _(
            "{hero} regains {amount} Body, and has {body}.",
            hero=name_of(content, self.hero),
            amount=self.amount,
            body=self.body,
        )


class MonsterSlain(Event, frozen=True, tag="MonsterSlain"):
    """A monster died."""

    matters = Importance.MAJOR

    monster: str
    """The monster."""

    def apply(self, state: State) -> None:
        state.take_off(self.monster)
        state.secrets.spells.pop(self.monster, None)

    def tell(self, content: Content) -> str:
        return _("{monster} is slain.", monster=name_of(content, self.monster))


class HeroDied(Event, frozen=True, tag="HeroDied"):
    """A hero died."""

    matters = Importance.MAJOR

    hero: str
    """The hero."""
    in_rock: bool = False
    """Whether they ended a move in solid rock."""

    def apply(self, state: State) -> None:
        state.take_off(self.hero)
        state.change(self.hero, body=0, items=(), gold=0, in_rock=self.in_rock)

    def tell(self, content: Content) -> str:
        if self.in_rock:
            return _("{hero} is lost in solid rock.", hero=name_of(content, self.hero))
        return _("{hero} dies.", hero=name_of(content, self.hero))


class HeroRevived(Event, frozen=True, tag="HeroRevived"):
    """The Elixir of Life brought a hero back."""

    matters = Importance.MAJOR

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

    def tell(self, content: Content) -> str:
        hero = name_of(content, self.hero)
        return _("{hero} returns to life at {square}.", hero=hero, square=place(self.square))
