"""Breaking changes to the OpenAPI document, and to JSON Schemas of what users write."""

import operator
from functools import reduce

from tests.compatibility.graphql_schema import CLOSED_ENUMS

TIGHTER = {
    **dict.fromkeys(["minimum", "exclusiveMinimum", "minLength", "minItems"], operator.gt),
    **dict.fromkeys(["maximum", "exclusiveMaximum", "maxLength", "maxItems"], operator.lt),
    **dict.fromkeys(["pattern", "multipleOf", "uniqueItems"], operator.ne),
}


def api_breaks(old, new):
    sent, received = Sent(old, new), Received(old, new)
    yield from removed("The schema ", *(api["components"]["schemas"] for api in (old, new)))
    before, after = operations(old), operations(new)
    yield from removed("", before, after)
    for where in filter(after.get, before):
        was, now = before[where], after[where]
        if was["operationId"] != now["operationId"]:
            yield f"{where} has another operationId."
        if was["security"] != now["security"] != []:
            yield f"{where} needs other credentials."
        yield from sent.compare(where, request(was), request(now))
        yield from received.compare(where, replies(old, was), replies(new, now))


def file_breaks(old, new):
    yield from removed("The format ", old, new)
    for name in filter(new.get, old):
        yield from Sent(old[name], new[name]).compare(name, old[name], new[name])


def operations(api):
    return {
        f"{method.upper()} {path}": {"security": api["security"]} | operation
        for path, methods in api["paths"].items()
        for method, operation in methods.items()
    }


def request(operation):
    """The parameters and the body as one object, so that the rules for fields hold for them."""
    parts = {f"{one['in']} {one['name']}": one for one in operation["parameters"]}
    if body := operation.get("requestBody"):
        parts |= {f"{media} body": body | content for media, content in body["content"].items()}
    return {
        "type": "object",
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part["required"]],
    }


def replies(api, operation):
    properties = {}
    for status, response in operation["responses"].items():
        for media, content in resolved(api, response).get("content", {"empty": {}}).items():
            properties[f"{status} {media}"] = content.get("schema", {})
    return {"type": "object", "properties": properties}


def resolved(document, node):
    if "$ref" not in node:
        return node
    return reduce(operator.getitem, node["$ref"].split("/")[1:], document)


def removed(what, old, new):
    return (f"{what}{name} was removed." for name in old if name not in new)


def alternatives(schema):
    """The forms that a value may take: named ones by their reference, others by their type."""
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return reduce(operator.or_, map(alternatives, members))
    kinds = schema.get("$ref") or schema.get("type") or ("string" if "enum" in schema else "any")
    return dict.fromkeys([kinds] if isinstance(kinds, str) else kinds, schema)


class Comparison:
    """What holds for a value whichever way it travels."""

    def __init__(self, old, new):
        self.documents, self.seen = (old, new), set()

    def compare(self, where, old, new):
        before, after = alternatives(old), alternatives(new)
        for form in before:
            if form in after and form.startswith("#"):
                yield from self.compare_named(form)
            elif form in after:
                yield from self.compare_alike(where, before[form], after[form])
            elif form.startswith("#"):
                yield f"{where} can no longer be {form.rpartition('/')[2]}."
        yield from self.compare_forms(where, before, after)
        if "default" in old and old["default"] != new.get("default"):
            yield f"{where} has another default."

    def compare_named(self, reference):
        if reference not in self.seen:
            self.seen.add(reference)
            old, new = (resolved(document, {"$ref": reference}) for document in self.documents)
            yield from self.compare(reference.rpartition("/")[2], old, new)

    def compare_alike(self, where, old, new):
        for keyword in ("const", "format"):
            if old.get(keyword) != new.get(keyword):
                yield f"{where} has another {keyword}."
        if "enum" in new:
            yield from removed(f"{where}.", old.get("enum", ()), new["enum"])
        before, after = old.get("properties", {}), new.get("properties", {})
        yield from removed(f"{where}.", before, after)
        for name in [name for name in before if name in after]:
            yield from self.compare(f"{where}.{name}", before[name], after[name])
        for keyword in ("items", "additionalProperties"):
            if isinstance(old.get(keyword), dict) and isinstance(new.get(keyword), dict):
                yield from self.compare(f"{where}[]", old[keyword], new[keyword])
        yield from self.compare_rules(where, old, new)


class Sent(Comparison):
    """Whatever was accepted must still be."""

    def compare_forms(self, where, before, after):
        for form in before:
            widened = "any" in after or (form == "integer" and "number" in after)
            if not (form in after or form.startswith("#") or widened):
                yield f"{where} no longer takes {form}."

    def compare_rules(self, where, old, new):
        for name in new.get("required", ()):
            if name not in old.get("required", ()):
                yield f"{where}.{name} is now required."
        for keyword, tighter in TIGHTER.items():
            if keyword in new and (keyword not in old or tighter(new[keyword], old[keyword])):
                yield f"{where} has a tighter {keyword}."
        if "enum" in new and "enum" not in old:
            yield f"{where} now takes only some values."
        if new.get("additionalProperties") is False and old.get("additionalProperties", True):
            yield f"{where} now refuses unknown fields."


class Received(Comparison):
    """Whatever was promised must still be. A union may gain members, and most enums values."""

    def compare_forms(self, where, before, after):
        is_union = any(form.startswith("#") for form in before)
        for form in after:
            if not (form in before or "any" in before or (is_union and form.startswith("#"))):
                yield f"{where} can now be {form.rpartition('/')[2]}."

    def compare_rules(self, where, old, new):
        for name in old.get("required", ()):
            if name in new.get("properties", {}) and name not in new.get("required", ()):
                yield f"{where}.{name} may now be missing."
        if where in CLOSED_ENUMS and set(new.get("enum", ())) - set(old["enum"]):
            yield f"{where} gained a value."
