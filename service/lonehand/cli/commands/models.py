"""`lonehand models`."""

from typing import IO

import click

from lonehand.api.codegen.sdk_clients import module_of_its_own
from lonehand.engine import Refusal
from lonehand.rulesets import find_ruleset


@click.command("models")
@click.argument("ruleset")
@click.option(
    "--output",
    "-o",
    type=click.File("w", "utf-8"),
    default="-",
    help="The file to write. By default it goes to standard output.",
)
def command(ruleset: str, output: IO[str]) -> None:
    """Write a Python module that gives the SDK the types and tools of an installed RULESET.

    The module needs only the SDK. Pass its `Ruleset` to `Client.typed`.
    """
    try:
        source = module_of_its_own(find_ruleset(ruleset))
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
    output.write(source)
