"""Advice on fights: weigh each attack's exact odds against what a death would cost."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from lonehand.engine import N_, _, card_name, ngettext, percent
from lonehand.rulesets.hinterlands import actions as do
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import DRAGON, POTION
from lonehand.rulesets.hinterlands.hint import weights
from lonehand.rulesets.hinterlands.hint.advice import Advice
from lonehand.rulesets.hinterlands.hint.cards import benefit_worth
from lonehand.rulesets.hinterlands.odds.rounds import round_odds
from lonehand.rulesets.hinterlands.rules.party import Battle
from lonehand.rulesets.hinterlands.rules.strength import best_item, bonus, hero_strength
from lonehand.rulesets.hinterlands.view import Holder, Standing, Territory, View


@dataclass(slots=True)
class Plan:
    """A party for one round: its lead over the foe, and what a win and a loss are worth."""

    heroes: Sequence[Holder]
    lead: int
    dice: int
    prize: float
    risk: float
    potions: int = 0
    one_use: dict[str, str] = field(default_factory=dict)

    def value(self, boost: int = 0) -> float:
        odds = round_odds(self.lead + boost, self.dice)
        spent = weights.ONE_USE_ITEM * len(self.one_use)
        return odds.win.value * self.prize - odds.loss.value * self.risk - spent

    @property
    def chance(self) -> float:
        return round_odds(self.lead, self.dice).win.value


def defend(content: Content, view: View) -> Advice:
    fight = view.battle
    assert fight
    strength = view.totals.defence + view.totals.brews
    strength += sum(_might(content, hero, fight.foe) for hero in view.town_heroes)
    lead, stake = strength - fight.foe_strength, weights.RAID_STAKE / 2
    plan = Plan(view.town_heroes, lead, content.rules.raid_dice, prize=stake, risk=stake)
    _add_one_use_items(content, view, plan)
    reason = _(
        "The raiders must be fought, and you win this round {chance} of the time.",
        chance=percent(plan.chance),
    )
    return _next_pick(content, view, fight, plan) or Advice(do.Defend(), reason)


def attack(content: Content, view: View) -> Advice:
    border = [land for land in view.territories if land.standing is Standing.BORDER]
    options = [
        (plan, land)
        for land in border
        if land.foe
        for plan in _plans(content, view, land, land.foe)
    ]
    plan, target = max(options, key=lambda option: option[0].value(), default=(None, None))
    value = plan.value() if plan else -math.inf
    clearing = next((land for land in border if not land.foe), None)
    if clearing and view.idle and _prize(content, view, clearing) > value:
        reason = _("A Clearing gives {fame} Fame at no risk.", fame=content.rules.capture_fame)
        return Advice(do.Conquer(clearing.key), reason)
    if not plan or not target or value < _worth_of_waiting(content, view):
        return Advice(do.EndPhase(), _why_wait(content, view, plan))
    reason = ngettext(
        "The best target is the {foe} at {key}: with {count} hero you win {chance} of the time.",
        "The best target is the {foe} at {key}: with {count} heroes you win {chance} of the time.",
        len(plan.heroes),
        foe=card_name(content.cards, str(target.foe)),
        key=target.key,
        chance=percent(plan.chance),
    )
    if view.battle and view.battle.territory == target.key:
        return _next_pick(content, view, view.battle, plan) or Advice(
            do.Conquer(target.key), reason
        )
    plain = len(plan.heroes) == len(view.town_heroes) and not plan.potions and not plan.one_use
    at_once = plain and not view.battle
    return Advice(do.Conquer(target.key) if at_once else do.PlanAttack(target.key), reason)


def _plans(content: Content, view: View, target: Territory, foe: str) -> Iterator[Plan]:
    """The strongest parties of each size, and those that would be missed least."""
    prize, heroes = _prize(content, view, target), view.town_heroes
    cost = {hero.key: _cost_of_death(content, view, hero) for hero in heroes}
    might = {hero.key: _might(content, hero, foe) for hero in heroes}
    by_might = sorted(heroes, key=lambda hero: (-might[hero.key], cost[hero.key]))
    by_cost = sorted(heroes, key=lambda hero: cost[hero.key] / might[hero.key])
    for size in range(min(len(heroes), content.rules.most_attackers), 0, -1):
        for party in (by_might[:size], by_cost[:size]):
            strength = view.totals.brews + sum(might[hero.key] for hero in party)
            risk = sum(cost[hero.key] for hero in party) / size
            lead = strength - (target.foe_strength or 0)
            plan = Plan(party, lead, content.rules.conquest_dice, prize, risk)
            _add_one_use_items(content, view, plan)
            if plan.chance:
                yield plan


def _might(content: Content, hero: Holder, foe: str) -> int:
    return hero_strength(content, hero.key, best_item(content, hero.items), foe)


def _add_one_use_items(content: Content, view: View, plan: Plan) -> None:
    """Drink any Potion that helps, since the hand soon loses it; spend the rest more warily."""
    items = content.item_cards
    in_hand = [h.card for h in view.hand_cards if h.card in items and items[h.card].one_use]
    for _potion in range(in_hand.count(POTION)):
        if plan.value(bonus(content, POTION)) > plan.value():
            plan.lead += bonus(content, POTION)
            plan.potions += 1
    for hero in plan.heroes:
        for item in (*hero.items, *in_hand):
            usable = items[item].one_use and hero.key in content.holders[item]
            if usable and item not in plan.one_use.values():
                boost = bonus(content, item) - bonus(content, best_item(content, hero.items))
                if plan.value(boost) - plan.value() > weights.ONE_USE_ITEM:
                    plan.lead += boost
                    plan.one_use[hero.key] = item
                    break


def _next_pick(content: Content, view: View, fight: Battle, plan: Plan) -> Advice | None:
    """One step from what is picked towards the plan, taking things out before putting any in."""
    wanted = {h.key: plan.one_use.get(h.key) or best_item(content, h.items) for h in plan.heroes}
    usual = {hero.key: best_item(content, hero.items) for hero in view.town_heroes}
    picked = {combatant.hero: combatant.item for combatant in fight.combatants}
    name, chance = partial(card_name, content.cards), percent(plan.chance)
    for hero, item in picked.items():
        if hero not in wanted:
            reason = _("The {hero} is better kept at home.", hero=name(hero))
            return Advice(do.RemoveAttacker(hero), reason)
        if item not in (wanted[hero], usual[hero]):
            reason = _("The {item} is better saved.", item=name(str(item)))
            return Advice(do.PutAwayItem(hero), reason)
    helps = N_("The {card} helps bring your chance to {chance}.")
    for hero, item in wanted.items():
        if hero not in picked:
            return Advice(do.AddAttacker(hero), _(helps, card=name(hero), chance=chance))
        if item and item != picked[hero]:
            return Advice(do.ReadyItem(hero, item), _(helps, card=name(item), chance=chance))
    if fight.potions < plan.potions:
        reason = _("A Potion helps bring your chance to {chance}.", chance=chance)
        return Advice(do.AddPotion(), reason)
    if fight.potions > plan.potions:
        return Advice(do.RemovePotion(), _("One more Potion makes no difference here."))
    return None


def _comfort(fame: int) -> float:
    """Fame is time to grow in, and each point matters more as it runs out."""
    return weights.FAME * math.log(1 + fame / weights.FAME_CUSHION) if fame > 0 else -weights.FAME


def _fame_left(content: Content, view: View) -> int:
    """The Fame after this turn, if it brings no capture."""
    return view.fame - content.rules.idle_fame * view.idle


def _prize(content: Content, view: View, target: Territory) -> float:
    """A capture also makes this turn and the next cost no Fame."""
    gain = content.rules.capture_fame + content.rules.idle_fame
    fame = _comfort(view.fame + gain) - _comfort(_fame_left(content, view))
    progress = weights.CAPTURE + weights.IMPATIENCE * (view.turn / 100) ** 2
    return (
        fame + progress + weights.LAND * benefit_worth(content, view, content.benefits[target.land])
    )


def _cost_of_death(content: Content, view: View, hero: Holder) -> float:
    fame = _fame_left(content, view)
    change = view.totals.funeral_fame - content.rules.leader_fame * (hero.key == view.town_leader)
    if len(view.town_heroes) == 1:
        loss = weights.LAST_HERO_LOST
    else:
        loss = weights.SPARE_HERO_LOST if _has_replacement(content, view) else weights.HERO_LOST
    items = weights.ITEM_POINT_LOST * sum(bonus(content, item) for item in hero.items)
    return _comfort(fame) - _comfort(fame + change) + items + loss * (hero.key != DRAGON)


def _has_replacement(content: Content, view: View) -> bool:
    heroes = (
        content.hero_cards[held.card] for held in view.hand_cards if held.card in content.hero_cards
    )
    return any(all(map(view.totals.supports, hero.attributes)) for hero in heroes)


def _can_recruit(content: Content, view: View) -> bool:
    return any(held.card in content.hero_cards and not held.lacks for held in view.hand_cards)


def _worth_of_waiting(content: Content, view: View) -> float:
    if _fame_left(content, view) <= 0:
        return -math.inf
    growing = _can_recruit(content, view) and len(view.town_heroes) < content.rules.most_attackers
    return weights.REINFORCEMENT * growing + weights.BREATHER * (not view.idle)


def _why_wait(content: Content, view: View, best: Plan | None) -> str:
    if not view.idle:
        return _("This turn costs no Fame, so let the town grow before you attack again.")
    if best is None:
        return _("No party can win a fight yet, so let the town grow.")
    if _can_recruit(content, view):
        return _("Another hero can join next turn, and improve the odds.")
    return _("No attack is worth the risk of a hero's death yet, so let the town grow.")
