"""What house rules must leave standing for a game to be played."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec.structs import asdict, fields

from lonehand.engine import Invalid, _, suggest
from lonehand.rulesets.solo_heroes.content.damage import check_monster, read_damage
from lonehand.rulesets.solo_heroes.content.delve import TrapKind
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Way
from lonehand.rulesets.solo_heroes.content.equipment import UNARMED, Item, ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import MELEE_EFFECTS, MOST_FOES, Monster
from lonehand.rulesets.solo_heroes.content.notation import parse_dice

if TYPE_CHECKING:
    from lonehand.rulesets.solo_heroes.content import Content

Faults = Iterator[tuple[str, str]]

_LARGEST_MONSTER = 40.5
_LONGEST_AFFLICTION = 2000
_WEAPONS = (ItemKind.WEAPON, ItemKind.MISSILE, ItemKind.FLASK)
_KINDS_FOR: dict[str, Collection[ItemKind]] = {
    **dict.fromkeys(("harms", "damage"), _WEAPONS),
    **dict.fromkeys(("blunt", "large"), (ItemKind.WEAPON, ItemKind.MISSILE)),
    **dict.fromkeys(("armour_class", "move"), (ItemKind.ARMOUR,)),
    "ammunition": (ItemKind.MISSILE, ItemKind.FLASK),
    "bonus": (*_WEAPONS, ItemKind.ARMOUR, ItemKind.SHIELD, ItemKind.RING),
    "light": (ItemKind.WEAPON, ItemKind.MISSILE, ItemKind.ARMOUR, ItemKind.SHIELD),
    "spell": (ItemKind.POTION, ItemKind.SCROLL),
    "two_handed": (ItemKind.WEAPON,),
}
"""The kinds of item on which each field has any effect."""


def faults(content: "Content", shipped: "Content") -> Faults:
    yield from _classes(content)
    for key, item in content.item_list.items():
        yield from _item(content, f"itemList.{key}", item, shipped.item_list.get(key))
    for key in content.spell_list:
        if key not in shipped.spell_list:
            yield f"spellList.{key}", _("A spell can be changed, but no new one can be added.")
    yield from _bestiary(content)
    yield from _tables(content)
    yield from _afflictions(content, shipped)
    yield from _delve(content)
    yield from _expedition(content)
    yield from _rules(content)


def _known(place: str, keys: Iterable[str | None], known: Collection[str]) -> Faults:
    for key in keys:
        if key and key not in known:
            yield place, _("There is no {key!r} to refer to.", key=key) + suggest(key, known)


def _rising(
    place: str, rows: Sequence[float], *, first: float | None = None, last: float | None = None
) -> Faults:
    if any(lower >= higher for lower, higher in pairwise(rows)):
        yield place, _("Each entry must be higher than the one before.")
    if first is not None and rows[0] != first:
        yield place, _("The first entry must be for {first}.", first=first)
    if last is not None and rows[-1] < last:
        yield place, _("The last entry must reach {last}, or the table has a hole.", last=last)


def _dice(place: str, text: str | None, read: Callable[[str, str], object] = parse_dice) -> Faults:
    try:
        if text:
            read(text, place)
    except Invalid as error:
        yield place, str(error)


def _classes(content: "Content") -> Faults:
    for key, rules in content.classes.items():
        place = f"classes.{key}"
        yield from _rising(f"{place}.xp", rules.xp, first=0)
        yield from _rising(f"{place}.saves", [band.level for band in rules.saves], first=1)
        yield from _known(f"{place}.kit", rules.kit, content.item_list)
        if len(rules.to_hit) < rules.top_level:
            message = _("It needs an entry for each of {count} levels.", count=rules.top_level)
            yield f"{place}.toHit", message


def _item(content: "Content", place: str, item: Item, shipped: Item | None) -> Faults:
    if item.key in UNARMED:
        yield place, _("This key is taken by an unarmed attack.")
    if shipped and item.kind is not shipped.kind:
        yield f"{place}.kind", _("An item keeps its kind. Add a new item in its place.")
        return
    yield from _known(f"{place}.ammunition", [item.ammunition], content.item_list)
    yield from _known(f"{place}.spell", [item.spell], content.spell_list)
    for field in fields(Item):
        is_set = getattr(item, field.name) != field.default
        if is_set and item.kind not in _KINDS_FOR.get(field.name, ItemKind):
            message = _("This does nothing for an item whose kind is {kind}.", kind=item.kind)
            yield f"{place}.{field.encode_name}", message
    if not item.spell and item.kind in _KINDS_FOR["spell"]:
        yield f"{place}.spell", _("Every potion and scroll has a spell.")
    if not item.damage and item.kind in _WEAPONS:
        yield f"{place}.damage", _("Every weapon and flask has damage.")
    yield from _dice(f"{place}.damage", item.damage, _read_plain_dice)


def _read_plain_dice(text: str, field: str) -> None:
    dice = read_damage(text, field)
    if not dice.dice or dice.modifier or dice.multiplier > 1 or dice.keep or dice.literal:
        message = _("Give dice alone, such as 2d4. A plus belongs in the item's bonus.")
        raise Invalid(message, key="not-plain-dice", field=field)


def _monster(place: str, monster: Monster) -> Faults:
    try:
        check_monster(monster, place)
    except Invalid as error:
        yield place, str(error)
        return
    if not 1 <= parse_dice(monster.number).highest <= MOST_FOES:
        yield f"{place}.number", _("From 1 to {most} can appear.", most=MOST_FOES)


def _bestiary(content: "Content") -> Faults:
    entries = content.bestiary.values()
    for entry in entries:
        yield from _monster(f"bestiary.{entry.key}.monster", entry.monster)
    if not any(e.dungeon_level == 1 and not e.monster.harmed_only_by for e in entries):
        yield "bestiary", _("Dungeon level 1 needs a monster that plain weapons can harm.")


def _tables(content: "Content") -> Faults:
    tables = content.tables
    sizes = [award.hit_dice for award in tables.awards]
    yield from _rising("tables.awards", sizes, last=_LARGEST_MONSTER)
    yield from _rising("tables.abilityBands", [b.score for b in tables.ability_bands], last=18)
    if list(tables.reactions.values()) != sorted(tables.reactions.values()):
        yield "tables.reactions", _("A friendlier mood cannot have a higher roll.")
    for place, row in enumerate(tables.heirlooms):
        yield from _known(f"tables.heirlooms[{place}].items", row.items, content.item_list)
    for tradition, spells in tables.favourite_spells.items():
        yield from _known(f"tables.favouriteSpells.{tradition}", spells, content.spell_list)


def _afflictions(content: "Content", shipped: "Content") -> Faults:
    for effect, now in content.tables.afflictions.items():
        place, before = f"tables.afflictions.{effect}", shipped.tables.afflictions.get(effect)
        if not before or now.condition != before.condition or (before.turns and not now.turns):
            yield place, _("Only the number of turns that an affliction lasts can change.")
        yield from _dice(f"{place}.turns", now.turns, _read_duration)


def _read_duration(text: str, field: str) -> None:
    dice = parse_dice(text, field)
    if dice.lowest < 1 or dice.highest > _LONGEST_AFFLICTION:
        message = _("It lasts from 1 to {most} turns.", most=_LONGEST_AFFLICTION)
        raise Invalid(message, key="affliction-out-of-range", field=field)


def _trap(place: str, trap: TrapKind) -> Faults:
    yield from _dice(f"{place}.damage", trap.damage, read_damage)
    if trap.effect in MELEE_EFFECTS:
        yield f"{place}.effect", _("This effect belongs to a monster's attack.")


def _ways(place: str, ways: Sequence[Way]) -> Faults:
    if Way.SEALED in ways or Way.STAIRS in ways:
        yield place, _("A way is one of ARCH, DOOR, STUCK and LOCKED.")


def _delve(content: "Content") -> Faults:
    delve = content.delve
    for key, trap in delve.traps.items():
        yield from _trap(f"delve.traps.{key}", trap)
    yield from _ways("delve.ways", delve.ways)
    yield from _rising("delve.stocking", [row.up_to for row in delve.stocking], last=100)
    yield from _rising("delve.hoards", [hoard.level for hoard in delve.hoards], first=1)
    for place, hoard in enumerate(delve.hoards):
        yield from _dice(f"delve.hoards[{place}].silver", hoard.silver)
        yield from _dice(f"delve.hoards[{place}].gold", hoard.gold)
    yield from _known("delve.magic", delve.magic, content.item_list)


def _expedition(content: "Content") -> Faults:
    tables, monsters = content.expedition, content.monsters
    for key, site in tables.sites.items():
        place = f"expedition.sites.{key}"
        yield from _known(f"{place}.folk", site.folk, monsters)
        if all(kind in monsters and monsters[kind].harmed_only_by for kind in site.folk):
            yield f"{place}.folk", _("A site needs some folk whom plain weapons can harm.")
        if not site.goals:
            yield f"{place}.goals", _("A site needs a goal.")
        for name, errand in site.goals.items():
            if bool(errand.prize) != (errand.aim is Aim.FIND):
                yield f"{place}.goals.{name}", _("A goal to FIND has a prize, and no other does.")
    for section, signs in (("brutes", tables.brutes), ("horrors", tables.horrors)):
        for key in signs:
            yield from _known(f"expedition.{section}.{key}", [key], monsters)
    for key, snare in tables.snares.items():
        yield from _trap(f"expedition.snares.{key}.trap", snare.trap)
    yield from _ways("expedition.ways", tables.ways)
    for part, stock in asdict(tables.bands).items():
        yield from _dice(f"expedition.bands.{part}.hitDice", stock.hit_dice)
    for part, dice in asdict(tables.gold).items():
        yield from _dice(f"expedition.gold.{part}", dice)


def _rules(content: "Content") -> Faults:
    rules, steps = content.rules, content.scale.steps
    yield from _rising("rules.damageScale.steps", [step.roll for step in steps])
    yield from _rising("rules.damageScale.steps", [step.points for step in steps])
    yield from _monster("rules.offshootAttack", Monster("offshoot", 1, 9, (rules.offshoot_attack,)))
    if rules.frail_hit_points_a_level > rules.tough_hit_points_a_level:
        yield "rules.frailHitPointsALevel", _("The frail cannot have more than the tough.")
    if rules.road_turns >= rules.expedition_days * rules.turns_a_day:
        yield "rules.roadTurns", _("The road would take all the time that an expedition has.")
