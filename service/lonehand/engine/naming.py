"""Telling an event by the names that users gave, when all that it holds is keys.

An event is told with no state to hand, so it takes the names that it needs into the log.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import UNSET
from msgspec.structs import asdict, astuple, replace

from lonehand.engine.model import Event, Phrase, Words

E = TypeVar("E", bound=Event)


class UserName(str):
    """What stands in for a key while an event is told. It is to be said just as it is."""

    __slots__ = ("key",)
    key: str


def key_behind(spoken: str) -> str:
    """The key in a field of an event that is being told, even if a name stands in for it."""
    return spoken.key if isinstance(spoken, UserName) else spoken


def with_names(event: E, names: Mapping[str, str]) -> E:
    phrases = (roll.purpose for roll in event.rolls if isinstance(roll.purpose, Phrase))
    values = (*astuple(event), *(value for phrase in phrases for value in phrase.values))
    needed = {key: names[key] for key in values if isinstance(key, str) and key in names}
    return replace(event, user_names=tuple(needed.items())) if needed else event


def as_spoken(event: E) -> E:
    """A copy for telling, with each name in the place of its key."""
    names = dict(() if event.user_names is UNSET else event.user_names)

    def named(value: Any) -> Any:
        if not (isinstance(value, str) and value in names):
            return value
        name = UserName(names[value])
        name.key = value
        return name

    def purpose(words: Words) -> Words:
        return (
            words if isinstance(words, str) else Phrase(words.key, tuple(map(named, words.values)))
        )

    fields = {name: named(value) for name, value in asdict(event).items()}
    fields["rolls"] = tuple(replace(roll, purpose=purpose(roll.purpose)) for roll in event.rolls)
    return replace(event, **fields)
