"""Breaking changes to the GraphQL schema."""

from graphql import (
    DangerousChangeType,
    build_client_schema,
    build_schema,
    find_breaking_changes,
    find_dangerous_changes,
    introspection_from_schema,
    print_schema,
)

CLOSED_ENUMS = {"Status"}
"""Clients may rely on knowing every value of these. Any other enum may gain one."""


def describe(schema):
    """The schema without its descriptions, since wording is not contract."""
    return print_schema(build_client_schema(introspection_from_schema(schema, descriptions=False)))


def breaks(old, new):
    old, new = build_schema(old), build_schema(new)
    yield from (change.description for change in find_breaking_changes(old, new))
    for change in find_dangerous_changes(old, new):
        if change.type is DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE:
            yield change.description
    for name in sorted(old.type_map.keys() & new.type_map.keys()):
        was, now = old.type_map[name], new.type_map[name]
        if getattr(now, "is_one_of", False) and not getattr(was, "is_one_of", False):
            yield f"{name} now takes only one of its fields."
        if name in CLOSED_ENUMS and getattr(now, "values", {}).keys() - was.values.keys():
            yield f"{name} gained a value."
