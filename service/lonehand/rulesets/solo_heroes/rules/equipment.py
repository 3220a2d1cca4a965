"""Buying, selling, and taking up weapons and armour."""

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Table,
    _,
    cached,
    card_name,
    offer,
    once_per_content,
    rule,
    suggest,
)
from lonehand.rulesets.solo_heroes.actions import (
    Buy,
    Equip,
    Sell,
)
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.events.belongings import (
    ArmourDonned,
    WeaponReadied,
)
from lonehand.rulesets.solo_heroes.rules import purse
from lonehand.rulesets.solo_heroes.rules.decisions import AT_LEISURE, Decision
from lonehand.rulesets.solo_heroes.setup import MOST_OF_AN_ITEM
from lonehand.rulesets.solo_heroes.state import State
from lonehand.rulesets.solo_heroes.words import names, notes

_SHELVES = {
    ItemKind.WEAPON: N_("Buy weapons"),
    ItemKind.MISSILE: N_("Buy weapons"),
    ItemKind.ARMOUR: N_("Buy armour"),
    ItemKind.SHIELD: N_("Buy armour"),
}


def _unsuited(state: State, item: Item) -> Objection:
    message = _(
        "The {hero_class} cannot use the {item}.",
        hero_class=card_name(state.content.classes, state.hero.hero_class),
        item=card_name(state.content.equipment, item.key),
    )
    return Objection("item-does-not-suit", message)


def _lot(content: Content, item: Item) -> str:
    """What is bought or sold at one time."""
    if item.bundle == 1:
        return card_name(content.equipment, item.key)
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
            _("Nobody in town sells a {item}.", item=card_name(content.equipment, item.key)),
        )
    if not item.suits(state.hero.hero_class):
        return _unsuited(state, item)
    if state.hero.items.get(item.key, 0) + item.bundle > MOST_OF_AN_ITEM:
        return Objection("carrying-too-many", _("You cannot carry any more of those."))
    return purse.too_poor(state, item.price)


@once_per_content
def _offer_buy(content: Content, action: Buy) -> Choice:
    return _ware(content, action)


@cached(256)
def _ware(content: Content, action: Buy) -> Choice:
    item = content.item_list[action.item]
    label = _("Buy {lot} ({price} gold)", lot=_lot(content, item), price=item.price)
    return offer(action, label, _SHELVES.get(item.kind, N_("Buy gear")))


@rule(Decision.TOWN, unless=_cannot_buy, offer=_offer_buy)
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
    if _resale(item):
        return None
    return Objection(
        "worthless",
        _("Nobody will pay for the {item}.", item=card_name(state.content.equipment, item.key)),
    )


@once_per_content
def _offer_sell(content: Content, action: Sell) -> Choice:
    item = content.item_list[action.item]
    label = _("Sell {lot} ({price} gold)", lot=_lot(content, item), price=_resale(item))
    return offer(action, label, N_("Sell"))


@rule(Decision.TOWN, unless=_cannot_sell, offer=_offer_sell)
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
            _("The {item} is in use already.", item=card_name(state.content.equipment, item.key)),
        )
    if item.kind is ItemKind.ARMOUR and state.encounter:
        return Objection("no-time-for-armour", _("There is no time to change armour."))
    return None


@once_per_content
def _offer_equip(content: Content, action: Equip) -> Choice:
    item = card_name(content.equipment, action.item)
    if content.item_list[action.item].kind is ItemKind.WEAPON:
        return offer(action, _("Ready the {item}", item=item), N_("Gear"))
    return offer(action, _("Put on the {item}", item=item), N_("Gear"))


@rule(*AT_LEISURE, Decision.ENCOUNTER, unless=_cannot_equip, offer=_offer_equip)
def equip(table: Table[State], action: Equip) -> None:
    """Changing weapons takes no time. Armour cannot be changed in an encounter."""
    weapon = table.state.content.item_list[action.item].kind is ItemKind.WEAPON
    table.emit(WeaponReadied(action.item) if weapon else ArmourDonned(action.item))
