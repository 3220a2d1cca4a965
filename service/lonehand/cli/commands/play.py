"""`lonehand play`."""

import base64
import json
from pathlib import Path
from typing import Any

import click

from lonehand.authoring import MAX_BYTES
from lonehand.cli.house_rules import house_rules_option, refuse_a_second_set
from lonehand.cli.output import say
from lonehand.cli.session import Where, connected, where_options
from lonehand.cli.terminal import Terminal
from lonehand.engine import N_, Refusal, _, suggest
from lonehand.engine.parsing import json_fault
from lonehand.rulesets import RULESETS, file_formats, find_ruleset
from lonehand_sdk import Client, Game

_FORMATS = file_formats()


@click.command(
    "play",
    params=[
        click.Option([f"--{name}"], metavar="FILE", help=f"Play this {name}, or a shipped one.")
        for name in _FORMATS
    ],
)
@click.argument("ruleset", required=False)
@click.option("--seed", help="Any string: the same seed and choices give the same game.")
@click.option("--setup", help="The ruleset's options as JSON, or the name of a preset.")
@click.option("--resume", metavar="ID", help="Go on with a game; `last` is the latest open one.")
@click.option("--own-dice", is_flag=True, help="Roll your own dice, and type what they show.")
@click.option(
    "--table-dice", is_flag=True, help="Have each seat roll its own, while the game waits."
)
@click.option("--continue", "continues", metavar="ID", help="Start the quest after a finished one.")
@click.option("--auto", is_flag=True, help="Follow the hints to the end.")
@house_rules_option
@where_options
def command(
    ruleset: str | None,
    seed: str | None,
    setup: str | None,
    resume: str | None,
    own_dice: bool,
    table_dice: bool,
    continues: str | None,
    auto: bool,
    house_rules: str | None,
    **options: Any,
) -> None:
    """Play a game of RULESET in the terminal. Every move is saved as it is made."""
    files = {name: given for name in _FORMATS if (given := options.pop(name.replace("-", "_")))}
    ruleset = ruleset or next((_FORMATS[name][0].id for name in files), None)
    if own_dice and table_dice:
        raise click.UsageError("Pass --own-dice or --table-dice, not both.")
    dice = "OWN" if own_dice else "TABLE" if table_dice else None
    if resume and (seed or setup or dice or continues or files or house_rules):
        raise click.UsageError("A saved game keeps its own seed, setup and dice.")
    if not (ruleset or resume or continues):
        raise click.UsageError(f"Name a ruleset ({', '.join(RULESETS)}), or pass --resume.")
    if not options["url"] and ruleset:
        try:
            find_ruleset(ruleset)
        except Refusal as refusal:
            raise click.ClickException(refusal.message) from None
    with connected(Where(**options)) as client:
        if resume:
            game = _saved_game(client, ruleset, resume)
        else:
            ruleset = ruleset or client.game(continues or "").ruleset
            chosen = _read_setup(client, ruleset, setup)
            if house_rules is not None:
                refuse_a_second_set(chosen.get("houseRules"))
                chosen["houseRules"] = house_rules
            for name, file in files.items():
                chosen |= _read_file(client, ruleset, name, file, chosen.get("houseRules"))
            game = client.ruleset(ruleset).create(
                seed=seed, setup=chosen, dice=dice, continues=continues
            )
        title = N_("Game {game}, seed {seed}") if game.seed else N_("Game {game}")
        say(_(title, game=game.id, seed=game.seed), dim=True)
        terminal = Terminal(game)
        try:
            terminal.recap()
            terminal.follow_hints() if auto else terminal.play()
        finally:
            if game.active:
                say(_("Saved. To go on, play with --resume {game}", game=game.id))


def _saved_game(client: Client, ruleset: str | None, game_id: str) -> Game[Any, Any, Any]:
    if game_id == "last":
        latest = next(client.games(ruleset=ruleset, status="ACTIVE"), None)
        if latest is None:
            raise click.ClickException(_("You have no unfinished game."))
        game_id = latest.id
    return client.ruleset(ruleset).get(game_id) if ruleset else client.game(game_id)


def _read_setup(client: Client, ruleset: str, given: str | None) -> dict[str, Any]:
    if given is None:
        return {}
    if given.lstrip().startswith("{"):
        try:
            return dict(json.loads(given))
        except (ValueError, RecursionError) as error:
            raise click.ClickException(f"--setup is not valid JSON. {json_fault(error)}") from None
    presets = {p.name: p.setup for r in client.rulesets() if r.id == ruleset for p in r.presets}
    if given not in presets:
        raise click.ClickException(f"{ruleset} has no preset {given!r}.{suggest(given, presets)}")
    return dict(presets[given])


def _read_file(
    client: Client, ruleset: str, kind: str, given: str, house_rules: str | None
) -> dict[str, Any]:
    """The part of a setup that plays a file, or the shipped one of that name."""
    owner, name = _FORMATS[kind]
    if owner.id != ruleset:
        raise click.UsageError(f"--{kind} is for {owner.id}.")
    if not Path(given).exists() and not {".", "/"} & set(given):
        return {name: given}
    try:
        with Path(given).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {given}: {error.strerror}.") from None
    if len(content) > MAX_BYTES:
        raise click.ClickException(f"{given} is larger than {MAX_BYTES} bytes.")
    checker: Any = client.ruleset(ruleset)
    report = checker.check(base64=base64.b64encode(content).decode(), house_rules=house_rules)
    for remark in report.mistakes:
        say(f"{given}:{remark.line or 1}: {remark.message}", fg="yellow")
    if not report.valid:
        raise click.ClickException(
            _("This {kind} cannot be played until those are mended.", kind=name)
        )
    if report.notices:
        notes = N_("`lonehand check {file}` has notes on this {kind}, which may spoil it.")
        say(_(notes, file=given, kind=name), dim=True)
    return {f"{name}File": report.document}
