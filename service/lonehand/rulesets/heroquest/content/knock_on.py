"""What follows from house rules without being said in them."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from lonehand.rulesets.heroquest.content.cards import DreadSpellCard, HeroCard, ItemCard, SpellCard

if TYPE_CHECKING:
    from lonehand.rulesets.heroquest.content import Content

Changes = dict[str, Any]
C = TypeVar("C", ItemCard, SpellCard, DreadSpellCard)
T = TypeVar("T", bound="Content")

_NOT_IN_A_SUMMARY = {"key", "name", "aliases", "price", "artifact", "users", "element", "rusts"}


def with_knock_ons(before: "Content", after: T, changes: Changes) -> T:
    said: Changes = {"heroes": {}, "items": {}, "spells": {}, "dreadSpells": {}} | changes
    heroes = {
        key: _armed(after, card, said["heroes"].get(key, {}), added=key not in before.heroes)
        for key, card in after.heroes.items()
    }
    items = {
        key: _shared(card, heroes.values(), said["items"].get(key, {}))
        for key, card in after.items.items()
    }
    return replace(
        after,
        heroes=heroes,
        items=_annotated(before.items, items, said["items"]),
        spells=_annotated(before.spells, after.spells, said["spells"]),
        dread_spells=_annotated(before.dread_spells, after.dread_spells, said["dreadSpells"]),
    )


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


def _annotated(before: dict[str, C], after: dict[str, C], said: Changes) -> dict[str, C]:
    """A summary that a change has outdated gains the change, as the file spells it."""
    cards = dict(after)
    for key in before.keys() & said.keys():
        changes = {name: v for name, v in said[key].items() if name not in _NOT_IN_A_SUMMARY}
        if changes and "summary" not in changes:
            note = ", ".join(f"{name}: {json.dumps(value)}" for name, value in changes.items())
            cards[key] = replace(after[key], summary=f"{after[key].summary} (House rules: {note}.)")
    return cards
