"""What follows from house rules without being said in them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from lonehand.rulesets.heroquest.content.cards import HeroCard, ItemCard, TreasureCard

if TYPE_CHECKING:
    from lonehand.rulesets.heroquest.content import Content

Changes = dict[str, Any]
T = TypeVar("T", bound="Content")


def with_knock_ons(before: "Content", after: T, changes: Changes) -> T:
    said: Changes = {"heroes": {}, "items": {}} | changes
    heroes = {
        key: _armed(after, card, said["heroes"].get(key, {}), added=key not in before.heroes)
        for key, card in after.heroes.items()
    }
    items = {
        key: _shared(card, heroes.values(), said["items"].get(key, {}))
        for key, card in after.items.items()
    }
    deck = {
        key: _renamed(card, before.treasure_cards.get(key))
        for key, card in after.treasure_cards.items()
    }
    return replace(after, heroes=heroes, items=items, treasure_cards=deck)


def _armed(content: "Content", hero: HeroCard, said: Changes, *, added: bool) -> HeroCard:
    """A hero's attack is their starting weapon's, unless the file gives them one of their own."""
    if "attack" not in said and (weapon := content.items.get(hero.weapon)):
        hero = replace(hero, attack=weapon.attack)
    return replace(hero, equipped_as=hero.equipped_as or "elf") if added else hero


def _shared(item: ItemCard, heroes: Iterable[HeroCard], said: Changes) -> ItemCard:
    """Heroes use their starting weapons, and what their models use unless the file lists users."""
    models = () if "users" in said else item.users
    more = (hero.key for hero in heroes if hero.weapon == item.key or hero.equipped_as in models)
    return replace(item, users=tuple(dict.fromkeys([*item.users, *more])))


def _renamed(card: TreasureCard, before: TreasureCard | None) -> TreasureCard:
    """A card such as "15 Gold Coins" must not keep an old sum in its name."""
    if before is None or card.name != before.name:
        return card
    return replace(card, name=card.name.replace(str(before.gold), str(card.gold)))
