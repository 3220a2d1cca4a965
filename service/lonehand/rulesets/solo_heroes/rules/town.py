"""Town: resting, shopping, hiring, preparing spells, setting out and retiring."""

from fractions import Fraction

from lonehand.engine import D6, N_, Choice, Objection, Status, Table, _, offer, rule, suggest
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
from lonehand.rulesets.solo_heroes.content import Content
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
from lonehand.rulesets.solo_heroes.rules.casting import no_such_spell
from lonehand.rulesets.solo_heroes.rules.decisions import AT_LEISURE
from lonehand.rulesets.solo_heroes.rules.meeting import reaction_bonus
from lonehand.rulesets.solo_heroes.rules.safety import begin_adventure, end_adventure, no_adventure
from lonehand.rulesets.solo_heroes.rules.sheet import spells_fit
from lonehand.rulesets.solo_heroes.rules.tables import modifier, probability, two_dice_at_most
from lonehand.rulesets.solo_heroes.setup import MOST_OF_AN_ITEM
from lonehand.rulesets.solo_heroes.state import Henchman, Hero, Phase, State
from lonehand.rulesets.solo_heroes.words import PHRASES, names, notes, purposes

_ILLS = frozenset({Condition.SICK, Condition.DISEASED, Condition.BLIND, Condition.WEAKENED})


_SHELVES = {
    ItemKind.WEAPON: N_("Buy weapons"),
    ItemKind.MISSILE: N_("Buy weapons"),
    ItemKind.ARMOUR: N_("Buy armour"),
    ItemKind.SHIELD: N_("Buy armour"),
}


def _offer_set_out(state: State, action: SetOut) -> Choice:
    label = _("Set out") if state.venture.open else _("Set out on a new adventure")
    return offer(action, label, _("Town"))


@rule(Phase.TOWN, offer=_offer_set_out)
def set_out(table: Table[State], action: SetOut) -> None:
    """The hero goes back to the adventure under way, or else begins a new one."""
    state = table.state
    if not state.venture.open:
        begin_adventure(table)
    table.emit(TownLeft(state.venture.trips + 1))
    if state.underground:
        clock.keep_light(table)
        rooms.arrive(table, state.dungeon.room(state.dungeon.entrance))


def _days_to_mend(content: Content, hero: Hero) -> int:
    """A day for each hit point, ten for an illness, and one to prepare spells."""
    ill = not _ILLS.isdisjoint(hero.conditions)
    spent = len(hero.spells) < len(hero.prepared)
    return max(hero.max_hit_points - hero.hit_points, content.rules.illness_days * ill, int(spent))


def _cannot_rest(state: State, action: Rest) -> Objection | None:
    return (
        Objection("already-rested", _("You are rested already."))
        if state.in_town and not _days_to_mend(state.content, state.hero)
        else None
    )


def _offer_rest(state: State, action: Rest) -> Choice:
    if state.in_town:
        return offer(action, _("Rest until whole"), _("Town"))
    return offer(action, _("Rest for a turn"), _("Recover"))


@rule(Phase.TOWN, Phase.EXPLORING, Phase.SCENE, unless=_cannot_rest, offer=_offer_rest)
def rest(table: Table[State], action: Rest) -> None:
    """A rest in town lasts until the hero is whole. Elsewhere it is a turn, and ends weariness."""
    state, hero = table.state, table.state.hero
    if state.in_town:
        days = _days_to_mend(state.content, hero)
        table.emit(
            Recuperated(
                days, state.turn + days * state.content.rules.turns_a_day, hero.max_hit_points
            )
        )
        clock.expire(table)
        return
    table.emit(BreathCaught(state.turn + 1))
    clock.end(table, {Condition.WEARY})
    rooms.spend_turns(table)


def _too_poor(state: State, price: int) -> Objection | None:
    gold = state.hero.gold
    return (
        Objection(
            "not-enough-gold",
            _("That costs {price} gold, and you have {gold}.", price=price, gold=gold),
        )
        if gold < price
        else None
    )


