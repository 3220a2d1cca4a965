"""Reads a quest from a file in any of its formats, and checks it."""

from dataclasses import dataclass

from lonehand.authoring import CheckReport, Document, FileToCheck, read_document
from lonehand.rulesets.heroquest.formats.quests.drawing import draw
from lonehand.rulesets.heroquest.formats.quests.heroscribe import is_xml, read_heroscribe
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import Quest
from lonehand.rulesets.heroquest.formats.quests.names import with_keys
from lonehand.rulesets.heroquest.formats.quests.validation import validate


@dataclass(frozen=True)
class _Reading:
    format: str
    document: Document[Quest]
    layout: Layout | None = None
    """None unless the file has a quest's shape and all its names are known."""


def read_quest(content: str | bytes, field: str | None = None) -> Quest:
    """A playable quest from YAML, JSON or HeroScribe XML. Raises `Invalid` or `TooLarge`."""
    return _read(content).document.accepted(field)


def check(file: FileToCheck) -> CheckReport:
    """Check a quest in YAML or JSON, or convert one from HeroScribe XML, and draw its map."""
    reading = _read(file.content())
    quest, layout = reading.document.value, reading.layout
    return reading.document.report(
        reading.format, quest.name if quest else None, draw(layout) if layout else None
    )


def _read(content: str | bytes) -> _Reading:
    if is_xml(content):
        format, document = "heroscribe", read_heroscribe(content)
    else:
        format, document = "quest", read_document(content, Quest)
    if document.value is not None:
        document.value = with_keys(document.value, document)
    if document.value is None or document.mistakes:
        return _Reading(format, document)
    layout = Layout(document.value)
    validate(layout, document)
    return _Reading(format, document, layout)
