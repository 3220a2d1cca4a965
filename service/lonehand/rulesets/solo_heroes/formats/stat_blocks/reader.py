"""Reads each part of a stat block in turn, and puts the monster together."""

from collections.abc import Callable, Iterator

import msgspec

from lonehand.authoring import find_name
from lonehand.engine import Invalid, TooLarge, listed, parse
from lonehand.rulesets.solo_heroes.content.catalogue import BESTIARY
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.formats.stat_blocks import attacks, names, numbers
from lonehand.rulesets.solo_heroes.formats.stat_blocks.labels import Label, Parts, split_parts
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import (
    MAX_LENGTH,
    NOT_USED,
    Draft,
    PartReading,
    StatBlock,
)

# In this order: the save tells which game an armour class is from, and that tells the move. XP is
# in doubt only for a group that the heading or the hit points count, so it precedes the number.
_READERS: dict[Label, Callable[[str, Draft], str]] = {
    Label.HIT_DICE: numbers.hit_dice,
    Label.HIT_POINTS: numbers.hit_points,
    Label.SAVE: numbers.save,
    Label.ARMOUR_CLASS: numbers.armour_class,
    Label.MOVE: numbers.move,
    Label.MORALE: numbers.morale,
    Label.XP: numbers.xp,
    Label.LEVEL_AND_XP: numbers.level_and_xp,
    Label.NUMBER: numbers.number,
    Label.SPECIAL: attacks.special,
    Label.TO_HIT: lambda text, draft: f"{NOT_USED}, since monsters attack by their hit dice",
    Label.ALIGNMENT: lambda text, draft: NOT_USED,
    Label.TREASURE: lambda text, draft: NOT_USED,
    Label.OTHER: lambda text, draft: NOT_USED,
}
_ASSUMED = {
    Label.ARMOUR_CLASS: "armour class 9",
    Label.MOVE: "a move of 120 feet a turn",
    Label.SAVE: "a fighter's saves at its hit dice",
    Label.MORALE: "morale 8",
}


def read_stat_block(text: str, field: str | None = None) -> StatBlock:
    """Read one monster's stat block. Raises `Invalid` or `TooLarge`, for `field`."""
    if len(text) > MAX_LENGTH:
        raise TooLarge(f"A stat block has at most {MAX_LENGTH} characters.", field=field)
    try:
        parts, draft = split_parts(text), Draft()
        readings = tuple(_read(parts, draft))
        monster = _monster(draft)
    except Invalid as cause:
        raise Invalid(cause.message, field=field) from None
    if assumed := [words for label, words in _ASSUMED.items() if not parts.get(label)]:
        draft.doubt(f"Where the block is silent, it is given {listed(assumed)}.")
    for stray in parts.strays:
        draft.unused(stray)
    return StatBlock(monster, monster.number, readings, tuple(draft.ambiguities))


def _read(parts: Parts, draft: Draft) -> Iterator[PartReading]:
    if not (parts.get(Label.HIT_DICE) or parts.get(Label.HIT_POINTS)):
        raise Invalid('A stat block needs hit dice, as in "Orc: AC 6, HD 1, #AT 1, D 1d6".')
    heading = " ".join(parts.heading.split()).strip(" :,")
    yield PartReading("name", heading, names.heading(parts.heading, draft))
    routine, damage = parts.get(Label.ATTACKS) or None, parts.get(Label.DAMAGE)
    written = ", damage ".join(filter(None, [routine, damage]))
    yield PartReading(Label.ATTACKS.value, written, attacks.attacks(routine, damage, draft))
    for label, reader in _READERS.items():
        for found, value in parts.values:
            if found is label and value:
                yield PartReading(label.value, value, reader(value, draft))


def _monster(draft: Draft) -> Monster:
    if "hit_dice" not in draft.fields:
        raise Invalid("Cannot work out hit dice from these hit points. Add them, as in HD 2.")
    kin = BESTIARY.get(find_name(names.singular(draft.fields["name"]), BESTIARY) or "")
    if kin:
        _take_after(kin, draft)
    fields = {"armour_class": 9, **draft.fields, "traits": tuple(dict.fromkeys(draft.traits))}
    try:
        monster = parse(msgspec.to_builtins(Monster(**fields)), Monster)
    except Invalid as cause:
        raise Invalid(f"The stat block is outside a monster's limits: {cause.message}") from None
    if parse_dice(monster.number).highest < 1:
        raise Invalid("A stat block is for at least one monster.")
    effects = {special.effect for special in monster.specials}
    if kin and (lost := sorted({special.effect for special in kin.specials} - effects)):
        draft.doubt(f"The bestiary's {kin.name} has {listed(lost).lower()}, but this one does not.")
    if draft.stars > len(effects) + bool(monster.harmed_only_by):
        draft.doubt("Its stars stand for special abilities that the block does not spell out.")
    return monster


def _take_after(kin: Monster, draft: Draft) -> None:
    """A block does not say that a skeleton is undead, or that a goblin can be charmed."""
    draft.traits.extend(kin.traits)
    taken = [trait.lower().replace("_", " ") for trait in kin.traits]
    if kin.harmed_only_by or kin.halves or kin.immune_to:
        draft.fields.setdefault("harmed_only_by", kin.harmed_only_by)
        draft.fields.update(halves=kin.halves, immune_to=kin.immune_to)
        taken.append("its immunities")
    if taken:
        draft.doubt(f"By its name, it takes from the bestiary's {kin.name}: {listed(taken)}.")
