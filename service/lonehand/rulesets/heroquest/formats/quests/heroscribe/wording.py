"""The table of regular wording in `data/wording.yaml`, compiled for one set of cards."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct

from lonehand.engine import cached, load_data
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import Card
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue

Words = dict[str, str]
"""What a pattern picked out of a sentence, by the keys that it gives."""

_GAP = r",?(?: (?!<hedge>\b)[^\s\d.]++){0,12}?"
_LOOKALIKES = str.maketrans("\u2018\u2019\u0130\u0131\u017f\u212a", "''IisK")
"""Curly apostrophes, and the letters that `re` takes for ASCII ones when it ignores case."""
_TERM = re.compile(r"<(?:(\w+):)?(\w+)>")


class Table(Struct, frozen=True):
    numbers: dict[str, int]
    terms: dict[str, str]
    subjects: list[str]
    readings: dict[str, list[str]]
    besides: dict[str, str]
    echoes: dict[str, list[str]]
    cues: dict[Cue, str]
    goals: dict[str, str]
    rewards: dict[str, str]


TABLE = load_data(__package__, "wording", Table)


class Wording:
    def __init__(self, content: Content) -> None:
        cards: dict[str, Mapping[str, Card]] = {
            "monster": content.monsters,
            "item": content.items,
            "spell": content.dread_spells,
            "hero": content.heroes,
        }
        self._terms = TABLE.terms | {"numeral": any_of(TABLE.numbers)}
        for term, deck in cards.items():
            self._terms[term] = any_of(n for c in deck.values() for n in (c.name, *c.aliases))
        self._compiled: dict[str, re.Pattern[str]] = {}

    def __getitem__(self, pattern: str) -> re.Pattern[str]:
        if pattern not in self._compiled:
            self._compiled[pattern] = self.compile(pattern)
        return self._compiled[pattern]

    def compile(self, pattern: str) -> re.Pattern[str]:
        return re.compile(rf"(?<!\w)(?:{self._expand(pattern)})(?!\w)", re.IGNORECASE)

    def strike(self, patterns: Iterable[str], text: str) -> tuple[list[Words], str]:
        """What some patterns pick out of a text, and the text with a bar in each match's place."""
        found: list[Words] = []
        for pattern in patterns:
            if matches := list(self[pattern].finditer(text)):
                found += map(_picked, matches)
                text = self[pattern].sub("|", text)
        return found, text

    def _expand(self, pattern: str) -> str:
        def term(found: re.Match[str]) -> str:
            key, name = found.groups()
            opening = f"(?P<{key}>" if key else "(?:"
            return f"{opening}{self._expand(self._terms[name])})"

        return _TERM.sub(term, pattern.replace("\n", "").replace(" ~", _GAP))


@cached(8)
def wording_of(content: Content) -> Wording:
    return Wording(content)


def any_of(names: Iterable[str]) -> str:
    """A pattern for some names, the longest first. Nothing in a name means anything in it."""
    ordered = sorted({plain(name) for name in names}, key=lambda name: (-len(name), name))
    return "|".join(re.sub(r"[^\w ']", ".", name).replace("'", "'?") for name in ordered)


def plain(text: str) -> str:
    """A text as patterns see it: with one kind of apostrophe, and no quotes, brackets or rules."""
    text = re.sub(r"[\"\u201c\u201d\u201e()|]|[\u2019']{2}|-{2,}", "", text)
    text = " ".join(text.translate(_LOOKALIKES).split())
    return re.sub("(?<=[a-z])- (?=[a-z])", "", text)  # A word that was broken at a line's end.


def _picked(match: re.Match[str]) -> Words:
    return {key: words for key, words in match.groupdict().items() if words}


def number(words: str) -> int:
    """The number that opens some words, such as "1,200 gold coins" or "two"."""
    digits = re.sub(r"\D", "", words)
    return int(digits) if digits else TABLE.numbers[re.split(" |gold", words.casefold())[0]]
