"""Potions, artifacts, handing things over, and the armoury. None of it takes a hero's action."""

from collections.abc import Iterator
from itertools import chain

from lonehand.engine import D6, Choice, Illegal, Table, offer
from lonehand.rulesets.heroquest.actions import Buy, Drink, Give, PickUp, UseArtifact
from lonehand.rulesets.heroquest.content.board import share_area
from lonehand.rulesets.heroquest.content.cards import HEROES, ITEMS, SPELLS, ItemCard, Slot
from lonehand.rulesets.heroquest.content.dice import HERO_DICE
from lonehand.rulesets.heroquest.events.belongings import (
    GearBought,
    GearGiven,
    GearTaken,
    ItemSpent,
    ItemUse,
    RingSpellNamed,
)
from lonehand.rulesets.heroquest.events.exploring import HeroTransported
from lonehand.rulesets.heroquest.events.fighting import EffectBegan, HeroRevived
from lonehand.rulesets.heroquest.rules.figures import can_stand, can_target, vacant_near
from lonehand.rulesets.heroquest.words import belongings, name_of, subject
from lonehand.rulesets.heroquest.state.pieces import Effect, FallenGear, Monster
from lonehand.rulesets.heroquest.rules.exploring import explore
from lonehand.rulesets.heroquest.rules.decisions import (
    Decision,
    Objection,
    decision,
    expect,
    forbid,
    hero_on_board,
    one_of,
)
from lonehand.rulesets.heroquest.rules.wounds import heal
from lonehand.rulesets.heroquest.setup import MOST_ITEMS
from lonehand.rulesets.heroquest.rules.sheets import helpless, kit
from lonehand.rulesets.heroquest.state import Defence, Hero, LastBreath, Standing, State

_FOR_SALE = {card.key: card for card in ITEMS.values() if card.price is not None}


def heals(potion: str) -> bool:
    return potion == "potion-of-healing" or bool(ITEMS[potion].heals)


def _cannot_drink(state: State, hero: Hero, potion: str) -> Objection:
    step = state.next_step
    if step and step.figure != hero.key:
        return "Another hero must decide first."
    if isinstance(step, LastBreath):
        return None if heals(potion) else "Only healing can help a hero at 0 Body."
    if helpless(hero):
        return "A helpless hero cannot drink."
    if isinstance(step, Defence) and potion != "potion-of-defense":
        return "Only a Potion of Defense can be drunk against a blow."
    if potion == "heroic-brew" and Effect.HEROIC_BREW in hero.effects:
        return "One Heroic Brew is already at work."
    return "That hero is unhurt." if heals(potion) and hero.body == hero.most_body else None


def offer_potions(state: State, hero: Hero) -> Iterator[Choice]:
    for potion in kit(hero).potions:
        if not _cannot_drink(state, hero, potion):
            label = f"{subject(hero.key)} drinks the {ITEMS[potion].name}"
            yield offer(Drink(hero.key, potion), label, "Gear", subject=hero.key, target=potion)


def drink(table: Table[State], action: Drink) -> None:
    state = table.state
    expect(state, Decision.TURN, Decision.DEFENCE, Decision.LAST_BREATH)
    hero = hero_on_board(state, action.hero, "hero")
    potions = {key: ITEMS[key] for key in kit(hero).potions}
    potion = one_of(potions, action.item, "a potion that this hero carries", "item")
    forbid(_cannot_drink(state, hero, potion.key), "potions")
    table.emit(ItemSpent(hero.key, potion.key, ItemUse.DRUNK))
    if heals(potion.key):
        heal(table, hero, potion.heals or table.roll(D6, f"the {potion.name}", HERO_DICE))
    else:
        table.emit(EffectBegan(hero.key, Effect.of(potion.key)))


def _uses(state: State, hero: Hero) -> Iterator[tuple[UseArtifact, str]]:
    if decision(state) is Decision.NAME_SPELL:
        for spell in hero.spells:
            yield UseArtifact("spell-ring", spell), f"Store {SPELLS[spell].name} in the Spell Ring"
        return
    if "elixir-of-life" in hero.items and next(vacant_near(state, hero.square), None):
        for key, other in state.heroes.items():
            if other.standing is Standing.DEAD and not other.in_rock:
                yield UseArtifact("elixir-of-life", key), f"Revive {name_of(key)}"
    if "ring-of-return" in hero.items:
        yield UseArtifact("ring-of-return"), "Use the Ring of Return"


def offer_artifacts(state: State, hero: Hero) -> Iterator[Choice]:
    for use, label in _uses(state, hero):
        yield offer(use, label, "Gear", subject=hero.key, target=use.target or None)


