"""`lonehand games`."""

from typing import Any

import click

from lonehand.cli.output import say
from lonehand.cli.session import Where, connected, where_options
from lonehand.engine import _


@click.command("games")
@click.option("--campaign", metavar="ID", help="List the campaign of this game, in order.")
@where_options
def command(campaign: str | None, **where: Any) -> None:
    """List your saved games, last played first."""
    with connected(Where(**where)) as client:
        for game in client.game(campaign).campaign() if campaign else client.games():
            played = f"{game.updated_at.astimezone():%Y-%m-%d %H:%M}"
            name = " ".join((game.name or "").split())
            say(f"{game.id}  {played}  {game.ruleset:<12} {_(game.status):<6} {name}".rstrip())
