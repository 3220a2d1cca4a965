"""One entry of a block's damage: its dice, and what else a hit does."""

import re
from dataclasses import dataclass

from lonehand.engine import Words
from lonehand.rulesets.solo_heroes.content.monsters import (
    Delivery,
    Effect,
    MonsterAttack,
    Power,
    Special,
)
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.formats.stat_blocks.labels import split_outside
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import Draft
from lonehand.rulesets.solo_heroes.formats.stat_blocks.numbers import RANGE, ROLL, Cursor, read_dice
from lonehand.rulesets.solo_heroes.words import notes, purposes, readings
from lonehand.rulesets.solo_heroes.words.readings import quoted

USUAL_DAMAGE = "1d6"
OR = r"(?i),? or (?!die\b|death|be |better|more|less)"
ROLLED = rf"(?<![a-z])\d*d\d|{RANGE}"

_NOT_DAMAGE = (
    r"(?![\dd]| ?(?:%|'|ft|in \d|/ ?(?:ft|foot|level|hd)|(?:energy |life )?(?:level|lvl)"
    r"|rounds?|turns?(?! to)|days?|(?:p(?:oin)?ts?\.? (?:of )?)?(?:str|con|dex|int|wis|cha)"
    r"(?:ength|stitution|terity|elligence|dom|risma)?\b))"
)
_EACH_ROUND = r" ?(?:hp ?)?(?:/|per|a) ?(?:round|rd|rnd)\b"
_NUMBER = r"\d+(?! ?- ?\d)"
_AMOUNT = rf"(?:{ROLL}|{RANGE}|{_NUMBER}){_NOT_DAMAGE}"
DAMAGE = rf"{_AMOUNT}(?: ?[+-] ?{_NUMBER}{_NOT_DAMAGE}(?!{_EACH_ROUND}))?"
_POINTS = r"(?:hps?|hit points?|points?|pts?)(?: of)?(?: damage)?\b"
_KIND = r"(?:acid|fire|cold|heat|electric\w*|lightning|shock)(?: damage)?\b"
_WEAPON = r"(?:by |as |per )?(?:weapons?|wpns?)(?: type)?(?: ?[+-] ?\d+)?"
_LIMBS = r"claws?|bites?|stings?|horns?|tail|fists?|hoof|hooves|tusks?|beak|tentacles?|touch"
_FILLER = rf"{_LIMBS}|each|all|per|plus|and|with|damage|points?|hp|hit|lethal|deadly"
_CHANCE = r"[1-9]\d?%(?: chance)?(?: of| to cause)?"
_SAVING = r"(?:(?:save|sv)\.? (?:vs\.? |versus )?)?"

_EFFECTS = {
    r"blood (?:drain|sucking)|(?:drain|suck)s? blood": Effect.CLING,
    r"poison(?:ous|ed)?|venom(?:ous)?": Effect.POISON,
    r"paraly[sz]\w+": Effect.PARALYSIS,
    r"petrif\w+|turn(?:s|ed)? to stone": Effect.PETRIFY,
    r"(?:\d )?(?:energy|level|life) drain": Effect.DRAIN,
    r"drains? (?:(?:a|\d|one|two) levels?|(?:life )?energy)": Effect.DRAIN,
    r"disease": Effect.DISEASE,
    r"charm(?:ing)?(?! person| monster)": Effect.CHARM,
    r"swallows?(?: whole)?": Effect.SWALLOW,
    r"lycanthropy": Effect.LYCANTHROPY,
    r"blindness": Effect.BLINDNESS,
    r"curse": Effect.CURSE,
    r"rot": Effect.ROT,
}
_ANY_EFFECT = re.compile("|".join(_EFFECTS), re.IGNORECASE)


@dataclass(frozen=True)
class Blow:
    """What one hit does."""

    damage: str | None = None
    specials: tuple[Special, ...] = ()

    def plus(self, specials: tuple[Special, ...]) -> "Blow":
        return Blow(self.damage, tuple(dict.fromkeys(self.specials + specials))[:4])


