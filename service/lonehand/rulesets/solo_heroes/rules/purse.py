"""Gold, items and experience coming and going."""

from lonehand.engine import Objection, Table, Words, _
from lonehand.rulesets.solo_heroes.events.belongings import (
    GoldGained,
    GoldSpent,
    ItemGained,
    ItemLost,
    ItemUsedUp,
)
from lonehand.rulesets.solo_heroes.events.hero import XpEarned
from lonehand.rulesets.solo_heroes.setup import MOST_GOLD, MOST_OF_AN_ITEM, MOST_XP
from lonehand.rulesets.solo_heroes.state import State


def earn_xp(table: Table[State], amount: int) -> None:
    if amount:
        table.emit(XpEarned(amount, min(MOST_XP, table.state.hero.unbanked_xp + amount)))


def gain_gold(table: Table[State], amount: int, note: Words) -> None:
    hero = table.state.hero
    if amount := min(amount, MOST_GOLD - hero.gold):
        table.emit(GoldGained(note, amount, hero.gold + amount, hero.unbanked_gold + amount))


def win_treasure(table: Table[State], amount: int, note: Words) -> None:
    """Gold won on an adventure is also worth 1 XP a piece."""
    amount = max(0, min(amount, MOST_GOLD))
    gain_gold(table, amount, note)
    earn_xp(table, amount)


def spend_gold(table: Table[State], amount: int, note: Words) -> None:
    hero = table.state.hero
    if amount:
        left = hero.gold - amount
        table.emit(GoldSpent(note, amount, left, min(left, hero.unbanked_gold)))


def gain_item(table: Table[State], item: str, amount: int) -> None:
    held = table.state.hero.items.get(item, 0)
    if amount := min(amount, MOST_OF_AN_ITEM - held):
        table.emit(ItemGained(item, amount, held + amount))


def use_up(table: Table[State], item: str) -> None:
    table.emit(ItemUsedUp(item, 1, table.state.hero.items[item] - 1))


def lose_item(table: Table[State], item: str, amount: int = 1) -> None:
    table.emit(ItemLost(item, amount, table.state.hero.items[item] - amount))


def not_carried(item: str) -> Objection:
    return Objection("not-carried", _("You have no {item!r}.", item=item))


def too_poor(state: State, price: int) -> Objection | None:
    gold = state.hero.gold
    if gold < price:
        return Objection(
            "not-enough-gold",
            _("That costs {price} gold, and you have {gold}.", price=price, gold=gold),
        )
    return None
