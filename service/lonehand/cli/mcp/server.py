"""The protocol's side of the tools. It is the one module that needs the `mcp` package."""

import asyncio
import inspect
from collections.abc import Callable
from importlib.metadata import version
from typing import Any, get_type_hints

from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from lonehand.api import json_schema
from lonehand.cli.mcp.tools import CHANGING, INSTRUCTIONS, READING
from lonehand.engine import Invalid, Refusal, _, parse, suggest
from lonehand.engine.display import harmless
from lonehand_sdk import Client, LonehandError

_TOOLS = {tool.__name__: tool for tool in (*READING, *CHANGING)}


def create_server(client: Client) -> Server[Any]:
    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_describe(tool) for tool in _TOOLS.values()])

    async def call_tool(context: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            text, refused = await asyncio.to_thread(_run, client, call.name, call.arguments), False
        except (Refusal, LonehandError) as refusal:
            text, refused = refusal.message, True
        content = types.TextContent(type="text", text=harmless(text))
        return types.CallToolResult(content=[content], is_error=refused)

    return Server(
        "lonehand",
        version=version("lonehand"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve(client: Client) -> None:
    server = create_server(client)
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())


def _describe(tool: Callable[..., str]) -> types.Tool:
    ask = get_type_hints(tool)["ask"]
    schema = json_schema.of_file(ask)["$defs"][ask.__name__]
    return types.Tool(
        name=tool.__name__,
        description=inspect.getdoc(tool),
        input_schema={key: schema[key] for key in schema if key not in ("title", "description")},
        annotations=types.ToolAnnotations(read_only_hint=tool in READING, destructive_hint=False),
    )


def _run(client: Client, name: str, arguments: dict[str, Any] | None) -> str:
    if name not in _TOOLS:
        message = _("There is no tool {name!r}.", name=name[:100]) + suggest(name, _TOOLS)
        raise Invalid(message, key="no-such-tool")
    tool = _TOOLS[name]
    return tool(client, parse(arguments or {}, get_type_hints(tool)["ask"]))
