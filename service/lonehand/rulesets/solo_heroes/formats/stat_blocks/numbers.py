"""The parts of a stat block that are numbers. Each reader gives back its meaning, in words."""

import re

from lonehand.engine import Invalid, counted
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.monsters import Harm, Trait
from lonehand.rulesets.solo_heroes.content.notation import parse_dice, range_readings
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import NOT_USED, Draft, quoted

RANGE = r"\d+ ?--? ?\d+(?![\dd])"
DICE = rf"(?:\d*d(?:\d+|%)|{RANGE}|\d+)(?: ?[+-] ?\d+(?![\dd]| ?-| ?/ ?r))?"

_UNARMOURED = 9
_POINTS_A_DIE = 4.5
_POINTS = r" ?(?:hps?|hit points?)\b"
_CLASSES = {
    "f": HeroClass.FIGHTER,
    "c": HeroClass.CLERIC,
    "m": HeroClass.MAGIC_USER,
    "t": HeroClass.THIEF,
    "d": HeroClass.DWARF,
    "e": HeroClass.ELF,
    "h": HeroClass.HALFLING,
}
_CLASS = r"fighter|ftr|cleric|magic[- ]?user|m-?u|thief|dwarf|elf|halfling|[fcmtdeh]"


class Words:
    """A value that is read from the left, in any letter case."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest, re.IGNORECASE | re.ASCII):
            self.rest = self.rest[found.end() :].lstrip()
        return found

    def pluck(self, pattern: str) -> re.Match[str] | None:
        """Take something from anywhere."""
        if found := re.search(pattern, self.rest, re.IGNORECASE | re.ASCII):
            self.rest = f"{self.rest[: found.start()]} {self.rest[found.end() :]}".strip()
        return found


def read_dice(text: str, draft: Draft) -> str:
    """The canonical spelling, and a doubt if it is a range that other dice also fit."""
    dice = parse_dice(text)
    if span := re.match(RANGE, text):
        low, high = map(int, re.findall(r"\d+", span[0]))
        first, *others = range_readings(low, high)
        if others:
            draft.doubt(f"{quoted(span[0])} is read as {first}, but could be {others[0]}.")
    return str(dice)


def hit_dice(text: str, draft: Draft) -> str:
    draft.stars = text.count("*")
    words = Words(text.replace("*", "").strip())
    dice, bonus = _hit_dice(words, draft)
    draft.fields.update(hit_dice=dice, hit_dice_bonus=bonus)
    notes = [f"{dice}{bonus:+}" if bonus else str(dice) if dice else "less than 1"]
    words.pluck(rf"\([^()]*{_POINTS}\)|\(hps? ?\d+\)")
    if turned := words.pluck(r"\(turn(?:s|ed)? as (\d+)(?: ?hd)?\)"):
        draft.fields["turned_as"] = int(turned[1])
        draft.traits.append(Trait.UNDEAD)
        notes.append(f"undead, turned as {turned[1]}")
    if attack := words.pluck(r"\((\+\d+)\)"):
        notes.append(f"{attack[1]} is an attack bonus, for which its hit dice stand")
    if draft.stars:
        notes.append(counted(draft.stars, "special ability", "special abilities"))
    draft.unused(words.rest)
    return ", ".join(notes)


def _hit_dice(words: Words, draft: Draft) -> tuple[int, int]:
    written = quoted(f"HD {words.rest}")
    if points := words.take(rf"({DICE}){_POINTS}"):
        span = parse_dice(points[1])
        return dice_for_points((span.lowest + span.highest) / 2, draft), 0
    if words.take(r"(?:1 ?/ ?[248]|0?\.5|< ?1)(?![\d/])"):
        return 0, 0
    if rolled := words.take(r"(\d*)d(\d+)(?: ?([+-]) ?(\d+))?"):
        count = int(rolled[1] or 1)
        if count == 1 and int(rolled[2]) <= 4:
            draft.doubt(f"{written} is read as hit points, so as less than one hit die.")
            return 0, 0
        return count, int(rolled[3] + rolled[4]) if rolled[3] else 0
    found = words.take(r"(\d+)(?: ?(\+|--?|to) ?(\d+)(?![\dd]))?")
    if not found:
        raise Invalid(f"Cannot read {written}. Write hit dice like 3, 4+1, 1-1 or 1/2.")
    dice, sign, other = int(found[1]), found[2], int(found[3] or 0)
    if sign == "+" or (sign == "-" and other <= dice):
        return dice, int(f"{sign}{other}")
    if words.take(r"(?:(?:,? ?or|[,/]) ?\d+ ?)+") or sign:
        draft.doubt(f"{written} is read as a choice of sizes, and {dice} is taken.")
    return dice, 0


def dice_for_points(points: float, draft: Draft) -> int:
    if points < _POINTS_A_DIE:
        return 0
    dice = round(points / _POINTS_A_DIE)
    draft.doubt(f"Hit dice are not given, so {points:g} hit points are read as {dice}.")
    return dice


def hit_points(text: str, draft: Draft) -> str:
    words = Words(text)
    listed = words.take(r"\d+(?: ?(?:,|/|and|, and) ?\d+)*(?![\dd-])(?: ?(?:each|ea)\b)?")
    points = [int(number) for number in re.findall(r"\d+", listed[0])] if listed else []
    draft.unused(words.rest)
    if points and "hit_dice" not in draft.fields:
        draft.fields["hit_dice"] = dice_for_points(sum(points) / len(points), draft)
        return "used in place of hit dice"
    if len(points) < 2:
        return f"{NOT_USED}, since monsters lose hit dice"
    number = draft.fields.setdefault("number", str(len(points)))
    if number != str(len(points)):
        draft.doubt(f"Hit points are listed for {len(points)}, but the number is {number}.")
    return f"one figure for each of {len(points)} monsters"


def armour_class(text: str, draft: Draft) -> str:
    words = Words(text)
    found = words.take(r"(-?\d+)(?: ?\[(-?\d+)\])?")
    if not found:
        draft.doubt(f"No armour class is given as a number, so it is taken as {_UNARMOURED}.")
        draft.fields["armour_class"] = _UNARMOURED
        return f"{_UNARMOURED}, unarmoured"
    value = int(found[1])
    if found[2]:
        value, ascending = sorted((value, int(found[2])))
        if value + ascending not in (19, 20):
            draft.doubt(f"The two numbers of AC {found[0]} do not agree; {value} is taken.")
    elif value > 10:
        value = _descending(value, draft)
    elif value == 10:
        draft.doubt("AC 10 is read as descending. If it ascends, write AC 9.")
    draft.fields["armour_class"] = value
    meaning = f"{value}, descending"
    if weapon := words.take(r"\(([ms])\)"):
        silver = weapon[1].lower() == "s"
        draft.needs(*[Harm.SILVER] * silver, Harm.MAGIC)
        meaning += f", harmed only by {'silver or ' * silver}magic"
    draft.unused(words.rest and f"AC {words.rest}")
    return meaning


def _descending(ascending: int, draft: Draft) -> int:
    draft.basic_fantasy = draft.saves_by_class
    usual, basic = 19 - ascending, 20 - ascending
    taken = basic if draft.basic_fantasy else usual
    draft.doubt(
        f"AC {ascending} is read as ascending: that is {basic} in Basic Fantasy and {usual} in "
        f"most other games. {taken} is taken; write AC {usual} or AC {basic} to settle it."
    )
    return taken


def save(text: str, draft: Draft) -> str:
    words = Words(text)
    if words.take(r"d ?\d+,? w ?\d+,? p ?\d+,? b ?\d+,? s ?\d+"):
        words = Words(re.sub(r"^\((\d+)\)", r"F\1", words.rest).strip("()"))
    if words.take(r"(?:0[- ](?:level )?(?:human|man)|(?:level )?0|normal (?:hu)?man|n[hm])\b"):
        draft.fields["save_level"] = 0
        meaning = "as a normal human"
    elif found := words.take(rf"({_CLASS})[ :-]*(?:level )?(\d+)"):
        hero_class = _CLASSES[found[1][0].lower()]
        draft.fields.update(save_class=hero_class, save_level=int(found[2]))
        meaning = f"as a level {found[2]} {hero_class.lower().replace('_', '-')}"
    else:
        meaning = "as a fighter of its hit dice"
        draft.doubt(f"The save {quoted(text)} names no class and level, so it saves {meaning}.")
        return meaning
    draft.saves_by_class = True
    draft.unused(words.rest)
    return meaning


def move(text: str, draft: Draft) -> str:
    rounds = r"\( ?\d+ ?(?:'|ft\.?)? ?\)"
    if only_rounds := re.fullmatch(r"\(([0-9]+)'?\)", text):
        text = f"{int(only_rounds[1]) * 3}' {text}"
    speeds = re.findall(r"""(\d+) ?("|'|ft|feet)?""", re.sub(rounds, "", text), re.ASCII)
    if not speeds:
        draft.doubt(f"The move {quoted(text)} has no number, so it is taken as 120 feet a turn.")
        return "120 feet a turn"
    per_turn = bool(re.search(rounds, text))
    draft.fields["move"] = max(_feet(int(speed), mark, per_turn, draft) for speed, mark in speeds)
    flies = bool(re.search(r"\bfl(?:y|ies|ight)", text, re.IGNORECASE))
    draft.traits.extend([Trait.FLIES] * flies)
    notes = ", at its fastest" * (len(speeds) > 1) + ", flying" * flies
    return f"{draft.fields['move']} feet a turn{notes}"


