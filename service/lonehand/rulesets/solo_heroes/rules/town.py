"""Town: resting, shopping, hiring, preparing spells, setting out and retiring."""

from fractions import Fraction

from lonehand.engine import D6, Status, Table, suggest
from lonehand.rulesets.solo_heroes.actions import (
    AbandonAdventure,
    Buy,
    Dismiss,
    Equip,
    ForgetSpell,
    Hire,
    PrepareSpell,
    Rest,
    Retire,
    Sell,
    SetOut,
    VisitTemple,
)
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS, SPELLS
from lonehand.rulesets.solo_heroes.content.conditions import NEED_A_TEMPLE, Condition
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.events.adventure import BreathCaught, Recuperated, TownLeft
from lonehand.rulesets.solo_heroes.events.belongings import (
    ArmourDonned,
    HenchmanJoined,
    HenchmanLeft,
    Parting,
    SpellForgotten,
    SpellPrepared,
    WeaponReadied,
)
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.rules import clock, purse, rooms, streams
from lonehand.rulesets.solo_heroes.rules.flow import AT_LEISURE, rule
from lonehand.rulesets.solo_heroes.rules.meeting import reaction_bonus
from lonehand.rulesets.solo_heroes.rules.safety import begin_adventure, end_adventure
from lonehand.rulesets.solo_heroes.rules.sheet import spells_fit
from lonehand.rulesets.solo_heroes.rules.tables import modifier, two_dice_at_most
from lonehand.rulesets.solo_heroes.setup import MOST_OF_AN_ITEM
from lonehand.rulesets.solo_heroes.state import Henchman, Hero, Phase, State

_ILLS = frozenset({Condition.SICK, Condition.DISEASED, Condition.BLIND, Condition.WEAKENED})


@rule(Phase.TOWN)
def set_out(table: Table[State], action: SetOut) -> None:
    state = table.state
    if not state.venture.open:
        begin_adventure(table)
    table.emit(TownLeft(state.venture.trips + 1))
    if state.underground:
        clock.keep_light(table)
        rooms.arrive(table, state.dungeon.room(state.dungeon.entrance))


def _days_to_mend(hero: Hero) -> int:
    """A day for each hit point, ten for an illness, and one to prepare spells."""
    ill = not _ILLS.isdisjoint(hero.conditions)
    spent = len(hero.spells) < len(hero.prepared)
    return max(hero.max_hit_points - hero.hit_points, C_.rules.illness_days * ill, int(spent))


def _needs_no_rest(state: State, action: Rest) -> str | None:
    return "You are rested already." if state.in_town and not _days_to_mend(state.hero) else None


@rule(Phase.TOWN, Phase.EXPLORING, Phase.SCENE, unless=_needs_no_rest)
def rest(table: Table[State], action: Rest) -> None:
    state, hero = table.state, table.state.hero
    if state.in_town:
        days = _days_to_mend(hero)
        table.emit(Recuperated(days, state.turn + days * C_.rules.turns_a_day, hero.max_hit_points))
        clock.expire(table)
        return
    table.emit(BreathCaught(state.turn + 1))
    clock.end(table, {Condition.WEARY})
    rooms.spend_turns(table)


def _cannot_buy(state: State, action: Buy) -> str | None:
    if not (item := ITEMS.get(action.item)):
        return f"There is no item {action.item!r}.{suggest(action.item, ITEMS)}"
    if not item.for_sale:
        return f"Nobody in town sells a {item.name}."
    if not item.suits(state.hero.hero_class):
        return f"The {state.hero.rules.name} cannot use the {item.name}."
    if state.hero.items.get(item.key, 0) + item.bundle > MOST_OF_AN_ITEM:
        return "You cannot carry any more of those."
    return _too_poor(state, item.price)


def _too_poor(state: State, price: int) -> str | None:
    gold = state.hero.gold
    return f"That costs {price} gold, and you have {gold}." if gold < price else None


@rule(Phase.TOWN, unless=_cannot_buy)
def buy(table: Table[State], action: Buy) -> None:
    item = ITEMS[action.item]
    purse.spend_gold(table, item.price, f"the {item.name}")
    purse.gain_item(table, item.key, item.bundle)


def resale(item: Item) -> int:
    return item.price // 2


def _cannot_sell(state: State, action: Sell) -> str | None:
    if action.item not in state.hero.items:
        return f"You have no {action.item!r}."
    item = ITEMS[action.item]
    if state.hero.items[item.key] < item.bundle:
        return f"They are sold only {item.bundle} at a time."
    return None if resale(item) else f"Nobody will pay for the {item.name}."


@rule(Phase.TOWN, unless=_cannot_sell)
def sell(table: Table[State], action: Sell) -> None:
    item = ITEMS[action.item]
    purse.lose_item(table, item.key, item.bundle)
    purse.gain_gold(table, resale(item), notes.SALE)


