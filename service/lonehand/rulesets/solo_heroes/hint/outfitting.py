"""Advice on what to buy, hire, prepare and wear."""

from collections.abc import Iterator

from lonehand.engine import Action, Hint, _
from lonehand.rulesets.solo_heroes import actions as do
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.hint.advice import Advisor
from lonehand.rulesets.solo_heroes.rules.damage import mean
from lonehand.rulesets.solo_heroes.rules.sheet import in_hand, weapon_dice

_TORCHES = 12
_POTIONS = 4
_FRAIL = 5
"""In hit points."""


def _protection(armour: Item) -> int:
    return 9 - armour.armour_class + armour.bonus


def equip(advisor: Advisor) -> Hint | None:
    content, hero = advisor.content, advisor.hero

    def worth(item: Item) -> float:
        if item.kind is ItemKind.ARMOUR:
            return _protection(item)
        hits = 1 + item.bonus / 10  # About half of all blows land, and each plus adds 1 in 20.
        damage = mean(content.scale, weapon_dice(content, hero, item))
        return float(damage) * hits - item.two_handed / 2

    for item in (content.item_list[key] for key in hero.items):
        if do.Equip(item.key) in advisor.offered:
            worn = worth(content.item_list[hero.armour]) if hero.armour else 0
            wielded = worth(in_hand(content, hero))
            if worth(item) > (worn if item.kind is ItemKind.ARMOUR else wielded):
                return advisor.advise(
                    do.Equip(item.key), _("It is better than what you are using.")
                )
    return None


def outfit(advisor: Advisor) -> Hint | None:
    wanted = (advisor.advise(action, reason) for action, reason in _wants(advisor))
    return equip(advisor) or next(filter(None, wanted), None)


def _wants(advisor: Advisor) -> Iterator[tuple[Action, str]]:
    """Most needed first. Each spends gold or fills a slot, so the shopping comes to an end."""
    content = advisor.content
    hero, rules = advisor.hero, advisor.content.classes[advisor.hero.hero_class]
    if (rest := advisor.offered.get(do.Rest())) and not rest.concedes:
        yield do.Rest(), _("Set out rested, with your spells ready.")
    for spell in content.tables.favourite_spells[rules.tradition] if rules.tradition else ():
        yield do.PrepareSpell(spell), _("An empty slot does you no good.")
    if not rules.infravision and hero.items.get("torch", 0) < _TORCHES:
        yield do.Buy("torch"), _("You cannot search or fight well in the dark.")
    kit = (content.item_list[key] for key in rules.kit)
    for weapon in (item for item in kit if item.kind is ItemKind.WEAPON and not hero.weapon):
        yield do.Buy(weapon.key), _("You need a weapon.")
    yield do.VisitTemple(), _("Only the temple can cure what ails you.")
    worn = _protection(content.item_list[hero.armour]) if hero.armour else 0
    armours = (item for item in content.item_list.values() if item.kind is ItemKind.ARMOUR)
    for armour in sorted(armours, key=_protection, reverse=True):
        if _protection(armour) > worn:
            yield do.Buy(armour.key), _("Better armour turns more blows.")
    if hero.max_hit_points <= _FRAIL:
        yield do.Hire(), _("You are frail enough for a henchman to be worth a share of your XP.")
    if not any(content.item_list[key].kind is ItemKind.SHIELD for key in hero.items):
        yield do.Buy("shield"), _("A shield turns more blows.")
    if hero.items.get("potion-of-healing", 0) < _POTIONS:
        yield do.Buy("potion-of-healing"), _("A potion may save you a trip home.")
    carried = (content.item_list[key] for key in hero.items)
    armed = any(item.harms for item in carried if item.kind is ItemKind.WEAPON)
    on_expedition = advisor.view.adventure.turns_left is not None  # Its folk need no silver.
    if not (on_expedition or armed) and content.item_list["silver-dagger"].harms:
        yield do.Buy("silver-dagger"), _("Some monsters fear only silver.")
