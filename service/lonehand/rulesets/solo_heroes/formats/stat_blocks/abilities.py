"""Special attacks and defences, whether they are listed or told in prose after the block."""

import re

from msgspec.structs import replace

from lonehand.engine import Words
from lonehand.rulesets.solo_heroes.content.monsters import (
    Effect,
    Harm,
    MonsterAttack,
    Special,
    Trait,
)
from lonehand.rulesets.solo_heroes.formats.stat_blocks.blows import as_power, own_up, pluck_effects
from lonehand.rulesets.solo_heroes.formats.stat_blocks.labels import split_outside
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import Draft
from lonehand.rulesets.solo_heroes.formats.stat_blocks.numbers import Cursor
from lonehand.rulesets.solo_heroes.words import notes, purposes, readings
from lonehand.rulesets.solo_heroes.words.readings import quoted

_WEAPONS = r"(?:weapons?|wpns?|attacks)"
_BETTER = r"(?:\+\d|magic(?:al)?|silver(?:ed)?|enchanted|(?:cold )?iron|spells|fire)"
_BETTER_WEAPONS = rf"{_BETTER}(?:[ ,/]+(?:{_BETTER}|or|and|better|greater|{_WEAPONS})\b){{0,12}}"
_HARMED = r"(?:hit|harmed|hurt|damaged|struck|affected|wounded)"
_WEAPON_IMMUNITY = (
    rf"(?:can )?(?:only (?:be )?{_HARMED}|(?:be )?{_HARMED} only)"
    rf" (?:by|with) (?:an? )?{_BETTER_WEAPONS}"
    rf"|(?:(?:requires?|needs?) (?:an? )?)?(?=[^,]{{0,40}}{_WEAPONS}[^,]{{0,20}} to[- ])"
    rf"{_BETTER_WEAPONS} (?:needed |required )?to[- ](?:be )?hit"
    rf"|(?:immun\w+ to|unaffected by|(?:(?:can)?not|can't) (?:be )?{_HARMED} by) (?:all )?"
    rf"(?:non-? ?magic(?:al)?|normal|mundane|ordinary|\+\d or lesser) {_WEAPONS}"
    r"|mundane damage immunity"
)
_WARDS = (
    r"\b(?:immun\w*|unaffected|resist\w*|protect\w*|vulnerable|cure|neutrali\w+|remove|detects?"
    r"|no[nt]?)\b|^\+\d [^(]*\bsav(?!.* or )"
)
"""After such a word, an effect is one that the monster escapes, and not one that it has."""
_LIST = r"(?i)(?:immun|resist|unaffected|protect|vulnerable)\w* (?:to|by|from) [^(]*$"
_LIST_GOES_ON = r"(?i)(?!undead|regenerat|\w+vision)(?:and |or )?\w+(?:(?: and | or |/)\w.*)?"
_HARMS = {
    "fire": Harm.FIRE,
    "cold": Harm.COLD,
    "acid": Harm.ACID,
    "lightning": Harm.LIGHTNING,
    "electricity": Harm.LIGHTNING,
}
_TOLD = {
    r"poison(?:ous)? (?:bite|sting|touch)|poison\b.*\b(?:die|death|dead)|die from.*poison"
    r"|(?:is|are) (?:poisonous|venomous)": Effect.POISON,
    r"^(?!.*swallow).*(?:paraly[sz](?:e|es|ed|ing)\b|causes? paraly)": Effect.PARALYSIS,
}


def special(text: str, draft: Draft, *, defensive: bool = False) -> Words:
    """Apply the abilities that are named outright."""
    whole = Cursor(text)
    applied = [_weapon_immunity(whole, draft)]
    for piece in _abilities(whole.rest):
        words = Cursor(piece)
        effects: tuple[Special, ...] = ()
        if words.take(r"(?:none?|nil)$"):
            continue
        if words.take(r"undead(?: immunities| traits)?\b(?! [a-z])"):
            draft.traits.append(Trait.UNDEAD)
        elif words.take(r"regenerat\w+"):
            draft.traits.append(Trait.REGENERATES)
            words.take(r"\(?\d+ ?(?:hp)? ?/ ?(?:rd|round)\)?")
        elif found := words.take(r"surprises? (?:on|with) (?:a )?1 ?- ?([2-6])(?: on 1?d6)?$"):
            draft.fields["surprise"] = int(found[1])
        elif words.take(r"(?:infra|dark|ultra)vision[\d' ]*$"):
            draft.aside(piece)
            continue
        elif re.search(_WARDS, piece, re.IGNORECASE):
            _immunities(words, draft)
        elif not defensive and (effects := pluck_effects(words)):
            _give(effects, piece, words, draft)
        if words.rest != piece:
            applied.append(piece.removesuffix(words.rest).strip())
        own_up(piece, effects, words, draft)
    return ", ".join(filter(None, applied)).lower() or readings.NONE


