"""`lonehand rename`."""

from typing import Any

import click

from lonehand.cli.session import Where, connected, where_options


@click.command("rename")
@click.argument("game_id", metavar="ID")
@click.argument("name")
@where_options
def command(game_id: str, name: str, **where: Any) -> None:
    """Give a saved game a new name. An empty one leaves it with none."""
    with connected(Where(**where)) as client:
        client.game(game_id).update(name=name or None)
