"""The SDK's class for each ruleset, and its blocking client, which is the async one rewritten."""

import re
from pathlib import Path
from typing import Any

from lonehand.api import shapes
from lonehand.api.codegen.sdk_models import NOTICE, docstring, module_name, name_in, parameter
from lonehand.engine import Ruleset, Tool
from lonehand.rulesets import RULESETS

_UNASYNC = {
    r".*# Only when awaiting\.\n": "",
    r"\basync (?=def|with|for)|\bawait ": "",
    r"\bAsync(?=[A-Z])": "",
    r"\b(__|)a(enter__|exit__|close|read)\b": r"\1\2",
    r"\b_async\b": "_sync",
    r"import asyncio": "import threading\nimport time",
    r"asyncio\.sleep": "time.sleep",
    r"asyncio\.Lock": "threading.Lock",
    r"# When blocking: ": "",
}


def modules(sdk: Path) -> dict[str, str]:
    written = {file.name: file.read_text("utf-8") for file in sorted(sdk.glob("_async/*.py"))}
    written["rulesets.py"] = _rulesets()
    blocking = {f"_sync/{name}": _unasync(source) for name, source in written.items()}
    return {"_async/rulesets.py": written["rulesets.py"]} | blocking


def _unasync(source: str) -> str:
    for pattern, replacement in _UNASYNC.items():
        source = re.sub(pattern, replacement, source)
    return source if NOTICE in source else f"{NOTICE}\n{source}"


def _rulesets() -> str:
    names = {module_name(ruleset): ruleset for ruleset in RULESETS.values()}
    lines = [
        f'"""Each ruleset, with its own types and tools."""\n\n{NOTICE}\n',
        "from collections.abc import Sequence",
        "from lonehand_sdk._async.ruleset import AsyncRuleset",
        "from lonehand_sdk._async.transport import AsyncTransport",
        "from lonehand_sdk._decoding import Types",
        f"from lonehand_sdk.models import core, {', '.join(names)}",
        *(_class(name, ruleset) for name, ruleset in names.items()),
        "class AsyncRulesets:",
        "    def __init__(self, transport: AsyncTransport) -> None:",
        *(f"        self.{name} = Async{shapes.pascal(name)}(transport)" for name in names),
    ]
    return "\n".join(lines) + "\n"


def _class(name: str, ruleset: Ruleset[Any, Any]) -> str:
    types = ", ".join(f"{name}.{part}" for part in ("View", "Action", "Event"))
    lines = [
        f"class Async{shapes.pascal(name)}(AsyncRuleset[{types}, {name}.Setup, {name}.Catalogue]):",
        docstring(ruleset.description, 4),
        f'    id = "{ruleset.id}"',
        f'    _types = Types.register("{ruleset.id}", {types})',
        f"    _catalogue = {name}.Catalogue",
        *map(_tool, ruleset.tools.values()),
    ]
    return "\n".join(lines)


def _tool(tool: Tool) -> str:
    fields = shapes.fields_of(tool.input)
    parameters = ", ".join(
        ["self", *(["*"] if fields else []), *(parameter(f, "") for f in fields)]
    )
    values = ", ".join(f"{field.attribute}={field.attribute}" for field in fields)
    question, answer = f"{name_in(tool.input, '')}({values})", name_in(tool.output, "")
    lines = [
        f"    async def {tool.name.replace('-', '_')}({parameters}) -> {answer}:",
        docstring(tool.description, 8),
        f'        return await self._use("{tool.name}", {question}, {answer})',
    ]
    return "\n".join(lines)
