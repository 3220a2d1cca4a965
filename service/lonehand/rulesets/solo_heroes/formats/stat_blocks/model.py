"""What comes of reading a stat block."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta

from lonehand.engine import Shape, Words
from lonehand.rulesets.solo_heroes.content.monsters import Harm, Monster, Trait
from lonehand.rulesets.solo_heroes.words import readings
from lonehand.rulesets.solo_heroes.words.readings import quoted

MAX_LENGTH = 4000

StatBlockText = Annotated[str, Meta(min_length=1, max_length=MAX_LENGTH)]


class PartReading(Shape, frozen=True):
    """How one part of a stat block was understood."""

    part: Words
    """Which part, such as "hit dice"."""
    written: str
    """What the block says."""
    meaning: Words
    """What that was taken to mean."""


class StatBlock(Shape, frozen=True):
    """A stat block as it was understood."""

    monster: Monster
    """One of the monsters."""
    number: str
    """How many there are: a number or a dice expression."""
    readings: tuple[PartReading, ...]
    """Each part, and its meaning."""
    ambiguities: tuple[Words, ...]
    """The warnings: each guess or omission that could change play, as a sentence."""
    defaults: tuple[Words, ...] = ()
    """What was filled in or read in the usual way, and needs no attention."""

    @property
    def echo(self) -> Words:
        """On one line, the readings that make a difference."""
        used = (reading for reading in self.readings if not readings.is_unused(reading.meaning))
        return readings.echo(*(readings.part(reading.part, reading.meaning) for reading in used))


@dataclass
class Draft:
    """A monster in the making. Each part's reader adds to it."""

    fields: dict[str, Any] = field(default_factory=dict)
    """Arguments for `Monster`."""
    traits: list[Trait] = field(default_factory=list)
    remarks: list[Words] = field(default_factory=list)
    """Warnings and defaults, in the order in which they arose."""
    stars: int = 0
    saves_by_class: bool = False
    basic_fantasy: bool = False
    """It words things as that game does, or its armour class ascends yet it saves as a class."""
    saves_on_one_number: bool = False

    def doubt(self, sentence: Words) -> None:
        self.remarks.append(sentence)

    def unused(self, text: str) -> None:
        """Own up to words that have no effect on the monster."""
        if any(character.isalnum() for character in text):
            self.doubt(readings.not_applied(_trimmed(text)))

    def aside(self, text: str) -> None:
        """The same, for words that could make no difference to a fight."""
        if any(character.isalnum() for character in text):
            self.doubt(readings.set_aside(_trimmed(text)))

    def unused_after(self, label: Words, text: str) -> None:
        """The same, for words that mean little without the one that they followed."""
        if text:
            rest = " ".join(text.rstrip(" ,;:.+*").split())[:60]
            self.doubt(readings.not_applied(readings.quotation(readings.part(label, rest))))

    def needs(self, *harms: Harm) -> None:
        self.fields["harmed_only_by"] = harms


def _trimmed(text: str) -> str:
    """In quotes, with no punctuation around it but the sign of a bonus."""
    return quoted(re.sub(r"^(?:[ ,;:.*]|\+(?!\d))+", "", text).rstrip(" ,;:.+*"))
