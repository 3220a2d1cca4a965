"""Advice on fights: weigh each attack's exact odds against what a death would cost."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lonehand.engine import counted, percent
from lonehand.rulesets.hinterlands import actions as do
from lonehand.rulesets.hinterlands.catalogue import DRAGON, HEROES, ITEMS, LANDS, POTION, name
from lonehand.rulesets.hinterlands.conquest import CAPTURE_FAME
from lonehand.rulesets.hinterlands.equipment import FITS
from lonehand.rulesets.hinterlands.hint import weights
from lonehand.rulesets.hinterlands.hint.advice import Advice
from lonehand.rulesets.hinterlands.hint.cards import benefit_worth
from lonehand.rulesets.hinterlands.leader import LEADER_FAME
from lonehand.rulesets.hinterlands.odds import CONQUEST_DICE, RAID_DICE, round_odds
from lonehand.rulesets.hinterlands.party import Battle
from lonehand.rulesets.hinterlands.strength import MOST_ATTACKERS, best_item, bonus, hero_strength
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


def defend(view: View) -> Advice:
    fight = view.battle
    assert fight
    strength = view.totals.defence + _strength(view, view.town_heroes, fight.foe)
    stake = weights.RAID_STAKE
    plan = Plan(view.town_heroes, strength - fight.foe_strength, RAID_DICE, stake / 2, stake / 2)
    _add_one_use_items(view, plan)
    often = percent(plan.chance)
    reason = f"The raiders must be fought, and you win this round {often} of the time."
    return _next_pick(view, fight, plan) or Advice(do.Defend(), reason)


def attack(view: View) -> Advice:
    border = [land for land in view.territories if land.standing is Standing.BORDER]
    options = [(plan, land) for land in border if land.foe for plan in _plans(view, land, land.foe)]
    plan, target = max(options, key=lambda option: option[0].value(), default=(None, None))
    value = plan.value() if plan else -math.inf
    clearing = next((land for land in border if not land.foe), None)
    if clearing and view.idle and _prize(view, clearing) > value:
        return Advice(do.Conquer(clearing.key), "A Clearing gives 3 Fame at no risk.")
    if not plan or not target or value < _worth_of_waiting(view):
        return Advice(do.EndPhase(), _why_wait(view, plan))
    who = counted(len(plan.heroes), "hero", "heroes")
    reason = (
        f"The best target is the {name(str(target.foe))} at {target.key}:"
        f" with {who} you win {percent(plan.chance)} of the time."
    )
    if view.battle and view.battle.territory == target.key:
        return _next_pick(view, view.battle, plan) or Advice(do.Conquer(target.key), reason)
    plain = len(plan.heroes) == len(view.town_heroes) and not plan.potions and not plan.one_use
    at_once = plain and not view.battle
    return Advice(do.Conquer(target.key) if at_once else do.PlanAttack(target.key), reason)


def _plans(view: View, target: Territory, foe: str) -> Iterator[Plan]:
    """The strongest parties of each size, and those that would be missed least."""
    prize, heroes = _prize(view, target), view.town_heroes
    cost = {hero.key: _cost_of_death(view, hero) for hero in heroes}
    might = {hero.key: hero_strength(hero.key, best_item(hero.items), foe) for hero in heroes}
    by_might = sorted(heroes, key=lambda hero: (-might[hero.key], cost[hero.key]))
    by_cost = sorted(heroes, key=lambda hero: cost[hero.key] / might[hero.key])
    for size in range(min(len(heroes), MOST_ATTACKERS), 0, -1):
        for party in (by_might[:size], by_cost[:size]):
            strength = view.totals.brews + sum(might[hero.key] for hero in party)
            risk = sum(cost[hero.key] for hero in party) / size
            plan = Plan(party, strength - (target.foe_strength or 0), CONQUEST_DICE, prize, risk)
            _add_one_use_items(view, plan)
            if plan.chance:
                yield plan


def _strength(view: View, heroes: Sequence[Holder], foe: str) -> int:
    return view.totals.brews + sum(hero_strength(h.key, best_item(h.items), foe) for h in heroes)


def _add_one_use_items(view: View, plan: Plan) -> None:
    """Drink any Potion that helps, since the hand soon loses it; spend the rest more warily."""
    in_hand = [h.card for h in view.hand_cards if h.card in ITEMS and ITEMS[h.card].one_use]
    for _ in range(in_hand.count(POTION)):
        if plan.value(bonus(POTION)) > plan.value():
            plan.lead += bonus(POTION)
            plan.potions += 1
    for hero in plan.heroes:
        for item in (*hero.items, *in_hand):
            if ITEMS[item].one_use and hero.key in FITS[item] and item not in plan.one_use.values():
                boost = bonus(item) - bonus(best_item(hero.items))
                if plan.value(boost) - plan.value() > weights.ONE_USE_ITEM:
                    plan.lead += boost
                    plan.one_use[hero.key] = item
                    break


def _next_pick(view: View, fight: Battle, plan: Plan) -> Advice | None:
    """One step from what is picked towards the plan, taking things out before putting any in."""
    wanted = {h.key: plan.one_use.get(h.key) or best_item(h.items) for h in plan.heroes}
    usual = {hero.key: best_item(hero.items) for hero in view.town_heroes}
    picked = {combatant.hero: combatant.item for combatant in fight.combatants}
    for hero, item in picked.items():
        if hero not in wanted:
            return Advice(do.RemoveAttacker(hero), f"The {name(hero)} is better kept at home.")
        if item not in (wanted[hero], usual[hero]):
            return Advice(do.PutAwayItem(hero), f"The {name(str(item))} is better saved.")
    helps = f"helps bring your chance to {percent(plan.chance)}."
    for hero, item in wanted.items():
        if hero not in picked:
            return Advice(do.AddAttacker(hero), f"The {name(hero)} {helps}")
        if item and item != picked[hero]:
            return Advice(do.ReadyItem(hero, item), f"The {name(item)} {helps}")
    if fight.potions < plan.potions:
        return Advice(do.AddPotion(), f"A Potion {helps}")
    if fight.potions > plan.potions:
        return Advice(do.RemovePotion(), "One more Potion makes no difference here.")
    return None


def _comfort(fame: int) -> float:
    """Fame is time to grow in, and each point matters more as it runs out."""
    return weights.FAME * math.log(1 + fame / weights.FAME_CUSHION) if fame > 0 else -weights.FAME


def _prize(view: View, target: Territory) -> float:
    """A capture also makes this turn and the next cost no Fame."""
    fame = _comfort(view.fame + CAPTURE_FAME + 1) - _comfort(view.fame - view.idle)
    progress = weights.CAPTURE + weights.IMPATIENCE * (view.turn / 100) ** 2
    return fame + progress + weights.LAND * benefit_worth(view, LANDS[target.land].gives)


def _cost_of_death(view: View, hero: Holder) -> float:
    fame = view.fame - view.idle
    change = view.totals.funeral_fame - LEADER_FAME * (hero.key == view.town_leader)
    if len(view.town_heroes) == 1:
        loss = weights.LAST_HERO_LOST
    else:
        loss = weights.SPARE_HERO_LOST if _has_replacement(view) else weights.HERO_LOST
    items = weights.ITEM_POINT_LOST * sum(map(bonus, hero.items))
    return _comfort(fame) - _comfort(fame + change) + items + loss * (hero.key != DRAGON)


def _has_replacement(view: View) -> bool:
    heroes = (HEROES[held.card] for held in view.hand_cards if held.card in HEROES)
    return any(all(map(view.totals.supports, hero.attributes)) for hero in heroes)


def _can_recruit(view: View) -> bool:
    return any(held.card in HEROES and not held.lacks for held in view.hand_cards)


def _worth_of_waiting(view: View) -> float:
    if view.fame - view.idle <= 0:
        return -math.inf
    growing = _can_recruit(view) and len(view.town_heroes) < MOST_ATTACKERS
    return weights.REINFORCEMENT * growing + weights.BREATHER * (not view.idle)


def _why_wait(view: View, best: Plan | None) -> str:
    if not view.idle:
        return "This turn costs no Fame, so let the town grow before you attack again."
    if best is None:
        return "No party can win a fight yet, so let the town grow."
    if _can_recruit(view):
        return "Another hero can join next turn, and improve the odds."
    return "No attack is worth the risk of a hero's death yet, so let the town grow."
