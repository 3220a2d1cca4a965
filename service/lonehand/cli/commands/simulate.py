"""`lonehand simulate`: play many games, and report how they went."""

import os
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import track

from lonehand.cli.output import print_json, say
from lonehand.engine import Invalid, Refusal, Ruleset, Setup, _, ngettext, suggest
from lonehand.local.simulation import Ending, Policy, Report, Trial, play_all, summarise
from lonehand.rulesets import find_ruleset

MOST_GAMES = 1_000_000
MOST_JOBS = 256
LONGEST_PREFIX = 200


@click.command()
@click.argument("ruleset")
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=100,
    show_default=True,
    help="How many games to play.",
)
@click.option("--setup", metavar="JSON|PRESET", help="A setup as JSON, or the name of a preset.")
@click.option(
    "--policy",
    type=click.Choice([policy.value for policy in Policy]),
    default=Policy.HINT.value,
    show_default=True,
    help="Follow the hints, or choose at random without conceding.",
)
@click.option(
    "--seed",
    metavar="PREFIX",
    default="simulation",
    show_default=True,
    help="The games' seeds are PREFIX-1, PREFIX-2 and so on.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    show_default="one a core",
    help="How many processes to play in.",
)
@click.option(
    "--max-actions",
    type=click.IntRange(1),
    default=10_000,
    show_default=True,
    help="Stop a game after this many actions, and count it apart.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(
    ruleset: str,
    games: int,
    setup: str | None,
    policy: str,
    seed: str,
    jobs: int | None,
    max_actions: int,
    as_json: bool,
) -> None:
    """Play many games of RULESET and report the win rate. It needs no server."""
    console = Console(stderr=True)
    try:
        options = _read_setup(find_ruleset(ruleset), setup)
        trial = Trial(ruleset, options, Policy(policy), games, _read_prefix(seed), max_actions)
        playing = track(
            play_all(trial, jobs or _cores()),
            "Playing",
            games,
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        report = summarise(trial, list(playing))
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
    if as_json:
        print_json(report)
    else:
        say(_in_words(report))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _read_prefix(prefix: str) -> str:
    if len(prefix) > LONGEST_PREFIX or not prefix.isprintable():
        message = _(
            "--seed takes printable text of at most {most} characters.", most=LONGEST_PREFIX
        )
        raise Invalid(message, key="bad-seed-prefix")
    return prefix


def _read_setup(ruleset: Ruleset[Any, Any], given: str | None) -> Setup:
    presets = {"default": ruleset.setup(), **ruleset.presets}
    if given is None or given in presets:
        return presets[given or "default"]
    if not given.lstrip().startswith("{"):
        message = _(
            "--setup takes a JSON object or a preset, and {ruleset} has no preset {name!r}.",
            ruleset=ruleset.name,
            name=given[:100],
        )
        raise Invalid(message + suggest(given, presets), key="unknown-preset")
    try:
        return ruleset.read_setup(msgspec.json.decode(given))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = _("--setup is not valid JSON: {cause}.", cause=error)
        raise Invalid(message, key="invalid-json") from None


def _in_words(report: Report) -> str:
    rate, endings = report.win_rate, report.endings
    interval = f"{rate.confidence:.0%} interval {rate.low:.1%} to {rate.high:.1%}"
    rows = [("Win rate", f"{rate.value:.1%} ({interval})")]
    rows += [("Won", str(endings[Ending.WON])), ("Lost", str(endings[Ending.LOST]))]
    for cause, count in report.causes_of_loss.items():
        rows.append(("", f"{count} {cause.lower().replace('_', ' ')}"))
    if endings[Ending.ENDED]:
        rows.append(("Ended", f"{endings[Ending.ENDED]}, neither won nor lost"))
    rows.append(("Conceded", str(endings[Ending.CONCEDED])))
    cap = ngettext("{count} action", "{count} actions", report.max_actions)
    rows.append(("Capped", f"{endings[Ending.CAPPED]} at {cap}"))
    spreads = {
        "Actions": report.actions,
        "Actions, won": report.actions_when_won,
        "Score": report.score,
        "Score, won": report.score_when_won,
    }
    for title, spread in spreads.items():
        if spread:
            middle = f"mean {spread.mean:.1f}, median {spread.median:g}"
            rows.append((title, f"{middle}, from {spread.least} to {spread.most}"))
    games = ngettext("{count} game", "{count} games", report.games)
    heading = (
        f"{games} of {report.ruleset} by the {report.policy} policy,"
        f" seeds {report.seed_prefix}-1 to {report.seed_prefix}-{report.games}"
    )
    return "\n".join([heading, "", *(f"{title:<14}{text}" for title, text in rows)])
