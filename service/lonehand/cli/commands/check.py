"""`lonehand check`: validates or converts a file that someone wrote, and draws its map."""

from base64 import b64encode
from difflib import get_close_matches
from pathlib import Path
from typing import Any, BinaryIO, cast

import click

from lonehand.authoring import (
    MAX_BYTES,
    CheckReport,
    FileToCheck,
    Remark,
    fold,
    is_xml,
    outline,
)
from lonehand.cli.house_rules import house_rules_option
from lonehand.cli.output import print_document, print_json, say
from lonehand.engine import Refusal, ngettext
from lonehand.rulesets import RULESETS, file_formats
from lonehand.rulesets.solo_heroes.formats.adventures.generated import is_generated

_FORMATS = file_formats()
_HOUSE_RULES = {f"{name}-house-rules": each for name, each in RULESETS.items() if each.house_rules}
_MOST_MISSPELT = 20


@click.command("check")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--as",
    "kind",
    type=click.Choice([*_FORMATS, *_HOUSE_RULES], case_sensitive=False),
    help="What FILE is, if its content does not tell. A HeroScribe file is a quest.",
)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Write a valid file here as clean YAML, or to standard output with -.",
)
@click.option("--map/--no-map", "with_map", default=True, help="Draw the map, secrets included.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole report as JSON.")
@house_rules_option
def command(
    file: BinaryIO,
    kind: str | None,
    output: Path | None,
    with_map: bool,
    as_json: bool,
    house_rules: str | None,
) -> None:
    """Check a quest, a HeroScribe file, an adventure or house rules, and draw any map.

    Exits with 1 if FILE has a mistake. It needs no server.
    """
    name = click.format_filename(getattr(file, "name", "-"))
    piped = output == Path("-")
    if output and not piped and output.exists() and Path(name).exists() and output.samefile(name):
        raise click.UsageError("--output would overwrite FILE and lose its comments.")
    try:
        report = _report(file.read(MAX_BYTES + 1), kind, house_rules)
    except Refusal as refusal:
        raise click.ClickException(f"{name}: {refusal.message}") from None
    if as_json:
        print_json(report, err=piped)
    else:
        say(_summary(name, report, with_map), err=piped)
    if report.document is None:
        raise SystemExit(1)
    if piped:
        print_document(report.document)
    elif output:
        _write(output, report.document)


def _report(content: bytes, kind: str | None, house_rules: str | None) -> CheckReport:
    kind = kind or _kind_of(content)
    if kind in _HOUSE_RULES and house_rules is not None:
        raise click.UsageError("FILE is house rules itself, so it takes no --house-rules.")
    file = FileToCheck(base64=b64encode(content).decode(), house_rules=house_rules)
    if kind in _HOUSE_RULES:
        return cast(CheckReport, _HOUSE_RULES[kind].tools["check-house-rules"].run(file))
    return cast(CheckReport, _FORMATS[kind][0].tools["check"].run(file))


def _kind_of(content: bytes) -> str:
    """Unless another program made it, it is the format that has most of the file's outer keys.

    House rules may have only one key, so a misspelt one counts as half.
    """
    if is_xml(content):
        return "quest"
    if is_generated(content):
        return "adventure"
    keys = _paths(outline(content))
    fits: dict[str, float] = {
        kind: len(keys.intersection(map(fold, ruleset.file_formats[name].__struct_encode_fields__)))
        for kind, (ruleset, name) in _FORMATS.items()
    }
    for kind, ruleset in _HOUSE_RULES.items():
        assert ruleset.content
        known = _paths(ruleset.content.plain)
        strange = sorted(keys - known)[:_MOST_MISSPELT]
        misspelt = [key for key in strange if get_close_matches(key, known, 1, cutoff=0.85)]
        fits[kind] = len(keys & known) + len(misspelt) / 2 - 0.25  # They lose a tie.
    best = max(fits, key=fits.__getitem__)
    # With no keys at all it is not YAML, and either reader will say why.
    if keys and list(fits.values()).count(fits[best]) > 1:
        options = " or ".join(f"--as {kind}" for kind in fits)
        raise click.ClickException(f"Cannot tell what kind of file this is. Give {options}.")
    return best


def _paths(sections: dict[str, Any]) -> set[str]:
    """Such as "heroes", "heroes." for having keys at all, and "heroes.elf"."""
    paths = set(sections)
    for name, held in sections.items():
        if isinstance(held, dict):
            paths.update(f"{name}.{key}" for key in ("", *held))
    return set(map(fold, paths))


def _summary(name: str, report: CheckReport, with_map: bool) -> str:
    lines = [report.map, ""] if with_map and report.map else []
    lines += [_remark(name, "notice", notice) for notice in report.notices]
    lines += [_remark(name, "mistake", mistake) for mistake in report.mistakes]
    title = name if report.name is None else f"{name}: {report.name!r}"
    if report.ready:
        lines.append(f"{title} ({report.format}) is ready to play.")
    elif report.valid:
        lines.append(f"{title} ({report.format}) will not play as it was written.")
    else:
        lines.append(
            ngettext(
                "{name}: {count} mistake.",
                "{name}: {count} mistakes.",
                len(report.mistakes),
                name=name,
            )
        )
    return "\n".join(lines)


def _remark(name: str, weight: str, remark: Remark) -> str:
    where = f"{name}:{remark.line}" if remark.line else name
    return ": ".join(filter(None, [where, weight, remark.place, remark.message]))


def _write(output: Path, document: str) -> None:
    try:
        output.write_bytes(document.encode())
    except OSError as error:
        raise click.ClickException(f"Cannot write {output}: {error.strerror}.") from None
