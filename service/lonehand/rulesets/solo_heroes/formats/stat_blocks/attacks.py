"""Attacks and damage, which a block gives together or apart."""

import re
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from lonehand.engine import Invalid, Words, _
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.monsters import MonsterAttack, Power, Special
from lonehand.rulesets.solo_heroes.formats.stat_blocks.blows import (
    DAMAGE,
    OR,
    ROLLED,
    USUAL_DAMAGE,
    Blow,
    as_power,
    described,
    pluck_effects,
    read_blow,
    unused_damage,
)
from lonehand.rulesets.solo_heroes.formats.stat_blocks.headings import singular
from lonehand.rulesets.solo_heroes.formats.stat_blocks.labels import split_outside
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import Draft
from lonehand.rulesets.solo_heroes.formats.stat_blocks.numbers import Cursor
from lonehand.rulesets.solo_heroes.words import names, readings
from lonehand.rulesets.solo_heroes.words.readings import quoted

_MOST_ALIKE = 12
_MOST_ATTACKS = 24
_AND = r"(?i),? and(?:/or)? |[,&]|/(?! ?(?:round|rd|rnd|turn|ft|touch|hit|day))"
_NO_ATTACK = r"(?i)magic|spells?|special|see \w+|usually \w+"
_BREATH_BETWEEN = r"(?i)( or (?:1 )?breath)([,/].*)"


@dataclass
class Strike:
    """One entry in a list of attacks."""

    name: str
    count: int
    blow: Blow | None
    specials: tuple[Special, ...] = ()
    bonus: int = 0


def attacks(content: Content, routine: str | None, damage: str | None, draft: Draft) -> Words:
    """Read both parts at once, since each can be understood only with the other."""
    routines, total = _routines(routine or "")
    damages = _choices(damage or "")
    _harmful_first(routines, damages, draft)
    strikes = _strikes(routines[0], total, draft, apart=bool(damage))
    blows = _blows(damages[0], strikes, routine or "", draft)
    if routine is None:
        strikes = [Strike("attack", len(blows) or 1, None)]
    made = _paired(strikes, blows, draft)
    powers = [power for attack in made if (power := as_power(attack))]
    powers += _alternatives(routines[1:], damages[1:], draft)
    grouped = _grouped([attack for attack in made if not as_power(attack)])
    draft.fields.update(attacks=tuple(grouped), powers=tuple(powers))
    if any(not power.damage and not power.special for power in powers):
        draft.doubt(readings.BARE_BREATH)
    told: list[Words] = [
        readings.so_many(
            a.count, _described(content, a.name, a.damage, a.specials, readings.HARMLESS)
        )
        for a in grouped
    ]
    for power in powers:
        specials = (power.special,) if power.special else ()
        told.append(_described(content, power.name, power.damage, specials, readings.BY_HIT_DICE))
    return readings.with_commas(*told) if told else readings.NONE


def _choices(text: str) -> list[str]:
    """In "2 claws/1 bite or breath/1 tail" the tail belongs with the claws."""
    return split_outside(re.sub(_BREATH_BETWEEN, r"\2\1", text), OR)


def _routines(text: str) -> tuple[list[str], str | None]:
    """Each thing that it may do in a round, and the first one's total: "3 (2 claws, bite)"."""
    total = re.fullmatch(r"(\d+)(?: or \d+)* ?\(([^()]*)\)((?:,? or .*)?)", text, re.IGNORECASE)
    if total and not re.search(rf"{ROLLED}|^\d+$|^see ", total[2], re.IGNORECASE):
        return _choices(total[2] + total[3]), total[1]
    return _choices(text), None


