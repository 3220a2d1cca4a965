"""Undoes what editors do to a file's punctuation, and leaves its prose alone.

A curly quote around a whole value and a non-breaking space between values are punctuation. The same
characters inside a value are the author's. No line is added or lost, so line numbers hold.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import yaml

from lonehand.authoring.model import MAX_VALUES, Unreadable, within_depth
from lonehand.engine import _

ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
OPENING_QUOTES = "\u201c\u201d\u201e\u2018"

_ODD_SPACE = re.compile(f"[{ODD_SPACES}]")
_CURLED = "curled"
_CURLY = re.compile(
    r"\u201c(?:[^\u201c\u201d\\]|\\.|\u201c[^\u201c\u201d]*+\u201d)*+\u201d"
    r"|[\u201c\u201d\u201e][^\u201c\u201d\u201e]*+[\u201c\u201d]"
    r"|\u2018(?:[^\u2018\u2019]|\u2019(?! *+[:,\]}#\n\0]))*+\u2019"
)
_ENDS_KEY = re.compile(r" *+:[\s\0]")
_ENDS_VALUE = re.compile(r" *+[#\n\0]")
_ENDS_IN_BRACKETS = re.compile(r"\s*+[:,\]}#]")
_QUESTION = re.compile(r"(?<=[^\s-])\?|(?<=[^\s-] )\?")
_MARGIN = re.compile(r"^[^\S\n]++|(?<=\S)[^\S\n]++(?=#|$)", re.MULTILINE)
_JSON_ESCAPE = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def plain_text(text: str) -> str:
    """A file's text as a YAML parser needs it."""
    text = re.sub(r"\r\n?", "\n", text)
    if found := yaml.reader.Reader.NON_PRINTABLE.search(text):
        message = _("The character U+{code:04X} cannot be in a text file.", code=ord(found[0]))
        raise Unreadable(text.count("\n", 0, found.start()) + 1, message)
    if text.lstrip().startswith("{"):
        # JSON escapes an emoji as two halves, which YAML does not join.
        text = _JSON_ESCAPE.sub(
            lambda m: json.loads(f'"{m[0].lower()}"') if m[0][2:] else m[0], text
        )
    if set(text).isdisjoint(ODD_SPACES + OPENING_QUOTES):
        return text
    pieces, at = [], 0
    for token in _Scanner(text).scalars():
        start, end = token.start_mark.index, token.end_mark.index
        scalar = text[start:end]
        if token.style not in ("'", '"'):
            scalar = _MARGIN.sub(lambda margin: plain_spaces(margin[0]), scalar)
        pieces += [
            plain_spaces(text[at:start]),
            _straight(scalar) if token.style == _CURLED else scalar,
        ]
        at = end
    return "".join(pieces) + plain_spaces(text[at:])


def plain_spaces(text: str) -> str:
    return _ODD_SPACE.sub(" ", text)


def _straight(curled: str) -> str:
    inner = curled[1:-1]
    if curled[0] == "\u2018":
        return "'" + inner.replace("\u2019\u2019", "'").replace("'", "''") + "'"
    return '"' + re.sub(r'\\?"|\\[\u201c\u201d]|(\\.)', lambda m: m[1] or '\\"', inner) + '"'


class _Scanner(yaml.BaseLoader):
    """PyYAML's scanner, which says where the keys and values lie, taught about curly quotes."""

    def __init__(self, text: str) -> None:
        # Unlike the parser, it stumbles over a tab, and over a question mark that follows a word.
        super().__init__(_QUESTION.sub("x", plain_spaces(text).replace("\t", " ")))

    def scalars(self) -> Iterator[yaml.ScalarToken]:
        """Stops at a mistake or a limit, which the parser will meet and explain."""
        with suppress(yaml.YAMLError, ValueError):
            for token in islice(iter(self.get_token, None), 5 * MAX_VALUES):
                within_depth(self.flow_level)
                if isinstance(token, yaml.ScalarToken):
                    yield token

    def fetch_plain(self) -> None:
        found = _CURLY.match(self.buffer, self.pointer)
        if not (found and self._is_whole(found)):
            return super().fetch_plain()
        self.save_possible_simple_key()
        self.allow_simple_key = False
        start = self.get_mark()
        self.forward(len(found[0]))
        self.tokens.append(yaml.ScalarToken("", False, start, self.get_mark(), _CURLED))

    def _is_whole(self, curled: re.Match[str]) -> bool:
        """Whether the quotes hold a whole key or value, and not only its first words."""
        if self.flow_level:
            return bool(_ENDS_IN_BRACKETS.match(self.buffer, curled.end()))
        if _ENDS_KEY.match(self.buffer, curled.end()):
            return "\n" not in curled[0]
        indented = all(len(indent) > self.indent for indent in re.findall(r"\n( *)\S", curled[0]))
        return indented and bool(_ENDS_VALUE.match(self.buffer, curled.end()))
