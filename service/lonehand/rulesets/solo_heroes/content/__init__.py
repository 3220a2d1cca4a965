"""The cards, tables and named numbers that a game is played with."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from msgspec.structs import replace

from lonehand import engine
from lonehand.engine import Invalid, _, card_text, load_cards, load_data, suggest
from lonehand.engine.content import texts_in
from lonehand.rulesets.solo_heroes.content.catalogue import (
    SHIPPED_ADVENTURES,
    BestiaryEntry,
    Catalogue,
)
from lonehand.rulesets.solo_heroes.content.classes import ClassRules, HeroClass, SpellRules
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.damage import Scale
from lonehand.rulesets.solo_heroes.content.delve import Delve
from lonehand.rulesets.solo_heroes.content.equipment import UNARMED, Item, ItemKind
from lonehand.rulesets.solo_heroes.content.expedition import Expedition
from lonehand.rulesets.solo_heroes.content.faults import faults
from lonehand.rulesets.solo_heroes.content.monsters import Harm, Monster, MonsterAttack
from lonehand.rulesets.solo_heroes.content.rules import Rules
from lonehand.rulesets.solo_heroes.content.summaries import summary
from lonehand.rulesets.solo_heroes.content.tables import Tables

C = TypeVar("C", ClassRules, Item, SpellRules, Monster)

_TEXTS = {
    *("name", "summary", "effect", "description", "introduction", "text", "sign", "prize"),
    *("adjectives", "nouns", "prizes", "brutes", "horrors", "glints", "riches"),
}
"""The fields of the data files that hold words."""


class Content(engine.Content, frozen=True):
    """The classes, items, spells and monsters, the tables and the rulebook's numbers."""

    classes: dict[HeroClass, ClassRules]
    """The seven classes."""
    item_list: dict[str, Item]
    """Weapons, armour, gear and magic items."""
    spell_list: dict[str, SpellRules]
    """The spells, whose names and levels can change."""
    bestiary: dict[str, BestiaryEntry]
    """The monsters."""
    tables: Tables
    """Labyrinth Lord's tables."""
    delve: Delve
    """What a classic dungeon is made of."""
    expedition: Expedition
    """What an expedition is made of."""
    rules: Rules
    """The named numbers and switches."""

    def faults(self) -> Iterable[tuple[str, str]]:
        return faults(self, CONTENT)

    def texts(self) -> Iterable[tuple[str, str]]:
        for table in (self.classes, self.equipment, self.spell_list, self.delve, self.expedition):
            yield from texts_in(table, _TEXTS)
        yield from ((key, monster.name) for key, monster in self.monsters.items())
        yield from self.attack_names.items()

    def catalogue(self) -> Catalogue:
        return Catalogue(
            classes=tuple(_named(key, row) for key, row in self.classes.items()),
            item_list=tuple(map(self._described, self.item_list.values())),
            spell_list=tuple(
                replace(_named(key, spell), effect=self._effect(spell))
                for key, spell in self.spell_list.items()
            ),
            bestiary=tuple(map(self._shown, self.bestiary.values())),
            adventures=SHIPPED_ADVENTURES,
        )

    def _described(self, item: Item) -> Item:
        spell = self._effect(self.spell_list[item.spell]) if item.spell else None
        told = summary(item, self.item_list, self.rules, spell)
        return replace(_named(item.key, item), summary=told)

    def attack_words(self, name: str) -> str:
        """An attack or a power, in the reader's language if the bestiary has it."""
        return card_text(self.attack_keys[name], name) if name in self.attack_keys else name

    def _shown(self, entry: BestiaryEntry) -> BestiaryEntry:
        monster = _named(entry.key, entry.monster)
        attacks = tuple(replace(a, name=self.attack_words(a.name)) for a in monster.attacks)
        powers = tuple(replace(p, name=self.attack_words(p.name)) for p in monster.powers)
        return replace(entry, monster=replace(monster, attacks=attacks, powers=powers))

    def _effect(self, spell: SpellRules) -> str:
        """The numbers that house rules can change are filled in. Other braces are a user's text."""
        tables, rules = self.tables, self.rules
        numbers = {
            "cold": f"{tables.resistances[Harm.COLD].bonus:+}",
            "fire": f"{tables.resistances[Harm.FIRE].bonus:+}",
            "blessed": f"{tables.hit_modifiers[Condition.BLESSED]:+}",
            "hold": f"{rules.lone_hold_bonus:+}",
            "ogre": rules.ogre_hit_dice,
            "rounds": rules.web_rounds,
            "victims": rules.bolt_victims,
        }
        text = card_text(spell.key, spell.effect)
        for name, number in numbers.items():
            text = text.replace(f"{{{name}}}", str(number))
        return text

    def from_bestiary(self, key: str, field: str) -> Monster:
        """The monster that a user has named. Raises `Invalid` for `field`."""
        if key not in self.monsters:
            message = _("The bestiary has no {key!r}.", key=key) + suggest(key, self.monsters)
            raise Invalid(message, key="no-such-monster", field=field)
        return self.monsters[key]

    @property
    def scale(self) -> Scale:
        return self.rules.damage_scale

    @cached_property
    def fray_scale(self) -> Scale:
        return self.scale.with_no_blanks() if self.rules.fray_always_harms else self.scale

    @cached_property
    def monsters(self) -> dict[str, Monster]:
        return {key: entry.monster for key, entry in self.bestiary.items()}

    @cached_property
    def equipment(self) -> dict[str, Item]:
        """The items, and what a hero fights with who has none."""
        return UNARMED | self.item_list

    @cached_property
    def shields(self) -> list[Item]:
        """The best first."""
        shields = (item for item in self.item_list.values() if item.kind is ItemKind.SHIELD)
        return sorted(shields, key=lambda shield: -shield.bonus)

    @cached_property
    def rings(self) -> list[Item]:
        return [item for item in self.item_list.values() if item.kind is ItemKind.RING]

    @cached_property
    def attack_keys(self) -> dict[str, str]:
        """The bestiary gives its attacks and powers names only, so a log's keys come from those."""
        known = [MonsterAttack().name, self.rules.offshoot_attack.name]
        for monster in self.monsters.values():
            known += [attack.name for attack in monster.attacks]
            known += [power.name for power in monster.powers]
        by_key = {"-".join(re.findall(r"\w+", name.lower())): name for name in known}
        return {name: key for key, name in by_key.items()}

    @cached_property
    def attack_names(self) -> dict[str, str]:
        return {key: name for name, key in self.attack_keys.items()}


def _named(key: str, card: C) -> C:
    return replace(card, name=card_text(key, card.name))


CONTENT = Content(
    classes={row.hero_class: row for row in load_data(__name__, "classes", list[ClassRules])},
    item_list=load_cards(__name__, "items", list[Item]),
    spell_list=load_cards(__name__, "spells", list[SpellRules]),
    bestiary=load_cards(__name__, "bestiary", list[BestiaryEntry]),
    tables=load_data(__name__, "tables", Tables),
    delve=load_data(__name__, "delve", Delve),
    expedition=load_data(__name__, "expedition", Expedition),
    rules=load_data(__name__, "rules", Rules),
)
