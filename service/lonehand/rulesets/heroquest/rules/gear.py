"""Potions, artifacts, and handing things over. None of it takes a hero's action."""

from collections.abc import Iterator
from itertools import chain

from lonehand.engine import (
    D6,
    N_,
    Choice,
    Objection,
    Table,
    _,
    capitalised,
    card_name,
    offer,
    rule,
    suggest,
)
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.actions import Drink, Give, PickUp, UseArtifact
from lonehand.rulesets.heroquest.content.board import share_area
from lonehand.rulesets.heroquest.content.cards import Draught
from lonehand.rulesets.heroquest.events.belongings import (
    GearGiven,
    GearTaken,
    ItemSpent,
    ItemUse,
    RingSpellNamed,
)
from lonehand.rulesets.heroquest.events.exploring import HeroTransported
from lonehand.rulesets.heroquest.events.fighting import HeroRevived
from lonehand.rulesets.heroquest.events.spells import EffectBegan
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider, decision
from lonehand.rulesets.heroquest.rules.exploring import explore
from lonehand.rulesets.heroquest.rules.figures import (
    called,
    can_stand,
    can_target,
    live_monsters,
    vacant_near,
)
from lonehand.rulesets.heroquest.rules.objections import (
    not_carried,
    not_on_board,
    only_a_prisoner,
    only_healing_helps,
    unhurt,
)
from lonehand.rulesets.heroquest.rules.quests.burdens import (
    burdens_in_reach,
    cannot_take_up,
    take_up,
)
from lonehand.rulesets.heroquest.rules.sheets import helpless, kit, most_body
from lonehand.rulesets.heroquest.rules.streams import HERO_DICE
from lonehand.rulesets.heroquest.rules.wounds import heal
from lonehand.rulesets.heroquest.state import Defence, Figure, Hero, LastBreath, Standing, State
from lonehand.rulesets.heroquest.state.pieces import Effect, FallenGear, Monster
from lonehand.rulesets.heroquest.words import belongings


def can_drink(state: State, hero: Hero) -> bool:
    return any(not _cannot_drink(state, Drink(hero.key, p)) for p in kit(state, hero).potions)


def _cannot_drink(state: State, action: Drink) -> Objection | None:
    if objection := not_on_board(state, action.hero, "action.hero"):
        return objection
    hero, potion, step = state.heroes[action.hero], action.item, state.next_step
    if potion not in (potions := kit(state, hero).potions):
        message = _("{key!r} is not a potion that this hero carries.", key=potion)
        return Objection(
            "potion-not-carried", message + suggest(potion, potions), field="action.item"
        )
    if step and step.figure != hero.key:
        return Objection("another-hero-decides", _("Another hero must decide first."), "potions")
    heals, draught = potion in state.content.healing_potions, state.content.items[potion].draught
    if isinstance(step, LastBreath):
        return None if heals else only_healing_helps("potions")
    if helpless(hero):
        return Objection("too-helpless-to-drink", _("A helpless hero cannot drink."), "potions")
    if isinstance(step, Defence) and draught is not Draught.POTION_OF_DEFENSE:
        message = _("Only a Potion of Defense can be drunk against a blow.")
        return Objection("no-use-against-a-blow", message, "potions")
    if draught is Draught.HEROIC_BREW and Effect.HEROIC_BREW in hero.effects:
        return Objection("brew-at-work", _("One Heroic Brew is already at work."), "potions")
    return unhurt("potions") if heals and hero.body == most_body(state, hero) else None


def _offer_drink(state: State, action: Drink) -> Choice:
    hero, potion = called(state, action.hero), card_name(state.content.items, action.item)
    label = capitalised(_("{hero} drinks the {potion}", hero=hero, potion=potion))
    return offer(action, label, N_("Gear"), subject=action.hero, target=action.item)


@rule(
    Decision.TURN, Decision.DEFENCE, Decision.LAST_BREATH, unless=_cannot_drink, offer=_offer_drink
)
def drink(table: Table[State], action: Drink) -> None:
    """A potion may be drunk at any time, and works once."""
    hero, content = table.state.heroes[action.hero], table.state.content
    potion = content.items[action.item]
    table.emit(ItemSpent(hero.key, potion.key, ItemUse.DRUNK))
    if potion.key in content.healing_potions:
        dice = HERO_DICE.by(hero.key)
        heal(table, hero, potion.heals or table.roll(D6, words.healing_by(potion.key), dice))
    else:
        table.emit(EffectBegan(hero.key, Effect(str(potion.draught))))


def artifact_uses(state: State) -> Iterator[UseArtifact]:
    hero = decider(state)
    if decision(state) is Decision.NAME_SPELL:
        yield from (UseArtifact("spell-ring", spell) for spell in hero.spells)
        return
    usable = kit(state, hero).usable
    if "elixir-of-life" in usable and next(vacant_near(state, hero.square), None):
        for key, other in state.heroes.items():
            if other.standing is Standing.DEAD and not (other.in_rock or other.captive):
                yield UseArtifact("elixir-of-life", key)
    if "ring-of-return" in usable:
        yield UseArtifact("ring-of-return")


def _cannot_use_artifact(state: State, action: UseArtifact) -> Objection | None:
    if action in artifact_uses(state):
        return None
    message = _(
        "A hero can use only an Elixir of Life on a dead hero, a Ring of Return, or a Spell "
        "Ring on one of their spells, and must carry it."
    )
    return Objection("no-such-use-of-an-artifact", message, "artifacts")


