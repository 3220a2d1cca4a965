"""Reads each part of a stat block in turn, and puts the monster together."""

import re
from collections.abc import Callable, Iterator

import msgspec

from lonehand.authoring import find_name
from lonehand.engine import Invalid, TooLarge, Words, _, parse
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import Reading
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.formats.stat_blocks import abilities, attacks, headings, numbers
from lonehand.rulesets.solo_heroes.formats.stat_blocks.labels import Label, Parts, split_parts
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import (
    MAX_LENGTH,
    Draft,
    PartReading,
    StatBlock,
)
from lonehand.rulesets.solo_heroes.words import names, notes, purposes, readings

# In this order: the save tells which game an armour class is from, and that tells the move. XP is
# in doubt only for a group that the heading or the hit points count, so it precedes the number.
_READERS: dict[Label, Callable[[str, Draft], Words]] = {
    Label.HIT_DICE: numbers.hit_dice,
    Label.HIT_POINTS: numbers.hit_points,
    Label.SAVE: numbers.save,
    Label.ARMOUR_CLASS: numbers.armour_class,
    Label.MOVE: numbers.move,
    Label.MORALE: numbers.morale,
    Label.XP: numbers.xp,
    Label.LEVEL_AND_XP: numbers.level_and_xp,
    Label.NUMBER: numbers.number,
    Label.SPECIAL: abilities.special,
    Label.DEFENCE: abilities.defence,
    Label.TO_HIT: lambda text, draft: readings.UNUSED_TO_HIT,
    Label.ALIGNMENT: lambda text, draft: readings.UNUSED,
    Label.TREASURE: lambda text, draft: readings.UNUSED,
    Label.OTHER: lambda text, draft: readings.UNUSED,
}
_BASIC_FANTASY = r"(?i)\b(?:wild|lair) \d|(?:fighter|cleric|user|thief): ?\d|[\u2020\u2021]"
_ASSUMED = {
    Label.ARMOUR_CLASS: readings.USUAL_ARMOUR,
    Label.MOVE: readings.USUAL_MOVE,
    Label.SAVE: readings.USUAL_SAVES,
    Label.MORALE: readings.USUAL_MORALE,
}


def read_stat_block(content: Content, text: str, field: str | None = None) -> StatBlock:
    """Read one monster's stat block. Raises `Invalid` or `TooLarge`, for `field`."""
    return read_for_the_log(content, text, field)[0]


def read_for_the_log(
    content: Content, text: str, field: str | None = None
) -> tuple[StatBlock, Reading]:
    """The same, with the record that a game keeps: warnings and defaults as they arose."""
    if len(text) > MAX_LENGTH:
        message = _("A stat block has at most {most} characters.", most=MAX_LENGTH)
        raise TooLarge(message, key="stat-block-too-long", field=field)
    try:
        parts, draft = split_parts(text), Draft(basic_fantasy=bool(re.search(_BASIC_FANTASY, text)))
        understood = tuple(_read(content, parts, draft))
        told = Draft(draft.fields)
        armour = parts.get(Label.ARMOUR_CLASS) or ""
        for stray in [armour] * ("weapon" in armour) + parts.strays:
            abilities.prose(stray, told)
        monster = _monster(content, draft)
    except Invalid as cause:
        raise Invalid(cause.message, key=cause.key, field=field) from None
    if assumed := [words for label, words in _ASSUMED.items() if not parts.get(label)]:
        draft.doubt(readings.silent(notes.all_of(*assumed)))
    remarks = tuple(dict.fromkeys(draft.remarks + told.remarks))
    defaults = tuple(filter(readings.is_default, remarks))
    warnings = tuple(remark for remark in remarks if remark not in defaults)
    block = StatBlock(monster, monster.number, understood, warnings, defaults)
    return block, Reading(block.echo, remarks)


def _read(content: Content, parts: Parts, draft: Draft) -> Iterator[PartReading]:
    if re.search(r"\d", parts.get(Label.HIT_POINTS) or ""):
        parts.values = [
            (k, v) for k, v in parts.values if k is not Label.HIT_DICE or re.search(r"\d", v)
        ]
    if not parts.get(Label.HIT_DICE) and (level := numbers.class_level(parts.heading)):
        parts.values.insert(0, (Label.HIT_DICE, level))
    if not (parts.get(Label.HIT_DICE) or parts.get(Label.HIT_POINTS)):
        message = _('A stat block needs hit dice, as in "Orc: AC 6, HD 1, #AT 1, D 1d6".')
        raise Invalid(message, key="no-hit-dice")
    heading = " ".join(parts.heading.split()).strip(" :,")
    yield PartReading(readings.PARTS["name"], heading, headings.heading(parts.heading, draft))
    routine, damage = parts.get(Label.ATTACKS) or None, parts.get(Label.DAMAGE)
    written = routine or damage or ""
    if routine and damage:
        written = _("{attacks}, damage {damage}", attacks=routine, damage=damage)
    yield PartReading(
        readings.PARTS[Label.ATTACKS], written, attacks.attacks(content, routine, damage, draft)
    )
    for label, reader in _READERS.items():
        for found, value in parts.values:
            if found is label and value:
                yield PartReading(readings.PARTS[label], value, reader(value, draft))


def _monster(content: Content, draft: Draft) -> Monster:
    if "hit_dice" not in draft.fields:
        message = _("Cannot work out hit dice from these hit points. Add them, as in HD 2.")
        raise Invalid(message, key="unreadable-hit-points")
    key = find_name(headings.singular(draft.fields["name"]), content.monsters) or ""
    if kin := content.monsters.get(key):
        _take_after(key, kin, draft)
    fields = {"armour_class": 9, **draft.fields, "traits": tuple(dict.fromkeys(draft.traits))}
    try:
        monster = parse(msgspec.to_builtins(Monster(**fields)), Monster)
    except Invalid as cause:
        message = _("The stat block is outside a monster's limits: {cause}", cause=cause.message)
        raise Invalid(message, key="stat-block-out-of-bounds") from None
    if parse_dice(monster.number).highest < 1:
        raise Invalid(_("A stat block is for at least one monster."), key="empty-stat-block")
    effects = {special.effect for special in monster.specials}
    if kin and (lost := sorted({special.effect for special in kin.specials} - effects)):
        missing = notes.all_of(*map(purposes.effect, lost))
        draft.doubt(readings.unlike_kin(names.monster(key), missing))
    if draft.stars > len(effects) + bool(monster.harmed_only_by):
        draft.doubt(readings.STARS)
    if not (effects or monster.powers or any(attack.damage for attack in monster.attacks)):
        draft.doubt(readings.NO_HARM)
    return monster


def _take_after(key: str, kin: Monster, draft: Draft) -> None:
    """A block does not say that a skeleton is undead, or that a goblin can be charmed."""
    draft.traits.extend(kin.traits)
    taken = [readings.trait(trait) for trait in kin.traits]
    if kin.harmed_only_by or kin.halves or kin.immune_to:
        draft.fields.setdefault("harmed_only_by", kin.harmed_only_by)
        immune_to = dict.fromkeys(kin.immune_to + draft.fields.get("immune_to", ()))
        draft.fields.update(halves=kin.halves, immune_to=tuple(immune_to))
        taken.append(readings.IMMUNITIES)
    if taken:
        draft.doubt(readings.like_kin(names.monster(key), notes.all_of(*taken)))
