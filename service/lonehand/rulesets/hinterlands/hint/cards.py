"""Advice on the hand: what to play, what to discard, and who should lead."""

from collections import Counter
from collections.abc import Sequence

from lonehand.engine import Choice, _, cached, card_name, listed, ngettext
from lonehand.rulesets.hinterlands import actions as do
from lonehand.rulesets.hinterlands import words
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import (
    DRAGON,
    POTION,
    Attribute,
    Benefit,
    Requirement,
)
from lonehand.rulesets.hinterlands.hint import weights
from lonehand.rulesets.hinterlands.hint.advice import Advice
from lonehand.rulesets.hinterlands.rules.hand import HandCard
from lonehand.rulesets.hinterlands.rules.strength import best_item, bonus
from lonehand.rulesets.hinterlands.rules.totals import Totals
from lonehand.rulesets.hinterlands.state import Phase
from lonehand.rulesets.hinterlands.view import View


def choose_leader(content: Content, view: View) -> Advice:
    if view.phase is Phase.SETUP:
        return _founder(content)
    heirs = [hero for hero in view.town_heroes if hero.key != DRAGON]
    heir = min(
        heirs,
        key=lambda hero: (
            bonus(content, best_item(content, hero.items)) + _fit(content, view, hero.key)
        ),
    )
    reason = _(
        "The {hero} is the easiest to keep at home, and a dead leader costs Fame.",
        hero=card_name(content.cards, heir.key),
    )
    return Advice(do.ChooseLeader(heir.key), reason)


def _founder(content: Content) -> Advice:
    heroes = (content.hero_cards[key] for key in content.founders)
    best = max(heroes, key=lambda hero: (hero.gives.visitors, len(hero.attributes)))
    if best.gives.visitors:
        return Advice(
            do.ChooseLeader(best.key), _("An extra card every turn builds the town fastest.")
        )
    return Advice(do.ChooseLeader(best.key), _("No other hero has more levels."))


def play_card(content: Content, view: View, choices: Sequence[Choice]) -> Advice:
    hand = {held.card: held for held in view.hand_cards}

    def gain(choice: Choice) -> float:
        card = hand[str(choice.subject)]
        price = _price(content, view, card) if card.card in content.shipment_cards else 0
        return worth(content, view, card) - price

    plays = [choice for choice in choices if choice.kind in ("build", "ship", "recruit")]
    if not plays:
        return Advice(do.EndPhase(), _("No card in the hand can be played."))
    best = max(plays, key=gain)
    if gain(best) < 0:
        cost = words.shipping_cost(content)
        return Advice(do.EndPhase(), _("A shipment is not worth {cost} of these cards.", cost=cost))
    return Advice(best.action, _why_play(content, view, str(best.subject)))


def discard(content: Content, view: View) -> Advice:
    assert view.discarding
    count, marked = view.discarding.count, Counter(view.discarding.marked)
    spare = _by_worth(content, view, view.discarding.shipment)
    cheapest = Counter(held.card for held in spare[:count])
    for card in marked - cheapest:
        reason = _(
            "Other cards are of less use than the {card}.", card=card_name(content.cards, card)
        )
        return Advice(do.UnmarkCard(card), reason)
    for card in cheapest - marked:
        reason = _(
            "The {card} is among the least use to the town.", card=card_name(content.cards, card)
        )
        return Advice(do.MarkCard(card), reason)
    return Advice(do.Discard(), _("The marked cards are the least use to the town."))


def worth(content: Content, view: View, held: HandCard) -> float:
    """How much the town wants a card of the hand, now or soon."""
    card = held.card
    if card in content.item_cards:
        return _item_worth(content, card)
    if card in content.hero_cards:
        return _hero_worth(content, view, held)
    gives = benefit_worth(content, view, content.town_cards[card].gives)
    return gives / 5 if held.lacks and card in content.building_cards else gives


def benefit_worth(content: Content, view: View, gives: Benefit) -> float:
    town = view.totals
    total = (
        _supply_worth(content, town, town.food, gives.food, weights.FOOD)
        + _supply_worth(content, town, town.gold, gives.gold, weights.GOLD)
        + _supply_worth(content, town, town.board, gives.board, weights.BOARD)
        + gives.visitors * weights.VISITOR
        + gives.defence * weights.DEFENCE
        + gives.brews * weights.BREW
        + gives.funeral_fame * weights.FUNERAL_FAME
    )
    if gives.supports and not town.supports(gives.supports):
        total += _support_worth(content, view, gives.supports)
    if gives.provides and gives.provides not in town.resources:
        total += weights.STONE if gives.provides is Requirement.STONE else weights.IRON
    return total


