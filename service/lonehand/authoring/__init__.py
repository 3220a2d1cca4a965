"""Reads the YAML and JSON files that people write, and says where they go wrong.

    document = read_document(text, Quest)
    if document.value is not None and not document.value.doors:
        document.mistake("doors", "A quest needs a door.")
    quest = document.accepted("setup.questFile")

A place is a path in the file's own spelling, such as `rooms[2].exits[0].to`, counted from 0.
"""

from lonehand.authoring.document import Document, outline, read_document
from lonehand.authoring.house_rules import check_house_rules, read_house_rules
from lonehand.authoring.model import (
    MAX_BYTES,
    MAX_MISTAKES,
    CheckReport,
    FileText,
    FileToCheck,
    Remark,
    is_xml,
)
from lonehand.authoring.names import find_name, fold
from lonehand.authoring.writing import write_document

__all__ = [
    "MAX_BYTES",
    "MAX_MISTAKES",
    "CheckReport",
    "Document",
    "FileText",
    "FileToCheck",
    "Remark",
    "check_house_rules",
    "find_name",
    "fold",
    "is_xml",
    "outline",
    "read_document",
    "read_house_rules",
    "write_document",
]
