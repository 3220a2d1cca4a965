"""`lonehand serve`."""

import gc
import os
from typing import Any

import click

from lonehand.contract import kinds
from lonehand.contract.kinds import Field, Scalar
from lonehand.engine import Refusal, parse
from lonehand.settings import LISTS, Settings, variable

_TYPES = {"Int": click.INT, "Float": click.FLOAT, "String": click.STRING}


def _option(field: Field) -> click.Option:
    flag, held = field.attribute.replace("_", "-"), kinds.innermost(field.kind)
    assert isinstance(held, Scalar)
    is_switch = held.name == "Boolean"
    # click passes over an empty variable.
    is_emptied = field.attribute in LISTS and os.environ.get(variable(field.attribute)) == ""
    return click.Option(
        [f"--{flag}/--no-{flag}" if is_switch else f"--{flag}"],
        type=None if is_switch else _TYPES[held.name],
        default="" if is_emptied else field.default,
        envvar=variable(field.attribute),
        help=" ".join(field.description.split()),
        show_default=field.default is not None,
        show_envvar=True,
    )


@click.command("serve", params=[_option(field) for field in kinds.fields_of(Settings)])
@click.option("--until-stdin-closes", is_flag=True, hidden=True)
def command(until_stdin_closes: bool, **given: Any) -> None:
    """Run the service. With no Redis URL, it runs a Redis server of its own."""
    try:
        settings = parse(given, Settings)
    except Refusal as refusal:
        name = refusal.field or ""
        flag = f"--{name.replace('_', '-')}" if name else ""
        raise click.UsageError(refusal.message.replace(name, flag, 1)) from None
    gc.disable()  # Loading makes only objects that last. `serve_app` turns it on again.
    from lonehand.cli.serving import serve

    serve(settings, until_stdin_closes=until_stdin_closes)
