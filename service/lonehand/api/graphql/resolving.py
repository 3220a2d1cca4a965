"""Runs a root field. Strawberry and the compiled path both come here, so they cannot disagree."""

from enum import Enum
from typing import Any

from graphql import GraphQLError

from lonehand.api import shapes, wire
from lonehand.api.graphql.model import Payload
from lonehand.api.graphql.roots import Root
from lonehand.api.observing import report
from lonehand.contract import kinds
from lonehand.contract.kinds import Field, Kind, ListOf, Named, Nullable, Scalar
from lonehand.contract.names import camel
from lonehand.engine import Action, Code, Input, Invalid, Setup, _, parse
from lonehand.games.access import Call
from lonehand.games.requests import Addressed
from lonehand.games.showing import Parts
from lonehand.rulesets import find_ruleset

_NOT_REFUSALS = {
    Code.UNAUTHENTICATED,
    Code.RATE_LIMITED,
    Code.INTERNAL,
    Code.GAME_DAMAGED,
    Code.UNAVAILABLE,
}
"""These say nothing of the request itself, and a client handles them in one place for all."""


class Rejected(Exception):
    """graphql-core found fault with a document or its variables, so nothing was run."""

    def __init__(self, errors: list[GraphQLError]) -> None:
        super().__init__(errors)
        self.errors = errors


async def resolve(
    root: Root, call: Call, arguments: dict[str, Any], unwanted: Parts = frozenset()
) -> Any:
    try:
        return await root.resolve(call.without(unwanted), *read_arguments(root, arguments))
    except Exception as error:
        problem = report(error, call)
    payload: Any = root.result.cls if isinstance(root.result, Named) else object
    if issubclass(payload, Payload) and problem.code not in _NOT_REFUSALS:
        return payload(error=problem)
    raise error_of(problem)


def error_of(problem: wire.Problem) -> GraphQLError:
    extensions = wire.plain(problem)
    if problem.key == "persisted-query-not-found":  # Some clients go by the code that Apollo sends.
        extensions["code"] = "PERSISTED_QUERY_NOT_FOUND"
    return GraphQLError(problem.message, extensions=extensions)


def errors_of(error: Exception, call: Call) -> list[GraphQLError]:
    if isinstance(error, Rejected | GraphQLError):
        return [explain(each, call) for each in getattr(error, "errors", [error])]
    return [error_of(report(error, call))]


def explain(error: GraphQLError, call: Call) -> GraphQLError:
    """Give any error a Problem in its extensions, and hide what an unexpected one says."""
    if "requestId" in (error.extensions or {}):
        return error
    cause = error.original_error
    unexpected = error.path is not None and not isinstance(cause, GraphQLError | None)
    mistake = Invalid(error.message[:1000], key="invalid-graphql")
    problem = report(
        cause if cause and (unexpected or isinstance(cause, Invalid)) else mistake, call
    )
    return GraphQLError(
        problem.message,
        source=error.source,
        positions=error.positions,
        path=error.path,
        extensions=wire.plain(problem),
    )


def read_arguments(root: Root, given: dict[str, Any]) -> list[Input]:
    if setup := given.get("setup"):
        [key] = setup
        if key != camel(given["ruleset"]):
            ruleset = find_ruleset(given["ruleset"]).id
            message = _(
                "This setup is for {other}, but the ruleset is {ruleset}.",
                other=key,
                ruleset=ruleset,
            )
            raise Invalid(message, key="setup-of-another-ruleset", field="setup")
    return [parse(_as_json(kinds.fields_of(cls), given), cls) for cls in root.inputs]


def _as_json(fields: tuple[Field, ...], given: dict[str, Any]) -> dict[str, Any]:
    """GraphQL input as REST would have it."""
    return {
        field.name: _value(field.kind, given[field.name]) for field in fields if field.name in given
    }


def _value(kind: Kind, value: Any) -> Any:
    if value is None or isinstance(kind, Scalar):
        return value
    if isinstance(kind, Nullable):
        return _value(kind.inner, value)
    if isinstance(kind, ListOf):
        return [_value(kind.item, item) for item in value]
    if issubclass(kind.cls, Enum):
        return value.value
    if kind.cls not in (Action, Setup):
        return _as_json(kinds.fields_of(kind.cls), value)
    [(key, chosen)] = value.items()
    ruleset = shapes.RULESETS_BY_KEY[key]
    if kind.cls is Setup:
        return _as_json(kinds.fields_of(ruleset.setup), chosen)
    [(name, values)] = chosen.items()
    if values.get("type") not in (None, name):
        message = _("The `type` of this action must be {name}.", name=name)
        raise Invalid(message, key="wrong-action-type", field="action.type")
    fields = _as_json(kinds.fields_of(ruleset.actions[name]), values)
    return Addressed(ruleset.id, {"type": name, **fields})
