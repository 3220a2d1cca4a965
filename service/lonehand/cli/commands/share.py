"""`lonehand share`."""

from typing import Any

import click

from lonehand.cli.output import say
from lonehand.cli.session import Where, connected, where_options


@click.command("share")
@click.argument("game_id", metavar="ID")
@click.argument("role", type=click.Choice(["WATCH", "PLAY", "REFEREE"], case_sensitive=False))
@click.option("--seat", "seats", multiple=True, help="Let it play only this hero. Repeat for more.")
@click.option("--label", help="The name that everyone sees on its moves.")
@where_options
def command(
    game_id: str, role: str, seats: tuple[str, ...], label: str | None, **where: Any
) -> None:
    """Print a token that lets somebody else into a game, with `play --resume ID --token`."""
    with connected(Where(**where)) as client:
        say(client.game(game_id).share(role, seats=seats or None, label=label).token)
