"""All that we keep for good, against its baseline. `make baseline` runs this to refresh it."""

import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgspec

import lonehand_sdk
from lonehand import cli
from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.api.json_schema import of_file
from lonehand.api.rest import openapi
from lonehand.games.files.export import Export
from lonehand.rulesets import RULESETS
from lonehand.settings import Settings
from tests.compatibility import command, graphql_schema, json_schemas, sdk

BASELINE = Path(__file__).parent / "baseline"
WORDING = {"description", "title"}


@dataclass(frozen=True)
class Surface:
    describe: Callable[[], object]
    """What it is today: text, or a value for a JSON file."""
    breaks: Callable[[object, object], Iterable[str]]


def file_formats():
    formats = {"export": Export}
    for ruleset in RULESETS.values():
        formats |= ruleset.file_formats
    return {name: without_wording(of_file(cls)) for name, cls in formats.items()}


def without_wording(value):
    """Wording is not contract. A property called `description` holds a schema, and stays."""
    if isinstance(value, dict):
        return {
            key: without_wording(inner)
            for key, inner in value.items()
            if not (key in WORDING and isinstance(inner, str))
        }
    return list(map(without_wording, value)) if isinstance(value, list) else value


SURFACES = {
    "schema.graphql": Surface(partial(graphql_schema.describe, CORE_SCHEMA), graphql_schema.breaks),
    "openapi.json": Surface(lambda: without_wording(openapi.document()), json_schemas.api_breaks),
    "files.json": Surface(file_formats, json_schemas.file_breaks),
    "settings.json": Surface(
        lambda: {"settings": without_wording(msgspec.json.schema(Settings))},
        json_schemas.file_breaks,
    ),
    "command.json": Surface(partial(command.describe, cli.main), command.breaks),
    "sdk.json": Surface(
        lambda: sdk.describe(lonehand_sdk, [lonehand_sdk.Client(), lonehand_sdk.AsyncClient()]),
        sdk.breaks,
    ),
}


def breaks_in(name, folder=BASELINE):
    """Each way in which today's surface would break a user of its baseline, as a sentence."""
    texts = (folder / name).read_text("utf-8"), written(SURFACES[name].describe())
    old, new = map(json.loads, texts) if name.endswith(".json") else texts
    return list(dict.fromkeys(SURFACES[name].breaks(old, new)))


def written(value, indent=""):
    """JSON with each small part on a line of its own, so that a change reads well in a diff."""
    if not indent and isinstance(value, str):
        return value
    whole = json.dumps(value)
    if not isinstance(value, dict) or len(whole) <= 160:
        return whole
    lines = (f"{indent} {json.dumps(k)}: {written(v, indent + ' ')}" for k, v in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def refresh(folder=BASELINE, *, force=False):
    known = [name for name in SURFACES if (folder / name).exists()]
    found = "".join(f"{name}: {one}\n" for name in known for one in breaks_in(name, folder))
    if found and not force:
        sys.exit(f"{found}These changes break users. To accept them: make baseline ARGS=--force")
    print(found, end="")
    folder.mkdir(exist_ok=True)
    for name, surface in SURFACES.items():
        (folder / name).write_text(written(surface.describe()) + "\n", "utf-8")


if __name__ == "__main__":
    refresh(force="--force" in sys.argv)
