"""Reads the JSON that dungeon generators export, as an adventure."""

import re
from types import ModuleType

import msgspec

from lonehand.authoring import Document
from lonehand.authoring.model import Unreadable, text_of
from lonehand.engine import Invalid, _, parse
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.formats.adventures.generated import donjon, watabou
from lonehand.rulesets.solo_heroes.formats.adventures.model import Adventure

_READERS = {"rects": watabou, "story": watabou, "cells": donjon, "cell_bit": donjon}
"""By keys that only their files have, which still show in a file that is damaged."""
_TELLTALE = re.compile(rf'[{{,]\s*"(goal|{"|".join(_READERS)})"\s*:')


def is_generated(file: str | bytes) -> bool:
    return _reader(file) is not None


def read_generated(content: Content, file: str | bytes) -> Document[Adventure] | None:
    """None if no generator made the file."""
    if not (reader := _reader(file)):
        return None
    document: Document[Adventure] = Document(None)
    try:
        export = parse(_decoded(file), reader.Export, strict=False)
        adventure = reader.convert(content, export, document)
        document.value = parse(msgspec.to_builtins(adventure), Adventure)
    except (Invalid, Unreadable) as fault:
        message = _(
            "This cannot be read as a dungeon from {generator}. {cause}",
            generator=reader.NAME,
            cause=str(fault),
        )
        document.mistake("", message)
    return document


def _reader(file: str | bytes) -> ModuleType | None:
    text = text_of(file, errors="ignore").lstrip()
    keys = _TELLTALE.findall(text) if text.startswith("{") else []
    return _READERS[keys[0]] if keys and "goal" not in keys else None


def _decoded(file: str | bytes) -> object:
    """The reader of YAML is not used, as a grid has more values than it allows."""
    text = text_of(file).encode(errors="replace")
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        line = text.count(b"\n", 0, int(byte[1]) if byte else None) + 1
    message = _("Its JSON breaks off or goes wrong by line {line}. Export it again.", line=line)
    raise Invalid(message, key="not-json")