def _offer_use_artifact(state: State, action: UseArtifact) -> Choice:
    if action.item == "spell-ring":
        spell = card_name(state.content.spells, action.target)
        label = _("Store {spell} in the Spell Ring", spell=spell)
    elif action.item == "elixir-of-life":
        label = _("Revive {hero}", hero=called(state, action.target))
    else:
        label = _("Use the Ring of Return")
    return offer(
        action, label, N_("Gear"), subject=decider(state).key, target=action.target or None
    )


@rule(Decision.TURN, Decision.NAME_SPELL, unless=_cannot_use_artifact, offer=_offer_use_artifact)
def use_artifact(table: Table[State], action: UseArtifact) -> None:
    """The Spell Ring stores a spell. The Elixir of Life and the Ring of Return work once."""
    state, hero = table.state, decider(table.state)
    if action.item == "spell-ring":
        table.emit(RingSpellNamed(hero.key, action.target))
        return
    table.emit(ItemSpent(hero.key, action.item, ItemUse.USED))
    if action.item == "elixir-of-life":
        card, square = state.content.heroes[action.target], next(vacant_near(state, hero.square))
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


def _cannot_give(state: State, action: Give) -> Objection | None:
    hero = decider(state)
    if objection := not_on_board(state, action.target, "action.target"):
        return objection
    if action.target == hero.key or not (action.item or action.gold):
        message = _("Name an item or some gold, and another hero to give it to.")
        return Objection("not-a-gift", message, "giving")
    if state.heroes[action.target].captive:
        return only_a_prisoner("giving")
    if action.item and (objection := not_carried(hero, action.item)):
        return objection
    if action.gold > hero.gold:
        name = called(state, hero.key)
        message = capitalised(_("{hero} has only {gold} gold.", hero=name, gold=hero.gold))
        return Objection("too-little-gold-to-give", message, "giving")
    if action.item and action.item not in state.content.potions:
        return _cannot_hand_over(state, hero, state.heroes[action.target])
    return None


def _cannot_hand_over(state: State, giver: Hero, taker: Hero) -> Objection | None:
    """Without this, one sword could strike for the whole party in a round."""
    adjacent = state.terrain.adjacent
    if giver.square != taker.square and not adjacent(giver.square, taker.square):
        message = _("Only gold and potions can be given to a hero who is not adjacent.")
        return Objection("too-far-to-give", message, "giving")
    if any(adjacent(h.square, m.square) for h in (giver, taker) for m in state.monsters.values()):
        message = _("Only gold and potions can be given while either hero is beside a monster.")
        return Objection("too-busy-to-give", message, "giving")
    return None


def _offer_give(state: State, action: Give) -> Choice:
    item, other = card_name(state.content.items, action.item), called(state, action.target)
    label = _("Give the {item} to {hero}", item=item, hero=other)
    return offer(action, label, N_("Gear"), subject=state.turn.hero, target=action.target)


@rule(Decision.TURN, unless=_cannot_give, offer=_offer_give)
def give(table: Table[State], action: Give) -> None:
    """On their turn, a hero may give gold or a potion to any other, and gear to one beside them."""
    items = (action.item,) if action.item else ()
    table.emit(GearGiven(table.state.turn.hero, action.target, items, action.gold))


def _gear_in_reach(state: State) -> dict[str, FallenGear]:
    here = decider(state).square
    return {gear.key: gear for gear in state.fallen_gear if share_area(gear.square, here)}


def _cannot_pick_up(state: State, action: PickUp) -> Objection | None:
    if decider(state).captive:
        return only_a_prisoner("giving")
    if action.target in burdens_in_reach(state):
        return cannot_take_up(state, decider(state))
    if action.target in (near := _gear_in_reach(state)):
        return None
    message = _("{key!r} is not gear in this area.", key=action.target)
    return Objection(
        "no-such-gear-here", message + suggest(action.target, near), field="action.target"
    )


def _offer_pick_up(state: State, action: PickUp) -> Choice:
    if burden := burdens_in_reach(state).get(action.target):
        label = _('Take up "{name}"', name=burden.name)
    else:
        gear = _gear_in_reach(state)[action.target]
        label = _("Pick up {gear}", gear=belongings(state.content, gear.items, gear.gold))
    return offer(action, label, N_("Gear"), subject=state.turn.hero, target=action.target)


@rule(Decision.TURN, unless=_cannot_pick_up, offer=_offer_pick_up)
def pick_up(table: Table[State], action: PickUp) -> None:
    """A hero in the same room or corridor may take what a dead hero carried, or a burden."""
    hero = decider(table.state)
    if burden := burdens_in_reach(table.state).get(action.target):
        take_up(table, hero, burden)
    else:
        table.emit(GearTaken(hero.key, _gear_in_reach(table.state)[action.target]))


def lose_unguarded_gear(table: Table[State]) -> None:
    """A monster takes fallen gear from a room or corridor that no hero is in."""
    for gear in list(table.state.fallen_gear):
        figures: list[Figure] = [*table.state.party, *live_monsters(table.state)]
        near = [figure for figure in figures if share_area(figure.square, gear.square)]
        if near and all(isinstance(figure, Monster) for figure in near):
            table.emit(GearTaken(near[0].key, gear))
