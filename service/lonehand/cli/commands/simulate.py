"""`lonehand simulate`: play many games, and report how they went."""

import pkgutil
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import click
import msgspec
from rich.console import Console
from rich.progress import track

from lonehand.cli import reporting
from lonehand.cli.house_rules import file_text, house_rules_option, refuse_a_second_set
from lonehand.cli.output import print_document, print_json, say
from lonehand.engine import Invalid, Refusal, Ruleset, Setup, _, suggest
from lonehand.engine.parsing import json_fault
from lonehand.local import Report
from lonehand.local.simulation import (
    BUILT_IN,
    LONGEST_PREFIX,
    MOST_GAMES,
    MOST_JOBS,
    Policy,
    Trial,
    play_all,
)
from lonehand.rulesets import find_ruleset
from lonehand_sdk import LonehandError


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
@house_rules_option
@click.option(
    "--against",
    metavar="JSON|PRESET",
    help="Play the same seeds with this setup too, and give the difference in the win rate.",
)
@click.option(
    "--against-house-rules",
    type=click.File("rb"),
    metavar="FILE",
    callback=file_text,
    help="The house rules of that other setup, which is otherwise played with none.",
)
@click.option(
    "--policy",
    metavar="hint|random|MODULE:FUNCTION",
    default="hint",
    show_default=True,
    help="Follow the hints, choose at random without conceding, or ask a function for each move.",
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
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each seed, as CSV.")
def command(
    ruleset: str,
    games: int,
    setup: str | None,
    house_rules: str | None,
    against: str | None,
    against_house_rules: str | None,
    policy: str,
    seed: str,
    jobs: int | None,
    max_actions: int,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Play many games of RULESET and report the win rate. It needs no server."""
    if as_json and as_csv:
        raise click.UsageError("Pass either --json or --csv.")
    if against is None and against_house_rules is not None:
        against = "default" if setup is None else setup
    try:
        rules = find_ruleset(ruleset)
        options = _under(rules, _read_setup(rules, setup, "--setup"), house_rules)
        trial = Trial(
            ruleset, options, _read_policy(policy), games, _read_prefix(seed), max_actions
        )
        other = None
        if against is not None:
            theirs = _read_setup(rules, against, "--against")
            other = replace(trial, setup=_under(rules, theirs, against_house_rules))
            other.start(1)  # So that it is not refused only after the first has been played.
        run = reporting.Run(trial, policy, _play(trial, jobs))
        other_run = reporting.Run(other, policy, _play(other, jobs)) if other else None
    except (Refusal, LonehandError) as refusal:
        notes = getattr(refusal, "__notes__", [])
        raise click.ClickException(" ".join([refusal.message, *notes])) from None
    if as_json:
        print_json(reporting.as_json(run, other_run))
    elif as_csv:
        print_document(reporting.as_csv(run, other_run))
    else:
        say(reporting.in_words(run, other_run))


def _play(trial: Trial, jobs: int | None) -> Report:
    console = Console(stderr=True)
    playing = track(
        play_all(trial, jobs),
        "Playing",
        trial.games,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    return Report.of(list(playing))


def _under(ruleset: Ruleset[Any, Any], setup: Setup, house_rules: str | None) -> Setup:
    if house_rules is None:
        return setup
    ruleset.under(house_rules)  # A ruleset that takes none has no such field, and says so here.
    refuse_a_second_set(getattr(setup, "house_rules", None))
    return msgspec.structs.replace(setup, house_rules=house_rules)


def _read_policy(name: str) -> Policy:
    if name in BUILT_IN:
        return cast(Policy, name)
    module, _colon, function = name.partition(":")
    if not all(part.isidentifier() for part in [*module.split("."), *function.split(".")]):
        advice = "Use hint, random or MODULE:FUNCTION, such as mine:choose for choose() in mine.py."
        raise click.BadParameter(advice, param_hint="'--policy'")
    sys.path.insert(0, str(Path.cwd()))
    try:
        policy: Policy = pkgutil.resolve_name(name)
    except (ImportError, AttributeError) as error:
        raise click.BadParameter(f"{error}.", param_hint="'--policy'") from None
    if not callable(policy):
        raise click.BadParameter(f"{name} is not a function.", param_hint="'--policy'")
    return policy


def _read_prefix(prefix: str) -> str:
    if len(prefix) > LONGEST_PREFIX or not prefix.isprintable():
        message = _(
            "--seed takes printable text of at most {most} characters.", most=LONGEST_PREFIX
        )
        raise Invalid(message, key="bad-seed-prefix")
    return prefix


def _read_setup(ruleset: Ruleset[Any, Any], given: str | None, flag: str) -> Setup:
    presets = {"default": ruleset.setup(), **ruleset.presets}
    if given is None or given in presets:
        return presets[given or "default"]
    if not given.lstrip().startswith("{"):
        message = _(
            "{flag} takes a JSON object or a preset, and {ruleset} has no preset {name!r}.",
            flag=flag,
            ruleset=ruleset.name,
            name=given[:100],
        )
        raise Invalid(message + suggest(given, presets), key="unknown-preset")
    try:
        return ruleset.read_setup(msgspec.json.decode(given))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = _("{flag} is not valid JSON.", flag=flag) + " " + json_fault(error)
        raise Invalid(message, key="invalid-json") from None
