"""The parts of a stat block that are numbers. Each reader gives back its meaning."""

import re

from lonehand.engine import Invalid, Words, _
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.monsters import Harm, Trait
from lonehand.rulesets.solo_heroes.content.notation import parse_dice, range_readings
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import Draft
from lonehand.rulesets.solo_heroes.words import names, readings
from lonehand.rulesets.solo_heroes.words.readings import quoted

RANGE = r"\d+ ?--? ?\d+(?![\dd])"
ROLL = r"\d*d(?:\d+|%)(?:(?:k[hl]?|d[hl])\d+)?"
DICE = rf"(?:{ROLL}|{RANGE}|\d+)(?: ?[+-] ?\d+(?![\dd]| ?-| ?/ ?r))?"

_UNARMOURED = 9
_POINTS_A_DIE = 4.5
_POINTS = r" ?(?:hps?|hit points?)\b"
_BRACKETED_FEET = r"\( ?(\d+) ?(?:'|ft\.?)? ?\)"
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


class Cursor:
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
            draft.doubt(readings.two_readings(quoted(span[0]), str(first), str(others[0])))
    return str(dice)


def hit_dice(text: str, draft: Draft) -> Words:
    draft.stars = text.count("*")
    words = Cursor(text.replace("*", "").strip())
    dice, bonus = _hit_dice(words, draft)
    draft.fields.update(hit_dice=dice, hit_dice_bonus=bonus)
    notes: list[Words] = [
        f"{dice}{bonus:+}" if bonus else str(dice) if dice else readings.UNDER_ONE
    ]
    words.pluck(rf"\([^()]*{_POINTS}\)|\(hps? ?\d+\)")
    if turned := words.pluck(r"\(turn(?:s|ed)? as (\d+)(?: ?hd)?\)"):
        draft.fields["turned_as"] = int(turned[1])
        draft.traits.append(Trait.UNDEAD)
        notes.append(readings.turned_as(turned[1]))
    if attack := words.pluck(r"\((\+\d+)\)"):
        notes.append(readings.attack_bonus(attack[1]))
    if draft.stars:
        notes.append(readings.stars(draft.stars))
    draft.unused(words.rest)
    return readings.with_commas(*notes)


def _hit_dice(words: Cursor, draft: Draft) -> tuple[int, int]:
    written = quoted(f"HD {words.rest}")
    if both := words.take(rf"{DICE}{_POINTS} ?\((?:as )?(\d[\d +]*) ?(?:hd|hit dice)\)"):
        return _hit_dice(Cursor(both[1]), draft)
    if points := words.take(rf"(?!1-1\b)({DICE}|\d+ to \d+){_POINTS}"):
        span = parse_dice(points[1].lower().replace(" to ", "-"))
        return dice_for_points((span.lowest + span.highest) / 2, draft), 0
    if words.take(r"(?:1 ?/ ?[248]|0?\.5|< ?1)(?![\d/])"):
        return 0, 0
    if rolled := words.take(r"(\d*)d(\d+)(?: ?([+-]) ?(\d+))?"):
        count = int(rolled[1] or 1)
        if count == 1 and int(rolled[2]) <= 4:
            draft.doubt(readings.small_die(written))
            return 0, 0
        return count, int(rolled[3] + rolled[4]) if rolled[3] else 0
    found = words.take(r"(\d+)(?: ?(\+|--?|~|to) ?(\d+)(?![\dd]| ?/ ?[a-z]))?")
    if not found:
        message = _("Cannot read {text}. Write hit dice like 3, 4+1, 1-1 or 1/2.", text=written)
        raise Invalid(message, key="unreadable-hit-dice")
    dice, sign, other = int(found[1]), found[2], int(found[3] or 0)
    if sign == "+" or (sign == "-" and other <= dice):
        return dice, int(f"{sign}{other}")
    if words.take(r"(?:(?:,? ?or|[,/]) ?\d+ ?)+") or sign:
        draft.doubt(readings.sizes(written, dice))
    return dice, 0


def dice_for_points(points: float, draft: Draft) -> int:
    if points < _POINTS_A_DIE:
        return 0
    dice = round(points / _POINTS_A_DIE)
    draft.doubt(readings.no_hit_dice(f"{points:g}", dice))
    return dice


def class_level(heading: str) -> str | None:
    """The 5 of "Sergeant (Ftr5)" or of "a 5th-level fighter"."""
    kinds = r"fighter|ftr|cleric|clr|magic[- ]?user|m-?u|thief|thf"
    pattern = rf"[(,] ?(?:{kinds}|[fct]) ?(\d\d?)\b|\b(\d\d?)\w\w[- ]level (?:{kinds})"
    found = re.search(pattern, heading, re.IGNORECASE | re.ASCII)
    return found and (found[1] or found[2])


