"""The `lonehand` command."""

import importlib
import pkgutil

import click

from lonehand.cli import commands
from lonehand.engine.display import harmless


class _Commands(click.Group):
    """Each module of `commands` is one subcommand, imported only when it is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name.rstrip("_") for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in pkgutil.iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name:
                command: click.Command = importlib.import_module(
                    f"{commands.__name__}.{module.name}"
                ).command
                return command
        return None

    def invoke(self, ctx: click.Context) -> object:
        """Any command's error may quote a file or a service."""
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            error.message = harmless(error.message)  # type: ignore[misc]
            raise


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lonehand")
def main() -> None:
    """Serve and play solo tabletop games."""