def _feet(speed: int, mark: str, per_turn: bool, draft: Draft) -> int:
    if mark == '"' or (not mark and not per_turn and speed < 30):
        if not mark and speed in (10, 20):
            draft.doubt(f"A move of {speed} is read as {speed * 10} feet a turn, not {speed}.")
        return speed * 10
    if draft.basic_fantasy and not per_turn:
        draft.doubt(f"A move of {speed} is read as feet a round, as in Basic Fantasy.")
        return speed * 3
    if not per_turn and 0 < speed < 60:
        draft.doubt(f"A move of {speed} is read as feet a turn. A round's would be {speed * 3}.")
    return speed


def morale(text: str, draft: Draft) -> str:
    words = Words(text)
    found = words.take(r"\d+")
    if not found or not 2 <= int(found[0]) <= 12:
        draft.doubt(f"The morale {quoted(text)} is not from 2 to 12, so it is taken as 8.")
        return "8"
    draft.fields["morale"] = int(found[0])
    draft.unused(words.rest and f"morale {words.rest}")
    return found[0]


def number(text: str, draft: Draft) -> str:
    if "number" in draft.fields:
        return f"{NOT_USED}, since this block is for {draft.fields['number']}"
    words = Words(text)
    dice = rf"{DICE}(?: ?x ?\d+)?"
    wandering = words.take(dice)
    lair = words.pluck(rf"\(({dice})\)") or words.pluck(rf"lair ({dice})")
    words.pluck(rf"wild ({dice})")
    if wandering and wandering[0] != "0":
        draft.fields["number"] = read_dice(wandering[0], draft)
        meaning = f"{draft.fields['number']}{', the number that wanders' * bool(lair)}"
    elif lair and lair[1] != "0":
        draft.fields["number"] = read_dice(lair[1], draft)
        meaning = f"{draft.fields['number']}, the number in a lair"
    else:
        draft.doubt(f"The number {quoted(text)} gives none in a dungeon, so it is taken as 1.")
        return "1"
    draft.unused(words.rest)
    return meaning


def xp(text: str, draft: Draft) -> str:
    words = Words(text)
    found = words.take(r"(\d{1,3}(?:,\d{3})+|\d+)(?![\d.])( ?(?:each|ea)\b)?")
    draft.unused(words.rest and f"XP {words.rest}")
    if not found:
        return "by its hit dice"
    draft.fields["xp"] = int(found[1].replace(",", ""))
    if not found[2] and draft.fields.get("number", "1") != "1":
        draft.doubt(f"XP {found[1]} is read as the award for each one, not for them all.")
    return f"{draft.fields['xp']} each"


def level_and_xp(text: str, draft: Draft) -> str:
    return xp(text.partition("/")[2].strip() or text, draft)
