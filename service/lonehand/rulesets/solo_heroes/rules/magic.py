"""Casting spells, drinking potions and reading scrolls."""

from contextlib import AbstractContextManager, nullcontext
from fractions import Fraction

from lonehand.engine import N_, Choice, Objection, Table, _, card_name, listed, offer, rule
from lonehand.rulesets.solo_heroes.actions import CastSpell, UseItem
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import Mood
from lonehand.rulesets.solo_heroes.events.belongings import PreparedSpellCast
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.rules import clock, purse, rooms
from lonehand.rulesets.solo_heroes.rules.casting import Aiming, Casting, no_such_spell
from lonehand.rulesets.solo_heroes.rules.combat import find_foe
from lonehand.rulesets.solo_heroes.rules.decisions import AT_LEISURE, Decision
from lonehand.rulesets.solo_heroes.rules.harm import succeeds
from lonehand.rulesets.solo_heroes.rules.rounds import heros_round
from lonehand.rulesets.solo_heroes.rules.sheet import Odds, can_see
from lonehand.rulesets.solo_heroes.rules.spells import SPELL_BOOK
from lonehand.rulesets.solo_heroes.rules.tables import probability
from lonehand.rulesets.solo_heroes.state import Hero, State
from lonehand.rulesets.solo_heroes.words import PHRASES, notes, purposes


def _badly_aimed(state: State, spell: str, aim: str | None) -> Objection | None:
    aims = SPELL_BOOK[spell].aims(state)
    if aim in aims:
        return None
    name = card_name(state.content.spell_list, spell)
    if not aims:
        return Objection("spell-is-useless", _("{spell} would do nothing now.", spell=name))
    targets = listed((key or _("nothing") for key in aims), "or")
    return Objection(
        "badly-aimed", _("{spell} can be aimed at {targets}.", spell=name, targets=targets)
    )


def _cannot_speak(state: State) -> Objection | None:
    if Condition.SILENCED in state.hero.conditions:
        return Objection("cannot-cast-in-silence", _("No spell can be spoken in this silence."))
    if state.encounter and state.encounter.round and state.encounter.hero_hit:
        return Objection(
            "hurt-this-round", _("You have been hurt in this round, and cannot finish a spell.")
        )
    return None


def _round_for(table: Table[State], spell: str, aim: str | None) -> AbstractContextManager[None]:
    """Magic takes the hero's round, unless it is harmless and the monsters are peaceable."""
    fight = table.state.encounter
    hostile = SPELL_BOOK[spell].hostile or find_foe(table.state, aim)
    if fight and (hostile or fight.mood in (Mood.UNFRIENDLY, Mood.HOSTILE)):
        return heros_round(table)
    return nullcontext()


def _target_name(state: State, aim: str) -> str:
    """A spell can be aimed at a foe, a henchman, the referee's obstacle or an exit."""
    target = find_foe(state, aim) or state.henchmen.get(aim) or state.venture.obstacle
    return PHRASES.say(state.content, target.name) if target else rooms.exit_name(state, aim)


def _cannot_cast_spell(state: State, action: CastSpell) -> Objection | None:
    if action.spell not in state.content.spell_list:
        return no_such_spell(state, action.spell)
    if action.spell not in state.hero.spells:
        return Objection(
            "spell-not-ready",
            _(
                "You do not have {spell} ready.",
                spell=card_name(state.content.spell_list, action.spell),
            ),
        )
    return _cannot_speak(state) or _badly_aimed(state, action.spell, action.aimed_at)


def _offer_cast_spell(state: State, action: CastSpell) -> Choice:
    spell, aim = card_name(state.content.spell_list, action.spell), action.aimed_at
    if aim:
        label = _("Cast {spell} on {target}", spell=spell, target=_target_name(state, aim))
    else:
        label = _("Cast {spell}", spell=spell)
    chance = SPELL_BOOK[action.spell].chance(Aiming(state, action.spell, state.hero.level, aim))
    return offer(action, label, N_("Spells"), target=aim, chance=probability(chance))


@rule(*AT_LEISURE, Decision.ENCOUNTER, unless=_cannot_cast_spell, offer=_offer_cast_spell)
def cast_spell(table: Table[State], action: CastSpell) -> None:
    """A prepared spell is spent by casting it, which ends invisibility."""
    with _round_for(table, action.spell, action.aimed_at):
        table.emit(PreparedSpellCast(action.spell))
        clock.end(table, {Condition.INVISIBLE})
        casting = Casting(table.state, action.spell, table.state.hero.level, action.aimed_at, table)
        SPELL_BOOK[action.spell].work(casting)


def reliability(content: Content, hero: Hero, item: Item) -> Odds:
    """A potion works for anyone. A scroll works for its casters, and for a master thief."""
    spell = content.spell_list[item.spell or ""]
    if item.kind is not ItemKind.SCROLL or spell.level_for(hero.rules(content).tradition):
        return Odds(100, 100)
    master = hero.hero_class is HeroClass.THIEF and hero.level >= content.rules.thief_scroll_level
    return Odds(90 * master, 100)


def _item_chance(state: State, item: Item, aim: str | None) -> Fraction | None:
    """That a scroll is read aright, and that its spell or a potion's then takes effect."""
    spell, read = item.spell or "", reliability(state.content, state.hero, item).chance
    works = SPELL_BOOK[spell].chance(
        Aiming(state, spell, state.content.rules.item_caster_level, aim)
    )
    if works is None:
        return read if read < 1 else None
    return read * works


def _cannot_use_item(state: State, action: UseItem) -> Objection | None:
    content = state.content
    if action.item not in state.hero.items:
        return purse.not_carried(action.item)
    item = content.item_list[action.item]
    if not item.spell:
        return Objection(
            "not-usable",
            _(
                "The {item} is not a potion or a scroll.",
                item=card_name(content.equipment, item.key),
            ),
        )
    if item.kind is ItemKind.SCROLL:
        if not reliability(content, state.hero, item).faces or not can_see(state):
            return Objection(
                "cannot-read-scroll",
                _("You cannot read the {item}.", item=card_name(content.equipment, item.key)),
            )
        if objection := _cannot_speak(state):
            return objection
    return _badly_aimed(state, item.spell, action.aimed_at)


def _offer_use_item(state: State, action: UseItem) -> Choice:
    item, aim = card_name(state.content.equipment, action.item), action.aimed_at
    if aim:
        label = _("Use the {item} on {target}", item=item, target=_target_name(state, aim))
    else:
        label = _("Use the {item}", item=item)
    chance = _item_chance(state, state.content.item_list[action.item], aim)
    return offer(action, label, N_("Gear"), target=aim, chance=probability(chance))


@rule(*AT_LEISURE, Decision.ENCOUNTER, unless=_cannot_use_item, offer=_offer_use_item)
def use_item(table: Table[State], action: UseItem) -> None:
    """A potion or a scroll works its spell once, at the level of its maker."""
    content = table.state.content
    item = content.item_list[action.item]
    spell = item.spell or ""
    with _round_for(table, spell, action.aimed_at):
        purse.use_up(table, item.key)
        if item.kind is ItemKind.SCROLL:
            clock.end(table, {Condition.INVISIBLE})
        if succeeds(
            table, reliability(content, table.state.hero, item), purposes.READING_THE_SCROLL
        ):
            SPELL_BOOK[spell].work(
                Casting(table.state, spell, content.rules.item_caster_level, action.aimed_at, table)
            )
        else:
            table.emit(FeatTried(notes.READ_THE_SCROLL, False))
