"""Forms: how a person is asked for a setup, or for an action with values of their own.

Clients receive a `Form`. A ruleset writes a `Questionnaire`, which has only the words and the
options; `contract.forms` takes the rest from the input's type.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from typing import Any

import msgspec

from lonehand.engine.grammar import capitalised
from lonehand.engine.language import _
from lonehand.engine.model import Choice, Input, Shape, Side, Square
from lonehand.engine.words import card_name


class FieldKind(StrEnum):
    """What a field takes. A NUMBER is whole, a SWITCH is true or false, a PICK is one of its
    options, a FILE is a file's text, and a GROUP is the fields whose paths begin with its own."""

    LINE = "LINE"
    PARAGRAPH = "PARAGRAPH"
    NUMBER = "NUMBER"
    DECIMAL = "DECIMAL"
    SWITCH = "SWITCH"
    PICK = "PICK"
    FILE = "FILE"
    GROUP = "GROUP"


class FormOption(Shape, frozen=True):
    """Something that can be picked."""

    value: str
    """What to send. For an empty one, send nothing."""
    label: str
    """What it is called."""
    help: str = ""
    """What it means."""
    sends: Any = None
    """If it is not null, an object whose fields are sent in place of the field and its value."""
    square: Square | None = None
    """Where it is on the board."""


class FormCondition(Shape, frozen=True):
    """That another field is asked, and has one of some values."""

    path: str
    """The other field, which comes earlier. In a list, it is that of the same row."""
    values: tuple[str, ...]
    """The values, as text."""


class FormField(Shape, frozen=True, kw_only=True):
    """One thing to ask for. Several with one path are alternatives, told apart by `when`."""

    path: str
    """Its name in the input, after those of the groups around it, as in "party.hero"."""
    kind: FieldKind
    """What it takes."""
    label: str
    """What it is called."""
    help: str
    """A sentence or two about it, or none."""
    required: bool
    """Whether it must be filled in. Any other is left out while it is blank."""
    default: Any
    """The value that it starts with, if any."""
    least: float | None
    """The lowest number."""
    most: float | None
    """The highest number, or the most characters."""
    most_rows: int | None
    """If it is a list of such values, the most that it may hold."""
    options: tuple[FormOption, ...]
    """For a PICK: all that it may take."""
    distinct: bool
    """Whether no option may be picked twice in the form."""
    check: str | None
    """For a FILE: the tool that lists its mistakes, and gives the `document` to send."""
    when: tuple[FormCondition, ...]
    """It is asked, and sent, only while all of these hold."""
    advanced: bool
    """Whether it is seldom wanted, and may be folded away."""


class FormPreset(Shape, frozen=True):
    """A ready-made way to fill in a form."""

    name: str
    """The name that it has among the ruleset's `presets`."""
    label: str
    """What it is called."""
    values: Any
    """By path, the value of each outermost field that it fills in."""


class Form(Shape, frozen=True):
    """What to ask a person for, in their language."""

    action: str | None
    """The `type` of the action that it makes, or null for a setup."""
    side: Side | None
    """Whose action it is. Corrections are the referee's."""
    title: str
    """Words for a heading or a button."""
    help: str
    """What it does."""
    fields: tuple[FormField, ...]
    """In the order to ask them."""
    presets: tuple[FormPreset, ...] = ()
    """For a setup: its presets."""


@dataclass(frozen=True)
class Ask:
    """What a ruleset says of one `FormField`. Whatever is None is as the input's type has it."""

    path: str
    """If the input has no such field, every option has `sends`."""
    label: str
    help: str = ""
    _: KW_ONLY
    options: Iterable[FormOption] | None = None
    kind: FieldKind | None = None
    required: bool | None = None
    default: object = None
    least: int | None = None
    most: int | None = None
    most_rows: int | None = None
    distinct: bool = False
    when: Mapping[str, Iterable[object]] | None = None
    advanced: bool = False


@dataclass(frozen=True)
class Questionnaire:
    """What a ruleset says of one `Form`. A field that it does not ask for keeps its default."""

    input: type[Input]
    title: str
    asks: Sequence[Ask] = ()
    help: str = ""
    presets: Sequence[FormPreset] = ()


def options_named(names: Mapping[Any, str]) -> list[FormOption]:
    """Options from values and their names, which are marked with `N_`."""
    return [FormOption(str(value), capitalised(_(name))) for value, name in names.items()]


def card_options(cards: Iterable[Any]) -> list[FormOption]:
    """Options from things with a `key` and a `name`, in alphabetical order."""
    options = keyed_options({card.key: card for card in cards})
    return sorted(options, key=lambda option: option.label)


def keyed_options(cards: Mapping[Any, Any]) -> list[FormOption]:
    """Options from things with a `name`, in their own order."""
    return [FormOption(str(key), capitalised(card_name(cards, key))) for key in cards]


def choice_options(choices: Iterable[Choice]) -> list[FormOption]:
    """Options that each send a whole action."""
    return [FormOption(c.key, c.label, sends=msgspec.to_builtins(c.action)) for c in choices]


def yes_or_no(name: str, yes: str, no: str) -> list[FormOption]:
    """Options for a switch that may also be left out. `name` is the field's, as it is sent."""
    return [
        FormOption("true", yes, sends={name: True}),
        FormOption("false", no, sends={name: False}),
    ]
