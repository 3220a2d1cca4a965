"""What house rules must leave standing for a game to be played."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from msgspec.structs import fields

from lonehand.engine import D6, _, listed, suggest
from lonehand.rulesets.heroquest.content.board import ROOMS
from lonehand.rulesets.heroquest.content.cards import BOX_HEROES, Draught, ItemCard, Slot
from lonehand.rulesets.heroquest.content.tables import Bearing, TrapKind

if TYPE_CHECKING:
    from lonehand.rulesets.heroquest.content import Content

Faults = Iterator[tuple[str, str]]

_MOST_TREASURE_CARDS = 200
_OTHER_PIECES = ("door", "gear", "stairs", "trap")
_WORN = {Slot.HELMET, Slot.SHIELD, Slot.ARMOUR, Slot.GEAR}
_SLOTS_FOR = {
    **dict.fromkeys(("attack", "attack_undead", "twice_against"), frozenset({Slot.WEAPON})),
    **dict.fromkeys(("diagonal", "ranged", "thrown", "two_handed"), frozenset({Slot.WEAPON})),
    **dict.fromkeys(("heals", "draught"), frozenset({Slot.POTION})),
    **dict.fromkeys(("defend", "slow"), _WORN),
    "mind": {*_WORN, Slot.WEAPON},
}
"""The kinds of item on which each field has any effect."""

# These spells have rules of their own. Any other does only what its numbers say.
_HERO_CHARMS = {"swift-wind", "pass-through-rock", "rock-skin", "courage", "veil-of-mist"}
_CHARMS = {*_HERO_CHARMS, "sleep", "tempest"}
_DREAD_CHARMS = {"cloud-of-dread", "command", "escape", "fear", "rust", "sleep", "tempest"}


def faults(content: "Content") -> Faults:
    for check in (_keys, _heroes, _monsters, _items, _treasure, _spells, _random_monsters, _tables):
        yield from check(content)


def _unknown(place: str, keys: Iterable[str | None], cards: Mapping[str, object]) -> Faults:
    for key in keys:
        if key is not None and key not in cards:
            yield place, _("There is no card {key!r} of that kind.", key=key) + suggest(key, cards)


def _keys(content: "Content") -> Faults:
    """On the board, a hero goes by their key, and all else by a type and numbers: `orc-1`."""
    for section in ("heroes", "monsters", "furniture"):
        for key in getattr(content, section):
            if re.search(r"-\d+$", key):
                message = _("A key cannot end in a number, as those of pieces on the board do.")
                yield f"{section}.{key}", message
            elif key in _OTHER_PIECES:
                yield f"{section}.{key}", _("Another kind of piece on the board has this key.")
    for key in filter(content.heroes.__contains__, content.monsters):
        section = "monsters" if key in BOX_HEROES else "heroes"
        yield f"{section}.{key}", _("A hero and a monster cannot share a key.")


def _heroes(content: "Content") -> Faults:
    for key, hero in content.heroes.items():
        yield from _unknown(f"heroes.{key}.weapon", [hero.weapon], content.items)
        if hero.equipped_as not in (None, *BOX_HEROES):
            message = _("This must be {heroes}.", heroes=listed(BOX_HEROES, "or"))
            yield f"heroes.{key}.equippedAs", message
        if (weapon := content.items.get(hero.weapon)) and weapon.slot is not Slot.WEAPON:
            yield f"heroes.{key}.weapon", _("{key!r} is not a weapon.", key=hero.weapon)


def _monsters(content: "Content") -> Faults:
    for key, monster in content.monsters.items():
        yield from _unknown(f"monsters.{key}.standIn", [monster.stand_in], content.monsters)


def _items(content: "Content") -> Faults:
    for key, item in content.items.items():
        yield from _unknown(f"items.{key}.users", item.users, content.heroes)
        yield from _unknown(f"items.{key}.twiceAgainst", [item.twice_against], content.monsters)
        for field in fields(ItemCard):
            if getattr(item, field.name) and item.slot not in _SLOTS_FOR.get(field.name, Slot):
                message = _("This does nothing for an item whose slot is {slot}.", slot=item.slot)
                yield f"items.{key}.{field.encode_name}", message
        if item.slot is Slot.WEAPON and not item.attack:
            yield f"items.{key}.attack", _("A weapon needs at least one attack die.")
        heals = item.heals or item.draught is Draught.HEALING
        if item.slot is Slot.POTION and bool(heals) == (
            item.draught not in (None, Draught.HEALING)
        ):
            yield f"items.{key}", _("A potion either heals or has some other draught.")


def _treasure(content: "Content") -> Faults:
    size = sum(card.count for card in content.treasure_cards.values())
    if not 1 <= size <= _MOST_TREASURE_CARDS:
        most = _MOST_TREASURE_CARDS
        yield (
            "treasureCards",
            _("The deck needs 1 to {most} cards, not {size}.", most=most, size=size),
        )
    for key, card in content.treasure_cards.items():
        yield from _unknown(f"treasureCards.{key}.item", [card.item], content.items)
        if sum(map(bool, (card.gold or card.item, card.damage, card.wandering))) > 1:
            message = _("A card gives treasure, does damage or brings a monster, but only one.")
            yield f"treasureCards.{key}", message


def _spells(content: "Content") -> Faults:
    for key, spell in content.spells.items():
        effects = (key in _CHARMS, spell.heals, spell.attack, spell.damage)
        if sum(map(bool, effects)) != 1 or (spell.saves and not spell.damage):
            message = _("A spell has one effect: its own, heals, attack, or damage with any saves.")
            yield f"spells.{key}", message
        elif spell.on_hero != bool(key in _HERO_CHARMS or spell.heals):
            message = _("A spell that helps is cast on a hero, and any other on a monster.")
            yield f"spells.{key}.onHero", message
    for key, dread in content.dread_spells.items():
        kinds = (key in _DREAD_CHARMS, dread.summons, dread.damage)
        if sum(map(bool, kinds)) != 1 or (dread.saves and not dread.damage):
            message = _("A Dread spell has one effect: its own, summons, or damage with any saves.")
            yield f"dreadSpells.{key}", message
        rolls = [row.up_to for row in dread.summons]
        if rolls and rolls != sorted({*rolls, max(D6.sides)}):
            yield f"dreadSpells.{key}.summons", _("The rows must rise, and the last go up to 6.")


def _random_monsters(content: "Content") -> Faults:
    """Whatever a random dungeon can call for must have a figure, or another's."""
    rules, hansinger = content.rules, content.hansinger
    calls: dict[str, Iterable[str | None]] = {
        "rules.lairGuard": [rules.lair_guard],
        "rules.throneGuard": [rules.throne_guard],
    }
    calls |= {f"hansinger.monsters.{roll}": [key] for roll, key in hansinger.monsters.items()}
    calls |= {f"monsterTypes.{n}": [*t.first, t.rest] for n, t in content.monster_types.items()}
    for key, spell in content.dread_spells.items():
        calls[f"dreadSpells.{key}.summons"] = [m for row in spell.summons for m in row.monsters]
    for place, keys in calls.items():
        yield from _unknown(place, keys, content.monsters)
        for called in filter(content.monsters.__contains__, dict.fromkeys(filter(None, keys))):
            if not any(card.figures for card in content.stand_ins(called)):
                yield place, _("The box has no figure for {key!r}: give it figures.", key=called)
    yield from _unknown("hansinger.neverWander", hansinger.never_wander, content.monsters)
    if set(hansinger.monsters.values()) <= set(hansinger.never_wander):
        yield "hansinger.neverWander", _("Some monster on the table must be able to wander.")


def _tables(content: "Content") -> Faults:
    hansinger, rules = content.hansinger, content.rules
    for number, area in enumerate(hansinger.areas):
        if not set(area) <= set(ROOMS):
            yield f"hansinger.areas[{number}]", _("An area is spelt with rooms' letters, A to V.")
    if missing := [wall for wall in Bearing if wall not in hansinger.room_doors.values()]:
        message = _(
            "Any wall may be the only way on, so {walls} needs a face.", walls=listed(missing)
        )
        yield "hansinger.roomDoors", message
    for roll, key in hansinger.furniture.items():
        yield from _unknown(f"hansinger.furniture.{roll}", [key], content.furniture)
    for roll, trap in hansinger.traps.items():
        if trap is TrapKind.CHEST:
            yield f"hansinger.traps.{roll}", _("These traps are in the floor, so none is a CHEST.")
    for likelihood, row in content.oracle.items():
        if row.skulls > row.dice:
            yield f"oracle.{likelihood}", _("That is more skulls than there are dice.")
    for name, order in (("priorities", rules.priorities), ("tieBreaks", rules.tie_breaks)):
        if len(set(order)) < len(order):
            yield f"rules.{name}", _("This list names one thing twice.")
