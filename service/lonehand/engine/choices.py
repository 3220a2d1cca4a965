"""Choices, and their keys.

A key spells out its action: the type, then each field's value, joined by dots (`recruit.wizard`,
`move.3.4`). So a key always means the same action, and one that is not on offer still gets the
rule's own explanation. Only numbers, booleans, enums and keys can be spelt; a field left at its
default is `~`, or is dropped from the end.
"""

from collections.abc import Mapping
from functools import cache, lru_cache

from msgspec.structs import FieldInfo, fields

from lonehand.engine.language import _
from lonehand.engine.model import Action, Choice, Probability, Square
from lonehand.engine.parsing import parse
from lonehand.engine.refusals import Illegal, Invalid, suggest

_DEFAULT = "~"


def action_type(action: type[Action]) -> str:
    """The name that an action has in JSON, in keys and in `Prompt.typed_actions`."""
    return str(action.__struct_config__.tag)


def offer(
    action: Action,
    label: str,
    group: str,
    *,
    subject: str | None = None,
    target: str | None = None,
    chance: Probability | None = None,
    concedes: bool = False,
    path: tuple[Square, ...] | None = None,
) -> Choice:
    """Make an action a choice. Its group is English in `N_`, since that is also its key."""
    key, kind = _spell(action)
    return Choice(
        key, kind, group, label, action, subject, target, chance, concedes, path, _(group)
    )


def read_key(key: str, actions: Mapping[str, type[Action]]) -> Action:
    """The action that a key spells."""
    kind = key.partition(".")[0]
    if kind not in actions:
        raise _no_choice(key, suggest(kind, actions))
    return _read(key, actions[kind])


@lru_cache(maxsize=4096)
def _read(key: str, shape: type[Action]) -> Action:
    values = key.split(".")[1:]
    if len(values) > len(_fields(shape)):
        raise _no_choice(key)
    named = zip(_fields(shape), values, strict=False)
    given = {field.encode_name: value for field, value in named if value != _DEFAULT}
    try:
        return parse(given, shape, strict=False)
    except Invalid as refusal:
        raise _no_choice(key, f" {refusal.message}") from None


def _no_choice(key: str, why: str = "") -> Illegal:
    message = _("{key!r} is not one of this game's choices.", key=key)
    return Illegal(message + why, key="no-such-choice", field="choice")


@cache
def _fields(shape: type[Action]) -> tuple[FieldInfo, ...]:
    return fields(shape)


@lru_cache(maxsize=8192)
def _spell(action: Action) -> tuple[str, str]:
    words = [action_type(type(action))]
    for field in _fields(type(action)):
        value = getattr(action, field.name)
        if value == field.default:
            words.append(_DEFAULT)
        else:
            words.append(str(value).lower() if isinstance(value, bool) else str(value))
    while words[-1] == _DEFAULT:
        words.pop()
    return ".".join(words), words[0]