def _supply_worth(content: Content, town: Totals, has: int, more: int, each: float) -> float:
    """Each unit keeps one more hero, which matters little beyond a full party."""
    scarcest = min(town.food, town.gold, town.board)
    plenty = content.rules.most_attackers + 2
    return sum(
        (each + weights.SCARCEST * (unit == scarcest)) * max(0.1, 1 - unit / plenty)
        for unit in range(has, has + more)
    )


def _support_worth(content: Content, view: View, attribute: Attribute) -> float:
    heroes = content.hero_cards
    in_hand = [heroes[held.card] for held in view.hand_cards if held.card in heroes]
    waiting = any(attribute in hero.attributes for hero in in_hand)
    return weights.SUPPORT * (_commonness(content, attribute) + waiting / 2)


@cached(64)
def _commonness(content: Content, attribute: Attribute) -> float:
    """How many heroes have an attribute, as a share of those who have the commonest."""
    heroes = Counter(each for hero in content.hero_cards.values() for each in set(hero.attributes))
    return heroes[attribute] / max(heroes.values(), default=1)


def _hero_worth(content: Content, view: View, held: HandCard) -> float:
    hero = content.hero_cards[held.card]
    fit = weights.MATCHING_LEVEL * _fit(content, view, hero.key)
    fit += hero.gives.visitors * weights.VISITOR / 2
    if view.town_leader is None:
        return weights.FIRST_HERO + fit
    has_room = len(view.town_heroes) < content.rules.most_attackers
    total = fit + weights.RECRUIT * (1 if has_room else 0.3)
    if not held.lacks:
        return total
    supported = all(map(view.totals.supports, hero.attributes))
    welcome = not hero.requires or hero.requires in view.totals.resources
    return total * weights.KEPT_HERO * (1 if supported and welcome else 0.4)


def _fit(content: Content, view: View, hero: str) -> float:
    """How much a hero's levels improve the town's easiest fight, and a little for the others."""
    attributes = content.hero_cards[hero].attributes
    others = [
        a for key in _townsfolk(view) if key != hero for a in content.hero_cards[key].attributes
    ]
    foes = [
        (t.foe_strength or 0, content.foe_cards[t.foe].weakness) for t in view.territories if t.foe
    ]
    if not foes:
        return 0
    easiest = min(strength - others.count(weak) for strength, weak in foes)
    helped = min(strength - others.count(weak) - attributes.count(weak) for strength, weak in foes)
    levels = max(attributes.count(weak) for _strength, weak in foes)
    return easiest - helped + weights.OTHER_LEVEL * levels


def _townsfolk(view: View) -> list[str]:
    return [hero.key for hero in view.town_heroes if hero.key != DRAGON]


def _item_worth(content: Content, item: str) -> float:
    card = content.item_cards[item]
    return 1.5 if item == POTION else 1.5 * card.bonus + card.gives.food + card.gives.gold


def _by_worth(content: Content, view: View, but: str | None) -> list[HandCard]:
    spare = list(view.hand_cards)
    if but:
        spare.remove(next(held for held in spare if held.card == but))
    return sorted(spare, key=lambda held: (worth(content, view, held), held.card))


def _price(content: Content, view: View, shipment: HandCard) -> float:
    paid = _by_worth(content, view, shipment.card)[: content.rules.shipping_cost]
    return weights.SPENT_CARD * sum(worth(content, view, held) for held in paid)


def _why_play(content: Content, view: View, card: str) -> str:
    name = card_name(content.cards, card)
    if card in content.shipment_cards:
        return ngettext(
            "The {card} opens up buildings that are worth more than this card.",
            "The {card} opens up buildings that are worth more than these {cost} cards.",
            content.rules.shipping_cost,
            card=name,
            cost=words.shipping_cost(content),
        )
    if card in content.building_cards:
        gifts = listed(content.benefits[card].figures() or [_("a look at the decks")])
        return _("The {card} helps the town most: {gifts}.", card=name, gifts=gifts)
    if view.town_leader is None:
        return _("The town has no leader, and the {hero} can take over without support.", hero=name)
    if _fit(content, view, card):
        return _(
            "The {hero} strengthens the party, and knows the weakness of a foe nearby.", hero=name
        )
    return _("The {hero} strengthens the party and the town's defence.", hero=name)
