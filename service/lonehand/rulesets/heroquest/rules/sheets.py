"""The numbers that follow from a figure's card, gear and effects."""

from typing import NamedTuple

from msgspec.structs import replace

from lonehand.engine import cached
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import ItemCard, Slot
from lonehand.rulesets.heroquest.state import Figure, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster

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


def kit(state: State, hero: Hero) -> Kit:
    if hero.captive:
        return Kit(frozenset(), (), (), hero.captive.defend, slow=False, mind=0)
    return _kit(state.content, hero.key, hero.items, hero.wielded)


@cached(1024)
def _kit(content: Content, hero: str, items: tuple[str, ...], wielded: str) -> Kit:
    cards = [
        content.items[item] for item in dict.fromkeys(items) if hero in content.items[item].users
    ]
    slots = [Slot.HELMET, Slot.ARMOUR]
    if wielded not in items or not content.items[wielded].two_handed:
        slots.append(Slot.SHIELD)
    best_last = sorted(cards, key=lambda card: (card.defend, not card.slow))
    worn = [*{card.slot: card for card in best_last if card.slot in slots}.values()]
    worn += (card for card in cards if card.slot is Slot.GEAR)
    own = content.heroes[hero]
    weapons = (
        replace(card, attack=own.attack) if card.key == own.weapon else card
        for card in cards
        if card.slot is Slot.WEAPON
    )
    return Kit(
        usable=frozenset(card.key for card in cards),
        weapons=tuple(sorted(weapons, key=lambda card: (-card.attack, card.two_handed))),
        potions=tuple(card.key for card in cards if card.slot is Slot.POTION),
        defend=own.defend + sum(card.defend for card in worn),
        slow=any(card.slow for card in worn),
        mind=sum(card.mind for card in cards),
    )


def most_body(state: State, figure: Figure) -> int:
    if isinstance(figure, Monster):
        return figure.stats.body
    return (figure.captive or state.content.heroes[figure.key]).body


def helpless(figure: Figure) -> bool:
    return not HELPLESS.isdisjoint(figure.effects)


def mind_of(state: State, figure: Figure) -> int:
    return figure.mind + kit(state, figure).mind if isinstance(figure, Hero) else figure.stats.mind


def walking_dice(state: State, hero: Hero) -> int:
    """The red dice that a hero moves with, before any spell."""
    if hero.captive:
        return hero.captive.move_dice
    rules, burden = state.content.rules, state.burden_of(hero.key)
    slow = kit(state, hero).slow or (burden and burden.slows)
    return rules.slow_movement_dice if slow else rules.movement_dice


def hands_full(state: State, hero: Hero) -> bool:
    burden = state.burdens and state.burden_of(hero.key)
    return bool(burden and burden.hands_full)


def movement_dice(state: State, hero: Hero) -> int:
    return walking_dice(state, hero) * (2 if Effect.SWIFT_WIND in hero.effects else 1)


def hand_weapon(state: State, hero: Hero) -> ItemCard | None:
    """The best weapon against an adjacent figure."""
    return next((weapon for weapon in kit(state, hero).weapons if not weapon.ranged), None)


def attack_dice(state: State, hero: Hero, weapon: ItemCard | None, *, undead: bool = False) -> int:
    if hero.captive or hands_full(state, hero):
        return 0
    if Effect.FEAR in hero.effects:
        return 1
    dice = 1 if weapon is None else (undead and weapon.attack_undead) or weapon.attack
    boosts = hero.effects.count(Effect.POTION_OF_STRENGTH) + (Effect.COURAGE in hero.effects)
    return _footing(state, hero, dice + state.content.rules.bonus_dice * boosts)


def zargon_dice(state: State, figure: Figure) -> int:
    """All the dice that a monster, or a hero under Command, rolls against one hero."""
    if isinstance(figure, Hero):
        weapon = hand_weapon(state, figure)
        return _footing(state, figure, weapon.attack if weapon else 1)
    return (
        _footing(state, figure, figure.stats.attack) * state.content.monsters[figure.card].attacks
    )


def defend_dice(state: State, figure: Figure) -> int:
    if helpless(figure):
        return 0
    if isinstance(figure, Monster):
        return _footing(state, figure, figure.stats.defend)
    if hands_full(state, figure):
        return 0
    potions = figure.effects.count(Effect.POTION_OF_DEFENSE)
    dice = (
        kit(state, figure).defend
        + (Effect.ROCK_SKIN in figure.effects)
        + state.content.rules.bonus_dice * potions
    )
    return _footing(state, figure, dice)


def _footing(state: State, figure: Figure, dice: int) -> int:
    """A figure in a pit rolls one die fewer, but never loses its last."""
    return dice - 1 if dice > 1 and state.pit_at(figure.square) else dice