def _abilities(text: str) -> list[str]:
    """A comma parts them, except within a list such as "immune to sleep, charm and cold"."""
    pieces: list[str] = []
    for piece in split_outside(text, ","):
        if pieces and re.match(_LIST, pieces[-1]) and re.fullmatch(_LIST_GOES_ON, piece):
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    return pieces


def defence(text: str, draft: Draft) -> Words:
    return special(text, draft, defensive=True)


def prose(text: str, draft: Draft) -> None:
    """Take from sentences only what would be worst to lose, and say that it is a guess."""
    left = []
    for sentence in re.split(r"(?<=\.) +", " ".join(text.split())):
        if immunity := _weapon_immunity(Cursor(sentence), draft):
            draft.doubt(readings.from_prose(quoted(immunity), readings.WEAPON_IMMUNITY))
        told = [effect for pattern, effect in _TOLD.items() if re.search(pattern, sentence.lower())]
        if told and not re.search(_WARDS, sentence, re.IGNORECASE):
            effects = notes.all_of(*map(purposes.effect, told))
            draft.doubt(readings.from_prose(quoted(sentence), effects))
            _give(tuple(map(Special, told)), sentence, Cursor(sentence), draft)
        elif not immunity or len(sentence) > len(immunity) + 1:
            left.append(sentence)
    draft.unused(" ".join(left))


def _weapon_immunity(words: Cursor, draft: Draft) -> str:
    found = words.pluck(_WEAPON_IMMUNITY)
    if not found:
        return ""
    named = found[0].lower()
    draft.needs(*[Harm.SILVER] * ("silver" in named), *[Harm.FIRE] * ("fire" in named), Harm.MAGIC)
    return found[0]


def _immunities(words: Cursor, draft: Draft) -> None:
    """Nothing in play poisons a monster, so that immunity needs no warning."""
    if not (listed := re.fullmatch(r"(immun\w+ to) (.*)", words.rest.lower())):
        return
    kinds = re.split(r",? and |,? or | ?[,/&] ?", listed[2])
    if harms := {*draft.fields.get("immune_to", ()), *filter(None, map(_HARMS.get, kinds))}:
        draft.fields["immune_to"] = tuple(harm for harm in Harm if harm in harms)
    draft.traits.extend([Trait.SLEEPLESS] * ("sleep" in kinds))
    known = {*_HARMS, "poison", *(("sleep", "charm") if "sleep" in kinds else ())}
    others = [kind for kind in kinds if kind not in known]
    words.rest = f"{listed[1]} {', '.join(others)}" if others else ""


def _give(effects: tuple[Special, ...], text: str, words: Cursor, draft: Draft) -> None:
    """To a power if the words name one, or else to the attack that they name, or to the last."""
    if (way := words.pluck(r"\b(?:gaze|breath|song)\b")) and (
        power := as_power(MonsterAttack(way[0].lower(), specials=effects))
    ):
        others = [other for other in draft.fields["powers"] if other.delivery is not power.delivery]
        draft.fields["powers"] = (*others, power)
        return
    attacks = list(draft.fields["attacks"]) or [MonsterAttack()]
    named = [n for n, each in enumerate(attacks) if words.pluck(rf"\b{re.escape(each.name)}s?\b")]
    # "Drains 2 levels" says more of a drain that the damage has named already.
    fuller = {each.effect: each for each in effects if each != Special(each.effect)}
    for n, attack in enumerate(attacks):
        specials = tuple(fuller.get(each.effect, each) for each in attack.specials)
        attacks[n] = replace(attack, specials=specials)
    had = {special.effect for attack in attacks for special in attack.specials}
    if fresh := tuple(special for special in effects if special.effect not in had):
        place = named[-1] if named else -1
        attacks[place] = replace(attacks[place], specials=(attacks[place].specials + fresh)[:4])
        if len(attacks) > 1 and not named:
            draft.doubt(readings.last_attack(quoted(text), attacks[-1].name))
    draft.fields["attacks"] = tuple(attacks)
