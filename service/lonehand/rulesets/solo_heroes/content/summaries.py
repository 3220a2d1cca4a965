"""What an item does, in sentences made from its fields, so that they follow any house rules."""

from collections.abc import Iterator

from lonehand.engine import N_, _, card_name, card_text, ngettext
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import Harm
from lonehand.rulesets.solo_heroes.content.rules import Rules

_CLIMBING = N_("A rope and a grappling hook together pass an obstacle that can be climbed.")
_BAIT = N_("Dropped as bait, it may stop beasts from giving chase.")
_OWN_RULES = {
    "holy-water": N_("It harms only the undead."),
    "rations": _BAIT,
    "iron-rations": _BAIT,
    "crowbar": N_("It adds 1 in 6 to forcing a door."),
    "ten-foot-pole": N_("It adds 1 in 6 to finding a trap."),
    "rope": _CLIMBING,
    "grappling-hook": _CLIMBING,
    "steel-mirror": N_("A hero who looks away from a gaze is at only -1 to hit."),
    "thieves-tools": N_("A thief needs them to pick a lock."),
    "holy-symbol": N_("A cleric needs it to turn the undead."),
}


def summary(item: Item, items: dict[str, Item], rules: Rules, spell: str | None) -> str:
    """`spell` is what the spell of a potion or a scroll does."""
    own = card_text(item.key, item.summary) if item.summary else None
    told = (*_weapon(item, items), *_worn(item), *_gear(item, items, rules), spell, own)
    return " ".join(filter(None, told)) or _("No rule uses it, though a referee may.")


def _weapon(item: Item, items: dict[str, Item]) -> Iterator[str]:
    if not item.damage:
        return
    if item.kind is ItemKind.FLASK:
        yield _("Thrown once, for {dice} damage.", dice=item.damage)
    elif item.kind is ItemKind.MISSILE:
        yield _("Damage {dice}, at range.", dice=item.damage)
    else:
        yield _("Damage {dice}.", dice=item.damage)
    if item.bonus:
        yield _("{bonus:+} to hit and to damage.", bonus=item.bonus)
    if item.ammunition and item.kind is ItemKind.MISSILE:
        yield _("Each shot uses up: {item}.", item=card_name(items, item.ammunition))
    if item.two_handed:
        yield _("It leaves no hand for a shield.")
    if Harm.SILVER in item.harms:
        yield _("It harms what only silver can.")


def _worn(item: Item) -> Iterator[str]:
    if item.kind is ItemKind.ARMOUR:
        yield _("Armour class {number}; lower is better.", number=item.armour_class - item.bonus)
        yield _("Its wearer moves {feet} feet a turn.", feet=item.move)
    elif item.kind is ItemKind.SHIELD:
        yield _("It betters armour class by {number}.", number=1 + item.bonus)
    elif item.kind is ItemKind.RING:
        yield _("It betters armour class and saving throws by {number}.", number=item.bonus)


def _gear(item: Item, items: dict[str, Item], rules: Rules) -> Iterator[str]:
    if item.key in _OWN_RULES:
        yield _(_OWN_RULES[item.key])
    elif item.key == "torch":
        yield ngettext("Light for {count} turn.", "Light for {count} turns.", rules.torch_turns)
    elif item.key == "lantern":
        yield ngettext(
            "Light for {count} turn from each flask of oil.",
            "Light for {count} turns from each flask of oil.",
            rules.lantern_turns,
        )
    elif item.kind is ItemKind.GEAR and any(one.ammunition == item.key for one in items.values()):
        yield _("Ammunition for a missile weapon.")
