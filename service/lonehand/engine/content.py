"""The cards, tables and named numbers that one game is played with."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Self

import msgspec

from lonehand.engine.caching import Fleeting
from lonehand.engine.model import Catalogue


class Content(
    msgspec.Struct, Fleeting, frozen=True, dict=True, weakref=True, eq=False, rename="camel"
):
    """A ruleset's data, which house rules may change.

    It is equal only to itself, so it is cheap as the first argument of a `cached` function.
    """

    def catalogue(self) -> Catalogue:
        """What clients are shown of it."""
        raise NotImplementedError

    def faults(self) -> Iterable[tuple[str, str]]:
        """Why no game could be played with it: places, such as "heroes.elf.weapon", and reasons."""
        return ()

    def texts(self) -> Iterable[tuple[str, str]]:
        """What a translator is given of it, as `card_text` takes it: names and summaries."""
        return texts_in(self, {"name", "summary"})

    @cached_property
    def plain(self) -> dict[str, Any]:
        """It as decoded JSON."""
        return dict(msgspec.json.decode(msgspec.json.encode(self)))

    @cached_property
    def offers(self) -> dict[object, Any]:
        """What `once_per_content` has kept."""
        return {}

    def changed(self, changes: str) -> Self:
        """It with some JSON merged over it. Objects merge by key, and all else is replaced."""
        whole = merged(self.plain, msgspec.json.decode(changes))
        return msgspec.convert(whole, type(self), str_keys=True)


def texts_in(
    value: object, fields: set[str], key: str = "", field: str = ""
) -> Iterator[tuple[str, str]]:
    """The words in the fields of these names, each with the nearest key above it."""
    if isinstance(value, msgspec.Struct):
        for name, held in msgspec.structs.asdict(value).items():
            yield from texts_in(held, fields, getattr(value, "key", key), name)
    elif isinstance(value, dict):
        for inner, held in value.items():
            yield from texts_in(held, fields, str(inner), field)
    elif isinstance(value, tuple):
        for held in value:
            yield from texts_in(held, fields, key, field)
    elif type(value) is str and value and field in fields:
        yield key, value


def merged(before: Any, changes: Any) -> Any:
    if not (isinstance(before, dict) and isinstance(changes, dict)):
        return changes
    return before | {key: merged(before.get(key), value) for key, value in changes.items()}
