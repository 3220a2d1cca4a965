"""The cards, tables and named numbers that a game is played with."""

import re
from functools import cached_property

from msgspec.structs import replace

from lonehand import engine
from lonehand.engine import Shape, _, load_cards, load_data
from lonehand.rulesets.solo_heroes.content.catalogue import BestiaryEntry, Catalogue
from lonehand.rulesets.solo_heroes.content.classes import ClassRules, HeroClass, SpellRules
from lonehand.rulesets.solo_heroes.content.delve import Delve
from lonehand.rulesets.solo_heroes.content.equipment import UNARMED, Item, ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import Monster, MonsterAttack
from lonehand.rulesets.solo_heroes.content.tables import Tables


class Rules(Shape, frozen=True):
    """The rulebook's named numbers."""

    last_hit_die_level: int
    least_needed_score: int
    """In an ability that a class needs."""
    ready_gold_a_level: int
    highest_spell_level: int
    first_aid: int
    """The most hit points that it restores."""
    defiance_dice: tuple[int, ...]
    """The sides of the die for each attempt to Defy Death. The last serves from then on."""
    tough_hit_points_a_level: int
    frail_hit_points_a_level: int
    """The most and the least for a character from another system."""

    rounds_a_turn: int
    paces_a_turn: int
    """Moves through known rooms."""
    turns_a_day: int
    turns_between_rests: int
    torch_turns: int
    lantern_turns: int
    obstacle_turns: int
    """For one hero, at an obstacle that costs time."""
    weakness_turns: int
    illness_days: int
    days_lost: int
    """To the setback LOST_TIME."""

    melee_feet: int
    """Monsters met this near are in melee."""
    backstab_bonus: int
    pin_bonus: int
    fleeing_bonus: int
    """To hit a hero who runs."""
    swallowing_margin: int
    """A hit by this much can swallow."""
    offshoot_hit_dice: int
    offshoot_attack: MonsterAttack
    """Of a piece that splits from a monster."""
    least_bribe: int
    """The gold that a hero drops as bait."""
    pocket_gold_a_pip: int
    """On a d6, for each hit die of the richest foe."""
    destroying_lead: int
    """A cleric with this many more levels than its hit dice destroys an undead."""

    item_caster_level: int
    """Of whoever made a potion or a scroll."""
    thief_scroll_level: int
    """From this level, a thief can read scrolls."""
    ogre_hit_dice: int
    """The size at which sleep, charm, hold and web begin to fail."""
    lone_hold_bonus: int
    """To the save of the one target of Hold Person."""
    web_rounds: int
    bolt_victims: int

    hiring_fee: int
    temple_fee: int

    rooms_a_level: int
    wandering_kinds: int
    """On each level."""
    reward_a_level: int
    """Gold, for each dungeon level of the goal."""
    silver_a_gold: int


class Content(engine.Content, frozen=True):
    """The classes, items, spells and monsters, the tables and the rulebook's numbers."""

    classes: dict[HeroClass, ClassRules]
    item_list: dict[str, Item]
    spell_list: dict[str, SpellRules]
    bestiary: dict[str, BestiaryEntry]
    tables: Tables
    delve: Delve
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
    rules=load_data(__name__, "rules", Rules),
)
