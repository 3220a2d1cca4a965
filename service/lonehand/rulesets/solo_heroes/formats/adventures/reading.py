"""Reads an adventure from a file, and checks it."""

from importlib.resources import files

from lonehand.authoring import Document, read_document
from lonehand.engine import cached
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.catalogue import SHIPPED_ADVENTURES
from lonehand.rulesets.solo_heroes.content.dungeon import Dungeon
from lonehand.rulesets.solo_heroes.formats.adventures.building import Builder, import_summary
from lonehand.rulesets.solo_heroes.formats.adventures.generated import read_generated
from lonehand.rulesets.solo_heroes.formats.adventures.model import Adventure
from lonehand.rulesets.solo_heroes.formats.adventures.references import with_known_names
from lonehand.rulesets.solo_heroes.formats.adventures.routes import check_routes
from lonehand.rulesets.solo_heroes.words import said

SHIPPED = tuple(adventure.key for adventure in SHIPPED_ADVENTURES)


@cached(32)
def shipped_adventure(content: Content, key: str) -> Adventure:
    return read_adventure(content, (files(__package__) / "data" / f"{key}.yaml").read_bytes())


def read_adventure(content: Content, text: str | bytes, field: str | None = None) -> Adventure:
    """A playable adventure from YAML or JSON. Raises `Invalid` or `TooLarge`."""
    document = open_adventure(content, text)
    examine(content, document)
    return document.accepted(field)


def open_adventure(content: Content, text: str | bytes) -> Document[Adventure]:
    """A file in the adventure format or in a dungeon generator's, not yet examined."""
    return read_generated(content, text) or read_document(text, Adventure)


def examine(content: Content, document: Document[Adventure]) -> Dungeon | None:
    """Each step needs the one before to have found nothing wrong."""
    if document.value is None:
        return None
    document.value = with_known_names(content, document.value, document)
    if document.mistakes:
        return None
    dungeon = Builder(content, document.value, document).dungeon()
    if document.mistakes:
        return None
    check_routes(content, dungeon, document)
    for line in said(content, import_summary(document.value)):
        document.notice("", line)
    return dungeon
