"""Undoes what editors do to a file's punctuation, and leaves its prose alone.

A curly quote around a whole value and a non-breaking space between values are punctuation. The same
characters inside a value are the author's. No line is added or lost, so line numbers hold.
"""

import json
import re

from yaml.reader import Reader

from lonehand.authoring.model import Unreadable, within_depth

ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
OPENING_QUOTES = "\u201c\u201d\u201e\u2018"

_TO_SPACE = str.maketrans(dict.fromkeys(ODD_SPACES, " "))
_ODD = re.compile(f"[{ODD_SPACES}{OPENING_QUOTES}]")
_GAP = re.compile(r"(?:\s|#.*)+")
_MARK = re.compile(r"(?:---|[-?:])(?=\s|\Z)|[&*!][^\s,\[\]{}]*|[\[\]{}]")
_FLOW_MARK = re.compile(r"[\[\]{},:]|[&*!][^\s,\[\]{}]*")
_STRAIGHT = re.compile(r""""(?:[^"\\]|\\.)*+"?|'(?:[^']|'')*+'?""", re.DOTALL)
_CURLY = re.compile(
    r"\u201c((?:[^\u201c\u201d\\]|\\.|\u201c[^\u201c\u201d]*+\u201d)*+)\u201d"
    r"|[\u201c\u201d\u201e]([^\u201c\u201d\u201e]*+)[\u201c\u201d]"
    r"|\u2018((?:[^\u2018\u2019]|\u2019(?![^\S\n]*+(?:[:,\]}#\n]|\Z)))*+)\u2019"
)
_COLON = re.compile(r"[^\S\n]*+:(?:\s|\Z)")
_END = re.compile(r"[^\S\n]*+(?:[#\n]|\Z)")
_FLOW_END = re.compile(r"\s*+[:,\]}#]")
_WORDS = re.compile(r"(?:[^\s:]|:(?=\S)|[^\S\n]++(?![#\n:]))*+")
_FLOW_WORDS = re.compile(r"(?:[^\s:,\[\]{}]|:(?=[^\s,\[\]{}])|\s++(?![#:,\[\]{}]))*+")
_NEXT_LINE = re.compile(r"[^\n]*+\n(?:[^\S\n]*+\n)*+([^\S\n]*+)(?=\S)")
_INDENT = re.compile(r"\n([^\S\n]*+)(?=\S)")
_MARGIN = re.compile(r"^[^\S\n]++|(?<=\S)[^\S\n]++(?=#|$)", re.MULTILINE)
_JSON_ESCAPE = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def plain_text(content: str | bytes) -> str:
    """A file's text as a YAML parser needs it."""
    text = content if isinstance(content, str) else _decoded(content)
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))
    if found := Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Unreadable(line, f"The character U+{ord(found[0]):04X} cannot be in a text file.")
    if text.lstrip().startswith("{"):
        # JSON escapes an emoji as two halves, which YAML does not join.
        text = _JSON_ESCAPE.sub(
            lambda m: json.loads(f'"{m[0].lower()}"') if m[0][2:] else m[0], text
        )
    return _Straightener(text).run() if _ODD.search(text) else text


def _decoded(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable(line, "This is not Unicode text. Save the file as UTF-8.") from None


class _Straightener:
    """Walks the text one token at a time, knowing just enough YAML to tell where values lie."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.line_start = 0
        self.brackets = 0
        self.owner = -1
        """The column of the key or dash that the next value belongs to."""

    def run(self) -> str:
        pieces = []
        while self.at < len(self.text):
            start = self.at
            pieces.append(self._token())
            self.line_start = self.text.rfind("\n", start, self.at) + 1 or self.line_start
        return "".join(pieces)

    def _token(self) -> str:
        column = self.at - self.line_start
        if gap := self._take(_GAP):
            return gap.translate(_TO_SPACE)
        if mark := self._take(_FLOW_MARK if self.brackets else _MARK):
            self.brackets = max(0, self.brackets + (mark in "[{") - (mark in "]}"))
            within_depth(self.brackets)
            if mark == "-":
                self.owner = column
            return mark
        start = self.at
        scalar = self._take(_STRAIGHT) or self._curly()
        if self.brackets:
            return scalar or self._take(_FLOW_WORDS)
        words = scalar or self._take(_WORDS)
        if _COLON.match(self.text, self.at):
            self.owner = column
        elif not scalar:
            self.at = self._end_of_value()
            return _MARGIN.sub(lambda m: m[0].translate(_TO_SPACE), self.text[start : self.at])
        return words

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.text, self.at)
        self.at = found.end() if found else self.at
        return found[0] if found else ""

    def _curly(self) -> str:
        """A whole key or value in curly quotes, in straight ones."""
        found = _CURLY.match(self.text, self.at)
        if not found:
            return ""
        if self.brackets:
            whole = bool(_FLOW_END.match(self.text, found.end()))
        elif _COLON.match(self.text, found.end()):
            whole = "\n" not in found[0]
        else:
            indented = all(len(indent) > self.owner for indent in _INDENT.findall(found[0]))
            whole = indented and bool(_END.match(self.text, found.end()))
        if not whole:
            return ""
        self.at = found.end()
        inner = _MARGIN.sub(lambda m: m[0].translate(_TO_SPACE), found[0])[1:-1]
        if found[3] is not None:
            return "'" + inner.replace("\u2019\u2019", "'").replace("'", "''") + "'"
        return '"' + re.sub(r'\\?"|\\[\u201c\u201d]|(\\.)', lambda m: m[1] or '\\"', inner) + '"'

    def _end_of_value(self) -> int:
        """A value runs on through the lines that are indented further than its owner."""
        at = self.at
        while (line := _NEXT_LINE.match(self.text, at)) and len(line[1]) > self.owner:
            at = line.end()
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end
