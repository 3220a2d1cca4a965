"""Reads a quest from a file in any of its formats, and checks it."""

from dataclasses import dataclass
from importlib.resources import files

from msgspec.structs import replace

from lonehand.authoring import CheckReport, Document, FileToCheck, is_xml, read_document
from lonehand.engine import _, cached
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.catalogue import QUESTS
from lonehand.rulesets.heroquest.formats.quests.drawing import draw
from lonehand.rulesets.heroquest.formats.quests.heroscribe import read_heroscribe
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import Quest
from lonehand.rulesets.heroquest.formats.quests.names import with_keys
from lonehand.rulesets.heroquest.formats.quests.summary import lost_its_point, shortfall
from lonehand.rulesets.heroquest.formats.quests.validation import validate

SHIPPED = {
    quest.key: (files(__package__) / "data" / f"{quest.key}.yaml").read_bytes() for quest in QUESTS
}
"""The files of the quests that come with the game, by key."""


@dataclass(frozen=True)
class _Reading:
    format: str
    document: Document[Quest]
    layout: Layout | None = None
    """None unless the file has a quest's shape and all its names are known."""


@cached(64)
def shipped_quest(content: Content, key: str) -> Quest:
    return read_quest(content, SHIPPED[key], "setup.quest")


def read_quest(content: Content, file: str | bytes, field: str | None = None) -> Quest:
    """A playable quest from YAML, JSON or HeroScribe XML. Raises `Invalid` or `TooLarge`."""
    return _read(content, file).document.accepted(field)


def check(file: FileToCheck, content: Content) -> CheckReport:
    """Check a quest in YAML or JSON, or convert one from HeroScribe XML, and draw its map."""
    reading = _read(content, file.content())
    quest, layout = reading.document.value, reading.layout
    lost = quest is not None and lost_its_point(quest.import_summary, len(quest.monsters))
    if lost:
        message = _("By its `importSummary`, this quest has lost its goal or most of its monsters.")
        reading.document.notice("importSummary", message)
    report = reading.document.report(
        reading.format, quest.name if quest else None, draw(layout) if layout else None
    )
    summary = tuple(shortfall(s.kind.value, s.count) for s in quest.import_summary) if quest else ()
    return replace(report, ready=report.valid and not lost, import_summary=summary)


def _read(content: Content, file: str | bytes) -> _Reading:
    if is_xml(file):
        format, document = "heroscribe", read_heroscribe(content, file)
    else:
        format, document = "quest", read_document(file, Quest)
    if document.value is not None:
        document.value = with_keys(content, document.value, document)
    if document.value is None or document.mistakes:
        return _Reading(format, document)
    layout = Layout(content, document.value)
    validate(layout, document)
    return _Reading(format, document, layout)
