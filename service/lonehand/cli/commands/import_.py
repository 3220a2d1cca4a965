"""`lonehand import`."""

from typing import IO, Any

import click

from lonehand.cli.output import say
from lonehand.cli.session import Where, connected, where_options


@click.command("import")
@click.argument("file", type=click.File("rb"))
@where_options
def command(file: IO[bytes], **where: Any) -> None:
    """Make a game from an export, and print its id."""
    with connected(Where(**where)) as client:
        game = client.import_game(file.read())
    say(game.id)
    if not game.provenance.verified:
        click.echo("Part of its history could not be replayed, so it is unverified.", err=True)
