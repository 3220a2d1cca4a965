"""XML as a flat list of elements with their lines. No DTD is read and no entity resolved."""

import codecs
import re
from dataclasses import dataclass, field
from typing import Any
from xml.parsers.expat import ErrorString

from defusedxml.ElementTree import DefusedXMLParser, ParseError

from lonehand.authoring.model import Unreadable, text_of, within_depth
from lonehand.authoring.typography import plain_spaces
from lonehand.engine import TooLarge, _

MAX_ELEMENTS = 3000

_PROSE = ("speech", "note")
_BREAKS = {"p": "\n\n", "br": "\n", "tr": "\n", "li": "\n", "td": " ", "th": " "}
_DECLARATION = re.compile(r"\A\s*+<\?xml\s[^>]*+>", re.IGNORECASE)
_ENCODING = re.compile(r"\s*+<\?xml\s[^>]{0,100}?encoding[^\w>]{1,9}([\w.-]{1,30})", re.IGNORECASE)
_LEGACY = re.compile(r"iso8859-|cp\d|mac-|koi8|shift_jis|euc|gb|big5")
_TAG = re.compile(r"<[^<>]*+>")
_VALUE = re.compile(
    r""""[^"]*+"|'[^']*+'"""
    r"|[\u201c\u201d\u201e]([^\u201c\u201d\u201e\"]*+)[\u201c\u201d]"
    r"|\u2018((?:[^\u2018\u2019\"]|\u2019(?=\w))*+)\u2019"
)


@dataclass
class Element:
    """Its tag and its attributes' names are in lower case."""

    tag: str
    attributes: dict[str, str]
    line: int
    place: str
    """Such as "object[3]", for the file's fourth `object`."""
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces)


def parse_xml(content: str | bytes) -> list[Element]:
    """Every element but those inside prose, the root first. Raises `Unreadable` or `TooLarge`."""
    text = _straightened(_text(content))
    try:
        return _Collector().collect(text)
    except ParseError as error:
        problem = ErrorString(error.code) or _("it cannot be parsed")
        raise Unreadable(
            error.position[0], _("This is not valid XML: {problem}.", problem=problem)
        ) from None
    except UnicodeError:
        raise Unreadable(1, _("This is not Unicode text. Save the file as UTF-8.")) from None


def _text(content: str | bytes) -> str:
    """Unicode comes first, since an editor that saves a file so leaves its old declaration."""
    try:
        return text_of(content)
    except Unreadable:
        return text_of(content, _legacy_encoding(content))


def _legacy_encoding(content: str | bytes) -> str | None:
    """The one that the file declares, if any."""
    declared = _ENCODING.match(text_of(content, "latin-1"))
    try:
        name = codecs.lookup(declared[1] if declared else "").name
    except LookupError:
        return None
    if name == "iso8859-1":
        return "cp1252"  # Windows writes its curly quotes into files that it calls Latin-1.
    return name if _LEGACY.match(name) else None


def _straightened(text: str) -> str:
    """Undo what editors do to markup, and keep every line where it is."""

    def value(found: re.Match[str]) -> str:
        return f'"{found[found.lastindex]}"' if found.lastindex else found[0]

    text = _DECLARATION.sub(lambda found: re.sub(r"\S", "", found[0]), plain_spaces(text))
    return _TAG.sub(lambda tag: _VALUE.sub(value, tag[0]), text)


class _Collector:
    """A parser's target. Markup inside a note or speech only breaks its lines."""

    def __init__(self) -> None:
        self._parser: Any = DefusedXMLParser(target=self)
        self._expat = self._parser.parser
        self._expat.StartDoctypeDeclHandler = self._refuse_declarations
        self._elements: list[Element] = []
        self._open: list[Element] = []
        self._counts: dict[str, int] = {}
        self._total = 0

    def collect(self, text: str) -> list[Element]:
        self._parser.feed(text)
        self._parser.close()
        return self._elements

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._total += 1
        if self._total > MAX_ELEMENTS:
            message = _("A HeroScribe file has at most {most:,} elements.", most=MAX_ELEMENTS)
            raise TooLarge(message, key="too-many-elements")
        within_depth(len(self._open) + 1)
        tag = _local(tag)
        if self._open and self._open[-1].tag in _PROSE:
            self.data(_BREAKS.get(tag, ""))
            self._open.append(self._open[-1])
            return
        number = self._counts[tag] = self._counts.get(tag, -1) + 1
        named = {_local(name): value.strip() for name, value in attributes.items()}
        element = Element(tag, named, self._expat.CurrentLineNumber, f"{tag}[{number}]")
        self._elements.append(element)
        self._open.append(element)

    def end(self, tag: str) -> None:
        self._open.pop()

    def data(self, text: str) -> None:
        if self._open and self._open[-1].tag in _PROSE:
            self._open[-1].pieces.append(text)

    def _refuse_declarations(self, name: str, system: object, public: object, inline: bool) -> None:
        if inline:
            raise Unreadable(
                self._expat.CurrentLineNumber,
                _("Entities and other declarations are not read. Remove the DOCTYPE's [...] part."),
            )


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()[:40]
