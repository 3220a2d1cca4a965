"""Advice on the Equip phase: spread the items, since each hero uses only one."""

from collections.abc import Sequence

from lonehand.engine import Choice, _, card_name
from lonehand.rulesets.hinterlands import actions as do
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.hint.advice import Advice
from lonehand.rulesets.hinterlands.rules.strength import best_item, bonus
from lonehand.rulesets.hinterlands.view import View


def equip(content: Content, view: View, choices: Sequence[Choice]) -> Advice:
    """Every move that it starts makes the heroes stronger, so it never goes round in circles."""
    held = {hero.key: hero.items for hero in view.town_heroes}
    armed = {hero: bonus(content, best_item(content, items)) for hero, items in held.items()}

    def gain(item: str, holder: str) -> int:
        lasting = holder in armed and not content.item_cards[item].one_use
        return max(0, bonus(content, item) - armed[holder]) if lasting else 0

    actions = [choice.action for choice in choices]
    if attaches := [action for action in actions if isinstance(action, do.Attach)]:
        best = max(attaches, key=lambda a: (gain(a.item, a.holder), -len(held.get(a.holder, ()))))
        return Advice(best, _why_attach(content, best, gain(best.item, best.holder)))
    for move in actions:
        if isinstance(move, do.PickUp):
            rest = [item for item in held.get(move.holder, ()) if item != move.item]
            loss = armed.get(move.holder, 0) - bonus(content, best_item(content, rest))
            able = armed.keys() & content.holders[move.item]
            if any(gain(move.item, hero) > loss for hero in able):
                item = card_name(content.cards, move.item)
                return Advice(move, _("Another hero has more use for the {item}.", item=item))
    return Advice(do.EndPhase(), _("No move of an item would make a hero stronger."))


def _why_attach(content: Content, action: do.Attach, gain: int) -> str:
    item, holder = card_name(content.cards, action.item), card_name(content.cards, action.holder)
    if gain:
        return _("It makes the {hero} {gain} stronger in every fight.", hero=holder, gain=gain)
    if action.holder in content.building_cards:
        return _("The {item} does nothing until it is attached.", item=item)
    return _("With a hero, the {item} is safe from the random discard.", item=item)
