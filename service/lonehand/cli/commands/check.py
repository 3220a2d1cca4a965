"""`lonehand check`: validates or converts a quest or an adventure, and draws its map."""

from base64 import b64encode
from pathlib import Path
from typing import BinaryIO, cast

import click

from lonehand.authoring import (
    MAX_BYTES,
    CheckReport,
    FileToCheck,
    Remark,
    fold,
    is_xml,
    top_keys,
)
from lonehand.cli.output import print_document, print_json, say
from lonehand.engine import Refusal, ngettext
from lonehand.rulesets import file_formats

_FORMATS = file_formats()


@click.command("check")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--as",
    "kind",
    type=click.Choice(list(_FORMATS), case_sensitive=False),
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
def command(
    file: BinaryIO, kind: str | None, output: Path | None, with_map: bool, as_json: bool
) -> None:
    """Check a quest, a HeroScribe file or an adventure, and draw its map.

    Exits with 1 if FILE has a mistake. It needs no server.
    """
    name = click.format_filename(getattr(file, "name", "-"))
    piped = output == Path("-")
    if output and not piped and output.exists() and Path(name).exists() and output.samefile(name):
        raise click.UsageError("--output would overwrite FILE and lose its comments.")
    try:
        report = _report(file.read(MAX_BYTES + 1), kind)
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


def _report(content: bytes, kind: str | None) -> CheckReport:
    file = FileToCheck(base64=b64encode(content).decode())
    ruleset, _name = _FORMATS[kind or _kind_of(content)]
    return cast(CheckReport, ruleset.tools["check"].run(file))


def _kind_of(content: bytes) -> str:
    """XML is HeroScribe's. Otherwise it is the format that has most of the file's outer keys."""
    if is_xml(content):
        return "quest"
    keys = top_keys(content)
    fits = {
        kind: len(
            keys & {fold(field) for field in ruleset.file_formats[name].__struct_encode_fields__}
        )
        for kind, (ruleset, name) in _FORMATS.items()
    }
    best = max(fits, key=fits.__getitem__)
    # With no keys at all it is not YAML, and either reader will say why.
    if keys and list(fits.values()).count(fits[best]) > 1:
        options = " or ".join(f"--as {kind}" for kind in _FORMATS)
        raise click.ClickException(f"Cannot tell what kind of file this is. Give {options}.")
    return best


def _summary(name: str, report: CheckReport, with_map: bool) -> str:
    lines = [report.map, ""] if with_map and report.map else []
    lines += [_remark(name, "notice", notice) for notice in report.notices]
    lines += [_remark(name, "mistake", mistake) for mistake in report.mistakes]
    if report.valid:
        lines.append(f"{name}: {report.name!r} ({report.format}) is ready to play.")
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
