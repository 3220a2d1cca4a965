"""Printing what may hold a user's text, which must not steer the terminal."""

import sys
from typing import Any

import click
import msgspec

from lonehand.engine.display import harmless


def say(text: str = "", *, err: bool = False, **style: Any) -> None:
    """Print text for a person to read."""
    safe = harmless(text)
    click.echo(click.style(safe, **style) if style else safe, err=err)


def print_document(document: str, *, err: bool = False) -> None:
    """Print JSON or YAML. A file or a program gets it exactly, in UTF-8."""
    shown = (sys.stderr if err else sys.stdout).isatty()
    click.echo((harmless(document) if shown else document).encode(), nl=False, err=err)


def print_json(value: object, *, err: bool = False) -> None:
    print_document(msgspec.json.format(msgspec.json.encode(value)).decode() + "\n", err=err)