def _cannot_equip(state: State, action: Equip) -> str | None:
    hero = state.hero
    if action.item not in hero.items:
        return f"You have no {action.item!r}."
    item = ITEMS[action.item]
    if item.kind not in (ItemKind.WEAPON, ItemKind.ARMOUR):
        return "Only a melee weapon or armour needs equipping: all else works from the pack."
    if not item.suits(hero.hero_class):
        return f"The {hero.rules.name} cannot use the {item.name}."
    if item.key in (hero.weapon, hero.armour):
        return f"The {item.name} is in use already."
    if item.kind is ItemKind.ARMOUR and state.encounter:
        return "There is no time to change armour."
    return None


@rule(*AT_LEISURE, Phase.ENCOUNTER, unless=_cannot_equip)
def equip(table: Table[State], action: Equip) -> None:
    weapon = ITEMS[action.item].kind is ItemKind.WEAPON
    table.emit(WeaponReadied(action.item) if weapon else ArmourDonned(action.item))


def hiring_chance(hero: Hero) -> Fraction:
    """On 2d6 with Charisma, 9 or more accepts, 5 or less refuses, and the rest is rolled again."""
    accepts = 1 - two_dice_at_most(8 + reaction_bonus(hero))
    return accepts / (accepts + two_dice_at_most(5 + reaction_bonus(hero)))


def _cannot_hire(state: State, action: Hire) -> str | None:
    if len(state.henchmen) >= 4 + modifier(state.hero.abilities.charisma):
        return "Your Charisma can hold no more henchmen."
    return _too_poor(state, C_.rules.hiring_fee) if hiring_chance(state.hero) else "Nobody will serve you."


@rule(Phase.TOWN, unless=_cannot_hire)
def hire(table: Table[State], action: Hire) -> None:
    state, hero = table.state, table.state.hero
    purse.spend_gold(table, C_.rules.hiring_fee, notes.DRINKS)
    total = 7
    while 6 <= total <= 8:
        total = table.roll(D6, purposes.HIRING, streams.FEAT, 2) - reaction_bonus(hero)
    table.emit(FeatTried(notes.FIND_A_HENCHMAN, total >= 9))
    if total >= 9:
        recruit = Henchman(
            key=f"ally{state.recruited + 1}",
            name=f"henchman {state.recruited + 1}",
            hit_dice=1,
            full_hit_dice=1,
            armour_class=7,
            damage="1d6",
            morale=7 + modifier(hero.abilities.charisma) + (total >= 12),
        )
        table.emit(HenchmanJoined(recruit))


def _no_such_henchman(state: State, action: Dismiss) -> str | None:
    return None if action.target in state.henchmen else f"You have no henchman {action.target!r}."


@rule(Phase.TOWN, unless=_no_such_henchman)
def dismiss(table: Table[State], action: Dismiss) -> None:
    henchman = table.state.henchmen[action.target]
    table.emit(HenchmanLeft(henchman.key, henchman.name, Parting.DISMISSED))


def _needs_no_temple(state: State, action: VisitTemple) -> str | None:
    if NEED_A_TEMPLE.isdisjoint(state.hero.conditions):
        return "You have nothing that a temple could cure."
    return _too_poor(state, C_.rules.temple_fee)


@rule(Phase.TOWN, unless=_needs_no_temple)
def visit_temple(table: Table[State], action: VisitTemple) -> None:
    purse.spend_gold(table, C_.rules.temple_fee, notes.TEMPLE)
    clock.end(table, NEED_A_TEMPLE)


def _cannot_prepare(state: State, action: PrepareSpell) -> str | None:
    if action.spell not in SPELLS:
        return f"There is no spell {action.spell!r}.{suggest(action.spell, SPELLS)}"
    if not spells_fit(state.hero, [*state.hero.prepared, action.spell]):
        return f"You have no free slot for {SPELLS[action.spell].name}."
    return None


@rule(Phase.TOWN, unless=_cannot_prepare)
def prepare_spell(table: Table[State], action: PrepareSpell) -> None:
    table.emit(SpellPrepared(action.spell))


def _cannot_forget(state: State, action: ForgetSpell) -> str | None:
    """A slot that is filled is ready at once, so a spent one must wait for a night's rest."""
    hero, spell = state.hero, action.spell
    if spell not in hero.prepared:
        return f"{spell!r} is not prepared."
    if hero.spells.count(spell) < hero.prepared.count(spell):
        return f"You have cast {SPELLS[spell].name}, and must rest before you change it."
    return None


@rule(Phase.TOWN, unless=_cannot_forget)
def forget_spell(table: Table[State], action: ForgetSpell) -> None:
    table.emit(SpellForgotten(action.spell))


def no_adventure(state: State, action: object) -> str | None:
    return None if state.venture.open else "No adventure is under way."


@rule(Phase.TOWN, unless=no_adventure)
def abandon_adventure(table: Table[State], action: AbandonAdventure) -> None:
    end_adventure(table, won=False)


@rule(Phase.TOWN)
def retire(table: Table[State], action: Retire) -> None:
    state = table.state
    table.end(Status.WON if state.adventures_won else Status.ENDED, "RETIRED", state.hero.xp)
