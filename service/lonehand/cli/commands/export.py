"""`lonehand export`."""

from pathlib import Path
from typing import Any

import click

from lonehand.cli.output import print_document
from lonehand.cli.session import Where, connected, where_options


@click.command("export")
@click.argument("game_id", metavar="ID")
@click.option("--output", "-o", type=click.Path(path_type=Path), help="Write to this file.")
@click.option("--journal", is_flag=True, help="Give the game as Markdown, to read.")
@where_options
def command(game_id: str, output: Path | None, journal: bool, **where: Any) -> None:
    """Write a whole game as one JSON document, for `import` or `verify`."""
    with connected(Where(**where)) as client:
        game = client.game(game_id)
        text = game.journal() if journal else game.export() + "\n"
    if output is None:
        return print_document(text)
    try:
        output.write_text(text, "utf-8")
    except OSError as error:
        raise click.ClickException(f"Cannot write {output}: {error.strerror}.") from None
