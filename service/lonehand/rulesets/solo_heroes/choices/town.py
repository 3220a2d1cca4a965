"""The choices in town."""

from functools import cache

from lonehand.rulesets.solo_heroes import actions
from lonehand.rulesets.solo_heroes.choices.listing import Listing
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS, SPELLS
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.rules.sheet import slots
from lonehand.rulesets.solo_heroes.rules.town import Gone, Gone, hiring_chance, resale
from lonehand.rulesets.solo_heroes.words import several

_SHELVES = {
    ItemKind.WEAPON: "Buy weapons",
    ItemKind.MISSILE: "Buy weapons",
    ItemKind.ARMOUR: "Buy armour",
    ItemKind.SHIELD: "Buy armour",
}


def _lot(item: Item) -> str:
    return item.name if item.bundle == 1 else several(item.bundle, item.name)


@cache
def _wares(hero_class: HeroClass) -> list[tuple[int, actions.Buy, str, str]]:
    return [
        (
            item.price,
            actions.Buy(item.key),
            f"Buy {_lot(item)} ({item.price} gold)",
            _SHELVES.get(item.kind, "Buy gear"),
        )
        for item in ITEMS.values()
        if item.for_sale and item.suits(hero_class)
    ]


def in_town(listing: Listing) -> None:
    state, hero, add = listing.state, listing.state.hero, listing.add
    done = state.adventures_won > 0 and not state.venture.open
    if done:
        add(actions.Retire(), "Retire, and win the game", "Town")
    add(actions.Rest(), "Rest until whole", "Town")
    add(actions.SetOut(), "Set out" if state.venture.open else "Set out on a new adventure", "Town")
    add(actions.VisitTemple(), f"Seek a cure at the temple ({C_.rules.temple_fee} gold)", "Town")
    add(
        actions.Hire(),
        f"Look for a henchman ({C_.rules.hiring_fee} gold)",
        "Henchmen",
        None,
        lambda: hiring_chance(hero),
    )
    for key, henchman in state.henchmen.items():
        add(actions.Dismiss(key), f"Dismiss {henchman.name}", "Henchmen", key)
    listing.belongings()
    _spells(listing)
    for price, action, label, group in _wares(hero.hero_class):
        if price <= hero.gold:
            add(action, label, group)
    for item in map(ITEMS.__getitem__, hero.items):
        add(actions.Sell(item.key), f"Sell {_lot(item)} ({resale(item)} gold)", "Sell")
    add(actions.AbandonAdventure(), "Abandon the adventure", "Game", concedes=True)
    if not done:
        add(actions.Retire(), "Retire", "Game", concedes=not state.adventures_won)


def _spells(listing: Listing) -> None:
    hero = listing.state.hero
    if len(hero.prepared) < sum(slots(hero)):
        for spell in SPELLS.values():
            listing.add(actions.PrepareSpell(spell.key), f"Prepare {spell.name}", "Prepare spells")
    for key in dict.fromkeys(hero.prepared):
        listing.add(actions.ForgetSpell(key), f"Forget {SPELLS[key].name}", "Prepare spells")
