"""Advice on the Equip phase: spread the items, since each hero uses only one."""

from collections.abc import Sequence

from lonehand.engine import Choice
from lonehand.rulesets.hinterlands import actions as do
from lonehand.rulesets.hinterlands.catalogue import BUILDINGS, ITEMS, name
from lonehand.rulesets.hinterlands.equipment import FITS
from lonehand.rulesets.hinterlands.hint.advice import Advice
from lonehand.rulesets.hinterlands.strength import best_item, bonus
from lonehand.rulesets.hinterlands.view import View


def equip(view: View, choices: Sequence[Choice]) -> Advice:
    """Every move that it starts makes the heroes stronger, so it never goes round in circles."""
    held = {hero.key: hero.items for hero in view.town_heroes}
    armed = {hero: bonus(best_item(items)) for hero, items in held.items()}

    def gain(item: str, holder: str) -> int:
        lasting = holder in armed and not ITEMS[item].one_use
        return max(0, bonus(item) - armed[holder]) if lasting else 0

    actions = [choice.action for choice in choices]
    if attaches := [action for action in actions if isinstance(action, do.Attach)]:
        best = max(attaches, key=lambda a: (gain(a.item, a.holder), -len(held.get(a.holder, ()))))
        return Advice(best, _why_attach(best, gain(best.item, best.holder)))
    for move in actions:
        if isinstance(move, do.PickUp):
            rest = [item for item in held.get(move.holder, ()) if item != move.item]
            loss = armed.get(move.holder, 0) - bonus(best_item(rest))
            if any(gain(move.item, hero) > loss for hero in armed if hero in FITS[move.item]):
                return Advice(move, f"Another hero has more use for the {name(move.item)}.")
    return Advice(do.EndPhase(), "No move of an item would make a hero stronger.")


def _why_attach(action: do.Attach, gain: int) -> str:
    if gain:
        return f"It makes the {name(action.holder)} {gain} stronger in every fight."
    if action.holder in BUILDINGS:
        return f"The {name(action.item)} does nothing until it is attached."
    return f"With a hero, the {name(action.item)} is safe from the random discard."