def _unsuited(state: State, item: Item) -> Objection:
    message = _(
        "The {hero_class} cannot use the {item}.",
        hero_class=names.class_name(state.content, state.hero.hero_class),
        item=names.item_name(state.content, item.key),
    )
    return Objection("item-does-not-suit", message)


def _lot(content: Content, item: Item) -> str:
    """What is bought or sold at one time."""
    if item.bundle == 1:
        return names.item_name(content, item.key)
    return names.several_items(content, item.key, item.bundle)


def _cannot_buy(state: State, action: Buy) -> Objection | None:
    content = state.content
    if not (item := content.item_list.get(action.item)):
        return Objection(
            "no-such-item",
            _("There is no item {item!r}.", item=action.item)
            + suggest(action.item, content.item_list),
        )
    if not item.for_sale:
        return Objection(
            "not-for-sale",
            _("Nobody in town sells a {item}.", item=names.item_name(content, item.key)),
        )
    if not item.suits(state.hero.hero_class):
        return _unsuited(state, item)
    if state.hero.items.get(item.key, 0) + item.bundle > MOST_OF_AN_ITEM:
        return Objection("carrying-too-many", _("You cannot carry any more of those."))
    return _too_poor(state, item.price)


def _offer_buy(state: State, action: Buy) -> Choice:
    item = state.content.item_list[action.item]
    label = _("Buy {lot} ({price} gold)", lot=_lot(state.content, item), price=item.price)
    return offer(action, label, _(_SHELVES.get(item.kind, N_("Buy gear"))))


@rule(Phase.TOWN, unless=_cannot_buy, offer=_offer_buy)
def buy(table: Table[State], action: Buy) -> None:
    """The town sells what the hero's class can use, by the bundle."""
    item = table.state.content.item_list[action.item]
    purse.spend_gold(table, item.price, notes.purchase(names.item(item.key)))
    purse.gain_item(table, item.key, item.bundle)


def _resale(item: Item) -> int:
    return item.price // 2


def _cannot_sell(state: State, action: Sell) -> Objection | None:
    if action.item not in state.hero.items:
        return purse.not_carried(action.item)
    item = state.content.item_list[action.item]
    if state.hero.items[item.key] < item.bundle:
        return Objection(
            "part-of-a-bundle", _("They are sold only {bundle} at a time.", bundle=item.bundle)
        )
    return (
        None
        if _resale(item)
        else Objection(
            "worthless",
            _("Nobody will pay for the {item}.", item=names.item_name(state.content, item.key)),
        )
    )


def _offer_sell(state: State, action: Sell) -> Choice:
    item = state.content.item_list[action.item]
    label = _("Sell {lot} ({price} gold)", lot=_lot(state.content, item), price=_resale(item))
    return offer(action, label, _("Sell"))


@rule(Phase.TOWN, unless=_cannot_sell, offer=_offer_sell)
def sell(table: Table[State], action: Sell) -> None:
    """A bundle sells for half its price."""
    item = table.state.content.item_list[action.item]
    purse.lose_item(table, item.key, item.bundle)
    purse.gain_gold(table, _resale(item), notes.SALE)


def _cannot_equip(state: State, action: Equip) -> Objection | None:
    hero = state.hero
    if action.item not in hero.items:
        return purse.not_carried(action.item)
    item = state.content.item_list[action.item]
    if item.kind not in (ItemKind.WEAPON, ItemKind.ARMOUR):
        return Objection(
            "needs-no-equipping",
            _("Only a melee weapon or armour needs equipping: all else works from the pack."),
        )
    if not item.suits(hero.hero_class):
        return _unsuited(state, item)
    if item.key in (hero.weapon, hero.armour):
        return Objection(
            "already-equipped",
            _("The {item} is in use already.", item=names.item_name(state.content, item.key)),
        )
    if item.kind is ItemKind.ARMOUR and state.encounter:
        return Objection("no-time-for-armour", _("There is no time to change armour."))
    return None


