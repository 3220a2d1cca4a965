"""Phrases: the words in a log, stored as keys and put into words on reading."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from string import Formatter
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import msgspec.inspect as mi
from msgspec import Struct
from msgspec.structs import replace

from lonehand.engine.language import _
from lonehand.engine.model import Phrase, Roll, Words

P = ParamSpec("P")
T = TypeVar("T")

_MOST_ADDED = 1000
"""Without a bound, an edited export could nest a phrase that repeats a blank, and double it."""


class Phrasebook:
    """One ruleset's phrases. Logs hold their keys and values, so neither may ever change."""

    def __init__(self) -> None:
        self._sayings: dict[str, Callable[..., str]] = {}
        self._fixed: dict[str, Phrase] = {}
        self._patterns: dict[re.Pattern[str], tuple[str, tuple[str, ...]]] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._sayings)

    def fixed(self, key: str, text: str) -> Phrase:
        """A phrase with no blanks: `FAME = PHRASES.fixed("fame", N_("fame won"))`."""
        self._add(key, lambda content: _(text))
        self._fixed.setdefault(text, Phrase(key))
        return Phrase(key)

    def template(self, key: str, text: str, *blanks: str) -> Callable[..., Phrase]:
        """A phrase with blanks, whose values are given and stored in the order named here."""
        self._add(key, lambda content, *values: _(text, **dict(zip(blanks, values, strict=True))))
        self._patterns[_pattern(text)] = key, blanks
        return lambda *values: Phrase(key, values)

    def computed(
        self, key: str
    ) -> Callable[[Callable[Concatenate[Any, P], str]], Callable[P, Phrase]]:
        """A phrase that a function words, from the game's content and the phrase's values."""

        def declare(saying: Callable[Concatenate[Any, P], str]) -> Callable[P, Phrase]:
            self._add(key, saying)
            return cast(Callable[P, Phrase], lambda *values: Phrase(key, values))

        return declare

    def say(self, content: object, words: Words) -> str:
        """A phrase in the reader's language. Text is given back as it is."""
        if isinstance(words, str):
            return words
        if words.key not in self._sayings:
            return words.key.replace("-", " ")
        if Phrase not in map(type, words.values):
            return self._sayings[words.key](content, *words.values)
        values = [self.say(content, v) if isinstance(v, Phrase) else v for v in words.values]
        text = self._sayings[words.key](content, *values)
        if len(text) > _MOST_ADDED + sum(len(str(value)) for value in values):
            raise ValueError(f"The phrase {words.key!r} says too much more than those inside it.")
        return text

    def recognise(self, text: str) -> Words:
        """The phrase that reads like this in English, or the text if none does. For upcasts."""
        if text in self._fixed:
            return self._fixed[text]
        for pattern, (key, blanks) in self._patterns.items():
            if found := pattern.fullmatch(text):
                return Phrase(key, tuple(self._fixed.get(found[b], found[b]) for b in blanks))
        return text

    def _add(self, key: str, saying: Callable[..., str]) -> None:
        if key in self._sayings:
            raise ValueError(f"Two phrases have the key {key!r}.")
        self._sayings[key] = saying


def _pattern(template: str) -> re.Pattern[str]:
    """Each blank takes the least that it can and never goes back, so matching takes linear time."""
    pieces = list(Formatter().parse(template))
    source = re.escape(pieces[0][0])
    for place, (_text, blank, *_format) in enumerate(pieces, 1):
        if blank:
            after = re.escape(pieces[place][0]) if place < len(pieces) else ""
            is_last = not any(piece[1] for piece in pieces[place:])
            value = f"(?P={blank})" if f"(?P<{blank}>" in source else f"(?P<{blank}>.+?)"
            source += f"(?>{value}{after}" + (r"\Z)" if is_last else ")")
    return re.compile(source, re.DOTALL)


def key_of(words: Words) -> str:
    """A phrase's key. Plain text has none, so it is spelt as one."""
    return words.key if isinstance(words, Phrase) else "-".join(re.findall(r"\w+", words.lower()))


def reworded(
    value: T, change: Callable[[Words], Words], change_item: Callable[[Any], Any] | None = None
) -> T:
    """A copy of a value, with a change made to everything in it that is declared as `Words`.

    `change_item` may stand in for this function on the items of tuples, to keep their results.
    """
    held: Any = value
    kind = type(value)
    if kind is Phrase or kind is str:
        held = change(held)
    elif kind is Roll:
        key = cast(str, change(held.purpose_key or key_of(held.purpose)))
        held = replace(held, purpose=change(held.purpose), purpose_key=key)
    elif kind is tuple and change_item:
        held = tuple(map(change_item, held))
    elif kind is tuple or kind is list:
        held = type(held)([reworded(item, change) for item in held])
    elif kind is dict:
        held = {key: reworded(item, change) for key, item in held.items()}
    else:
        changes = {}
        for name in _fields_with_words(held.__class__):
            if part := getattr(held, name):
                is_words = type(part) is Phrase
                changes[name] = change(part) if is_words else reworded(part, change, change_item)
        held = replace(held, **changes) if changes else held
    return cast(T, held)


@cache
def _fields_with_words(cls: type) -> tuple[str, ...]:
    fields = cast(mi.StructType, mi.type_info(cls)).fields if issubclass(cls, Struct) else ()
    return tuple(field.name for field in fields if _holds_words(field.type, {cls}))


def _holds_words(info: Any, seen: set[type]) -> bool:
    if isinstance(info, mi.StructType):
        if info.cls is Phrase or info.cls in seen:
            return info.cls is Phrase
        return any(_holds_words(field.type, seen | {info.cls}) for field in info.fields)
    held = [getattr(info, name, None) for name in ("type", "item_type", "value_type")]
    held += [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
    return any(_holds_words(inner, seen) for inner in held if inner)
