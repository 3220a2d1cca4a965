"""`lonehand mcp`."""

import asyncio
from importlib.util import find_spec
from typing import Any

import click

from lonehand.cli.session import Where, connected, where_options


@click.command("mcp")
@where_options
def command(**where: Any) -> None:
    """Let a language model play or referee: an MCP server on standard input and output."""
    if find_spec("mcp") is None:
        raise click.ClickException(
            "This command needs Lonehand's mcp extra. In a checkout, run: pip install '.[mcp]'"
        )
    from lonehand.cli.mcp.server import serve

    with connected(Where(**where)) as client:
        asyncio.run(serve(client))
