"""What every spell is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from lonehand.engine import Objection, Table, Words, _, suggest
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.rules import spell_odds
from lonehand.rulesets.solo_heroes.state import Foe, State
from lonehand.rulesets.solo_heroes.words import names

Aims = list[str | None]
"""The keys that a spell can be aimed at now. None is the hero, or the foes as a whole."""

WOUNDS = parse_dice("1d6+1")


@dataclass(frozen=True, slots=True)
class Aiming:
    state: State
    spell: str
    level: int
    aim: str | None

    @property
    def name(self) -> Words:
        return names.spell(self.spell)

    @property
    def foe(self) -> Foe:
        return self.state.fight.foe(self.aim or "")


@dataclass(frozen=True, slots=True)
class Casting(Aiming):
    table: Table[State]


@dataclass(frozen=True, slots=True)
class Spell:
    aims: Callable[[State], Aims]
    work: Callable[[Casting], None]
    chance: Callable[[Aiming], Fraction | None] = lambda cast: None
    """Of taking effect on a foe or a seal. It is None for a spell on the hero's side."""
    hostile: bool = False
    """Whether it is an attack even with no target."""


def at_foes(state: State, able: Callable[[Monster], bool] = lambda monster: True) -> Aims:
    fight = state.encounter
    return [foe.key for foe in fight.fighting if able(state.kind(foe))] if fight else []


def aim_if(condition: object) -> Aims:
    """With no target, where a condition holds."""
    return [None] if condition else []


def fails_save(cast: Aiming) -> Fraction | None:
    return 1 - spell_odds.saves(cast.state, cast.foe) if cast.aim else None


def no_such_spell(state: State, spell: str) -> Objection:
    message = _("There is no spell {spell!r}.", spell=spell)
    return Objection("no-such-spell", message + suggest(spell, state.content.spell_list))
