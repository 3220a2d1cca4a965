"""Run in the root of a checkout. With --check, it only reports files that are out of date."""

import json
import subprocess
import sys
from pathlib import Path

from graphql import GraphQLInterfaceType, GraphQLUnionType

from lonehand.api import json_schema
from lonehand.api.codegen import sdk_clients, sdk_models, typescript
from lonehand.api.graphql.schema import CORE_SCHEMA, SCHEMA
from lonehand.api.rest import openapi, portable
from lonehand.games.files.export import Export
from lonehand.rulesets import RULESETS

_SDK = Path("sdk/lonehand_sdk")
_TYPESCRIPT = Path("sdk/typescript/src")


def generate() -> dict[Path, str]:
    formats: dict[str, type] = {"export": Export} | {
        name: cls for ruleset in RULESETS.values() for name, cls in ruleset.file_formats.items()
    }
    documents = {f"{name}.schema.json": json_schema.of_file(cls) for name, cls in formats.items()}
    for ruleset in RULESETS.values():
        if ruleset.house_rules:
            schema = json_schema.of_house_rules(type(ruleset.content))
            documents[f"{ruleset.id}-house-rules.schema.json"] = schema
    documents["openapi.json"] = openapi.document()
    documents["openapi-portable.json"] = portable.document()
    documents["possible-types.json"] = _possible_types()
    files = {
        Path("schema", name): json.dumps(doc, indent=1) + "\n" for name, doc in documents.items()
    }
    files[Path("schema/schema.graphql")] = f"{SCHEMA}\n"
    files |= {_TYPESCRIPT / name: source for name, source in typescript.modules().items()}
    modules = {f"models/{name}.py": source for name, source in sdk_models.modules().items()}
    modules |= sdk_clients.modules(_SDK)
    return files | {_SDK / name: _tidy(_SDK / name, source) for name, source in modules.items()}


def _possible_types() -> dict[str, list[str]]:
    """Without this, Apollo's cache matches no fragment on an interface, and drops its fields."""
    return {
        name: sorted(member.name for member in CORE_SCHEMA.get_possible_types(kind))
        for name, kind in sorted(CORE_SCHEMA.type_map.items())
        if isinstance(kind, GraphQLInterfaceType | GraphQLUnionType)
    }


def _tidy(path: Path, source: str) -> str:
    fixes = ["check", "--fix-only", "--unsafe-fixes", "--select", "F401,I,RUF022,RUF036,UP028"]
    for step in (fixes, ["format"]):
        command = [sys.executable, "-m", "ruff", *step, "--quiet", "--stdin-filename", str(path)]
        source = subprocess.check_output(command, input=source, encoding="utf-8")
    return source


def main(*, check: bool) -> None:
    files = generate()
    stale = [p for p, text in files.items() if not p.exists() or p.read_text("utf-8") != text]
    if check and stale:
        sys.exit(f"Out of date, so run `make generate`: {', '.join(map(str, stale))}")
    for path in stale:
        path.parent.mkdir(exist_ok=True)
        path.write_text(files[path], "utf-8")


if __name__ == "__main__":
    main(check="--check" in sys.argv)
