"""Gathers the choices that the rules do not object to."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from lonehand.engine import Action, Choice, Probability, offer
from lonehand.rulesets.solo_heroes.actions import CastSpell, DefyDeath, Equip, GiveFirstAid, UseItem
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS, SPELLS
from lonehand.rulesets.solo_heroes.content.equipment import ItemKind
from lonehand.rulesets.solo_heroes.rules.flow import objection
from lonehand.rulesets.solo_heroes.rules.magic import item_chance, spell_chance
from lonehand.rulesets.solo_heroes.rules.sheet import defiance_chance, defiance_dice, first_aid
from lonehand.rulesets.solo_heroes.rules.spells import SPELL_BOOK
from lonehand.rulesets.solo_heroes.state import OBSTACLE, Foe, State

Chance = Callable[[], Fraction | None]
"""It is worked out only for a choice that is legal."""


@lru_cache(maxsize=1024)
def _probability(numerator: int, denominator: int) -> Probability:
    return Probability.of(Fraction(numerator, denominator))


class Listing:
    def __init__(self, state: State) -> None:
        self.state = state
        self.choices: list[Choice] = []

    def add(
        self,
        action: Action,
        label: str,
        group: str,
        target: str | None = None,
        chance: Chance | None = None,
        *,
        concedes: bool = False,
    ) -> None:
        if objection(self.state, action):
            return
        exact = chance() if chance else None
        odds = None if exact is None else _probability(exact.numerator, exact.denominator)
        self.choices.append(
            offer(action, label, group, target=target, chance=odds, concedes=concedes)
        )

    def distinct_foes(self) -> list[Foe]:
        """One of each set of foes that are alike. The others can still be named in an action."""
        fighting = self.state.encounter.fighting if self.state.encounter else []
        unlike: dict[object, Foe] = {}
        for foe in fighting:
            unlike.setdefault((foe.monster, foe.hit_dice, foe.webbed_until, *foe.marks), foe)
        return list(unlike.values())

    def defiance(self, purpose: str, aim: str | None = None) -> None:
        hero = self.state.hero
        self.add(
            DefyDeath(aim),
            f"Defy Death {purpose} ({defiance_dice(hero.level, hero.defiances)})",
            "Defy Death",
            aim,
            lambda: defiance_chance(hero.level, hero.defiances, hero.hit_points),
        )

    def first_aid(self) -> None:
        if amount := first_aid(self.state):
            self.add(GiveFirstAid(), f"Give first aid (+{amount})", "Recover")

    def belongings(self) -> None:
        """Spells, potions, scrolls, and what could be equipped."""
        hero = self.state.hero
        for spell in dict.fromkeys(hero.spells):
            for aim, at in self._aims(spell):
                self._cast(spell, aim, at)
        for key in hero.items:
            item = ITEMS[key]
            if item.spell:
                for aim, at in self._aims(item.spell):
                    self._use(key, aim, at)
            elif item.kind is ItemKind.WEAPON and key != hero.weapon:
                self.add(Equip(key), f"Ready the {item.name}", "Gear")
            elif item.kind is ItemKind.ARMOUR and key != hero.armour:
                self.add(Equip(key), f"Put on the {item.name}", "Gear")

    def _cast(self, spell: str, aim: str | None, at: str) -> None:
        label = f"Cast {SPELLS[spell].name}{at}"
        self.add(
            CastSpell(spell, aim),
            label,
            "Spells",
            aim,
            lambda: spell_chance(self.state, spell, aim),
        )

    def _use(self, key: str, aim: str | None, at: str) -> None:
        item = ITEMS[key]
        label = f"Use the {item.name}{at}"
        self.add(UseItem(key, aim), label, "Gear", aim, lambda: item_chance(self.state, item, aim))

    def _aims(self, spell: str) -> list[tuple[str | None, str]]:
        """What to offer a spell at, with the end of its label."""
        state, aims = self.state, SPELL_BOOK[spell].aims(self.state)
        if not any(aims):
            return [(aim, "") for aim in aims]
        venture = state.venture
        names = {foe.key: foe.name for foe in self.distinct_foes()}
        names |= {key: henchman.name for key, henchman in state.henchmen.items()}
        names |= {exit.key: exit.words(venture.here) for exit in venture.exits_here}
        if venture.obstacle:
            names[OBSTACLE] = venture.obstacle.name
        return [
            (aim, f" on {names[aim]}" if aim else "") for aim in aims if not aim or aim in names
        ]
