"""Runs an operation by its compiled plan, whether it came by HTTP or by WebSocket."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec
from graphql import GraphQLError, get_argument_values, get_variable_values, located_error
from graphql.execution import VariableValues
from msgspec import Raw
from strawberry.types import ExecutionResult

from lonehand.api import wire
from lonehand.api.graphql import introspection, limits, misfits, resolving
from lonehand.api.graphql.documents import Documents
from lonehand.api.graphql.persisted import PersistedQueries, PersistedQuery
from lonehand.api.graphql.plans import Operation, Plan, RootField
from lonehand.api.graphql.resolving import Rejected
from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.api.lines import SlowLane
from lonehand.engine import Invalid, _, parsing
from lonehand.games.access import Call


class Extensions(msgspec.Struct, rename="camel"):
    persisted_query: PersistedQuery | None = None


class Parameters(msgspec.Struct, rename="camel"):
    query: str | None = None
    operation_name: str | None = None
    variables: dict[str, Any] | None = None
    extensions: Extensions | None = None

    def __post_init__(self) -> None:
        if self.query is None and not (self.extensions and self.extensions.persisted_query):
            raise parsing.missing("query", _("text"))


@dataclass(slots=True)
class Prepared:
    """An operation that has passed every check, with its variables."""

    operation: Operation
    plan: Plan
    given: dict[str, Any]
    coerced: VariableValues | None
    """None where the plan can take its arguments straight from those given."""

    def arguments(self, field: RootField) -> dict[str, Any]:
        if self.coerced is None and field.variables is not None:
            given, filled = self.given, field.variables.items()
            return {argument: given[name] for argument, name in filled if name in given}
        try:
            return get_argument_values(field.definition, field.nodes[0], self.coerced)
        except GraphQLError:  # Nothing else gets past the checks of the document and variables.
            message = _("A variable that is null or left out stands where a value is needed.")
            raise Invalid(message, key="variable-has-no-value") from None


class Executor:
    def __init__(self) -> None:
        # Apart, so that a new document never waits behind its neighbour's introspection.
        self._compiling, self._introspecting = SlowLane(), SlowLane()
        self._documents = Documents(self._compiling)
        self._persisted = PersistedQueries(self._documents)

    async def operation(self, call: Call, given: Parameters) -> Operation:
        if persisted := given.extensions and given.extensions.persisted_query:
            digest = persisted.sha256_hash
            return await self._persisted.operation(call, digest, given.query, given.operation_name)
        return await self._documents.operation(call, given.query or "", given.operation_name)

    async def prepare(self, call: Call, operation: Operation, given: dict[str, Any]) -> Prepared:
        coerced = None if operation.plain_variables.accept(given) else _coerce(operation, given)
        switches = operation.switches(coerced.coerced if coerced else given)
        plan = operation.plans.get(switches)
        if plan is None:
            plan = await self._compiling.run(call, operation.compile, switches)
        if coerced is None and not plan.is_plain:
            coerced = _coerce(operation, given)
        return Prepared(operation, plan, given, coerced)

    async def execute(self, call: Call, prepared: Prepared) -> ExecutionResult:
        """Run a query or a mutation."""
        plan, errors = prepared.plan, []
        data: dict[str, Any] = dict.fromkeys(plan.fields)
        if len(plan.roots) < len(plan.fields):
            data |= await self._introspect(call, prepared)
        for key, field in plan.roots.items():
            try:
                value = await resolving.resolve(
                    field.root, call, prepared.arguments(field), plan.unwanted
                )
                data[key] = field.project(value)
            except Exception as error:
                errors.append(resolving.explain(located_error(error, field.nodes, [key]), call))
        return ExecutionResult(data, errors)

    async def subscribe(self, call: Call, prepared: Prepared) -> AsyncGenerator[ExecutionResult]:
        """Run a subscription. It ends only in an exception."""
        [(key, field)] = prepared.plan.roots.items()
        selections = (node.selection_set for node in field.nodes)
        selected = prepared.plan.compiler.collect(selections, {"Update", "Change"}).values()
        with_game = any(nodes[0].name.value == "game" for nodes in selected)
        call = call.without(prepared.plan.unwanted)
        inputs = resolving.read_arguments(field.root, prepared.arguments(field))
        async with aclosing(field.root.resolve(call, *inputs, with_game=with_game)) as updates:
            async for update in updates:
                # A slow watcher holds bytes and not a view, and an idle one holds neither.
                result = ExecutionResult({key: Raw(wire.encode(field.project(update)))}, None)
                del update
                yield result
                result.data = None

    async def _introspect(self, call: Call, prepared: Prepared) -> dict[str, Any]:
        root_type = prepared.operation.root_type
        answer = partial(introspection.answer, prepared.plan, root_type, prepared.coerced)
        names = {nodes[0].name.value for nodes in prepared.plan.fields.values()}
        try:
            if names.isdisjoint(limits.INTROSPECTION_COSTS):  # Many clients add `__typename`.
                return answer()
            return await self._introspecting.run(call, answer)
        except GraphQLError as error:
            raise Rejected([error]) from None


def _coerce(operation: Operation, given: dict[str, Any]) -> VariableValues:
    values = [given.get(name) for name, kind in operation.variable_types.items() if kind != "JSON"]
    for value in limits.all_values(values):
        if isinstance(value, dict):  # Apollo adds this to what it reads, which may be sent back.
            value.pop("__typename", None)
    definitions = operation.node.variable_definitions or ()
    coerced = get_variable_values(CORE_SCHEMA, definitions, given, max_errors=1)
    if isinstance(coerced, list):
        raise Rejected(misfits.in_variables(definitions, given)[:20] or coerced)
    return coerced
