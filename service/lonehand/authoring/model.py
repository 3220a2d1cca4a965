"""A file's limits, and what each ruleset's `check` tool takes and gives."""

import json
from base64 import b64decode
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Invalid, Question, Shape, TooLarge, Words, _

MAX_BYTES = 256 * 1024
MAX_DEPTH = 20
MAX_VALUES = 30_000
MAX_MISTAKES = 50

FileText = Annotated[str, Meta(max_length=MAX_BYTES)]
"""The whole text of a file, in an input."""


class FileToCheck(Question, frozen=True):
    """A file of up to 256 KB. Give either its text or its bytes."""

    text: FileText | None = None
    """The file's text."""
    base64: Annotated[str, Meta(max_length=MAX_BYTES * 3 // 2)] | None = None
    """The file's bytes in Base64, for a file that may not be UTF-8."""

    def content(self) -> str | bytes:
        if self.text is not None and self.base64 is None:
            return within_size(self.text, "text")
        if self.base64 is None or self.text is not None:
            message = _("Give the file as either `text` or `base64`.")
            raise Invalid(message, key="text-or-base64", field="text")
        try:
            content = b64decode("".join(self.base64.split()), validate=True)
        except ValueError:
            raise Invalid(_("This is not Base64."), key="not-base64", field="base64") from None
        return within_size(content, "base64")


class Remark(Shape, frozen=True):
    """Something to say about one place in a file."""

    place: str
    """A path such as "rooms[2].exits[0].to", counted from 0. Empty for the file as a whole."""
    line: int | None
    """The line, counted from 1, if it has one."""
    message: str
    """What is the matter and, where that is known, how to put it right."""

    def __str__(self) -> str:
        where = ", ".join(
            filter(None, [_("line {line}", line=self.line) if self.line else "", self.place])
        )
        return f"{where}: {self.message}" if where else self.message


class CheckReport(Shape, frozen=True):
    """What was found in a file."""

    valid: bool
    """Whether it can be played, which is when it has no mistakes."""
    format: str
    """What it was read as, such as "quest" or "adventure"."""
    name: str | None = None
    """Its title, if it could be read."""
    mistakes: tuple[Remark, ...] = ()
    """What must be put right: the first 50 found, in the file's order."""
    notices: tuple[Remark, ...] = ()
    """What was assumed, left out or looks unintended. None of it stops play."""
    map: str | None = None
    """The whole map as plain text, secrets included, if it could be drawn."""
    document: str | None = None
    """A valid file as clean YAML, to give to a new game's setup."""
    ready: bool = False
    """Whether it is valid and, if it was converted, has kept its goal and most of its monsters."""
    import_summary: tuple[Words, ...] = ()
    """What its conversion left out or guessed. Unlike a notice, this gives no secret away."""


class Unreadable(Exception):
    """A mistake after which nothing more of a file can be read."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.remark = Remark("", line, message)


def within_size(content: str | bytes, field: str | None = None) -> str | bytes:
    size = len(content.encode(errors="replace") if isinstance(content, str) else content)
    if size > MAX_BYTES:
        message = _("A file has at most {size} KB.", size=MAX_BYTES // 1024)
        raise TooLarge(message, key="file-too-large", field=field)
    return content


def text_of(content: str | bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """The one place where a file's bytes become text. Unless told, it takes them for Unicode."""
    if isinstance(content := within_size(content), bytes):
        try:
            content = content.decode(encoding or json.detect_encoding(content), errors)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise Unreadable(line, _("This is not Unicode text. Save the file as UTF-8.")) from None
    return content.lstrip("\ufeff")


def is_xml(content: str | bytes) -> bool:
    return text_of(content, errors="ignore").lstrip().startswith("<")


def within_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        message = _("A file nests lists and mappings at most {depth} deep.", depth=MAX_DEPTH)
        raise TooLarge(message, key="file-too-deep")
