"""`lonehand translate`."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from lonehand import languages
from lonehand.cli.output import say
from lonehand.engine import Refusal, Ruleset
from lonehand.languages import extracting
from lonehand.languages.reading import Unreadable
from lonehand.rulesets import RULESETS, find_ruleset


@click.command("translate")
@click.argument("tags", metavar="[LANGUAGE]...", nargs=-1)
@click.option("--ruleset", help="Only this game's files, which may be a plug-in's.")
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file is stale or wrong.")
def command(tags: tuple[str, ...], ruleset: str | None, check: bool) -> None:
    """Make or update the .po files of each LANGUAGE, such as fr or pt-BR. By default, of all."""
    if wrong := [tag for tag in tags if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag)]:
        raise click.UsageError(f"{wrong[0]!r} is not the tag of a language, such as fr or pt-BR.")
    try:
        own = [p for p in languages.packages() if p.is_relative_to(languages.HOME)]
        packages = [_package_of(find_ruleset(ruleset))] if ruleset else [*own, languages.TABLE]
        faults = list(_go_through(packages, tags, check=check))
    except (Refusal, Unreadable, OSError) as error:
        raise click.ClickException(str(error)) from None
    if faults:
        say("\n".join(faults))
        raise SystemExit(1)


def _go_through(packages: list[Path], tags: tuple[str, ...], *, check: bool) -> Iterator[str]:
    tags = tags or tuple(languages.files_in(*packages))
    folders = languages.packages() if check else []
    forms = {tag: extracting.forms_in(languages.files_for(tag, *folders)) for tag in tags}
    for package in packages:
        games = [game for game in RULESETS.values() if _package_of(game) == package]
        english = extracting.template(package, games)
        for tag in tags:
            file = package / "locale" / f"{tag.replace('-', '_')}.po"
            if check:
                yield from extracting.faults(file, english, forms[tag])
            else:
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(extracting.updated(file, english))
                say(f"Wrote {file}")


def _package_of(ruleset: Ruleset[Any, Any]) -> Path:
    """The nearest folder of translations above the game's state."""
    above = Path(inspect.getfile(ruleset.state)).parents
    return next((folder for folder in above if folder in languages.packages()), above[0])
