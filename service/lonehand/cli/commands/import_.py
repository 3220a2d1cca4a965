"""`lonehand import`."""

import zlib
from typing import IO, Any
from zipfile import BadZipFile

import click

from lonehand.cli.output import say
from lonehand.cli.session import Where, connected, where_options
from lonehand_sdk import Client


@click.command("import")
@click.argument("file", type=click.File("rb"))
@where_options
def command(file: IO[bytes], **where: Any) -> None:
    """Make a game from an export, and print its id. A FILE named *.zip is a whole download."""
    with connected(Where(**where)) as client:
        if file.name.lower().endswith(".zip"):
            return _import_all(client, file.name)
        game = client.import_game(file.read())
    say(game.id)
    if not game.provenance.verified:
        click.echo("Part of its history could not be replayed, so it is unverified.", err=True)


def _import_all(client: Client, file: str) -> None:
    try:
        games = client.import_games(file)
    except (BadZipFile, zlib.error):
        raise click.ClickException(f"{file} is not a whole download. Download it again.") from None
    if not games:
        raise click.ClickException(f"{file} has no games in it.")
    for game in games.values():
        say(game)