def _offer_equip(state: State, action: Equip) -> Choice:
    item = names.item_name(state.content, action.item)
    if state.content.item_list[action.item].kind is ItemKind.WEAPON:
        return offer(action, _("Ready the {item}", item=item), _("Gear"))
    return offer(action, _("Put on the {item}", item=item), _("Gear"))


@rule(*AT_LEISURE, Phase.ENCOUNTER, unless=_cannot_equip, offer=_offer_equip)
def equip(table: Table[State], action: Equip) -> None:
    """Changing weapons takes no time. Armour cannot be changed in an encounter."""
    weapon = table.state.content.item_list[action.item].kind is ItemKind.WEAPON
    table.emit(WeaponReadied(action.item) if weapon else ArmourDonned(action.item))


def _hiring_chance(content: Content, hero: Hero) -> Fraction:
    """On 2d6 with Charisma, 9 or more accepts, 5 or less refuses, and the rest is rolled again."""
    accepts = 1 - two_dice_at_most(8 + reaction_bonus(content, hero))
    return accepts / (accepts + two_dice_at_most(5 + reaction_bonus(content, hero)))


def _cannot_hire(state: State, action: Hire) -> Objection | None:
    content = state.content
    if len(state.henchmen) >= 4 + modifier(content, state.hero.abilities.charisma):
        return Objection("too-many-henchmen", _("Your Charisma can hold no more henchmen."))
    return (
        _too_poor(state, content.rules.hiring_fee)
        if _hiring_chance(content, state.hero)
        else Objection("nobody-will-serve", _("Nobody will serve you."))
    )


def _offer_hire(state: State, action: Hire) -> Choice:
    label = _("Look for a henchman ({price} gold)", price=state.content.rules.hiring_fee)
    return offer(
        action, label, _("Henchmen"), chance=probability(_hiring_chance(state.content, state.hero))
    )


@rule(Phase.TOWN, unless=_cannot_hire, offer=_offer_hire)
def hire(table: Table[State], action: Hire) -> None:
    """The fee is spent whether or not anyone accepts. On 12 or more, the recruit is braver."""
    content, state, hero = table.state.content, table.state, table.state.hero
    purse.spend_gold(table, content.rules.hiring_fee, notes.DRINKS)
    total = 7
    while 6 <= total <= 8:
        total = table.roll(D6, purposes.HIRING, streams.FEAT, 2) - reaction_bonus(content, hero)
    table.emit(FeatTried(notes.FIND_A_HENCHMAN, total >= 9))
    if total >= 9:
        recruit = Henchman(
            key=f"ally{state.recruited + 1}",
            name=names.henchman(state.recruited + 1),
            hit_dice=1,
            full_hit_dice=1,
            armour_class=7,
            damage="1d6",
            morale=7 + modifier(content, hero.abilities.charisma) + (total >= 12),
        )
        table.emit(HenchmanJoined(recruit))


def _cannot_dismiss(state: State, action: Dismiss) -> Objection | None:
    return (
        None
        if action.target in state.henchmen
        else Objection(
            "no-such-henchman", _("You have no henchman {target!r}.", target=action.target)
        )
    )


def _offer_dismiss(state: State, action: Dismiss) -> Choice:
    name = PHRASES.say(state.content, state.henchmen[action.target].name)
    return offer(
        action, _("Dismiss {henchman}", henchman=name), _("Henchmen"), target=action.target
    )


@rule(Phase.TOWN, unless=_cannot_dismiss, offer=_offer_dismiss)
def dismiss(table: Table[State], action: Dismiss) -> None:
    """A henchman can be let go in town."""
    henchman = table.state.henchmen[action.target]
    table.emit(HenchmanLeft(henchman.key, henchman.name, Parting.DISMISSED))