def use_artifact(table: Table[State], action: UseArtifact) -> None:
    state = table.state
    hero = expect(state, Decision.TURN, Decision.NAME_SPELL)
    if action not in dict(_uses(state, hero)):
        raise Illegal(
            "A hero can use only an Elixir of Life on a dead hero, a Ring of Return, or a Spell "
            "Ring on one of their spells, and must carry it.",
            rule="artifacts",
        )
    if action.item == "spell-ring":
        table.emit(RingSpellNamed(hero.key, action.target))
        return
    table.emit(ItemSpent(hero.key, action.item, ItemUse.USED))
    if action.item == "elixir-of-life":
        card, square = HEROES[action.target], next(vacant_near(state, hero.square))
        table.emit(HeroRevived(card.key, square, card.body, card.mind))
        explore(table, state.heroes[card.key], hero.square)
    else:
        _return_to_start(table, [h for h in state.party if can_target(state, hero, h)])


def _return_to_start(table: Table[State], heroes: list[Hero]) -> None:
    state = table.state
    for hero in heroes:
        squares = chain(state.starts, vacant_near(state, state.starts[0]), [hero.square])
        table.emit(HeroTransported(hero.key, next(s for s in squares if can_stand(state, hero, s))))
        explore(table, hero, hero.square)


def offer_gifts(state: State, hero: Hero) -> Iterator[Choice]:
    """Potions, and gear that only the other hero can use. A typed action can give anything."""
    usable = kit(hero).usable
    for item in dict.fromkeys(hero.items):
        card = ITEMS[item]
        if card.slot is Slot.POTION or item not in usable:
            for to in (h.key for h in state.party if h is not hero and h.key in card.users):
                label = f"Give the {card.name} to {name_of(to)}"
                yield offer(Give(to, item), label, "Gear", subject=hero.key, target=to)


def give(table: Table[State], action: Give) -> None:
    hero = expect(table.state)
    other = hero_on_board(table.state, action.target, "target")
    if other is hero or not (action.item or action.gold):
        raise Illegal("Name an item or some gold, and another hero to give it to.", rule="giving")
    items = (carried(hero, action.item),) if action.item else ()
    if action.gold > hero.gold:
        raise Illegal(f"{subject(hero.key)} has only {hero.gold} gold.", rule="giving")
    table.emit(GearGiven(hero.key, other.key, items, action.gold))


def carried(hero: Hero, item: str) -> str:
    return one_of({key: key for key in hero.items}, item, "an item that this hero carries", "item")


def _gear_in_reach(state: State, hero: Hero) -> dict[str, FallenGear]:
    return {gear.key: gear for gear in state.fallen_gear if share_area(gear.square, hero.square)}


def offer_pickups(state: State, hero: Hero) -> Iterator[Choice]:
    for gear in _gear_in_reach(state, hero).values():
        label = f"Pick up {belongings(gear.items, gear.gold)}"
        yield offer(PickUp(gear.key), label, "Gear", subject=hero.key, target=gear.key)


def pick_up(table: Table[State], action: PickUp) -> None:
    hero = expect(table.state)
    gear = one_of(_gear_in_reach(table.state, hero), action.target, "gear in this area", "target")
    table.emit(GearTaken(hero.key, gear))


def lose_unguarded_gear(table: Table[State]) -> None:
    """A monster takes fallen gear from a room or corridor that no hero is in."""
    for gear in list(table.state.fallen_gear):
        near = [figure for figure in table.state.figures if share_area(figure.square, gear.square)]
        if near and all(isinstance(figure, Monster) for figure in near):
            table.emit(GearTaken(near[0].key, gear))


def overloaded(state: State) -> Objection:
    packs: list[Hero | FallenGear] = [*state.heroes.values(), *state.fallen_gear]
    if sum(len(pack.items) for pack in packs) >= MOST_ITEMS:
        return f"A party carries at most {MOST_ITEMS} items."
    return None


def _cannot_buy(state: State, hero: Hero, card: ItemCard) -> Objection:
    if hero.key not in card.users:
        return "That hero cannot use that."
    if card.key in hero.items and not card.thrown:
        return "That hero has one already."
    if (card.price or 0) > sum(member.gold for member in state.party):
        return "The party cannot afford that."
    return overloaded(state)


def offer_purchases(state: State) -> Iterator[Choice]:
    for hero in state.party:
        for key, card in _FOR_SALE.items():
            if not _cannot_buy(state, hero, card):
                label = f"Buy {name_of(hero.key)} the {card.name} for {card.price} gold"
                yield offer(Buy(hero.key, key), label, "Armoury", subject=hero.key, target=key)


def buy(table: Table[State], action: Buy) -> None:
    state = table.state
    expect(state, Decision.ARMOURY)
    hero = hero_on_board(state, action.hero, "hero")
    card = one_of(_FOR_SALE, action.item, "for sale", "item")
    forbid(_cannot_buy(state, hero, card), "armoury")
    price = card.price or 0
    for friend in state.party:
        if friend is not hero and (share := min(friend.gold, price - hero.gold)) > 0:
            table.emit(GearGiven(friend.key, hero.key, (), share))
    table.emit(GearBought(hero.key, card.key, price, hero.gold - price))
