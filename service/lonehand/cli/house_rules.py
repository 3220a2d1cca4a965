"""The `--house-rules` option, which several commands share."""

from typing import BinaryIO

import click

from lonehand.authoring.model import MAX_BYTES, Unreadable, text_of
from lonehand.engine import MAX_HOUSE_RULES, Refusal


def file_text(context: click.Context, option: click.Parameter, file: BinaryIO | None) -> str | None:
    try:
        text = text_of(file.read(MAX_BYTES + 1)) if file else None
    except (Unreadable, Refusal) as error:
        raise click.BadParameter(str(error)) from None
    if text and len(text) > MAX_HOUSE_RULES:
        raise click.BadParameter(f"House rules have at most {MAX_HOUSE_RULES // 1024} KB.")
    return text


def refuse_a_second_set(in_the_setup: object) -> None:
    """A file would take the place of the setup's house rules, and not add to them."""
    if in_the_setup is not None:
        raise click.UsageError("The setup has houseRules already. Put them all in the file.")


house_rules_option = click.option(
    "--house-rules",
    type=click.File("rb"),
    metavar="FILE",
    callback=file_text,
    help="Follow the house rules in this YAML or JSON file.",
)
"""Gives the command the file's text, or None."""
