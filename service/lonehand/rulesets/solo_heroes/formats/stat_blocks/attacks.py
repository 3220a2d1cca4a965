"""Attacks and damage, which a block gives together or apart."""

import re
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from lonehand.engine import Invalid, Words, _
from lonehand.rulesets.solo_heroes.content.monsters import (
    Delivery,
    Effect,
    Harm,
    MonsterAttack,
    Power,
    Special,
    Trait,
)
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.formats.stat_blocks.headings import singular
from lonehand.rulesets.solo_heroes.formats.stat_blocks.labels import split_outside
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import Draft
from lonehand.rulesets.solo_heroes.formats.stat_blocks.numbers import DICE, RANGE, Cursor, read_dice
from lonehand.rulesets.solo_heroes.words import purposes, readings
from lonehand.rulesets.solo_heroes.words.readings import quoted

_MOST_ATTACKS = 12
_USUAL_DAMAGE = "1d6"
_OR = r"(?i),? or "
_AND = r"(?i),? and |[,&]|/(?! ?(?:round|rd|turn))"
_ROLLED = rf"(?<![a-z])\d*d\d|{RANGE}"
_WEAPON = r"(?:by |as |per )?weapon(?: type)?(?: ?[+-] ?\d+)?"
_EFFECTS = {
    r"blood (?:drain|sucking)": Effect.CLING,
    r"poison(?:ous)?|venom": Effect.POISON,
    r"paraly[sz]\w+": Effect.PARALYSIS,
    r"petrif\w+|turns? to stone": Effect.PETRIFY,
    r"(?:energy|level|life) drain|drains? (?:a|1|one) level": Effect.DRAIN,
    r"disease": Effect.DISEASE,
    r"charm": Effect.CHARM,
    r"swallows?(?: whole)?": Effect.SWALLOW,
    r"lycanthropy": Effect.LYCANTHROPY,
    r"blindness": Effect.BLINDNESS,
    r"curse": Effect.CURSE,
    r"rot": Effect.ROT,
}


@dataclass(frozen=True)
class Blow:
    """What one hit does."""

    damage: str | None = None
    specials: tuple[Special, ...] = ()


@dataclass
class Strike:
    """One entry in a list of attacks."""

    name: str
    count: int
    blow: Blow | None
    specials: tuple[Special, ...] = ()


def attacks(routine: str | None, damage: str | None, draft: Draft) -> Words:
    """Read both parts at once, since each can be understood only with the other."""
    strikes, spare_strikes = _routine(routine or "", draft)
    usual, *spare_damage = split_outside(damage or "", _OR)
    blows = [_blow(piece, draft) for piece in split_outside(usual, _AND) if piece]
    if len(blows) > 1 and blows[-1].specials and not any(blow.specials for blow in blows[:-1]):
        draft.doubt(readings.last_effect(quoted(usual)))
    if routine is None:
        strikes = [Strike("attack", len(blows) or 1, None)]
    made = _paired(strikes, blows, draft)
    powers = [power for attack in made if (power := _power(attack))]
    made = [attack for attack in made if not _power(attack)]
    powers += _alternatives(spare_strikes, spare_damage, draft)
    grouped = [replace(attack, count=len(list(run))) for attack, run in groupby(made)]
    draft.fields.update(attacks=tuple(grouped), powers=tuple(powers))
    if any(not power.damage and not power.special for power in powers):
        draft.doubt(readings.BARE_BREATH)
    described: list[Words] = [
        readings.so_many(a.count, _described(a.name, a.damage, a.specials, readings.HARMLESS))
        for a in grouped
    ]
    for power in powers:
        specials = (power.special,) if power.special else ()
        described.append(_described(power.name, power.damage, specials, readings.BY_HIT_DICE))
    return readings.with_commas(*described) if described else readings.NONE