def hit_points(text: str, draft: Draft) -> Words:
    words = Cursor(text)
    listed = words.take(r"\d+(?: ?(?:,|/|and|, and) ?\d+)*(?![\dd-])(?: ?(?:each|ea)\b)?")
    points = [int(number) for number in re.findall(r"\d+", listed[0])] if listed else []
    if "hit_dice" not in draft.fields and (span := words.take(RANGE)):
        points = [sum(map(int, re.findall(r"\d+", span[0]))) // 2]
    draft.aside(words.rest)
    if points and "hit_dice" not in draft.fields:
        draft.fields["hit_dice"] = dice_for_points(sum(points) / len(points), draft)
        return readings.FOR_HIT_DICE
    if len(points) < 2:
        return readings.UNUSED_HIT_POINTS
    number = draft.fields.setdefault("number", str(len(points)))
    if number != str(len(points)):
        draft.doubt(readings.miscounted(len(points), number))
    return readings.one_each(len(points))


def armour_class(text: str, draft: Draft) -> Words:
    words = Cursor(text)
    found = words.take(r"(-?\d+)(?: ?\[(-?\d+)\])?")
    if not found:
        draft.doubt(readings.no_armour(_UNARMOURED))
        draft.fields["armour_class"] = _UNARMOURED
        return readings.unarmoured(_UNARMOURED)
    value = int(found[1])
    draft.basic_fantasy &= value >= 10 and not found[2]
    if found[2]:
        value, ascending = sorted((value, int(found[2])))
        if value + ascending not in (19, 20):
            draft.doubt(readings.two_armours(found[0], value))
    elif value > 10:
        value = _descending(value, draft)
    elif value == 10 and not draft.basic_fantasy:
        draft.doubt(readings.ARMOUR_TEN)
    draft.fields["armour_class"] = value
    meaning = readings.descending(value)
    if weapon := words.pluck(r"\([ms]\)|[\u2020\u2021]"):
        silver = weapon[0].lower() in ("(s)", "\u2020")
        draft.needs(*[Harm.SILVER] * silver, Harm.MAGIC)
        needs = readings.NEEDS_SILVER if silver else readings.NEEDS_MAGIC
        meaning = readings.with_commas(meaning, needs)
    draft.unused_after(readings.AC, words.rest)
    return meaning


def _descending(ascending: int, draft: Draft) -> int:
    draft.basic_fantasy |= draft.saves_by_class
    usual, basic = 19 - ascending, 20 - ascending
    taken = basic if draft.basic_fantasy else usual
    remark = readings.ascending_as_usual if draft.basic_fantasy else readings.ascending
    draft.doubt(remark(ascending, basic, usual, taken))
    return taken


def save(text: str, draft: Draft) -> Words:
    words = Cursor(text)
    if words.take(r"d ?\d+,? w ?\d+,? p ?\d+,? b ?\d+,? s ?\d+"):
        words = Cursor(re.sub(r"^\((\d+)\)", r"F\1", words.rest).strip("()"))
    if words.take(r"(?:0[- ](?:level )?(?:human|man)|(?:level )?0|normal (?:hu)?man|n[hm])\b"):
        draft.fields["save_level"] = 0
        meaning = readings.AS_A_HUMAN
    elif found := words.take(rf"({_CLASS})[ :-]*(?:level )?(\d+)"):
        hero_class = _CLASSES[found[1][0].lower()]
        draft.fields.update(save_class=hero_class, save_level=int(found[2]))
        meaning = readings.as_a_class(found[2], names.hero_class(hero_class))
    else:
        draft.saves_on_one_number = text[0].isdigit()
        remark = readings.one_save if text.isdigit() else readings.no_save
        draft.doubt(remark(quoted(text)))
        return readings.AS_A_FIGHTER
    draft.saves_by_class = True
    if bonus := words.take(r"(?:at )?\+ ?(\d)\b"):
        draft.fields["save_bonus"] = int(bonus[1])
    words.take(r"\((?:as|equal to) hit dice\)")
    draft.unused(words.rest)
    return meaning


def move(text: str, draft: Draft) -> Words:
    if only_rounds := re.fullmatch(r"\(([0-9]+)'?\)", text):
        text = f"{int(only_rounds[1]) * 3}' {text}"
    plain = re.sub(r"\((?:AA|MC)\b[^)]*\)", "", _without_commas(text))
    speeds = re.findall(r"""(\d+) ?("|'|ft|feet)?""", re.sub(_BRACKETED_FEET, "", plain), re.ASCII)
    if not speeds:
        draft.doubt(readings.no_move(quoted(text)))
        return readings.feet(120)
    per_turn = _is_per_turn(plain, draft)
    # Speeds with no mark share a unit, so the 36 of "6 (fly 36)" is in inches too.
    bare = [int(speed) for speed, mark in speeds if not mark]
    in_inches = not per_turn and (min(bare, default=0) < 30 or draft.saves_on_one_number)
    draft.fields["move"] = max(
        _inches(int(speed), mark, draft)
        if mark == '"' or (not mark and in_inches and int(speed) < 60)
        else _feet(int(speed), per_turn, draft)
        for speed, mark in speeds
    )
    flies = bool(re.search(r"\bfl(?:y|ies|ight|\b)", text, re.IGNORECASE))
    draft.traits.extend([Trait.FLIES] * flies)
    notes = [readings.FASTEST] * (len(speeds) > 1) + [readings.FLYING] * flies
    return readings.with_commas(readings.feet(draft.fields["move"]), *notes)


def _is_per_turn(text: str, draft: Draft) -> bool:
    """Brackets hold a round's move, but in Basic Fantasy they hold a short turning distance."""
    if not draft.basic_fantasy:
        return bool(re.search(_BRACKETED_FEET, text))
    pairs = re.findall(rf"(\d+)\D{{0,4}}{_BRACKETED_FEET}", text)
    return any(int(turn) == 3 * int(third) > 60 for turn, third in pairs)


def _inches(speed: int, mark: str, draft: Draft) -> int:
    if not mark and speed in (10, 20):
        draft.doubt(readings.inches(speed, speed * 10))
    return speed * 10


def _feet(speed: int, per_turn: bool, draft: Draft) -> int:
    if draft.basic_fantasy and not per_turn:
        draft.doubt(readings.by_the_round(speed))
        return speed * 3
    if not per_turn and 0 < speed < 60:
        draft.doubt(readings.by_the_turn(speed, speed * 3))
    return speed


def morale(text: str, draft: Draft) -> Words:
    words = Cursor(text)
    found = words.take(r"\d+")
    if not found or not 2 <= int(found[0]) <= 12:
        draft.doubt(readings.no_morale(quoted(text)))
        return "8"
    draft.fields["morale"] = int(found[0])
    draft.unused_after(readings.PARTS["morale"], words.rest)
    return found[0]


def number(text: str, draft: Draft) -> Words:
    if "number" in draft.fields:
        return readings.unused_number(draft.fields["number"])
    words = Cursor(re.sub(r"(\d*d\d+ ?[+-] ?\d+)(?= ?x ?\d)", r"[\1]", _without_commas(text)))
    dice = rf"(?:{DICE}|\[{DICE}\])(?: ?x ?\d+)?(?![\d%])"
    wandering = words.take(dice)
    lair = words.pluck(rf"\(({dice})\)") or words.pluck(rf"lair ({dice})")
    words.pluck(rf"wild ({dice})")
    if wandering and wandering[0] != "0":
        met = draft.fields["number"] = _how_many(wandering[0])
        meaning = readings.wandering(met) if lair else met
    elif lair and lair[1] != "0":
        draft.fields["number"] = _how_many(lair[1])
        meaning = readings.in_a_lair(draft.fields["number"])
    else:
        draft.doubt(readings.no_number(quoted(text)))
        return "1"
    draft.aside(words.rest)
    return meaning


def _how_many(text: str) -> str:
    return str(parse_dice(text.replace("[", "(").replace("]", ")")))


def _without_commas(text: str) -> str:
    return re.sub(r"(?<![\dd,])(\d\d?),(\d{3})(?!\d)", r"\1\2", text)


def xp(text: str, draft: Draft) -> Words:
    words = Cursor(text)
    found = words.take(r"(\d{1,3}(?:,\d{3})+|\d+)(?![\d.]| ?hd)( ?(?:each|ea)\b)?")
    a_point = words.take(r"\+ ?(\d+) ?(?:/|per) ?hp\b") if found else None
    draft.aside(f"XP {words.rest}" if words.rest else "")
    if not found:
        return readings.XP_BY_HIT_DICE
    draft.fields["xp"] = int(found[1].replace(",", ""))
    if a_point:
        dice, bonus = draft.fields.get("hit_dice", 0), draft.fields.get("hit_dice_bonus", 0)
        points = max(1, round(dice * _POINTS_A_DIE) + bonus)
        draft.fields["xp"] += int(a_point[1]) * points
        draft.doubt(readings.xp_by_points(points))
    if not found[2] and draft.fields.get("number", "1") != "1":
        draft.doubt(readings.whose_xp(found[1]))
    return readings.xp_each(draft.fields["xp"])


def level_and_xp(text: str, draft: Draft) -> Words:
    return xp(text.partition("/")[2].strip() or text, draft)
