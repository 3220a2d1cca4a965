"""The cards, tables and named numbers that a game is played with."""

import re
from functools import cached_property

from msgspec.structs import replace

from lonehand import engine
from lonehand.engine import _, load_cards, load_data
from lonehand.rulesets.solo_heroes.content.catalogue import BestiaryEntry, Catalogue
from lonehand.rulesets.solo_heroes.content.classes import ClassRules, HeroClass, SpellRules
from lonehand.rulesets.solo_heroes.content.delve import Delve
from lonehand.rulesets.solo_heroes.content.equipment import UNARMED, Item, ItemKind
from lonehand.rulesets.solo_heroes.content.expedition import Expedition
from lonehand.rulesets.solo_heroes.content.monsters import Monster, MonsterAttack
from lonehand.rulesets.solo_heroes.content.rules import Rules
from lonehand.rulesets.solo_heroes.content.tables import Tables


class Content(engine.Content, frozen=True):
    """The classes, items, spells and monsters, the tables and the rulebook's numbers."""

    classes: dict[HeroClass, ClassRules]
    item_list: dict[str, Item]
    spell_list: dict[str, SpellRules]
    bestiary: dict[str, BestiaryEntry]
    tables: Tables
    delve: Delve
    expedition: Expedition
    rules: Rules

    def catalogue(self) -> Catalogue:
        spells = self.spell_list.values()
        return Catalogue(
            classes=tuple(replace(row, name=_(row.name)) for row in self.classes.values()),
            item_list=tuple(replace(item, name=_(item.name)) for item in self.item_list.values()),
            spell_list=tuple(replace(s, name=_(s.name), effect=_(s.effect)) for s in spells),
            bestiary=tuple(replace(e, monster=_shown(e.monster)) for e in self.bestiary.values()),
        )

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


def _shown(monster: Monster) -> Monster:
    return replace(
        monster,
        name=_(monster.name),
        attacks=tuple(replace(attack, name=_(attack.name)) for attack in monster.attacks),
        powers=tuple(replace(power, name=_(power.name)) for power in monster.powers),
    )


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
