"""`lonehand verify`."""

from typing import IO

import click

from lonehand.cli.output import say
from lonehand.engine import Refusal, ngettext
from lonehand.games.files.replay import replay


@click.command("verify")
@click.argument("file", type=click.File("rb"))
def command(file: IO[bytes]) -> None:
    """Replay an export against its seed, with no server.

    It exits with 0 if every entry follows from the seed, 1 if the file is wrong, and 3 if it opens
    but has a step that older rules played differently.
    """
    try:
        saved = replay(file.read()).saved
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
    header, summary = saved.header, saved.summary
    score = summary.outcome and summary.outcome.score
    steps = ngettext("{count} step", "{count} steps", summary.version)
    undos = ngettext("{count} undo", "{count} undos", summary.undos)
    facts = f"{header.ruleset}, {steps}, {undos}, {summary.status}"
    if score is not None:
        facts += f", score {score}"
    if not header.verified:
        say(f"Unverified, since part of its history cannot be replayed: {facts}.")
        raise SystemExit(3)
    say(f"Consistent with its seed: {facts}.")
