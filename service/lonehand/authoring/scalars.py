"""One piece of text as the string, number, boolean or choice that its field asks for."""

import re
from typing import Any

import msgspec.inspect as mi

from lonehand.authoring.names import fold
from lonehand.engine.refusals import suggest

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
                raise ValueError(f"Expected true or false, not {shown(text)}.")
            return _BOOLEANS[fold(text)]
        case mi.IntType() | mi.FloatType():
            return _number(text.strip().translate(_MINUS), kind)
        case mi.EnumType():
            return _choice(text, {str(member.value): member for member in kind.cls})
        case mi.LiteralType():
            return _choice(text, {str(value): value for value in kind.values})
    raise TypeError(f"A file cannot hold {kind}.")


def check_length(length: int, kind: Any, unit: str) -> None:
    if kind.min_length is not None and length < kind.min_length:
        need = f"needs at least {kind.min_length} {unit}" if length else "cannot be empty"
        raise ValueError(f"This {need}.")
    if kind.max_length is not None and length > kind.max_length:
        raise ValueError(f"This has {length} {unit}, and the most is {kind.max_length}.")


def _string(text: str, kind: mi.StrType) -> str:
    check_length(len(text), kind, "characters")
    if found := _CONTROL.search(text):
        raise ValueError(f"Text cannot hold the control character U+{ord(found[0]):04X}.")
    if kind.pattern and not re.search(kind.pattern, text):
        raise ValueError(f"{shown(text)} does not fit the pattern {kind.pattern}.")
    return text


def _number(text: str, kind: mi.IntType | mi.FloatType) -> float:
    number: float
    if _WHOLE.fullmatch(text):
        number = int(text.replace(",", "").removesuffix(".0"))
    elif isinstance(kind, mi.FloatType) and _DECIMAL.fullmatch(text):
        number = float(text)
    else:
        whole = "whole " if isinstance(kind, mi.IntType) else ""
        raise ValueError(f"Expected a {whole}number, not {shown(text)}.")
    if kind.ge is not None and number < kind.ge:
        raise ValueError(f"{number} is too small: the least is {kind.ge}.")
    if kind.le is not None and number > kind.le:
        raise ValueError(f"{number} is too large: the most is {kind.le}.")
    return number


def _choice(text: str, options: dict[str, Any]) -> Any:
    folded = fold(text)
    for name, option in options.items():
        if fold(name) == folded:
            return option
    raise ValueError(f"{shown(text)} is not one of the choices.{suggest(text, options)}")