def special(text: str, draft: Draft) -> Words:
    """Apply the abilities that are named outright. One in a sentence could mean its opposite."""
    applied = []
    for piece in split_outside(text, ","):
        words = Cursor(piece)
        if words.take(r"(?:none|nil)$"):
            continue
        if words.take(r"undead\b"):
            draft.traits.append(Trait.UNDEAD)
        elif words.take(r"regenerat\w+"):
            draft.traits.append(Trait.REGENERATES)
        elif found := words.take(r"(?:hit|harmed) only by (silver or )?magic(?:al)?(?: weapons?)?"):
            draft.needs(*[Harm.SILVER] * bool(found[1]), Harm.MAGIC)
        elif draft.fields["attacks"] and (effects := _specials(words)):
            *others, last = draft.fields["attacks"]
            specials = tuple(dict.fromkeys(last.specials + effects))
            draft.fields["attacks"] = (*others, replace(last, specials=specials))
            if others:
                draft.doubt(readings.last_attack(quoted(piece), last.name))
        applied.append(piece.removesuffix(words.rest).strip())
        draft.unused(words.rest)
    return ", ".join(filter(None, applied)).lower() or readings.NONE


def _routine(text: str, draft: Draft) -> tuple[list[Strike], list[str]]:
    """The first routine's strikes, and the text of the other routines."""
    if re.fullmatch(r"0|none|nil|-*", text, re.IGNORECASE):
        return [], []
    if rate := re.fullmatch(r"(\d)/([12])", text):
        text = str(max(1, int(rate[1]) // int(rate[2])))
        draft.doubt(readings.rate(rate[0], text))
    total = re.fullmatch(r"(\d+)(?: or \d+)* ?\(([^()]*)\)", text, re.IGNORECASE)
    if total and re.search(_ROLLED, total[2], re.IGNORECASE):
        total = None
    first, *others = split_outside(total[2] if total else text, _OR)
    if first.startswith("[") and first.endswith("]"):
        first = first[1:-1]
    strikes: list[Strike] = []
    for piece in filter(None, split_outside(first, _AND)):
        strikes.append(_strike(piece, strikes[-1].name if strikes else "attack", draft))
    if total and len(strikes) == 1:
        strikes[0].count = int(total[1])
    made = sum(strike.count for strike in strikes)
    if total and made != int(total[1]):
        draft.doubt(readings.wrong_total(quoted(text), made, total[1]))
    if made > _MOST_ATTACKS * 2:
        message = _("A monster makes at most {most} attacks in a round.", most=_MOST_ATTACKS * 2)
        raise Invalid(message, key="routine-too-long")
    return strikes, others


def _strike(text: str, last_name: str, draft: Draft) -> Strike:
    words = Cursor(text)
    if spread := words.take(r"(\d+) ?- ?\d+ (?:x )?(?=[a-z])"):
        draft.doubt(readings.spread(quoted(text), spread[1]))
    count = spread or words.take(r"(\d+)(?!\d|d\d| ?-)(?: ?x\b)?")
    name = words.take(r"(?:(?!d\d)[a-z][a-z'-]* ?)+")
    times = words.take(r"\(?x ?(\d+)\)?") or (
        name and name[0].endswith(" x") and words.take(r"(\d+)")
    )
    called = name[0].strip().lower().removesuffix(" x") if name else last_name
    number = count or times
    strike = Strike(singular(called), int(number[1]) if number else 1, None)
    if bracketed := words.take(r"\((.*)\)"):
        strike.blow = _blow(bracketed[1], draft)
    elif re.match(DICE, words.rest, re.IGNORECASE):
        strike.blow, words.rest = _blow(words.rest, draft), ""
    strike.specials = _specials(words)
    draft.unused(words.rest)
    return strike


def _blow(text: str, draft: Draft) -> Blow:
    text, *others = split_outside(text, _OR)
    _unused_damage(others, draft)
    words = Cursor(text)
    damage = None
    if found := words.take(DICE):
        damage = read_dice(found[0], draft)
    elif words.take(_WEAPON):
        damage = _USUAL_DAMAGE
        draft.doubt(readings.no_dice(quoted(text), damage))
    else:
        words.take(r"(?:none|nil)\b")
    specials: tuple[Special, ...] = ()
    if words.take(rf"\+ ?{DICE} ?(?:/|per) ?(?:round|rd)\b"):
        specials = (Special(Effect.CLING),)
        draft.doubt(readings.clings(quoted(text)))
    while damage and (more := words.take(rf"\(?\+ ?({DICE})(?: (?:acid|fire|cold))?\)?")):
        damage = str(parse_dice(f"{damage}+{read_dice(more[1], draft)}"))
    specials += _specials(words)
    words.take(r"(?:each|claws?|bite|sting|horns?|tail)$")
    draft.unused(words.rest)
    return Blow(None if damage == "0" else damage, specials)


def _specials(words: Cursor) -> tuple[Special, ...]:
    for pattern, effect in _EFFECTS.items():
        if words.take(rf"[(+, ]*(?:plus |and )?(?:{pattern})\b\)?"):
            return (Special(effect), *_specials(words))[:4]
    return ()


def _paired(strikes: list[Strike], blows: list[Blow], draft: Draft) -> list[MonsterAttack]:
    """One attack for each roll to hit, given the damage that belongs to it."""
    waiting = [strike for strike in strikes if strike.blow is None]
    rolls = sum(strike.count for strike in waiting)
    if len(blows) == len(waiting):
        blows = [blow for blow, s in zip(blows, waiting, strict=True) for _roll in range(s.count)]
    elif not blows:
        if not all(strike.specials or "breath" in strike.name for strike in waiting):
            draft.doubt(readings.no_damage(_USUAL_DAMAGE))
    elif len(blows) != rolls:
        draft.doubt(readings.unpaired(rolls, len(blows)))
    made, used = [], 0
    for strike in strikes:
        for _roll in range(strike.count):
            blow = strike.blow
            if blow is None and blows:
                blow, used = blows[min(used, len(blows) - 1)], used + 1
            harmless = strike.specials or "breath" in strike.name
            blow = blow or Blow(None if harmless else _USUAL_DAMAGE)
            specials = tuple(dict.fromkeys(blow.specials + strike.specials))
            made.append(MonsterAttack(strike.name, blow.damage, specials=specials))
    return made


def _power(attack: MonsterAttack) -> Power | None:
    """A breath, a gaze or a song, which needs no roll to hit."""
    effect = attack.specials[0] if attack.specials else None
    for delivery in (Delivery.BREATH, Delivery.GAZE, Delivery.SONG):
        if delivery.lower() in attack.name.split() and (effect or delivery is Delivery.BREATH):
            return Power(attack.name, delivery, effect, attack.damage)
    return None


def _alternatives(routines: list[str], damages: list[str], draft: Draft) -> list[Power]:
    """Of what it might do instead of its first routine, only a power is kept."""
    powers = []
    for text in routines:
        trial = Draft()
        strike = _strike(text, "attack", trial)
        paired = strike.blow is None and len(damages) == len(routines) == 1
        blow = strike.blow or (_blow(damages[0], trial) if paired else Blow())
        attack = MonsterAttack(strike.name, blow.damage, specials=blow.specials + strike.specials)
        if power := _power(attack):
            powers.append(power)
            damages = [] if paired else damages
            draft.ambiguities.extend(trial.ambiguities)
        else:
            draft.doubt(readings.other_routine(quoted(text)))
    _unused_damage(damages, draft)
    return powers


def _unused_damage(alternatives: list[str], draft: Draft) -> None:
    for text in alternatives:
        if not re.fullmatch(_WEAPON, text, re.IGNORECASE):
            draft.unused_after(readings.OR, text)


def _described(
    name: str, damage: str | None, specials: tuple[Special, ...], neither: Words
) -> Words:
    effects = [
        readings.DEADLY_POISON if each.effect is Effect.POISON else purposes.effect(each.effect)
        for each in specials
    ]
    harms: list[Words] = [damage, *effects] if damage else [*effects]
    return readings.attack(name, readings.with_pluses(*harms) if harms else neither)
