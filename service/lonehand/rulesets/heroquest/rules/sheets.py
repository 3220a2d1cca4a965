"""The numbers that follow from a figure's card, gear and effects."""

from functools import lru_cache
from typing import NamedTuple

from lonehand.rulesets.heroquest.content.cards import HEROES, ITEMS, MONSTERS, ItemCard, Slot
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster
from lonehand.rulesets.heroquest.state import Figure, Hero, State

BONUS_DICE = 2
"""What Courage, or a Potion of Strength or Defense, adds."""
HELPLESS = frozenset({Effect.SLEEP, Effect.CLOUD_OF_DREAD})
"""Effects under which a figure cannot move, attack or defend."""


class Kit(NamedTuple):
    """What a hero's items come to."""

    usable: frozenset[str]
    weapons: tuple[ItemCard, ...]
    """Best first."""
    potions: tuple[str, ...]
    defend: int
    slow: bool
    mind: int


def kit(hero: Hero) -> Kit:
    return _kit(hero.key, hero.items, hero.wielded)


@lru_cache(maxsize=1024)
def _kit(hero: str, items: tuple[str, ...], wielded: str) -> Kit:
    cards = [ITEMS[item] for item in dict.fromkeys(items) if hero in ITEMS[item].users]
    slots = [Slot.HELMET, Slot.ARMOUR]
    if wielded not in items or not ITEMS[wielded].two_handed:
        slots.append(Slot.SHIELD)
    best_last = sorted(cards, key=lambda card: (card.defend, not card.slow))
    worn = {card.slot: card for card in best_last if card.slot in slots}.values()
    weapons = (card for card in cards if card.slot is Slot.WEAPON)
    return Kit(
        usable=frozenset(card.key for card in cards),
        weapons=tuple(sorted(weapons, key=lambda card: (-card.attack, card.two_handed))),
        potions=tuple(card.key for card in cards if card.slot is Slot.POTION),
        defend=HEROES[hero].defend + sum(card.defend for card in worn),
        slow=any(card.slow for card in worn),
        mind=sum(card.mind for card in cards),
    )


def helpless(figure: Figure) -> bool:
    return not HELPLESS.isdisjoint(figure.effects)


def mind_of(figure: Figure) -> int:
    return figure.mind + kit(figure).mind if isinstance(figure, Hero) else figure.stats.mind


def movement_dice(hero: Hero) -> int:
    return (1 if kit(hero).slow else 2) * (2 if Effect.SWIFT_WIND in hero.effects else 1)


def hand_weapon(hero: Hero) -> ItemCard | None:
    """The best weapon against an adjacent figure."""
    return next((weapon for weapon in kit(hero).weapons if not weapon.ranged), None)


def attack_dice(state: State, hero: Hero, weapon: ItemCard | None, *, undead: bool = False) -> int:
    if Effect.FEAR in hero.effects:
        return 1
    dice = 1 if weapon is None else (undead and weapon.attack_undead) or weapon.attack
    boosts = hero.effects.count(Effect.POTION_OF_STRENGTH) + (Effect.COURAGE in hero.effects)
    return _footing(state, hero, dice + BONUS_DICE * boosts)


def zargon_dice(state: State, figure: Figure) -> int:
    """All the dice that a monster, or a hero under Command, rolls against one hero."""
    if isinstance(figure, Hero):
        weapon = hand_weapon(figure)
        return _footing(state, figure, weapon.attack if weapon else 1)
    return _footing(state, figure, figure.stats.attack) * MONSTERS[figure.card].attacks


def defend_dice(state: State, figure: Figure) -> int:
    if helpless(figure):
        return 0
    if isinstance(figure, Monster):
        return _footing(state, figure, figure.stats.defend)
    potions = figure.effects.count(Effect.POTION_OF_DEFENSE)
    dice = kit(figure).defend + (Effect.ROCK_SKIN in figure.effects) + BONUS_DICE * potions
    return _footing(state, figure, dice)


def _footing(state: State, figure: Figure, dice: int) -> int:
    """A figure in a pit rolls one die fewer, but never loses its last."""
    return dice - 1 if dice > 1 and state.traps and state.pit_at(figure.square) else dice
