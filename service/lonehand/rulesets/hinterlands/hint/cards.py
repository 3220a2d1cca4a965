"""Advice on the hand: what to play, what to discard, and who should lead."""

from collections import Counter
from collections.abc import Sequence

from lonehand.engine import Choice, listed
from lonehand.rulesets.hinterlands import actions as do
from lonehand.rulesets.hinterlands.cards import Attribute, Benefit, Requirement
from lonehand.rulesets.hinterlands.catalogue import (
    BUILDINGS,
    DRAGON,
    FOES,
    HEROES,
    ITEMS,
    POTION,
    SHIPMENTS,
    TOWN_CARDS,
    name,
)
from lonehand.rulesets.hinterlands.hand import SHIPPING_COST, HandCard
from lonehand.rulesets.hinterlands.hint import weights
from lonehand.rulesets.hinterlands.hint.advice import Advice
from lonehand.rulesets.hinterlands.state import Phase
from lonehand.rulesets.hinterlands.strength import MOST_ATTACKERS, best_item, bonus
from lonehand.rulesets.hinterlands.totals import Totals
from lonehand.rulesets.hinterlands.view import View

FOUNDER = "minstrel"

_HEROES_WITH = Counter(a for hero in HEROES.values() for a in set(hero.attributes))
_COMMONEST = max(_HEROES_WITH.values())


def choose_leader(view: View) -> Advice:
    if view.phase is Phase.SETUP:
        return Advice(do.ChooseLeader(FOUNDER), "An extra card every turn builds the town fastest.")
    heirs = [hero for hero in view.town_heroes if hero.key != DRAGON]
    heir = min(heirs, key=lambda hero: bonus(best_item(hero.items)) + _fit(view, hero.key))
    reason = f"The {name(heir.key)} is the easiest to keep at home, and a dead leader costs Fame."
    return Advice(do.ChooseLeader(heir.key), reason)


def play_card(view: View, choices: Sequence[Choice]) -> Advice:
    hand = {held.card: held for held in view.hand_cards}

    def gain(choice: Choice) -> float:
        card = hand[str(choice.subject)]
        return worth(view, card) - (_price(view, card) if card.card in SHIPMENTS else 0)

    plays = [choice for choice in choices if choice.kind in ("build", "ship", "recruit")]
    best = max(plays, key=gain)
    if gain(best) < 0:
        return Advice(do.EndPhase(), "A shipment is not worth six of these cards.")
    return Advice(best.action, _why_play(view, str(best.subject)))


def discard(view: View) -> Advice:
    assert view.discarding
    count, marked = view.discarding.count, Counter(view.discarding.marked)
    cheapest = Counter(held.card for held in _by_worth(view, view.discarding.shipment)[:count])
    for card in marked - cheapest:
        return Advice(do.UnmarkCard(card), f"Other cards are of less use than the {name(card)}.")
    for card in cheapest - marked:
        return Advice(do.MarkCard(card), f"The {name(card)} is among the least use to the town.")
    return Advice(do.Discard(), "The marked cards are the least use to the town.")


def worth(view: View, held: HandCard) -> float:
    """How much the town wants a card of the hand, now or soon."""
    card = held.card
    if card in ITEMS:
        return _item_worth(card)
    if card in HEROES:
        return _hero_worth(view, held)
    gives = benefit_worth(view, TOWN_CARDS[card].gives)
    return gives / 5 if held.lacks and card in BUILDINGS else gives


def benefit_worth(view: View, gives: Benefit) -> float:
    town = view.totals
    total = (
        _supply_worth(town, town.food, gives.food, weights.FOOD)
        + _supply_worth(town, town.gold, gives.gold, weights.GOLD)
        + _supply_worth(town, town.board, gives.board, weights.BOARD)
        + gives.visitors * weights.VISITOR
        + gives.defence * weights.DEFENCE
        + gives.brews * weights.BREW
        + gives.funeral_fame * weights.FUNERAL_FAME
    )
    if gives.supports and not town.supports(gives.supports):
        total += _support_worth(view, gives.supports)
    if gives.provides and gives.provides not in town.resources:
        total += weights.STONE if gives.provides is Requirement.STONE else weights.IRON
    return total


def _supply_worth(town: Totals, has: int, more: int, each: float) -> float:
    """Each unit keeps one more hero, which matters little beyond a full party."""
    scarcest = min(town.food, town.gold, town.board)
    return sum(
        (each + weights.SCARCEST * (unit == scarcest)) * max(0.1, 1 - unit / (MOST_ATTACKERS + 2))
        for unit in range(has, has + more)
    )


def _support_worth(view: View, attribute: Attribute) -> float:
    waiting = any(
        attribute in HEROES[held.card].attributes for held in view.hand_cards if held.card in HEROES
    )
    return weights.SUPPORT * (_HEROES_WITH[attribute] / _COMMONEST + waiting / 2)


def _hero_worth(view: View, held: HandCard) -> float:
    hero = HEROES[held.card]
    fit = weights.MATCHING_LEVEL * _fit(view, hero.key) + hero.gives.visitors * weights.VISITOR / 2
    if view.town_leader is None:
        return weights.FIRST_HERO + fit
    total = fit + weights.RECRUIT * (1 if len(view.town_heroes) < MOST_ATTACKERS else 0.3)
    if not held.lacks:
        return total
    supported = all(map(view.totals.supports, hero.attributes))
    welcome = not hero.requires or hero.requires in view.totals.resources
    return total * weights.KEPT_HERO * (1 if supported and welcome else 0.4)


def _fit(view: View, hero: str) -> float:
    """How much a hero's levels improve the town's easiest fight, and a little for the others."""
    attributes = HEROES[hero].attributes
    others = [a for key in _townsfolk(view) if key != hero for a in HEROES[key].attributes]
    foes = [(t.foe_strength or 0, FOES[t.foe].weakness) for t in view.territories if t.foe]
    if not foes:
        return 0
    easiest = min(strength - others.count(weak) for strength, weak in foes)
    helped = min(strength - others.count(weak) - attributes.count(weak) for strength, weak in foes)
    levels = max(attributes.count(weak) for _, weak in foes)
    return easiest - helped + weights.OTHER_LEVEL * levels


def _townsfolk(view: View) -> list[str]:
    return [hero.key for hero in view.town_heroes if hero.key != DRAGON]


def _item_worth(item: str) -> float:
    card = ITEMS[item]
    return 1.5 if item == POTION else 1.5 * card.bonus + card.gives.food + card.gives.gold


def _by_worth(view: View, but: str | None) -> list[HandCard]:
    spare = [held for held in view.hand_cards if held.card != but]
    return sorted(spare, key=lambda held: (worth(view, held), held.card))


def _price(view: View, shipment: HandCard) -> float:
    paid = _by_worth(view, shipment.card)[:SHIPPING_COST]
    return weights.SPENT_CARD * sum(worth(view, held) for held in paid)


def _why_play(view: View, card: str) -> str:
    if card in SHIPMENTS:
        return f"The {name(card)} opens up buildings that are worth more than these six cards."
    if card in BUILDINGS:
        gifts = listed(BUILDINGS[card].gives.phrases() or ["a look at the decks"])
        return f"The {name(card)} helps the town most: {gifts}."
    if view.town_leader is None:
        return f"The town has no leader, and the {name(card)} can take over without support."
    if _fit(view, card):
        return f"The {name(card)} strengthens the party, and knows the weakness of a foe nearby."
    return f"The {name(card)} strengthens the party and the town's defence."
