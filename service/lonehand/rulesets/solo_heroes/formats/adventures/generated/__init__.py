"""Reads the JSON that dungeon generators export, as an adventure."""

from types import ModuleType

import msgspec

from lonehand.authoring import Document
from lonehand.authoring.model import Unreadable, text_of
from lonehand.engine import Invalid, _, parse
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.formats.adventures.generated import donjon, watabou
from lonehand.rulesets.solo_heroes.formats.adventures.model import Adventure

_READERS = {"rects": watabou, "cells": donjon}
"""Each by an outer key that only its files have."""


def is_generated(file: str | bytes) -> bool:
    return _opened(file) is not None


def read_generated(content: Content, file: str | bytes) -> Document[Adventure] | None:
    """None if no generator made the file."""
    if not (opened := _opened(file)):
        return None
    reader, tree = opened
    document: Document[Adventure] = Document(None)
    try:
        adventure = reader.convert(content, parse(tree, reader.Export, strict=False), document)
        document.value = parse(msgspec.to_builtins(adventure), Adventure)
    except Invalid as refusal:
        message = _(
            "This cannot be read as a dungeon from {generator}. {cause}",
            generator=reader.NAME,
            cause=refusal.message,
        )
        document.mistake(refusal.field or "", message)
    return document


def _opened(file: str | bytes) -> tuple[ModuleType, object] | None:
    """What is not JSON is left to the reader of YAML, which says where it goes wrong."""
    try:
        tree = msgspec.json.decode(text_of(file).encode(errors="replace"))
    except (Unreadable, msgspec.DecodeError, RecursionError):
        return None
    keys = tree if isinstance(tree, dict) and "goal" not in tree else ()
    return next(((reader, tree) for key, reader in _READERS.items() if key in keys), None)
