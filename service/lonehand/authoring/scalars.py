"""One piece of text as the string, number, boolean or choice that its field asks for."""

import re
from typing import Any

import msgspec.inspect as mi

from lonehand.authoring.names import fold
from lonehand.engine import _, ngettext, suggest

_BOOLEANS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(
    ("false", "no", "off"), False
)
_WHOLE = re.compile(r"[+-]?(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,5}|[0-9]{1,18})(?:\.0)?")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,18}\.?[0-9]{1,18}")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_MINUS = str.maketrans("\u2212\u2013", "--")


def shown(text: str) -> str:
    """A user's text, fit to quote in a message."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def read_scalar(text: str, kind: mi.Type) -> Any:
    """Raises `ValueError`, with a message for the file's author."""
    match kind:
        case mi.StrType():
            return _string(text.replace("\r\n", "\n").rstrip(), kind)
        case mi.BoolType():
            if fold(text) not in _BOOLEANS:
                raise ValueError(_("Expected true or false, not {text}.", text=shown(text)))
            return _BOOLEANS[fold(text)]
        case mi.IntType() | mi.FloatType():
            return _number(text.strip().translate(_MINUS), kind)
        case mi.EnumType():
            return _choice(text, {str(member.value): member for member in kind.cls})
        case mi.LiteralType():
            return _choice(text, {str(value): value for value in kind.values})
    raise TypeError(f"A file cannot hold {kind}.")


def check_length(length: int, kind: Any) -> None:
    """Count the characters of a text, or the entries of a list or mapping."""
    least, most, text = kind.min_length or 0, kind.max_length, isinstance(kind, mi.StrType)
    if least and not length:
        raise ValueError(_("This cannot be empty."))
    if length < least:
        raise ValueError(
            ngettext(
                "This needs at least {count} character.",
                "This needs at least {count} characters.",
                least,
            )
            if text
            else ngettext(
                "This needs at least {count} entry.", "This needs at least {count} entries.", least
            )
        )
    if most is not None and length > most:
        raise ValueError(
            ngettext(
                "This has {count} character, and the most is {most}.",
                "This has {count} characters, and the most is {most}.",
                length,
                most=most,
            )
            if text
            else ngettext(
                "This has {count} entry, and the most is {most}.",
                "This has {count} entries, and the most is {most}.",
                length,
                most=most,
            )
        )


def _string(text: str, kind: mi.StrType) -> str:
    check_length(len(text), kind)
    if found := _CONTROL.search(text):
        raise ValueError(
            _("Text cannot hold the control character U+{code:04X}.", code=ord(found[0]))
        )
    if kind.pattern and not re.search(kind.pattern, text):
        raise ValueError(
            _("{text} does not fit the pattern {pattern}.", text=shown(text), pattern=kind.pattern)
        )
    return text


def _number(text: str, kind: mi.IntType | mi.FloatType) -> float:
    number: float
    if _WHOLE.fullmatch(text):
        number = int(text.replace(",", "").removesuffix(".0"))
    elif isinstance(kind, mi.FloatType) and _DECIMAL.fullmatch(text):
        number = float(text)
    elif isinstance(kind, mi.FloatType):
        raise ValueError(_("Expected a number, not {text}.", text=shown(text)))
    else:
        raise ValueError(_("Expected a whole number, not {text}.", text=shown(text)))
    if kind.ge is not None and number < kind.ge:
        raise ValueError(
            _("{number} is too small: the least is {least}.", number=number, least=kind.ge)
        )
    if kind.le is not None and number > kind.le:
        raise ValueError(
            _("{number} is too large: the most is {most}.", number=number, most=kind.le)
        )
    return number


def _choice(text: str, options: dict[str, Any]) -> Any:
    folded = fold(text)
    for name, option in options.items():
        if fold(name) == folded:
            return option
    message = _("{text} is not one of the choices.", text=shown(text))
    raise ValueError(message + suggest(text, options))
