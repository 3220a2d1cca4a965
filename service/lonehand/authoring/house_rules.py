"""House rules: a file of changes to a ruleset's `Content`.

A ruleset that takes them gives `read_house_rules` as its `house_rules`, lists `check_house_rules`
among its tools, and has a setup field called `house_rules`.
"""

from typing import Any

import msgspec

from lonehand.authoring.document import Document, shape_document
from lonehand.authoring.model import CheckReport, FileToCheck
from lonehand.authoring.patching import Patcher
from lonehand.engine import MAX_HOUSE_RULES, Content, Invalid, _, cached


@cached(8)
def read_house_rules(content: Content, text: str, field: str) -> str | None:
    """The changes that a file makes, as JSON, or None if it makes none. Raises `Invalid`."""
    changes = _read(content, text).accepted(field)
    return msgspec.json.encode(changes).decode() if changes else None


def check_house_rules(file: FileToCheck, content: Content) -> CheckReport:
    """Finds the mistakes in a file of house rules, each with its place and line."""
    return _read(content, file.content()).report("house-rules", most=MAX_HOUSE_RULES)


def _read(content: Content, file: str | bytes) -> Document[dict[str, Any]]:
    if len(file) > MAX_HOUSE_RULES:
        return _too_large()
    document: Document[dict[str, Any]] = shape_document(file, type(content), Patcher(content.plain))
    if document.value is None:
        return document
    changes = msgspec.json.encode(document.value)
    if len(changes) > MAX_HOUSE_RULES:
        return _too_large()
    try:
        for place, message in content.changed(changes.decode()).faults():
            document.mistake(place, message)
    except (msgspec.ValidationError, Invalid) as error:  # From a card's `__post_init__`.
        document.mistake("", str(error))
    return document


def _too_large() -> Document[dict[str, Any]]:
    document = Document[dict[str, Any]](None)
    document.mistake("", _("House rules have at most {size} KB.", size=MAX_HOUSE_RULES // 1024))
    return document
