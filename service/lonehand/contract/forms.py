"""A ruleset's forms: what it says of them, completed from the types of its inputs."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any

import msgspec

from lonehand.contract import kinds
from lonehand.contract.kinds import Field, ListOf, Named, Nullable, Scalar
from lonehand.contract.names import camel
from lonehand.engine import (
    Action,
    Ask,
    FieldKind,
    Form,
    FormCondition,
    FormField,
    FormOption,
    FormPreset,
    Position,
    Questionnaire,
    Role,
    Ruleset,
    Seats,
    _,
    action_type,
    capitalised,
)

_LONGEST_LINE = 256
_SCALARS = {"Boolean": FieldKind.SWITCH, "Int": FieldKind.NUMBER, "Float": FieldKind.DECIMAL}
_NO_SUCH_FIELD = Field("", "", Scalar("String"), "")
"""Stands for a field that only the form has."""


def setup_form(ruleset: Ruleset[Any, Any]) -> Form:
    if ruleset.setup_form:
        return _form(ruleset, ruleset.setup_form(ruleset.content))
    presets = [
        FormPreset(name, _in_words(name), _changes(setup, ruleset.setup()))
        for name, setup in ruleset.presets.items()
    ]
    asks = list(_plain_asks(ruleset.setup))
    return _form(ruleset, Questionnaire(ruleset.setup, _(ruleset.name), asks, presets=presets))


def action_forms(
    position: Position, role: Role = Role.OWNER, *, strict: bool = False, seats: Seats = ()
) -> list[Form]:
    """Those of the typed actions that a caller may send now, and has something to pick for."""
    ruleset, prompt = position.ruleset, position.prompt(role, strict=strict, seats=seats)
    if not (prompt and prompt.typed_actions):
        return []
    asked: Iterable[Questionnaire] = (
        ruleset.forms(position.state, seats)
        if ruleset.forms
        else (_plain(ruleset.actions[name]) for name in prompt.typed_actions)
    )
    forms = (_form(ruleset, each) for each in asked)
    return [form for form in forms if form.action in prompt.typed_actions and _fillable(form)]


def _fillable(form: Form) -> bool:
    needed = (f for f in form.fields if f.required and not f.when and "." not in f.path)
    return all(field.options for field in needed if field.kind is FieldKind.PICK)


def _form(ruleset: Ruleset[Any, Any], asked: Questionnaire) -> Form:
    fields = (_field(ruleset, ask, _declared(asked.input, ask.path)) for ask in asked.asks)
    action = asked.input if issubclass(asked.input, Action) else None
    return Form(
        action=action_type(action) if action else None,
        side=action.side if action else None,
        title=asked.title,
        help=asked.help,
        fields=tuple(fields),
        presets=tuple(asked.presets),
    )


def _declared(cls: Any, path: str) -> Field:
    name, _dot, rest = path.partition(".")
    field = next((each for each in kinds.fields_of(cls) if each.name == name), _NO_SUCH_FIELD)
    held = kinds.innermost(field.kind)
    return _declared(held.cls, rest) if isinstance(held, Named) and rest else field


def _field(ruleset: Ruleset[Any, Any], ask: Ask, field: Field) -> FormField:
    held = kinds.innermost(field.kind)
    outer = field.kind.inner if isinstance(field.kind, Nullable) else field.kind
    bounds = dict(held.bounds if isinstance(held, Scalar) else ())
    most_rows = dict(outer.bounds).get("maxItems") if isinstance(outer, ListOf) else None
    check = _checks(ruleset).get(ask.path)
    kind = FieldKind.FILE if check else ask.kind or _kind(ask, held)
    starts_filled = kind in (*_SCALARS.values(), FieldKind.PICK)
    default = field.default if starts_filled and not (field.required or most_rows) else None
    return FormField(
        path=ask.path,
        kind=kind,
        label=ask.label,
        help=ask.help,
        required=_given(ask.required, field.required),
        default=_given(ask.default, None if default == "" else default),
        least=_given(ask.least, bounds.get("minimum")),
        most=_given(ask.most, bounds.get("maximum", bounds.get("maxLength"))),
        most_rows=_given(ask.most_rows, most_rows),
        options=tuple(ask.options or ()),
        distinct=ask.distinct,
        check=check,
        when=tuple(
            FormCondition(path, tuple(map(str, values)))
            for path, values in (ask.when or {}).items()
        ),
        advanced=ask.advanced,
    )


def _given(said: Any, declared: Any) -> Any:
    return declared if said is None else said


def _kind(ask: Ask, held: Scalar | Named) -> FieldKind:
    if ask.options is not None:
        return FieldKind.PICK
    if isinstance(held, Named):
        return FieldKind.GROUP
    is_long = dict(held.bounds).get("maxLength", 0) > _LONGEST_LINE
    return _SCALARS.get(held.name, FieldKind.PARAGRAPH if is_long else FieldKind.LINE)


def _checks(ruleset: Ruleset[Any, Any]) -> dict[str, str]:
    """The fields of a setup that take a file, each with the tool that checks it."""
    checks = {camel(f"{name}-file"): "check" for name in ruleset.file_formats}
    return checks | ({"houseRules": "check-house-rules"} if ruleset.house_rules else {})


# A ruleset that says nothing of its forms gets them from its names and docstrings.


def _plain(action: type[Action]) -> Questionnaire:
    title, description = _in_words(action_type(action)), _(kinds.description(action))
    return Questionnaire(action, title, list(_plain_asks(action)), description)


def _plain_asks(cls: Any, within: str = "", around: tuple[type, ...] = ()) -> Iterator[Ask]:
    """A type that holds itself is asked for only once."""
    for field in kinds.fields_of(cls):
        path, held, options = within + field.name, kinds.innermost(field.kind), None
        if isinstance(held, Named) and held.cls in (*around, cls):
            continue
        if isinstance(held, Named) and issubclass(held.cls, Enum):
            options = [FormOption(member.value, _in_words(member.value)) for member in held.cls]
        description = field.description and _(field.description)
        yield Ask(path, _in_words(field.name), description, options=options)
        if isinstance(held, Named) and options is None:
            yield from _plain_asks(held.cls, f"{path}.", (*around, cls))


def _in_words(name: str) -> str:
    """Gives "Dread clock" for `dreadClock`, `DREAD_CLOCK` or `dread-clock`."""
    return _(capitalised(re.sub(r"(?<=[a-z])(?=[A-Z])|[-_]", " ", name).lower()))


def _changes(setup: object, default: object) -> dict[str, Any]:
    usual = msgspec.to_builtins(default)
    return {name: v for name, v in msgspec.to_builtins(setup).items() if v != usual.get(name)}