def _cannot_visit_temple(state: State, action: VisitTemple) -> Objection | None:
    if NEED_A_TEMPLE.isdisjoint(state.hero.conditions):
        return Objection("nothing-to-cure", _("You have nothing that a temple could cure."))
    return _too_poor(state, state.content.rules.temple_fee)


def _offer_visit_temple(state: State, action: VisitTemple) -> Choice:
    label = _("Seek a cure at the temple ({price} gold)", price=state.content.rules.temple_fee)
    return offer(action, label, _("Town"))


@rule(Phase.TOWN, unless=_cannot_visit_temple, offer=_offer_visit_temple)
def visit_temple(table: Table[State], action: VisitTemple) -> None:
    """One fee cures every curse, rot and lycanthropy."""
    purse.spend_gold(table, table.state.content.rules.temple_fee, notes.TEMPLE)
    clock.end(table, NEED_A_TEMPLE)


def _cannot_prepare_spell(state: State, action: PrepareSpell) -> Objection | None:
    content = state.content
    if action.spell not in content.spell_list:
        return no_such_spell(state, action.spell)
    if not spells_fit(content, state.hero, [*state.hero.prepared, action.spell]):
        return Objection(
            "no-free-slot",
            _("You have no free slot for {spell}.", spell=names.spell_name(content, action.spell)),
        )
    return None


def _offer_prepare_spell(state: State, action: PrepareSpell) -> Choice:
    label = _("Prepare {spell}", spell=names.spell_name(state.content, action.spell))
    return offer(action, label, _("Prepare spells"))


@rule(Phase.TOWN, unless=_cannot_prepare_spell, offer=_offer_prepare_spell)
def prepare_spell(table: Table[State], action: PrepareSpell) -> None:
    """A spell is ready as soon as it fills a slot."""
    table.emit(SpellPrepared(action.spell))


def _cannot_forget_spell(state: State, action: ForgetSpell) -> Objection | None:
    """A slot that is filled is ready at once, so a spent one must wait for a night's rest."""
    hero, spell = state.hero, action.spell
    if spell not in hero.prepared:
        return Objection("spell-not-prepared", _("{spell!r} is not prepared.", spell=spell))
    if hero.spells.count(spell) < hero.prepared.count(spell):
        return Objection(
            "spell-is-spent",
            _(
                "You have cast {spell}, and must rest before you change it.",
                spell=names.spell_name(state.content, spell),
            ),
        )
    return None


def _offer_forget_spell(state: State, action: ForgetSpell) -> Choice:
    label = _("Forget {spell}", spell=names.spell_name(state.content, action.spell))
    return offer(action, label, _("Prepare spells"))


@rule(Phase.TOWN, unless=_cannot_forget_spell, offer=_offer_forget_spell)
def forget_spell(table: Table[State], action: ForgetSpell) -> None:
    """Forgetting a spell frees its slot."""
    table.emit(SpellForgotten(action.spell))


def _cannot_abandon_adventure(state: State, action: AbandonAdventure) -> Objection | None:
    return no_adventure(state)


def _offer_abandon_adventure(state: State, action: AbandonAdventure) -> Choice:
    return offer(action, _("Abandon the adventure"), _("Game"), concedes=True)


@rule(Phase.TOWN, unless=_cannot_abandon_adventure, offer=_offer_abandon_adventure)
def abandon_adventure(table: Table[State], action: AbandonAdventure) -> None:
    """An adventure that is given up has failed."""
    end_adventure(table, won=False)


def _offer_retire(state: State, action: Retire) -> Choice:
    if state.adventures_won and not state.venture.open:
        return offer(action, _("Retire, and win the game"), _("Town"))
    return offer(action, _("Retire"), _("Game"), concedes=not state.adventures_won)


@rule(Phase.TOWN, offer=_offer_retire)
def retire(table: Table[State], action: Retire) -> None:
    """The game is won if any adventure was. The score is the hero's XP."""
    state = table.state
    table.end(Status.WON if state.adventures_won else Status.ENDED, N_("RETIRED"), state.hero.xp)
