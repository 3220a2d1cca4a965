"""Casting spells, drinking potions and reading scrolls."""

from contextlib import AbstractContextManager, nullcontext
from fractions import Fraction

from lonehand.engine import Table, listed, suggest
from lonehand.rulesets.solo_heroes.actions import CastSpell, UseItem
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS, SPELLS
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.events.belongings import PreparedSpellCast
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.rules import clock, purse
from lonehand.rulesets.solo_heroes.rules.casting import Aiming, Casting
from lonehand.rulesets.solo_heroes.rules.combat import find_foe
from lonehand.rulesets.solo_heroes.rules.flow import AT_LEISURE, rule
from lonehand.rulesets.solo_heroes.rules.harm import succeeds
from lonehand.rulesets.solo_heroes.rules.rounds import heros_round
from lonehand.rulesets.solo_heroes.rules.sheet import Odds, can_see
from lonehand.rulesets.solo_heroes.rules.spells import SPELL_BOOK
from lonehand.rulesets.solo_heroes.state import Hero, Mood, Phase, State



def _badly_aimed(state: State, spell: str, aim: str | None) -> str | None:
    aims, name = SPELL_BOOK[spell].aims(state), SPELLS[spell].name
    if aim in aims:
        return None
    if not aims:
        return f"{name} would do nothing now."
    return f"{name} can be aimed at {listed((key or 'nothing' for key in aims), 'or')}."


def _cannot_speak(state: State) -> str | None:
    if Condition.SILENCED in state.hero.conditions:
        return "No spell can be spoken in this silence."
    if state.encounter and state.encounter.round and state.encounter.hero_hit:
        return "You have been hurt in this round, and cannot finish a spell."
    return None


def _round_for(table: Table[State], spell: str, aim: str | None) -> AbstractContextManager[None]:
    """Magic takes the hero's round, unless it is harmless and the monsters are peaceable."""
    fight = table.state.encounter
    hostile = SPELL_BOOK[spell].hostile or find_foe(table.state, aim)
    if fight and (hostile or fight.mood in (Mood.UNFRIENDLY, Mood.HOSTILE)):
        return heros_round(table)
    return nullcontext()


def _cannot_cast(state: State, action: CastSpell) -> str | None:
    if action.spell not in SPELLS:
        return f"There is no spell {action.spell!r}.{suggest(action.spell, SPELLS)}"
    if action.spell not in state.hero.spells:
        return f"You do not have {SPELLS[action.spell].name} ready."
    return _cannot_speak(state) or _badly_aimed(state, action.spell, action.aimed_at)


@rule(*AT_LEISURE, Phase.ENCOUNTER, unless=_cannot_cast)
def cast_spell(table: Table[State], action: CastSpell) -> None:
    with _round_for(table, action.spell, action.aimed_at):
        table.emit(PreparedSpellCast(action.spell))
        clock.end(table, {Condition.INVISIBLE})
        casting = Casting(table.state, action.spell, table.state.hero.level, action.aimed_at, table)
        SPELL_BOOK[action.spell].work(casting)


def reliability(hero: Hero, item: Item) -> Odds:
    """A potion works for anyone. A scroll works for its casters, and for a master thief."""
    if item.kind is not ItemKind.SCROLL or SPELLS[item.spell or ""].level_for(hero.rules.tradition):
        return Odds(100, 100)
    master = hero.hero_class is HeroClass.THIEF and hero.level >= C_.rules.thief_scroll_level
    return Odds(90 * master, 100)


def _cannot_use(state: State, action: UseItem) -> str | None:
    if action.item not in state.hero.items:
        return f"You have no {action.item!r}."
    item = ITEMS[action.item]
    if not item.spell:
        return f"The {item.name} is not a potion or a scroll."
    if item.kind is ItemKind.SCROLL:
        if not reliability(state.hero, item).faces or not can_see(state):
            return f"You cannot read the {item.name}."
        if reason := _cannot_speak(state):
            return reason
    return _badly_aimed(state, item.spell, action.aimed_at)


@rule(*AT_LEISURE, Phase.ENCOUNTER, unless=_cannot_use)
def use_item(table: Table[State], action: UseItem) -> None:
    item = ITEMS[action.item]
    spell = item.spell or ""
    with _round_for(table, spell, action.aimed_at):
        purse.use_up(table, item.key)
        if item.kind is ItemKind.SCROLL:
            clock.end(table, {Condition.INVISIBLE})
        if succeeds(table, reliability(table.state.hero, item), purposes.READING_THE_SCROLL):
            SPELL_BOOK[spell].work(Casting(table.state, spell, C_.rules.item_caster_level, action.aimed_at, table))
        else:
            table.emit(FeatTried(notes.READ_THE_SCROLL, False))


def spell_chance(state: State, spell: str, aim: str | None) -> Fraction | None:
    return SPELL_BOOK[spell].chance(Aiming(state, spell, state.hero.level, aim))


def item_chance(state: State, item: Item, aim: str | None) -> Fraction | None:
    """That a scroll is read aright, and that its spell or a potion's then takes effect."""
    spell, read = item.spell or "", reliability(state.hero, item).chance
    works = SPELL_BOOK[spell].chance(Aiming(state, spell, C_.rules.item_caster_level, aim))
    if works is None:
        return read if read < 1 else None
    return read * works
