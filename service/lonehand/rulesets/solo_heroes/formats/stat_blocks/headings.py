"""A stat block's heading: what the monster is called, and how many there are."""

import re

from lonehand.engine import Words
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import Draft
from lonehand.rulesets.solo_heroes.formats.stat_blocks.numbers import DICE, Cursor, read_dice
from lonehand.rulesets.solo_heroes.words import readings
from lonehand.rulesets.solo_heroes.words.readings import quoted

_LONGEST = 100
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLURALS = (
    (r"(ss|us|is|ops|chaos)$", r"\1"),
    (r"(zomb|pix|nix|brown|faer|valkyr|kelp)ies$", r"\1ie"),
    (r"ies$", "y"),
    (r"(l|ar|oo)ves$", r"\1f"),
    (r"ieves$", "ief"),
    (r"(ch|sh|ss|[^a]x)es$", r"\1"),
    (r"(m)en$", r"\1an"),
    (r"(?<=\w\w)s$", ""),
)


def singular(name: str) -> str:
    for plural, ending in _PLURALS:
        changed, fits = re.subn(plural, ending, name, flags=re.IGNORECASE)
        if fits:
            return changed.upper() if name.isupper() else changed
    return name


def heading(text: str, draft: Draft) -> Words:
    first, _break, rest = text.strip().partition("\n")
    draft.unused(rest)
    words = Cursor(" ".join(first.split()).strip(" :;,.-#*_\"'"))
    words.take(r"\d+[a-z]?[.)] ")
    if found := (
        words.pluck(rf"\(x? ?({DICE})\)")
        or words.pluck(r"\bx ?(\d+)$")
        or words.take(rf"({DICE})(?: ?x)? ")
    ):
        draft.fields["number"] = read_dice(found[1], draft)
    elif found := words.take(rf"({'|'.join(_NUMBERS)}) (?=.*(?:s|men)$)"):
        draft.fields["number"] = str(_NUMBERS.index(found[1].lower()) + 1)
    name = " ".join(words.rest.split()).strip(" :;,.-*")
    if not name or len(name) > _LONGEST:
        draft.doubt(readings.unclear_name(quoted(first)) if name else readings.NO_NAME)
        name = "monster"
    number = draft.fields.get("number")
    draft.fields["name"] = name if number in (None, "1") else singular(name)
    return readings.so_many(number, draft.fields["name"]) if number else name