def read_blow(text: str, draft: Draft, routine: str = "") -> Blow:
    """Words that only name an attack of the `routine` need no warning."""
    text, *others = split_outside(text, OR)
    unused_damage(others, draft)
    words = Cursor(text)
    words.take(rf"(?:{_LIMBS}):? (?=\(?\d)")
    damage = _damage(words, draft)
    specials: tuple[Special, ...] = ()
    if words.take(rf"\+ ?{DAMAGE}{_EACH_ROUND}"):
        specials = (Special(Effect.CLING),)
        draft.doubt(readings.clings(quoted(text)))
    # Dice that come with any other word may be for something else, such as a hug.
    extra = rf"\(?(?:\+|plus) ?({DAMAGE})(?: ?{_KIND}\)?|\)|(?= ?(?:$|\+|plus)))"
    while damage and (more := words.take(extra)):
        damage = str(parse_dice(f"{damage}+{read_dice(more[1], draft)}"))
    written, effects = words.rest, pluck_effects(words)
    if effects or not damage or not _is_filler(words.rest, routine):
        own_up(written, effects, words, draft, routine)
    return Blow(None if damage == "0" else damage).plus(specials + effects)


def own_up(
    written: str, effects: tuple[Special, ...], left: Cursor, draft: Draft, routine: str = ""
) -> None:
    """Words left beside an effect may have changed its sense, so all of them are quoted."""
    if not effects:
        draft.unused(left.rest)
    elif not _is_filler(left.rest, routine):
        meant = notes.all_of(*map(described, effects))
        draft.doubt(readings.from_prose(quoted(written.strip(" ,+")), meant))


def _is_filler(text: str, routine: str) -> bool:
    named = set(re.findall(r"[a-z]+?(?=s?\b)", routine.lower()))
    words = re.findall(r"\w+", text.lower())
    return all(word in named or re.fullmatch(_FILLER, word) for word in words)


def described(special: Special) -> Words:
    effect = special.effect
    name = readings.DEADLY_POISON if effect is Effect.POISON else purposes.effect(effect)
    return readings.one_hit_in(name, special.one_in) if special.one_in > 1 else name


def _damage(words: Cursor, draft: Draft) -> str | None:
    written = words.rest
    if found := words.take(DAMAGE):
        damage = read_dice(found[0], draft)
        if times := words.take(r"x ?(\d+)\b"):
            damage = str(parse_dice(f"({damage})x{times[1]}"))
        words.take(_POINTS)
        return damage
    if words.take(_WEAPON):
        draft.doubt(readings.no_dice(quoted(written), USUAL_DAMAGE))
        return USUAL_DAMAGE
    words.take(r"(?:none|nil)\b")
    return None


def pluck_effects(words: Cursor) -> tuple[Special, ...]:
    """Take out each effect that is named, with its chance or its levels."""
    if not _ANY_EFFECT.search(words.rest):
        return ()
    found = []
    for pattern, effect in _EFFECTS.items():
        levels = r"(?:,? \(?[1-4] (?:levels?|lvls?)\)?)?"
        phrase = rf"(?:{_CHANCE} )?{_SAVING}(?:{pattern})\b{levels}(?: \({_CHANCE}\))?"
        lead = r"\b(?<!\bno )(?<!\bnot )(?:(?:all |each )?(?:plus|and) )?"
        if named := words.pluck(rf"{lead}{phrase}(?: or (?:die|death)\b)?"):
            drained = re.search(r"\b[1-4]\b(?!%)", named[0].replace("two", "2"))
            count = int(drained[0]) if drained and effect is Effect.DRAIN else 1
            found.append(Special(effect, one_in=_one_in(named[0], words), levels=count))
    return tuple(found[:4])


def _one_in(text: str, words: Cursor) -> int:
    """A chance that is far from one in any number is put back, so that it gets a warning."""
    if not (chance := re.search(r"(\d+)%", text)):
        return 1
    one_in = round(100 / int(chance[1]))
    if abs(100 / one_in - int(chance[1])) > 5:
        words.rest += f" {chance[0]}"
    return one_in


def unused_damage(alternatives: list[str], draft: Draft) -> None:
    for text in alternatives:
        if not re.fullmatch(_WEAPON, text, re.IGNORECASE):
            draft.unused_after(readings.OR, text)


def as_power(attack: MonsterAttack) -> Power | None:
    """A breath, a gaze or a song, which needs no roll to hit."""
    effect = attack.specials[0] if attack.specials else None
    for delivery in (Delivery.BREATH, Delivery.GAZE, Delivery.SONG):
        if delivery.lower() in attack.name.split() and (effect or delivery is Delivery.BREATH):
            return Power(attack.name, delivery, effect, attack.damage)
    return None
