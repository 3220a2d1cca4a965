"""Cuts a stat block into its heading and its labelled parts."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from lonehand.engine import Invalid, _


class Label(StrEnum):
    """A part of a stat block. Its value is its key in `readings.PARTS`."""

    HIT_DICE = "hit-dice"
    HIT_POINTS = "hit-points"
    ARMOUR_CLASS = "armour-class"
    ATTACKS = "attacks"
    DAMAGE = "damage"
    TO_HIT = "to-hit"
    MOVE = "move"
    SAVE = "save"
    MORALE = "morale"
    NUMBER = "number"
    LEVEL_AND_XP = "level-and-xp"
    XP = "xp"
    SPECIAL = "special"
    DEFENCE = "defence"
    ALIGNMENT = "alignment"
    TREASURE = "treasure"
    OTHER = "other"


_NOT_AGAINST = r"(?!s?\.? (?:vs|versus|or |for |poison|paraly|petrif|death|spell|breath|wand))"
# The first pattern is a label anywhere. The second is also an ordinary word, so it is a label only
# after punctuation or before a colon.
_SPELLINGS = {
    Label.HIT_DICE: (r"hit di[c]?e|(?<![0-9] )hd|hd(?=\s*[:=0-9])", None),
    Label.HIT_POINTS: (r"(?:hit points|hps?)(?=[ :=]*[0-9])", None),
    Label.ARMOUR_CLASS: (r"armou?r class|a?ac", r"armou?r"),
    Label.ATTACKS: (r"(?:no\.? of |number of |# ?)at(?:tacks?|t|k)?s?|atks?|att", r"attacks?|at"),
    Label.DAMAGE: (r"damage/attack|dm?g|d(?= [0-9]+[-d][0-9])", r"damage|dam|d(?=[ :])"),
    Label.TO_HIT: (r"thac[0o]", r"attack bonus|ab|bth|to hit"),
    Label.MOVE: (r"movement|mv", r"move|speed"),
    Label.SAVE: (rf"saves? as|saving throws?|sv{_NOT_AGAINST}", rf"saves?{_NOT_AGAINST}"),
    Label.MORALE: (r"morale|ml", r"mor"),
    Label.NUMBER: (
        r"(?:no\.? ?|number |# ?)(?:enc(?:ountered)?|app(?:earing)?)|enc|na(?= [0-9]+d[0-9])",
        r"na(?=[ :]+[0-9d])",
    ),
    Label.LEVEL_AND_XP: (r"(?:challenge level|level|lvl?|cl) ?/ ?x\.?p(?:\.? value)?", None),
    Label.XP: (r"xp(?: value)?|x\.p", r"exp(?:erience)?"),
    Label.SPECIAL: (
        None,
        r"special(?! defen)(?: attacks?| abilities)?(?= *[^ ,;\n])|sa|spc",
    ),
    Label.DEFENCE: (None, r"special defen[cs]es?|sd"),
    Label.ALIGNMENT: (r"alignment|al(?= (?:[lnc][egn]?|any|lawful|neutral|chaotic)\b)", r"al"),
    Label.TREASURE: (r"hoard class|treasure type|tt|hc", r"hoard|treasure|trs"),
    Label.OTHER: (
        None,
        r"size|sz|intelligence|int|freq(?:uency)?|% in lair|magic resistance|mr|mc"
        r"|(?:lair|lv|book|page)(?=:)",
    ),
}
_LABEL = re.compile(
    r"(?<![a-z0-9#'-])(?:"
    + "|".join(
        f"(?P<{label.name}_{strength}>{pattern})"
        for strength, which in (("sure", 0), ("word", 1))
        for label, patterns in _SPELLINGS.items()
        if (pattern := patterns[which])
    )
    + r")(?![a-z'])\.?(?P<colon> *[:=])?",
    re.IGNORECASE,
)
_MARKS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u2032\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
    | {"\u00d7": "x", "\u00bd": " 1/2", "\u00bc": " 1/4", "\u2044": "/", "\t": "  ", "|": "  "}
)
_BOLD = re.compile(r"(?<![0-9*])\*\*([A-Za-z#][^*\n]*)\*\*")
_WRAPPED_WORD = re.compile(r"(?<=[a-z])-\n(?=[a-z])|(?<=[0-9]-)\n(?=[0-9])")
_WRAPPED_LABEL = re.compile(
    r"\b(hit|armou?r|no\.|of|save|saving|treasure|hoard) ?\n"
    r"(?=di[c]?e|points|class|of|attacks|as|throw|type|app|enc)",
    re.IGNORECASE,
)
_OPENS_BLOCK = re.compile(r"[(\[](?= *(?:AC|HD|AL|MV)(?![a-z]))", re.IGNORECASE)
_MAY_COME_LAST = {"HD": "hit dice", "AC": "armou?r class", "damage": "dmg", "XP": "experience"}
_LABEL_LAST = r"(?<=[:;,]) ?([0-9][0-9d/+-]*+) ({})(?=[,;.]|$)"
_ALWAYS_LABELS = (Label.HIT_DICE, Label.SPECIAL, Label.DEFENCE, Label.OTHER)
"""Any other is a mere word if the same label stands elsewhere with a colon."""
_AFTER_BREAK = re.compile(r"(?:^|[;,.:\n]| {2}) *\Z")
_VALUE_END = r";|\n *\n|\n(?= *[A-Z][a-z]* ?[A-Za-z:])|\n(?= *[^\w\s(\[+/'\"])|\. +(?=[A-Z][a-z])"


@dataclass
class Parts:
    heading: str
    values: list[tuple[Label, str]] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)
    """Text that belongs to no label."""

    def get(self, label: Label) -> str | None:
        return next((value for found, value in self.values if found is label and value), None)


def split_parts(text: str) -> Parts:
    text = _tidy(text)
    if re.search(r"\d{13}", text):
        raise Invalid(_("A number in a stat block has at most 12 digits."), key="number-too-long")
    labels = list(_labels(text))
    starts = [found.start() for _label, found in labels] + [len(text)]
    parts = Parts(text[: starts[0]])
    if sum(label is Label.HIT_DICE for label, _found in labels) > 1:
        message = _("This gives hit dice twice. Paste one monster's stat block at a time.")
        raise Invalid(message, key="two-stat-blocks")
    for (label, found), end in zip(labels, starts[1:], strict=True):
        value, *rest = split_outside(text[found.end() : end].lstrip(), _VALUE_END)
        value = " ".join(value.split()).strip(" ,.")
        if page := re.match(r"(\w*\d) +(.+)", value) if found[0].lower() == "page:" else None:
            value, rest = page[1], [page[2], *rest]
        if parts.get(label) is None or label in (Label.SPECIAL, Label.DEFENCE, Label.OTHER):
            parts.values.append((label, value))
        else:
            parts.strays.append(f"{found[0]} {value}")
        parts.strays.append(". ".join(filter(None, rest)))
    return parts


def split_outside(text: str, separator: str) -> list[str]:
    """Split wherever a pattern fits outside brackets."""
    pieces, start = [], 0
    for found in re.finditer(separator, _without_brackets(text)):
        pieces.append(text[start : found.start()].strip())
        start = found.end()
    return [*pieces, text[start:].strip()]


def _without_brackets(text: str) -> str:
    """The same length, with each pair of brackets and all between them blanked out."""
    opened: dict[str, list[int]] = {")": [], "]": []}
    spans: list[tuple[int, int]] = []
    for bracket in re.finditer(r"[()\[\]]", text):
        if bracket[0] in "([":
            opened[")" if bracket[0] == "(" else "]"].append(bracket.start())
        elif opened[bracket[0]]:
            start = opened[bracket[0]].pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, bracket.end()))
    blanked = list(text)
    for start, end in spans:
        blanked[start:end] = "_" * (end - start)
    return "".join(blanked)


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", "\n".join(text.splitlines()).translate(_MARKS))
    text = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
    text = _BOLD.sub(r"\1", text.replace("''", '"'))
    text = re.sub(r"(?i)\b(\d+)w(?=\d+\b)", r"\1d", text.replace("+-", "-"))
    text = _WRAPPED_LABEL.sub(r"\1 ", _WRAPPED_WORD.sub("", text))
    for label, spelt_out in _MAY_COME_LAST.items():
        if not re.search(rf"(?:{label}|{spelt_out})[\s:=]*-?[0-9d]", text, re.IGNORECASE):
            text = re.sub(_LABEL_LAST.format(label), r"; \2 \1", text, flags=re.IGNORECASE)
    if wrapped := _OPENS_BLOCK.search(text):
        # Older modules put the whole block in brackets after the name.
        at = wrapped.start()
        end = at + len(text[at:]) - len(_without_brackets(text[at:]).lstrip("_"))
        text = f"{text[:at]}:{text[at + 1 : end - 1]};{text[end:]}" if end > at else text
    return text


def _kind(found: re.Match[str]) -> tuple[Label, str]:
    group = next(name for name, words in found.groupdict().items() if words)
    name, strength = group.rsplit("_", 1)
    return Label[name], strength


def _labels(text: str) -> Iterator[tuple[Label, re.Match[str]]]:
    seen: set[Label] = set()
    candidates = [(*_kind(found), found) for found in _LABEL.finditer(_without_brackets(text))]
    with_colons = {label for label, _strength, found in candidates if found["colon"]}
    for label, strength, found in candidates:
        if label in with_colons and not found["colon"] and label not in _ALWAYS_LABELS:
            continue
        set_off = _AFTER_BREAK.search(text, max(0, found.start() - 8), found.start())
        # A name may begin with such a word, as Speed Demon does.
        in_name = not seen and not found["colon"]
        if (strength == "sure" and (set_off or label not in seen)) or (
            found["colon"] or (set_off and not in_name and ":" not in set_off[0])
        ):
            seen.add(label)
            yield label, found
