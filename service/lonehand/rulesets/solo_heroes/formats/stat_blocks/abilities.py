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
from lonehand.rulesets.solo_heroes.formats.stat_blocks.blows import as_power, pluck_effects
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
    rf"|(?:immun\w+ to|unaffected by|not {_HARMED} by) (?:all )?"
    rf"(?:non-? ?magic(?:al)?|normal|mundane|ordinary|\+\d or lesser) {_WEAPONS}"
    r"|mundane damage immunity"
)
_WARDS = (
    r"\b(?:immun\w*\W+\w+|immune|unaffected|resist\w*|protect\w*|cure|neutrali\w+|remove|no[nt]?)\b"
)
"""After such a word, an effect is one that the monster escapes, and not one that it has."""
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
    applied, warded = [_weapon_immunity(whole, draft)], False
    for piece in split_outside(whole.rest, ","):
        words = Cursor(piece)
        if words.take(r"(?:none?|nil)$"):
            continue
        # In "immune to sleep, poison" the list goes on past the comma.
        warded = warded and " " not in piece.removeprefix("and ")
        warded |= bool(re.search(_WARDS, piece, re.IGNORECASE) or re.search(r"\w immun", piece))
        if words.take(r"undead\b"):
            draft.traits.append(Trait.UNDEAD)
        elif words.take(r"regenerat\w+"):
            draft.traits.append(Trait.REGENERATES)
            words.take(r"\(?\d+ ?(?:hp)? ?/ ?(?:rd|round)\)?")
        elif found := words.take(r"surprises? (?:on|with) (?:a )?1 ?- ?([2-6])(?: on 1?d6)?$"):
            draft.fields["surprise"] = int(found[1])
        elif words.take(r"(?:infra|dark|ultra)vision[\d' ]*$"):
            draft.aside(piece)
            continue
        elif warded:
            _immunities(words, draft)
        elif not defensive and (effects := pluck_effects(words)):
            _give(effects, piece, words, draft)
        if words.rest != piece:
            applied.append(piece.removesuffix(words.rest).strip())
        draft.unused(words.rest)
    return ", ".join(filter(None, applied)).lower() or readings.NONE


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
    listed = re.fullmatch(r"immun\w+ to (.*)", words.rest.lower())
    kinds = set(re.split(r" and | or | ?[/&] ?", listed[1])) if listed else set()
    if kinds & {*_HARMS, "sleep"}:
        harms = {*draft.fields.get("immune_to", ()), *map(_HARMS.get, kinds)}
        draft.fields["immune_to"] = tuple(harm for harm in Harm if harm in harms)
        draft.traits.extend([Trait.SLEEPLESS] * ("sleep" in kinds))
    known = {*_HARMS, "poison", *(("sleep", "charm") if "sleep" in kinds else ())}
    if kinds and kinds <= known:
        words.rest = ""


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
    had = {special.effect for attack in attacks for special in attack.specials}
    if fresh := tuple(special for special in effects if special.effect not in had):
        place = named[-1] if named else -1
        attacks[place] = replace(attacks[place], specials=(attacks[place].specials + fresh)[:4])
        if len(attacks) > 1 and not named:
            draft.doubt(readings.last_attack(quoted(text), attacks[-1].name))
    draft.fields["attacks"] = tuple(attacks)