def _harmful_first(routines: list[str], damages: list[str], draft: Draft) -> None:
    """Pass over a routine that does no damage for one that does, as in "grab or 1d4"."""
    written = damages if damages[0] else routines
    harmful = [n for n, text in enumerate(written) if re.search(ROLLED, text, re.IGNORECASE)]
    plain = r"\d(?!d)|weapon|wpn" if written is damages else r"\(.*\)"
    if not harmful or not harmful[0] or re.search(plain, written[0], re.IGNORECASE):
        return
    if pluck_effects(Cursor(written[0])):
        return
    for choices in (routines, damages):
        if len(choices) == len(written):
            choices.insert(0, choices.pop(harmful[0]))
    draft.doubt(readings.later_routine(quoted(written[0])))


def _strikes(text: str, total: str | None, draft: Draft, *, apart: bool) -> list[Strike]:
    if re.fullmatch(r"0|none|nil|no (?:\w+ )?attacks?|-*", text, re.IGNORECASE):
        return []
    if rate := re.fullmatch(r"(\d)/([12])", text):
        text = str(max(1, int(rate[1]) // int(rate[2])))
        draft.doubt(readings.rate(rate[0], text))
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    strikes: list[Strike] = []
    for piece in filter(None, split_outside(text, _AND)):
        words = Cursor(piece)
        if strikes and (effects := pluck_effects(words)) and not words.rest:
            strikes[-1].specials += effects
        elif strikes and strikes[-1].blow and re.fullmatch(_NO_ATTACK, piece):
            draft.unused(piece)
        else:
            strikes.append(_strike(piece, strikes[-1].name if strikes else "attack", draft))
    for strike in strikes:
        if apart and strike.blow and not strike.blow.damage:
            strike.specials += strike.blow.specials
            strike.blow = None
    if total and len(strikes) == 1:
        strikes[0].count = int(total)
    made = sum(strike.count for strike in strikes)
    if total and made != int(total):
        draft.doubt(readings.wrong_total(quoted(f"{total} ({text})"), made, total))
    if made > _MOST_ATTACKS:
        message = _("A monster makes at most {most} attacks in a round.", most=_MOST_ATTACKS)
        raise Invalid(message, key="routine-too-long")
    return strikes


def _strike(text: str, last_name: str, draft: Draft) -> Strike:
    words = Cursor(text.replace('"', ""))
    words.take(r"[a-z ]+: (?=\d+ ?x |\d+ [a-z])")
    if spread := words.take(r"(\d+) ?(?:-|to) ?\d+(?: x)?(?: (?=[a-z])|$)"):
        draft.doubt(readings.spread(quoted(text), spread[1]))
    count = spread or words.take(r"(\d+)(?!\d|d\d| ?-)(?: ?x\b)?")
    bonus = words.take(r"\+([1-5]) (?=[a-z])")
    name = words.take(r"(?:(?!d\d|plus\b)[a-z][a-z'-]* ?)+")
    times = words.take(r"\(?x ?(\d+)\)?") or (
        name and name[0].endswith(" x") and words.take(r"(\d+)")
    )
    bonus = bonus or words.take(r"\+([1-5]) ?(?=\()")
    called = name[0].strip().lower().removesuffix(" x") if name else last_name
    number = count or times
    strike = Strike(singular(called), int(number[1]) if number else 1, None)
    if bracketed := words.take(r"\((.*)\)" if name else r"\((?!\d+\))(.*)\)"):
        strike.blow = read_blow(bracketed[1], draft)
    elif re.match(DAMAGE, words.rest, re.IGNORECASE):
        strike.blow, words.rest = read_blow(words.rest, draft), ""
    strike.specials = pluck_effects(Cursor(name[0] if name else "")) + pluck_effects(words)
    strike.bonus = int(bonus[1]) if bonus else 0
    draft.unused(words.rest)
    return strike


def _blows(text: str, strikes: list[Strike], routine: str, draft: Draft) -> list[Blow]:
    """One for each entry of the damage, or several where it says so, as in "1d4 (x6)/2d6"."""
    rolls = sum(strike.count for strike in strikes if strike.blow is None)
    blows: list[Blow] = []
    for piece in _in_order([*filter(None, split_outside(text, _AND))], strikes):
        words = Cursor(piece)
        times = words.pluck(r"\(x ?(\d\d?)\)|(?<=[\d ])x ?([2-9])\b|^([2-9]) ?x ?(?=\d*d?\d)")
        count = int(times[times.lastindex or 0]) if times else 1
        if routine and count > rolls:
            words, count = Cursor(piece), 1
        blow = read_blow(words.rest, draft, routine)
        if blows and not blow.damage and len(blows) >= rolls:
            first = 0 if re.match(r"(?i)all|each", piece) else len(blows) - 1
            blows[first:] = [earlier.plus(blow.specials) for earlier in blows[first:]]
        else:
            blows += [blow] * count
    if len(blows) > 1 and blows[-1].specials and not any(blow.specials for blow in blows[:-1]):
        draft.doubt(readings.last_effect(quoted(text)))
    return blows


def _in_order(damages: list[str], strikes: list[Strike]) -> list[str]:
    """Damages that each name their attack, as in "1d6 bite, 1d4 claw", may come in any order."""
    named = [
        text
        for strike in strikes
        for text in damages
        if re.search(rf"\b{re.escape(strike.name)}s?\b", text, re.IGNORECASE)
    ]
    return named if sorted(named) == sorted(damages) else damages


def _paired(strikes: list[Strike], blows: list[Blow], draft: Draft) -> list[MonsterAttack]:
    """One attack for each roll to hit, given the damage that belongs to it."""
    waiting = [strike for strike in strikes if strike.blow is None]
    rolls = sum(strike.count for strike in waiting)
    if len(blows) == len(waiting):
        blows = [blow for blow, s in zip(blows, waiting, strict=True) for _roll in range(s.count)]
    elif not blows:
        if not all(strike.specials or "breath" in strike.name for strike in waiting):
            draft.doubt(readings.no_damage(USUAL_DAMAGE))
    elif len(blows) != rolls and (rolls or blows != [Blow()]):
        draft.doubt(readings.unpaired(rolls, len(blows)))
    if strikes and len(blows) > rolls:
        strikes[-1].specials += tuple(each for blow in blows[rolls:] for each in blow.specials)
    made, used = [], 0
    for strike in strikes:
        for _roll in range(strike.count):
            blow = strike.blow
            if blow is None and blows:
                blow, used = blows[min(used, len(blows) - 1)], used + 1
            harmless = strike.specials or "breath" in strike.name
            blow = (blow or Blow(None if harmless else USUAL_DAMAGE)).plus(strike.specials)
            made.append(MonsterAttack(strike.name, blow.damage, 1, strike.bonus, blow.specials))
    return made


def _grouped(made: list[MonsterAttack]) -> list[MonsterAttack]:
    return [
        replace(attack, count=min(left, _MOST_ALIKE))
        for attack, run in groupby(made)
        for left in range(len(list(run)), 0, -_MOST_ALIKE)
    ]


def _alternatives(routines: list[str], damages: list[str], draft: Draft) -> list[Power]:
    """Of what it might do instead of its first routine, only a power is kept."""
    powers = []
    for text in routines:
        trial = Draft()
        strike = _strike(text, "attack", trial)
        paired = strike.blow is None and len(damages) == len(routines) == 1
        blow = strike.blow or (read_blow(damages[0], trial) if paired else Blow())
        attack = MonsterAttack(strike.name, blow.damage, specials=blow.specials + strike.specials)
        if power := as_power(attack):
            powers.append(power)
            damages = [] if paired else damages
            draft.remarks.extend(trial.remarks if blow != Blow() else ())
        else:
            draft.doubt(readings.other_routine(quoted(text)))
    unused_damage(damages, draft)
    return powers


def _described(
    content: Content, name: str, damage: str | None, specials: tuple[Special, ...], neither: Words
) -> Words:
    harms: list[Words] = [*filter(None, [damage]), *map(described, specials)]
    harm = readings.with_pluses(*harms) if harms else neither
    return readings.attack(names.attack(content, name), harm)
